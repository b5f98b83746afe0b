package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gander/core/dom"
	"gander/core/llm"
	"gander/core/protocol"
	"gander/core/runner/grammar"
	"gander/core/runner/locate"
	"gander/core/session"
)

// call runs a tool and returns its reply. The error may be a [verdict].
func (p *pursuit) call(ctx context.Context, call llm.Call) (string, error) {
	var args struct {
		URL     string `json:"url"`
		Check   string `json:"check"`
		Name    string `json:"name"`
		Text    string `json:"text"`
		Near    string `json:"near"`
		Status  string `json:"status"`
		Summary string `json:"summary"`
	}
	switch {
	case !mayUse(p.Verb, call.Name):
		return "", fmt.Errorf("this step has no tool %q", protocol.Excerpt(call.Name))
	case protocol.Unmarshal(call.Arguments, &args) != nil:
		return "", errors.New("the arguments must be a JSON object, with strings where the tool asks for them")
	}
	switch call.Name {
	case "read_page":
		return p.Read(ctx, call.Arguments).Text, nil
	case "visit_website":
		return p.takeAll(ctx, []grammar.Step{{Text: "Open " + args.URL, Verb: grammar.Open, Value: args.URL}})
	case "act":
		steps, err := p.readActs(call.Arguments)
		if err != nil {
			return "", err
		}
		return p.takeAll(ctx, steps)
	case "verify":
		steps := grammar.Parse(args.Check)
		if len(steps) == 0 || slices.ContainsFunc(steps, func(step grammar.Step) bool { return step.Verb != grammar.Verify }) {
			return "", errors.New("that is not a check that can be recorded; use one of these wordings:\n" + grammar.CheckExamples)
		}
		return p.takeAll(ctx, steps)
	case "store":
		step, err := p.storing(ctx, args.Name, dom.Collapse(args.Text), args.Near)
		if err != nil {
			return "", err
		}
		return p.takeAll(ctx, []grammar.Step{step})
	}
	if args.Status != "passed" && args.Status != "failed" {
		return "", errors.New("the status must be passed or failed")
	}
	return "", p.conclude(ctx, args.Status == "passed", args.Summary)
}

// takeAll performs steps until one fails, and gives an account of them and of any new page.
func (p *pursuit) takeAll(ctx context.Context, steps []grammar.Step) (account string, err error) {
	before, _ := p.Actor.Session.Current()
	var lines []string
	for _, step := range steps {
		report, failure := p.take(ctx, step)
		if err = failure; err != nil {
			break
		}
		lines = append(lines, report.Remark+".")
		if o := report.Outcome; o != nil && o.Loaded == nil {
			lines = append(lines, changes(o)...)
		}
	}
	if page, _ := p.Actor.Session.Current(); page != before {
		lines = append(lines, p.showPage(ctx))
	}
	return strings.Join(lines, "\n"), err
}

func changes(o *session.Outcome) []string {
	lines := o.Diff()
	for _, change := range o.Changes {
		if change.Node != o.Node {
			lines = append(lines, fmt.Sprintf("%s: %s", change.Kind, o.Page.Describe(change.Node)))
		}
	}
	if dialog := o.Page.Dialog(); dialog != nil {
		lines = append(lines, fmt.Sprintf("A %s dialog asks %q.", dialog.Kind, dialog.Message))
	}
	return append(lines, o.Notes...)
}

// readActs turns the arguments of the act tool into steps.
func (p *pursuit) readActs(arguments protocol.Value) (steps []grammar.Step, err error) {
	tool := protocol.Tools[slices.IndexFunc(protocol.Tools, func(tool *protocol.Tool) bool { return tool.Name == "act" })]
	var args protocol.ActArgs
	if arguments, err = tool.Validate(arguments, protocol.ByHand); err != nil {
		return nil, err
	} else if protocol.Unmarshal(arguments, &args) != nil || len(args.Steps) == 0 {
		return nil, errors.New("act needs a step")
	}
	for _, act := range args.Steps {
		step, err := stepOf(act)
		if err != nil {
			return nil, err
		}
		step.Text = p.word(act, step)
		steps = append(steps, step)
	}
	return steps, nil
}

func stepOf(act protocol.ActStep) (grammar.Step, error) {
	named := session.ParseTarget(act.Target, act.Selector)
	step := grammar.Step{Value: act.Value, Target: grammar.Target{Ref: named.Ref, CSS: named.Selector, Name: named.Text}}
	switch act.Action {
	case "click", "hover", "select", "upload", "submit", "scroll", "check":
		step.Verb = grammar.Verb(act.Action)
	case "type":
		step.Verb = grammar.Type
	case "uncheck":
		step.Verb, step.Not = grammar.Check, true
	case "press":
		if step.Verb = grammar.Press; act.Value == "" { // Models put the key in either place.
			step.Value, step.Target = act.Target, grammar.Target{}
		}
	case "accept", "dismiss":
		step.Verb, step.Not = grammar.Answer, act.Action == "dismiss"
	case "back", "forward":
		step.Verb, step.Value = grammar.Go, act.Action
	case "wait":
		_, err := strconv.ParseFloat(act.Value, 64)
		switch {
		case named.Selector != "":
			step = grammar.Step{Verb: grammar.Wait, Subject: grammar.Visible, Target: step.Target}
		case named.Text != "" || act.Value != "" && err != nil:
			step = grammar.Step{Verb: grammar.Wait, Subject: grammar.PageText, Relation: grammar.Contains, Value: cmp.Or(named.Text, act.Value)}
		default:
			step = grammar.Step{Verb: grammar.Pause, Value: cmp.Or(act.Value, "1")}
		}
	default:
		return step, fmt.Errorf("a test cannot use the action %s", act.Action)
	}
	return step, nil
}

// word gives a model's action a text that means something without its ref.
func (p *pursuit) word(act protocol.ActStep, step grammar.Step) string {
	target := step.Target
	if page, err := p.Actor.Session.Current(); err == nil && target.Ref != "" {
		if n, err := page.Element(target.Ref); err == nil {
			target = grammar.Target{Role: page.Document().Role(n), Name: page.Document().Name(n)}
		}
	}
	text := strings.ToUpper(act.Action[:1]) + act.Action[1:]
	if act.Value != "" {
		text += " '" + act.Value + "'"
		if !target.IsZero() {
			text += " in"
		}
	}
	return strings.TrimSpace(text + " " + target.String())
}

// storing returns a step that reads a value from where the page shows it now, so that the model cannot make one up.
func (p *pursuit) storing(ctx context.Context, name, value, near string) (grammar.Step, error) {
	step := grammar.Step{Text: fmt.Sprintf("Store a value as '%s'", name), Verb: grammar.Store, Subject: grammar.Content, Name: name}
	page, err := p.Actor.Page(ctx)
	if err != nil {
		return step, err
	} else if _, taken := p.Actor.Vars[name]; !grammar.IsName(name) || value == "" || taken && !slices.Contains(slices.Concat(p.Actor.Stored, p.Stores()), name) {
		return step, errors.New("store needs the name that the step gives, and a text")
	}
	places := locate.Showing(page, value, near)
	switch {
	case value == page.URL():
		step.Subject = grammar.URL
		return step, nil
	case len(places) != 1 && value == page.Document().Title():
		step.Subject = grammar.Title
		return step, nil
	case len(places) > 1:
		return step, fmt.Errorf("the page shows that in %d places; give near", len(places))
	case len(places) == 0 || !strings.Contains(locate.Text(page.Document(), places[0]), value):
		return step, errors.New("the page does not show that text; copy it exactly")
	}
	// A value inside a sentence is found again by the words around it.
	head, tail, _ := strings.Cut(locate.Text(page.Document(), places[0]), value)
	step.Target, step.After = grammar.Target{Ref: page.Ref(places[0])}, head
	if last := head[strings.LastIndex(strings.TrimRight(head, " "), " ")+1:]; strings.Count(head, last) == 1 {
		step.After = last
	}
	if words := strings.Fields(tail); len(words) > 0 {
		if step.Before = tail[:strings.Index(tail, words[0])+len(words[0])]; strings.Contains(value, step.Before) {
			step.Before = tail
		}
	}
	if step.Before != "" && strings.Index(value+tail, step.Before) != len(value) {
		return step, errors.New("that text cannot be told from what follows it; store the whole line")
	}
	return step, nil
}
