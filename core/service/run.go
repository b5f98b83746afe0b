package service

import (
	"context"
	"time"

	"gander/core/protocol"
	"gander/core/runner"
	"gander/core/runner/suite"
	"gander/core/session"
	"gander/core/session/deadline"
	"gander/core/tools"
)

// NewRunner returns a runner with the options' configuration, network and browser.
func NewRunner(opts Options) *runner.Runner {
	return &runner.Runner{
		Config: opts.Config, Network: opts.Network, Browser: opts.Browser,
		ReadPage: func(ctx context.Context, s *session.Session, args protocol.Value) *protocol.ToolReply {
			return tools.Dispatch(ctx, s, nil, protocol.DispatchToolParams{Name: "read_page", Arguments: args})
		},
	}
}

// prepareRun frees a call from its deadline, since each run has its own, and completes its request.
func (h handler) prepareRun(ctx context.Context, request *runner.Request, timeoutSec float64) (context.Context, *runner.Runner) {
	const longestSec = 1e9
	request.Timeout = time.Duration(min(timeoutSec, longestSec) * float64(time.Second))
	request.OnStep = func(step runner.Step) { h.service.Emit(step.StepEvent) }
	r := NewRunner(h.service.opts)
	r.Exposure = h.lane.exposure
	return deadline.Lift(ctx), r
}

func (h handler) run(ctx context.Context, request runner.Request, timeoutSec float64) (*protocol.RunResult, error) {
	ctx, r := h.prepareRun(ctx, &request, timeoutSec)
	return &r.Run(ctx, request).RunResult, ctx.Err()
}

func (h handler) RunObjective(ctx context.Context, p protocol.RunObjectiveParams) (*protocol.RunResult, error) {
	request := runner.Request{Objective: p.Objective, StartURL: p.StartURL, Variables: p.Variables, Model: p.Model, Provider: p.Provider, Auth: p.Auth, Viewport: p.Viewport}
	return h.run(ctx, request, p.TimeoutSec)
}

func (h handler) RunTestFile(ctx context.Context, p protocol.RunTestFileParams) (*protocol.RunResult, error) {
	return h.run(ctx, runner.Request{Path: p.Path, Variables: p.Variables, Model: p.Model, Provider: p.Provider, Auth: p.Auth, Viewport: p.Viewport}, p.TimeoutSec)
}

func (h handler) RunSuite(ctx context.Context, p protocol.RunSuiteParams) (*protocol.SuiteResult, error) {
	opts := suite.Options{Dir: p.Dir, Retries: 1, Each: runner.Request{Variables: p.Variables, Model: p.Model, Provider: p.Provider, Auth: p.Auth, Viewport: p.Viewport}}
	if p.Concurrency != nil {
		opts.Concurrency = *p.Concurrency
	}
	if p.BudgetUSD != nil {
		opts.BudgetUSD = *p.BudgetUSD
	}
	ctx, r := h.prepareRun(ctx, &opts.Each, p.TimeoutSec)
	return &suite.Run(ctx, r, opts).SuiteResult, ctx.Err()
}
