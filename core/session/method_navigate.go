package session

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"slices"
	"strings"

	"gander/core/blockmap"
	"gander/core/dom"
	"gander/core/extract/structured"
	"gander/core/protocol"
	"gander/core/secret"
)

// The headers' share of a navigate reply. A content security policy alone can be ten times this.
const (
	maxHeaderChars  = 400
	maxHeadersBytes = 1600
)

// Navigate implements the navigate method.
func (s *Session) Navigate(ctx context.Context, p protocol.NavigateParams) (*protocol.Navigation, error) {
	m := s.chooseMode(p.Engine, p.ExecScripts, protocol.EngineStatic)
	m.shims = p.Shims
	page, err := s.visitURL(ctx, m, p.URL)
	if err != nil {
		return nil, err
	}
	return s.navigation(page), nil
}

// Blockmap implements the blockmap method.
func (s *Session) Blockmap(context.Context) (*protocol.BlockMap, error) {
	page, err := s.Current()
	if err != nil {
		return nil, err
	}
	return new(page.blockMap()), nil
}

func (p *Page) blockMap() protocol.BlockMap {
	return blockmap.Build(p.Document(), p.Response().Status, p.Ref)
}

// navigation describes a page that has just loaded, and reports our verdict on it.
func (s *Session) navigation(page *Page) *protocol.Navigation {
	navigation := s.describeLoad(page)
	s.emit(blockmap.Outcome(navigation))
	return navigation
}

func (s *Session) describeLoad(page *Page) *protocol.Navigation {
	response := page.Response()
	navigation := &protocol.Navigation{
		NavigationID:  page.navigationID,
		Status:        response.Status,
		URL:           page.URL(),
		Bytes:         int(response.Size),
		Headers:       summariseHeaders(response.Header, s.Redactor()),
		Blockmap:      page.blockMap(),
		Challenge:     page.Challenge,
		Extract:       page.dataPreview(),
		Engine:        protocol.Engine(page.Engine()),
		Escalation:    page.Escalation,
		Scripts:       page.scriptReport(),
		NetworkStores: s.captureSummary(page),
		Warning:       page.Warning(),
	}
	blockmap.Hints(navigation)
	return navigation
}

// summariseHeaders cuts long values and, if that is not enough, leaves out the longest headers.
func summariseHeaders(header http.Header, redactor secret.Redactor) map[string]string {
	summary := make(map[string]string, len(header))
	for name, values := range header {
		shown := make([]string, len(values))
		for i, value := range values {
			shown[i] = redactor.Header(name, value)
		}
		summary[strings.ToLower(name)] = dom.Clip(strings.Join(shown, " || "), maxHeaderChars)
	}
	size := func(name string) int { return len(name) + len(protocol.Quote(summary[name])) + len(`"":,`) }
	total := 0
	for _, name := range slices.SortedFunc(maps.Keys(summary), func(a, b string) int { return cmp.Or(size(a)-size(b), strings.Compare(a, b)) }) {
		if total += size(name); total > maxHeadersBytes {
			delete(summary, name)
		}
	}
	return summary
}

// previewChars keeps the whole of a navigate reply's extract within 2,000 characters.
const previewChars = 1800

// dataPreview returns the start of the data in the page's JSON scripts, or nil if there is none.
func (p *Page) dataPreview() *protocol.Extraction {
	found, ok := structured.Preview(p.Document(), previewChars)
	if !ok {
		return nil
	}
	preview := found.Extraction()
	if found.Truncated {
		preview.Hint = "this is the start of the data; call extract for all of it"
	}
	return preview
}
