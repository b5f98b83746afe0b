package runner

import (
	"cmp"
	"context"
	"errors"
	"math"
	"os"

	"gander/core/internal/plural"
	"gander/core/llm"
	"gander/core/protocol"
	"gander/core/runner/grammar"
	"gander/core/runner/perform"
)

var errUnknownWording = errors.New("this is not a wording that gander knows")

// models is a run's models and what they have cost. They are looked for when first needed.
type models struct {
	main, routine *llm.Model
	prices        llm.Prices

	turns, in, out int
	usd            float64
	// unpriced says that usd leaves out a model, and isDown that a request failed.
	unpriced, isDown bool
}

// needModel finds the run's models. With none, its error gives why one was needed, and what needs none.
func (x *run) needModel(ctx context.Context, why error) (err error) {
	m := &x.models
	if m.main != nil {
		return nil
	}
	main, err := llm.Choose(ctx, cmp.Or(x.Model, os.Getenv("GANDER_MODEL"), "auto"))
	if errors.Is(err, llm.ErrNoModel) {
		return protocol.Errorf(protocol.CodeConfigError, "%v, and %v. Set one up (see `gander providers`), or use wordings like these:\n%s", why, err, grammar.Examples)
	}
	if m.routine = main; err == nil && x.RoutineModel != "" {
		m.routine, err = llm.Choose(ctx, x.RoutineModel)
	}
	if err == nil {
		m.prices, err = llm.LoadPrices(userFile("pricing.json"))
	}
	if err == nil {
		m.main = main
	}
	return err
}

// ask is [agent.Agent.Ask].
func (x *run) ask(ctx context.Context, c *llm.Conversation, routine bool) (llm.Message, error) {
	m, limit := &x.models, cmp.Or(x.MaxTurns, DefaultMaxTurns)
	if m.turns++; m.turns > limit {
		return llm.Message{}, &perform.Failure{Expected: "a verdict", Actual: "the model had none after " + plural.Count(limit, "turn") + " (--max-steps)"}
	}
	model := m.main
	if routine {
		model = m.routine
	}
	reply, usage, err := model.Reply(ctx, c)
	usd, priced := m.prices.Cost(model, usage)
	m.in, m.out, m.usd, m.unpriced, m.isDown = m.in+usage.In, m.out+usage.Out, m.usd+usd, m.unpriced || !priced, err != nil
	return reply, err
}

func (m *models) account(result *protocol.RunResult) {
	if m.turns == 0 {
		return
	}
	if result.TokensIn, result.TokensOut = &m.in, &m.out; !m.unpriced {
		result.CostUSD = new(RoundUSD(m.usd))
	}
}

// RoundUSD rounds a cost to a millionth of a dollar.
func RoundUSD(usd float64) float64 { return math.Round(usd*1e6) / 1e6 }
