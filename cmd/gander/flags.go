package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gander/core/protocol"
)

// choice is a flag that takes one of a few words.
type choice struct {
	value   string
	allowed []string
}

func newChoice(initial string, allowed ...string) *choice { return &choice{initial, allowed} }

func (c *choice) String() string { return c.value }

func (c *choice) Type() string { return strings.Join(c.allowed, "|") }

func (c *choice) Set(value string) error {
	if value = strings.ToLower(value); !slices.Contains(c.allowed, value) {
		return fmt.Errorf("use one of %s", strings.Join(c.allowed, ", "))
	}
	c.value = value
	return nil
}

// params is a method's parameters as a command line gave them. The service converts their types.
type params map[string]any

// addFlags makes a flag of each named field of an object of the spec, or of all its fields.
func (p params) addFlags(flags *pflag.FlagSet, object *protocol.Schema, names ...string) {
	for _, field := range object.Fields {
		if names != nil && !slices.Contains(names, field.Name) {
			continue
		}
		usage := plainText(field.Description)
		flag := flags.VarPF(paramFlag{p, field}, strings.ReplaceAll(field.Name, "_", "-"), "", usage)
		if field.Schema.Type == protocol.TypeBoolean {
			flag.NoOptDefVal = "true"
		}
	}
}

// paramFlag is the flag of one parameter.
type paramFlag struct {
	into  params
	field protocol.Field
}

func (paramFlag) String() string { return "" }

func (f paramFlag) Type() string {
	switch schema := f.field.Schema; {
	case schema.Enum != nil:
		return strings.Join(schema.Enum, "|")
	case schema.Type == protocol.TypeBoolean:
		return "bool"
	case schema.Values != nil:
		return "name=value"
	case schema.Type == "":
		return "value"
	}
	return string(f.field.Schema.Type)
}

// Set takes a list or a map as JSON, or an item at a time.
func (f paramFlag) Set(text string) error {
	schema, name, given := f.field.Schema, f.field.Name, protocol.Value(text)
	switch {
	case schema.Items != nil && (given.Kind() != '[' || !given.IsValid()):
		items, _ := f.into[name].([]string)
		f.into[name] = append(items, text)
	case schema.Values != nil && given.Kind() != '{':
		cut := strings.IndexAny(text, "=:")
		if cut < 1 {
			return fmt.Errorf("write it as name=value")
		}
		members, _ := f.into[name].(protocol.Object[string])
		f.into[name] = append(members, protocol.Member[string]{Name: text[:cut], Value: strings.TrimSpace(text[cut+1:])})
	default:
		f.into[name] = text
	}
	return nil
}

// paramsOf returns the parameters of a method that the spec is known to have.
func paramsOf(name string) *protocol.Schema {
	method, err := protocol.LookupMethod(name)
	if err != nil {
		panic(err)
	}
	return method.Params
}

// joinFlagValue rewrites `--name word` as `--name=word` where word is one of the flag's choices.
// pflag would otherwise read the word as an argument, because the flag may also stand alone.
func joinFlagValue(args []string, name string, choices []string) []string {
	if i := slices.Index(args, "--"+name); i >= 0 && i+1 < len(args) && slices.Contains(choices, args[i+1]) {
		return slices.Concat(args[:i], []string{args[i] + "=" + args[i+1]}, args[i+2:])
	}
	return args
}

// takes checks that a command has exactly the arguments that its usage line names.
func takes(count int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != count {
			return withHelpHint(cmd, fmt.Errorf("usage: %s", cmd.UseLine()))
		}
		return nil
	}
}

func withHelpHint(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
}
