package form

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf16"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
)

const asciiSpace = " \t\n\f\r"

// IsSubmitButton reports whether pressing n sends its form.
func IsSubmitButton(n *html.Node) bool {
	kind := dom.InputType(n)
	if n.DataAtom == atom.Button && !strings.EqualFold(dom.Attr(n, "type"), "submit") &&
		(dom.HasAttr(n, "command") || dom.HasAttr(n, "commandfor")) {
		return false
	}
	return kind == "submit" || kind == "image"
}

// IsButton reports whether n is a button, or an input that is one.
func IsButton(n *html.Node) bool { return isButton(dom.InputType(n)) }

// IsCheckable reports whether n is a checkbox or a radio button.
func IsCheckable(n *html.Node) bool {
	kind := dom.InputType(n)
	return kind == "checkbox" || kind == "radio"
}

// TakesText reports whether a person gives n its value by typing or picking
// one: it is a textarea, or an input for text, a number, a date or a colour.
func TakesText(n *html.Node) bool {
	kind := dom.InputType(n)
	return isLineField(kind) || kind == "range" || kind == "color" || n.DataAtom == atom.Textarea
}

// IsReadOnly reports whether n has a readonly attribute that applies to its kind.
func IsReadOnly(n *html.Node) bool {
	return dom.HasAttr(n, "readonly") && (isLineField(dom.InputType(n)) || n.DataAtom == atom.Textarea)
}

func isButton(kind string) bool {
	return kind == "submit" || kind == "image" || kind == "reset" || kind == "button"
}

func isFreeText(kind string) bool {
	switch kind {
	case "text", "search", "tel", "url", "email", "password":
		return true
	}
	return false
}

func isLineField(kind string) bool {
	_, ordered := scaleOf(kind)
	return ordered || isFreeText(kind)
}

func inDatalist(n *html.Node) bool {
	return dom.Closest(n, func(p *html.Node) bool { return p.DataAtom == atom.Datalist }) != nil
}

// Refusal says what n takes if it would drop or alter value, as in "takes a
// date such as 2026-01-31", and is otherwise "". It never quotes the value,
// which may be a secret.
func Refusal(n *html.Node, value string) string {
	kind := dom.InputType(n)
	held := sanitized(n, value)
	if scale, ok := scaleOf(kind); ok && held == "" && value != "" {
		return "takes " + scale.example
	}
	switch {
	case kind == "color" && !strings.EqualFold(held, value):
		return "takes a colour such as #1a2b3c"
	case kind == "range" && parseNumber(held) != parseNumber(value):
		return fmt.Sprintf("takes a number from %s to %s, in steps of %s",
			attrOr(n, "min", "0"), attrOr(n, "max", "100"), attrOr(n, "step", "1"))
	case isFreeText(kind) && strings.ContainsAny(value, "\r\n"):
		return "takes one line; leave out the line break, and press Enter to send the form"
	}
	if most, ok := lengthLimit(n, "maxlength"); ok && length(held) > most {
		return fmt.Sprintf("takes at most %d characters, not %d", most, length(held))
	}
	return ""
}

// sanitized returns the value that n would have if it were given value.
func sanitized(n *html.Node, value string) string {
	var scratch dom.Document // values are kept by the document, so n's own does not change
	scratch.SetValue(n, value)
	return scratch.Value(n)
}

func attrOr(n *html.Node, key, fallback string) string {
	if value := dom.Attr(n, key); !math.IsNaN(parseNumber(value)) {
		return value
	}
	return fallback
}

// lengthLimit returns n's minlength or maxlength, if it has one that applies.
func lengthLimit(n *html.Node, key string) (int, bool) {
	limit, err := strconv.Atoi(strings.Trim(dom.Attr(n, key), asciiSpace))
	return limit, err == nil && limit >= 0 && (isFreeText(dom.InputType(n)) || n.DataAtom == atom.Textarea)
}

// length counts as JavaScript does, in UTF-16 code units.
func length(s string) int {
	units := 0
	for _, r := range s {
		units += utf16.RuneLen(r)
	}
	return units
}
