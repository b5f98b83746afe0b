// Package python emits the types, errors, methods and tool definitions of sdk-python.
package python

import (
	"slices"
	"strconv"
	"strings"

	"gander/protocol-spec/emit"
	"gander/protocol-spec/emit/sdk"
	"gander/protocol-spec/emit/tooldefs"
	"gander/protocol-spec/model"
)

const folder = "sdk-python/src/gander/"

// keywords cannot name a parameter, a method or a key in a class statement.
var keywords = strings.Fields(`and as assert async await break class continue def del elif else except finally for from
	global if import in is lambda nonlocal not or pass raise return try while with yield`)

// module is one Python source file in the making.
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
		m.Line("# %s\n", emit.Notice)
		return m
	}
	facts, types, errors, methods, asyncMethods, tools := start(), start(), start(), start(), start(), start()
	facts.Line("VERSION = %q\nPROTOCOL = %s", spec.Info.ProductVersion, spec.Info.Version)
	facts.Line("URGENT_METHODS = frozenset({%s})", sdk.Join(sdk.Urgent(spec), ", ", strconv.Quote))
	types.writeTypes()
	errors.writeErrors()
	methods.writeMethods(blocking)
	asyncMethods.writeMethods(awaited)
	tools.writeTools(toolLists)
	return emit.Files{
		folder + "_spec_gen.py":          facts.Bytes(),
		folder + "_types_gen.py":         types.Bytes(),
		folder + "_errors_gen.py":        errors.Bytes(),
		folder + "_methods_gen.py":       methods.Bytes(),
		folder + "_async_methods_gen.py": asyncMethods.Bytes(),
		folder + "_tools_gen.py":         tools.Bytes(),
	}, nil
}

func errorClass(code string) string {
	return strings.TrimSuffix(sdk.Pascal(emit.Words(code)), "Error") + "Error"
}

func (m *module) writeErrors() {
	m.Line("from ._errors import GanderError\n\n__all__ = [")
	for _, code := range m.spec.ErrorCodes {
		m.Line("    %q,", errorClass(code.Name))
	}
	m.Line("]")
	for _, code := range m.spec.ErrorCodes {
		m.Line("\n\nclass %s(GanderError):", errorClass(code.Name))
		m.docstring("    ", code.Description)
		m.Line("\n    code = %q", code.Name)
		if code.Retryable {
			m.Line("    retryable = True")
		}
	}
	m.Line("\n\nBY_CODE: dict[str, type[GanderError]] = {error.code: error for error in GanderError.__subclasses__()}")
}

func (m *module) writeTools(lists []sdk.ToolList) {
	m.Line("from typing import Literal\n")
	m.Line("ToolFormat = Literal[%s]\n", sdk.Join(tooldefs.ProviderFormats, ", ", func(f tooldefs.Format) string { return strconv.Quote(string(f)) }))
	m.Line("DEFINITIONS: dict[ToolFormat, str] = {")
	for _, list := range lists {
		// JSON never has three double quotes in a row.
		m.Line(`    %q: r"""%s""",`, list.Format, list.JSON)
	}
	m.Line("}")
}

// docstring writes text, and after it any lines that are already laid out.
func (m *module) docstring(indent, text string, sections ...string) {
	var body emit.Writer
	body.Comment(indent, text)
	escape := strings.NewReplacer(`\`, `\\`, `"""`, `\"\"\"`)
	doc := escape.Replace(strings.TrimSpace(body.String() + strings.Join(sections, "")))
	if strings.Contains(doc, "\n") || strings.HasSuffix(doc, `"`) {
		doc += "\n" + indent
	}
	m.Line(`%s"""%s"""`, indent, doc)
}

// identifier adds PEP 8's trailing underscore to a name that is taken.
func identifier(name string, taken ...string) string {
	if slices.Contains(keywords, name) || slices.Contains(taken, name) {
		return name + "_"
	}
	return name
}
