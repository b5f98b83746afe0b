package blockmap

import (
	"cmp"
	"slices"

	"gander/core/protocol"
)

const maxHints = 4

// hint is a method and the weight of the evidence that it suits a page.
type hint struct {
	method string
	weight float64
}

// Hints fills in nav's advice from its map, challenge and extract.
func Hints(nav *protocol.Navigation) {
	markObstacle(nav)
	hints := slices.DeleteFunc(weigh(nav), func(h hint) bool { return h.weight == 0 })
	slices.SortStableFunc(hints, func(a, b hint) int { return cmp.Compare(b.weight, a.weight) })
	hints = hints[:min(len(hints), maxHints)]
	var sum float64
	for _, h := range hints {
		sum += h.weight
	}
	nav.ToolRecommendations, nav.ToolLikelihoods = nil, make(map[string]float64, len(hints))
	for _, h := range hints {
		nav.ToolRecommendations = append(nav.ToolRecommendations, h.method)
		nav.ToolLikelihoods[h.method] = protocol.Hundredths(h.weight / sum)
	}
	nav.ToolConfidence = protocol.Hundredths(hints[0].weight / sum)
	nav.ToolMargin = protocol.Hundredths((hints[0].weight - hints[1].weight) / sum)
}

// weigh returns at least two hints of some weight.
func weigh(nav *protocol.Navigation) []hint {
	m := &nav.Blockmap
	embedded := weightIf(nav.Extract != nil || m.Density.JSONScripts > 0, 1)
	switch {
	case nav.Challenge != nil && nav.Challenge.Provider == "rate_limit":
		return []hint{{"navigate", 8}, {"text", 1}}
	case nav.Challenge != nil:
		return []hint{{"chrome_escalation", 8}, {"cookies_set", 3}, {"text", 1}}
	case m.Density.HTTPErrorStatus != nil:
		return []hint{{"text", 3}, {"navigate", 2}}
	case m.Density.ThinShell:
		return []hint{{"chrome_escalation", 6}, {"extract", 4 * embedded}, {"body", 1}}
	}
	chars, links := m.Density.BodyTextChars, m.Interactives.Links
	repeats := slices.ContainsFunc(m.Structure, func(b protocol.Block) bool { return b.Role == "article" && b.Repeat != nil })
	mostlyLinks := links >= 20 && chars < links*40
	cells := m.Density.Td
	return []hint{
		{"text_main", 2 + weightIf(chars >= 1000 && !mostlyLinks, 3)},
		{"query", 1},
		{"extract", 2 * embedded},
		{"extract_table", weightIf(cells != nil && cells.Filled >= 4, 2.5) + weightIf(cells != nil && cells.Filled*60 > chars, 3)},
		{"extract_cards", weightIf(repeats, 4) + weightIf(mostlyLinks, 2.5)},
		{"type", weightIf(len(m.Interactives.Inputs) > 0, 0.5) + weightIf(len(m.Interactives.Inputs) > 0 && chars < 1000, 4)},
		{"chrome_escalation", weightIf(m.Density.LikelyJsFilled, 4)},
	}
}

func weightIf(evidence bool, weight float64) float64 {
	if evidence {
		return weight
	}
	return 0
}

// Outcome judges whether a navigation brought usable content.
func Outcome(nav *protocol.Navigation) protocol.OutcomeDerivedEvent {
	m := &nav.Blockmap
	var reasons []string
	if nav.Challenge != nil {
		reasons = append(reasons, "challenge")
	}
	if nav.Status >= 400 {
		reasons = append(reasons, "http_error")
	}
	if m.Density.ThinShell {
		reasons = append(reasons, "shell")
	} else if m.Density.BodyTextChars+m.Interactives.Links+m.Interactives.Buttons+len(m.Interactives.Inputs) == 0 {
		reasons = append(reasons, "empty")
	}
	success := len(reasons) == 0
	if success {
		reasons = []string{"content"}
	}
	return protocol.OutcomeDerivedEvent{
		NavigationID: nav.NavigationID, URL: nav.URL, Success: success, Reasons: reasons,
		Signals: map[string]int{
			"status": nav.Status, "text_chars": m.Density.BodyTextChars, "headings": len(m.Headings) + m.Omitted["headings"],
			"links": m.Interactives.Links, "forms": len(m.Interactives.Forms) + m.Omitted["forms"],
		},
	}
}
