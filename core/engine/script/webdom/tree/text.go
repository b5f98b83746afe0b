package tree

import (
	"strings"
	"unicode/utf16"

	"github.com/dop251/goja"

	"gander/core/engine/script/js"
)

// Length counts UTF-16 code units, as scripts do.
func Length(s string) (units int) {
	for _, r := range s {
		units += utf16.RuneLen(r)
	}
	return units
}

// Cut splits s after a number of UTF-16 code units, or after the character that they end in.
func Cut(s string, units int) (before, after string) {
	for i, r := range s {
		if units <= 0 {
			return s[:i], s[i:]
		}
		units -= utf16.RuneLen(r)
	}
	return s, ""
}

// SetData replaces all the data of a text node or a comment.
func (n *Node) SetData(data string) {
	if n.peek().boundaries != nil {
		n.ReplaceData(0, n.Length(), data)
	} else {
		n.storeData(data)
	}
}

func (n *Node) storeData(data string) {
	n.record(&record{kind: "characterData", old: n.Raw.Data})
	n.Raw.Data = data
	n.Touch()
	if parent := n.Parent(); parent != nil {
		defer n.World().Batch()()
		parent.built()
	}
}

// splitData returns the data before, in and after a stretch. It throws if that starts past the end.
func (n *Node) splitData(offset, count int) (before, inside, after string) {
	if offset > n.Length() {
		n.World().Throw("IndexSizeError", "The offset %d is past the end of the data.", offset)
	}
	before, after = Cut(n.Raw.Data, offset)
	inside, after = Cut(after, count)
	return before, inside, after
}

// ReplaceData replaces a stretch of n's data, and moves the ranges in it.
func (n *Node) ReplaceData(offset, count int, data string) {
	before, inside, after := n.splitData(offset, count)
	n.storeData(before + data + after)
	for _, b := range n.boundaries() {
		if count = Length(inside); b.Offset > offset+count {
			b.Offset += Length(data) - count
		} else {
			b.Offset = min(b.Offset, offset)
		}
	}
}

func (n *Node) splitText(offset int) *Node {
	_, _, after := n.splitData(offset, 0)
	tail := n.Doc.newNode(n.Kind, after)
	defer n.World().Batch()()
	// As in Chrome, observers hear of the data before the new node.
	n.storeData(strings.TrimSuffix(n.Raw.Data, after))
	parent := n.Parent()
	if parent != nil {
		parent.insert([]*Node{tail}, n.Next(), true)
		for _, b := range parent.boundaries() {
			if b.Offset == tail.Index() {
				b.Offset++
			}
		}
	}
	for _, b := range n.boundaries() {
		if b.Offset > offset && parent != nil {
			b.move(Point{tail, b.Offset - offset})
		} else {
			b.Offset = min(b.Offset, offset)
		}
	}
	return tail
}

func (n *Node) normalize() {
	for at := n.First(); at != nil; {
		if at.Kind == TextNode && at.Raw.Data == "" {
			empty := at
			at = at.after(n)
			empty.Remove()
			continue
		}
		for next := at.Next(); at.Kind == TextNode && next != nil && next.Kind == TextNode; next = at.Next() {
			at.absorb(next)
		}
		at = at.Following(n)
	}
}

// absorb joins the next text node to n.
func (n *Node) absorb(next *Node) {
	if length := n.Length(); next.Raw.Data != "" {
		n.storeData(n.Raw.Data + next.Raw.Data)
		for _, b := range next.boundaries() {
			b.move(Point{n, length + b.Offset})
		}
		for _, b := range n.Parent().boundaries() {
			if b.Offset == next.Index() {
				b.move(Point{n, length})
			}
		}
	}
	next.Remove()
}

func defineSiblings(c Class) {
	c.Getter("previousElementSibling", func(n *Node) any { return elementFrom(n.Prev(), (*Node).Prev) })
	c.Getter("nextElementSibling", func(n *Node) any { return elementFrom(n.Next(), (*Node).Next) })
}

func defineCharacterData(c Class) {
	c.Only((*Node).hasData)
	defineChildNode(c)
	defineSiblings(c)
	c.Accessor("data", func(n *Node) any { return n.Raw.Data }, func(n *Node, v goja.Value) { n.SetData(OrEmpty(v)) })
	c.Getter("length", func(n *Node) any { return n.Length() })
	c.Method("substringData", func(n *Node, call js.Call) any {
		_, inside, _ := n.splitData(unsigned(call, 0), unsigned(call, 1))
		return inside
	})
	c.Action("appendData", func(n *Node, call js.Call) { n.storeData(n.Raw.Data + call.String(0)) })
	c.Action("insertData", func(n *Node, call js.Call) { n.ReplaceData(unsigned(call, 0), 0, call.String(1)) })
	c.Action("deleteData", func(n *Node, call js.Call) { n.ReplaceData(unsigned(call, 0), unsigned(call, 1), "") })
	c.Action("replaceData", func(n *Node, call js.Call) { n.ReplaceData(unsigned(call, 0), unsigned(call, 1), call.String(2)) })
}

func (w *World) defineText(c Class) {
	c.New(func(call js.Call) js.Wrappable { return w.Document.NewText(call.StringOr(0, "")) })
	c.Method("splitText", func(n *Node, call js.Call) any { return n.splitText(unsigned(call, 0)) })
	c.Getter("wholeText", func(n *Node) any {
		for n.Prev().IsText() {
			n = n.Prev()
		}
		var whole strings.Builder
		for ; n.IsText(); n = n.Next() {
			whole.WriteString(n.Raw.Data)
		}
		return whole.String()
	})
}
