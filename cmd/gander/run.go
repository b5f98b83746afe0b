package main

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gander/core/protocol"
	"gander/core/runner"
	"gander/core/runner/report"
	"gander/core/service"
	"gander/core/web"
)

// testFlags holds the flags of the commands that run tests.
type testFlags struct {
	*settings
	request           runner.Request
	agent             bool
	variables, report string
	timeout           float64
	engine            *choice
	// refusal is the last event of a command that cannot start.
	refusal func(error) []byte
}

func (t *testFlags) add(cmd *cobra.Command, minArgs, maxArgs int) *pflag.FlagSet {
	flags, r := cmd.Flags(), &t.request
	t.engine = newChoice("", slices.Concat(t.settings.engine.allowed, []string{"builtin", "stagehand"})...)
	flags.BoolVar(&t.agent, "agent", false, "print NDJSON events, and nothing else")
	flags.VarP(t.engine, "engine", "e", "what loads pages; builtin and stagehand mean auto")
	flags.VarP(t.browser.provider, "provider", "p", "run in Chrome, from this provider")
	flags.StringVar(&t.variables, "variables", "", "values for {{name}}, as a `JSON` object")
	flags.StringVar(&r.VariablesFile, "variables-file", "", "read such values from this `file`")
	flags.StringVar(&r.StartURL, "url", "", "open this `address` first")
	flags.Float64Var(&t.timeout, "timeout", runner.DefaultTimeout.Seconds(), "the most `seconds` for a test")
	flags.StringVar(&r.Model, "model", "", "the `name` of the model for steps that need one, or none (default GANDER_MODEL, or auto)")
	flags.StringVar(&r.RoutineModel, "model-exec", "", "the `name` of a cheaper model, for the turns in which nothing has gone wrong")
	flags.IntVar(&r.MaxTurns, "max-steps", runner.DefaultMaxTurns, "the most turns that a model gets in a test")
	flags.BoolVar(&r.NoCache, "no-cache", false, "neither replay nor record a model's steps")
	flags.BoolVar(&r.RefreshCache, "refresh-cache", false, "record a model's steps anew")
	flags.StringVar(&t.report, "report", "", "write an HTML report to this `file`")
	flags.BoolVar(&r.KeepsPages, "record", false, "the same as --report "+defaultReport)
	flags.Bool("headless", true, "hide Chrome's window, as is the default")
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error { return t.refuse(withHelpHint(cmd, err)) })
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if err := takes(min(max(len(args), minArgs), maxArgs))(cmd, args); err != nil {
			return t.refuse(err)
		}
		return nil
	}
	return flags
}

const defaultReport = "gander-report.html"

// refuse ends a command that cannot start. Flags after a bad one have not been read, so it looks for --agent itself.
func (t *testFlags) refuse(err error) error {
	if slices.Contains(os.Args, "--agent") {
		_, _ = stdout.Write(t.refusal(err)) // The exit code says the same.
	}
	return exitError{runner.ExitError, err}
}

// output is stdout. When nobody reads it any more, the work is cancelled.
type output struct{ cancel context.CancelCauseFunc }

func (o output) Write(data []byte) (int, error) {
	n, err := stdout.Write(data)
	if err != nil {
		o.cancel(err)
	}
	return n, err
}

// execute gives work a runner, and turns the exit code that it returns into the command's error.
func (t *testFlags) execute(ctx context.Context, work func(context.Context, *runner.Runner, output) (int, error)) error {
	if !(t.timeout > 0 && t.timeout < 1e9) || t.request.MaxTurns < 1 {
		return t.refuse(errors.New("--timeout and --max-steps must be above 0"))
	}
	if name := t.engine.value; slices.Contains(t.settings.engine.allowed, name) {
		t.settings.engine.value = name
	}
	if t.request.KeepsPages && t.report == "" {
		t.report = defaultReport
	}
	r := &t.request
	r.Timeout, r.Variables, r.KeepsPages = time.Duration(t.timeout*float64(time.Second)), protocol.Value(t.variables), t.report != ""
	r.Auth, r.Provider = t.browser.login, t.browser.provider.value
	if t.browser.endpoint != "" {
		r.Provider = ""
	}
	opts, release, err := t.options(role{oneShot: true})
	if err != nil {
		return t.refuse(err)
	}
	defer release()
	working, cancel := context.WithCancelCause(web.WithCaller(ctx, web.CallerLocal))
	defer cancel(nil)
	code, err := work(working, service.NewRunner(opts), output{cancel})
	if err == nil && ctx.Err() == nil {
		err = context.Cause(working)
	}
	if err != nil {
		return exitError{runner.ExitError, err}
	} else if code != 0 {
		return exitError{code, errReported}
	}
	return nil
}

// runTest runs one objective or file. resultPath may be empty.
func (t *testFlags) runTest(ctx context.Context, resultPath string) error {
	return t.execute(ctx, func(ctx context.Context, r *runner.Runner, out output) (_ int, err error) {
		console := &report.Console{Out: out}
		if t.request.OnStep = console.Step; t.agent {
			t.request.OnStep = func(step runner.Step) { _, _ = out.Write(report.Event("step", step.StepEvent)) }
		}
		result := r.Run(ctx, t.request)
		if t.report != "" {
			err = runner.WriteFile(t.report, report.RunHTML(result))
		}
		// A run that lacks the report that was asked for is no success, and the last event must agree with the exit code.
		if err != nil && result.ExitCode == 0 {
			result.Status, result.ExitCode, result.Summary = protocol.RunStatusError, runner.ExitError, result.Summary+" The report was not written."
		}
		if resultPath != "" {
			err = errors.Join(err, runner.WriteFile(resultPath, report.Markdown(result)))
		}
		if err != nil {
			complain(err)
		}
		if t.agent {
			_, _ = out.Write(report.Event("run_end", result.RunResult))
		} else {
			console.Run(result)
		}
		return result.ExitCode, nil
	})
}

func refusedRun(err error) []byte { return report.Event("run_end", runner.Refused(err).RunResult) }

const exitCodes = "The exit code is 0 for passed, 1 for failed, 2 for an error and 3 for a timeout."

func newRunCommand(settings *settings) *cobra.Command {
	t := &testFlags{settings: settings, refusal: refusedRun}
	cmd := &cobra.Command{
		Use:   "run OBJECTIVE",
		Short: "Test a site in plain English",
		Long:  "Carry out steps in plain English, and give a verdict. Common wordings need no model and no Chrome.\n\n" + exitCodes,
		Example: `  gander run "Open https://example.com/ and store the page title as 'title'" --agent
  gander run "Log in to {{base_url}} as {{user}} with password {{password}}" --variables-file staging.json`,
		RunE: func(cmd *cobra.Command, args []string) error {
			t.request.Objective = args[0]
			return t.runTest(cmd.Context(), "")
		},
	}
	t.add(cmd, 1, 1).StringVar(&t.request.Name, "name", "", "the run's `title` in reports and at a provider")
	return cmd
}
