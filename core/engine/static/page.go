package static

import (
	"context"
	"fmt"
	"html"
	"regexp"
	"strings"
	"sync"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/feed"
	"gander/core/pdf"
	"gander/core/web"
)

type page struct {
	resp   *web.Response
	kind   engine.Kind
	source string
	doc    *dom.Document // nil until asked for
	notes  []string
	actedState
}

func newPage(ctx context.Context, resp *web.Response) (*page, error) {
	kind, mediaType := sniff(resp)
	p := &page{resp: resp, kind: kind}
	switch kind {
	case engine.KindSaved:
		p.source = fmt.Sprintf("[Downloaded %s, %d bytes to %s]", mediaType, resp.Size, strings.ToValidUTF8(resp.SavedPath, "\uFFFD"))
	case engine.KindBinary:
		p.source = fmt.Sprintf("[Binary content: %s, %d bytes]", mediaType, resp.Size)
	case engine.KindPDF:
		return p, p.readPDF(ctx)
	case engine.KindHTML:
		text := withoutBinary(resp)
		if lost := len(resp.Body) - len(text.Body); lost > 0 {
			p.withNote("%d bytes of binary data in the page were left out", lost)
		}
		p.source = decode(text, true)
		p.refineText(mediaType)
	default:
		p.source = decode(resp, false)
		p.refineText(mediaType)
	}
	return p, nil
}

// refineText corrects the kind of a text body now that it can be read.
func (p *page) refineText(mediaType string) {
	if p.kind == engine.KindHTML && isJSON(p.source) {
		p.kind = engine.KindText
	} else if mediaType != "text/plain" {
		if converted, ok := feed.ToHTML(p.source, p.resp.URL); ok {
			p.kind, p.doc = engine.KindFeed, dom.Parse(converted, p.resp.URL)
		}
	}
}

func (p *page) readPDF(ctx context.Context) error {
	result, err := pdf.Convert(ctx, p.resp.Body)
	if err != nil {
		return web.ContextError(ctx, "reading the PDF")
	}
	p.source = result.HTML
	if result.Problem != "" {
		p.notes = []string{result.Problem}
	}
	return nil
}

func (p *page) withNote(format string, args ...any) *page {
	p.notes = append(p.notes, fmt.Sprintf(format, args...))
	return p
}

func (p *page) Engine() string          { return engine.Static }
func (p *page) Response() *web.Response { return p.resp }
func (p *page) Kind() engine.Kind       { return p.kind }
func (p *page) Source() string          { return p.source }
func (p *page) Notes() []string         { return p.notes }
func (p *page) Close() error            { return nil }

func (p *page) Document() *dom.Document {
	if p.doc == nil {
		p.doc = dom.Parse(p.markup(), p.resp.URL)
	}
	return p.doc
}

func (p *page) markup() string {
	switch {
	case p.kind.Verbatim():
		return "<pre>\n" + html.EscapeString(p.source) // the parser drops one newline after <pre>
	case p.resp.MediaType() == xhtmlType:
		return expandEmptyTags(p.source)
	}
	return p.source
}

// emptyTag matches XML's <tag/> for the elements that HTML would leave open.
var emptyTag = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`<(script|style|title|textarea|iframe|noscript|template|object|canvas|video|audio|select|button|a|b|i|em|strong|span|div)(\s[^<>]*)?/>`)
})

// expandEmptyTags lets the HTML parser read XHTML, where <script/> would otherwise swallow the page.
func expandEmptyTags(xhtml string) string {
	return emptyTag().ReplaceAllString(xhtml, "<$1$2></$1>")
}
