package blockmap

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/internal/substring"
	"gander/core/protocol"
)

const (
	linkBytes     = 600 // of text and addresses, together
	maxLinks      = 24
	maxHrefBytes  = 200
	buttonBytes   = 200 // of text, together
	maxButtons    = 12
	maxLabelChars = 60
	// maxSampleTries bounds the search for different samples on a page that repeats one many times.
	maxSampleTries = 200
)

func (m *mapper) linkSamples() []protocol.LinkSample {
	const syntax = len(`{"ref":"","text":"","href":""},`) + refBytes
	var out []protocol.LinkSample
	textLeft, tries := linkBytes, 0
	for link := range byPlace(m.links) {
		if tries++; tries > maxSampleTries || len(out) == maxLinks {
			break
		}
		href := strings.TrimSpace(dom.Attr(link.node, "href"))
		if len(href) > maxHrefBytes || leadsNowhere(href) ||
			slices.ContainsFunc(out, func(s protocol.LinkSample) bool { return s.Href == href }) {
			continue
		}
		text := label(m.doc, link.node)
		if text == "" {
			continue
		}
		if textLeft -= len(text) + len(href); textLeft < 0 || !m.total.take(syntax, text, href) {
			break
		}
		out = append(out, protocol.LinkSample{Ref: m.ref(link.node), Text: text, Href: href})
	}
	return out
}

// leadsNowhere reports whether a link with this href is only a handle for scripts.
func leadsNowhere(href string) bool {
	return href == "#" || href == "#!" || substring.HasPrefixFold(href, "javascript:")
}

func (m *mapper) buttonSamples() []protocol.ButtonSample {
	const syntax = len(`{"ref":"","text":"","type":""},`) + refBytes
	var out []protocol.ButtonSample
	textLeft, tries := buttonBytes, 0
	for button := range byPlace(m.buttons) {
		if tries++; tries > maxSampleTries || len(out) == maxButtons {
			break
		}
		text, kind := label(m.doc, button.node), buttonType(button.node)
		if slices.ContainsFunc(out, func(s protocol.ButtonSample) bool { return s.Text == text }) {
			continue
		}
		if textLeft -= len(text); textLeft < 0 || !m.total.take(syntax, text, kind) {
			break
		}
		out = append(out, protocol.ButtonSample{Ref: m.ref(button.node), Text: text, Type: kind})
	}
	return out
}

func buttonType(n *html.Node) string { return cmp.Or(dom.InputType(n), "button") }

func label(doc *dom.Document, n *html.Node) string { return dom.ClipLine(doc.Name(n), maxLabelChars) }
