package conformance

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

// runaways are scripts that hang goja or crash its process. Which limit each meets first depends on the machine.
func runaways() map[string]string {
	return map[string]string{
		"loop":             `for (;;);`,
		"promise chain":    `new Promise(() => (function next() { Promise.resolve().then(next) })())`,
		"recursion":        `(function f() { f() })()`,
		"getter recursion": `({get a() { return this.a }}).a`,
		"nested source":    `eval('['.repeat(1e6))`,
		"backtracking":     `/^(a+)+\1$/.test('a'.repeat(60) + 'b')`,
		"indexOf":          `Array.prototype.indexOf.call({length: 2 ** 52}, 1)`,
		"join":             `new Array(2 ** 32 - 1).join('')`,
		"BigInt power":     `7n ** 3000000000n`,
		"deep stringify":   `{ let o = {}; for (let i = 0; i < 2e6; i++) o = {o}; JSON.stringify(o) }`,
		"repeat":           `'x'.repeat(2 ** 31)`,
		"fill":             `new Array(1e9).fill(0)`,
		"typed array":      `new Uint8Array(2 ** 32).fill(1)`,
		"deep parse":       `JSON.parse('['.repeat(5e6))`,
		"long sum":         `eval('1' + '+a'.repeat(5e6))`,
		"long path":        `eval('a' + '.a'.repeat(5e6))`,
		"nested groups":    `new RegExp('('.repeat(3e6) + ')'.repeat(3e6))`,
		"cyclic flat":      `{ const a = []; a.push(a); a.flat(Infinity) }`,
		"proxy cycle":      `{ const o = {}; Object.setPrototypeOf(o, new Proxy(o, {})); o.x }`,
		"deep for esbuild": `import(URL.createObjectURL(new Blob(['async function* f() {}' + '['.repeat(3e6)], {type: 'text/javascript'})))`,
		"endless growth":   `for (const kept = [];;) kept.push(new Uint8Array(1e7).fill(1))`,
	}
}

func TestARunawayScriptFailsAlone(t *testing.T) {
	codes := []string{"TIMEOUT", "LIMIT_EXCEEDED", "SCRIPT_ERROR", "SESSION_ERROR"}
	site := harness.NewSite(t, map[string]string{"index.html": `<p></p><script>document.querySelector('p').append('rendered')</script>`})
	for name, script := range runaways() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home := harness.NewHome(t)
			home.Configure("[limits]\nmax_script_secs = 0.75\nmax_page_bytes = 134217728\n")
			client := harness.Must(driver.StartRPC(home))
			call := func(method string, params map[string]string) driver.Reply {
				return harness.Must(client.Call(method, harness.Must(json.Marshal(params))))
			}
			call("navigate", map[string]string{"url": site.Expand("{{site}}/"), "engine": "script"})
			if reply := call("eval", map[string]string{"code": script}); !slices.Contains(codes, reply.Code) {
				t.Errorf("it gave %s %s%s", reply.Code, reply.Message, reply.Result)
			}
			if reply := call("query", map[string]string{"selector": "p"}); !strings.Contains(string(reply.Result), "rendered") {
				t.Errorf("the last document is gone: %s%s", reply.Message, reply.Result)
			}
			if reply := call("eval", map[string]string{"code": "1 + 1"}); string(reply.Result) != "2" {
				t.Errorf("the next script gave %s%s", reply.Message, reply.Result)
			}
		})
	}
}
