package session

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/challenge"
	"gander/core/dom"
	"gander/core/engine"
	"gander/core/form"
)

// adopt makes run the page p, with p's refs and what had been entered into it, and goes where its start leads.
func (s *Session) adopt(ctx context.Context, p *Page, run *running) error {
	was := p.Page
	counterpart := p.counterpartsIn(run)
	effect := joined(run.started, p.enterAgain(ctx, run, counterpart))
	if p.run != nil && p.run.inert {
		effect.Notes = append(effect.Notes, "The page was started afresh, without the changes that eval had made.")
	}
	p.moveRefs(counterpart)
	if p.aside != nil && p.aside != run {
		_ = p.aside.Close() // It has served.
	}
	p.Page, p.run, p.aside, p.derived = run.Live, run, nil, derived{}
	// Its other entries were made by a document that is gone, and a return to this one needs its scripts.
	for _, e := range s.tab.entries {
		if e.navigationID == p.navigationID && e != s.tab.current() {
			e.navigationID = ""
		}
	}
	s.tab.current().mode = p.onward()
	p.Challenge = challenge.Detect(p.Document(), p.Response().Status, p.Response().Header)
	s.keepJournal(p)
	_ = was.Close() // The page goes on in run either way.
	return s.absorbStart(ctx, p, effect)
}

// absorbStart takes in what a page did on loading. A load that it asks for and that fails leaves it with a note.
func (s *Session) absorbStart(ctx context.Context, p *Page, effect engine.Effect) error {
	o := &Outcome{Page: p, unasked: true, starting: true}
	if err := s.absorb(ctx, o, effect); err != nil && ctx.Err() != nil {
		return err
	} else if err != nil {
		o.notef("the page forwards to another, which failed: %v", err)
	}
	if d := o.Download; d != nil {
		o.notef("the page started a download, saved as %q", d.Path)
	}
	s.tab.page.notes = append(s.tab.page.notes, o.Notes...)
	return nil
}

// counterpartsIn returns a function that finds p's elements in another run of it.
func (p *Page) counterpartsIn(run *running) func(*html.Node) *html.Node {
	found := map[*html.Node]*html.Node{}
	wanted := slices.Concat(p.input.edited, []*html.Node{p.input.focus, p.input.form})
	for n := range p.refs {
		wanted = append(wanted, n)
	}
	// All are found now, since entering values changes the other document.
	if wanted = slices.DeleteFunc(wanted, func(n *html.Node) bool { return n == nil }); len(wanted) > 0 {
		find := dom.Correspond(p.Document(), run.Document())
		for _, n := range wanted {
			found[n] = find(n)
		}
	}
	return func(n *html.Node) *html.Node { return found[n] }
}

func (p *Page) moveRefs(counterpart func(*html.Node) *html.Node) {
	refs, elements := map[*html.Node]string{}, map[string]*html.Node{}
	for n, ref := range p.refs {
		if now := counterpart(n); now != nil {
			refs[now], elements[ref] = ref, now
		}
	}
	moved := newInput()
	moved.focus, moved.form = counterpart(p.input.focus), counterpart(p.input.form)
	for _, n := range p.input.edited {
		if now := counterpart(n); now != nil {
			moved.edited = append(moved.edited, now)
			if text, ok := p.input.handles[n]; ok {
				moved.handles[now] = text
			}
			moved.files[now] = p.input.files[n]
		}
	}
	p.refs, p.elements, p.input = refs, elements, moved
}

// enterAgain gives the controls of run the values that actions left in p's, in the same order.
func (p *Page) enterAgain(ctx context.Context, run *running, counterpart func(*html.Node) *html.Node) (all engine.Effect) {
	p.egress.SetReadOnly(p.runsScripts())
	defer p.egress.SetReadOnly(false)
	all.Dialog = run.started.Dialog
	for _, n := range p.input.edited {
		if !p.Document().Contains(n) || run.started.Navigation != nil {
			continue
		}
		now := counterpart(n)
		if now != nil && all.Navigation == nil && all.Dialog == nil {
			effect, err := p.copyValue(ctx, n, run, now)
			if err == nil {
				effect.Notes, effect.Changes = nil, nil
				if p.runsScripts() { // It went there when the value was first entered.
					effect.Navigation, effect.Opened = nil, nil
				}
				all = joined(all, effect)
				continue
			}
		}
		all.Notes = append(all.Notes, fmt.Sprintf("The value of %s could not be carried to the %s engine; enter it again.", p.Describe(n), run.Engine()))
	}
	return all
}

func (p *Page) copyValue(ctx context.Context, from *html.Node, run *running, to *html.Node) (engine.Effect, error) {
	was, now := p.Document(), run.Document()
	if was.IsPassword(from) {
		now.Conceal(to)
	}
	switch {
	case form.IsCheckable(from):
		if was.Checked(from) != now.Checked(to) && (was.Checked(from) || dom.InputType(from) == "checkbox") {
			return run.Click(ctx, to)
		}
	case dom.InputType(from) == "file":
		return run.SetFiles(ctx, to, p.input.files[from])
	case from.DataAtom == atom.Select:
		chosen := map[string]bool{}
		for _, option := range dom.Filter(was.Options(from), was.Selected) {
			chosen[was.Value(option)] = true
		}
		options := dom.Filter(now.Options(to), func(option *html.Node) bool { return chosen[now.Value(option)] })
		if len(options) != len(chosen) {
			return engine.Effect{}, p.refuse(from, "has other options now")
		}
		return run.Select(ctx, to, options)
	case !dom.IsControl(from):
		return run.SetValue(ctx, to, was.Text(from))
	case was.Value(from) != now.Value(to):
		return run.SetValue(ctx, to, was.Value(from))
	}
	return engine.Effect{}, nil
}

// joined returns the effect of two things done in turn.
func joined(first, second engine.Effect) engine.Effect {
	first.Navigation, first.Dialog = cmp.Or(first.Navigation, second.Navigation), cmp.Or(first.Dialog, second.Dialog)
	first.Moves, first.Opened = append(first.Moves, second.Moves...), append(first.Opened, second.Opened...)
	first.Alerts, first.Notes = append(first.Alerts, second.Alerts...), append(first.Notes, second.Notes...)
	return first
}
