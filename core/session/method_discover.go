package session

import (
	"context"
	"strconv"
	"strings"

	"gander/core/blockmap"
	"gander/core/dom"
	"gander/core/extract/routes"
	"gander/core/extract/structured"
	"gander/core/protocol"
	"gander/core/weburl"
)

// Finder ranks the page's links and objects for a goal.
func (p *Page) Finder(goal string, sameOrigin bool) *routes.Finder {
	return routes.New(p.Document(), routes.Options{Goal: goal, SameOrigin: sameOrigin, Ref: p.Ref})
}

// RouteDiscover implements the route_discover method.
func (s *Session) RouteDiscover(_ context.Context, p protocol.RouteDiscoverParams) (*protocol.RouteList, error) {
	page, err := s.Current()
	if err != nil {
		return nil, err
	}
	return page.Finder(p.Goal, false).Routes(p.Limit), nil
}

// Discover implements the discover method.
func (s *Session) Discover(ctx context.Context, p protocol.DiscoverParams) (*protocol.Discovery, error) {
	var nav *protocol.Navigation
	if p.URL != "" {
		var err error
		if nav, err = s.Navigate(ctx, protocol.NavigateParams{URL: p.URL, ExecScripts: p.ExecScripts}); err != nil {
			return nil, err
		}
	}
	page, err := s.Current()
	if err != nil {
		return nil, err
	}
	if nav == nil {
		nav = s.describeLoad(page)
	}
	finder := page.Finder(p.Goal, p.SameOrigin)
	list := finder.Routes(p.Limit)
	found := &protocol.Discovery{
		NavigationID: nav.NavigationID, URL: nav.URL, Status: nav.Status, Title: list.Title, Goal: list.Goal, Debug: p.Debug,
		Routes:       routes.Merged(list, page.addedByScripts(), p.Limit),
		Forms:        list.Forms,
		APIEndpoints: finder.Endpoints(),
		Escalations:  blockmap.Obstacles(nav.Challenge, nav.Blockmap.Density),
		NavigateSummary: protocol.NavigateSummary{
			NavigationID: nav.NavigationID, URL: nav.URL, Status: nav.Status, Engine: nav.Engine, Challenge: nav.Challenge,
			BrowserRoute: nav.BrowserRoute, RateLimit: nav.RateLimit, Density: nav.Blockmap.Density, NetworkStores: nav.NetworkStores,
			ToolRecommendations: nav.ToolRecommendations, ToolConfidence: nav.ToolConfidence, ToolMargin: nav.ToolMargin,
		},
		RouteDiscoverSummary:  list.Summary,
		NetworkExtractSummary: protocol.NetworkExtractSummary{NavID: nav.NavigationID, CaptureCount: nav.NetworkStores.Count},
	}
	if p.IncludeNetwork {
		fetched := s.fetchedObjects(protocol.NetworkExtractParams{Query: p.Goal})
		found.NetworkExtractSummary.ObjectCount, found.NetworkExtractSummary.Errors = fetched.ObjectCount, fetched.Errors
		captures := s.captures("", "")
		found.NetworkSources = s.preview(captures[:min(len(captures), p.Limit)], summaryChars)
	}
	for _, finding := range structured.Ranked(structured.Read(page.Document(), "")) {
		found.EmbeddedData = append(found.EmbeddedData, finding.Strategy)
	}
	found.Summary = map[string]int{
		"routes": len(found.Routes), "forms": len(found.Forms), "api_endpoints": len(found.APIEndpoints),
		"network_sources": len(found.NetworkSources), "escalations": len(found.Escalations),
	}
	if p.Debug {
		found.Navigate, found.RouteDiscover = nav, list
	}
	return found, nil
}

// addedByScripts returns a test for the links that the page did not have as it was served.
func (p *Page) addedByScripts() func(url string) bool {
	if p.run == nil {
		return func(string) bool { return false }
	}
	doc, served := dom.Parse(p.Source(), p.Response().URL), map[string]bool{}
	for n := range dom.Elements(doc.Root) {
		if url, ok := doc.Resolve(dom.Attr(n, "href")); ok && dom.IsLink(n) {
			served[weburl.WithoutFragment(url)] = true
		}
	}
	return func(url string) bool { return !served[weburl.WithoutFragment(url)] }
}

// PageModel implements the page_model method.
func (s *Session) PageModel(_ context.Context, p protocol.PageModelParams) (*protocol.PageModel, error) {
	page, err := s.Current()
	if err != nil {
		return nil, err
	}
	main, err := page.Render(View{MainOnly: true})
	if err != nil {
		return nil, err
	}
	model := page.Finder(p.Goal, false).Model(*main, p.Types, p.Limit)
	model.Limitations = page.Obstacles()
	model.Summary.Limitations = len(model.Limitations)
	const mostFetched = 10
	fetched := s.fetchedObjects(protocol.NetworkExtractParams{Query: p.Goal, Limit: min(p.Limit, mostFetched)})
	model.NetworkObjects = fetched.Objects
	model.Summary.NetworkCaptures, model.Summary.NetworkObjects = fetched.CaptureCount, len(fetched.Objects)
	return model, nil
}

// Obstacles lists what keeps the page's content from a reader.
func (p *Page) Obstacles() []protocol.Obstacle {
	return blockmap.Obstacles(p.Challenge, blockmap.Density(p.Document(), p.Response().Status))
}

// ReportOutcome implements the report_outcome method.
func (s *Session) ReportOutcome(_ context.Context, p protocol.ReportOutcomeParams) (*protocol.OutcomeReceipt, error) {
	digits, named := strings.CutPrefix(p.NavigationID, "nav_")
	if number, err := strconv.Atoi(digits); !named || err != nil || number < 1 || number > s.counter.navigations {
		return nil, protocol.Errorf(protocol.CodeInvalidCommand,
			"unknown navigation_id %q; use one that navigate gave in this session", protocol.Excerpt(p.NavigationID))
	}
	s.emit(protocol.OutcomeReportedEvent(p))
	return &protocol.OutcomeReceipt{OK: true}, nil
}
