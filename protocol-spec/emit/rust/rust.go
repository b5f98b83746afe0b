// Package rust assembles sdk-rust/src/gander.rs from the hand-written parts and the spec.
package rust

import (
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"gander/protocol-spec/emit"
	"gander/protocol-spec/emit/sdk"
	"gander/protocol-spec/emit/tooldefs"
	"gander/protocol-spec/model"
)

// parts are the hand-written files, in order: a macro must come before its uses.
var parts = []string{"header.rs", "json.rs", "error.rs", "client.rs", "process.rs", "tools.rs"}

var keywords = strings.Fields(`abstract as async await become box break const continue do dyn else enum extern false final fn
	for gen if impl in let loop macro match mod move mut override priv pub ref return static struct trait true try type typeof
	unsafe unsized use virtual where while yield`)

// file is gander.rs in the making.
type file struct {
	emit.Writer
	spec *model.Spec
	// unions holds the unions of objects met so far, each of which needs an enum.
	unions map[string][]*model.Schema
}

// Emitter returns the emitter, which reads the hand-written parts from handWritten.
func Emitter(handWritten fs.FS) func(*model.Spec) (emit.Files, error) {
	return func(spec *model.Spec) (emit.Files, error) {
		toolLists, err := sdk.ToolLists(spec)
		if err != nil {
			return nil, err
		}
		f := &file{spec: spec, unions: map[string][]*model.Schema{}}
		f.Line("// %s\n// Its hand-written parts are in sdk-rust/parts.", emit.Notice)
		for _, part := range parts {
			source, err := fs.ReadFile(handWritten, part)
			if err != nil {
				return nil, err
			}
			f.Line("\n%s", strings.TrimSpace(string(source)))
		}
		f.Line("\n/// The version of the protocol that this file speaks.\npub const PROTOCOL: i64 = %s;", spec.Info.Version)
		f.writeErrorCodes()
		f.writeMethods()
		f.writeTypes()
		f.writeTools(toolLists)
		return emit.Files{"sdk-rust/src/gander.rs": f.Bytes(), "conformance/adapters/rust/src/dispatch_gen.rs": f.dispatch()}, nil
	}
}

func (f *file) writeErrorCodes() {
	f.Line("\nnamed_values! {\n    /// The stable name of a failure.\n    ErrorCode {")
	for _, code := range f.spec.ErrorCodes {
		f.Comment("        /// ", code.Description)
		f.Line("        %s = %q,", variant(code.Name), code.Name)
	}
	f.Line("        /// gander could not be started, has exited, or sent what cannot be read.")
	f.Line("        TransportError = \"TRANSPORT_ERROR\",\n    }\n}")
}

func (f *file) writeTools(lists []sdk.ToolList) {
	f.Line("\n/// The dialect of a model's API.\n#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum ToolFormat {")
	for _, format := range tooldefs.ProviderFormats {
		f.Line("    /// As `gander tools --format %s` prints it.\n    %s,", format, formatVariant(format))
	}
	f.Line("}\n\nfn definitions_json(format: ToolFormat) -> &'static str {\n    match format {")
	for _, list := range lists {
		f.Line(`        ToolFormat::%s => r####"%s"####,`, formatVariant(list.Format), list.JSON)
	}
	f.Line("    }\n}")
}

func formatVariant(format tooldefs.Format) string {
	return strings.Replace(variant(string(format)), "Openai", "OpenAi", 1)
}

func variant(value string) string {
	if unicode.IsDigit(rune(value[0])) {
		value = "value_" + value
	}
	return sdk.Pascal(emit.Words(value))
}

// identifier returns a name of the spec as a field, an argument or a method.
func identifier(name string, taken ...string) string {
	switch name = strings.Join(emit.Words(name), "_"); {
	case slices.Contains(keywords, name):
		return "r#" + name
	case slices.Contains(append(taken, "self", "super", "crate"), name):
		return name + "_"
	}
	return name
}
