package tools

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gander/core/dom"
	"gander/core/extract/structured"
	"gander/core/internal/plural"
	"gander/core/markdown"
	"gander/core/protocol"
)

// The layout of data does not depend on max_tokens, so that an offset holds from one call to the next.
const (
	// dataBytes is what an outline aims at: most of the default budget.
	dataBytes = 12000
	// lineBytes is the share that any member has, however many there are.
	lineBytes = 160
	// keysShown is how many keys name an object that is left out.
	keysShown = 8
)

// extractData shows the page's structured data at a path, or all of it. What is too large
// to show is outlined, each part with the path that opens it.
func extractData(doc *dom.Document, path string) (extracted, error) {
	var sources structured.Object
	var summary string
	for _, found := range structured.Ranked(structured.Read(doc, "")) {
		sources = append(sources, protocol.Member[any]{Name: found.Strategy, Value: found.Data})
		if found.Truncated {
			summary += fmt.Sprintf(" %s grew too large and was cut.", found.Strategy)
		}
	}
	if len(sources) == 0 {
		return extracted{summary: "The page has no structured data. Try kind=table or kind=cards, or read_page."}, nil
	}
	value, err := follow(sources, path)
	if err != nil {
		return extracted{}, err
	}
	var o dataOutline
	_, isList := value.([]any)
	switch size := len(structured.Encode(value)); {
	case path != "" && (size <= dataBytes || len(members(value)) == 0):
		o.write(path, value, size)
	case isList:
		// The items of a list that was asked for are wanted whole, over several calls if need be.
		o.writeMembers(path, value, dataBytes, dataBytes/4)
	default:
		o.writeMembers(path, value, dataBytes, lineBytes)
	}
	if o.omitted > 0 {
		summary += fmt.Sprintf(" %s in (…) left out: give a path as selector.", plural.Count(o.omitted, "part"))
	}
	return extracted{"Data, by path." + summary, o.text.String()}, nil
}

// members returns an object's members, or a list's items named by their indexes.
func members(v any) structured.Object {
	object, _ := v.(structured.Object)
	items, _ := v.([]any)
	for i, item := range items {
		object = append(object, protocol.Member[any]{Name: strconv.Itoa(i), Value: item})
	}
	return object
}

// follow returns the value at a dotted path. A key may itself hold dots.
func follow(v any, path string) (any, error) {
	for rest := path; rest != ""; {
		all, longest := members(v), -1
		for i, m := range all {
			if (rest == m.Name || strings.HasPrefix(rest, m.Name+".")) && (longest < 0 || len(m.Name) > len(all[longest].Name)) {
				longest = i
			}
		}
		if longest < 0 {
			return nil, protocol.Errorf(protocol.CodeSelectorNotFound, "the data has no %q, where it holds %s; for a CSS selector, set kind to table, cards or list",
				protocol.Excerpt(rest), sketch(v))
		}
		v, rest = all[longest].Value, strings.TrimPrefix(rest[len(all[longest].Name):], ".")
	}
	return v, nil
}

// sketch says in a few words what a value is.
func sketch(v any) string {
	switch v := v.(type) {
	case []any:
		return plural.Count(len(v), "item")
	case structured.Object:
		var keys []string
		for _, m := range v[:min(len(v), keysShown)] {
			keys = append(keys, protocol.Excerpt(m.Name))
		}
		if len(v) > keysShown {
			keys = append(keys, fmt.Sprintf("%d more", len(v)-keysShown))
		}
		return "keys " + dom.Collapse(strings.Join(keys, ", "))
	}
	return dom.Clip(string(structured.Encode(v)), lineBytes/2)
}

type dataOutline struct {
	text    strings.Builder
	omitted int
}

// write shows a value whole if it fits in room bytes, else by its members, else in a sketch.
func (o *dataOutline) write(path string, v any, room int) {
	encoded := string(structured.Encode(v))
	switch n := len(members(v)); {
	case len(encoded) <= room:
		fmt.Fprintf(&o.text, "%s: %s\n", dom.Collapse(path), encoded)
	case n > 0 && n*(len(path)+lineBytes) <= room:
		o.writeMembers(path, v, room-n*len(path), lineBytes)
	default:
		o.omitted++
		fmt.Fprintf(&o.text, "%s: (%d tokens: %s)\n", dom.Collapse(path), markdown.Tokens(encoded), sketch(v))
	}
}

// writeMembers shares room among v's members: the small take what they need, and the large split the rest.
func (o *dataOutline) writeMembers(path string, v any, room, leastShare int) {
	all := members(v)
	sizes := make([]int, len(all))
	for i, m := range all {
		sizes[i] = len(structured.Encode(m.Value))
	}
	slices.Sort(sizes)
	for len(sizes) > 1 && sizes[0] <= room/len(sizes) {
		room, sizes = room-sizes[0], sizes[1:]
	}
	share := max(room/len(sizes), leastShare)
	for _, m := range all {
		o.write(strings.TrimPrefix(path+"."+m.Name, "."), m.Value, share)
	}
}
