package style

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"gander/core/dom/css"
	"gander/core/engine/script/js"
)

// rule is a CSSRule, or the list of a sheet's rules.
type rule struct {
	js.Wrapper
	*css.Rule
	styles *Styles
	sheet  *sheet
	parent *rule
}

func (s *Styles) wrapRule(t *sheet, r *css.Rule, parent *rule) *rule {
	if t.rules == nil {
		t.rules = map[*css.Rule]*rule{}
	}
	if t.rules[r] == nil {
		t.rules[r] = &rule{Rule: r, styles: s, sheet: t, parent: parent}
	}
	return t.rules[r]
}

// ruleKind is an interface of rules, with its legacy number.
type ruleKind struct {
	keyword, class, parent, constant string
	number                           int
}

func ruleKinds() []ruleKind {
	return []ruleKind{
		{"", "CSSStyleRule", "CSSGroupingRule", "STYLE", 1},
		{"import", "CSSImportRule", "CSSRule", "IMPORT", 3},
		{"media", "CSSMediaRule", "CSSConditionRule", "MEDIA", 4},
		{"font-face", "CSSFontFaceRule", "CSSRule", "FONT_FACE", 5},
		{"keyframes", "CSSKeyframesRule", "CSSGroupingRule", "KEYFRAMES", 7},
		{"supports", "CSSSupportsRule", "CSSConditionRule", "SUPPORTS", 12},
		{"container", "CSSContainerRule", "CSSConditionRule", "", 0},
		{"layer", "CSSLayerBlockRule", "CSSGroupingRule", "", 0},
	}
}

func (r *rule) kind() ruleKind {
	keyword, _ := r.At()
	for _, kind := range ruleKinds() {
		if kind.keyword == strings.TrimPrefix(keyword, "-webkit-") {
			return kind
		}
	}
	return ruleKind{class: "CSSRule"}
}

func (r *rule) Interface() string { return r.kind().class }

func (r *rule) changed() {
	r.sheet.edits++
	r.grown()
}

// grown is changed for a rule that was added at the end of the sheet.
func (r *rule) grown() {
	r.sheet.edited = true
	r.styles.sheetChanged(r.sheet)
}

func (r *rule) list() any {
	return &js.List{Class: "CSSRuleList", Len: func() int { return len(r.Rules) }, At: func(i int) any {
		return r.styles.wrapRule(r.sheet, r.Rules[i], r)
	}}
}

func (r *rule) insert(text string, at int) int {
	if at < 0 || at > len(r.Rules) {
		r.styles.Throw("IndexSizeError", "The index %d is past the end of the rules.", at)
	}
	parsed := css.Parse(text).Rules
	if len(parsed) != 1 {
		r.styles.Throw("SyntaxError", "Failed to parse the rule '%s'.", text)
	}
	if r.Rules = slices.Insert(r.Rules, at, parsed[0]); r.parent == nil && at == len(r.Rules)-1 {
		r.grown()
	} else {
		r.changed()
	}
	return at
}

func (r *rule) delete(at int) {
	if at < 0 || at >= len(r.Rules) {
		r.styles.Throw("IndexSizeError", "There is no rule at the index %d.", at)
	}
	delete(r.sheet.rules, r.Rules[at])
	r.Rules = slices.Delete(r.Rules, at, at+1)
	r.changed()
}

func defineRuleList[T any](c js.Class[T], holder func(T) *rule) {
	c.Getter("cssRules", func(t T) any { return holder(t).list() })
	c.Method("insertRule", func(t T, call js.Call) any { return holder(t).insert(call.String(0), call.Int(1)) })
	c.Action("deleteRule", func(t T, call js.Call) { holder(t).delete(call.Int(0)) })
}

func (r *rule) condition() any {
	_, rest := r.At()
	return rest
}

func defineRule(c js.Class[*rule]) {
	for _, kind := range ruleKinds() {
		if kind.number != 0 {
			c.Constant(kind.constant+"_RULE", kind.number)
		}
	}
	c.Getter("type", func(r *rule) any { return r.kind().number })
	c.Getter("cssText", func(r *rule) any { return r.String() })
	c.Getter("parentStyleSheet", func(r *rule) any { return r.sheet })
	c.Getter("parentRule", func(r *rule) any {
		if r.parent.Prelude == "" {
			return nil
		}
		return r.parent
	})
}

func (s *Styles) declareRules() {
	js.DeclareList(s.Realm, "CSSRuleList")
	js.Declare(s.Realm, "CSSRule", "", defineRule)
	js.Declare(s.Realm, "CSSGroupingRule", "CSSRule", func(c js.Class[*rule]) { defineRuleList(c, func(r *rule) *rule { return r }) })
	js.Declare(s.Realm, "CSSConditionRule", "CSSGroupingRule", func(c js.Class[*rule]) { c.Getter("conditionText", (*rule).condition) })
	for _, kind := range ruleKinds() {
		js.Declare(s.Realm, kind.class, kind.parent, func(c js.Class[*rule]) {
			switch kind.keyword {
			case "":
				c.Accessor("selectorText", (*rule).condition, func(r *rule, v goja.Value) {
					r.Prelude = v.String()
					r.changed()
				})
				fallthrough
			case "font-face":
				c.Getter("style", func(r *rule) any { return &declaration{styles: s, rule: r} })
			case "media":
				c.Getter("media", func(r *rule) any { return mediaList(r.condition().(string)) })
			case "keyframes", "layer":
				c.Getter("name", (*rule).condition)
			case "import":
				c.Getter("href", func(r *rule) any {
					href, _ := r.Import()
					return href
				})
			}
		})
	}
}
