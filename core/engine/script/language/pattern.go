package language

import (
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/dop251/goja"

	"gander/core/engine/script/js"
)

// What quicken writes is redundant in ways that nobody else would be, so that it can be undone.
const (
	quickDot    = `[^\n\r\u2028\u2029\r]`
	quickDotAll = `(?:(?:[^]))`
)

var unquicken = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(quickDot, ".", quickDotAll, ".", `[^\s\s]`, `\S`, `[^\w\w]`, `\W`, `[^\d\d]`, `\D`)
})

func quickenArguments(call js.Call) any {
	pattern, flags := call.Argument(0), call.Argument(1)
	if object, ok := pattern.(*goja.Object); ok && object.ClassName() == "RegExp" && goja.IsString(flags) {
		pattern = object.Get("source") // whose dots may now mean something else
	}
	if goja.IsString(pattern) && goja.IsString(flags) && isText(pattern) {
		return []any{quicken(pattern.String(), flags.String()), flags}
	}
	return []any{pattern, flags}
}

// isText reports whether a string has no lone surrogate, which would not survive the way through Go.
func isText(v goja.Value) bool { return !strings.ContainsRune(v.String(), utf8.RuneError) }

// showPatternsAsWritten undoes quicken wherever a script can read a pattern.
func (l *Language) showPatternsAsWritten() {
	undoing := func(name string, original goja.Value) goja.Value {
		return l.realm.Function(name, func(call js.Call) any {
			text := l.realm.Apply(original, call.This)
			if !isText(text) {
				return text
			}
			return unquicken().Replace(text.String())
		})
	}
	prototype := l.realm.Prototype("RegExp")
	source := l.realm.Apply(l.realm.Constructor("Object").Get("getOwnPropertyDescriptor"), nil, prototype, "source")
	_ = prototype.DefineAccessorProperty("source", undoing("get source", js.Member(source, "get")), nil, goja.FLAG_TRUE, goja.FLAG_FALSE)
	define(prototype, "toString", undoing("toString", prototype.Get("toString")))
}

// quicken returns a pattern that matches the same and compiles a thousand times faster. To
// ignore case, goja folds every character that a dot, \S, \W or \D stands for, which takes
// some 20 ms for each. For a negated class it folds only the few that are listed.
func quicken(pattern, flags string) string {
	if !strings.Contains(flags, "i") {
		return pattern
	}
	dot := quickDot
	if strings.Contains(flags, "s") {
		dot = quickDotAll
	}
	var quick strings.Builder
	inClass := false
	for i := 0; i < len(pattern); i++ {
		switch c := pattern[i]; {
		case c == '\\' && i+1 < len(pattern):
			if i++; !inClass && strings.IndexByte("SWD", pattern[i]) >= 0 {
				quick.WriteString(`[^` + strings.Repeat(strings.ToLower(pattern[i-1:i+1]), 2) + `]`)
			} else {
				quick.WriteString(pattern[i-1 : i+1])
			}
		case c == '.' && !inClass:
			quick.WriteString(dot)
		default:
			inClass = c == '[' || inClass && c != ']'
			quick.WriteByte(c)
		}
	}
	return quick.String()
}
