package session

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/form"
	"gander/core/naming"
	"gander/core/protocol"
)

// Action is something to do to the current page. Calling it finds its element and checks
// that it can be done, but touches nothing: [Session.Act] does that.
type Action func(*Session, *Page) (*plan, error)

// plan is an action that has passed its checks.
type plan struct {
	node *html.Node
	run  func(context.Context) (engine.Effect, error)
	// unseen says that node need not be within a person's reach.
	unseen bool
	// clicks says that it is a click, edits that it gives a control a value, and passive that
	// it works on a disabled element too. direct says that the page has no part in it.
	clicks, edits, passive, direct bool
}

// input is what actions leave on a page.
type input struct {
	// focus is the element last acted on, and form the form last changed.
	focus, form *html.Node
	// handles holds, for each field that was given a secret by its handle, the text as it was given.
	handles map[*html.Node]string
	// edited lists the controls that were given values, the latest last, and files has those of file inputs.
	edited []*html.Node
	files  map[*html.Node][]form.File
	// used says that the page's scripts may hold more than those values could restore.
	used bool
	// fields is set while the targets of many actions are being found on a page that stands still.
	fields *naming.Fields
}

func newInput() input {
	return input{handles: map[*html.Node]string{}, files: map[*html.Node][]form.File{}}
}

// Act carries out an action on the current page, and goes where it leads.
func (s *Session) Act(ctx context.Context, action Action) (*Outcome, error) {
	outcomes, err := s.actAll(ctx, action)
	if err != nil {
		return nil, err
	}
	return outcomes[0], nil
}

// actAll checks every action before it carries out the first.
func (s *Session) actAll(ctx context.Context, actions ...Action) ([]*Outcome, error) {
	page, err := s.ready(ctx)
	if err != nil {
		return nil, err
	}
	escalation, noted := page.Escalation, len(page.notes)
	plans, err := s.planAll(ctx, page, actions)
	if page.canStartScripts() && page.leavesToScripts(ctx, plans, err) {
		if err := s.stayOn(page, s.moveUp(ctx, page, levelScript, "an action met a page with scripts")); err != nil {
			return nil, err
		}
		plans, err = s.planAll(ctx, page, actions)
	}
	if page.mayBeInFrame(err) {
		plans, err = s.planInChrome(ctx, page, actions, err)
	}
	if err != nil {
		return nil, err
	}
	if page.run != nil { // "Show password" may move a value that nobody typed into a plain field.
		s.LearnPasswords(page)
	}
	outcomes := make([]*Outcome, len(plans))
	for i, planned := range plans {
		if i > 0 && page.run != nil { // The last action may have replaced the element.
			planned, err = s.planOne(ctx, page, actions[i])
		}
		if err == nil {
			outcomes[i], err = s.attempt(ctx, page, actions[i], planned)
		}
		if err != nil && i > 0 {
			return nil, fmt.Errorf("only the first %d of %d were done: %w", i, len(plans), err)
		} else if err != nil {
			return nil, err
		}
	}
	outcomes[0].Notes = slices.Concat(page.notes[noted:], outcomes[0].Notes) // of a move to another engine
	if page.Escalation != escalation {
		outcomes[0].Escalation = page.Escalation
		if doubt := page.run.writes.Doubt(); doubt != "" {
			outcomes[0].notef("Note that %s.", doubt)
		}
	}
	return outcomes, nil
}

func (s *Session) planAll(ctx context.Context, page *Page, actions []Action) (plans []*plan, err error) {
	if len(actions) > 1 && page.run == nil {
		page.input.fields = naming.NewFields(page.Document())
		defer func() { page.input.fields = nil }()
	}
	plans = make([]*plan, len(actions))
	for i, action := range actions {
		if i > 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if plans[i], err = s.planOne(ctx, page, action); err != nil {
			return nil, err
		}
	}
	return plans, nil
}

func (s *Session) planOne(ctx context.Context, page *Page, action Action) (*plan, error) {
	if err := s.stayOn(page, nil); err != nil {
		return nil, err
	}
	planned, err := action(s, page)
	if err != nil {
		return nil, err
	}
	if obstacle := page.obstacle(ctx, planned); obstacle != "" {
		return nil, page.refuse(planned.node, "%s", obstacle)
	}
	return planned, nil
}

func (p *Page) refuse(n *html.Node, format string, args ...any) error {
	return protocol.Errorf(protocol.CodeNotActionable, "%s %s", p.Describe(n), fmt.Sprintf(format, args...))
}

func (s *Session) carryOut(ctx context.Context, page *Page, planned *plan) (*Outcome, error) {
	doc, before := page.Document(), page.now()
	isBody := planned.node == doc.Body()
	control, owner := cmp.Or(engine.ClickTarget(doc, planned.node), planned.node), doc.FormOwner(planned.node)
	if page.run != nil {
		page.run.writes.CatchUp()
		defer page.run.writes.Rest()
	}
	effect, err := planned.run(ctx)
	outcome := &Outcome{Page: page, Node: planned.node}
	if invalid, ok := errors.AsType[form.Invalid](err); ok {
		err = page.invalidForm(invalid)
	}
	if err != nil {
		if page.run != nil { // What it did before the refusal is not reported twice, so it is taken in now.
			s.absorbUnasked(ctx, page, effect)
		}
		if page.wroteSince(before) {
			err = fmt.Errorf("%w. The page had already sent something to its server, so check the result before you try again", protocol.MayHaveActed(err))
		}
		return nil, err
	}
	if outcome.Notes = s.News(); isBody { // which a page that was waiting on a dialog may only now have
		outcome.Node = doc.Body()
	}
	if !planned.passive {
		page.input.focus = planned.node
	}
	if page.run == nil && len(effect.Changes) > 0 {
		page.derived = derived{}
	}
	err = s.absorb(ctx, outcome, effect)
	outcome.compare(before)
	if planned.edits || dom.IsControl(control) && outcome.sets(control) {
		page.input.edited = append(slices.DeleteFunc(page.input.edited, func(n *html.Node) bool { return n == control }), control)
		page.input.form = cmp.Or(owner, page.input.form)
	} else if page.runsScripts() && !planned.passive && (outcome.shows() || outcome.markup) {
		page.input.used = true
	}
	return outcome, err
}

func (p *Page) invalidForm(invalid form.Invalid) error {
	return protocol.Errorf(protocol.CodeFormInvalid, "the form was not sent; put these right and send it again:%s",
		listSome(invalid, func(v form.Violation) string { return p.Describe(v.Control) + ": " + v.Problem }))
}
