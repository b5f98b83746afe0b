// Package model loads the YAML files of the spec into one checked OpenRPC document.
package model

import (
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

// Spec is the whole protocol. Marshalled, it is the OpenRPC document that rpc.discover returns.
type Spec struct {
	OpenRPC string `json:"openrpc,omitzero"`
	Info    *Info  `json:"info,omitzero"`
	Declarations

	// Areas holds the same declarations by the file that they came from.
	Areas []*Area `json:"-"`
}

// Info is OpenRPC's info object.
type Info struct {
	Title       string `json:"title"`
	Description string `json:"description"`
	// Version is the protocol's version: the `v` of the JSONL envelope.
	Version        string `json:"version"`
	ProductVersion string `json:"x-product-version"`
}

// Area is one file of the spec.
type Area struct {
	// Name is the file's name without its extension.
	Name        string `json:"-"`
	Title       string `json:"x-title"`
	Description string `json:"x-description"`
	Declarations
}

// Declarations is what any file may declare.
type Declarations struct {
	Methods    []*Method    `json:"methods,omitzero"`
	Tools      []*Method    `json:"x-tools,omitzero"`
	Events     []*Event     `json:"x-events,omitzero"`
	ErrorCodes []*ErrorCode `json:"x-error-codes,omitzero"`
	Components Components   `json:"components,omitzero"`
}

// Components holds the named schemas.
type Components struct {
	Schemas NamedSchemas `json:"schemas"`
}

// Method is an OpenRPC method, or a tool for a model, which has no result schema.
type Method struct {
	Name        string     `json:"name"`
	Summary     string     `json:"summary"`
	Description string     `json:"description,omitzero"`
	Params      []*Param   `json:"params"`
	Result      *Result    `json:"result,omitzero"`
	Examples    []*Example `json:"examples,omitzero"`

	// ReadOnly says that a call changes nothing on any site.
	ReadOnly bool `json:"x-read-only,omitzero"`
	// Control marks a method that steers the connection and so is never offered as a tool.
	Control bool `json:"x-control,omitzero"`
	// MCPTool marks a method that MCP alone offers as a default tool, and lists the parameters that the tool shows.
	MCPTool []string `json:"x-mcp-tool,omitzero"`
	// EndsSession marks a method after whose reply the session is gone.
	EndsSession bool `json:"x-ends-session,omitzero"`
	// SkipsQueue marks a method that is answered without waiting for earlier calls.
	SkipsQueue bool `json:"x-skips-queue,omitzero"`
	// Positional lists the parameters that the command line takes without a flag.
	Positional []string `json:"x-positional,omitzero"`
	// RPCCode is the JSON-RPC number of this method's failures.
	RPCCode int `json:"x-rpc-code,omitzero"`
	// Errors lists the codes particular to this method.
	Errors []string `json:"x-errors,omitzero"`
	// SoftErrors lists the codes that a plain RPC reply gives as the result {"ok":false}.
	SoftErrors []string `json:"x-soft-errors,omitzero"`
}

// Param is a named parameter.
type Param struct {
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Required    bool     `json:"required,omitzero"`
	Schema      *Schema  `json:"schema"`
	Aliases     []string `json:"x-aliases,omitzero"`
}

// Result describes what a method returns.
type Result struct {
	Name        string  `json:"name"`
	Description string  `json:"description,omitzero"`
	Schema      *Schema `json:"schema"`
}

// Example is a call worth showing.
type Example struct {
	Name   string          `json:"name"`
	Params []*ExampleParam `json:"params"`
}

// ExampleParam is one argument of an Example.
type ExampleParam struct {
	Name  string         `json:"name"`
	Value jsontext.Value `json:"value"`
}

// Event is a line that gander writes to stderr.
type Event struct {
	Name    string  `json:"name"`
	Summary string  `json:"summary"`
	Schema  *Schema `json:"schema"`
}

// ErrorCode is a stable name for a kind of failure.
type ErrorCode struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	Retryable   bool   `json:"retryable,omitzero"`
	// RPCCode, if set, replaces the failing method's JSON-RPC number.
	RPCCode int `json:"rpc-code,omitzero"`
}

// ParamsSchema returns the parameters as the one object in which they travel.
func (m *Method) ParamsSchema() *Schema {
	object := &Schema{Type: Types{"object"}}
	for _, param := range m.Params {
		schema := *param.Schema
		schema.Description = param.Description
		schema.Aliases = param.Aliases
		object.Properties = append(object.Properties, NamedSchema{param.Name, &schema})
		if param.Required {
			object.Required = append(object.Required, param.Name)
		}
	}
	return object
}

// Find returns the method or tool with that name, or nil.
func Find(methods []*Method, name string) *Method {
	if i := slices.IndexFunc(methods, func(m *Method) bool { return m.Name == name }); i >= 0 {
		return methods[i]
	}
	return nil
}

// Param returns the parameter with that name, or nil.
func (m *Method) Param(name string) *Param {
	if i := slices.IndexFunc(m.Params, func(p *Param) bool { return p.Name == name }); i >= 0 {
		return m.Params[i]
	}
	return nil
}

// JSON returns the example's arguments as one compact object.
func (e *Example) JSON() string {
	object := jsontext.Value("{")
	for i, param := range e.Params {
		if i > 0 {
			object = append(object, ',')
		}
		object = append(append(object, `"`+param.Name+`":`...), param.Value...)
	}
	return string(object) + "}"
}
