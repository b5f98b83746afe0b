package markdown

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
)

const (
	// scantBytes is so little text that StripNav may have dropped the page itself.
	scantBytes = 300
	// articleBytes is more prose than navigation has. An unclosed tag can put a
	// whole article in a <header>.
	articleBytes = 2000
	// maxCandidateDepth bounds how often one node is measured.
	maxCandidateDepth = 8
)

// leftNothing reports whether the text that StripNav kept is next to nothing of the whole.
func leftNothing(kept, whole int) bool {
	return kept == 0 || whole > 1000 && whole > 15*kept
}

// navJudge recognises what a site puts around every page. A tag or a role is
// enough unless the content speaks against it; a class or an id never is.
type navJudge struct {
	doc      *dom.Document
	measured []*html.Node // the last candidate and those around it, outermost first
}

func (j *navJudge) isFurniture(e *element) bool {
	if e.FirstChild == nil || e.role == "" && !isContainer(e.DataAtom) {
		return false
	}
	if isLandmark(e) && dom.IsChrome(e.Node) {
		m := j.measure(e.Node)
		isAside := e.DataAtom == atom.Aside || e.role == "complementary"
		switch {
		case m.hasMain || m.hasTitle && m.prose > articleBytes:
			return false
		case isAside && inContent(e.Node):
			return m.isMostlyLinks() // otherwise a note, a warning or a pull quote
		}
		// Themes often set an article's title in a <header> of its own.
		return !m.hasTitle || m.links > 3 && m.isMostlyLinks() || m.hasNav
	}
	hint := hintsIn(e.class) | hintsIn(e.id)
	isConsent := isNamedForConsent(e)
	if !isConsent && hint&(navHint|edgeHint) == 0 {
		return false
	}
	switch m := j.measure(e.Node); {
	case m.hasMain || m.hasTitle:
		return false
	case isConsent:
		return m.links+m.buttons > 0 && m.mentionsCookies && !inContent(e.Node)
	case hint&navHint != 0 && m.links > 1 && m.isMostlyLinks() && m.linkText < maxLabelBytes*m.links:
		return hint&menuOnlyHint == 0 || !inContent(e.Node)
	default:
		return hint&edgeHint != 0 && m.links > 4 && m.isMostlyLinks() && !inContent(e.Node)
	}
}

func isNamedForConsent(e *element) bool {
	hint := max(dom.ConsentHintIn(e.class), dom.ConsentHintIn(e.id))
	if e.role == "dialog" || e.role == "alertdialog" || e.DataAtom == atom.Dialog {
		return max(hint, dom.ConsentHintIn(dom.Attr(e.Node, "aria-label"))) != dom.NoConsentHint
	}
	return hint == dom.NamesConsentBanner
}

// maxLabelBytes is the mean length up to which links read as a menu's labels, not as headlines.
const maxLabelBytes = 40

func isContainer(tag atom.Atom) bool {
	switch tag {
	case atom.Div, atom.Section, atom.Ul, atom.Ol, atom.Nav, atom.Header, atom.Footer, atom.Aside, atom.Dialog, 0:
		return true
	}
	return false
}

func isLandmark(e *element) bool {
	return e.role != "" || e.DataAtom == atom.Nav || e.DataAtom == atom.Header || e.DataAtom == atom.Footer || e.DataAtom == atom.Aside
}

func isMain(n *html.Node) bool {
	return n.DataAtom == atom.Main || n.DataAtom == atom.Div && dom.Attr(n, "role") == "main"
}

func inContent(n *html.Node) bool {
	return dom.Closest(n.Parent, func(p *html.Node) bool { return p.DataAtom == atom.Article || isMain(p) }) != nil
}

// makeup is what an element holds. Text is counted in bytes.
type makeup struct {
	links, buttons            int
	linkText, prose           int
	hasMain, hasTitle, hasNav bool
	mentionsCookies           bool
}

func (m makeup) isMostlyLinks() bool { return m.linkText > m.prose }

// measure counts what n holds. Within too many other candidates, n passes for content.
func (j *navJudge) measure(n *html.Node) makeup {
	for len(j.measured) > 0 && !contains(j.measured[len(j.measured)-1], n) {
		j.measured = j.measured[:len(j.measured)-1]
	}
	if len(j.measured) == maxCandidateDepth {
		return makeup{hasMain: true}
	}
	j.measured = append(j.measured, n)
	var m makeup
	j.add(&m, n, false)
	return m
}

// add counts what is in parent. It reads hidden text too: that is cheaper, and
// a closed menu is evidence like any other.
func (j *navJudge) add(m *makeup, parent *html.Node, inLink bool) {
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		if n.Type == html.TextNode {
			m.addText(n.Data, inLink)
			continue
		}
		switch n.DataAtom {
		case atom.Script, atom.Style, atom.Svg, atom.Template, atom.Noscript, atom.Select:
			continue
		case atom.A:
			m.links++
		case atom.Button, atom.Input:
			m.buttons++
		case atom.Nav:
			m.hasNav = true
		case atom.H1:
			m.hasTitle = m.hasTitle || !inLink && firstTag(n, atom.A) == nil && firstTag(n, atom.Img) == nil && j.doc.Text(n) != ""
		default:
			m.hasMain = m.hasMain || isMain(n)
		}
		j.add(m, n, inLink || n.DataAtom == atom.A || n.DataAtom == atom.Button)
	}
}

func (m *makeup) addText(text string, inLink bool) {
	text = strings.TrimSpace(text)
	if inLink {
		m.linkText += len(text)
	} else {
		m.prose += len(text)
	}
	m.mentionsCookies = m.mentionsCookies || strings.Contains(text, "ookie") || strings.Contains(text, "onsent")
}

// hints are what the words in a class or an id suggest.
type hints uint8

const (
	navHint      hints = 1 << iota
	menuOnlyHint       // may as well be a restaurant's
	edgeHint           // a header, footer or sidebar
)

func hintsIn(names string) (found hints) {
	for word := range dom.NameWords(names) {
		found |= hintOf(word)
	}
	return found
}

func hintOf(word string) hints {
	switch strings.ToLower(word) {
	case "nav", "navbar", "navigation", "topnav", "subnav", "sidenav", "megamenu", "submenu", "breadcrumb", "breadcrumbs":
		return navHint
	case "menu":
		return navHint | menuOnlyHint
	case "header", "masthead", "topbar", "footer", "sidebar":
		return edgeHint
	}
	return 0
}
