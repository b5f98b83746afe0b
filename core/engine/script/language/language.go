// Package language adds the parts of ECMAScript and V8 that pages count on and goja lacks.
package language

import (
	"cmp"
	_ "embed"
	"strings"

	"github.com/dop251/goja"

	"gander/core/engine/script/compile"
	"gander/core/engine/script/js"
)

var (
	//go:embed builtins.js
	builtinsSource string
	//go:embed lastmatch.js
	lastMatchSource string
)

// Language is a realm's additions.
type Language struct {
	realm            *js.Realm
	regExp           *goja.Object            // the constructor
	literals         map[string]*goja.Object // regular expressions to copy from
	templates        map[int64]goja.Value
	trackLastMatches func() *goja.Object
}

// Install makes the additions, which cost nothing until they are used.
func Install(r *js.Realm) *Language {
	l := &Language{
		realm: r, regExp: r.Constructor("RegExp"), literals: map[string]*goja.Object{}, templates: map[int64]goja.Value{},
		trackLastMatches: r.Library("lastmatch.js", lastMatchSource),
	}
	builtins := r.Library("builtins.js", builtinsSource)
	r.ExportLazily(builtins, "WeakRef FinalizationRegistry")
	for name, holder := range map[string]string{"fromAsync": "Array", "captureStackTrace": "Error"} {
		define(r.Constructor(holder), name, r.Function(name, func(call js.Call) any {
			return r.Apply(builtins().Get(name), call.This, call.Argument(0), call.Argument(1), call.Argument(2))
		}))
	}
	for _, name := range []string{"dispose", "asyncDispose"} {
		define(r.Constructor("Symbol"), name, goja.NewSymbol("Symbol."+name))
	}
	define(r.VM.GlobalObject(), compile.RegExpFunction, r.VM.ToValue(l.fromLiteral))
	define(r.VM.GlobalObject(), compile.TemplateFunction, r.VM.ToValue(l.templateStrings))
	define(r.VM.GlobalObject(), compile.PatternFunction, r.Function("", quickenArguments))
	l.showPatternsAsWritten()
	return l
}

func define(holder *goja.Object, name string, value goja.Value) {
	_ = holder.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE)
}

// fromLiteral returns a new regular expression for a literal, which is compiled only once.
func (l *Language) fromLiteral(call goja.FunctionCall) goja.Value {
	literal := call.Argument(0).String()
	if l.literals[literal] == nil {
		slash := strings.LastIndexByte(literal, '/')
		pattern, flags := literal[:max(slash, 0)], literal[slash+1:]
		l.literals[literal] = l.newRegExp(l.realm.Value(quicken(pattern, flags)), l.realm.Value(flags))
	}
	return l.newRegExp(l.literals[literal])
}

func (l *Language) newRegExp(args ...goja.Value) *goja.Object {
	object, err := l.realm.VM.New(l.regExp, args...)
	if err != nil {
		panic(err)
	}
	return object
}

func (l *Language) templateStrings(call goja.FunctionCall) goja.Value {
	if own, isTag := call.Argument(0).(*goja.Object); isTag {
		return own
	}
	number := call.Argument(0).ToInteger()
	if len(call.Arguments) > 1 {
		l.templates[number] = call.Argument(1)
	}
	return cmp.Or(l.templates[number], goja.Undefined())
}

// Prepare readies the realm for a script that is about to run. RegExp.$1 and its
// kin slow every match down, so they exist only once a script's source names them.
func (l *Language) Prepare(source string) {
	for _, name := range []string{"RegExp.$", "RegExp.last", "RegExp.leftContext", "RegExp.rightContext"} {
		if strings.Contains(source, name) {
			l.trackLastMatches()
		}
	}
}
