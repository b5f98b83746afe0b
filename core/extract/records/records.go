// Package records finds the objects that a person would call records in the JSON that a page's scripts fetched.
package records

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gander/core/dom"
	"gander/core/extract/structured"
	"gander/core/protocol"
	"gander/core/rank"
)

const (
	maxFields     = 24
	maxFieldChars = 300
	maxRecords    = 20000 // of one response
)

// Query picks records.
type Query struct {
	// Words, if there are any, must in part occur in a record.
	Words string
	// Kinds, if there are any, must have one that occurs in a record's kind.
	Kinds []string
}

// Find returns the records of a JSON text that answer a query, in their order there,
// and whether the text was JSON. The caller says where they came from.
func Find(json string, q Query) (found []protocol.NetworkObject, ok bool) {
	data, ok := structured.ParseJSON(json)
	f := finder{kinds: q.Kinds}
	for word := range strings.FieldsSeq(q.Words) {
		rank.EachTerm(word, func(term []byte) { f.terms = append(f.terms, queryTerm{word, string(term)}) })
	}
	f.walk(data, "", "object")
	return f.found, ok
}

type queryTerm struct{ word, term string }

type finder struct {
	terms []queryTerm
	kinds []string
	found []protocol.NetworkObject
}

// walk looks for records in v, which is at path and is held by a member called holder.
func (f *finder) walk(v any, path, holder string) {
	if len(f.found) >= maxRecords {
		return
	}
	below := func(step string) string { return strings.TrimPrefix(path+"."+step, ".") }
	switch v := v.(type) {
	case []any:
		for i, item := range v {
			f.walk(item, below(strconv.Itoa(i)), holder)
		}
	case structured.Object:
		isRecord := len(plainFields(v, "")) >= 2 || textOf(v, "name", "title") != ""
		if isRecord {
			f.consider(v, path, holder)
		}
		for _, m := range v {
			switch {
			case isRecord && isPart(m.Value):
			case m.Name == "node" || m.Name == "edges" || m.Name == "nodes": // GraphQL's connections
				f.walk(m.Value, below(m.Name), holder)
			default:
				f.walk(m.Value, below(m.Name), m.Name)
			}
		}
	}
}

func (f *finder) consider(object structured.Object, path, holder string) {
	record := protocol.NetworkObject{
		Kind: cmp.Or(textOf(object, "@type", "__typename", "type", "kind"), holder), Path: path,
		Title: textOf(object, "name", "title", "headline", "label"), URL: textOf(object, "url", "href", "link", "permalink"),
	}
	if len(f.kinds) > 0 && !slices.ContainsFunc(f.kinds, func(kind string) bool {
		return strings.Contains(strings.ToLower(record.Kind), strings.ToLower(kind))
	}) {
		return
	}
	fields := plainFields(object, "")
	for _, m := range object {
		if isPart(m.Value) {
			fields = append(fields, plainFields(m.Value.(structured.Object), m.Name+".")...)
		}
	}
	matched := f.match(record.Kind, fields)
	if len(f.terms) > 0 && matched == nil {
		return
	}
	record.Score = 0.3 * float64(min(len(fields), 8)) / 8
	if record.Title != "" {
		record.Score += 0.2
	}
	record.Score = protocol.Hundredths(record.Score + 0.5*float64(len(matched))/float64(max(1, len(f.terms))))
	record.Fields, record.MatchedTerms = shorten(fields), slices.Compact(matched)
	f.found = append(f.found, record)
}

// match returns the words of the query that occur in a record.
func (f *finder) match(kind string, fields structured.Object) (words []string) {
	if len(f.terms) == 0 {
		return nil
	}
	has := map[string]bool{}
	note := func(term []byte) { has[string(term)] = true }
	rank.EachTerm(kind, note)
	for _, m := range fields {
		text, isText := m.Value.(string)
		if !isText {
			text = string(structured.Encode(m.Value))
		}
		rank.EachTerm(m.Name+" "+text, note)
	}
	for _, t := range f.terms {
		if has[t.term] {
			words = append(words, t.word)
		}
	}
	return words
}

func shorten(fields structured.Object) protocol.Value {
	var kept structured.Object
	for _, m := range fields[:min(len(fields), maxFields)] {
		if text, isText := m.Value.(string); isText {
			m.Value = dom.Clip(text, maxFieldChars)
		}
		if _, taken := structured.Member(kept, m.Name); !taken {
			kept = append(kept, m)
		}
	}
	return structured.Encode(kept)
}

// plainFields returns the members that are plain values or short lists of them.
func plainFields(object structured.Object, prefix string) (fields structured.Object) {
	for _, m := range object {
		if list, isList := m.Value.([]any); isPlain(m.Value) || isList && len(list) > 0 && len(list) <= maxFields && !slices.ContainsFunc(list, isNested) {
			fields = append(fields, protocol.Member[any]{Name: prefix + m.Name, Value: m.Value})
		}
	}
	return fields
}

func isPlain(v any) bool { return v != nil && !isNested(v) }

func isNested(v any) bool {
	switch v.(type) {
	case structured.Object, []any:
		return true
	}
	return false
}

// isPart reports whether v is a small flat object, such as a price, that belongs to the record which holds it.
func isPart(v any) bool {
	const most = 4
	object, ok := v.(structured.Object)
	return ok && len(object) <= most && !slices.ContainsFunc(object, func(m protocol.Member[any]) bool { return isNested(m.Value) })
}

func textOf(object structured.Object, names ...string) string {
	for _, name := range names {
		value, _ := structured.Member(object, name)
		if text, _ := value.(string); text != "" {
			return dom.Clip(text, maxFieldChars)
		}
	}
	return ""
}
