package user

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/engine/script/event"
	"gander/core/engine/script/webdom/elements"
	"gander/core/engine/script/webdom/tree"
	"gander/core/form"
)

// target returns the element that keys go to.
func (u User) target(fallback *tree.Node) *tree.Node {
	return cmp.Or(u.x.Focused(), fallback.Doc.Body(), fallback)
}

func (u User) key(n *tree.Node, eventType string, key engine.Key) bool {
	code, number, isShifted := key.Code()
	fields := event.Fields{
		"key": cmp.Or(key.Text(), key.Name), "code": code,
		"shiftKey": key.Shift || isShifted, "ctrlKey": key.Control, "altKey": key.Alt, "metaKey": key.Meta,
	}
	if eventType == "keypress" {
		char, _ := utf8.DecodeRuneInString(cmp.Or(key.Text(), "\r"))
		number, fields["charCode"] = int(char), int(char)
	}
	fields["keyCode"], fields["which"] = number, number
	n = u.target(n)
	return n.Fire(elements.UIEvent("KeyboardEvent", eventType, n, fields))
}

// Press gives n the focus, if it can take it, and presses and releases a key.
func (u User) Press(n *tree.Node, key engine.Key) {
	u.x.Rejected = nil
	if u.x.Focused() != n {
		if u.focusAround(ancestry(n)); elements.IsField(n) {
			elements.SelectText(n, math.MaxInt, math.MaxInt)
		}
	}
	u.press(n, key)
}

func (u User) press(n *tree.Node, key engine.Key) {
	allowed := u.key(n, "keydown", key)
	if allowed && (key.Text() != "" || key.Name == "Enter" && !key.IsShortcut() && u.target(n).Tag() != atom.A) {
		allowed = u.key(n, "keypress", key)
	}
	pressed := u.target(n)
	if allowed {
		u.act(pressed, key)
	}
	// The space bar works a button as it comes up.
	if u.key(n, "keyup", key) && allowed && key.Name == " " && pressed == u.x.Focused() && (isButton(pressed) || form.IsCheckable(&pressed.Raw)) {
		u.x.SyntheticClick(pressed, true)
	}
}

func isButton(n *tree.Node) bool { return form.IsButton(&n.Raw) || n.Tag() == atom.Summary }

// act is a key's default action.
func (u User) act(n *tree.Node, key engine.Key) {
	switch step := arrowStep(key.Name); {
	case key.Text() != "":
		u.edit(n, "insertText", key.Text())
	case key.IsShortcut():
		if strings.EqualFold(key.Name, "a") {
			u.selectAll(n)
		}
	case key.Name == "Enter":
		u.enter(n)
	case key.Name == "Tab":
		u.x.Tab(n, key.Shift)
	case key.Name == "Escape":
		u.x.Escape()
	case key.Name == "Backspace":
		u.edit(n, "deleteContentBackward", "")
	case key.Name == "Delete":
		u.edit(n, "deleteContentForward", "")
	case step != 0 && n.Tag() == atom.Select:
		options := slices.DeleteFunc(slices.Clone(elements.Options(n).All()), elements.Disabled)
		if i := slices.IndexFunc(options, elements.Selected) + step; i >= 0 && i < len(options) {
			u.Select(n, options[i:i+1])
		}
	case step != 0 && dom.InputType(&n.Raw) == "radio":
		group := slices.DeleteFunc(slices.Clone(elements.RadioGroup(n)), elements.Disabled)
		next := group[(slices.Index(group, n)+step+len(group))%len(group)]
		u.x.Focus(next)
		u.x.SyntheticClick(next, true)
	case elements.IsField(n):
		moveInField(n, key.Name)
	case elements.EditingHost(n) != nil && u.x.Selection() != nil && caretUnit(key.Name) != "":
		u.moveInContent(key.Name)
	case key.Name == "PageDown":
		u.x.ScrollBy(n, 1)
	case key.Name == "PageUp":
		u.x.ScrollBy(n, -1)
	}
}

func caretUnit(name string) string {
	return map[string]string{"ArrowLeft": "character", "ArrowRight": "character", "Home": "lineboundary", "End": "lineboundary"}[name]
}

func (u User) moveInContent(name string) {
	selected, backward := u.x.Selection(), name == "ArrowLeft" || name == "Home"
	caret := selected.End()
	if backward {
		caret = selected.Start()
	}
	if unit := caretUnit(name); unit != "character" || selected.Start() == selected.End() {
		caret = u.x.Step(caret, unit, backward)
	}
	u.x.Select(caret, caret)
}

func arrowStep(name string) int {
	return map[string]int{"ArrowDown": 1, "ArrowRight": 1, "ArrowUp": -1, "ArrowLeft": -1}[name]
}

func moveInField(n *tree.Node, name string) {
	before, selected, _ := elements.AroundSelection(n)
	kind, caret, old := dom.InputType(&n.Raw), 0, elements.Value(n)
	switch vertical := name == "ArrowUp" || name == "ArrowDown"; {
	case kind == "range" && arrowStep(name) != 0, kind == "number" && vertical:
		step := arrowStep(name)
		if vertical {
			step = -step
		}
		if elements.Step(n, step); elements.Value(n) != old {
			elements.Commit(n)
		}
		return
	case name == "End":
		caret = math.MaxInt
	case name == "ArrowLeft":
		caret = tree.Length(before) + min(len(selected), 1) - 1
	case name == "ArrowRight":
		caret = tree.Length(before) + max(tree.Length(selected), 1)
	case name != "Home":
		return
	}
	elements.SelectText(n, caret, caret)
}

func (u User) enter(n *tree.Node) {
	switch owner := elements.FormOwner(n); {
	case isButton(n) || n.Tag() == atom.A && n.Has("href"):
		u.x.SyntheticClick(n, true)
	case n.Tag() == atom.Textarea:
		u.edit(n, "insertLineBreak", "\n")
	case n.Tag() != atom.Input:
		u.edit(n, "insertParagraph", "\n")
	default:
		if elements.IsField(n) {
			n.Fire(inputEvent("beforeinput", "insertLineBreak", ""))
		}
		if elements.CommitEdits(n); owner != nil {
			if view := elements.View(owner, elements.Listed(owner)); view.DefaultButton() != nil || view.SubmitsWithoutButton() {
				u.Submit(owner)
			}
		}
	}
}
