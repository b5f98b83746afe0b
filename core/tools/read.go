package tools

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gander/core/blockmap"
	"gander/core/extract/diagnose"
	"gander/core/markdown"
	"gander/core/protocol"
	"gander/core/session"
	"gander/core/weburl"
)

// The values of read_page's view.
const (
	viewMain     = "main"
	viewFull     = "full"
	viewOutline  = "outline"
	viewLinks    = "links"
	viewControls = "controls"
)

const (
	maxRoutes      = 30
	maxSuggestions = 3
)

// ReadPage implements the read_page tool.
func (h handler) ReadPage(_ context.Context, args protocol.ReadPageArgs) (string, error) {
	page, err := h.session.Current()
	if err != nil {
		return "", err
	}
	out := newReply(args.MaxTokens)
	if args.Offset == 0 && (args.View == viewControls || asksForLogin(page)) {
		offerSecrets(out, page)
	}
	err = read(out, page, args)
	return out.String(), err
}

func viewOf(name, selector string) session.View {
	return session.View{Selector: selector, MainOnly: name == viewMain || name == viewOutline, IncludeLinks: true, Refs: true}
}

func read(out *reply, page *session.Page, args protocol.ReadPageArgs) error {
	switch {
	case args.View == viewControls:
		quoteView(out, page, linesWith(blockmap.Controls(page.Document(), page.Ref, 0), args.Query), args)
		return nil
	case args.View == viewLinks && args.Query != "" && args.Selector == "":
		quoteView(out, page, routeLines(page, args.Query), args)
		return nil
	case args.View == viewMain && args.Query == "":
		if section, note := outlinedSection(page, args.Selector); section != "" {
			quoteView(out, page, section, args)
			out.notes(note)
			return nil
		}
	}
	view := viewOf(args.View, args.Selector)
	// A search must not miss what the extractor took for a sidebar.
	view.MainOnly = view.MainOnly && args.Query == ""
	view.CompactLinks = args.View == viewLinks
	rendered, err := page.Render(view)
	if err != nil {
		return withSuggestions(err, page, args.Selector)
	}
	text := rendered.Text
	switch {
	case args.View == viewOutline:
		text = markdown.OutlineText(outline(page, rendered, 0))
	case args.View == viewLinks:
		text = linkLines(rendered.Links)
	case args.Query != "":
		quoteMatches(out, new(page.Redact(*rendered)), args.Query)
		return nil
	}
	quoteView(out, page, linesWith(text, args.Query), args)
	if args.Offset == 0 {
		out.notes(marginNote(page, view))
	}
	return nil
}

// withSuggestions adds, to the error of a selector that found nothing, like ones that find something.
func withSuggestions(err error, page *session.Page, selector string) error {
	coded := protocol.AsError(err)
	if coded.Code != protocol.CodeSelectorNotFound {
		return err
	}
	var like []string
	for _, found := range diagnose.Count(page.Document()).Suggest(selector) {
		like = append(like, fmt.Sprintf("`%s` (%d)", found.Selector, found.Count))
	}
	if like == nil {
		return err
	}
	return protocol.Errorf(coded.Code, "%s. These match: %s", coded.Message, strings.Join(like[:min(len(like), maxSuggestions)], ", "))
}

func linkLines(links []markdown.Link) string {
	var lines strings.Builder
	for _, link := range links {
		fmt.Fprintf(&lines, "%q %s\n", link.Text, link.Href)
	}
	return lines.String()
}

// routeLines lists the links that match a query, best first, and then the addresses that search the site for it.
func routeLines(page *session.Page, query string) string {
	list := page.Finder(query, false).Routes(maxRoutes)
	var links []markdown.Link
	for _, route := range slices.Concat(list.Routes, list.InferredURLs) {
		link := markdown.Link{Text: route.Label, Href: route.URL}
		if u, err := weburl.Parse(route.URL); err == nil && route.PageOwned && !strings.HasPrefix(u.Path, "//") {
			link.Href = strings.TrimPrefix(route.URL, weburl.Origin(u))
		}
		if len(route.MatchedTerms) > 0 {
			links = append(links, link)
		}
	}
	return linkLines(links)
}

// linesWith keeps the lines of a list that have any word of the query, if there is one.
func linesWith(list, query string) string {
	words := strings.Fields(strings.ToLower(query))
	if len(words) == 0 {
		return list
	}
	var kept strings.Builder
	for line := range strings.Lines(list) {
		lower := strings.ToLower(line)
		if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(lower, word) }) {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

// quoteView adds the part of text that args asks for, and says how to get the rest.
func quoteView(out *reply, page *session.Page, text string, args protocol.ReadPageArgs) {
	out.notes(out.quotePart(page, text, args.Offset, out.room(), "read_page with offset=%d"+sameArgs(args)))
}

// marginNote says how much a view of the main content leaves out, if it leaves out anything.
func marginNote(page *session.Page, view session.View) string {
	if !page.Narrows(view) || page.Main().OmittedChars() == 0 {
		return ""
	}
	return fmt.Sprintf("Left out %d characters around the main content: read_page with view=full.", page.Main().OmittedChars())
}

// sameArgs names the arguments that must be given again with an offset.
func sameArgs(args protocol.ReadPageArgs) string {
	var same string
	if args.View != viewMain {
		same += ", view=" + args.View
	}
	if args.Selector != "" {
		same += ", the same selector"
	}
	if args.Query != "" {
		same += ", the same query"
	}
	return same
}
