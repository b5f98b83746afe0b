package inspect

import (
	"context"
	"slices"

	"golang.org/x/net/html"

	"gander/core/blockmap"
	"gander/core/extract/diagnose"
	"gander/core/protocol"
)

// QueryDebug implements the query_debug method.
func (m Methods) QueryDebug(_ context.Context, p protocol.QueryDebugParams) (*protocol.SelectorDiagnosis, error) {
	page, err := m.Session.Current()
	if err != nil {
		return nil, err
	}
	doc := page.Document()
	names := diagnose.Count(doc)
	found, err := doc.Query(nil, p.Selector)
	result := &protocol.SelectorDiagnosis{
		Selector: p.Selector, ValidSelector: err == nil, MatchedCount: len(found), SampleCount: min(len(found), p.Limit),
		DOMSummary: blockmap.Totals(doc), SelectorHints: names.Common(),
	}
	result.Samples = describe(page, found[:result.SampleCount])
	hint := func(applies bool, text string) {
		if applies {
			result.Hints = append(result.Hints, text)
		}
	}
	if err != nil {
		result.Error = &protocol.AsError(err).Message
	} else if len(found) == 0 {
		result.Suggestions = names.Suggest(p.Selector)
		hint(true, "selector_miss: nothing matches; see suggestions and selector_hints, or use find_text")
		hint(result.DOMSummary["json_scripts"] > 0, "embedded_json: the page carries data in scripts; try extract")
	}
	hint(slices.ContainsFunc(found, func(n *html.Node) bool { return !doc.Readable(n) }), "unseen_matches: a person cannot see some matches, so they have no text")
	hint(len(found) > p.Limit, "truncated_samples: raise limit, or use query, for the other matches")
	for _, o := range page.Obstacles() {
		hint(true, o.Reason+": "+o.Hint)
	}
	return result, nil
}
