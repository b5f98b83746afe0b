// Package property holds what must be true of any page, and tries it on seeded random ones.
package property

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"testing"
	"unicode/utf8"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

var seed = flag.Uint64("seed", 1, "the seed of the random pages")

func TestMain(m *testing.M) { harness.Main(m) }

type object = map[string]any

// dice makes the choices of one test.
type dice struct{ *rand.Rand }

func newDice() dice { return dice{rand.New(rand.NewPCG(*seed, 0))} }

func (d dice) pick(from ...string) string { return from[d.IntN(len(from))] }

func (d dice) flip() bool { return d.IntN(2) == 0 }

// gander is a running binary.
type gander struct {
	t      *testing.T
	client driver.Client
}

func start(t *testing.T) gander {
	client, err := driver.StartRPC(harness.NewHome(t))
	if err != nil {
		t.Fatal(err)
	}
	return gander{t, client}
}

func (g gander) try(method string, params object) driver.Reply {
	g.t.Helper()
	encoded, _ := json.Marshal(params)
	reply, err := g.client.Call(method, encoded)
	if err != nil || !utf8.Valid(reply.Result) {
		g.t.Fatalf("%s %s gave %q, %v", method, encoded, reply.Result, err)
	}
	return reply
}

func (g gander) call(method string, params object, result any) {
	g.t.Helper()
	if reply := g.try(method, params); reply.Code != "" || json.Unmarshal(reply.Result, result) != nil {
		g.t.Fatalf("%s %v gave %s %s", method, params, reply.Result, reply.Message)
	}
}

func (g gander) tool(name string, arguments object) string {
	g.t.Helper()
	var reply struct{ Text string }
	g.call("dispatch_tool", object{"name": name, "arguments": arguments}, &reply)
	return reply.Text
}

func (g gander) keepSecret(name, value string) {
	g.t.Helper()
	g.call("storage_set", object{"key": name, "value": value, "origin": "http://127.0.0.1", "sensitive": true}, new(any))
}
