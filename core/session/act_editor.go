package session

import (
	"context"
	"strings"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/naming"
)

// editorFor returns the editor that a target means, if it means one. field is the field that the target named, or nil.
func (p *Page) editorFor(target Target, field *html.Node) (naming.Editor, bool) {
	doc := p.Document()
	if !p.runsScripts() || field != nil && doc.Displayed(field) {
		return naming.Editor{}, false
	} else if field != nil {
		return naming.EditorAt(doc, field)
	}
	if target.Ref == "" && target.Selector == "" {
		if found := naming.FindEditors(doc, target.Text); len(found) == 1 {
			return found[0], true
		}
	}
	n, err := p.resolve(target, clickable())
	if err != nil {
		return naming.Editor{}, false
	}
	return naming.EditorAt(doc, n)
}

// editing replaces an editor's text as a person would: select all, then type.
func (s *Session) editing(p *Page, editor naming.Editor, text string, sensitive bool) (*plan, error) {
	typing, err := s.typing(p, editor.Keys, text, sensitive)
	if err != nil {
		return nil, err
	}
	return &plan{node: editor.Box, run: func(ctx context.Context) (engine.Effect, error) {
		effect, err := p.Press(ctx, editor.Keys, engine.Key{Name: "a", Control: true})
		if err != nil || effect.Navigation != nil || effect.Dialog != nil {
			return effect, err
		} else if !p.Document().Focused(editor.Keys) {
			return effect, p.refuse(editor.Box, "is not a field, and does not take the focus")
		}
		effect, err = typing.run(ctx)
		// What the textarea holds says nothing: editors empty it as they please.
		effect.Changes, effect.Notes = nil, nil
		first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
		if !strings.Contains(dom.Collapse(dom.TextContent(editor.Box)), dom.Collapse(first)) {
			effect.Notes = []string{"The editor does not show the text as it was typed."}
		}
		p.input.form = p.Document().FormOwner(editor.Keys)
		return effect, err
	}}, nil
}
