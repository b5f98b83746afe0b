// Package runner runs plain-English objectives and test files, each in a fresh session. Its
// packages are the stages: testfile and vars read the input, grammar turns lines into steps,
// locate and perform carry those out, agent and replay serve the steps that need a model,
// suite runs many tests, and report writes up the results.
package runner

import (
	"cmp"
	"context"
	"errors"
	"time"

	"gander/core/config"
	"gander/core/engine/chrome"
	"gander/core/protocol"
	"gander/core/session"
	"gander/core/session/deadline"
	"gander/core/web"
)

// The limits of a request that sets none.
const (
	DefaultTimeout  = 300 * time.Second
	DefaultMaxTurns = 30
)

// Runner holds what runs share. It is safe for concurrent use.
type Runner struct {
	Config  *config.Config
	Network *web.Network
	// Browser serves the runs whose settings are Config's.
	Browser *chrome.Browser
	// Exposure, if set, is what the caller has been shown, which limits where a model's run may go.
	Exposure *web.Exposure
	// ReadPage is the read_page tool, which belongs to the layer above.
	ReadPage func(ctx context.Context, s *session.Session, args protocol.Value) *protocol.ToolReply
}

// Request is one run. It has an Objective or a Path.
type Request struct {
	Objective, Path string
	// Name replaces the test's title.
	Name     string
	StartURL string
	// Variables is a JSON object, which outranks VariablesFile.
	Variables     protocol.Value
	VariablesFile string
	// Model is a name, "auto" or "none". RoutineModel takes the turns in which nothing has gone wrong.
	Model, RoutineModel      string
	MaxTurns                 int
	Timeout                  time.Duration
	Auth, Provider, Viewport string
	// NoCache neither reads nor writes recordings, and RefreshCache only writes them.
	NoCache, RefreshCache bool
	// KeepsPages asks for the page after every step, and not only after the one that failed.
	KeepsPages bool
	// OnStep, if set, is told of each step as it starts and ends.
	OnStep func(Step)
}

// Result is a verdict and how it came about. Nothing in it holds a secret.
type Result struct {
	protocol.RunResult
	Title    string
	Duration time.Duration
	Steps    []Step
	// MayPassOnRetry says that an error came from a browser or a connection, and not from the test.
	MayPassOnRetry bool
}

// Step is the record of one step.
type Step struct {
	protocol.StepEvent
	Text string
	// Goal is the text of the step that this one is a model's part of, or is empty.
	Goal     string
	Duration time.Duration
	// Page is nil unless it was asked for, or the step ended the run.
	Page *Page
}

// Page is what a page held after a step.
type Page struct {
	URL, Title, Engine, Text string
	// Screenshot is nil unless the page was in Chrome and showed no secret.
	Screenshot *protocol.Picture
}

// Run returns a verdict whatever happens. ctx says who the caller is.
func (r *Runner) Run(ctx context.Context, request Request) *Result {
	began, timeout := time.Now(), cmp.Or(request.Timeout, DefaultTimeout)
	timed, cancel := deadline.Unannounced(ctx, timeout)
	defer cancel()
	x := &run{Runner: r, Request: request, Result: Result{RunResult: protocol.RunResult{Cache: "off"}}}
	defer x.close()
	err := x.setUp(timed)
	if err == nil {
		err = x.performAll(timed)
	}
	switch {
	case err == nil:
		x.pass()
	case ctx.Err() != nil:
		x.end(protocol.RunStatusError, errors.New("the run was cancelled"))
	case timed.Err() != nil:
		x.end(protocol.RunStatusTimeout, errors.New("the run did not finish in "+timeout.String()))
	default:
		x.end(statusOf(err), err)
	}
	x.Duration = time.Since(began)
	x.DurationMS = int(x.Duration.Milliseconds())
	x.tellVendor(ctx)
	return &x.Result
}

// Refused returns the verdict on a run that could not be started.
func Refused(err error) *Result {
	return &Result{RunResult: protocol.RunResult{
		Status: protocol.RunStatusError, Summary: err.Error(), Provider: config.ProviderLocal, Cache: "off", ExitCode: ExitError,
	}}
}

// The exit codes other than 0.
const (
	ExitFailed  = 1
	ExitError   = 2
	ExitTimeout = 3
)
