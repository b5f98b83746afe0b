// Package loader fetches, compiles and runs a page's scripts and modules, in the order that HTML gives them.
package loader

import (
	"errors"
	"fmt"
	"mime"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/dop251/goja"
	"golang.org/x/net/html/charset"

	"gander/core/engine/script/compile"
	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
	"gander/core/engine/script/language"
	"gander/core/engine/script/loop"
	"gander/core/engine/script/wire"
)

// Fetcher starts a request, as [host.Network] does.
type Fetcher func(host.Request, host.Receiver) (cancel func())

// Loader loads the scripts of one realm.
type Loader struct {
	realm    *js.Realm
	loop     *loop.Loop
	fetch    Fetcher
	compiler compile.Compiler
	language *language.Language

	importMap importMap
	modules   map[string]*module
	preloaded map[string]*future[*goja.Program]
	counts    wire.Scripts
	// opaque is the set of programs that came from another origin without CORS.
	opaque sync.Map
	// frames holds the frames' windows by the label that the names of their scripts end with.
	frames map[string]*goja.Object
}

// New returns a realm's loader, and adds what its compiled code relies on.
func New(r *js.Realm, l *loop.Loop, fetch Fetcher, cache compile.Cache) *Loader {
	loader := &Loader{
		realm: r, loop: l, fetch: fetch, compiler: compile.Compiler{Cache: cache}, language: language.Install(r),
		modules: map[string]*module{}, preloaded: map[string]*future[*goja.Program]{}, frames: map[string]*goja.Object{},
	}
	r.Global(compile.ImportFunction, loader.dynamicImport)
	return loader
}

// Counts tells how the scripts have fared. It gives each failed fetch only once.
func (l *Loader) Counts() wire.Scripts {
	counts := l.counts
	l.counts.FetchErrors = nil
	return counts
}

// Run compiles and runs a classic script, and returns its completion value.
func (l *Loader) Run(url, source string) (goja.Value, error) {
	l.language.Prepare(source)
	program, err := l.compiler.Script(url, source)
	if err != nil {
		return nil, &thrown{l.errorValue(err)}
	}
	return l.realm.VM.RunProgram(program)
}

// fetchAndCompile gets a script and compiles it beside the event loop, so that many compile at once.
func fetchAndCompile[T any](l *Loader, request host.Request, result *future[T], compile func(host.Response, string) (T, error)) {
	l.fetch(request, host.Whole(func(response host.Response, body []byte, err error) {
		if err == nil && response.Status/100 != 2 {
			err = fmt.Errorf("status %d", response.Status)
		}
		if err != nil {
			var none T
			result.settle(none, l.failed(request.URL, err))
			return
		}
		work := l.loop.Begin(0, time.Hour)
		go func() {
			defer work.End()
			source := Decode(response, body)
			compiled, err := compile(response, source)
			work.Post(func() {
				l.language.Prepare(source)
				result.settle(compiled, err)
			})
		}()
	}))
}

// Decode returns a script or a style sheet as text.
func Decode(response host.Response, body []byte) string {
	_, parameters, _ := mime.ParseMediaType(response.Header.Get("Content-Type"))
	if encoding, name := charset.Lookup(parameters["charset"]); name != "utf-8" && !utf8.Valid(body) {
		if encoding == nil {
			encoding, _, _ = charset.DetermineEncoding(body, "")
		}
		body, _ = encoding.NewDecoder().Bytes(body) // decoders replace bad bytes and never fail
	}
	return strings.TrimPrefix(strings.ToValidUTF8(string(body), "\uFFFD"), "\uFEFF")
}

func isJavaScript(mediaType string) bool {
	switch kind, subtype, _ := strings.Cut(mediaType, "/"); strings.TrimPrefix(subtype, "x-") {
	case "javascript", "ecmascript":
		return kind == "text" || kind == "application"
	}
	return mediaType == "text/jscript" || mediaType == "text/livescript" || strings.HasPrefix(mediaType, "text/javascript1.")
}

// A fetchError says that there was no script to compile.
type fetchError struct{ url, reason string }

func (e *fetchError) Error() string { return "Failed to fetch " + e.url + ": " + e.reason }

func (l *Loader) failed(url string, err error) error {
	if errors.Is(err, host.ErrRefused) {
		l.counts.Blocked++
	} else {
		l.counts.FetchErrors = append(l.counts.FetchErrors, url+": "+err.Error())
	}
	return &fetchError{url, err.Error()}
}

// Muted is the error of a script that the page may run but not read. Its message would give the text away.
type Muted struct{ error }

func (m Muted) Unwrap() error { return m.error }

// thrown is an exception that was caught on its way, and kept.
type thrown struct{ value goja.Value }

func (t *thrown) Error() string { return "an exception" }

// Value returns what was thrown, as that of a [goja.Exception] does.
func (t *thrown) Value() goja.Value { return t.value }

// errorValue returns an error of loading, compiling or running as scripts see it.
func (l *Loader) errorValue(err error) goja.Value {
	if exception, ok := errors.AsType[*thrown](err); ok {
		return exception.value
	}
	if _, ok := errors.AsType[*fetchError](err); ok {
		return l.realm.Construct("TypeError", err.Error())
	}
	return l.realm.Construct("SyntaxError", strings.TrimPrefix(err.Error(), "SyntaxError: "))
}
