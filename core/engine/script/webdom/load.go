package webdom

import (
	"strings"

	"github.com/dop251/goja"

	"gander/core/engine/script/event"
	"gander/core/engine/script/js"
	"gander/core/engine/script/loader"
	"gander/core/engine/script/webdom/tree"
)

// load is the progress of a document from its first node to its load event.
type load struct {
	*DOM
	doc      *tree.Document
	schedule *loader.Document // nil if no script may run
	parser   *parser          // nil once all the markup is in
	state    string           // readyState

	sheets, delays int
	// held is a script that waits for the style sheets before it.
	held *tree.Node
	// current is currentScript. writable says that it was started by the parser, which is waiting for it.
	current                     *tree.Node
	writable, advancing, opened bool
	written                     string
	unclosed                    int // about how many tags written leaves open
	contentLoaded               bool
	onLoaded                    func()
}

func (d *DOM) loadOf(doc *tree.Document) *load {
	if l := d.loads[doc]; l != nil {
		return l
	}
	return &load{DOM: d, doc: doc, state: "complete"}
}

func (d *DOM) begin(doc *tree.Document, source string) *load {
	l := &load{DOM: d, doc: doc, parser: newParser(doc, source), state: "loading"}
	if d.loads[doc] = l; doc.Scripting {
		var window *goja.Object
		if doc.Window.Frame != nil {
			window = d.x.Wrap(doc.Window)
		}
		l.schedule = d.scripts.NewDocument(window, l.advance)
	}
	l.advance()
	return l
}

// count raises a counter of what the load waits for, until the function that it returns is called.
func (l *load) count(counter *int) (end func()) {
	*counter++
	return func() {
		*counter--
		l.advance()
	}
}

func (l *load) delay() (end func())      { return l.count(&l.delays) }
func (l *load) awaitSheet() (end func()) { return l.count(&l.sheets) }

// advance goes as far as it can without waiting.
func (l *load) advance() {
	if l.advancing || l.state == "complete" || l.loads[l.doc] != l {
		return
	}
	l.advancing = true
	defer func() { l.advancing = false }()
	if l.parser != nil {
		if !l.parse() {
			return
		}
		l.parser = nil
		l.setState("interactive")
	}
	if !l.contentLoaded {
		if l.schedule != nil && (l.sheets > 0 || !l.schedule.RunDeferred()) {
			return
		}
		l.contentLoaded = true
		l.doc.Node.Fire(&event.Event{Type: "DOMContentLoaded", Bubbles: true})
	}
	if !l.delayed() {
		l.x.Loop.Post(l.finish)
	}
}

func (l *load) delayed() bool { return l.delays > 0 || l.schedule != nil && l.schedule.Delayed() }

// parse reports whether it has come to the end of the markup.
func (l *load) parse() bool {
	for {
		if l.schedule != nil && !l.whileWritable(l.schedule.Unblock) {
			return false
		}
		if l.held == nil {
			if l.held = l.parser.advance(0); l.held == nil {
				return true
			}
		}
		if l.sheets > 0 && !l.held.Has("src") && l.held.Attr("type") == "" {
			return false
		}
		next := l.held
		l.held = nil
		l.x.Loop.Checkpoint()
		l.whileWritable(func() bool { return l.start(next) })
	}
}

// whileWritable lets the scripts that run calls write to the document.
func (l *load) whileWritable(run func() bool) bool {
	l.writable = true
	result := run()
	if l.writable = false; l.written != "" {
		l.parser.insert(l.written)
		l.written = ""
	}
	return result
}

func (l *load) setState(state string) {
	l.state = state
	l.doc.Node.Fire(&event.Event{Type: "readystatechange"})
}

func (l *load) finish() {
	if l.state == "complete" || l.delayed() {
		return
	}
	l.setState("complete")
	event.Fire(l.x.Realm, l.doc.Window, &event.Event{Type: "load"})
	event.Fire(l.x.Realm, l.doc.Window, &event.Event{Class: "PageTransitionEvent", Type: "pageshow"})
	if l.onLoaded != nil {
		l.onLoaded()
	}
}

// maxRescan is the length up to which all of the pending markup is looked at after each write.
const maxRescan = 4096

func (d *DOM) write(doc *tree.Document, markup string) {
	l := d.loadOf(doc)
	switch {
	case l.writable:
		// A script that has to be fetched is left to the parser, and so is all that is written after it.
		l.written += markup
		if l.unclosed += openTags(markup); l.unclosed > 0 && len(l.written) > maxRescan && beforeScript(markup) == markup {
			return
		}
		ready := beforeScript(l.written)
		if l.unclosed = openTags(ready); ready != "" && l.unclosed <= 0 && strings.LastIndexByte(ready, '<') <= strings.LastIndexByte(ready, '>') {
			l.written, l.unclosed = l.written[len(ready):], 0
			l.parser.advance(l.parser.insert(ready))
		}
	case !l.opened && (l.current != nil || l.state != "complete" && doc == d.x.Document):
		d.x.Host.Log("warn", "document.write was ignored, as the script that called it was loaded asynchronously.")
	default:
		d.open(doc).written += markup
		if l = d.loadOf(doc); !strings.Contains(strings.ToLower(l.written), "<script") {
			doc.Node.ReplaceAll(nil)
			doc.Load(l.written, tree.Builder{})
		}
	}
}

// beforeScript returns markup up to its first script.
func beforeScript(markup string) string {
	for i := range markup {
		if strings.EqualFold(markup[i:min(i+len("<script"), len(markup))], "<script") {
			return markup[:i]
		}
	}
	return markup
}

// open empties a document for a script to write another, which is loaded when it closes it or its task ends.
func (d *DOM) open(doc *tree.Document) *load {
	l := d.loadOf(doc)
	if !l.opened && !l.writable {
		l = &load{DOM: d, doc: doc, state: "complete", opened: true, onLoaded: l.onLoaded}
		d.loads[doc] = l
		doc.Node.ReplaceAll(nil)
		d.x.Loop.Post(func() { d.close(doc) })
	}
	return l
}

func (d *DOM) close(doc *tree.Document) {
	l := d.loadOf(doc)
	if !l.opened {
		return
	}
	delete(d.loads, doc)
	if strings.Contains(strings.ToLower(l.written), "<script") || doc.Element() == nil {
		doc.Node.ReplaceAll(nil)
		if doc.Window == nil {
			doc.Load(l.written, tree.Builder{})
		} else {
			d.begin(doc, l.written).onLoaded = l.onLoaded
		}
	} else if l.onLoaded != nil {
		d.x.Loop.Post(l.onLoaded)
	}
}

func (d *DOM) declareLoading() {
	d.x.Extend(func(c tree.Class) {
		c.Getter("readyState", func(n *tree.Node) any { return d.loadOf(n.Doc).state })
		c.Getter("currentScript", func(n *tree.Node) any { return d.loadOf(n.Doc).current })
		for name, end := range map[string]string{"write": "", "writeln": "\n"} {
			c.Action(name, func(n *tree.Node, call js.Call) {
				var markup strings.Builder
				for _, part := range call.Arguments {
					markup.WriteString(part.String())
				}
				d.write(n.Doc, markup.String()+end)
			})
		}
		c.Method("open", func(n *tree.Node, _ js.Call) any { return d.open(n.Doc).doc.Node })
		c.Action("close", func(n *tree.Node, _ js.Call) { d.close(n.Doc) })
	}, "Document")
}
