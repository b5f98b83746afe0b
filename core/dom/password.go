package dom

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom/internal/style"
)

// IsPassword reports whether n holds a password, even one that a "show
// password" switch has turned into a text field, or has been concealed.
func (d *Document) IsPassword(n *html.Node) bool {
	return d.controls.passwords[n] || d.TakesPassword(n)
}

// TakesPassword reports whether the page makes n a password field now, by its attributes or its style.
func (d *Document) TakesPassword(n *html.Node) bool {
	if is(n, atom.Input) && (InputType(n) == "password" || strings.Contains(strings.ToLower(Attr(n, "autocomplete")), "-password")) {
		return true
	}
	switch InputType(n) {
	case "text", "search", "tel", "url", "email", "number":
	default:
		if !is(n, atom.Textarea) {
			return false
		}
	}
	masked := d.facts(n).Masked || d.Root != nil && d.isMasked(n)
	if masked && d.IsLive() {
		d.Conceal(n) // for good, since a script may take the style away
	}
	return masked
}

// isMasked reports whether the page's styles draw n's text as dots.
func (d *Document) isMasked(n *html.Node) bool {
	trees := d.authored()
	host, sheets := trees.hostOf(n), d.styleSheets()
	if sheets[host] == nil {
		sheets[host] = new(style.Sheet)
	}
	return sheets[host].Masks(trees.of(n), host != nil && !d.facts(host).IsFrame && d.isMasked(host))
}
