package session

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gander/core/blockmap"
	"gander/core/dom"
	"gander/core/engine"
	"gander/core/internal/substring"
	"gander/core/protocol"
)

// failureOf returns the evidence that the script engine could not render p, and that Chrome
// might, or "". What the policy refused or the server lacks, Chrome would not get either.
func failureOf(ctx context.Context, p *Page, run *running, err error) string {
	if err != nil {
		if code := protocol.AsError(err).Code; ctx.Err() != nil || code == protocol.CodeBlockedByPolicy || code == protocol.CodeSecretRefused {
			return ""
		}
		return fmt.Sprintf("the script engine failed (%v)", err)
	}
	report, doc := run.journal.Report(), run.Document()
	switch {
	case run.started.Navigation != nil || run.started.Dialog != nil:
		return ""
	case report.Interrupted > 0:
		return "the page's scripts spent their time budget"
	case !blockmap.Sparse(doc):
		return lacks(blamed(report.Missing, complaints(run.journal.Logs(0))))
	}
	lines := blockmap.Look(doc).Lines
	if apis := blamed(report.Missing, append(complaints(run.journal.Logs(0)), lines...)); apis != nil {
		return lacks(apis)
	}
	unfinished := blockmap.IsShell(doc) || blockmap.Waiting(doc)
	untouched := blockmap.Unfinished(doc) && slices.Equal(lines, p.sight().Lines)
	switch {
	case len(report.Missing) > 0 && (unfinished || report.ErrorCount > 0 && untouched || givesUp(lines) || needsDrawing(doc, report.Missing)):
		return lacks(report.Missing)
	case len(report.FetchErrors) > 0 || report.Refusal != "" || report.Blocked > 0 && report.Executed == 0:
	case report.ErrorCount > 0 && (unfinished || untouched):
		return fmt.Sprintf("the page's scripts failed to start (%s)", p.clip(report.Errors[0], maxLineChars))
	case blockmap.IsShell(doc):
		return "the page's scripts ran and left it empty"
	}
	return ""
}

// neededBy returns the missing APIs that an action came to grief on.
func neededBy(o *Outcome, before *moment) []string {
	journal := o.Page.run.journal
	report := journal.Report()
	if apis := blamed(report.Missing, append(complaints(journal.Logs(before.logged)), o.Added...)); apis != nil {
		return apis
	}
	fresh := report.Missing[len(before.report.Missing):]
	if report.ErrorCount > before.report.ErrorCount || !o.shows() || givesUp(o.Added) || needsDrawing(o.Page.Document(), fresh) {
		return fresh
	}
	return nil
}

// blamed returns the missing APIs that texts name. That an API was looked for proves
// nothing by itself: libraries test for many that they can do without.
func blamed(missing, texts []string) (apis []string) {
	for _, api := range missing {
		name := api[strings.LastIndexAny(api, ". ")+1:]
		if slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, name) && soundsBroken(text) }) {
			apis = append(apis, api)
		}
	}
	return apis
}

func complaints(logs []engine.Log) (texts []string) {
	for _, log := range logs {
		if log.Level == engine.Uncaught || log.Level == "error" {
			texts = append(texts, "error: "+log.Text)
		}
	}
	return texts
}

func soundsBroken(text string) bool {
	return givesUp([]string{text}) || substring.ContainsFold(text, "error") || substring.ContainsFold(text, "not defined") || substring.ContainsFold(text, "require")
}

// givesUp reports whether a page says that the browser will not do.
func givesUp(lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool {
		return substring.ContainsFold(line, "not support") || substring.ContainsFold(line, "unsupported") || substring.ContainsFold(line, "n't support")
	})
}

// needsDrawing reports whether a page displays a canvas that it could not draw on.
func needsDrawing(doc *dom.Document, missing []string) bool {
	if !slices.ContainsFunc(missing, func(api string) bool { return strings.Contains(api, "getContext") }) {
		return false
	}
	canvases, _ := doc.Query(nil, "canvas")
	return slices.ContainsFunc(canvases, doc.Displayed)
}

// lacks words the want of some APIs. For none it is "".
func lacks(apis []string) string {
	const most = 3
	if len(apis) == 0 {
		return ""
	}
	return "the script engine lacks " + protocol.Excerpt(strings.Join(apis[:min(len(apis), most)], ", "))
}

// partialNotice says that a page was cut short as it loaded, or is empty.
func (p *Page) partialNotice() string {
	if !p.runsScripts() || len(p.Notes()) > 0 {
		return ""
	}
	switch load := p.run.started.Settling; {
	case p.run.journal.Report().Interrupted > 0:
		return "the page may be incomplete: a script was stopped for running too long"
	case p.Document().Version() != p.run.startVersion:
	case load.Reason == engine.BudgetExhausted:
		return "the page may be incomplete: it was still busy when time ran out; wait for what you need"
	case load.RequestsOutstanding > 0 && load.RequestsDone == 0 && blockmap.Sparse(p.Document()):
		return "the page may be incomplete: a request that it made has had no answer yet; wait for what you need"
	}
	return ""
}

// shellNotice says that a page is only a shell, or is empty.
func (p *Page) shellNotice() string {
	switch {
	case p.Kind() != engine.KindHTML || !blockmap.IsShell(p.Document()):
		return ""
	case !p.runsScripts():
		return "this page is a shell that its scripts would fill, and no scripts were run; " +
			"load it with the engine auto, or look for its data with extract"
	}
	report := p.run.journal.Report()
	if report.Refusal != "" {
		return "this page is still a shell, and a request of it was refused: " + p.clip(report.Refusal, maxDialogChars)
	}
	if problems := slices.Concat(report.FetchErrors, report.Errors); len(problems) > 0 && len(p.notes) == 0 {
		return "this page is still a shell after its scripts ran: " + p.clip(problems[0], maxLineChars)
	}
	return "this page is still a shell after its scripts ran; wait for its content, or look for its data with extract"
}
