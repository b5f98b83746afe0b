package selector

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// attribute returns the test for what stands between square brackets.
func (p *parser) attribute(inside string) (test, error) {
	name, rest := cutName(strings.TrimLeft(inside, spaces))
	rest = strings.TrimLeft(rest, spaces)
	if name != "" && rest == "" {
		return hasAttribute(name, func(string) bool { return true }), nil
	}
	operator, rest, _ := strings.Cut(rest, "=")
	if operator == "!" || operator == "#" { // not CSS, but scrapers know them
		return byCascadia("[" + inside + "]")
	}
	wanted, rest, hasValue := cutValue(strings.TrimLeft(rest, spaces))
	flag := strings.ToLower(strings.Trim(rest, spaces))
	compare := comparison(operator)
	switch {
	case name == "" || !hasValue || compare == nil || flag != "" && flag != "i" && flag != "s":
		return nil, fmt.Errorf(`[%.40s] is not of the form [name] or [name="value"]`, inside)
	case wanted == "" && operator != "" && operator != "|":
		return never, nil
	case flag == "i" || flag == "" && valueIgnoresCase(strings.ToLower(name)):
		wanted = strings.ToLower(wanted)
		return hasAttribute(name, func(value string) bool { return compare(strings.ToLower(value), wanted) }), nil
	case operator == "":
		p.key = wanted
	}
	return hasAttribute(name, func(value string) bool { return compare(value, wanted) }), nil
}

// hasAttribute finds a name in any letter case, since the parser keeps that of SVG's viewBox.
func hasAttribute(name string, accepts func(value string) bool) test {
	return func(_ *Matcher, n *html.Node) bool {
		return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool {
			return len(a.Key) == len(name) && strings.EqualFold(a.Key, name) && accepts(a.Val)
		})
	}
}

// comparison returns the meaning of what stands before the equals sign, or nil.
func comparison(operator string) func(value, wanted string) bool {
	switch operator {
	case "":
		return func(value, wanted string) bool { return value == wanted }
	case "|":
		return func(value, wanted string) bool { return value == wanted || strings.HasPrefix(value, wanted+"-") }
	case "~":
		return hasToken
	case "^":
		return strings.HasPrefix
	case "$":
		return strings.HasSuffix
	case "*":
		return strings.Contains
	}
	return nil
}

// valueIgnoresCase lists those of HTML's case-insensitive attributes that are still in use.
func valueIgnoresCase(name string) bool {
	switch name {
	case "type", "method", "rel", "target", "lang", "hreflang", "dir", "charset", "enctype", "http-equiv", "media", "scope", "align":
		return true
	}
	return false
}
