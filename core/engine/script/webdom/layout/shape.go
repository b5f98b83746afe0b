package layout

import (
	"math"
	"strconv"
	"strings"

	"gander/core/engine/script/webdom/style"
	"gander/core/engine/script/webdom/tree"
)

// shape is what a flow asks of every element's style. It is worked out once for all that are styled alike.
type shape struct {
	position string
	// row says that it sets its children side by side, whatever they are, and boxless that they are laid out in its place.
	positioned, row, inline, boxless, grows bool
	// free says that it has no stated size, limit or offset.
	free bool
	// line is the height of a line of its text.
	line float64
}

func (l *Layout) shape(n *tree.Node) *shape {
	v := l.Of(n)
	if v == nil {
		return &shape{}
	}
	if v.Shape == nil {
		v.Shape = shapeOf(v)
	}
	return v.Shape.(*shape)
}

func shapeOf(v *style.Values) *shape {
	display, position := v.Get("display"), v.Get("position")
	s := &shape{
		position:   position,
		positioned: position == "absolute" || position == "fixed",
		row:        display == "table-row" || strings.HasSuffix(display, "flex") && strings.HasPrefix(v.Get("flex-direction"), "row"),
		inline:     strings.HasPrefix(display, "inline") || v.Get("float") != "none",
		boxless:    display == "contents" || display == "inline",
		grows:      v.Get("flex-grow") != "0",
		free:       true,
		line:       or(v.Pixels("line-height", v.FontSize()), lineHeight*v.FontSize()),
	}
	if ems, err := strconv.ParseFloat(v.Get("line-height"), 64); err == nil {
		s.line = ems * v.FontSize()
	}
	for _, name := range [...]string{"width", "height", "min-width", "min-height", "max-width", "max-height", "left", "right", "top", "bottom"} {
		s.free = s.free && v.Get(name) == (*style.Values)(nil).Get(name)
	}
	return s
}

// pixels returns one of n's sizes, limits or offsets, given what 100% is, or NaN.
func (l *Layout) pixels(n *tree.Node, name string, whole float64) float64 {
	if l.shape(n).free {
		return math.NaN()
	}
	return l.Of(n).Pixels(name, whole)
}

// isInline reports whether n shares a line with its neighbours.
func (l *Layout) isInline(n *tree.Node) bool { return l.shape(n).inline || l.shape(n.FlatParent()).row }
