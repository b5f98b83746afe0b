package loader

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"gander/core/engine/script/host"
	"gander/core/weburl"
)

// Script is a script element that has just become ready to start.
type Script struct {
	Attributes
	Text, BaseURL string
	// ByParser says that the parser inserted it. InOrder says that a script did, with async turned off.
	ByParser, InOrder bool
	// AsCurrent calls run while the element is document.currentScript.
	AsCurrent func(run func())
	// Fire sends the element a load or an error event.
	Fire func(eventType string)
}

// Document decides when each of one document's scripts runs.
type Document struct {
	*Loader
	// frame labels the scripts of a frame, and is "" for the page's own.
	frame string

	blocking          *pendingScript
	deferred, ordered []*pendingScript
	delays            int
	onProgress        func()
}

// A pendingScript runs once it is ready and its turn has come.
type pendingScript struct {
	ready bool
	run   func()
}

// NewDocument returns the schedule of a document, which for a frame has a window of its own.
// onProgress is called, in a task, whenever a script has arrived or a delay has ended.
func (l *Loader) NewDocument(window *goja.Object, onProgress func()) *Document {
	d := &Document{Loader: l, onProgress: onProgress}
	if window != nil {
		d.frame = "frame-" + strconv.Itoa(len(l.frames)+1)
		l.frames[d.frame] = window
	}
	return d
}

// RunningFrame returns the window of the frame whose script is running, or nil for the page's own.
func (l *Loader) RunningFrame() *goja.Object {
	const depth = 4 // enough to get past the native function that asks
	for _, call := range l.realm.VM.CaptureCallStack(depth, nil) {
		if name := call.SrcName(); name != "<native>" {
			return l.frames[name[strings.LastIndexByte(name, '#')+1:]]
		}
	}
	return nil
}

// Start begins loading or running a script, and reports whether the element held one.
func (d *Document) Start(s Script) (started bool) {
	kind, external := s.kind(), s.has("src")
	switch {
	case kind == dataBlock, !external && s.Text == "":
		return false
	case kind == importMapScript:
		if err := d.importMap.add(s.Text, s.BaseURL); err != nil {
			d.realm.Report(err)
		}
	case kind == classicScript && !external:
		d.counts.Inline++
		d.language.Prepare(s.Text)
		program, err := d.compileClassic(s.BaseURL, s.Text, d.frame)
		d.runClassic(s, program, err)
	default:
		d.enqueue(s)
	}
	return true
}

func (d *Document) enqueue(s Script) {
	script, endDelay := &pendingScript{}, d.Delay()
	async := s.has("async") || !s.ByParser && !s.InOrder
	if !s.has("src") {
		d.counts.Inline++
	} else if d.counts.External++; async {
		d.counts.Async++
	}
	switch {
	case async:
	case !s.ByParser:
		d.ordered = append(d.ordered, script)
	case s.has("defer") || s.kind() == moduleScript:
		d.deferred = append(d.deferred, script)
	default:
		d.blocking = script
	}
	d.load(s, func(run func()) {
		d.loop.Post(func() {
			defer endDelay()
			if script.ready, script.run = true, run; async {
				run()
			}
			d.runReady(&d.ordered)
		})
	})
}

// load calls ready with the function that runs a script, or reports its failure.
func (d *Document) load(s Script, ready func(run func())) {
	url, ok := weburl.Resolve(s.BaseURL, s.Attributes["src"])
	switch {
	case s.has("src") && (!ok || s.Attributes["src"] == ""):
		ready(func() { s.Fire("error") })
	case s.kind() == classicScript:
		code := d.classicAt(s.Request(url, "script"), d.frame)
		code.then(func() { ready(func() { d.runClassic(s, code.value, code.err) }) })
	default:
		graph := d.loadGraph(d.moduleOf(s, url))
		graph.then(func() { ready(func() { d.runModule(s, graph.value, graph.err) }) })
	}
}

func (d *Document) moduleOf(s Script, url string) *module {
	if s.has("src") {
		return d.moduleAt(s.moduleRequest(url))
	}
	m := &module{url: s.BaseURL}
	m.code.settle(d.compiler.Module(m.url, s.Text))
	return m
}

func (l *Loader) classicAt(request host.Request, frame string) *future[*goja.Program] {
	if code := l.preloaded[request.URL]; code != nil && frame == "" {
		delete(l.preloaded, request.URL)
		return code
	}
	code := &future[*goja.Program]{}
	fetchAndCompile(l, request, code, func(response host.Response, source string) (*goja.Program, error) {
		program, err := l.compileClassic(response.URL, source, frame)
		if response.Type != "opaque" {
			return program, err
		} else if err != nil {
			return nil, Muted{err}
		}
		l.opaque.Store(program, true)
		return program, nil
	})
	return code
}

func (l *Loader) compileClassic(url, source, frame string) (*goja.Program, error) {
	if frame != "" {
		return l.compiler.FrameScript(weburl.WithoutFragment(url)+"#"+frame, source)
	}
	return l.compiler.Script(url, source)
}

func (d *Document) runClassic(s Script, program *goja.Program, err error) {
	d.finish(s, err, func() {
		s.AsCurrent(func() {
			result, err := d.realm.VM.RunProgram(program)
			if _, isOpaque := d.opaque.Load(program); err != nil && isOpaque {
				d.realm.Report(Muted{err})
			} else if err != nil {
				d.realm.Report(err)
			} else if d.frame != "" {
				d.realm.Invoke(result, d.frames[d.frame])
			}
			d.loop.Checkpoint()
		})
	})
}

func (d *Document) runModule(s Script, m *module, err error) {
	d.finish(s, err, func() {
		m.outcome.then(func() {
			if m.outcome.err != nil {
				d.realm.Report(&thrown{d.errorValue(m.outcome.err)})
			}
		})
		d.evaluate(m)
		d.loop.Checkpoint()
	})
}

// finish runs a script unless it could not be fetched or compiled, and tells its element.
func (d *Document) finish(s Script, err error, run func()) {
	if _, unfetched := errors.AsType[*fetchError](err); unfetched {
		s.Fire("error")
		return
	}
	if _, isMuted := errors.AsType[Muted](err); isMuted {
		d.realm.Report(Muted{&thrown{d.errorValue(err)}})
	} else if err != nil {
		d.realm.Report(&thrown{d.errorValue(err)})
	} else {
		d.counts.Executed++
		run()
	}
	if s.has("src") {
		s.Fire("load")
	}
}

// runReady runs a queue's scripts up to the first that is not ready, and reports whether none is left.
func (d *Document) runReady(queue *[]*pendingScript) bool {
	for len(*queue) > 0 && (*queue)[0].ready {
		next := (*queue)[0]
		*queue = slices.Delete(*queue, 0, 1)
		next.run()
	}
	return len(*queue) == 0
}

// Unblock runs the script that the parser waits for, if it has arrived, and reports whether the parser may go on.
func (d *Document) Unblock() bool {
	for d.blocking != nil && d.blocking.ready { // it may write another
		script := d.blocking
		d.blocking = nil
		script.run()
	}
	return d.blocking == nil
}

// RunDeferred runs the deferred scripts whose turn has come, and reports whether all have run.
func (d *Document) RunDeferred() bool { return d.runReady(&d.deferred) }

// Delay puts off the document's load event until end is called.
func (d *Document) Delay() (end func()) {
	d.delays++
	return func() {
		d.delays--
		d.onProgress()
	}
}

// Delayed reports whether something still puts off the load event.
func (d *Document) Delayed() bool { return d.delays > 0 }
