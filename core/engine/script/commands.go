package script

import (
	"context"
	"time"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/engine/mirror"
	"gander/core/engine/script/wire"
	"gander/core/form"
	"gander/core/protocol"
)

// do runs a command that has no answer but its effect.
func (p *live) do(ctx context.Context, command wire.Command) (engine.Effect, error) {
	result, effect, err := p.call(ctx, command)
	switch {
	case err != nil:
		return effect, err
	case result.Exhausted:
		return effect, p.exhausted()
	case len(result.Invalid) > 0:
		return effect, p.violations(result.Invalid)
	}
	return effect, nil
}

// violations says what is wrong with the controls that kept a form from being sent.
func (p *live) violations(controls []mirror.ID) (invalid form.Invalid) {
	doc := p.Document()
	for _, id := range controls {
		violation := form.Violation{Control: p.mirror.Node(id), Problem: "is refused by the page's script"}
		if _, problem := (form.Form{Doc: doc}).Flaw(violation.Control); problem != "" {
			violation.Problem = problem
		} else if dom.InputType(violation.Control) == "radio" {
			violation.Problem = "or another of its group must be checked"
		}
		invalid = append(invalid, violation)
	}
	return invalid
}

func (p *live) Cover(ctx context.Context, n *html.Node) *html.Node {
	result, _, err := p.call(ctx, wire.Command{Verb: wire.Cover, Node: p.mirror.ID(n)})
	if err != nil {
		return nil // and the action that follows gives the error
	}
	return p.mirror.Node(result.Covering)
}

func (p *live) Sync(ctx context.Context) (engine.Effect, error) {
	_, effect, err := p.call(ctx, wire.Command{Verb: wire.Sync})
	return effect, err
}

func (p *live) Settle(ctx context.Context, limit time.Duration, maxTurns int) (engine.Effect, error) {
	_, effect, err := p.call(ctx, wire.Command{Verb: wire.Settle, Wait: max(limit, 1), MaxTurns: maxTurns})
	return effect, err
}

func (p *live) Evaluate(ctx context.Context, code string) (value engine.Value, effect engine.Effect, err error) {
	result, effect, err := p.call(ctx, wire.Command{Verb: wire.Evaluate, Text: code})
	switch {
	case err != nil:
	case result.Value != nil:
		value = *result.Value
	case result.Exhausted:
		err = p.exhausted()
	case result.Thrown != nil:
		err = result.Thrown
	case effect.Dialog != nil || effect.Navigation != nil:
		value = engine.Value{Type: "undefined", JSON: []byte("null")}
	default:
		err = protocol.Errorf(protocol.CodeTimeout, "the script's promise was still pending when the call's time ran out; check that something resolves it")
	}
	return value, effect, err
}

func (p *live) Answer(ctx context.Context, accept bool, text string) (engine.Effect, error) {
	return p.do(ctx, wire.Command{Verb: wire.Answer, Accept: accept, Text: text})
}

func (p *live) Traverse(ctx context.Context, delta int) (engine.Effect, error) {
	return p.do(ctx, wire.Command{Verb: wire.Traverse, Delta: delta})
}

func (p *live) Click(ctx context.Context, n *html.Node) (engine.Effect, error) {
	return p.do(ctx, wire.Command{Verb: wire.Click, Node: p.mirror.ID(n)})
}

func (p *live) Hover(ctx context.Context, n *html.Node) (engine.Effect, error) {
	return p.do(ctx, wire.Command{Verb: wire.Hover, Node: p.mirror.ID(n)})
}

func (p *live) Press(ctx context.Context, n *html.Node, key engine.Key) (engine.Effect, error) {
	return p.do(ctx, wire.Command{Verb: wire.Press, Node: p.mirror.ID(n), Key: key})
}

func (p *live) SetValue(ctx context.Context, field *html.Node, value string) (engine.Effect, error) {
	before := p.Document().Value(field)
	effect, err := p.do(ctx, wire.Command{Verb: wire.SetValue, Node: p.mirror.ID(field), Text: value})
	if before == value && form.TakesText(field) {
		effect.Notes = append(effect.Notes, engine.AlreadySet)
	}
	return effect, err
}

func (p *live) Select(ctx context.Context, sel *html.Node, options []*html.Node) (engine.Effect, error) {
	ids := make([]mirror.ID, len(options))
	for i, option := range options {
		ids[i] = p.mirror.ID(option)
	}
	return p.do(ctx, wire.Command{Verb: wire.Select, Node: p.mirror.ID(sel), Options: ids})
}

func (p *live) SetFiles(ctx context.Context, input *html.Node, files []form.File) (engine.Effect, error) {
	return p.do(ctx, wire.Command{Verb: wire.SetFiles, Node: p.mirror.ID(input), Files: files})
}

func (p *live) Submit(ctx context.Context, form *html.Node) (engine.Effect, error) {
	return p.do(ctx, wire.Command{Verb: wire.Submit, Node: p.mirror.ID(form)})
}

func (p *live) Scroll(ctx context.Context, n *html.Node, by engine.Scroll) (engine.Effect, error) {
	return p.do(ctx, wire.Command{Verb: wire.Scroll, Node: p.mirror.ID(n), Screens: by.Screens})
}

// unloadTime is how long a page's scripts may hold up the next page.
const unloadTime = time.Second

func (p *live) Unload(ctx context.Context) {
	if p.unloads {
		ctx, cancel := context.WithTimeout(ctx, unloadTime)
		defer cancel()
		_, _, _ = p.call(ctx, wire.Command{Verb: wire.Unload}) // It is left whatever comes of this.
	}
}
