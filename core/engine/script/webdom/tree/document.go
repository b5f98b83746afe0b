package tree

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/engine/script/event"
	"gander/core/engine/script/js"
	"gander/core/weburl"
)

// Document is what the nodes of one document share.
type Document struct {
	World *World
	Node  *Node
	// Window is nil for a document that is not shown, such as one from DOMParser.
	Window      *Window
	URL         func() string
	ContentType string
	// Scripting says that its own scripts and handlers may run.
	Scripting bool
	// Base is the <base> that URLs are relative to, or nil.
	Base *Node
	// Named holds the elements that the window and the document show by their name attribute.
	Named map[string]*Node

	ids       map[string]idEntry
	templates *Document

	resolver     *weburl.Base
	resolvesFrom string
}

// idEntry counts the elements with an id. first is nil if it must be searched for.
type idEntry struct {
	count int
	first *Node
}

// NewDocument returns an empty document that has no window.
func (w *World) NewDocument(contentType, url string) *Document {
	d := &Document{World: w, URL: func() string { return url }, ContentType: contentType, ids: map[string]idEntry{}, Named: map[string]*Node{}}
	d.Node = d.newNode(DocumentNode, "")
	d.Node.connected = true
	return d
}

// IsHTML reports whether d is an HTML document, and not an XML one.
func (d *Document) IsHTML() bool { return d.ContentType == "text/html" }

// inert returns the document that owns the contents of d's templates.
func (d *Document) inert() *Document {
	if d.templates == nil {
		d.templates = d.World.NewDocument(d.ContentType, "about:blank")
		d.templates.templates = d.templates
	}
	return d.templates
}

// Element returns the root element, or nil.
func (d *Document) Element() *Node { return elementFrom(d.Node.First(), (*Node).Next) }

// Body returns the body or the frameset, or nil.
func (d *Document) Body() *Node {
	if body := d.Element().Child(atom.Body); body != nil {
		return body
	}
	return d.Element().Child(atom.Frameset)
}

// Doctype returns the doctype, or nil.
func (d *Document) Doctype() *Node {
	n := d.Node.First()
	for n != nil && n.Kind != DoctypeNode {
		n = n.Next()
	}
	return n
}

// BaseURL returns the URL that others are relative to.
func (d *Document) BaseURL() string {
	base := d.URL()
	if d.Window != nil && d.Window.Frame != nil && strings.HasPrefix(base, "about:") {
		base = d.Window.Frame.Doc.BaseURL()
	}
	if d.Base != nil {
		if declared, ok := weburl.Resolve(base, d.Base.Attr("href")); ok {
			return declared
		}
	}
	return base
}

// Resolve makes a URL absolute. One that is not valid comes back as it is.
func (d *Document) Resolve(ref string) string {
	base := d.BaseURL()
	if d.resolver == nil || base != d.resolvesFrom {
		d.resolver, d.resolvesFrom = weburl.NewBase(base), base
	}
	if absolute, ok := d.resolver.Resolve(ref); ok {
		return absolute
	}
	return ref
}

func (d *Document) addID(id string, n *Node) {
	if id == "" {
		return
	}
	count := d.ids[id].count
	if count > 0 {
		n = nil
	}
	d.ids[id] = idEntry{count + 1, n}
}

func (d *Document) removeID(id string) {
	if count := d.ids[id].count; count > 1 {
		d.ids[id] = idEntry{count: count - 1}
	} else {
		delete(d.ids, id)
	}
}

// ByID returns the first element with an id, or nil.
func (d *Document) ByID(id string) *Node {
	entry := d.ids[id]
	if entry.count > 0 && entry.first == nil {
		entry.first = d.Node.Find(func(n *Node) bool { return n.Attr("id") == id })
		d.ids[id] = entry
	}
	return entry.first
}

// ByID returns the first element below n with an id, or nil.
func (n *Node) ByID(id string) *Node {
	if n.Kind == DocumentNode || id == "" {
		return n.Doc.ByID(id)
	}
	if entry := n.Doc.ids[id]; entry.count <= 1 && n.Root() == n.Doc.Node {
		if found := n.Doc.ByID(id); found != n && n.Contains(found) {
			return found
		}
		return nil
	}
	return n.Find(func(element *Node) bool { return element.Attr("id") == id })
}

func (d *Document) newNode(kind Kind, data string) *Node {
	n := &Node{Doc: d, Kind: kind}
	switch n.Raw.Data = data; kind {
	case ElementNode:
		n.Raw.Type = html.ElementNode
	case TextNode, CDATANode:
		n.Raw.Type = html.TextNode
	case DocumentNode, FragmentNode:
		n.Raw.Type = html.DocumentNode
	case DoctypeNode:
		n.Raw.Type = html.DoctypeNode
	default:
		n.Raw.Type = html.CommentNode
	}
	return n
}

// NewText returns a text node.
func (d *Document) NewText(data string) *Node { return d.newNode(TextNode, data) }

// NewFragment returns an empty fragment.
func (d *Document) NewFragment() *Node { return d.newNode(FragmentNode, "") }

// NewElement returns an HTML element that is not a custom one.
func (d *Document) NewElement(name string) *Node { return d.newElement(HTMLNamespace, "", name) }

func (d *Document) newElement(namespace, prefix, name string) *Node {
	n := d.newNode(ElementNode, name)
	n.Raw.Namespace, n.Raw.DataAtom = shortNamespace(namespace), atom.Lookup([]byte(name))
	if prefix != "" {
		n.more().prefix = prefix
	}
	return n
}

func (d *Document) newElementNS(namespace, qualifiedName string) *Node {
	prefix, name := d.World.splitName(namespace, qualifiedName, isElementName)
	return d.newElement(namespace, prefix, name)
}

func (d *Document) newDoctype(name, publicID, systemID string) *Node {
	n := d.newNode(DoctypeNode, name)
	n.Raw.Attr = []html.Attribute{{Key: "public", Val: publicID}, {Key: "system", Val: systemID}}
	return n
}

func (d *Document) newInstruction(target, data string) *Node {
	n := d.newNode(InstructionNode, data)
	n.more().prefix = target
	return n
}

func (w *World) declareDocuments() {
	js.Declare(w.Realm, "Document", "Node", w.defineDocument)
	js.Declare[*Node](w.Realm, "HTMLDocument", "Document", nil)
	js.Declare[*Node](w.Realm, "XMLDocument", "Document", nil)
	js.Declare(w.Realm, "DOMImplementation", "", w.defineImplementation)
	js.Declare(w.Realm, "DOMParser", "", w.defineParser)
	js.Declare(w.Realm, "XMLSerializer", "", func(c js.Class[*tool]) {
		c.New(func(js.Call) js.Wrappable { return &tool{class: "XMLSerializer"} })
		c.Method("serializeToString", func(_ *tool, call js.Call) any { return js.Arg[*Node](call, 0).xml() })
	})
}

func (w *World) defineDocument(c Class) {
	c.Only(func(n *Node) bool { return n.Kind == DocumentNode })
	c.New(func(js.Call) js.Wrappable { return w.NewDocument("application/xml", "about:blank").Node })
	defineParentNode(c)
	defineSearches(c)
	w.defineFactories(c)
	c.Getter("implementation", func(n *Node) any {
		return Same(n, "implementation", func() *tool { return &tool{class: "DOMImplementation", doc: n.Doc} })
	})
	c.Getter("URL", func(n *Node) any { return n.Doc.URL() })
	c.Getter("documentURI", func(n *Node) any { return n.Doc.URL() })
	c.Getter("contentType", func(n *Node) any { return n.Doc.ContentType })
	c.Getter("compatMode", func(n *Node) any {
		if n.Doc.IsHTML() && n.Doc.Doctype() == nil {
			return "BackCompat"
		}
		return "CSS1Compat"
	})
	c.Getter("doctype", func(n *Node) any { return n.Doc.Doctype() })
	c.Getter("documentElement", func(n *Node) any { return n.Doc.Element() })
	c.Method("getElementById", func(n *Node, call js.Call) any { return n.ByID(call.String(0)) })
	movable := func(call js.Call) *Node {
		node := js.Arg[*Node](call, 0)
		if node.Kind == DocumentNode {
			c.Throw("NotSupportedError", "A document cannot be moved into another.")
		}
		return node
	}
	c.Method("importNode", func(n *Node, call js.Call) any { return movable(call).Clone(n.Doc, call.Bool(1)) })
	c.Method("adoptNode", func(n *Node, call js.Call) any {
		node := movable(call)
		if node.Host() != nil {
			c.Throw("HierarchyRequestError", "A shadow root cannot be adopted.")
		}
		defer w.Batch()()
		node.Remove()
		n.Doc.adopt(node)
		return node
	})
}

func (w *World) defineFactories(c Class) {
	c.Method("createElement", func(n *Node, call js.Call) any {
		name, namespace := call.String(0), ""
		w.checkName(name, isElementName)
		if n.Doc.IsHTML() {
			name = lower(name)
		}
		if strings.Contains(n.Doc.ContentType, "html") {
			namespace = HTMLNamespace
		}
		return n.Doc.newElement(namespace, "", name).construct(nullable(js.Member(call.Argument(1), "is")))
	})
	c.Method("createElementNS", func(n *Node, call js.Call) any {
		return n.Doc.newElementNS(nullable(call.Required(0)), call.String(1)).construct(nullable(js.Member(call.Argument(2), "is")))
	})
	c.Method("createDocumentFragment", func(n *Node, _ js.Call) any { return n.Doc.NewFragment() })
	c.Method("createTextNode", func(n *Node, call js.Call) any { return n.Doc.NewText(call.String(0)) })
	c.Method("createComment", func(n *Node, call js.Call) any { return n.Doc.newNode(CommentNode, call.String(0)) })
	c.Method("createCDATASection", func(n *Node, call js.Call) any {
		if n.Doc.IsHTML() {
			c.Throw("NotSupportedError", "HTML documents have no CDATA sections.")
		}
		return n.Doc.newNode(CDATANode, call.String(0))
	})
	c.Method("createProcessingInstruction", func(n *Node, call js.Call) any {
		w.checkName(call.String(0), isElementName)
		return n.Doc.newInstruction(call.String(0), call.String(1))
	})
	c.Method("createAttribute", func(n *Node, call js.Call) any {
		w.checkName(call.String(0), isAttrName)
		return n.Doc.newAttr(html.Attribute{Key: n.attrName(call)})
	})
	c.Method("createAttributeNS", func(n *Node, call js.Call) any {
		a := html.Attribute{Namespace: nullable(call.Required(0)), Key: call.String(1)}
		w.splitName(a.Namespace, a.Key, isAttrName)
		return n.Doc.newAttr(a)
	})
	c.Method("createEvent", func(_ *Node, call js.Call) any {
		for _, class := range Fields(`Event CustomEvent UIEvent MouseEvent KeyboardEvent FocusEvent CompositionEvent DragEvent
			MessageEvent HashChangeEvent StorageEvent BeforeUnloadEvent`) {
			name := strings.TrimPrefix(strings.TrimPrefix(strings.TrimSuffix(lower(call.String(0)), "s"), "html"), "svg")
			if e := event.Create(w.Realm, class); e != nil && name == lower(class) {
				return e
			}
		}
		c.Throw("NotSupportedError", "The event type '%s' is not supported.", call.String(0))
		return nil
	})
}

// tool is an instance of an interface that has only methods.
type tool struct {
	js.Wrapper
	class string
	doc   *Document
}

func (t *tool) Interface() string { return t.class }

func (w *World) defineImplementation(c js.Class[*tool]) {
	c.Method("hasFeature", func(*tool, js.Call) any { return true })
	c.Method("createDocumentType", func(t *tool, call js.Call) any {
		return t.doc.newDoctype(call.String(0), call.String(1), call.String(2))
	})
	c.Method("createHTMLDocument", func(_ *tool, call js.Call) any {
		d := w.NewDocument("text/html", "about:blank")
		if d.Load("<!doctype html>", Builder{}); call.Has(0) {
			title := d.NewElement("title")
			title.Append(d.NewText(call.String(0)))
			d.Element().First().Append(title)
		}
		return d.Node
	})
	c.Method("createDocument", func(_ *tool, call js.Call) any {
		namespace, d := nullable(call.Required(0)), w.NewDocument("application/xml", "about:blank")
		switch namespace {
		case HTMLNamespace:
			d.ContentType = "application/xhtml+xml"
		case SVGNamespace:
			d.ContentType = "image/svg+xml"
		}
		if !js.IsNullish(call.Argument(2)) {
			d.Node.Append(js.Arg[*Node](call, 2))
		}
		if name := OrEmpty(call.Required(1)); name != "" {
			d.Node.Append(d.newElementNS(namespace, name))
		}
		return d.Node
	})
}
