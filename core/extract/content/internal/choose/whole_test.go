package choose

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"gander/core/dom"
	"gander/core/extract/content/internal/segment"
)

// Here the model doubts every block that has the word "doubt", and trusts the others.
func TestDoubtedBlocksLeaveNoHoles(t *testing.T) {
	prose := strings.Repeat("<p>"+strings.Repeat("word ", 70), 2) + "</p>"
	help := "<div>A line of help that says what this is for.</div>"
	for name, c := range map[string]struct {
		content string
		whole   bool
	}{
		"reference":          {strings.Repeat("<section><div><code>doubt()</code></div><div>doubt, a short entry</div></section>", 12), true},
		"article with code":  {strings.Repeat(prose, 6) + strings.Repeat("<section><div><code>doubt()</code></div></section>", 12), false},
		"form":               {"<form>" + strings.Repeat("<div><div>doubt <input></div>"+help+"</div>", 5) + "</form>", true},
		"form around a page": {"<form>" + prose + strings.Repeat("<div>doubt <input></div>", 4) + prose + "</form>", false},
		"grid":               {"<section>" + strings.Repeat("<div><a href=/>doubt</a></div>"+help, 10) + "</section>", true},
		"few cells":          {"<section>" + strings.Repeat("<div><a href=/>doubt</a></div>"+help, 3) + "</section>", false},
	} {
		page := segment.Split(dom.Parse("<main><h1>Title</h1>"+prose+c.content, "http://127.0.0.1/"))
		words, chances := make([]float32, len(page.Blocks)), make([]float32, len(page.Blocks))
		for i := range page.Blocks {
			if words[i] = float32(len(bytes.Fields(page.Text(i)))); !bytes.Contains(page.Text(i), []byte("doubt")) {
				chances[i] = 1
			}
		}
		if keep := Blocks(page, words, chances, ByLandmarks(page)); slices.Contains(keep, false) == c.whole {
			t.Errorf("%s: kept %v", name, keep)
		}
	}
}
