package webapi

import (
	"slices"
	"strings"
	"unicode/utf16"

	"gander/core/engine/script/js"
	"gander/core/weburl"
)

type searchParams struct {
	js.Wrapper
	list  pairs[string]
	owner *urlObject // or nil
}

func (*searchParams) Interface() string { return "URLSearchParams" }

func parseQuery(query string) (list pairs[string]) {
	decode := func(s string) string { return validUTF8(weburl.PercentDecode(strings.ReplaceAll(s, "+", " "))) }
	for field := range strings.SplitSeq(query, "&") {
		if name, value, _ := strings.Cut(field, "="); field != "" {
			list.add(decode(name), decode(value))
		}
	}
	return list
}

func (p *searchParams) String() string {
	fields := make([]string, len(p.list))
	for i, item := range p.list {
		fields[i] = weburl.EscapeField(item.name) + "=" + weburl.EscapeField(item.value)
	}
	return strings.Join(fields, "&")
}

func (a *API) defineSearchParams(c js.Class[*searchParams]) {
	c.New(func(call js.Call) js.Wrappable {
		if isObject(call.Argument(0)) {
			return &searchParams{list: a.stringPairs(call.Argument(0))}
		}
		return &searchParams{list: parseQuery(strings.TrimPrefix(call.StringOr(0, ""), "?"))}
	})
	edit := func(name string, change func(*pairs[string], js.Call)) {
		c.Action(name, func(p *searchParams, call js.Call) {
			change(&p.list, call)
			if p.owner != nil {
				p.owner.url.SetSearch(p.String())
			}
		})
	}
	matching := func(call js.Call) func(pair[string]) bool {
		name := call.String(0)
		return func(p pair[string]) bool { return p.name == name && p.value == call.StringOr(1, p.value) }
	}
	edit("append", func(list *pairs[string], call js.Call) { list.add(call.String(0), call.String(1)) })
	edit("set", func(list *pairs[string], call js.Call) { list.set(call.String(0), call.String(1)) })
	edit("delete", func(list *pairs[string], call js.Call) { *list = slices.DeleteFunc(*list, matching(call)) })
	edit("sort", func(list *pairs[string], _ js.Call) {
		slices.SortStableFunc(*list, func(p, q pair[string]) int {
			return slices.Compare(utf16.Encode([]rune(p.name)), utf16.Encode([]rune(q.name)))
		})
	})
	c.Method("has", func(p *searchParams, call js.Call) any { return slices.ContainsFunc(p.list, matching(call)) })
	c.Method("get", func(p *searchParams, call js.Call) any { return p.list.first(call.String(0)) })
	c.Method("getAll", func(p *searchParams, call js.Call) any { return p.list.all(call.String(0)) })
	c.Method("toString", func(p *searchParams, _ js.Call) any { return p.String() })
	c.Getter("size", func(p *searchParams) any { return len(p.list) })
	iterable(c, "URLSearchParams", func(p *searchParams) pairs[string] { return p.list })
}
