package tree

import (
	"iter"
	"slices"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/engine/script/event"
	"gander/core/engine/script/js"
)

// Shadow is a shadow tree.
type Shadow struct {
	Root *Node
	shadowOptions

	declarative bool
	// slots has the first slot of each name. It is nil when it must be found again.
	slots map[string]*Node
	// announced is what each slot had when slotchange was last considered.
	announced map[*Node][]*Node
	inReview  bool
}

type shadowOptions struct {
	Closed, DelegatesFocus bool
	clonable, serializable bool
}

// Shadow returns the shadow tree that n hosts, or nil.
func (n *Node) Shadow() *Shadow {
	if n.Kind != ElementNode {
		return nil
	}
	return n.peek().shadow
}

// Host returns the host of a shadow root, and nil for any other node.
func (n *Node) Host() *Node {
	if n.Kind != FragmentNode || n.peek().shadow == nil {
		return nil
	}
	return n.rare.owner
}

// Outer returns the parent or, for a shadow root, the host.
func (n *Node) Outer() *Node {
	if n.Raw.Parent != nil {
		return n.Parent()
	}
	return n.Host()
}

// Encloses is Contains through shadow roots.
func (n *Node) Encloses(other *Node) bool {
	for other != nil && other != n {
		other = other.Outer()
	}
	return other != nil
}

// Retarget returns n, or the host that stands for it when it is seen from outside its shadow tree.
func (n *Node) Retarget(from *Node) *Node {
	for root := n.Root(); root.Host() != nil && !root.Encloses(from); root = n.Root() {
		n = root.Host()
	}
	return n
}

// FlatParent returns the element that n is rendered in, or nil. It may be that n is not rendered: see [Node.Unslotted].
func (n *Node) FlatParent() *Node {
	if slot := n.Slot(); slot != nil {
		return slot
	}
	return elementFrom(n.Parent(), (*Node).Outer)
}

// Unslotted reports whether n is the child of a host and has no slot to show it.
func (n *Node) Unslotted() bool {
	return n.Parent() != nil && n.Parent().Shadow() != nil && n.Slot() == nil
}

// FlatChildren yields the nodes that are rendered in n.
func (n *Node) FlatChildren() iter.Seq[*Node] {
	if shadow := n.Shadow(); shadow != nil {
		return shadow.Root.Children()
	}
	if assigned := n.assigned(); len(assigned) > 0 {
		return slices.Values(assigned)
	}
	return n.Children()
}

// Slot returns the slot that n is assigned to, or nil.
func (n *Node) Slot() *Node {
	if n.Parent() == nil || n.Parent().Shadow() == nil || !n.IsElement() && !n.IsText() {
		return nil
	}
	return n.Parent().Shadow().slot(n.Attr("slot"))
}

func (s *Shadow) slot(name string) *Node {
	if s.slots == nil {
		s.slots = map[string]*Node{}
		for n := range s.Root.Elements() {
			if n.Tag() == atom.Slot && s.slots[n.Attr("name")] == nil {
				s.slots[n.Attr("name")] = n
			}
		}
	}
	return s.slots[name]
}

func (n *Node) assigned() (nodes []*Node) {
	if n.Tag() == atom.Slot {
		for child := range n.Root().Host().Children() {
			if child.Slot() == n {
				nodes = append(nodes, child)
			}
		}
	}
	return nodes
}

// Assigned returns the nodes in a slot. Flattened, it has those of nested slots, or else the fallback content.
func (n *Node) Assigned(flatten bool) (nodes []*Node) {
	if !flatten || n.Root().Host() == nil {
		return n.assigned()
	}
	for child := range n.FlatChildren() {
		if child.Tag() == atom.Slot && child.Root().Host() != nil {
			nodes = append(nodes, child.Assigned(true)...)
		} else if child.IsElement() || child.IsText() {
			nodes = append(nodes, child)
		}
	}
	return nodes
}

// reviewSlots notes that n's children have changed, and with them perhaps what slots hold.
func (n *Node) reviewSlots() {
	if w := n.World(); w.hasShadows {
		w.review(n.Shadow())
		if root := n.Root(); root.Host() != nil {
			root.rare.shadow.slots = nil
			w.review(root.rare.shadow)
		}
	}
}

func (w *World) review(s *Shadow) {
	if s != nil && !s.inReview {
		s.inReview, w.reviews = true, append(w.reviews, s)
		w.scheduleNotice()
	}
}

// announceSlots fires slotchange at each slot whose nodes are not what they were.
func (s *Shadow) announceSlots() {
	before := s.announced
	s.inReview, s.announced = false, map[*Node][]*Node{}
	slots := s.Root.FindAll(func(n *Node) bool { return n.Tag() == atom.Slot })
	for _, slot := range slots {
		s.announced[slot] = slot.assigned()
	}
	for _, slot := range slots {
		if !slices.Equal(before[slot], s.announced[slot]) {
			slot.Fire(&event.Event{Type: "slotchange", Bubbles: true})
		}
	}
}

func (n *Node) attachShadow(options shadowOptions) *Shadow {
	s := &Shadow{Root: n.Doc.NewFragment(), shadowOptions: options}
	n.more().shadow, s.Root.more().shadow, s.Root.more().owner, s.Root.connected = s, s, n, n.connected
	n.World().hasShadows = true
	n.Touch()
	n.Touched = n.World().Version
	return s
}

func (n *Node) canHost() bool { return n.IsHTML() && dom.CanHost(&n.Raw) }

// declareShadow attaches the shadow root that a parsed template declares, and returns it or nil.
func (n *Node) declareShadow(template *html.Node) *Node {
	mode := lower(dom.Attr(template, "shadowrootmode"))
	if mode != "open" && mode != "closed" || !n.canHost() || n.Shadow() != nil {
		return nil
	}
	has := func(option string) bool { return dom.HasAttr(template, "shadowroot"+option) }
	s := n.attachShadow(shadowOptions{mode == "closed", has("delegatesfocus"), has("clonable"), has("serializable")})
	s.declarative = true
	return s.Root
}

func attachShadow(n *Node, call js.Call) any {
	mode := js.Member(call.Required(0), "mode").String()
	if mode != "open" && mode != "closed" {
		call.ThrowType("the mode of a shadow root must be 'open' or 'closed'")
	}
	if s := n.Shadow(); s != nil && s.declarative && s.Closed == (mode == "closed") {
		s.declarative = false
		s.Root.ReplaceAll(nil)
		return s.Root
	}
	if !n.canHost() || n.Shadow() != nil {
		call.Throw("NotSupportedError", "This element cannot take a shadow root, or has one.")
	}
	has := func(option string) bool { return js.Member(call.Argument(0), option).ToBoolean() }
	return n.attachShadow(shadowOptions{mode == "closed", has("delegatesFocus"), has("clonable"), has("serializable")}).Root
}

func (w *World) declareShadows() {
	js.Declare(w.Realm, "ShadowRoot", "DocumentFragment", func(c Class) {
		c.Only(func(n *Node) bool { return n.Host() != nil })
		defineMarkup(c)
		event.Handlers(c, "slotchange")
		c.Getter("host", func(n *Node) any { return n.Host() })
		c.Getter("mode", func(n *Node) any {
			if n.rare.shadow.Closed {
				return "closed"
			}
			return "open"
		})
		c.Getter("delegatesFocus", func(n *Node) any { return n.rare.shadow.DelegatesFocus })
		c.Getter("clonable", func(n *Node) any { return n.rare.shadow.clonable })
		c.Getter("serializable", func(n *Node) any { return n.rare.shadow.serializable })
		c.Getter("slotAssignment", func(*Node) any { return "named" })
	})
	w.Extend(func(c Class) {
		c.Method("attachShadow", attachShadow)
		c.Getter("shadowRoot", func(n *Node) any {
			if s := n.Shadow(); s != nil && !s.Closed {
				return s.Root
			}
			return nil
		})
	}, "Element")
	w.Extend(func(c Class) {
		c.Getter("assignedSlot", func(n *Node) any {
			if slot := n.Slot(); slot != nil && !n.Parent().Shadow().Closed {
				return slot
			}
			return nil
		})
	}, "Element", "Text")
}
