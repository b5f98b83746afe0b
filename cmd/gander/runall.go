package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gander/core/protocol"
	"gander/core/runner"
	"gander/core/runner/report"
	"gander/core/runner/suite"
	"gander/core/wholefile"
)

type suiteFlags struct {
	testFlags
	opts                    suite.Options
	junit, eventsPath, hook string
	staggerMS, memoryCapMB  int
	noMemory                bool
}

func newRunAllCommand(settings *settings) *cobra.Command {
	s := &suiteFlags{testFlags: testFlags{settings: settings, refusal: func(err error) []byte {
		return report.Event("suite_end", protocol.SuiteResult{Error: err.Error(), ExitCode: runner.ExitError})
	}}}
	cmd := &cobra.Command{
		Use:   "run-all [DIR]",
		Short: "Run every test file in a folder",
		Long: "Run every *_test.md file under a folder, by default .gander/tests. Each test's result goes to gander-results, beside the events file.\n\n" +
			exitCodes + " No tests, an interruption and a spent budget are errors.",
		Example: "  gander run-all --shard 1/4 --junit junit.xml --report report.html",
		RunE: func(cmd *cobra.Command, args []string) error {
			if o := s.opts; min(o.Concurrency, o.Retries, o.MaxFailures, o.BudgetTokens) < 0 || !(o.BudgetUSD >= 0) {
				return s.refuse(errors.New("counts and budgets cannot be below 0"))
			}
			s.opts.Dir = strings.Join(args, "")
			return s.execute(cmd.Context(), s.runSuite)
		},
	}
	flags, o := s.add(cmd, 0, 1), &s.opts
	flags.IntVarP(&o.Concurrency, "concurrency", "c", 0, "the most tests at once (default the number of CPUs)")
	flags.StringVar(&o.Shard, "shard", "", "run part `I/N` of the tests")
	flags.StringSliceVar(&o.Viewports, "matrix-viewport", nil, "run each test in Chrome at each of these `sizes`")
	flags.IntVar(&o.Retries, "retries", 1, "how often to run a test again after a fault of the browser or the model")
	flags.IntVar(&o.MaxFailures, "max-failures", 0, "skip the rest once this many have not passed")
	flags.Float64Var(&o.BudgetUSD, "budget-usd", 0, "skip the rest once models have cost this many `dollars`")
	flags.IntVar(&o.BudgetTokens, "budget-tokens", 0, "skip the rest once models have used this many tokens")
	flags.IntVar(&s.staggerMS, "stagger", 0, "`milliseconds` between the starts of the first tests")
	flags.BoolVar(&s.noMemory, "no-memory", false, "run in the order of the paths, and not earlier failures first")
	flags.IntVar(&s.memoryCapMB, "memory-cap", 0, "the most `MB` for a scripted page (default limits.max_page_bytes)")
	flags.Int("memory-budget", 0, "accepted and ignored: a test starts no browser unless it needs one")
	flags.StringVar(&s.junit, "junit", "", "write JUnit XML to this `file`")
	flags.StringVar(&s.eventsPath, "events", "gander-events.ndjson", "write the events to this `file`")
	flags.StringVar(&s.hook, "notify", "", "post the verdict to this `webhook`")
	return cmd
}

func (s *suiteFlags) runSuite(ctx context.Context, r *runner.Runner, out output) (int, error) {
	var events *os.File
	err := os.MkdirAll(filepath.Dir(s.eventsPath), 0o777)
	if err == nil {
		events, err = os.Create(s.eventsPath)
	}
	if err != nil {
		return 0, s.refuse(wholefile.Explain(s.eventsPath, err))
	}
	defer events.Close()
	if s.memoryCapMB > 0 {
		r.Config.Limits.MaxPageBytes = int64(s.memoryCapMB) << 20
	}
	console, o := &report.Console{Out: out}, s.opts
	o.Each, o.Stagger, o.Remembers = s.request, time.Duration(s.staggerMS)*time.Millisecond, !s.noMemory
	var unwritten error
	o.OnEvent = func(line []byte) {
		if err := wholefile.Append(events, line); err != nil {
			unwritten = wholefile.Explain(s.eventsPath, err)
		}
		if s.agent {
			_, _ = out.Write(line)
		}
	}
	if !s.agent {
		o.OnCase = console.Case
	}
	result := suite.Run(ctx, r, o)
	if !s.agent {
		console.Suite(&result.SuiteResult)
	}
	if s.hook != "" {
		if err := suite.Notify(ctx, r.Network, s.hook, result); err != nil {
			fmt.Fprintln(os.Stderr, "gander: the webhook failed:", err)
		}
	}
	return result.ExitCode, errors.Join(unwritten, s.writeReports(result))
}

func (s *suiteFlags) writeReports(r *suite.Result) error {
	dir := filepath.Join(filepath.Dir(s.eventsPath), "gander-results")
	errs := []error{runner.WriteFile(filepath.Join(dir, "RunAll-Result.md"), report.SuiteMarkdown(&r.SuiteResult, r.Cases))}
	for _, c := range r.Cases {
		if name := strings.TrimSuffix(c.Test, ".md") + strings.TrimSuffix("."+c.Cell, ".") + ".md"; c.Result != nil {
			errs = append(errs, runner.WriteFile(filepath.Join(dir, name), report.Markdown(c.Result)))
		}
	}
	if s.junit != "" {
		errs = append(errs, runner.WriteFile(s.junit, report.JUnit(&r.SuiteResult, r.Cases, s.opts.Shard)))
	}
	if s.report != "" {
		errs = append(errs, runner.WriteFile(s.report, report.SuiteHTML(&r.SuiteResult, r.Cases)))
	}
	return errors.Join(errs...)
}
