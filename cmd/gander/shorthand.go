package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gander/core/protocol"
	"gander/core/weburl"
)

// shorthand reads a method's parameters from a command line. The spec gives all of its grammar:
// each parameter is a flag, as is each field of an object, and some may stand as arguments.
type shorthand struct {
	method *protocol.Method
	flags  *pflag.FlagSet
	given  params
	// nested holds the fields given for each parameter that is an object.
	nested map[string]params
}

func newShorthand(method *protocol.Method, common *pflag.FlagSet) *shorthand {
	s := &shorthand{method: method, flags: pflag.NewFlagSet(method.Name, pflag.ContinueOnError), given: params{}, nested: map[string]params{}}
	s.flags.SortFlags = false
	s.flags.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ReplaceAll(name, "_", "-"))
	})
	s.given.addFlags(s.flags, method.Params)
	for _, field := range method.Params.Fields {
		if field.Schema.Fields != nil {
			inner := pflag.NewFlagSet(field.Name, pflag.ContinueOnError)
			s.nested[field.Name] = params{}
			s.nested[field.Name].addFlags(inner, field.Schema)
			s.flags.AddFlagSet(inner) // A name that is taken stays with its first owner.
		}
	}
	s.flags.AddFlagSet(common)
	return s
}

// params returns the valid parameters that the parsed line stands for. Flags win over JSON.
func (s *shorthand) params(ctx context.Context) (protocol.Value, error) {
	object, args := "{}", s.flags.Args()
	var err error
	switch alone := len(args) == 1 && s.flags.ArgsLenAtDash() != 0; {
	case alone && args[0] == "-":
		object, err = readStdin(ctx)
	case alone && (s.method.Positional == nil && strings.HasPrefix(args[0], "{") || startsJSONObject(args[0])):
		object = args[0]
	default:
		err = s.takeArguments(args)
	}
	if err != nil {
		return nil, err
	}
	for name, fields := range s.nested {
		if len(fields) == 0 {
			continue
		}
		if _, both := s.given[name]; both {
			return nil, fmt.Errorf("give --%s or the flags of its fields, not both", name)
		}
		s.given[name] = fields
	}
	merged, err := overlay(protocol.Value(object), s.given)
	if err != nil {
		return nil, err
	}
	return s.method.Validate(merged, protocol.ByHand)
}

// startsJSONObject tells JSON, even mistyped, from an argument such as the script {let a = 1}.
func startsJSONObject(arg string) bool {
	rest, ok := strings.CutPrefix(strings.TrimSpace(arg), "{")
	return ok && strings.IndexAny(strings.TrimSpace(rest), `"'}`) == 0
}

// overlay returns a JSON object with some of its members set, at any depth.
func overlay(object protocol.Value, given params) (protocol.Value, error) {
	var members protocol.Members
	if err := protocol.UnmarshalRequest(object, &members); err != nil {
		return nil, errors.New("the parameters are not a valid JSON object")
	}
	for name, value := range given {
		i := slices.IndexFunc(members, func(m protocol.Member[protocol.Value]) bool { return m.Name == name })
		if i < 0 {
			i, members = len(members), append(members, protocol.Member[protocol.Value]{Name: name, Value: protocol.Value("{}")})
		}
		var err error
		if fields, ok := value.(params); ok {
			members[i].Value, err = overlay(members[i].Value, fields)
		} else {
			members[i].Value, err = protocol.Marshal(value)
		}
		if err != nil {
			return nil, err
		}
	}
	return protocol.Marshal(members)
}

// takeArguments gives each argument to the next positional parameter that no flag has set.
// A list or a map takes all that are left.
func (s *shorthand) takeArguments(args []string) error {
	open := slices.DeleteFunc(slices.Clone(s.method.Positional), func(name string) bool {
		return s.flags.Changed(name) || s.isTarget(name) && s.flagGivesTarget()
	})
	for _, arg := range args {
		if len(open) == 0 {
			return fmt.Errorf("too many arguments; quote one that has spaces. Usage: %s", s.usage())
		}
		field := s.method.Params.Field(open[0])
		switch {
		case field.Name == "url":
			if err := refuseFiles(arg); err != nil {
				return err
			}
			arg = weburl.Guess(arg)
		case s.isTarget(field.Name) && strings.HasPrefix(arg, "e:"):
			field = s.method.Params.Field("ref")
		case s.isTarget(field.Name):
			field = s.method.Params.Field("selector")
		}
		if err := (paramFlag{s.given, *field}).Set(arg); err != nil {
			return fmt.Errorf("%s: %w", field.Name, err)
		}
		if !takesMany(field) {
			open = open[1:]
		}
	}
	return nil
}

// isTarget reports whether a positional parameter names an element, which a ref and a selector do equally well.
func (s *shorthand) isTarget(name string) bool {
	return (name == "ref" || name == "selector") && s.method.Params.Field("ref") != nil && s.method.Params.Field("selector") != nil
}

func (s *shorthand) flagGivesTarget() bool {
	return slices.ContainsFunc([]string{"ref", "selector", "label", "text"}, func(name string) bool {
		return s.flags.Changed(name) && (s.isTarget(name) || !slices.Contains(s.method.Positional, name))
	})
}

func takesMany(field *protocol.Field) bool {
	return field.Schema.Items != nil || field.Schema.Values != nil
}

// readStdin gives up when ctx is done, so that Ctrl-C ends a wait at the terminal.
func readStdin(ctx context.Context) (string, error) {
	var text []byte
	failure := make(chan error, 1)
	go func() {
		var err error
		text, err = io.ReadAll(os.Stdin)
		failure <- err
	}()
	select {
	case err := <-failure:
		return strings.TrimPrefix(string(text), "\uFEFF"), err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (s *shorthand) usage() string {
	usage := "gander exec ID " + s.method.Name
	for _, name := range s.method.Positional {
		field, word := s.method.Params.Field(name), strings.ToUpper(name)
		if s.isTarget(name) {
			word = "REF|SELECTOR"
		}
		if takesMany(field) {
			word += "..."
		}
		if !field.Required {
			word = "[" + word + "]"
		}
		usage += " " + word
	}
	return usage + " [flags]"
}

func (s *shorthand) help() string {
	s.flags.VisitAll(func(flag *pflag.Flag) {
		if param, ok := flag.Value.(paramFlag); ok && param.field.Required {
			flag.Usage += " (required)"
		} else if ok && param.field.Default != "" {
			flag.Usage += " (default " + param.field.Default + ")"
		}
	})
	help := fmt.Sprintf("%s\n\nUsage:\n  %s\n\n", plainText(s.method.Summary), s.usage())
	if s.method.Examples != nil {
		help += "Examples:\n"
		for _, example := range s.method.Examples {
			help += fmt.Sprintf("  gander exec shop %s '%s'\n", s.method.Name, strings.ReplaceAll(example, "'", `'\''`))
		}
		help += "\n"
	}
	return help + "Flags:\n" + s.flags.FlagUsages()
}

func (s *shorthand) withHelpHint(err error) error {
	return fmt.Errorf("%w; see `gander exec %s --help`", err, s.method.Name)
}

// complete offers the choices of the flag before the cursor, or the flags.
func (s *shorthand) complete(previous, typed string) (offers []cobra.Completion) {
	s.flags.VisitAll(func(flag *pflag.Flag) {
		param, isParam := flag.Value.(paramFlag)
		if isParam && previous == "--"+flag.Name {
			offers = append(offers, param.field.Schema.Enum...)
		}
		if strings.HasPrefix(typed, "-") {
			offers = append(offers, cobra.CompletionWithDesc("--"+flag.Name, flag.Usage))
		}
	})
	return offers
}
