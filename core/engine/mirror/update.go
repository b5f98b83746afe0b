package mirror

import (
	"slices"

	"golang.org/x/net/html"

	"gander/core/dom"
)

// ID names a node for the page's life. The sender chooses it, and 0 is no node.
type ID int32

// Update is what has changed in a page since the last one. It is plain data.
type Update struct {
	// URL is the page's address, or "" if it is as it was.
	URL string
	// Root is the page's document node. Only the first update needs it.
	Root ID
	// Nodes has a whole record of every node that is new or has changed in any
	// field, in any order. A node that leaves its parent changes only that parent.
	Nodes []Node
	// More has further records, which came in batches so that no huge list had to be made.
	More [][]Node
	// Dropped lists nodes to forget. Any other is kept while it is out of the tree,
	// and may come back, with all that is below it, without being sent again.
	Dropped []ID
}

// Node is a node as scripts see it: slots are not filled, and a template has no children.
type Node struct {
	ID ID
	// Type is html.DocumentNode for a shadow root too. Comments and doctypes may be left out.
	Type html.NodeType
	// Data, Namespace and Attr are as x/net/html has them. The mirror takes Attr over.
	Data, Namespace string
	Attr            []html.Attribute
	Children        []ID

	// Shadow is an element's shadow root. A closed one may be sent too, since a person sees it.
	Shadow ID
	// Frame is the document in an iframe or a frame. Without it the frame counts as unread.
	Frame ID
	// URL is the base address of a frame's document, on that document's node.
	URL string
	// Origin is that document's origin, if it is not the page's. It decides which secrets may be typed there.
	Origin string

	// Control is the state of an input, a textarea or an option. Without it the attributes decide.
	Control *dom.Control
	// Listens says that the element has a listener for clicks or presses of the mouse.
	Listens bool
	// Modal says that a dialog is open as a modal one, or that a popover is showing.
	Modal bool
	// Focused says that the element has the focus.
	Focused bool
	// Sheets holds the sheet that a link has loaded, that of a style element whose rules are
	// no longer its text, or those that a document or a shadow root has adopted.
	Sheets []dom.Sheet
	// Layout is what an engine with layout has found. It may be left out inside an element that has no box.
	Layout dom.Layout
	// Masked and KeepsLines are as in [dom.Facts].
	Masked, KeepsLines bool
}

func (r *Node) hasFacts() bool {
	return r.Control != nil || r.Listens || r.Modal || r.Focused || r.Sheets != nil || r.Layout != 0 || r.Masked || r.Origin != "" || r.Shadow != 0 || r.Frame != 0
}

func (u *Update) records() []*Node {
	var all []*Node
	for _, batch := range slices.Concat(u.More, [][]Node{u.Nodes}) {
		for i := range batch {
			all = append(all, &batch[i])
		}
	}
	return all
}
