package markdown

import (
	"strings"
	"testing"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/internal/corpus"
)

func TestStripNavOnSavedPages(t *testing.T) {
	pages := corpus.Pages(t, 1)
	var f1, recall, halved float64
	for _, page := range pages {
		text := Render(dom.Parse(page.HTML, page.URL), Options{StripNav: true}).Text
		pageF1, pageRecall := corpus.Overlap(text, page.MainContent)
		f1, recall = f1+pageF1, recall+pageRecall
		if pageRecall < 0.5 {
			halved++
		}
	}
	count := float64(len(pages))
	t.Logf("%d pages: F1 %.4f, recall %.4f, %v lose half their text", len(pages), f1/count, recall/count, halved)
	if f1/count < 0.80 || recall/count < 0.975 || halved/count > 0.017 {
		t.Error("want F1 of 0.80, recall of 0.975 and at most 1.7% of pages losing half")
	}
}

// BenchmarkSavedPages sets rendering beside the parsing that must precede it.
func BenchmarkSavedPages(b *testing.B) {
	pages := corpus.Pages(b, 16)
	b.Run("html.Parse", func(b *testing.B) {
		for b.Loop() {
			for _, page := range pages {
				_, _ = html.Parse(strings.NewReader(page.HTML))
			}
		}
	})
	b.Run("Render and links", func(b *testing.B) {
		for b.Loop() {
			for _, page := range pages {
				b.StopTimer()
				doc := dom.Parse(page.HTML, page.URL)
				b.StartTimer()
				Render(doc, Options{StripNav: true, IncludeLinks: true}).PageLinks()
			}
		}
	})
}

func TestOurMarkupParsesOnSavedPages(t *testing.T) {
	for _, page := range corpus.Pages(t, 8) {
		doc := dom.Parse(page.HTML, page.URL)
		back := parseBack(Render(doc, Options{IncludeLinks: true}))
		text := dom.TextContent(back)
		for _, syntax := range []string{"**", "](/", "](http", "|---", "~~"} {
			if strings.Contains(text, syntax) && !strings.Contains(dom.TextContent(doc.Root)+page.HTML, syntax) {
				at := strings.Index(text, syntax)
				t.Errorf("page %s has unparsed markup in %q", page.ID, text[max(at-80, 0):min(at+40, len(text))])
			}
		}
	}
}

func TestSavedPagesParseBack(t *testing.T) {
	for i, page := range corpus.Pages(t, 4) {
		if fault := parseBackFault(page.HTML, page.URL, optionsOf(uint8(2*i+1))); fault != "" {
			t.Errorf("page %s: %s", page.ID, fault)
		}
	}
}
