package tools

import (
	"strings"

	"gander/core/markdown"
	"gander/core/protocol"
	"gander/core/rank"
	"gander/core/session"
)

// quoteFragment adds the part of a long page that its address points to, and reports whether there is one.
func quoteFragment(out *reply, page *session.Page, view session.View, rendered *markdown.Result) bool {
	offset, found := page.FragmentOffset(view)
	// Other fragments are routes, searches and text to highlight.
	if _, name, _ := strings.Cut(page.URL(), "#"); !found && name != "" && name != "top" && !strings.ContainsAny(name, "/=!") {
		out.line("No part of the page is named %q.", protocol.Excerpt("#"+name))
	}
	if offset == 0 {
		return false
	}
	out.line("This is the part that the address points to. For what is above, read_page with view=outline.")
	room := answerRoom(out)
	if size := rank.EntryTokens(*rendered, offset); size > 0 {
		room = min(out.room(), size)
	}
	out.notes(out.quotePart(page, rendered.Text, offset, room, "read_page with offset=%d, or with a query"))
	return true
}
