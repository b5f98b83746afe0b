package style

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/dom/css"
	"gander/core/engine/script/webdom/tree"
)

// maxValue bounds a value whose variables refer to others many times over.
const maxValue = 1 << 16

// Get returns the computed value of a property. Percentages stay as they are.
func (c *Values) Get(name string) string {
	if c == nil {
		initial, _ := css.Initial(name)
		return initial
	}
	value, known := c.known[name]
	if !known {
		c.known[name] = "" // for a variable that refers to itself
		value = c.compute(name)
		c.known[name] = value
	}
	return value
}

// Pixels returns a property as a length, given what 100% is. It is NaN if that is not a length.
func (c *Values) Pixels(name string, whole float64) float64 {
	value := c.Get(name)
	if value == "auto" || value == "none" {
		return math.NaN()
	}
	return css.Pixels(value, c.FontSize(), whole)
}

// FontSize returns the size of the font in pixels.
func (c *Values) FontSize() float64 {
	if c == nil {
		return css.Pixels(c.Get("font-size"), 0, 0)
	}
	if c.fontSize == 0 {
		c.fontSize = css.Pixels(c.Get("font-size"), 0, 0)
	}
	return c.fontSize
}

// Declared returns the value that wins the cascade, or "".
func (c *Values) Declared(name string) string {
	var winner css.Declaration
	consider := func(block css.Declarations) {
		if d := block.Get(name); d.Value != "" && (d.Important || !winner.Important) {
			winner = d
		}
	}
	for _, e := range c.matched {
		consider(*e.Rule.Style())
	}
	consider(c.inline)
	return winner.Value
}

func (c *Values) compute(name string) string {
	initial, inherited := css.Initial(name)
	value := c.substitute(c.Declared(name))
	if value == "" || value == "revert" {
		value = c.byDefault(name)
	}
	switch {
	case value == "inherit", inherited && (value == "" || value == "unset"), name == "color" && value == "currentcolor":
		return c.parent.Get(name)
	case value == "" || value == "initial" || value == "unset":
		value = initial
	}
	switch {
	case strings.HasPrefix(name, "--"):
	case strings.EqualFold(value, "currentcolor"):
		return c.Get("color")
	case strings.HasSuffix(name, "color"), name == "fill", name == "stroke":
		return css.Color(value)
	case name == "font-size":
		outer := c.parent.FontSize()
		return cmp.Or(lengthOf(value, outer, outer), c.parent.Get(name))
	case name == "font-weight":
		return strings.Replace(strings.Replace(value, "normal", "400", 1), "bold", "700", 1)
	case strings.HasSuffix(name, "-duration"), strings.HasSuffix(name, "-delay"):
		times := css.Split(value, ',')
		for i, time := range times {
			times[i] = strconv.FormatFloat(css.Seconds(time), 'f', -1, 64) + "s"
		}
		return strings.Join(times, ", ")
	case strings.HasSuffix(value, "em"), strings.HasSuffix(value, "vh"), strings.HasSuffix(value, "vw"):
		return cmp.Or(lengthOf(value, c.FontSize(), math.NaN()), value)
	}
	return value
}

// lengthOf returns a length in pixels, or "".
func lengthOf(value string, em, whole float64) string {
	if px := css.Pixels(value, em, whole); !math.IsNaN(px) {
		return css.Px(px)
	}
	return ""
}

// substitute replaces each var(). It returns "" if one has no value.
func (c *Values) substitute(value string) string {
	for start := strings.LastIndex(value, "var("); start >= 0; start = strings.LastIndex(value[:start], "var(") {
		call, _ := css.CutFunction(value[start:])
		name, fallback, hasFallback := strings.Cut(strings.TrimSuffix(call[len("var("):], ")"), ",")
		found := cmp.Or(c.Get(strings.TrimSpace(name)), strings.TrimSpace(fallback))
		if found == "" && !hasFallback && !strings.Contains(value[:start], "var(") || len(value)+len(found) > maxValue {
			return ""
		}
		value = value[:start] + found + value[start+len(call):]
	}
	return strings.TrimSpace(value)
}

// byDefault is the browser's own style sheet, and the attributes that stand for styles.
func (c *Values) byDefault(name string) string {
	n := &c.sample
	switch tag := n.DataAtom; name {
	case "display":
		return c.defaultDisplay()
	case "width", "height":
		if _, err := strconv.ParseFloat(dom.Attr(n, name), 64); err == nil {
			return dom.Attr(n, name) + "px"
		}
		return dom.Attr(n, name)
	case "direction":
		if dir := strings.ToLower(dom.Attr(n, "dir")); dir == "ltr" || dir == "rtl" {
			return dir
		}
	case "white-space":
		if tag == atom.Pre || tag == atom.Textarea {
			return "pre"
		}
	case "font-weight":
		if tag == atom.B || tag == atom.Strong || tag == atom.Th || dom.HeadingLevel(n) > 0 {
			return "700"
		}
	case "font-style":
		if tag == atom.I || tag == atom.Em {
			return "italic"
		}
	case "position":
		if tag == atom.Dialog || dom.HasAttr(n, "popover") {
			return "fixed"
		}
	}
	return ""
}

func (c *Values) defaultDisplay() string {
	n := &c.sample
	if n.Namespace != "" {
		if tag := n.DataAtom; tag == atom.Style || tag == atom.Script || tag == atom.Title || tag == atom.Desc {
			return "none"
		}
		return dom.Attr(n, "display")
	}
	if dom.HasAttr(n, "hidden") || dom.HasAttr(n, "popover") && !c.inTopLayer {
		return "none"
	}
	switch n.DataAtom {
	case atom.Head, atom.Script, atom.Style, atom.Template, atom.Title, atom.Meta, atom.Link, atom.Base, atom.Datalist, atom.Noscript,
		atom.Noembed, atom.Noframes, atom.Param, atom.Rp:
		return "none"
	case atom.Dialog:
		if !dom.HasAttr(n, "open") {
			return "none"
		}
	case atom.Input, atom.Button, atom.Select, atom.Textarea, atom.Progress, atom.Meter:
		if dom.InputType(n) == "hidden" {
			return "none"
		}
		return "inline-block"
	case atom.Slot:
		return "contents"
	case atom.Li:
		return "list-item"
	case atom.Table:
		return "table"
	case atom.Caption:
		return "table-caption"
	case atom.Thead:
		return "table-header-group"
	case atom.Tbody:
		return "table-row-group"
	case atom.Tfoot:
		return "table-footer-group"
	case atom.Tr:
		return "table-row"
	case atom.Td, atom.Th:
		return "table-cell"
	case atom.Br:
		return "inline"
	case atom.Html, atom.Body:
		return "block"
	}
	if dom.IsBlock(n) {
		return "block"
	}
	return "inline"
}

// isFolded reports whether n is in closed details, and not their summary.
func isFolded(n *tree.Node) bool {
	parent := n.Parent()
	return parent.Tag() == atom.Details && !parent.Has("open") && n != parent.Child(atom.Summary)
}
