package tree

import (
	"slices"

	"github.com/dop251/goja"

	"gander/core/dom"
	"gander/core/engine/script/js"
	"gander/core/selector"
)

func (n *Node) childNodes() *List {
	if n.peek().childNodes == nil {
		n.more().childNodes = n.ChildrenWhere("NodeList", func(*Node) bool { return true })
	}
	return n.rare.childNodes
}

func (n *Node) childElements() *List {
	return Same(n, "children", func() *List { return n.ChildrenWhere("HTMLCollection", (*Node).IsElement) })
}

// Interface implements [js.Wrappable].
func (l *List) Interface() string { return l.Class }

// Keys implements [js.Exotic].
func (l *List) Keys() []string { return js.Indexes(l.Len()) }

// Property implements [js.Exotic].
func (l *List) Property(key string) any {
	if i, ok := js.Index(key); ok {
		if n := l.At(i); n != nil {
			return n
		}
		return nil
	}
	if l.Class == "NodeList" || l.Class == "RadioNodeList" || key == "length" || key == "item" || key == "namedItem" {
		return nil
	}
	return l.Named(key)
}

// SetProperty implements [js.Settable], for options[i] = option.
func (l *List) SetProperty(key string, value goja.Value) bool {
	i, isIndex := js.Index(key)
	if isIndex && l.Class == "HTMLOptionsCollection" {
		switch option, _ := js.Unwrap[*Node](l.Root.World().Realm, value); {
		case option != nil && l.At(i) == nil:
			l.Root.Append(option)
		case option != nil:
			l.At(i).Parent().Replace(option, l.At(i))
		case l.At(i) != nil:
			l.At(i).Remove()
		}
	}
	return isIndex
}

// DeleteProperty implements [js.Settable].
func (*List) DeleteProperty(string) bool { return false }

func (w *World) declareCollections() {
	define := func(c js.Class[*List]) {
		c.Getter("length", func(l *List) any { return l.Len() })
		c.Method("item", func(l *List, call js.Call) any { return l.At(unsigned(call, 0)) })
	}
	js.Declare(w.Realm, "NodeList", "", func(c js.Class[*List]) {
		define(c)
		c.Indexed("forEach", "keys", "values", "entries")
	})
	js.Declare(w.Realm, "HTMLCollection", "", func(c js.Class[*List]) {
		define(c)
		c.Indexed()
		c.Method("namedItem", func(l *List, call js.Call) any { return l.Named(call.String(0)) })
	})
}

// maxSelectors bounds the cache of parsed selectors, as some scripts never use one twice.
const maxSelectors = 2000

func (w *World) selector(css string) selector.List {
	list, ok := w.selectors[css]
	if !ok {
		var err error
		if list, err = selector.ParseLive(css); err != nil {
			w.Throw("SyntaxError", "'%s' is not a valid selector.", css)
		}
		if len(w.selectors) == maxSelectors {
			clear(w.selectors)
		}
		w.selectors[css] = list
	}
	return list
}

func (n *Node) matching(css string) func(*Node) bool {
	list, matcher := n.World().selector(css), n.World().Matcher(nil)
	if n.Kind != DocumentNode {
		matcher.Scope = &n.Raw
	}
	return func(element *Node) bool { return matcher.Match(list, &element.Raw) }
}

func defineQueries(c Class) {
	c.Method("querySelector", func(n *Node, call js.Call) any {
		css := call.String(0)
		if len(css) > 1 && css[0] == '#' && selector.Escape(css[1:]) == css[1:] {
			return n.ByID(css[1:])
		}
		return n.Find(n.matching(css))
	})
	c.Method("querySelectorAll", func(n *Node, call js.Call) any {
		return StaticList(n.FindAll(n.matching(call.String(0))))
	})
}

// defineSearches adds the live searches of documents and elements.
func defineSearches(c Class) {
	search := func(n *Node, key string, test func(*Node) bool) *List {
		return Same(n, key, func() *List { return n.Descendants("HTMLCollection", test) })
	}
	c.Method("getElementsByTagName", func(n *Node, call js.Call) any {
		name := call.String(0)
		lowered := lower(name)
		return search(n, "<"+name, func(e *Node) bool {
			if e.foldsCase() {
				return name == "*" || e.qualifiedName() == lowered
			}
			return name == "*" || e.qualifiedName() == name
		})
	})
	c.Method("getElementsByTagNameNS", func(n *Node, call js.Call) any {
		namespace, name := nullable(call.Required(0)), call.String(1)
		return search(n, "{"+namespace+"}"+name, func(e *Node) bool {
			return (namespace == "*" || e.Namespace() == namespace) && (name == "*" || e.Raw.Data == name)
		})
	})
	c.Method("getElementsByClassName", func(n *Node, call js.Call) any {
		classes := Fields(call.String(0))
		return search(n, "."+call.String(0), func(e *Node) bool {
			return len(classes) > 0 && !slices.ContainsFunc(classes, func(class string) bool { return !dom.HasClass(&e.Raw, class) })
		})
	})
}
