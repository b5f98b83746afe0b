package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gander/core/protocol"
	"gander/core/transport/daemon"
)

const execHelp = `Call a method in a session that "gander session start" began, and print its result as JSON.
Give the parameters as arguments and flags, as one JSON object, or as - to read that from stdin.

Usage:
  gander exec [--pretty] ID METHOD [JSON | - | ARGUMENTS]

Examples:
  gander exec shop navigate https://example.com/
  gander exec --pretty shop query_text 'Next page' --limit 3
  gander exec shop query '{"selector":"h1"}'
  gander exec query --help

Methods:
`

// execLine is exec's command line as far as the method, which decides how the rest is read.
type execLine struct {
	flags        *pflag.FlagSet
	pretty, help bool
	// words holds the id and the method, as far as they were given.
	words, rest []string
}

func newExecCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:                "exec [--pretty] ID METHOD [JSON | - | ARGUMENTS]",
		Short:              "Call a method in a background session",
		DisableFlagParsing: true,
		ValidArgsFunction:  completeExec,
		RunE:               runExec,
	}
	cmd.SetHelpFunc(func(*cobra.Command, []string) {
		fmt.Fprint(&stdout, execHelp)
		for _, method := range protocol.Methods {
			fmt.Fprintf(&stdout, "  %-21s %s\n", method.Name, plainText(method.Summary))
		}
	})
	return cmd
}

func parseExecLine(args []string) (*execLine, error) {
	line := &execLine{flags: pflag.NewFlagSet("exec", pflag.ContinueOnError), rest: args}
	line.flags.BoolVar(&line.pretty, "pretty", false, "indent the result")
	line.flags.BoolVarP(&line.help, "help", "h", false, "describe the method")
	line.flags.SetInterspersed(false)
	for len(line.words) < 2 {
		if err := line.flags.Parse(line.rest); err != nil {
			return nil, fmt.Errorf("%w. A method's flags follow its name, and a session's go to `session start`", err)
		}
		if line.rest = line.flags.Args(); len(line.rest) == 0 {
			break
		}
		line.words, line.rest = append(line.words, line.rest[0]), line.rest[1:]
	}
	return line, nil
}

// shorthand returns that of the method which the last word names.
func (l *execLine) shorthand() (*shorthand, error) {
	name := l.words[len(l.words)-1]
	method, err := protocol.LookupMethod(strings.ReplaceAll(name, "-", "_"))
	if err != nil {
		return nil, protocol.Errorf(protocol.CodeUnknownAction, "unknown method: %s; `gander exec --help` lists them", protocol.Excerpt(name))
	}
	return newShorthand(method, l.flags), nil
}

func runExec(cmd *cobra.Command, args []string) error {
	line, err := parseExecLine(args)
	switch {
	case err != nil:
		return withHelpHint(cmd, err)
	case line.help && len(line.words) == 0:
		return cmd.Help()
	case !line.help && len(line.words) < 2:
		return withHelpHint(cmd, fmt.Errorf("usage: gander %s", cmd.Use))
	}
	short, err := line.shorthand()
	if err != nil {
		return err
	}
	if err := short.flags.Parse(line.rest); err != nil {
		return short.withHelpHint(err)
	}
	if line.help {
		_, err := fmt.Fprint(&stdout, short.help())
		return err
	}
	params, err := short.params(cmd.Context())
	if err != nil {
		return short.withHelpHint(err)
	}
	result, err := daemon.Call(cmd.Context(), line.words[0], short.method.Name, params)
	if err != nil {
		return err
	}
	if line.pretty {
		result = protocol.Indent(result)
	}
	return printJSON(result)
}

// completeExec offers a session, then a method, then that method's flags and their choices.
func completeExec(cmd *cobra.Command, args []string, typed string) (offers []cobra.Completion, _ cobra.ShellCompDirective) {
	line, err := parseExecLine(args)
	switch {
	case err != nil:
	case len(line.words) == 0:
		offers, _ = completeSessionID(cmd, nil, typed)
	case len(line.words) == 1:
		for _, method := range protocol.Methods {
			offers = append(offers, cobra.CompletionWithDesc(method.Name, plainText(method.Summary)))
		}
	default:
		if short, err := line.shorthand(); err == nil {
			offers = short.complete(args[len(args)-1], typed)
		}
	}
	return slices.DeleteFunc(offers, func(offer string) bool { return !strings.HasPrefix(offer, typed) }), cobra.ShellCompDirectiveNoFileComp
}

func plainText(markdown string) string { return strings.ReplaceAll(markdown, "`", "") }
