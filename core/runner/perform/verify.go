package perform

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/html/atom"
	"golang.org/x/text/unicode/norm"

	"gander/core/blockmap"
	"gander/core/dom"
	"gander/core/internal/substring"
	"gander/core/protocol"
	"gander/core/runner/grammar"
	"gander/core/runner/locate"
	"gander/core/session"
)

func (p *performance) verify(ctx context.Context, limit time.Duration) error {
	if p.Relation != "" && p.Relation != grammar.Is && strings.TrimSpace(p.Value) == "" {
		return protocol.Errorf(protocol.CodeInvalidCommand, "the text to look for is empty, so the check would say nothing of the page")
	}
	if p.Subject == grammar.Stored {
		if !slices.Contains(p.Stored, p.Name) {
			return &Failure{p.expectation(), "(never stored)"}
		}
		return p.compare(p.Vars[p.Name].Value)
	}
	return p.until(ctx, limit, func(page *session.Page) error {
		err := p.examine(ctx, page)
		// Everything is absent from a page that has not rendered.
		if seeksAbsence := p.Not && p.Subject != grammar.URL || p.Subject == grammar.Count && p.Value == "0"; err == nil && seeksAbsence {
			if doc := page.Document(); !doc.IsLive() && blockmap.IsShell(doc) || pageText(page) == "" {
				return &Failure{p.expectation(), "the page has not rendered, so nothing can be said of it"}
			}
			if css := p.Target.CSS; isWords(css) && substring.ContainsFold(pageText(page), css) {
				return protocol.Errorf(protocol.CodeInvalidCommand, "`%s` is read as a CSS selector, but the page shows it as text; put text in quotes", css)
			}
		}
		return err
	})
}

// isWords reports whether a selector is only words, some of which name no HTML element.
func isWords(css string) bool {
	return !strings.ContainsAny(css, ".#[:>+~*") &&
		slices.ContainsFunc(strings.Fields(strings.ToLower(css)), func(word string) bool { return atom.Lookup([]byte(word)) == 0 })
}

func (p *performance) examine(ctx context.Context, page *session.Page) error {
	switch doc, t := page.Document(), p.Target; p.Subject {
	case grammar.PageText:
		return p.findText(page)
	case grammar.Visible:
		found, err := locate.Mentioning(page, t)
		if err != nil {
			return err
		} else if len(found) == 0 {
			return p.conclude(false, "there is no such element; the page has "+locate.Offered(page, t, locate.Anything))
		}
		return p.conclude(true, "the page shows "+describe(page, found[0]))
	case grammar.Checked, grammar.Disabled:
		kind := locate.Clickable
		if p.Subject == grammar.Checked && t.Role == "" && t.CSS == "" {
			kind = locate.Toggle
		}
		n, err := locate.One(ctx, page, t, kind)
		if err != nil {
			return err
		}
		holds := doc.Unavailable(n)
		if p.Subject == grammar.Checked {
			holds = isChecked(doc, n)
		}
		return p.conclude(holds, "it is "+describe(page, n))
	}
	actual, err := p.read(ctx, page)
	if err != nil {
		return err
	}
	return p.compare(actual)
}

func pageText(page *session.Page) string { return locate.Text(page.Document(), page.Document().Body()) }

func containsFold(text, part string) bool {
	fold := func(s string) string {
		return strings.ReplaceAll(strings.ToLower(norm.NFC.String(dom.Collapse(s))), "’", "'")
	}
	return strings.Contains(fold(text), fold(part))
}

func (p *performance) findText(page *session.Page) error {
	lines := locate.Lines(page.Document(), page.Document().Body())
	if dialog := page.Dialog(); dialog != nil {
		lines = append(lines, dialog.Message)
	}
	whole := strings.Join(lines, " ")
	holds := containsFold(whole, p.Value)
	if holds != p.Not {
		return p.conclude(holds, "")
	}
	// The line that has the most of the words is likely the one that was meant.
	words, best, most := strings.Fields(p.Value), whole, 0
	for _, line := range lines {
		shared := len(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !containsFold(line, word) }))
		if shared > most && 2*shared >= len(words) {
			best, most = line, shared
		}
	}
	return p.conclude(holds, "the page shows "+p.quote(best))
}

func (p *performance) compare(actual string) error {
	wanted, actual, holds := norm.NFC.String(p.Value), norm.NFC.String(actual), false
	if p.Subject == grammar.Content {
		wanted, actual = dom.Collapse(wanted), dom.Collapse(actual)
	}
	switch p.Relation {
	case grammar.Is:
		// An address may be given as its path.
		holds = actual == wanted || p.Subject == grammar.URL && wanted != "" && strings.TrimSuffix(actual, "/") == strings.TrimSuffix(p.absolute(wanted), "/")
	case grammar.Contains:
		holds = strings.Contains(actual, wanted)
	case grammar.StartsWith:
		holds = strings.HasPrefix(actual, wanted)
	case grammar.EndsWith:
		holds = strings.HasSuffix(actual, wanted)
	case grammar.AtLeast:
		count, _ := strconv.Atoi(actual)
		least, err := strconv.Atoi(wanted)
		holds = err == nil && count >= least
	}
	return p.conclude(holds, "it is "+p.quote(actual))
}

// conclude takes whether the step's condition holds without its "not", and what was found.
func (p *performance) conclude(holds bool, actual string) error {
	if holds == p.Not {
		return &Failure{p.expectation(), actual}
	}
	p.Remark = "Found " + p.expectation()
	return nil
}

func (p *performance) expectation() string {
	to, subject := " to ", "the "+string(p.Subject)
	if p.Not {
		to = " not to "
	}
	switch p.Subject {
	case grammar.PageText:
		return p.quote(p.Value) + to + "be visible"
	case grammar.Visible, grammar.Checked, grammar.Disabled:
		return "the " + p.Target.String() + to + "be " + string(p.Subject)
	case grammar.Stored:
		subject += " '" + p.Name + "'"
	case grammar.Content, grammar.Count:
		subject += " of " + p.Target.String()
	}
	verb := strings.NewReplacer("is", "be", "contains", "contain", "starts", "start", "ends", "end").Replace(string(p.Relation))
	return subject + to + verb + " " + p.quote(p.Value)
}
