package loader

import (
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"gander/core/engine/script/compile"
	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
	"gander/core/internal/mimetype"
	"gander/core/protocol"
)

// A module is the one instance of the module at a URL.
type module struct {
	url  string // after redirects
	code future[*compile.Module]
	// imports maps the code's specifiers to their modules, once the graph has been asked for.
	imports map[string]*module

	scope     *goja.Object          // holds what it imports; nil until it is instantiated
	getters   map[string]goja.Value // of its own exports
	namespace *goja.Object

	scheduled bool
	awaited   []*module // the imports that must finish first, which leaves out cycles
	proceed   func(any) // resolves the promise that its body waits on
	outcome   future[struct{}]
}

// moduleAt returns the module that a request is for, and starts loading it if it is new.
func (l *Loader) moduleAt(request host.Request) *module {
	url := request.URL
	if m := l.modules[url]; m != nil {
		return m
	}
	m := &module{url: url}
	l.modules[url] = m
	fetchAndCompile(l, request, &m.code, func(response host.Response, source string) (*compile.Module, error) {
		switch mediaType := mimetype.Essence(response.Header.Get("Content-Type")); {
		case strings.HasSuffix(mediaType, "json"):
			source = "export default JSON.parse(" + string(protocol.Quote(source)) + ")"
		case !isJavaScript(mediaType):
			return nil, &fetchError{url, "a module may not have the type " + strconv.Quote(mediaType)}
		}
		if response.Redirected {
			m.url = response.URL
		}
		return l.compiler.Module(m.url, source)
	})
	return m
}

// loadGraph loads all that root depends on, in parallel.
func (l *Loader) loadGraph(root *module) *future[*module] {
	var (
		graph   = &future[*module]{}
		seen    = map[*module]bool{}
		pending int
		visit   func(*module)
	)
	visit = func(m *module) {
		if seen[m] {
			return
		}
		seen[m] = true
		pending++
		m.code.then(func() {
			if err := l.resolveImports(m); err != nil {
				graph.settle(nil, err)
				return
			}
			for _, specifier := range m.code.value.Requests {
				visit(m.imports[specifier])
			}
			if pending--; pending == 0 {
				graph.settle(root, nil)
			}
		})
	}
	visit(root)
	return graph
}

func (l *Loader) resolveImports(m *module) error {
	if m.code.err != nil || m.imports != nil {
		return m.code.err
	}
	imports := map[string]*module{}
	for _, specifier := range m.code.value.Requests {
		url, err := l.importMap.resolve(specifier, m.url)
		if err != nil {
			return &thrown{l.realm.VM.NewTypeError("%s", err.Error())}
		}
		imports[specifier] = l.moduleAt(Attributes{}.moduleRequest(url))
	}
	m.imports = imports
	return nil
}

// evaluate links and runs a graph that has loaded. The root's outcome tells when it has finished.
func (l *Loader) evaluate(root *module) {
	order := postOrder(root, nil, map[*module]bool{})
	for _, m := range order {
		l.instantiate(m)
	}
	for _, m := range order {
		if err := l.link(m); err != nil {
			root.outcome.settle(struct{}{}, err)
			return
		}
	}
	// In one microtask, so that the bodies run back to back, ahead of any job that they queue.
	l.loop.Microtask(func() {
		for _, m := range order {
			l.schedule(m)
		}
	})
}

// postOrder appends the modules of m's graph that are still to be run, each after its imports.
func postOrder(m *module, order []*module, seen map[*module]bool) []*module {
	if seen[m] || m.scheduled {
		return order
	}
	seen[m] = true
	for _, specifier := range m.code.value.Requests {
		order = postOrder(m.imports[specifier], order, seen)
	}
	return append(order, m)
}

func (l *Loader) schedule(m *module) {
	if m.scheduled {
		return
	}
	for _, specifier := range m.code.value.Requests {
		if imported := m.imports[specifier]; imported.scheduled {
			m.awaited = append(m.awaited, imported)
		}
	}
	m.scheduled = true
	m.proceed(nil)
}

// instantiate runs a module as far as its first turn, which creates its variables and hoists its functions.
func (l *Loader) instantiate(m *module) {
	if m.scope != nil {
		return
	}
	r := l.realm
	m.scope, m.getters = r.VM.CreateObject(nil), map[string]goja.Value{}
	meta := r.VM.CreateObject(nil)
	_ = meta.Set("url", m.url)
	_ = meta.Set("resolve", r.Function("resolve", func(call js.Call) any { return l.resolveOrThrow(call.String(0), m.url) }))
	hooks := map[string]any{
		"meta": meta,
		"turn": r.Function("", func(js.Call) any { return l.turn(m) }),
		"link": r.Function("", func(call js.Call) any {
			for i, export := range m.code.value.Exports {
				m.getters[export.As] = js.Member(call.Argument(0), strconv.Itoa(i))
			}
			return nil
		}),
		"done": r.Function("", func(js.Call) any {
			m.outcome.settle(struct{}{}, nil)
			return nil
		}),
		"fail": r.Function("", func(call js.Call) any {
			m.outcome.settle(struct{}{}, &thrown{call.Argument(0)})
			return nil
		}),
	}
	wrapper, err := r.VM.RunProgram(m.code.value.Program)
	if err != nil {
		panic(err)
	}
	r.Invoke(r.Invoke(wrapper, nil, m.scope), goja.Undefined(), hooks)
}

// turn returns a promise for a module's body to wait on, or undefined once it may run.
// It throws what an import has thrown.
func (l *Loader) turn(m *module) goja.Value {
	for len(m.awaited) > 0 && m.awaited[0].outcome.ready {
		if err := m.awaited[0].outcome.err; err != nil {
			panic(l.errorValue(err))
		}
		m.awaited = m.awaited[1:]
	}
	if m.scheduled && len(m.awaited) == 0 {
		return goja.Undefined()
	}
	promise, proceed, _ := l.realm.Promise()
	if m.proceed = proceed; m.scheduled {
		m.awaited[0].outcome.then(func() { proceed(nil) })
	}
	return promise
}

func (l *Loader) resolveOrThrow(specifier, referrer string) string {
	url, err := l.importMap.resolve(specifier, referrer)
	if err != nil {
		l.realm.ThrowType("%s", err)
	}
	return url
}

// dynamicImport is import(), whose arguments follow the importing script's URL.
func (l *Loader) dynamicImport(call js.Call) any {
	promise, resolve, reject := l.realm.Promise()
	var url string
	if failure := l.realm.VM.Try(func() { url = l.resolveOrThrow(call.String(1), call.String(0)) }); failure != nil {
		reject(failure.Value())
		return promise
	}
	m := l.moduleAt(Attributes{}.moduleRequest(url))
	graph := l.loadGraph(m)
	graph.then(func() {
		l.loop.Post(func() {
			if graph.err != nil {
				reject(l.errorValue(graph.err))
				return
			}
			m.outcome.then(func() {
				if m.outcome.err != nil {
					reject(l.errorValue(m.outcome.err))
				} else {
					resolve(l.namespaceOf(m))
				}
			})
			l.evaluate(m)
		})
	})
	return promise
}
