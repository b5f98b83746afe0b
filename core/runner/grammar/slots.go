package grammar

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gander/core/engine"
)

// fill puts tokens into a step as one term of a wording, and reports whether they suit it.
func (p parser) fill(step Step, term string, tokens []token) (_ Step, ok bool) {
	first, alone := tokens[0], len(tokens) == 1
	switch term {
	case ",":
		ok = first.kind == mark
	case "<value>":
		step.Value, ok = p.value(tokens)
	case "<user>":
		step.Name, ok = p.value(tokens)
	case "<quoted>":
		step.Value, ok = first.text, alone && (first.kind == quoted || isVariable(first))
	case "<literal>":
		step.Value, ok = first.text, alone && (first.kind == quoted || first.kind == word && isProper(first.text) && (!step.Not || !isAdorned(first.text)))
	case "<name>":
		step.Name, ok = first.text, alone && IsName(first.text)
	case "<number>":
		number, err := strconv.ParseFloat(first.text, 64)
		step.Value, ok = first.text, alone && (err == nil && number >= 0 && number < 1e9 || isVariable(first))
	case "<address>":
		step.Value, ok = first.text, alone && isAddress(first.text)
	case "<site>":
		step.URL, ok = first.text, alone && isAddress(first.text)
	case "<key>":
		_, err := engine.ParseKey(first.text)
		step.Value, ok = first.text, alone && err == nil
	case "<not>":
		step.Not, ok = !step.Not, alone && first.is("not")
	case "<be>", "<contain>", "<relation>":
		return relate(step, term, tokens)
	case "<target>", "<named>", "<element>", "<common>", "<toggle>":
		step.Target, ok = p.target(tokens)
		ok = ok && suits(term, step.Target)
	default:
		ok = first.is(term)
	}
	return step, ok
}

// suits says which targets each kind of slot takes. A check's must not be a mere description,
// which could be absent from every page.
func suits(slot string, t Target) bool {
	switch slot {
	case "<named>":
		return !t.Loose || t.Role != ""
	case "<element>":
		return t.CSS != "" || t.Role != "" && (!t.Loose || isProper(t.Name)) || !t.Loose && t.Near+t.WithinRole+t.WithinCSS != ""
	case "<common>": // as in "the dashboard heading", which may only be said to be there
		return t.Role != "" && !t.IsDescription()
	case "<toggle>":
		return t.Role == "checkbox" || t.Role == "radio"
	}
	return true
}

// value reads a text to be entered. Without quotes it must be plain that the words are the text
// and do not describe it, as "a valid address" does.
func (p parser) value(tokens []token) (string, bool) {
	if first := tokens[0]; len(tokens) == 1 {
		return first.text, first.kind != mark &&
			!first.is("it|them|one|all|both|something|anything|nothing|text|gibberish|credentials|password|username|email|name|today|tomorrow")
	}
	return p.source(tokens), !slices.ContainsFunc(tokens, func(t token) bool { return t.kind != word || !isProper(t.text) })
}

// isProper reports whether a text starts as a name or a number does, and not as a description.
func isProper(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return !unicode.IsLower(first)
}

// isAdorned reports whether a word has marks around it that may not be meant as a part of it.
// A check that something is not such a word would always pass.
func isAdorned(text string) bool {
	return strings.TrimRight(strings.Trim(text, "'\"`‘’‚“”„«»‹›「」*_~\\()[]<>"), "!?:。") != text
}

// MayDescribe reports whether a target's name, like "username", need not be what the page calls it.
func (t Target) MayDescribe() bool { return t.Loose && !isProper(t.Name) }

// IsDescription reports whether a target's name reads like "cheapest blue mug", and not like a label.
func (t Target) IsDescription() bool { return t.MayDescribe() && strings.Contains(t.Name, " ") }

// IsName reports whether a text may name a variable.
func IsName(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_.-", r)
	})
}

func isVariable(t token) bool {
	return t.kind == word && strings.HasPrefix(t.text, "{{") && strings.HasSuffix(t.text, "}}")
}

func isAddress(text string) bool {
	return strings.HasPrefix(text, "{{") || !strings.Contains(text, " ") && (strings.ContainsAny(text, "/.:") || text == "localhost")
}

// relate reads a verb such as "is", "should not be" or "doesn't contain".
func relate(step Step, slot string, tokens []token) (Step, bool) {
	var verb []string
	for _, t := range tokens {
		switch {
		case t.kind != word:
			return step, false
		case t.is("isn't|aren't|isn’t|aren’t"):
			verb, step.Not = append(verb, "is"), !step.Not
		case t.is("not|doesn't|doesn’t|shouldn't|shouldn’t|no"):
			step.Not = !step.Not
		case !t.is("should|must|does|to|now|still|exactly|longer"):
			verb = append(verb, strings.ToLower(t.text))
		}
	}
	var relation Relation
	switch strings.Join(verb, " ") {
	case "is", "are", "be", "equals", "equal", "is equal", "reads":
		relation = Is
	case "contains", "contain", "includes", "include", "shows", "show", "says", "displays":
		relation = Contains
	case "starts with", "start with":
		relation = StartsWith
	case "ends with", "end with":
		relation = EndsWith
	}
	switch slot {
	case "<be>":
		return step, relation == Is
	case "<contain>":
		return step, relation == Contains
	}
	step.Relation = relation
	return step, relation != ""
}
