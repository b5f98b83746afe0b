package markdown

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestCut(t *testing.T) {
	for _, c := range []struct {
		name, text     string
		offset, budget int
		want           string
		next           int
	}{
		{"at a line end", "one\ntwo words and more", 0, 4, "one\n", 1},
		{"at a space", "some words and more", 0, 3, "some words ", 3},
		{"between characters", "字字字字字", 0, 2, "字字", 2},
		{"the rest", "some words and more", 3, 2, "and more", 0},
		{"no limit", "some words", 0, 0, "some words", 0},
		{"huge limit", "some words", -1, math.MaxInt, "some words", 0},
		{"past the end", "some", math.MaxInt, 5, "", 0},
	} {
		got, next, truncated := Cut(c.text, c.offset, c.budget)
		if got != c.want || next != c.next || truncated != (c.next > 0) {
			t.Errorf("%s: got %q, %d, %v; want %q, %d", c.name, got, next, truncated, c.want, c.next)
		}
	}
}

func TestPartsJoinUpUnderChangingBudgets(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	pieces := []string{"a", "word", "é", "字", "🙂", " ", "\n", "\n\n"}
	for range 3000 {
		var whole, joined strings.Builder
		kinds := 1 + random.IntN(len(pieces))
		for range random.IntN(80) {
			whole.WriteString(pieces[random.IntN(kinds)])
		}
		for offset, more := 0, true; more; {
			budget := 1 + random.IntN(12)
			part, next, truncated := Cut(whole.String(), offset, budget)
			stalled := truncated && next <= offset || part == "" && whole.Len() > 0
			if stalled || Tokens(part) > max(budget, 2) || !utf8.ValidString(part) {
				t.Fatalf("Cut(%q, %d, %d) = %q, %d", whole.String(), offset, budget, part, next)
			}
			joined.WriteString(part)
			offset, more = next, truncated
		}
		if joined.String() != whole.String() {
			t.Fatalf("parts give %q, want %q", joined.String(), whole.String())
		}
	}
}

func TestALongLineDoesNotWasteTheBudget(t *testing.T) {
	if part, _, _ := Cut("# Title\n\n"+strings.Repeat("鵞", 9000), 0, 4000); Tokens(part) < 3990 || !utf8.ValidString(part) {
		t.Errorf("got %d of 4000 tokens, ending in %q", Tokens(part), part[len(part)-4:])
	}
}
