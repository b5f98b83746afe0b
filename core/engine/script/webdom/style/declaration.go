package style

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"gander/core/dom/css"
	"gander/core/engine/script/js"
	"gander/core/engine/script/webdom/tree"
)

// declaration is a CSSStyleDeclaration: that of a rule, an element's own, or its computed one.
type declaration struct {
	js.Wrapper
	styles   *Styles
	rule     *rule
	element  *tree.Node
	computed bool
}

func (*declaration) Interface() string { return "CSSStyleDeclaration" }

func (d *declaration) block() css.Declarations {
	switch {
	case d.rule != nil:
		return *d.rule.Style()
	case d.computed:
		return nil
	}
	return inline(d.element)
}

func (d *declaration) store(block css.Declarations) {
	switch {
	case d.computed:
		d.styles.Throw("NoModificationAllowedError", "Computed styles are read-only.")
	case d.rule != nil:
		*d.rule.Style() = block
		d.rule.changed()
	default:
		look := LookOf(d.element)
		look.inlineText, look.inline = block.String(), block
		d.element.SetAttr("style", look.inlineText)
	}
}

func (d *declaration) set(name, value string, important bool) {
	block := slices.Clone(d.block())
	if block.Set(css.Declaration{Name: name, Value: strings.TrimSpace(value), Important: important}); d.computed || !slices.Equal(block, d.block()) {
		d.store(block)
	}
}

func (d *declaration) names() (names []string) {
	if d.computed {
		// Every browser lists prefixed properties too, and scripts look there for the prefix to use.
		return slices.Concat(css.Properties(), []string{"-webkit-line-clamp"})
	}
	for _, one := range d.block() {
		names = append(names, one.Name)
	}
	return names
}

func (d *declaration) get(name string) string {
	switch {
	case !d.computed:
		return d.block().Get(name).Value
	case d.element == nil: // a pseudo-element
		if name == "content" {
			return "none"
		}
		return (*Values)(nil).Get(name)
	case !d.element.Live():
		return ""
	case (name == "width" || name == "height") && d.styles.Rendered(d.element):
		width, height := d.styles.Size(d.element)
		if name == "width" {
			return css.Px(width)
		}
		return css.Px(height)
	}
	c, parts := d.styles.Of(d.element), css.Sides(name)
	if name == "overflow" {
		parts = []string{"overflow-x", "overflow-y"}
	}
	if parts == nil {
		return c.Get(name)
	}
	for i, part := range parts {
		parts[i] = c.Get(part)
	}
	for last := len(parts) - 1; last > 0 && parts[last] == parts[max(last-2, 0)]; last-- {
		parts = parts[:last] // it goes without saying
	}
	return strings.Join(parts, " ")
}

// propertyFor returns the CSS property that a script's name stands for, or "".
func propertyFor(key string) string {
	name := tree.Dashed(key)
	if key == "cssFloat" {
		return "float"
	} else if strings.HasPrefix(name, "webkit-") {
		name = "-" + name
	}
	if !css.IsProperty(name) {
		return ""
	}
	return name
}

func (d *declaration) Keys() []string { return js.Indexes(len(d.names())) }

func (d *declaration) Property(key string) any {
	if i, ok := js.Index(key); ok && i < len(d.names()) {
		return d.names()[i]
	}
	if name := propertyFor(key); name != "" {
		return d.get(name)
	}
	return nil
}

func (d *declaration) SetProperty(key string, value goja.Value) bool {
	name := propertyFor(key)
	if name != "" {
		d.set(name, tree.OrEmpty(value), false)
	}
	return name != ""
}

func (*declaration) DeleteProperty(string) bool { return false }

// DefineInline adds the style attribute to an interface of elements.
func (s *Styles) DefineInline(c tree.Class) {
	own := func(n *tree.Node) *declaration {
		return tree.Same(n, "style", func() *declaration { return &declaration{styles: s, element: n} })
	}
	c.Accessor("style", func(n *tree.Node) any { return own(n) }, func(n *tree.Node, v goja.Value) { own(n).setText(v) })
}

func (d *declaration) setText(v goja.Value) { d.store(css.ParseDeclarations(tree.OrEmpty(v))) }

func (s *Styles) declareDeclarations() {
	js.Declare(s.Realm, "CSSStyleDeclaration", "", func(c js.Class[*declaration]) {
		c.Indexed()
		c.Accessor("cssText", func(d *declaration) any { return d.block().String() }, (*declaration).setText)
		c.Getter("length", func(d *declaration) any { return len(d.names()) })
		c.Getter("parentRule", func(d *declaration) any { return d.rule })
		c.Method("item", func(d *declaration, call js.Call) any {
			name, _ := d.Property(call.String(0)).(string)
			return name
		})
		c.Method("getPropertyValue", func(d *declaration, call js.Call) any { return d.get(css.Name(call.String(0))) })
		c.Method("getPropertyPriority", func(d *declaration, call js.Call) any {
			if d.block().Get(css.Name(call.String(0))).Important {
				return "important"
			}
			return ""
		})
		c.Action("setProperty", func(d *declaration, call js.Call) {
			d.set(css.Name(call.String(0)), tree.OrEmpty(call.Required(1)), strings.EqualFold(call.StringOr(2, ""), "important"))
		})
		c.Method("removeProperty", func(d *declaration, call js.Call) any {
			name := css.Name(call.String(0))
			old := d.get(name)
			d.set(name, "", false)
			return old
		})
	})
	s.Global("getComputedStyle", func(call js.Call) any {
		d := &declaration{styles: s, element: js.Arg[*tree.Node](call, 0), computed: true}
		if !d.element.IsElement() {
			s.ThrowType("parameter 1 is not of type 'Element'")
		}
		if strings.HasPrefix(call.StringOr(1, ""), ":") {
			d.element = nil
		}
		return d
	})
}
