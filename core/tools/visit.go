package tools

import (
	"context"
	"strings"

	"golang.org/x/net/html"

	"gander/core/blockmap"
	"gander/core/dom"
	"gander/core/internal/substring"
	"gander/core/markdown"
	"gander/core/protocol"
	"gander/core/session"
	"gander/core/weburl"
)

// The most that each part of a page's first reply may take: one in so many of the tokens left.
const (
	headingShare  = 8
	controlsShare = 8
	outlineShare  = 3
	// marginShare is for what surrounds the main content. So little costs less than a call to fetch it.
	marginShare = 25
)

// echoes is how often a page may repeat a search's words without having found them: in its field and in a heading.
const echoes = 2

// referenceReplies is how many replies a page must fill to be looked things up in, and not read from its start.
const referenceReplies = 3

// VisitWebsite implements the visit_website tool.
func (h handler) VisitWebsite(ctx context.Context, args protocol.VisitWebsiteArgs) (string, error) {
	page, err := h.session.Open(ctx, weburl.Guess(args.URL))
	if err != nil {
		return "", err
	}
	out := newReply(args.MaxTokens)
	if args.Query == "" && args.Selector == "" {
		err = introduce(out, page, nil)
	} else {
		identify(out, page)
		err = read(out, page, protocol.ReadPageArgs{Query: args.Query, Selector: args.Selector, View: viewMain})
	}
	return out.String(), err
}

// identify says which page this is, and what is wrong with it.
func identify(out *reply, page *session.Page) {
	short := func(text string, maxBytes int) string {
		part, _, cut := markdown.Cut(dom.Collapse(text), 0, maxBytes/markdown.TokenBytes)
		if cut {
			part += "…"
		}
		return part
	}
	most := out.budget * markdown.TokenBytes / headingShare
	if title := page.Document().Title(); title != "" {
		out.line("Title: %q", short(title, min(most, 200)))
	}
	out.line("URL: %s", short(page.URL(), min(most, 600)))
	if status := page.Response().Status; status >= 300 {
		out.line("Status: %d", status)
	}
	if e := page.Escalation; e != nil {
		out.line("Engine: %s, because %s", e.Engine, short(e.Reason, most))
	}
	if warning := page.Warning(); warning != "" {
		out.line("Warning: %s", short(warning, 2*most))
	}
	if asksForLogin(page) {
		offerSecrets(out, page)
	}
}

// introduce gives a page that has just loaded: its main content if that fits, else an outline and
// the opening text, and its controls. Notices that the main content leaves out come first.
func introduce(out *reply, page *session.Page, notices []*html.Node) error {
	identify(out, page)
	forControls := out.room() / controlsShare
	view, rendered, err := firstView(page, out.room()-forControls)
	if err != nil {
		return err
	}
	if page.Narrows(view) {
		quoteNotices(out, page, dom.Filter(notices, page.Main().Skip))
	}
	room := out.room()
	// Content that only just fits comes whole, and the controls make do with less.
	if markdown.Tokens(rendered.Text) > room-forControls/4 {
		if quoteFragment(out, page, view, rendered) {
			return nil
		}
		opening := room
		if entries, omitted := outline(page, rendered, room/outlineShare); len(entries) > 1 {
			out.line("Outline (for a section, read_page with its selector):")
			out.quote(markdown.OutlineText(entries, omitted))
			if markdown.Tokens(rendered.Text) > referenceReplies*room {
				opening = max(answerTokens, room/outlineShare)
			}
		}
		room = min(opening, out.room()-forControls)
	}
	note := out.quotePart(page, rendered.Text, 0, room, "read_page with offset=%d, or with a query")
	const heading = "Other controls (all: read_page with view=controls):\n"
	maxBytes := min(forControls, out.room())*markdown.TokenBytes - len(heading)
	if controls := blockmap.Highlights(page.Document(), page.Ref, maxBytes, controlsIn(page, out.text.String())); controls != "" {
		out.line("%s%s", heading, controls)
	}
	out.notes(note, marginNote(page, view))
	return nil
}

// quoteNotices adds the first few of a page's notices.
func quoteNotices(out *reply, page *session.Page, notices []*html.Node) {
	const most = 3
	for _, n := range notices[:min(len(notices), most)] {
		text, _ := page.Document().TextPrefix(n, blockmap.MaxNoticeChars)
		part, _, _ := session.Cut(page.Redactor(), dom.Collapse(text), 0, max(1, out.room()/headingShare))
		out.line("Notice: %s", blockmap.Quote(part))
	}
}

// firstView renders the main content or, if little surrounds it and all fits in room, the whole page.
// A dialog is not page text: it is listed with the controls.
func firstView(page *session.Page, room int) (session.View, *markdown.Result, error) {
	main, full := viewOf(viewMain, ""), viewOf(viewFull, "")
	if page.Narrows(main) && page.Main().OmittedChars() <= room*markdown.TokenBytes/marginShare && !blockmap.ShowsDialog(page.Document()) {
		if rendered, err := page.Render(full); err != nil || markdown.Tokens(rendered.Text) <= room {
			return full, rendered, err
		}
	}
	// Some sites lay a search's results over an ordinary page, outside its main content.
	if words := blockmap.SearchedWords(page.URL()); words != "" && !substring.ContainsFold(page.Main().Text(), words) {
		if rendered, err := page.Render(full); err != nil || strings.Count(strings.ToLower(rendered.Text), words) > echoes {
			return full, rendered, err
		}
	}
	rendered, err := page.Render(main)
	return main, rendered, err
}

// controlsIn returns the controls that a reply's markdown shows with their refs.
func controlsIn(page *session.Page, text string) map[*html.Node]bool {
	shown := map[*html.Node]bool{}
	pieces := strings.Split(text, "[e:")
	for i, piece := range pieces[1:] {
		number, _, _ := strings.Cut(piece, " ")
		if n, err := page.Element("e:" + number); err == nil && !strings.HasSuffix(pieces[i], `\`) {
			shown[n] = true
		}
	}
	return shown
}
