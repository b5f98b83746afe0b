package static

import (
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/weburl"
)

const (
	// A refresh within instantRefresh seconds leaves nobody time to read the page.
	instantRefresh = 1
	// One within shortRefresh seconds is followed if the page has nothing to read.
	shortRefresh = 5
	// maxForwarderText is the most characters that a page can have and count as empty.
	maxForwarderText = 300
)

// forwardsTo returns the other URL that the page exists only to lead to.
func (p *page) forwardsTo() (*url.URL, bool) {
	if p.kind != engine.KindHTML {
		return nil, false
	}
	doc := p.Document()
	refresh := p.resp.Header.Get("Refresh")
	if refresh == "" && doc.Meta("refresh") != "" {
		refresh = metaRefresh(doc)
	}
	delay, href := parseRefresh(refresh)
	if href == "" || delay > instantRefresh {
		if !isEmpty(doc) {
			return nil, false
		}
		if href == "" || delay > shortRefresh {
			href = scriptRedirect(doc)
		}
	}
	if href == "" {
		return nil, false
	}
	absolute, _ := doc.Resolve(href)
	target, err := weburl.Parse(absolute)
	if err != nil || weburl.SamePage(target.String(), p.resp.URL) {
		return nil, false
	}
	target.User = nil
	return target, true
}

// isEmpty reports whether the page has next to no text and nothing to fill in.
func isEmpty(doc *dom.Document) bool {
	if _, cut := doc.TextPrefix(doc.Body(), maxForwarderText); cut {
		return false
	}
	for n := range dom.Elements(doc.Body()) {
		if dom.IsControl(n) && dom.InputType(n) != "hidden" && doc.Displayed(n) {
			return false
		}
	}
	return true
}

// metaRefresh returns the first refresh that a browser with scripts would see.
// One in a <noscript> mostly leads away from the content, to a plea for scripts.
func metaRefresh(doc *dom.Document) string {
	for n := range dom.Elements(doc.Root) {
		if n.DataAtom == atom.Meta && strings.EqualFold(dom.Attr(n, "http-equiv"), "refresh") && !isInert(n) {
			return dom.Attr(n, "content")
		}
	}
	return ""
}

func isInert(n *html.Node) bool {
	return dom.Closest(n, func(a *html.Node) bool { return a.DataAtom == atom.Noscript || a.DataAtom == atom.Template }) != nil
}

// parseRefresh follows the HTML standard's declarative refresh steps. href is
// "" if the value is invalid or only reloads the page.
func parseRefresh(value string) (seconds float64, href string) {
	const space = " \t\r\n\f"
	value = strings.TrimLeft(value, space)
	rest := strings.TrimLeft(value, "0123456789.")
	seconds, err := strconv.ParseFloat(value[:len(value)-len(rest)], 64)
	if err != nil || rest == "" || !strings.ContainsAny(rest[:1], ";,"+space) {
		return 0, ""
	}
	href = strings.TrimLeft(rest, ";,"+space)
	if key, after, ok := strings.Cut(href, "="); ok && strings.EqualFold(strings.TrimRight(key, space), "url") {
		href = strings.TrimLeft(after, space)
	}
	if strings.HasPrefix(href, `"`) || strings.HasPrefix(href, "'") {
		href, _, _ = strings.Cut(href[1:], href[:1])
	}
	return seconds, strings.TrimSpace(href)
}

// redirectScript matches a script that sets the location to a string literal,
// after nothing but comments and plain assignments. Anything that could make
// the redirect conditional is left to an engine that runs scripts.
var redirectScript = sync.OnceValue(func() *regexp.Regexp {
	const (
		literal    = `(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')`
		comment    = `(?://|<!--)[^\n]*\n|/\*(?:[^*]|\*+[^*/])*\*+/`
		assignment = `(?:(?:var|let|const)\s+)?[\w$.]+\s*=\s*(?:[\w$.]+|` + literal + `)\s*;`
		location   = `(?:(?:window|document|top|self|parent)\.)*location`
		end        = `[ \t\r]*(?:;|//|$|\n\s*(?:$|[^\s+.?|&]))`
	)
	return regexp.MustCompile(`^(?:\s|` + comment + `|` + assignment + `)*?` + location +
		`(?:(?:\.href)?\s*=\s*(` + literal + `)` + end + `|\.(?:replace|assign)\(\s*(` + literal + `)\s*\))`)
})

// scriptRedirect returns the URL that an inline script sends the page to unconditionally, or "".
func scriptRedirect(doc *dom.Document) string {
	for n := range dom.Elements(doc.Root) {
		if n.DataAtom != atom.Script || n.FirstChild == nil || !strings.Contains(n.FirstChild.Data, "location") || !runsInline(n) {
			continue
		}
		if m := redirectScript().FindStringSubmatch(n.FirstChild.Data); m != nil {
			return unquoteScript(m[1] + m[2])
		}
	}
	return ""
}

func runsInline(script *html.Node) bool {
	return dom.IsProgram(script) && !dom.HasAttr(script, "src") && !dom.HasAttr(script, "nomodule") && !isInert(script)
}

// unquoteScript returns the value of a JavaScript string literal.
func unquoteScript(literal string) string {
	var value strings.Builder
	for rest := literal[1 : len(literal)-1]; rest != ""; {
		r, _, tail, err := strconv.UnquoteChar(rest, literal[0])
		if err != nil { // an escape that Go lacks, such as \/, stands for its character
			rest = rest[1:]
			continue
		}
		value.WriteRune(r)
		rest = tail
	}
	return value.String()
}
