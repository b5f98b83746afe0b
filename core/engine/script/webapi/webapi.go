// Package webapi gives a page's scripts the web platform beyond the DOM: URLs, the network,
// history, storage, messages, files, streams and cryptography, a file for each family.
// Nothing is built until a script names it.
package webapi

import (
	"github.com/dop251/goja"

	"gander/core/engine/script/event"
	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
	"gander/core/engine/script/loop"
	"gander/core/engine/script/webapi/intl"
	"gander/core/form"
)

// Document is what the APIs need of the DOM.
type Document struct {
	// Window is the value that the global object stands for.
	Window event.Receiver
	// Caller returns the window, the page's or a frame's, whose script is running.
	Caller func() any
	// BaseURL is what relative URLs are resolved against.
	BaseURL func() string
	// FormEntries lists the controls of a form element. submitter is a button, or nullish.
	FormEntries func(form, submitter goja.Value) []form.Entry
}

// API is one page's web APIs.
type API struct {
	*js.Realm
	loop     *loop.Loop
	host     host.Host
	document Document

	location   location
	history    history
	objectURLs map[string]*Blob
	cloner     func() *goja.Object
	streams    func() *goja.Object
}

// Install declares the APIs in a realm that already has events, and whose global object is a Window.
func Install(r *js.Realm, l *loop.Loop, h host.Host, document Document) *API {
	a := &API{Realm: r, loop: l, host: h, document: document, objectURLs: map[string]*Blob{}}
	a.installConsole()
	a.installURL()
	a.installEncoding()
	a.installLocation()
	a.installHistory()
	a.installNavigator()
	a.installStorage()
	a.installPerformance()
	a.installClone()
	a.installMessaging()
	a.installCrypto()
	a.installBlob()
	a.installFileReader()
	a.installFormData()
	a.installFetch()
	a.installXHR()
	a.installStreams()
	a.installWebSocket()
	a.installEventSource()
	intl.Install(r, func(namespace *goja.Object) { a.watchAbsent(namespace, "Intl.", absentOfIntl) })
	if h.Settings().EnhancedShims {
		a.installIndexedDB()
	}
	a.watchAbsent(r.VM.GlobalObject().Prototype(), "", absentGlobals)
	a.watchWorkers()
	return a
}

// singleton is the one instance of an interface whose state is the page's.
type singleton struct {
	js.Wrapper
	name string
}

func (s *singleton) Interface() string { return s.name }

// declareSingleton declares an interface, and a global that holds its instance.
func (a *API) declareSingleton(global, name string, define func(js.Class[*singleton])) {
	js.Declare(a.Realm, name, "", define)
	a.Lazy(global, func() any { return &singleton{name: name} })
}

// states adds constants that count from 0.
func states[T any](c js.Class[T], names ...string) {
	for value, name := range names {
		c.Constant(name, value)
	}
}

// procedure returns a native function that returns undefined.
func (a *API) procedure(name string, run func(js.Call)) *goja.Object {
	return a.Function(name, func(call js.Call) any {
		run(call)
		return goja.Undefined()
	})
}

// method calls a method of a script's object.
func (a *API) method(object goja.Value, name string, args ...any) goja.Value {
	return a.Apply(js.Member(object, name), object, args...)
}

func (a *API) fire(to event.Receiver, eventType string) {
	event.Fire(a.Realm, to, &event.Event{Type: eventType})
}

func (a *API) fireAs(class string, to event.Receiver, eventType string, fields event.Fields) {
	event.Fire(a.Realm, to, &event.Event{Class: class, Type: eventType, Fields: fields})
}

// option returns a member of a dictionary as a string.
func option(dictionary goja.Value, name, fallback string) string {
	if value := js.Member(dictionary, name); !goja.IsUndefined(value) {
		return value.String()
	}
	return fallback
}

func isObject(v goja.Value) bool {
	_, ok := v.(*goja.Object)
	return ok
}

func isIterable(v goja.Value) bool {
	object, ok := v.(*goja.Object)
	return ok && !js.IsNullish(object.GetSymbol(goja.SymIterator))
}

// bufferSource returns the memory of an argument that must be a buffer or a view of one.
func (a *API) bufferSource(v goja.Value) []byte {
	data, ok := a.Bytes(v)
	if !ok {
		a.ThrowType("The provided value is not of type '(ArrayBuffer or ArrayBufferView)'.")
	}
	return data
}
