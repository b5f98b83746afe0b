package style

import (
	"slices"

	"gander/core/dom/css"
	"gander/core/engine/script/webdom/tree"
)

// scope is the sheets of a document or a shadow tree.
type scope struct {
	owners  *tree.List
	adopted []*sheet
	// owned is nil when it must be found again.
	owned []*sheet

	index   css.Index
	indexed []indexed
	current bool // whether index is
}

// indexed is as much of a sheet as an index holds.
type indexed struct {
	sheet        *sheet
	edits, rules int
}

func (s *Styles) scope(root *tree.Node) *scope {
	return tree.Same(root, "styles", func() *scope { return &scope{owners: root.Descendants("", isOwner)} })
}

func (s *Styles) owned(root *tree.Node) []*sheet {
	in := s.scope(root)
	if in.owned == nil {
		in.owned = []*sheet{}
		for n := range in.owners.Each() {
			if t := sheetOf(n); t != nil {
				in.owned = append(in.owned, t)
			}
		}
	}
	return in.owned
}

// index returns the rules of a tree. Libraries add rules at the end as they render, which costs only those rules.
func (s *Styles) index(root *tree.Node) *css.Index {
	in := s.scope(root)
	if in.current {
		return &in.index
	}
	var all []*sheet
	for _, top := range slices.Concat(s.owned(root), in.adopted) {
		all = top.flatten(all)
	}
	var now []indexed
	for _, t := range all {
		if css.MediaMatches(t.media) && len(t.parsed().Rules) > 0 {
			now = append(now, indexed{t, t.edits, len(t.parsed().Rules)})
		}
	}
	if !startsWith(now, in.indexed) {
		in.index, in.indexed = css.Index{}, nil
	}
	for i := max(len(in.indexed)-1, 0); i < len(now); i++ {
		rules := now[i].sheet.parsed().Rules
		if i < len(in.indexed) {
			rules = rules[in.indexed[i].rules:]
		}
		for _, rule := range rules {
			in.index.Add(rule)
		}
	}
	in.indexed, in.current = now, true
	return &in.index
}

func startsWith(now, earlier []indexed) bool {
	last := len(earlier) - 1
	return last < 0 || last < len(now) && slices.Equal(now[:last], earlier[:last]) &&
		now[last].sheet == earlier[last].sheet && now[last].edits == earlier[last].edits
}

// invalidate notes a change to the sheets of the tree that n is in.
func (s *Styles) invalidate(n *tree.Node) {
	in := s.scope(n.Root())
	in.owned, in.current = nil, false
	s.epoch++
	n.Touch()
}

func (s *Styles) sheetChanged(t *sheet) {
	for _, root := range t.adopters.Values() {
		s.invalidate(root)
	}
	if t.owner != nil {
		s.invalidate(t.owner)
	}
}
