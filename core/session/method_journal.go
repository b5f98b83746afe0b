package session

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
	"strings"

	"gander/core/engine"
	"gander/core/extract/records"
	"gander/core/internal/substring"
	"gander/core/protocol"
	"gander/core/weburl"
)

const (
	// maxJournals is for how many pages the responses that scripts fetched are kept.
	maxJournals = 5
	// listChars is shared by the responses of a list. In a summary each has summaryChars.
	listChars    = 64000
	summaryChars = 200
	summarised   = 3
)

// pageJournal is the journal of a page, which may have been left.
type pageJournal struct {
	*engine.Journal
	navigationID string
}

// journal returns an empty one for a page on which nothing has run.
func (p *Page) journal() *engine.Journal {
	if run := cmp.Or(p.run, p.aside); run != nil {
		return run.journal
	}
	return new(engine.Journal)
}

func (s *Session) keepJournal(p *Page) {
	s.journals = slices.DeleteFunc(s.journals, func(j pageJournal) bool { return j.navigationID == p.navigationID || j.Journal == p.journal() })
	s.journals = append(slices.Delete(s.journals, 0, max(0, len(s.journals)+1-maxJournals)), pageJournal{p.journal(), p.navigationID})
}

// scriptReport is nil unless the page's scripts run.
func (p *Page) scriptReport() *protocol.ScriptReport {
	if !p.runsScripts() {
		return nil
	}
	const most = 5
	some := func(texts []string) (clipped []string) {
		for _, text := range texts[:min(len(texts), most)] {
			clipped = append(clipped, p.clip(text, maxLineChars))
		}
		return clipped
	}
	r, settling := p.run.journal.Report(), p.run.started.Settling
	return &protocol.ScriptReport{
		InlineCount: r.Inline, ExternalCount: r.External, AsyncCount: r.Async, Executed: r.Executed, PolicyBlocked: r.Blocked, Interrupted: r.Interrupted,
		ErrorsCount: r.ErrorCount, Errors: some(r.Errors), MissingApis: some(r.Missing),
		FetchFailed: len(r.FetchErrors), FetchErrorsCount: len(r.FetchErrors), FetchErrors: some(r.FetchErrors),
		BudgetExhausted: r.Interrupted > 0 || settling.Reason == engine.BudgetExhausted,
		SettleAfterLoad: describeSettling(settling, p.run.loadTime),
	}
}

// Console implements the console method.
func (s *Session) Console(_ context.Context, p protocol.ConsoleParams) (*protocol.ConsoleLog, error) {
	page, err := s.Current()
	if err != nil {
		return nil, err
	}
	s.LearnPasswords(page)
	var messages []protocol.ConsoleMessage
	for _, log := range page.journal().Logs(p.After) {
		if !p.ErrorsOnly || log.Level == "error" || log.Level == engine.Uncaught {
			messages = append(messages, protocol.ConsoleMessage{Seq: log.Seq, Level: log.Level, Text: log.Text})
		}
	}
	omitted := max(0, len(messages)-p.Limit)
	return &protocol.ConsoleLog{Messages: messages[omitted:], Omitted: omitted}, nil
}

// captures returns the responses of some pages and hosts, the richest first, each with its whole body as its preview.
func (s *Session) captures(navigationID, host string) (found []protocol.Capture) {
	journals := s.journals
	if page := s.tab.page; navigationID == "" && page != nil {
		navigationID, journals = page.navigationID, []pageJournal{{page.journal(), page.navigationID}}
	}
	for _, j := range journals {
		if navigationID != "all" && navigationID != j.navigationID {
			continue
		}
		for _, c := range j.Captures() {
			if substring.ContainsFold(weburl.Host(c.URL), host) {
				found = append(found, describeCapture(c, j.navigationID))
			}
		}
	}
	slices.SortStableFunc(found, func(a, b protocol.Capture) int { return b.Score - a.Score })
	return found
}

func describeCapture(c engine.Capture, navigationID string) protocol.Capture {
	described := protocol.Capture{
		CaptureID: c.Seq, URL: c.URL, Method: c.Method, Status: c.Status, ContentType: c.ContentType, Kind: "json", NavigationID: navigationID,
		BodyBytes: c.Size, BodyPreview: c.Body, BodyTruncated: len(c.Body) < c.Size, CapturedAtMS: int(c.At.UnixMilli()),
	}
	if substring.ContainsFold(c.URL, "graphql") || substring.ContainsFold(c.ContentType, "graphql") {
		described.Kind = "graphql"
	}
	// Each doubling of the size, and of the number of objects, counts alike.
	if c.Status < 300 {
		described.Score = min(100, 3*bits.Len(uint(c.Size))+5*bits.Len(uint(strings.Count(c.Body, "{"))))
	}
	return described
}

// preview cuts the bodies of captures to a length.
func (s *Session) preview(captures []protocol.Capture, maxChars int) []protocol.Capture {
	for i := range captures {
		c := &captures[i]
		body, cut := truncate(s.Redactor(), strings.ToValidUTF8(c.BodyPreview, "\uFFFD"), maxChars)
		c.BodyPreview, c.BodyTruncated = body, cut || c.BodyTruncated
	}
	return captures
}

func (s *Session) captureSummary(p *Page) protocol.NetworkStoreSummary {
	captures := s.captures(p.navigationID, "")
	summary := protocol.NetworkStoreSummary{Count: len(captures), Top: s.preview(captures[:min(len(captures), summarised)], summaryChars)}
	for _, c := range captures {
		summary.TotalBytes += c.BodyBytes
	}
	return summary
}

// NetworkStores implements the network_stores method.
func (s *Session) NetworkStores(_ context.Context, p protocol.NetworkStoresParams) ([]protocol.Capture, error) {
	captures := s.captures(p.NavID, p.Host)
	captures = captures[:min(len(captures), p.Limit)]
	return s.preview(captures, listChars/max(1, len(captures))), nil
}

// NetworkStoresClear implements the network_stores_clear method.
func (s *Session) NetworkStoresClear(context.Context) (*protocol.CapturesCleared, error) {
	for _, j := range s.journals {
		j.ClearCaptures()
	}
	for _, t := range s.tabs.open {
		if t.page != nil {
			t.page.journal().ClearCaptures()
		}
	}
	return &protocol.CapturesCleared{OK: true}, nil
}

// NetworkExtract implements the network_extract method.
func (s *Session) NetworkExtract(_ context.Context, p protocol.NetworkExtractParams) (*protocol.NetworkObjectList, error) {
	return s.fetchedObjects(p), nil
}

func (s *Session) fetchedObjects(p protocol.NetworkExtractParams) *protocol.NetworkObjectList {
	captures := s.captures(p.NavID, p.Host)
	list := &protocol.NetworkObjectList{CaptureCount: len(captures)}
	for _, c := range captures {
		objects, ok := records.Find(c.BodyPreview, records.Query{Words: p.Query, Kinds: p.Types})
		if !ok {
			list.Errors++
		}
		for _, object := range objects {
			object.CaptureID, object.SourceURL = c.CaptureID, c.URL
			list.Objects = append(list.Objects, object)
		}
	}
	slices.SortStableFunc(list.Objects, func(a, b protocol.NetworkObject) int { return cmp.Compare(b.Score, a.Score) })
	list.ObjectCount, list.Objects = len(list.Objects), list.Objects[:min(len(list.Objects), p.Limit)]
	return list
}
