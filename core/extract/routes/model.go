package routes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gander/core/dom"
	"gander/core/markdown"
	"gander/core/protocol"
)

const (
	bytesPerObject = 800
	minModelBytes  = 8000
	maxModelLinks  = 10
	maxNextActions = 5
)

// candidate is an object that may be output. Only those that are get built, and get refs.
type candidate struct {
	kind  protocol.ObjectKind
	score float64
	build func() protocol.PageObject
}

// Model returns the best limit objects of the given kinds, or of any kind if
// there are none. main is the page's main content. The caller adds the limitations.
func (f *Finder) Model(main markdown.Result, kinds []protocol.ObjectKind, limit int) *protocol.PageModel {
	cards, covered := f.cardObjects()
	all := slices.Concat(f.passageObjects(main), f.subjectObjects(), cards, f.tableObjects(), f.formObjects(), f.linkObjects(covered))
	all = slices.DeleteFunc(all, func(c candidate) bool { return !isAmong(c.kind, kinds) })
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })

	model := &protocol.PageModel{URL: f.doc.URL, Title: dom.ClipLine(f.doc.Title(), maxLabelChars), Goal: protocol.OrNull(f.goal.text)}
	model.Summary = protocol.ModelSummary{PrimaryObjects: len(all), ObjectKinds: map[string]int{}}
	room, links := max(limit*bytesPerObject, minModelBytes), 0
	for _, c := range all {
		model.Summary.ObjectKinds[string(c.kind)]++
		if isAmong(c.kind, []protocol.ObjectKind{protocol.ObjectKindCard}) {
			model.Summary.Cards++
		}
		if isAmong(c.kind, []protocol.ObjectKind{protocol.ObjectKindLink}) && len(kinds) == 0 {
			if links++; links > maxModelLinks {
				continue
			}
		}
		if len(model.Objects) == limit || room < 0 {
			continue
		}
		object := c.build()
		object.ID, object.Kind, object.Score = "obj:"+strconv.Itoa(len(model.Objects)+1), c.kind, c.score
		for i := range object.Actions {
			object.Actions[i].ObjectID = object.ID
		}
		if room -= len(protocol.MustMarshal(object)) + len(","); room >= 0 {
			model.Objects = append(model.Objects, object)
		}
	}
	model.Summary.Objects = len(model.Objects)
	model.Summary.Tables, model.Summary.SearchForms = model.Summary.ObjectKinds["table"], model.Summary.ObjectKinds["search_form"]
	model.Actions = nextActions(model.Objects)
	return model
}

// isAmong reports whether kind is one of kinds, or a special kind of one. Any kind is among none.
func isAmong(kind protocol.ObjectKind, kinds []protocol.ObjectKind) bool {
	return len(kinds) == 0 || slices.ContainsFunc(kinds, func(wanted protocol.ObjectKind) bool {
		return kind == wanted || strings.HasSuffix(string(kind), "_"+string(wanted))
	})
}

func nextActions(objects []protocol.PageObject) []protocol.ObjectAction {
	var actions []protocol.ObjectAction
	for _, object := range objects {
		if len(object.Actions) > 0 && len(actions) < maxNextActions {
			actions = append(actions, object.Actions[0])
		}
	}
	return actions
}

// fields is an object's facts, in the order that they were set.
type fields protocol.Object[any]

// with adds a fact, unless it is an empty string or list of strings.
func (fs fields) with(name string, value any) fields {
	if list, ok := value.([]string); ok && len(list) == 0 || value == "" {
		return fs
	}
	return append(fs, protocol.Member[any]{Name: name, Value: value})
}

func (fs fields) encoded() protocol.Value { return protocol.MustMarshal(protocol.Object[any](fs)) }
