package webapi

import (
	_ "embed"

	"github.com/dop251/goja"
)

var (
	//go:embed streams_readable.js
	readableSource string
	//go:embed streams_writable.js
	writableSource string
)

// installStreams keeps the writable half apart, since most pages that use streams only read.
func (a *API) installStreams() {
	a.streams = a.Library("streams_readable.js", readableSource)
	a.ExportLazily(a.streams, `ReadableStream ReadableStreamDefaultReader ReadableStreamBYOBReader ReadableStreamDefaultController
		CountQueuingStrategy ByteLengthQueuingStrategy`)
	readable := func(goja.FunctionCall) goja.Value { return a.streams() }
	a.ExportLazily(a.Library("streams_writable.js", writableSource, readable), `WritableStream WritableStreamDefaultWriter
		WritableStreamDefaultController TransformStream TransformStreamDefaultController TextDecoderStream TextEncoderStream`)
}
