package naming

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gander/core/dom"
)

func TestFieldsFindWhatAWalkFinds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	texts := []string{"City", "city:", "Home city", "CITY", "Port", "port of call", "Absent"}
	shapes := []string{
		`<label>%s <input></label>`, `<input placeholder="%s">`, `<input name="%s">`, `<input id="%s" hidden>`,
		`<p>%s <textarea></textarea>`, `<div contenteditable aria-label="%s"></div>`, `<button>%s</button>`,
	}
	for range 200 {
		var page strings.Builder
		for range 4 {
			fmt.Fprintf(&page, shapes[random.IntN(len(shapes))], texts[random.IntN(len(texts)-1)])
		}
		doc := dom.Parse(page.String(), "https://a.test/")
		fields := NewFields(doc)
		for _, text := range texts {
			if got, want := fields.Find(text, TakesText), Find(doc, text, TakesText, false); !slices.Equal(got, want) {
				t.Fatalf("%q finds %d fields, not %d, in %s", text, len(got), len(want), &page)
			}
		}
	}
}
