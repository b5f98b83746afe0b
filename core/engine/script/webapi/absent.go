package webapi

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"gander/core/engine/script/compile"
)

// What browsers have, this engine lacks, and an app may be unable to do without.
const (
	absentGlobals = `WebAssembly Worker SharedWorker indexedDB caches CompressionStream DecompressionStream
		OffscreenCanvas createImageBitmap WebGLRenderingContext WebGL2RenderingContext
		AudioContext MediaSource MediaRecorder RTCPeerConnection WebTransport Temporal
		IDBKeyRange Atomics Notification speechSynthesis`
	absentOfNavigator = "serviceWorker geolocation mediaDevices clipboard credentials locks gpu"
	absentOfIntl      = "DisplayNames DurationFormat supportedValuesOf"
	absentOfSubtle    = "encrypt decrypt deriveBits deriveKey wrapKey unwrapKey"
)

// absentees is a link in a prototype chain that has no properties, and tells the host
// which of some names were looked for. So they stay undefined for every feature test.
type absentees struct {
	names  []string
	report func(name string)
}

// watchAbsent reports the names that are looked for on an object and not found.
func (a *API) watchAbsent(object *goja.Object, prefix, names string) {
	link := a.VM.NewDynamicObject(absentees{strings.Fields(names), func(name string) { a.host.Missing(prefix + name) }})
	_ = link.SetPrototype(object.Prototype())
	_ = object.SetPrototype(link)
}

// watchWorkers logs each attempt to start a worker as an error, whether or not the page catches it.
func (a *API) watchWorkers() {
	announce := a.VM.ToValue(func(name, kind string) {
		if kind == "undefined" {
			a.host.Log("error", name+" is not defined")
		}
	})
	_ = a.VM.GlobalObject().DefineDataProperty(compile.WorkerFunction, announce, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE)
}

func (w absentees) Has(key string) bool {
	if slices.Contains(w.names, key) {
		w.report(key)
	}
	return false
}

func (w absentees) Get(key string) goja.Value {
	w.Has(key)
	return nil
}

func (absentees) Set(string, goja.Value) bool { return false }
func (absentees) Delete(string) bool          { return true }
func (absentees) Keys() []string              { return nil }
