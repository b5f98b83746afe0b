package declared

import (
	"encoding/json"
	"slices"
	"strings"

	"gander/core/internal/jsonscan"
)

// entity is the little that is needed of one JSON-LD object.
type entity struct {
	parent    int    // index of the enclosing entity, or -1
	property  string // the parent's key for this entity
	id, kind  string
	name      string
	published string
	about     string
}

// linkedData is the entities of a page's JSON-LD scripts, in document order.
type linkedData []entity

// scan adds the entities of one script. It is not a JSON parser: decoding these scripts in full
// would cost several times the rest of Read, and many of them are not valid JSON.
func (data *linkedData) scan(source string) {
	current, key := -1, ""
	for i := 0; i < len(source); i++ {
		switch source[i] {
		case '{':
			*data = append(*data, entity{parent: current, property: key})
			current, key = len(*data)-1, ""
		case '}':
			if current >= 0 {
				current, key = (*data)[current].parent, (*data)[current].property
			}
		case '"':
			end := jsonscan.ClosingQuote(source, i)
			if end < 0 {
				return
			}
			if jsonscan.IsKey(source[end+1:]) {
				key = source[i+1 : end]
			} else if current >= 0 {
				data.set(current, key, source[i:end+1])
			}
			i = end
		}
	}
}

// set records a string value. Ids stay as written, since they are only compared.
func (data *linkedData) set(index int, key, quoted string) {
	switch e := &(*data)[index]; key {
	case "@id":
		e.id = quoted
	case "@type":
		e.kind += quoted
	case "name":
		e.name = quoted
	case "description":
		e.about = quoted
	case "datePublished":
		e.published = quoted
	case "dateCreated":
		if e.published == "" {
			e.published = quoted
		}
	case "author":
		*data = append(*data, entity{parent: index, property: key, name: quoted})
	}
}

func unquote(quoted string) string {
	if !strings.Contains(quoted, `\`) {
		return strings.Trim(quoted, `"`)
	}
	var text string
	if json.Unmarshal([]byte(quoted), &text) != nil {
		return ""
	}
	return text
}

// isSubject reports whether the page itself presents e, which is then not a review, a comment or an item of a list.
func (e *entity) isSubject() bool {
	return e.parent < 0 || e.property == "@graph" || e.property == "mainEntity"
}

// isWork reports whether entity i is a piece of writing that the page presents.
func (data linkedData) isWork(i int) bool {
	kinds := []string{"Article", "Posting", "Question", "Recipe", "HowTo", "Report", `"Blog"`, "CreativeWork"}
	return data[i].isSubject() && slices.ContainsFunc(kinds, func(kind string) bool { return strings.Contains(data[i].kind, kind) })
}

const maxTypes = 12

// types returns the different types of the things that the page presents.
func (data linkedData) types() []string {
	var types []string
	for _, e := range data {
		if e.isSubject() && len(types) < maxTypes && !slices.Contains(types, e.kind) {
			types = append(types, e.kind)
		}
	}
	return types
}

// description returns the longest description of something that the page presents.
func (data linkedData) description() string {
	longest := ""
	for _, e := range data {
		if e.isSubject() && len(e.about) > len(longest) {
			longest = e.about
		}
	}
	return unquote(longest)
}

// published returns the date of the page's work, as written.
func (data linkedData) published() string {
	for i, e := range data {
		if e.published != "" && data.isWork(i) {
			return unquote(e.published)
		}
	}
	return ""
}

// maxAuthors bounds both the length of the answer and the look-ups by id.
const maxAuthors = 20

// authors returns the names of the authors of the page's work.
func (data linkedData) authors() []string {
	var names []string
	work := -1
	for _, e := range data {
		if e.property != "author" || e.parent < 0 || work >= 0 && e.parent != work || !data.isWork(e.parent) {
			continue
		}
		work = e.parent
		if names = append(names, data.nameOf(e)); len(names) == maxAuthors {
			break
		}
	}
	return names
}

// nameOf returns e's name, which may be given on another entity with the same id.
func (data linkedData) nameOf(e entity) string {
	if e.name == "" && e.id != "" {
		for _, other := range data {
			if other.id == e.id && other.name != "" {
				return unquote(other.name)
			}
		}
	}
	return unquote(e.name)
}
