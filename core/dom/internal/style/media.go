package style

import "strings"

// The screen that media queries are answered for, in CSS pixels.
const (
	ScreenWidth  = 1280
	ScreenHeight = 800
)

// MediaMatches answers a media query list for a desktop screen.
func MediaMatches(list string) bool {
	for query := range strings.SplitSeq(strings.ToLower(list), ",") {
		if holds(query, mediaFeature, 0) {
			return true
		}
	}
	return false
}

// Supports answers an @supports condition for a browser that knows every
// feature but those of its rivals.
func Supports(condition string) bool {
	return holds(strings.ToLower(condition), func(feature string) bool {
		return !strings.HasPrefix(feature, "-ms-") && !strings.HasPrefix(feature, "-moz-") &&
			!strings.HasPrefix(feature, "-webkit-touch-callout")
	}, 0)
}

// holds evaluates media types and bracketed features, joined by "and", "or" and "not".
func holds(condition string, feature func(string) bool, depth int) bool {
	result, negated, either := true, false, false
	for s := strings.TrimSpace(condition); s != ""; s = strings.TrimSpace(s) {
		end := strings.IndexAny(s, " \t\n(")
		if end < 0 {
			end = len(s)
		} else if end == 0 {
			end = EndOfGroup(s, 0)
		}
		term, value := s[:end], false
		s = s[end:]
		switch term {
		case "not":
			negated = true
			continue
		case "or":
			either = true
			continue
		case "and", "only", "selector":
			continue
		case "screen", "all":
			value = true
		}
		if inner, ok := strings.CutPrefix(term, "("); ok && depth < maxNesting {
			inner = strings.TrimSpace(strings.TrimSuffix(inner, ")"))
			if strings.HasPrefix(inner, "(") || strings.HasPrefix(inner, "not ") {
				value = holds(inner, feature, depth+1)
			} else {
				value = feature(inner)
			}
		}
		result = either && (result || value) || !either && result && value
	}
	return result != negated
}

func mediaFeature(feature string) bool {
	if strings.ContainsAny(feature, "<>=") {
		return inRange(strings.ReplaceAll(feature, " ", ""))
	}
	name, value, _ := strings.Cut(feature, ":")
	name, value = strings.TrimSpace(name), strings.TrimSpace(value)
	if size, ok := strings.CutPrefix(name, "min-"); ok {
		return inRange(size + ">=" + value)
	}
	if size, ok := strings.CutPrefix(name, "max-"); ok {
		return inRange(size + "<=" + value)
	}
	switch value {
	case "":
		return name == "hover" || name == "pointer" || name == "color" || name == "scripting"
	case "none":
		return name == "forced-colors"
	case "landscape", "hover", "fine", "light", "no-preference", "enabled", "browser":
		return true
	}
	return false
}

// inRange evaluates a chain of comparisons such as "40em<=width<1200px".
func inRange(chain string) bool {
	left, operator := 0.0, ""
	for chain != "" {
		end := strings.IndexAny(chain, "<>=")
		if end < 0 {
			end = len(chain)
		}
		right, ok := dimension(chain[:end])
		if !ok || operator != "" && !(left < right && operator[0] == '<' || left > right && operator[0] == '>' ||
			left == right && strings.HasSuffix(operator, "=")) {
			return false
		}
		rest := strings.TrimLeft(chain[end:], "<>=")
		left, operator, chain = right, chain[end:len(chain)-len(rest)], rest
	}
	return true
}

func dimension(term string) (px float64, ok bool) {
	switch strings.TrimPrefix(term, "device-") {
	case "width":
		return ScreenWidth, true
	case "height":
		return ScreenHeight, true
	}
	// A breakpoint is often written calc(768px - 1px), and its first term is near enough.
	if _, args := call(strings.ReplaceAll(strings.ReplaceAll(term, "-", " "), "+", " ")); len(args) > 0 {
		term = args[0]
	}
	return pixels(term)
}
