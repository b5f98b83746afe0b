package routes

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"gander/core/blockmap"
	"gander/core/dom"
	"gander/core/extract/structured"
	"gander/core/protocol"
	"gander/core/weburl"
)

const maxSearchURLs = 3

// forms returns the forms of the page's map, best first.
func (f *Finder) forms() []protocol.RouteForm {
	nodes := map[string]*html.Node{}
	mapped := blockmap.Forms(f.doc, func(n *html.Node) string {
		ref := f.opts.Ref(n)
		nodes[ref] = n
		return ref
	})
	var forms []protocol.RouteForm
	for _, form := range mapped {
		if !f.opts.SameOrigin || f.isLocal(form.Action) {
			forms = append(forms, f.routeForm(nodes[form.Ref], form))
		}
	}
	slices.SortStableFunc(forms, func(a, b protocol.RouteForm) int { return cmp.Compare(b.Score, a.Score) })
	return forms
}

func (f *Finder) routeForm(n *html.Node, form protocol.MapForm) protocol.RouteForm {
	out := protocol.RouteForm{
		Kind: "form_route", Action: form.Action, Method: form.Method, Controls: form.Controls, Ref: form.Ref,
		NearbyHeading: protocol.OrNull(f.headingOf(n)),
	}
	names := []string{dom.ClipLine(dom.Attr(n, "aria-label"), maxLabelChars)}
	for _, button := range form.SubmitCandidates {
		names = append(names, button.Text)
	}
	for _, control := range form.Controls {
		names = append(names, control.Label)
	}
	prior := 0.5
	if f.spots[n].chrome {
		prior = 0.3
	}
	field := searchField(form.Controls)
	if field != nil {
		out.Kind, prior = "search_form_route", 0.85
		names = slices.Insert(names, 1, "Search")
	}
	out.Label = cmp.Or(names...)
	m := match{f.goal.termsIn(names...), f.goal.termsIn(f.addressWords(form.Action)), f.goal.termsIn(f.headingOf(n))}
	out.Score, out.MatchedTerms, out.Provenance = f.goal.score(m, prior), f.goal.matched(m), f.provenance(n, m.reason())

	if address := blockmap.QueryURL(f.doc, n); !slices.ContainsFunc(f.doc.Controls(n), f.doc.IsPassword) {
		if field != nil && field.Name != nil && f.goal.text != "" {
			address = withParam(address, *field.Name, f.goal.text)
		}
		if f.offers(address) {
			out.QueryURL = &address
		}
	}
	return out
}

// searchField returns the field that takes words to look for, or nil.
func searchField(controls []protocol.MapInput) *protocol.MapInput {
	if slices.ContainsFunc(controls, func(c protocol.MapInput) bool { return c.Type == "password" || c.Type == "email" }) {
		return nil
	}
	for i, c := range controls {
		name := ""
		if c.Name != nil {
			name = strings.ToLower(*c.Name)
		}
		conventional := slices.Contains([]string{"q", "s", "k", "query", "keyword", "keywords", "term"}, name)
		if c.Type == "search" || c.Type == "text" && (conventional || strings.Contains(name+strings.ToLower(c.Label), "search")) {
			return &controls[i]
		}
	}
	return nil
}

// withParam sets a parameter that address already has, and keeps the order of the others.
func withParam(address, name, value string) string {
	base, query, ok := strings.Cut(address, "?")
	if !ok {
		return address
	}
	pairs := strings.Split(query, "&")
	for i, pair := range pairs {
		key, _, _ := strings.Cut(pair, "=")
		if decoded, _ := url.QueryUnescape(key); decoded == name {
			pairs[i] = key + "=" + url.QueryEscape(value)
			break
		}
	}
	return base + "?" + strings.Join(pairs, "&")
}

// searchURLs returns the addresses that search the site for the goal.
func (f *Finder) searchURLs(forms []protocol.RouteForm) []protocol.Route {
	if f.goal.text == "" {
		return nil
	}
	var out []protocol.Route
	add := func(address string, inferred protocol.Route) {
		base, query, _ := strings.Cut(address, "?")
		values, _ := url.ParseQuery(query) // a malformed pair is left out of params, and stays in the address
		if len(out) == maxSearchURLs || !f.offers(address) ||
			slices.ContainsFunc(out, func(other protocol.Route) bool { return other.BaseURL == base }) {
			return
		}
		inferred.Role, inferred.Label, inferred.URL, inferred.BaseURL = "search", "Search for "+f.goal.text, address, base
		inferred.PageOwned, inferred.Params = f.isLocal(address), map[string]string{}
		for name := range values {
			inferred.Params[name] = values.Get(name)
		}
		inferred.MatchedTerms = f.goal.matched(match{name: f.goal.termsIn(f.goal.text)})
		out = append(out, inferred)
	}
	for _, form := range forms {
		// A field with no name is read by a script, so no address stands for it.
		if field := searchField(form.Controls); field != nil && field.Name != nil && *field.Name != "" && form.QueryURL != nil {
			from := form.Provenance[0]
			from.Reason = "search form"
			add(*form.QueryURL, protocol.Route{Kind: "form_query_url", Ref: &form.Ref, NearbyHeading: form.NearbyHeading, Score: 0.6, Provenance: []protocol.Provenance{from}})
		}
	}
	for _, thing := range f.linkedData() {
		for _, action := range members(thing, "potentialAction") {
			if address, ok := f.searchAction(action); ok {
				add(address, protocol.Route{Kind: "search_action_url", Score: 0.5, Provenance: []protocol.Provenance{{Source: "json_ld", Reason: "SearchAction"}}})
			}
		}
	}
	return out
}

// searchAction fills in the URL template of a https://schema.org/SearchAction with the goal.
func (f *Finder) searchAction(action any) (string, bool) {
	template := cmp.Or(textAt(action, "target"), textAt(action, "target", "urlTemplate"))
	before, rest, _ := strings.Cut(template, "{")
	_, after, ok := strings.Cut(rest, "}")
	if !ok || textAt(action, "@type") != "SearchAction" || strings.Contains(after, "{") {
		return "", false
	}
	return f.doc.Resolve(before + weburl.Escape(f.goal.text) + after)
}

// linkedData returns the things that the page describes in JSON-LD.
func (f *Finder) linkedData() []any { return asList(structured.Read(f.doc, "json_ld")[0].Data) }

// members returns a key's values, of which JSON-LD may give one or a list.
func members(v any, key string) []any {
	member, _ := structured.Member(v, key)
	return asList(member)
}

func asList(v any) []any {
	if list, ok := v.([]any); ok || v == nil {
		return list
	}
	return []any{v}
}

// textAt returns the string or number at a path of keys, taking the first of any list, or "".
func textAt(v any, keys ...string) string {
	for _, key := range keys {
		values := members(v, key)
		if len(values) == 0 {
			return ""
		}
		v = values[0]
	}
	switch v := v.(type) {
	case string:
		return dom.Collapse(v)
	case protocol.Value:
		return string(v)
	}
	return ""
}
