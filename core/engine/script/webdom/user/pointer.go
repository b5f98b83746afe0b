// Package user does what a person's hands would, with the events that Chrome fires for it, in its order.
package user

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"gander/core/engine/script/event"
	"gander/core/engine/script/webapi"
	"gander/core/engine/script/webdom/elements"
	"gander/core/engine/script/webdom/layout"
	"gander/core/engine/script/webdom/tree"
	"gander/core/form"
)

// User acts on the elements of a page. Its methods must be called in a task.
type User struct{ x *elements.Elements }

// Install returns the user of a page, and declares the editing commands.
func Install(x *elements.Elements) User {
	x.Extend(User{x}.defineCommands, "Document")
	return User{x}
}

// mouse sends a pointer or a mouse event at the middle of n, and reports whether it was not cancelled.
func (u User) mouse(n *tree.Node, eventType string, related *tree.Node, at event.Fields) bool {
	e := elements.UIEvent("MouseEvent", eventType, n, event.Fields{"relatedTarget": related})
	for name, value := range at {
		e.Set(name, value)
	}
	if isPointer := eventType[0] == 'p'; isPointer || eventType == "click" {
		e.Class, e.Fields["pointerId"], e.Fields["pointerType"], e.Fields["isPrimary"] = "PointerEvent", 1, "mouse", isPointer
	}
	switch eventType {
	case "pointerenter", "mouseenter", "pointerleave", "mouseleave":
		e.Bubbles, e.Cancelable, e.Composed = false, false, false
	case "pointerdown":
		e.Fields["buttons"], e.Fields["pressure"] = 1, 0.5
	case "mousedown":
		e.Fields["buttons"], e.Fields["detail"] = 1, 1
	case "mouseup", "click":
		e.Fields["detail"] = 1
	}
	return n.Fire(e)
}

// ancestry returns n and the elements that it is rendered in, from the inside out.
func ancestry(n *tree.Node) (line []*tree.Node) {
	for ; n != nil && n.Connected(); n = n.FlatParent() {
		line = append(line, n)
	}
	return line
}

// Hover moves the pointer onto n.
func (u User) Hover(n *tree.Node) { u.hover(u.aim(n)) }

// aim returns the element that a pointer at the middle of n is over. Layout is too rough to choose
// among children, so it goes down only through an element that holds one thing and nothing else.
func (u User) aim(n *tree.Node) *tree.Node {
	box := u.x.Rect(n)
	x, y := box.X+box.Width/2, box.Y+box.Height/2
	for target := n; ; {
		var content []*tree.Node
		for child := range n.FlatChildren() {
			if r := u.x.Rect(child); u.x.ShownInParent(child) && (r.Width*r.Height > 0 || child.IsText() && strings.TrimSpace(child.Raw.Data) != "") {
				if content = append(content, child); len(content) > 1 {
					return target
				}
			}
		}
		if len(content) == 0 || !content[0].IsElement() || n.Tag() == atom.Select || n.Raw.Namespace != "" {
			return target
		}
		n = content[0]
		if r := u.x.Rect(n); x < r.X || x > r.X+r.Width || y < r.Y || y > r.Y+r.Height {
			return target
		}
		if u.x.Visible(n) && u.x.Of(n).Get("pointer-events") != "none" {
			target = n
		}
	}
}

func (u User) hover(n *tree.Node) (at event.Fields) {
	u.x.Approach(n)
	rect, old := u.x.Rect(n), u.x.Hovered
	x, y := rect.X+rect.Width/2, rect.Y+rect.Height/2
	box := u.x.Rect(layout.BoxOf(n))
	at = event.Fields{"clientX": x, "clientY": y, "screenX": x, "screenY": y, "offsetX": x - box.X, "offsetY": y - box.Y}
	left, entered := ancestry(old), ancestry(n)
	if len(left) == 0 {
		old = nil
	}
	u.x.Hovered = n
	for _, changed := range slices.Concat(left[:min(len(left), 1)], entered[:min(len(entered), 1)]) {
		changed.Touch()
	}
	for _, device := range []string{"pointer", "mouse"} {
		if old == n {
			break
		} else if old != nil {
			u.mouse(old, device+"out", n, at)
		}
		for _, element := range left {
			if !slices.Contains(entered, element) {
				u.mouse(element, device+"leave", n, at)
			}
		}
		u.mouse(n, device+"over", old, at)
		for _, element := range slices.Backward(entered) {
			if !slices.Contains(left, element) {
				u.mouse(element, device+"enter", old, at)
			}
		}
	}
	u.mouse(n, "pointermove", nil, at)
	u.mouse(n, "mousemove", nil, at)
	return at
}

// Click moves the pointer onto n, and presses and releases it.
func (u User) Click(n *tree.Node) {
	u.x.Rejected = nil
	if sel := n.Closest(atom.Select); sel != nil && n.Tag() == atom.Option {
		u.Select(sel, []*tree.Node{n})
		return
	}
	n = u.aim(n)
	// What has yet to fade in, as in a menu, is clicked as if it had.
	isFaded := slices.ContainsFunc(ancestry(n), func(n *tree.Node) bool { return u.x.Of(n).Get("opacity") == "0" })
	for !isFaded && u.isDeaf(n) && n.FlatParent() != nil {
		n = n.FlatParent()
	}
	at, line := u.hover(n), ancestry(n)
	enabled := !slices.ContainsFunc(line, func(n *tree.Node) bool { return n.Tag() != atom.Fieldset && elements.Disabled(n) })
	pressed := u.mouse(n, "pointerdown", nil, at)
	withMouse := pressed && enabled
	if pressed && (!enabled || u.mouse(n, "mousedown", nil, at)) {
		u.focusAround(line)
	}
	// If the press has removed n, the pointer is over what held it, and there is no click.
	under := slices.IndexFunc(line, (*tree.Node).Connected)
	if under < 0 {
		return
	}
	if u.mouse(line[under], "pointerup", nil, at); withMouse {
		u.mouse(line[under], "mouseup", nil, at)
	}
	if u.x.DismissPopovers(line[under]); enabled && n.Connected() {
		u.mouse(n, "click", nil, at)
	}
}

func (u User) focusAround(line []*tree.Node) {
	for _, n := range line {
		if shadow := n.Shadow(); u.x.Focusable(n) || shadow != nil && shadow.DelegatesFocus {
			u.x.Focus(n)
			return
		}
	}
	u.x.MoveFocus(nil)
}

// Select makes options, and no others, the selection of a select.
func (u User) Select(sel *tree.Node, options []*tree.Node) {
	u.x.Focus(sel)
	wanted := func(option *tree.Node) bool { return slices.Contains(options, option) }
	if slices.ContainsFunc(elements.Options(sel).All(), func(n *tree.Node) bool { return elements.Selected(n) != wanted(n) }) {
		elements.Choose(sel, wanted)
		elements.Commit(sel)
	}
}

// SetFiles replaces the files of a file input.
func (u User) SetFiles(input *tree.Node, files []form.File) {
	chosen := make([]*webapi.File, len(files))
	for i, file := range files {
		chosen[i] = &webapi.File{Blob: webapi.Blob{Data: file.Data, Type: file.Type}, Name: file.Name, LastModified: u.x.Loop.Now().UnixMilli()}
	}
	elements.SetFiles(input, chosen)
	elements.Commit(input)
}

// Submit sends a form as Enter would, or as it stands if it has no submit button.
func (u User) Submit(owner *tree.Node) {
	if u.x.Rejected = nil; u.x.Focused() != nil {
		elements.CommitEdits(u.x.Focused())
	}
	if button := elements.View(owner, elements.Listed(owner)).DefaultButton(); button != nil {
		u.x.SyntheticClick(tree.Of(button), true)
	} else {
		u.x.RequestSubmit(owner, nil)
	}
}

// Scroll moves n, or the window if it is nil, by a number of its heights. With 0 it brings n into view.
func (u User) Scroll(n *tree.Node, screens float64) {
	switch {
	case n == nil:
		u.x.ScrollBy(u.x.Document.Node, screens)
	case screens == 0:
		u.x.Reveal(n, false)
	default:
		u.x.ScrollBy(n, screens)
	}
}

// isDeaf reports whether presses on n pass through it. A control that its label works is pressed there.
func (u User) isDeaf(n *tree.Node) bool {
	return u.x.Of(n).Get("pointer-events") == "none" && u.x.Visible(n) && !elements.HasLabel(n)
}

// Cover returns the element that keeps a person from reaching n, n itself if no press lands on it, or nil.
func (u User) Cover(n *tree.Node) *tree.Node {
	for on := n; on != nil && u.x.Rendered(on); on = on.Doc.Window.Frame {
		if cover := cmp.Or(u.x.Blocker(on), u.x.Veil(on)); cover != nil && !u.passesOn(cover, on) {
			return cover
		}
	}
	if !u.x.Visible(n) || u.isDeaf(u.aim(n)) {
		return n
	}
	return u.x.Blocker(n)
}

// passesOn reports whether a press on cover is one on n: they are parts of one control or links to one place,
// or n is the real control under a drawn one.
func (u User) passesOn(cover, n *tree.Node) bool {
	whole := cmp.Or(cover.Closest(atom.Label), cover.Closest(atom.Button), cover.Closest(atom.A))
	return whole != nil && (whole.Encloses(n) || whole.Has("for") && whole.Attr("for") == n.Attr("id") || leadAlike(whole, n.Closest(atom.A))) ||
		u.x.Of(n).Get("opacity") == "0" && n.FlatParent().Encloses(cover)
}

// leadAlike reports whether a and b are links to one address, as a card's headline and the link stretched over the card are.
func leadAlike(a, b *tree.Node) bool {
	href := a.Attr("href")
	return b != nil && href != "" && href != "#" && !strings.HasPrefix(href, "javascript:") && href == b.Attr("href")
}

// Rejected lists the controls that kept the last action from sending a form.
func (u User) Rejected() []*tree.Node { return u.x.Rejected }
