package session

import (
	"slices"

	"gander/core/blockmap"
	"gander/core/engine"
	"gander/core/protocol"
)

// What a reply tells of the changes to a page. The rest is counted.
const (
	maxChangedLines = 12
	maxChanges      = 16
	maxLineChars    = 200
)

// moment is a live page as it was before something was done to it.
type moment struct {
	sight  *blockmap.Sight
	url    string
	report engine.Report
	logged int
	writes int
}

// now returns nil for a static page.
func (p *Page) now() *moment {
	if p.run == nil {
		return nil
	}
	return &moment{p.sight(), p.URL(), p.run.journal.Report(), p.run.journal.Logged(), p.egress.Written()}
}

func (p *Page) wroteSince(before *moment) bool {
	return before != nil && p.egress.Written() > before.writes
}

func (p *Page) sight() *blockmap.Sight {
	if p.derived.sight == nil {
		p.derived.sight = blockmap.Look(p.Document())
	}
	return p.derived.sight
}

// compare fills in what has changed on o's page since a moment.
func (o *Outcome) compare(before *moment) {
	p := o.Page
	if before == nil {
		return
	}
	report := p.run.journal.Report()
	o.fetched = report.Requests > before.report.Requests || p.wroteSince(before)
	for _, log := range p.run.journal.Logs(before.logged) {
		if log.Level == engine.Uncaught {
			o.notef("A script failed: %s.", blockmap.Quote(p.clip(log.Text, maxLineChars)))
			break
		}
	}
	if report.Failed > before.report.Failed {
		o.notef("The page's %s.", p.clip(report.LastFailed, maxLineChars))
	}
	if o.Settling.Reason == engine.BudgetExhausted && o.Dialog == nil {
		o.notef("The page was still busy when time ran out.")
	}
	if o.Loaded != nil && o.Tab == 0 {
		o.Changes = nil
		return
	}
	if p.URL() != before.url {
		o.URL = p.URL()
	}
	difference := before.sight.Until(p.sight())
	o.markup = difference.Markup
	o.Added, o.Removed = o.someLines(difference.Added, "added"), o.someLines(difference.Removed, "removed")
	for _, change := range difference.Changes[:min(len(difference.Changes), maxChanges)] {
		if !slices.ContainsFunc(o.Changes, func(c engine.Change) bool { return c.Node == change.Node }) {
			o.Changes = append(o.Changes, engine.Change{Node: change.Node, Kind: engine.ChangeKind(change.Kind)})
		}
	}
	if more := len(difference.Changes) - maxChanges; more > 0 {
		o.notef("%d more controls and links changed or appeared.", more)
	}
	if o.Settling.RequestsOutstanding > 0 && p.wroteSince(before) && report.Requests == before.report.Requests && !o.shows() {
		o.notef("The request may still be unanswered; wait for its result instead of sending it again.")
	}
	if o.missing = neededBy(o, before); len(o.missing) > 0 {
		o.notef("The result may be incomplete, because %s.", lacks(o.missing))
	}
	o.NeedsScripts = p.run.inert && o.Kind() == protocol.EffectNoEffect && hasBehaviour(p.Document())
}

func (o *Outcome) someLines(lines []string, verb string) (some []string) {
	for _, line := range lines[:min(len(lines), maxChangedLines)] {
		some = append(some, o.Page.clip(line, maxLineChars))
	}
	if more := len(lines) - len(some); more > 0 {
		o.notef("%d more lines were %s.", more, verb)
	}
	return some
}
