// Package typescript emits the types, methods and tool definitions of sdk-typescript.
package typescript

import (
	"slices"
	"strconv"
	"strings"

	"gander/protocol-spec/emit"
	"gander/protocol-spec/emit/sdk"
	"gander/protocol-spec/model"
)

const folder = "sdk-typescript/src/"

// module is one TypeScript source file in the making.
type module struct {
	emit.Writer
	spec *model.Spec
}

// Emit returns the generated modules of the package.
func Emit(spec *model.Spec) (emit.Files, error) {
	toolLists, err := sdk.ToolLists(spec)
	if err != nil {
		return nil, err
	}
	start := func() *module {
		m := &module{spec: spec}
		m.Line("// %s", emit.Notice)
		return m
	}
	facts, types, methods := start(), start(), start()
	facts.writeFacts(toolLists)
	types.writeTypes()
	methods.writeMethods()
	return emit.Files{
		folder + "spec_gen.ts":    facts.Bytes(),
		folder + "types_gen.ts":   types.Bytes(),
		folder + "methods_gen.ts": methods.Bytes(),
	}, nil
}

func (m *module) writeFacts(lists []sdk.ToolList) {
	m.Line("\nexport const VERSION = %q;\nexport const PROTOCOL = %s;", m.spec.Info.ProductVersion, m.spec.Info.Version)
	m.Line("export const URGENT_METHODS = [%s];", sdk.Join(sdk.Urgent(m.spec), ", ", strconv.Quote))
	m.Line("\nexport const DEFINITIONS = {")
	for _, list := range lists {
		m.Line("  %q: %s,", list.Format, strings.NewReplacer("\n{", "\n    {", "\n]", "\n  ]").Replace(list.JSON))
	}
	m.Line("} as const;")
}

func (m *module) writeMethods() {
	m.Line(`
import type { CallOptions } from "./connection.js";
import type * as types from "./types_gen.js";

/** A method for each one of the protocol. A string stands for the first parameter. */
export abstract class Methods {
  abstract call<Result>(method: string, params?: object, options?: CallOptions): Promise<Result>;

  abstract dispatchTool(name: string, args?: unknown, options?: CallOptions): Promise<string>;`)
	for _, call := range sdk.Calls(m.spec) {
		doc := call.Doc()
		if len(call.Errors) > 0 {
			doc += "\n@throws {GanderError} " + strings.Join(call.Errors, ", ")
		}
		declared, passed := paramsOf(call)
		send := "call"
		if call.Tool {
			send = "dispatchTool"
		}
		m.Line("")
		m.doc("  ", doc)
		m.Line("  %s(%soptions?: CallOptions): Promise<%s> {", call.Words[0]+sdk.Pascal(call.Words[1:]), declared, inResults.of(call.Returns()))
		m.Line("    return this.%s(%q, %s, options);\n  }", send, call.Name, passed)
	}
	m.Line("}")
}

// paramsOf returns how a method declares its parameters and how it passes them on.
func paramsOf(call sdk.Call) (declared, passed string) {
	if len(call.Params) == 0 {
		return "", "{}"
	}
	declared, passed = "types."+paramsType(call), "params"
	required := func(p *model.Param) bool { return p.Required }
	leading := call.Leading()
	if len(leading) > 0 && leading[0].Schema.Kind() == "string" && !slices.ContainsFunc(leading[1:], required) {
		declared = inResults.of(leading[0].Schema) + " | " + declared
		passed = `typeof params === "string" ? { ` + leading[0].Name + ": params } : params"
	}
	if !slices.ContainsFunc(leading, required) {
		declared += " = {}"
	}
	return "params: " + declared + ", ", passed
}

func paramsType(call sdk.Call) string { return sdk.Pascal(call.Words) + "Params" }

func (m *module) doc(indent, text string) {
	var body emit.Writer
	body.Comment(indent+" * ", strings.ReplaceAll(text, "*/", `*\/`))
	if strings.Count(body.String(), "\n") == 1 {
		m.Line("%s/** %s */", indent, strings.TrimSpace(body.String())[2:])
		return
	}
	m.Line("%s/**\n%s%[1]s */", indent, body.String())
}
