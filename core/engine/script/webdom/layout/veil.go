package layout

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"gander/core/dom/css"
	"gander/core/engine/script/webdom/style"
	"gander/core/engine/script/webdom/tree"
)

// Estimated boxes are too rough to say that one element hides another. A veil needs none: its styles
// alone stretch it over the whole window, as a dialog's backdrop, or over all of the box that holds it.

// A veil is looked for this far down from the siblings of an element's ancestors, at both ends of each list of children.
const veilDepth, veilEnds, maxVeilTries = 5, 24, 1500

// Veil returns an element that is sure to take a press that is aimed at n, or nil.
func (l *Layout) Veil(n *tree.Node) *tree.Node {
	type candidate struct {
		*tree.Node
		later bool // than n, in the order of painting
	}
	var level []candidate
	for on := n; on.FlatParent() != nil; on = on.FlatParent() {
		if style.LookOf(on).InTopLayer {
			return nil
		}
		siblings := childElements(on.FlatParent())
		at := slices.Index(siblings, on)
		for i, sibling := range siblings {
			if i != at && (i < veilEnds || i >= len(siblings)-veilEnds) {
				level = append(level, candidate{sibling, i > at})
			}
		}
	}
	slices.Reverse(level) // backdrops are mostly near the root, and last
	for depth, tries := 0, 0; depth < veilDepth; depth++ {
		var next []candidate
		for _, c := range level[:min(len(level), maxVeilTries-tries)] {
			if tries++; !l.ShownInParent(c.Node) {
				continue
			}
			if l.spans(c.Node, n) && l.takesPresses(c.Node) && l.paintsOver(c.Node, n, c.later) {
				return c.Node
			}
			children := childElements(c.Node)
			for i, child := range children {
				if i < veilEnds || i >= len(children)-veilEnds {
					next = append(next, candidate{child, c.later})
				}
			}
		}
		level = next
	}
	return nil
}

func childElements(n *tree.Node) (children []*tree.Node) {
	for child := range n.FlatChildren() {
		if child.IsElement() {
			children = append(children, child)
		}
	}
	return children
}

// takesPresses is false for what an animation may have taken away, as none is played to its end here.
func (l *Layout) takesPresses(n *tree.Node) bool {
	c := l.Of(n)
	fill := c.Declared("animation") + c.Declared("animation-fill-mode")
	return c.Get("visibility") == "visible" && c.Get("pointer-events") != "none" && !n.Has("inert") &&
		!strings.Contains(fill, "forwards") && !strings.Contains(fill, "both")
}

// spans reports whether veil's box holds n's, wherever n is scrolled to.
func (l *Layout) spans(veil, n *tree.Node) bool {
	if !l.shape(veil).positioned || !l.fills(veil, "left", "right", "width", css.ViewportWidth) || !l.fills(veil, "top", "bottom", "height", css.ViewportHeight) {
		return false
	}
	holder := l.container(veil)
	if l.Of(veil).Get("position") == "absolute" {
		// A wrapper that fills the window passes that on. Any other box must hold n in its flow.
		if holder == nil || !l.holdsInFlow(holder, n) {
			return holder != nil && !holder.Encloses(n) && !l.isReshaped(veil) && l.spans(holder, n)
		}
	}
	for a := veil; a != holder; a = a.FlatParent() {
		if l.isReshaped(a) {
			return false
		}
	}
	return true
}

// holdsInFlow reports whether n lies within the area that holder's positioned children fill.
func (l *Layout) holdsInFlow(holder, n *tree.Node) bool {
	if overflow := l.Of(holder).Get("overflow-y"); overflow == "auto" || overflow == "scroll" || holder.Tag() == atom.Body || holder.Tag() == atom.Html {
		return false // what is scrolled to has left the veil behind
	}
	for ; n != nil && !l.shape(n).positioned; n = n.FlatParent() {
		if n.FlatParent() == holder {
			return true
		}
	}
	return false
}

// fills reports whether n's styles stretch it from one side of its container to the other.
func (l *Layout) fills(n *tree.Node, start, end, size string, whole float64) bool {
	c := l.Of(n)
	if c.Get("max-"+size) != "none" || c.Pixels("margin-"+start, whole) != 0 || c.Pixels("margin-"+end, whole) != 0 {
		return false
	}
	if c.Get(size) != "auto" {
		return c.Pixels(size, whole) >= whole && (c.Pixels(start, whole) == 0 || c.Get(start) == "auto" && c.Pixels(end, whole) == 0)
	}
	ownWidth, _ := intrinsic(n)
	return ownWidth == 0 && n.Tag() != atom.Dialog && n.Tag() != atom.Button && !n.Has("popover") && c.Pixels(start, whole) == 0 && c.Pixels(end, whole) == 0
}

func (l *Layout) declaresAny(n *tree.Node, properties ...string) bool {
	return slices.ContainsFunc(properties, func(name string) bool {
		value := l.Of(n).Declared(name)
		return value != "" && value != "none" && value != "auto"
	})
}

// isReshaped reports whether n may be drawn in another place or shape than its offsets say, with all that is fixed in it.
func (l *Layout) isReshaped(n *tree.Node) bool {
	return l.declaresAny(n, "transform", "translate", "scale", "rotate", "perspective", "clip", "clip-path", "contain", "filter", "will-change")
}

// isStackingContext reports whether n is painted as a whole, at its z-index.
func (l *Layout) isStackingContext(n *tree.Node) bool {
	c := l.Of(n)
	return c.Get("z-index") != "auto" || c.Get("position") == "fixed" || c.Get("position") == "sticky" || c.Get("opacity") != "1" ||
		l.isReshaped(n) || l.declaresAny(n, "isolation", "backdrop-filter")
}

// layer returns the z-index at which n is painted in the stacking context that it shares with other. ok is false if that cannot be read.
func (l *Layout) layer(n, other *tree.Node) (z int, ok bool) {
	for ok = true; n != nil && !n.Encloses(other); n = n.FlatParent() {
		if l.isStackingContext(n) {
			index, err := strconv.Atoi(strings.Replace(l.Of(n).Get("z-index"), "auto", "0", 1))
			z, ok = index, err == nil
		}
	}
	return z, ok
}

// paintsOver takes an earlier veil with no z-index for a background, in case n is lifted in a way that is not known here.
func (l *Layout) paintsOver(veil, n *tree.Node, later bool) bool {
	upper, isKnown := l.layer(veil, n)
	lower, alsoKnown := l.layer(n, veil)
	return isKnown && alsoKnown && (upper > lower || upper == lower && later)
}
