// Package sdk decides what the SDKs offer, so that their emitters differ only in language.
package sdk

import (
	"fmt"
	"slices"
	"strings"

	"gander/protocol-spec/emit"
	"gander/protocol-spec/emit/tooldefs"
	"gander/protocol-spec/model"
)

// Call is a generated method of a client.
type Call struct {
	*model.Method
	// Words make up the client's name for it.
	Words []string
	// Tool says that it goes through dispatch_tool and returns text.
	Tool bool
}

// Calls returns every method but close, which is the transport's, and every tool whose name no
// method has.
func Calls(spec *model.Spec) []Call {
	var calls []Call
	for _, method := range spec.Methods {
		switch method.Name {
		case "close":
		case "dispatch_tool":
			// A client's dispatch_tool returns the text alone. This one keeps is_error.
			calls = append(calls, Call{Method: method, Words: []string{"call", "tool"}})
		default:
			calls = append(calls, Call{Method: method, Words: emit.Words(method.Name)})
		}
	}
	for _, tool := range spec.Tools {
		if model.Find(spec.Methods, tool.Name) == nil {
			calls = append(calls, Call{Method: tool, Words: emit.Words(tool.Name), Tool: true})
		}
	}
	return calls
}

// Returns is the schema of the call's result.
func (c Call) Returns() *model.Schema {
	if c.Tool {
		return &model.Schema{Type: model.Types{"string"}}
	}
	return c.Result.Schema
}

// Doc describes the call, a paragraph to a line.
func (c Call) Doc() string {
	doc := strings.TrimSpace(c.Summary) + "\n" + strings.TrimSpace(c.Description)
	if c.Tool {
		return strings.TrimSpace(doc) + "\nThe result is text for a model. So is a failure, which begins with `Error:`."
	}
	return strings.TrimSpace(strings.TrimSpace(doc) + "\n" + c.Result.Description)
}

// Leading returns the parameters that read well without a name: those that the command line
// takes so, and then the other required ones.
func (c Call) Leading() []*model.Param {
	var leading []*model.Param
	for _, name := range c.Positional {
		leading = append(leading, c.Param(name))
	}
	for _, param := range c.Params {
		if param.Required && !slices.Contains(leading, param) {
			leading = append(leading, param)
		}
	}
	return leading
}

// Describe returns a property's description with its default.
func Describe(property *model.Schema) string {
	description := strings.TrimSpace(property.Description)
	if property.Default != nil {
		description += fmt.Sprintf(" By default `%s`.", string(property.Default))
	}
	return description
}

// Urgent returns the names of the methods that must not wait behind other calls.
func Urgent(spec *model.Spec) []string {
	var names []string
	for _, method := range spec.Methods {
		if method.SkipsQueue {
			names = append(names, method.Name)
		}
	}
	return names
}

// ToolList is the definitions of the default tools in one provider's format.
type ToolList struct {
	Format tooldefs.Format
	JSON   string
}

// ToolLists returns the definitions that every SDK carries.
func ToolLists(spec *model.Spec) ([]ToolList, error) {
	var lists []ToolList
	for _, format := range tooldefs.ProviderFormats {
		list, err := tooldefs.List(spec, format, spec.Tools)
		if err != nil {
			return nil, err
		}
		lists = append(lists, ToolList{format, string(list)})
	}
	return lists, nil
}

// Pascal joins words as PascalCase.
func Pascal(words []string) string { return Join(words, "", emit.Capitalise) }

// Join converts each item and puts a separator between them.
func Join[T any](items []T, separator string, convert func(T) string) string {
	converted := make([]string, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return strings.Join(converted, separator)
}
