package tools

import (
	"fmt"
	"strings"

	"gander/core/dom"
	"gander/core/markdown"
	"gander/core/secret"
	"gander/core/session"
)

const (
	// noteTokens is kept free for the closing note that says what was left out.
	noteTokens = 70

	pageOpen  = "<page>\n"
	pageClose = "\n</page>"
)

// reply builds a tool's answer within a budget.
type reply struct {
	text   strings.Builder
	budget int
}

func newReply(maxTokens int) *reply { return &reply{budget: maxTokens} }

// room returns the tokens left for content, with those for the closing note set aside.
func (r *reply) room() int {
	return max(1, r.budget-noteTokens-markdown.Tokens(r.text.String()+pageOpen+pageClose))
}

// line adds a line in our own words.
func (r *reply) line(format string, args ...any) {
	if r.text.Len() > 0 {
		r.text.WriteByte('\n')
	}
	fmt.Fprintf(&r.text, format, args...)
}

// quote adds text from a page, between marks that the text cannot imitate.
func (r *reply) quote(text string) {
	r.line("%s%s%s", pageOpen, defuse(strings.TrimRight(text, "\n")), pageClose)
}

// quoteFrom adds as much of text as fits in maxTokens, starting at offset. It returns the offset
// of the rest, or 0 if there is none.
func (r *reply) quoteFrom(redactor secret.Redactor, text string, offset, maxTokens int) (next int) {
	part, next, _ := session.Cut(redactor, text, offset, max(1, maxTokens))
	r.quote(part)
	return next
}

// quotePart adds as much of a page's text as fits in maxTokens, starting at offset. It returns a note on
// what remains, if anything does. howToGo is a format for the next offset.
func (r *reply) quotePart(page *session.Page, text string, offset, maxTokens int, howToGo string) (note string) {
	total := markdown.Tokens(text)
	switch {
	case text == "":
		return "There is nothing to show here."
	case offset >= total:
		return fmt.Sprintf("The text ends at offset %d.", total)
	}
	if next := r.quoteFrom(page.Redactor(), text, offset, maxTokens); next > 0 {
		return fmt.Sprintf("%d more tokens: "+howToGo+".", total-next, next)
	}
	return ""
}

// notes adds a line for each note that is not empty.
func (r *reply) notes(notes ...string) {
	for _, note := range notes {
		if note != "" {
			r.line("%s", note)
		}
	}
}

func (r *reply) String() string {
	return clip(r.text.String(), r.budget, "Raise max_tokens for the rest.")
}

// defuse spoils the closing mark, in any letter case, and drops what only a model could read.
func defuse(text string) string {
	pieces := strings.Split(dom.WithoutTags(text), "</")
	for i := 1; i < len(pieces); i++ {
		if piece := strings.ToLower(pieces[i][:min(5, len(pieces[i]))]); strings.TrimRight(piece, "> \t\r\n") == "page" {
			pieces[i] = `<\` + pieces[i]
		} else {
			pieces[i] = "</" + pieces[i]
		}
	}
	return strings.Join(pieces, "")
}

// clip holds text to a budget. If it must cut, it says so and gives advice.
func clip(text string, maxTokens int, advice string) string {
	if markdown.Tokens(text) <= maxTokens {
		return text
	}
	note := fmt.Sprintf("\n[Cut: the whole is %d tokens. %s]", markdown.Tokens(text), advice)
	part, _, _ := markdown.Cut(text, 0, maxTokens-markdown.Tokens(note))
	return part + note
}
