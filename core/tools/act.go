package tools

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"gander/core/blockmap"
	"gander/core/dom"
	"gander/core/engine"
	"gander/core/markdown"
	"gander/core/protocol"
	"gander/core/session"
)

// stepsShare is the most that the account of the steps may take: one in so many of the tokens.
const stepsShare = 2

// performance is one call of the act tool.
type performance struct {
	session *session.Session
	// lines has an account of each step that ran.
	lines []string
	// revealed is the last dialog or details that a step opened on the current page, as a ref.
	revealed string
}

// Act implements the act tool.
func (h handler) Act(ctx context.Context, args protocol.ActArgs) (string, error) {
	if len(args.Steps) == 0 {
		return "", protocol.Errorf(protocol.CodeInvalidCommand, `act needs a step, as in {"steps":[{"action":"click","target":"e:12"}]}`)
	}
	p := &performance{session: h.session}
	before, _ := h.session.Current()
	out, asked := newReply(args.MaxTokens), asksForLogin(before)
	failure := p.takeAll(ctx, args.Steps)
	if failure != nil {
		out.budget -= markdown.Tokens(Failure(&protocol.Error{Code: failure.Code}).Text)
		out.line("%s", clip(failure.Message, out.room()/stepsShare, "Name the target by its ref."))
	}
	if len(p.lines) > 0 {
		out.line("%s", clip(strings.Join(p.lines, "\n"), out.room()/stepsShare, fmt.Sprintf("%d steps ran.", len(p.lines))))
	}
	if page, _ := h.session.Current(); page == before && !asked && asksForLogin(page) {
		offerSecrets(out, page)
	}
	err := p.showResult(out, before)
	if failure != nil {
		return "", &protocol.Error{Code: failure.Code, Message: out.String()}
	}
	return out.String(), err
}

func (p *performance) takeAll(ctx context.Context, steps []protocol.ActStep) *protocol.Error {
	for i, step := range steps {
		line, err := p.take(ctx, step)
		switch {
		case err != nil && len(steps) == 1:
			return protocol.AsError(err)
		case err != nil:
			failure := protocol.AsError(err)
			return protocol.Errorf(failure.Code, "step %d of %d failed: %s\n%s", i+1, len(steps), failure.Message, stepsRun(i))
		case len(steps) > 1:
			line = fmt.Sprintf("%d. %s", i+1, line)
		}
		p.lines = append(p.lines, line)
	}
	return nil
}

func stepsRun(count int) string {
	if count == 0 {
		return "No step ran."
	}
	return "Only these steps ran:"
}

// take runs a step and gives an account of it.
func (p *performance) take(ctx context.Context, step protocol.ActStep) (string, error) {
	var outcome *session.Outcome
	var err error
	switch action := pageAction(ctx, step); {
	case action != nil:
		outcome, err = p.session.Act(ctx, action)
	case step.Action == "wait":
		outcome, err = p.wait(ctx, step)
	case step.Action == "accept" && step.Value != "":
		outcome, err = p.session.Answer(ctx, true, &step.Value)
	case step.Action == "accept", step.Action == "dismiss":
		outcome, err = p.session.Answer(ctx, step.Action == "accept", nil)
	default:
		return p.move(ctx, step)
	}
	if err != nil {
		return "", err
	}
	for _, change := range outcome.Changes {
		if change.Kind == engine.Opened && len(outcome.Added) == 0 {
			p.revealed = outcome.Page.Ref(change.Node)
		} else if change.Kind == engine.Closed && p.revealed == outcome.Page.Ref(change.Node) {
			p.revealed = ""
		}
	}
	if step.Action == "wait" && step.Target+step.Selector != "" && outcome.Kind() == protocol.EffectNoEffect {
		// The page may have changed as it moved to another engine, before the wait began to watch it.
		return strings.Join(append([]string{"It is showing. To see it, read_page with a query or a selector."}, outcome.Notes...), " "), nil
	}
	return account(step.Action, outcome), nil
}

// wait waits for the target to show or, without one, for some seconds.
func (p *performance) wait(ctx context.Context, step protocol.ActStep) (*session.Outcome, error) {
	const defaultSeconds, mostSeconds = 10, 60
	target := session.ParseTarget(step.Target, step.Selector)
	until := session.Condition{Selector: cmp.Or(target.Ref, target.Selector), Text: target.Text}
	seconds, err := strconv.ParseFloat(step.Value, 64)
	if err != nil || !(seconds >= 0) {
		until.Text, seconds = cmp.Or(until.Text, step.Value), defaultSeconds // models put the text in either place
		if until == (session.Condition{}) {
			seconds = 1
		}
	}
	return p.session.Wait(ctx, until, time.Duration(min(seconds, mostSeconds)*float64(time.Second)))
}

// pageAction returns what a step does to the page, or nil if it moves between pages.
func pageAction(ctx context.Context, step protocol.ActStep) session.Action {
	target := session.ParseTarget(step.Target, step.Selector)
	lines := strings.FieldsFunc(step.Value, func(r rune) bool { return r == '\n' || r == '\r' })
	switch step.Action {
	case "click":
		return session.Click(target)
	case "type":
		return session.Type(target, step.Value, step.Sensitive != nil && *step.Sensitive)
	case "select":
		return session.Select(target, lines)
	case "check", "uncheck":
		return session.Check(target, step.Action == "check" && !strings.EqualFold(step.Value, "false"))
	case "press":
		if step.Value == "" { // models put the key in either place
			return session.Press(session.Target{Selector: step.Selector}, step.Target)
		}
		return session.Press(target, step.Value)
	case "upload":
		return session.Upload(ctx, target, lines)
	case "download":
		return session.Download(ctx, target, step.Value)
	case "hover":
		return session.Hover(target)
	case "scroll":
		return session.Scroll(target, strings.ToLower(step.Value))
	case "submit":
		return session.Submit(target)
	}
	return nil
}

// account words an outcome. The element's description has its new state.
func account(verb string, o *session.Outcome) string {
	var parts []string
	if o.Node != o.Page.Document().Body() {
		parts = append(parts, verb+" "+o.Page.Describe(o.Node)+".")
	}
	if e := o.Escalation; e != nil {
		parts = append(parts, fmt.Sprintf("(Now on the %s engine.)", e.Engine))
	}
	var appeared []string
	for _, change := range o.Changes {
		if change.Kind == blockmap.Appeared {
			appeared = append(appeared, o.Page.Describe(change.Node))
		} else if change.Node != o.Node {
			parts = append(parts, fmt.Sprintf("It %s %s.", change.Kind, o.Page.Describe(change.Node)))
		}
	}
	if o.URL != "" {
		parts = append(parts, fmt.Sprintf("The address is now %s.", dom.Clip(o.URL, maxAddressChars)))
	}
	if d := o.Page.Dialog(); d != nil && o.Loaded == nil {
		parts = append(parts, fmt.Sprintf("A %s dialog asks %s. Answer it with the step accept or dismiss.", d.Kind, blockmap.Quote(d.Message)))
	}
	switch d := o.Download; {
	case d != nil:
		parts = append(parts, fmt.Sprintf("Saved %q (%s, %d bytes). The page is unchanged.", d.Path, protocol.Excerpt(d.ContentType), d.Bytes))
	case o.Tab != 0:
		parts = append(parts, fmt.Sprintf("A page loaded in tab %d, which is now the current tab.", o.Tab))
	case o.Loaded != nil && o.Loaded.Response().Status >= 400:
		parts = append(parts, fmt.Sprintf("An error page loaded, with status %d.", o.Loaded.Response().Status))
	case o.Loaded != nil:
		parts = append(parts, "A page loaded.")
	}
	if len(parts) == 0 && o.Loaded == nil && verb != "" {
		parts = append(parts, verb+".")
	}
	text := strings.TrimSpace(strings.TrimSpace(strings.Join(append(parts, o.Note()), " ")) + "\n" + strings.Join(o.Diff(), "\n"))
	if appeared != nil {
		text += "\nNew: " + strings.Join(appeared, ", ")
	}
	return text
}

const maxAddressChars = 300

// move takes a step through the history or the tabs.
func (p *performance) move(ctx context.Context, step protocol.ActStep) (string, error) {
	if step.Action == "back" || step.Action == "forward" {
		return "Went " + step.Action + ".", p.session.Traverse(ctx, step.Action == "forward")
	}
	var number *int
	if given := strings.TrimSpace(step.Value + " " + step.Target); given != "" || step.Action == "switch_tab" {
		n, err := strconv.Atoi(given)
		if err != nil {
			return "", protocol.Errorf(protocol.CodeInvalidCommand, "%s takes a tab's number as its value; list_tabs gives them", step.Action)
		}
		number = &n
	}
	list, err := p.session.Tabs(ctx)
	switch step.Action {
	case "switch_tab":
		list, err = p.session.SwitchTab(ctx, protocol.SwitchTabParams{Tab: *number})
	case "close_tab":
		list, err = p.session.CloseTab(ctx, protocol.CloseTabParams{Tab: number})
	}
	if err != nil {
		return "", err
	}
	return tabLines(list.Tabs), nil
}

func tabLines(tabs []protocol.Tab) string {
	var lines strings.Builder
	lines.WriteString("Open tabs:")
	for _, tab := range tabs {
		fmt.Fprintf(&lines, "\n  %d %q %s", tab.Tab, protocol.Excerpt(tab.Title), protocol.Excerpt(tab.URL))
		if tab.Current {
			lines.WriteString(" (current)")
		}
	}
	return lines.String()
}

// showResult adds the page that the steps led to, or what they revealed on the same one.
func (p *performance) showResult(out *reply, before *session.Page) error {
	switch page, _ := p.session.Current(); {
	case page == nil:
	case page != before:
		return introduce(out, page, blockmap.Notices(page.Document()))
	case p.revealed != "":
		return read(out, page, protocol.ReadPageArgs{Selector: p.revealed, View: viewMain})
	}
	return nil
}
