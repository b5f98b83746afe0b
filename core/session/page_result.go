package session

import (
	"cmp"

	"gander/core/challenge"
	"gander/core/engine"
	"gander/core/extract/content"
	"gander/core/markdown"
	"gander/core/protocol"
)

// pageFormat is the fetch options that shape a page result, with their defaults filled in.
type pageFormat struct {
	View
	maxTokens, offset int
	sectionsFirst     bool
}

func (s *Session) pageFormat(options *protocol.FetchOptions) pageFormat {
	given, defaults := valueOr(options, protocol.FetchOptions{}), s.config.Session.Defaults
	return pageFormat{
		View: View{
			Selector:      given.Selector,
			MainOnly:      valueOr(given.MainOnly, false),
			StripNav:      valueOr(given.StripNav, defaults.StripNav),
			IncludeLinks:  valueOr(given.IncludeLinks, defaults.IncludeLinks),
			IncludeImages: valueOr(given.IncludeImages, defaults.IncludeImages),
			CompactLinks:  valueOr(given.CompactLinks, false),
		},
		maxTokens:     valueOr(given.MaxTokens, defaults.MaxTokens),
		offset:        valueOr(given.Offset, 0),
		sectionsFirst: valueOr(given.ShowSelectorsFirst, true),
	}
}

func valueOr[T any](given *T, fallback T) T {
	if given == nil {
		return fallback
	}
	return *given
}

// SetPageBudget gives page results a max_tokens, and so a way to go on, where they would have none. 0 is no limit.
func (s *Session) SetPageBudget(tokens int) { s.pageBudget = tokens }

// pageResult describes the current page, and has its history entry remember the format.
func (s *Session) pageResult(format pageFormat) (*protocol.Page, error) {
	page, err := s.Current()
	if err != nil {
		return nil, err
	}
	rendered, err := page.Render(format.View)
	if err != nil {
		return nil, err
	}
	visited, response := s.tab.current(), page.Response()
	visited.format, format.maxTokens = format, cmp.Or(format.maxTokens, s.pageBudget)
	result := &protocol.Page{
		URL:     page.URL(),
		Title:   page.Document().Title(),
		Status:  response.Status,
		Meta:    page.meta(),
		Stats:   protocol.PageStats{FetchMS: int(visited.loadTime.Milliseconds()), ContentBytes: int(response.Size)},
		Engine:  protocol.Engine(page.Engine()),
		Warning: page.Warning(),

		Escalation:     page.Escalation,
		Challenge:      page.Challenge,
		RetryAfterSecs: challenge.RetryAfter(response.Header),
	}
	sections := page.sectionsToOffer(format)
	if sections != nil {
		offerSections(result, sections, rendered.Text)
	} else {
		page.setText(result, rendered.Text, format)
	}
	if hidden := page.Document().HiddenChars(); hidden > 0 {
		result.Stats.HiddenChars = &hidden
	}
	if page.Narrows(format.View) {
		result.Stats.OmittedChars = new(page.Main().OmittedChars())
	}
	switch {
	case !format.IncludeLinks || page.Kind().Verbatim():
	case format.CompactLinks && sections == nil:
		result.Links = page.list(rendered.Links)
	default:
		result.Links = page.list(rendered.PageLinks())
	}
	return result, nil
}

func (p *Page) sectionsToOffer(format pageFormat) []markdown.Section {
	if !format.sectionsFirst || format.Selector != "" || format.MainOnly || format.offset > 0 || p.Kind() != engine.KindHTML {
		return nil
	}
	return markdown.Sections(p.Document())
}

func offerSections(result *protocol.Page, sections []markdown.Section, text string) {
	result.Markdown, result.Stats.TokensEst = markdown.SectionsNotice(sections), markdown.Tokens(text)
	for _, section := range sections {
		result.ContentSelectors = append(result.ContentSelectors,
			protocol.ContentSelector{Selector: section.Selector, TokensEst: section.Tokens, Label: section.Label})
	}
}

func (p *Page) setText(result *protocol.Page, text string, format pageFormat) {
	part, next, truncated := Cut(p.Redactor(), text, format.offset, format.maxTokens)
	result.Markdown, result.Stats.TokensEst, result.Truncated = part, markdown.Tokens(part), truncated
	if truncated {
		result.NextOffset = &next
	}
}

func (p *Page) meta() protocol.PageMeta {
	doc := p.Document()
	about := content.Metadata(doc)
	meta := protocol.PageMeta{Lang: doc.Lang(), Description: doc.Meta("description"), Author: about.Author, Date: about.Date}
	if p.Kind() == engine.KindHTML {
		meta.Title, meta.ContentType = about.Title, doc.Meta("content-type")
	} else {
		meta.ContentType = p.Response().MediaType()
	}
	return meta
}
