package compile_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/dop251/goja"
	"github.com/evanw/esbuild/pkg/api"

	"gander/core/engine/script/compile"
)

// phrases are what the bytes from 0x80 stand for, so that more mutations are programs.
var phrases = []string{
	`import a from "m"`, `import {b, b as c, "d" as e} from 'm'`, `import * as n from "n"`, `import "o"`, ` with {type: "json"}`,
	`export * from "n"`, `export * as s from "m"`, `export {a as b} from "m"`, `export {f as "g h"}`, "export ", "export default ",
	"function f() { return this }", "function () {}", "async ", "class K { static x = 1; import(a) {} }", "class {}", "class extends Object {}",
	"const x = 1", "let [y, {z = 2}] = [1, {}]", "var v", `import("p")`, `import /**/ ("q")`, "import.meta.url", "log(a)", "log(f())", "log(", "b()",
	"b`t${1}`", "b?.(...[1])", "/[/'`]/.source", " / 2 / ", "`${", "}`", "if (1) ", "for (const i of [1]) ", "do ; while (0) ", "() => ", "{}",
	"/* ' */", "// `\n", ";\n", "\n", "typeof ", "x++", "({import: 1, export: 2})", ".import", " from ", " as ", " of ", "new ", "({import() {}})", "l: ",
}

func expand(text string) string {
	var source strings.Builder
	for _, c := range []byte(text) {
		if c < 0x80 {
			source.WriteByte(c)
		} else {
			source.WriteString(phrases[int(c-0x80)%len(phrases)])
		}
	}
	return source.String()
}

// prelude gives a program its imports, and notes what it does.
const prelude = `
	var trace = [], stubs = {}, module = {}, strings = [];
	Function.prototype.toString = () => "function";
	const show = v => typeof v == "object" && v ? "{" + Object.keys(v).map(key => key.toLowerCase()).sort() + "}" : String(v);
	function log(...values) { trace.push(values.map(show).join()) }
	function require(from) {
		const exported = name => function (...values) { "use strict"; log(from, name, ...values); return 3 };
		return stubs[from] ??= Object.freeze(Object.defineProperty({a: exported("a"), b: exported("b"), d: 4, default: exported("default")}, "__esModule", {value: true}));
	}
	function IMPORT(from) { log("import", from); return {} }
	var __import = (url, ...rest) => IMPORT(...rest), __pattern = (...parts) => parts;
	var badPattern = false; // which esbuild does not look for
	function __regexp(text) {
		try { return RegExp(text.slice(0, text.lastIndexOf("/")), text.slice(text.lastIndexOf("/") + 1)) } catch { badPattern = true }
	}
	var __template = (key, given) => typeof key == "number" ? strings[key] ??= given : key;
	function report(exports) { for (const name of Object.keys(exports ?? {}).sort()) log(name, exports[name]) }
	function link(wrapper, {Imports, Exports, Reexports}) {
		const scope = Object.create(null), exports = Object.create(null), value = l => l.Name == "*" ? require(l.From) : require(l.From)[l.Name];
		let getters, failed;
		for (const l of Imports) Object.defineProperty(scope, l.As, {get: () => value(l)});
		wrapper(scope).call(undefined, {link(all) { getters = all }, turn() {}, done() {}, fail(error) { failed = {error} }, meta: {url: "u"}});
		if (failed) throw failed.error;
		for (const l of Reexports) if (!l.As) for (const name of "abd") exports[name] = require(l.From)[name];
		for (const l of Reexports) if (l.As) exports[l.As] = value(l);
		Exports.forEach((l, i) => exports[l.As] = getters[i]());
		report(exports);
	}`

// observe runs a script, or else a module, and returns what it logged and whether it threw. It skips one that does not end.
func observe(t *testing.T, setup, program *goja.Program, module *compile.Module) string {
	vm := goja.New()
	vm.SetMaxCallStackSize(50)
	if _, err := vm.RunProgram(setup); err != nil {
		t.Fatal(err)
	}
	timer := time.AfterFunc(200*time.Millisecond, func() { vm.Interrupt(nil) })
	wrapper, err := vm.RunProgram(program)
	if link, _ := goja.AssertFunction(vm.Get("link")); module != nil {
		_, err = link(nil, wrapper, vm.ToValue(module))
	}
	if !timer.Stop() || vm.Get("badPattern").ToBoolean() {
		t.Skip()
	}
	return strings.ToLower(fmt.Sprintf("%q, threw: %t", vm.Get("trace").Export(), err != nil))
}

var (
	requires = regexp.MustCompile(`(?m)^(var \w+ = (__toESM\()?|__reExport\(\w+, )require\(.*\n`)
	// unlike finds what esbuild's CommonJS does otherwise than a module, and the names of the harness.
	unlike = regexp.MustCompile(`__|\b(eval|arguments|require|module|exports|trace|show|link|name|await|Date|Math)\b|import_|\\u`)
)

// FuzzCompile runs a text as gander rewrites it, and as esbuild does, and compares what they do.
func FuzzCompile(f *testing.F) {
	for _, seed := range []string{
		`import a, {b as c, "d" as e} from "m" with {type: "json"}; export * as n from 'm'; export {c}; log(a(), e)`,
		"export default async function* () { yield `${import.meta.url}` / 2 }", `export const {a, b: [c]} = {b: [import("x")]}`,
		`if (log) { function f() {} } /[/]/.test(1)`, `}})(function(){{{`, `import {`, `export default`, "#!x\nexport let a = 1, b = a++ / 2",
		`export const a = class {}/2`, `for (const m of /['(]/.exec("(")) log(m); export {}`, "import('a')\n{ log(1) }", "if (log) { import('a')\n{ log(1) } }",
		`import/**/("a"); ({import(a) { log(a) }}).import(1)`, "export default async\nfunction f() {}; var async",
	} {
		f.Add(seed)
	}
	for i := range phrases {
		f.Add("\x80\n\x81\n" + string([]byte{0x80 + byte(i)}) + "\n\x8a\x8b\x97")
	}
	setup := goja.MustCompile("", prelude, false)
	f.Fuzz(func(t *testing.T, text string) {
		source := expand(text)
		if len(source) > 2000 {
			t.Skip("esbuild takes quadratic time to report thousands of errors")
		}
		compiler := compile.Compiler{Cache: cache{}}
		module, moduleErr := compiler.Module("m", source)
		_, _ = compiler.FrameScript("s", source)
		reference, hasExports := convert(source)
		if reference == nil {
			return
		} else if moduleErr != nil {
			t.Fatalf("%q was refused: %v", source, moduleErr)
		}
		want := observe(t, setup, reference, nil)
		if got := observe(t, setup, module.Program, module); got != want {
			t.Fatalf("%q\n gave %s\nwant %s", source, got, want)
		}
		if hasExports || len(module.Requests) > 0 || strings.Contains(source, "meta") {
			return
		}
		script, err := compiler.Script("s", `(function () { "use strict";`+source+"\n})()")
		if err != nil && !strings.HasPrefix(source, "#!") {
			t.Fatalf("the script %q was refused: %v", source, err)
		} else if err == nil {
			if got := observe(t, setup, script, nil); got != want {
				t.Fatalf("the script %q\n gave %s\nwant %s", source, got, want)
			}
		}
	})
}

// convert returns a module as esbuild's CommonJS, or nil if it is none or would behave otherwise.
func convert(source string) (_ *goja.Program, hasExports bool) {
	if unlike.MatchString(source) || len(api.Transform(source, api.TransformOptions{}).Errors) > 0 {
		return nil, false
	}
	converted := api.Transform(source+"\nexport {}", api.TransformOptions{
		Format: api.FormatCommonJS, Banner: `"use strict";`, Define: map[string]string{"import.meta": `{"url":"u"}`},
		Supported: map[string]bool{"dynamic-import": true, "optional-chain": false}, Charset: api.CharsetUTF8,
	})
	if len(converted.Errors)+len(converted.Warnings) > 0 {
		return nil, false
	}
	const exported = "module.exports = __toCommonJS(stdin_exports);\n"
	code := strings.ReplaceAll(string(converted.Code), "import", "IMPORT")
	imports := strings.Join(requires.FindAllString(code, -1), "") // which a module hoists
	code = strings.Replace(requires.ReplaceAllString(code, ""), exported, exported+imports, 1)
	program, _ := goja.Compile("", "(function () {"+code+"\n})(); report(module.exports)", false)
	return program, strings.Contains(source, "export")
}
