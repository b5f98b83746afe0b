package webapi

import (
	"fmt"
	"math"
	"strings"

	"github.com/dop251/goja"

	"gander/core/engine/script/js"
)

// How much of a logged object is shown.
const (
	shownDepth = 3
	shownItems = 20
)

func (a *API) installConsole() { a.Lazy("console", a.newConsole) }

func (a *API) newConsole() any {
	console := a.VM.NewObject()
	add := func(name string, run func(js.Call)) { _ = console.Set(name, a.procedure(name, run)) }
	for level, names := range map[string]string{
		"log": "log dir dirxml table trace group groupCollapsed", "debug": "debug", "info": "info", "warn": "warn", "error": "error",
	} {
		for name := range strings.FieldsSeq(names) {
			add(name, func(call js.Call) {
				if len(call.Arguments) > 0 {
					a.host.Log(level, a.formatLog(call.Arguments))
				}
			})
		}
	}
	// These only change how developer tools draw the log.
	for name := range strings.FieldsSeq("groupEnd clear profile profileEnd timeStamp") {
		add(name, func(js.Call) {})
	}
	add("assert", func(call js.Call) {
		if !call.Bool(0) {
			a.host.Log("error", "Assertion failed: "+a.formatLog(call.Arguments[min(1, len(call.Arguments)):]))
		}
	})
	counts, timers := map[string]int{}, map[string]float64{}
	labelled := func(name string, run func(label string)) {
		add(name, func(call js.Call) { run(call.StringOr(0, "default")) })
	}
	logTime := func(label string) {
		if start, ok := timers[label]; ok {
			a.host.Log("log", fmt.Sprintf("%s: %.1f ms", label, a.loop.Milliseconds()-start))
		}
	}
	labelled("count", func(label string) {
		counts[label]++
		a.host.Log("log", fmt.Sprintf("%s: %d", label, counts[label]))
	})
	labelled("countReset", func(label string) { delete(counts, label) })
	labelled("time", func(label string) { timers[label] = a.loop.Milliseconds() })
	labelled("timeLog", logTime)
	labelled("timeEnd", func(label string) {
		logTime(label)
		delete(timers, label)
	})
	return console
}

// formatLog fills the first argument's % directives from the others, and appends the rest.
func (a *API) formatLog(args []goja.Value) string {
	var words []string
	if len(args) > 1 && goja.IsString(args[0]) {
		var line strings.Builder
		format := args[0].String()
		args = args[1:]
		for i := 0; i < len(format); i++ {
			if format[i] != '%' || i+1 == len(format) || len(args) == 0 || strings.IndexByte("sdifoOc", format[i+1]) < 0 {
				line.WriteByte(format[i])
				continue
			}
			switch i++; {
			case format[i] == 'c':
			case (format[i] == 'd' || format[i] == 'i') && goja.IsNumber(args[0]):
				line.WriteString(a.Value(math.Trunc(args[0].ToFloat())).String())
			default:
				line.WriteString(a.Describe(args[0]))
			}
			args = args[1:]
		}
		words = append(words, line.String())
	}
	for _, arg := range args {
		words = append(words, a.Describe(arg))
	}
	return strings.Join(words, " ")
}

// Describe shows a value as the console does. It never throws.
func (a *API) Describe(v goja.Value) string {
	text := "[object]"
	_ = a.VM.Try(func() { text = a.describe(v, 0) })
	return text
}

func (a *API) describe(v goja.Value, depth int) string {
	object, ok := v.(*goja.Object)
	if !ok {
		if _, isSymbol := v.(*goja.Symbol); isSymbol {
			return "Symbol(" + v.String() + ")"
		}
		if depth > 0 && goja.IsString(v) {
			return fmt.Sprintf("%q", v.String())
		}
		return v.String()
	}
	if _, ok := goja.AssertFunction(v); ok {
		return "function " + option(v, "name", "")
	}
	_, native := js.Unwrap[js.Wrappable](a.Realm, v)
	class := object.ClassName()
	switch {
	case native, class != "Object" && class != "Array":
		return v.String()
	case depth == shownDepth:
		return "…"
	}
	var items []string
	for i, key := range object.Keys() {
		if i == shownItems {
			items = append(items, "…")
			break
		}
		// By its descriptor, so that logging runs no getter.
		item := a.describe(js.Member(a.method(a.Constructor("Object"), "getOwnPropertyDescriptor", v, key), "value"), depth+1)
		if class == "Object" {
			item = key + ": " + item
		}
		items = append(items, item)
	}
	if class == "Array" {
		return "[" + strings.Join(items, ", ") + "]"
	}
	return "{" + strings.Join(items, ", ") + "}"
}
