package suite

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"gander/conformance/driver"
)

// Spec is the protocol as the binary under test declares it.
type Spec struct {
	methods map[string]declaredMethod
	// tools holds the parameters of each tool.
	tools     map[string]*jsonschema.Resolved
	retryable map[string]bool
}

type declaredMethod struct {
	params, result *jsonschema.Resolved
	// impliable holds, for each shape of the result, the required fields that an envelope may leave out.
	impliable []map[string]any
	errors    []string
	control   bool
}

// universalErrors may answer any method. CONFIG_ERROR does so by stopping gander at its start.
var universalErrors = []string{"INVALID_COMMAND", "UNKNOWN_ACTION", "TIMEOUT", "CANCELLED", "LIMIT_EXCEEDED", "BROWSER_CRASHED", "SESSION_ERROR", "CONFIG_ERROR"}

// declaration is a method or a tool in the OpenRPC document.
type declaration struct {
	Name   string
	Params []struct {
		Name     string
		Required bool
		Schema   *jsonschema.Schema
	}
	Result  struct{ Schema *jsonschema.Schema }
	Errors  []string `json:"x-errors"`
	Control bool     `json:"x-control"`
}

func (d declaration) paramsSchema() *jsonschema.Schema {
	object := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}}
	for _, param := range d.Params {
		if object.Properties[param.Name] = param.Schema; param.Required {
			object.Required = append(object.Required, param.Name)
		}
	}
	closeObject(object)
	return object
}

// Discover asks gander for its spec.
func Discover(client driver.Client) (*Spec, error) {
	reply, err := client.Call("rpc.discover", json.RawMessage("{}"))
	if err != nil {
		return nil, err
	}
	var document struct {
		Methods    []declaration
		Tools      []declaration `json:"x-tools"`
		ErrorCodes []struct {
			Name      string
			Retryable bool
		} `json:"x-error-codes"`
		Components struct{ Schemas map[string]*jsonschema.Schema }
	}
	if err := json.Unmarshal([]byte(strings.ReplaceAll(string(reply.Result), "#/components/schemas/", "#/$defs/")), &document); err != nil {
		return nil, err
	}
	defs := document.Components.Schemas
	for _, schema := range defs {
		closeObject(schema)
	}
	var failures []error
	resolve := func(schema *jsonschema.Schema) *jsonschema.Resolved {
		resolved, err := (&jsonschema.Schema{AllOf: []*jsonschema.Schema{schema}, Defs: defs}).Resolve(nil)
		failures = append(failures, err)
		return resolved
	}
	spec := &Spec{methods: map[string]declaredMethod{}, tools: map[string]*jsonschema.Resolved{}, retryable: map[string]bool{}}
	for _, code := range document.ErrorCodes {
		spec.retryable[code.Name] = code.Retryable
	}
	for _, tool := range document.Tools {
		spec.tools[tool.Name] = resolve(tool.paramsSchema())
	}
	for _, m := range document.Methods {
		spec.methods[m.Name] = declaredMethod{resolve(m.paramsSchema()), resolve(m.Result.Schema), impliable(m.Result.Schema, defs), m.Errors, m.Control}
	}
	return spec, errors.Join(failures...)
}

// closeObject makes an undeclared field a failure. The spec leaves objects open for the sake of
// older clients, but gander itself must send only what it declares.
func closeObject(schema *jsonschema.Schema) {
	if schema.Properties != nil {
		schema.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
	}
}

func impliable(schema *jsonschema.Schema, defs map[string]*jsonschema.Schema) []map[string]any {
	if schema.Ref != "" {
		schema = defs[strings.TrimPrefix(schema.Ref, "#/$defs/")]
	}
	var shapes []map[string]any
	for _, option := range schema.OneOf {
		shapes = append(shapes, impliable(option, defs)...)
	}
	fields := map[string]any{}
	for _, name := range schema.Required {
		field := schema.Properties[name]
		if name == "ok" {
			fields[name] = true
		} else if allowsNull(field) {
			fields[name] = nil
		}
	}
	return append(shapes, fields)
}

func allowsNull(schema *jsonschema.Schema) bool {
	if schema.OneOf != nil {
		return slices.ContainsFunc(schema.OneOf, allowsNull)
	}
	anyType := schema.Ref == "" && schema.Type == "" && schema.Types == nil
	return anyType || schema.Type == "null" || slices.Contains(schema.Types, "null")
}

// restore puts back the fields that an envelope left out.
func (s *Spec) restore(method string, result any) {
	fields, _ := result.(map[string]any)
	for _, implied := range s.methods[method].impliable {
		whole := maps.Clone(implied)
		if maps.Copy(whole, fields); fields != nil && s.methods[method].result.Validate(whole) == nil {
			maps.Copy(fields, whole)
			return
		}
	}
}

func (s *Spec) checkError(method string, reply driver.Reply, saysRetryable bool) error {
	if !slices.Contains(universalErrors, reply.Code) && !slices.Contains(s.methods[method].errors, reply.Code) {
		return fmt.Errorf("the spec does not list %s among the errors of %s", reply.Code, method)
	}
	if saysRetryable && reply.Retryable != (s.retryable[reply.Code] && !reply.WarnsOfRepeat()) {
		return fmt.Errorf("%s has retryable=%t, against the spec", reply.Code, reply.Retryable)
	}
	return nil
}

func admits(schema *jsonschema.Resolved, params json.RawMessage) bool {
	var value any
	return schema != nil && json.Unmarshal(params, &value) == nil && schema.Validate(value) == nil
}

// isTyped reports whether an SDK's typed method can make the call. Its close ends the client, and has no result.
func (s *Spec) isTyped(method string, params json.RawMessage) bool {
	return method != "close" && admits(s.methods[method].params, params)
}

// typedTool returns the tool that the call runs, if an SDK has a typed method for it that can take these arguments.
func (s *Spec) typedTool(method string, params json.RawMessage) (tool string, arguments json.RawMessage) {
	var call driver.ToolCall
	if method != "dispatch_tool" || json.Unmarshal(params, &call) != nil {
		return "", nil
	}
	if _, isMethod := s.methods[call.Name]; isMethod || !admits(s.tools[call.Name], call.Arguments) {
		return "", nil
	}
	return call.Name, call.Arguments
}

// Uncovered returns the error codes that no case expects, and the methods that none calls with success.
func (s *Spec) Uncovered(cases []*Case) []string {
	covered := map[string]bool{}
	for _, c := range cases {
		for _, step := range c.Steps {
			covered[cmp.Or(step.Code, step.Method)] = true
		}
	}
	declared := append(slices.Sorted(maps.Keys(s.retryable)), slices.Sorted(maps.Keys(s.methods))...)
	return slices.DeleteFunc(declared, func(name string) bool { return covered[name] })
}
