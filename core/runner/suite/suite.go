// Package suite runs the tests in a folder side by side.
package suite

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"gander/core/internal/plural"
	"gander/core/protocol"
	"gander/core/runner"
	"gander/core/runner/report"
)

// Options describe a suite. Its limits are off when zero.
type Options struct {
	Dir string
	// Each is what every test is run with.
	Each runner.Request
	// Shard, as in 2/4, takes every fourth test from the second on.
	Shard string
	// Viewports runs each test in each of these.
	Viewports   []string
	Concurrency int
	// Retries is how often a test is run again after an error that may pass. A failure never is.
	Retries      int
	Stagger      time.Duration
	MaxFailures  int
	BudgetUSD    float64
	BudgetTokens int
	// Remembers starts with the tests that failed last time, and then the slowest.
	Remembers bool

	// OnEvent gets lines of NDJSON, and OnCase each test as it ends. They are called one at a time, and may be nil.
	OnEvent func(line []byte)
	OnCase  func(report.Case)
}

// Result is a suite's verdict, and its tests in the order of their paths.
type Result struct {
	protocol.SuiteResult
	Cases []report.Case
}

type job struct {
	path string
	*report.Case
}

type suite struct {
	Options
	runner *runner.Runner

	mu sync.Mutex
	Result
	usd      float64
	tokens   int
	unpriced bool
}

type fields = map[string]any

// Run returns a verdict whatever happens, and always ends the events with suite_end.
func Run(ctx context.Context, r *runner.Runner, opts Options) *Result {
	s, began := &suite{Options: opts, runner: r}, time.Now()
	jobs, err := s.plan(ctx)
	if err != nil {
		s.Error = err.Error()
	} else {
		s.runAll(ctx, jobs)
	}
	if ctx.Err() != nil {
		s.Error = "the suite was interrupted"
	}
	s.DurationMS = int(time.Since(began).Milliseconds())
	s.conclude()
	s.emit("suite_end", s.SuiteResult, now())
	for _, c := range s.Cases {
		s.Tests = append(s.Tests, c.TestVerdict)
	}
	return &s.Result
}

func now() fields { return fields{"ts": time.Now().UnixMilli()} }

func (s *suite) emit(kind string, parts ...any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.OnEvent != nil {
		s.OnEvent(report.Event(kind, parts...))
	}
}

func (s *suite) runAll(ctx context.Context, jobs []job) {
	concurrency := max(min(cmp.Or(s.Concurrency, runtime.NumCPU()), len(jobs)), 1)
	cells := max(len(s.Viewports), 1)
	start := fields{"tests": len(jobs) / cells, "concurrency": concurrency}
	if s.Viewports != nil {
		start["cells"] = cells
	}
	if s.Shard != "" {
		start["shard"] = s.Shard
	}
	s.emit("suite_start", start, now())
	if s.Remembers {
		past := loadHistory(filepath.Join(runner.ProjectDir(), "memory", "order.json"))
		past.sort(jobs)
		defer past.save(jobs)
	}
	var running sync.WaitGroup
	slots := make(chan struct{}, concurrency)
	for i, j := range jobs {
		if slots <- struct{}{}; i > 0 && i < concurrency {
			time.Sleep(s.Stagger)
		}
		// Decided here, so that tests start in their order.
		reason := s.reasonToSkip(ctx)
		running.Go(func() {
			s.runOne(ctx, j, reason)
			<-slots
		})
	}
	running.Wait()
}

func (s *suite) reasonToSkip(ctx context.Context) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var reason string
	switch {
	case ctx.Err() != nil:
		return "the suite was interrupted"
	case s.MaxFailures > 0 && s.Failed+s.Timeout+s.Infra >= s.MaxFailures:
		return plural.Count(s.MaxFailures, "test") + " did not pass (--max-failures)"
	case s.BudgetUSD > 0 && s.unpriced:
		reason = "the model's price is unknown, so the budget cannot be kept; add it to pricing.json, or use --budget-tokens"
	case s.BudgetUSD > 0 && s.usd >= s.BudgetUSD:
		reason = fmt.Sprintf("the budget of $%g is spent", s.BudgetUSD)
	case s.BudgetTokens > 0 && s.tokens >= s.BudgetTokens:
		reason = fmt.Sprintf("the budget of %d tokens is spent", s.BudgetTokens)
	default:
		return ""
	}
	s.BudgetStopped = new(true)
	return reason
}

func (s *suite) runOne(ctx context.Context, j job, reasonToSkip string) {
	defer s.count(j.Case)
	name := fields{"test": j.Test}
	if j.Cell != "" {
		name["cell"] = j.Cell
	}
	if reasonToSkip != "" {
		j.Verdict, j.Summary = "skipped", reasonToSkip
		s.emit("test_skipped", name, fields{"reason": reasonToSkip}, now())
		return
	}
	s.emit("test_start", name, now())
	request := s.Each
	request.Path, request.Viewport = j.path, cmp.Or(j.Cell, request.Viewport)
	request.OnStep = func(step runner.Step) {
		if s.emit("step", step.StepEvent, name); s.Each.OnStep != nil {
			s.Each.OnStep(step)
		}
	}
	attempts := 0
	for again := true; again; {
		j.Result = s.runner.Run(ctx, request)
		s.spend(j.Result)
		s.emit("run_end", j.Result.RunResult, name)
		attempts++
		again = j.Result.MayPassOnRetry && attempts <= s.Retries && ctx.Err() == nil
	}
	switch j.Verdict, j.Summary = string(j.Result.Status), j.Result.Summary; j.Result.Status {
	case protocol.RunStatusPassed:
		j.Flaky, j.Summary = attempts > 1, ""
	case protocol.RunStatusError:
		j.Verdict = "infra"
	}
	s.emit("test_end", name, fields{"verdict": j.Verdict, "attempts": attempts, "flaky": j.Flaky}, now())
}

func (s *suite) spend(r *runner.Result) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r.TokensIn == nil {
		return
	}
	s.tokens += *r.TokensIn + *r.TokensOut
	if s.Tokens, s.unpriced = &s.tokens, s.unpriced || r.CostUSD == nil; r.CostUSD != nil {
		s.usd += *r.CostUSD
	}
}

func (s *suite) count(c *report.Case) {
	s.mu.Lock()
	defer s.mu.Unlock()
	*map[string]*int{"passed": &s.Passed, "failed": &s.Failed, "infra": &s.Infra, "timeout": &s.Timeout, "skipped": &s.Skipped}[c.Verdict]++
	if c.Flaky {
		s.Flaky++
	}
	if s.OnCase != nil {
		s.OnCase(*c)
	}
}

func (s *suite) conclude() {
	if s.Tokens != nil && !s.unpriced {
		s.CostUSD = new(runner.RoundUSD(s.usd))
	}
	switch {
	case s.Error != "" || s.BudgetStopped != nil || s.Infra > 0:
		s.ExitCode = runner.ExitError
	case s.Timeout > 0:
		s.ExitCode = runner.ExitTimeout
	case s.Failed > 0:
		s.ExitCode = runner.ExitFailed
	}
}
