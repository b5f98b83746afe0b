// Package driver has a client for each of gander's interfaces. A client carries calls and
// replies, and judges nothing but the envelope.
package driver

import (
	"encoding/json"
	"strings"

	"gander/conformance/harness"
)

// Reply is a result or an error, out of its envelope.
type Reply struct {
	Result json.RawMessage
	// Code is empty on success.
	Code      string
	Message   string
	Retryable bool
	// Seconds is how long the reply took to arrive, before the driver read it. For an SDK, it is the typed call's time.
	Seconds float64
}

// WarnsOfRepeat reports whether the message says that the site may have acted on the call.
func (r Reply) WarnsOfRepeat() bool {
	return strings.Contains(r.Message, "the site may have received") || strings.Contains(r.Message, "had already sent something")
}

// Client calls the methods of one running gander.
type Client interface {
	// Call fails only if the interface does. An error of the method is a Reply.
	Call(method string, params json.RawMessage) (Reply, error)
}

// Canceller is a client that can cancel a call.
type Canceller interface {
	// CallAndCancel is Call, with a cancel sent right behind it.
	CallAndCancel(method string, params json.RawMessage) (Reply, error)
}

// Driver is a way to reach gander.
type Driver struct {
	Name string
	// Start returns a client of a new process, which ends with home's test.
	Start func(home *harness.Home) (Client, error)
	// OmitsNulls says that the interface leaves a result's null fields, and its "ok", out.
	OmitsNulls bool
	// Remote says that the client is a listening server's, and so cannot name local files.
	Remote bool
	// Model says that the client is a model's: it has tools, and no way to steer its connection.
	Model bool
	// Adapter is the target in adapters/Makefile of a driver that goes through an SDK.
	Adapter string
}

// All returns a driver for each interface.
func All() []Driver {
	return append([]Driver{
		{Name: "rpc", Start: startStdio},
		{Name: "watch", Start: func(home *harness.Home) (Client, error) { return StartWatch(home) }, OmitsNulls: true},
		{Name: "http", Start: startHTTP, Remote: true},
		{Name: "websocket", Start: startWebSocket, Remote: true},
		{Name: "mcp", Start: startMCP, Model: true},
	}, SDKs("../sdk-python/src")...)
}
