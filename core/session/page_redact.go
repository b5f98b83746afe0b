package session

import (
	"slices"
	"strings"

	"gander/core/dom"
	"gander/core/markdown"
	"gander/core/secret"
	"gander/core/weburl"
)

// The service redacts each whole reply. What is here serves the text that is cut before then,
// because a piece of a secret cannot be recognised alone.

// SetRedaction says whether output, until the next call sets it again, also hides what only looks secret.
func (s *Session) SetRedaction(on bool) { s.redacting = on }

// Redactor returns the redactor for the current call's output.
func (s *Session) Redactor() secret.Redactor {
	if !s.redacting {
		return s.state.Vault.Redactor(false, "")
	}
	return s.state.Vault.Redactor(true, weburl.Host(s.CurrentURL()))
}

// noticeEntry binds the tokens in a history entry to its site. Otherwise a list of the history
// would bind them to whichever site is open then, which could have the model send them there.
func (s *Session) noticeEntry(e *entry) { s.state.Vault.Notice(e.url+" "+e.title, weburl.Host(e.url)) }

// Cut is [markdown.Cut] with the part redacted. Offsets count the text as it was given.
func Cut(redactor secret.Redactor, text string, offset, maxTokens int) (part string, next int, truncated bool) {
	rest, _, _ := markdown.Cut(text, offset, 0)
	start := len(text) - len(rest)
	for budget := maxTokens; ; {
		plain, next, truncated := markdown.Cut(text, offset, budget)
		part = redactor.Part(text, start, start+len(plain))
		// A handle can be longer than the secret that it stands for.
		if budget <= 1 || markdown.Tokens(part) <= maxTokens {
			return part, next, truncated
		}
		budget = max(min(budget, markdown.Tokens(plain))*maxTokens/markdown.Tokens(part), 1)
	}
}

// Truncate is [dom.Truncate] with the start redacted.
func (p *Page) Truncate(text string, maxChars int) (string, bool) {
	return truncate(p.Redactor(), text, maxChars)
}

// clip is Truncate for text that is shown.
func (p *Page) clip(text string, maxChars int) string { return dom.MarkCut(p.Truncate(text, maxChars)) }

func truncate(redactor secret.Redactor, text string, maxChars int) (string, bool) {
	start, cut := dom.Truncate(text, maxChars)
	if cut {
		start = redactor.Part(text, 0, len(start))
	}
	return start, cut
}

// Redact returns a rendering without its secrets, for a reader that will take it apart.
func (p *Page) Redact(rendered markdown.Result) markdown.Result {
	var text strings.Builder
	done, redactor := 0, p.Redactor()
	rendered.Headings = slices.Clone(rendered.Headings)
	var offsets []*int
	for i := range rendered.Headings {
		offsets = append(offsets, &rendered.Headings[i].Offset, &rendered.Headings[i].End)
	}
	slices.SortFunc(offsets, func(a, b *int) int { return *a - *b })
	for _, offset := range offsets {
		text.WriteString(redactor.Text(rendered.Text[done:*offset]))
		done, *offset = *offset, text.Len()
	}
	text.WriteString(redactor.Text(rendered.Text[done:]))
	rendered.Text = text.String()
	return rendered
}
