package routes

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/extract/cards"
	"gander/core/extract/table"
	"gander/core/markdown"
	"gander/core/protocol"
	"gander/core/rank"
)

const (
	passageTokens   = 400 // for the passages that match a goal, together
	openingTokens   = 150
	maxPassages     = 3
	maxSnippetChars = 200
	maxTables       = 20
	maxColumns      = 12
	sampleRows      = 3
	maxCellChars    = 60
)

// passageObjects returns the passages that match the goal or, with no goal, the opening one.
func (f *Finder) passageObjects(main markdown.Result) []candidate {
	var matches []rank.Match
	if f.goal.text != "" {
		matches = rank.Search(main, f.goal.text, passageTokens).Matches
	} else if opening, _, _ := markdown.Cut(main.Text, 0, openingTokens); opening != "" {
		matches = []rank.Match{{Heading: -1, Text: strings.TrimSpace(opening)}}
	}
	var out []candidate
	for i, found := range matches[:min(len(matches), maxPassages)] {
		title, node := f.doc.Title(), f.doc.Body()
		if found.Heading >= 0 {
			title, node = main.Headings[found.Heading].Text, main.Headings[found.Heading].Node
		}
		m := match{name: f.goal.termsIn(found.Text)}
		out = append(out, candidate{protocol.ObjectKindAnswerBlock, f.goal.score(m, 0.9-0.1*float64(i)), func() protocol.PageObject {
			return protocol.PageObject{
				Title: dom.ClipLine(title, maxLabelChars), Text: found.Text, Fields: fields{}.encoded(), Confidence: 0.6,
				Provenance: f.provenance(node, "main content"),
			}
		}})
	}
	return out
}

// subjectObjects returns the product, course or article that the page says it is about, if any.
func (f *Finder) subjectObjects() []candidate {
	for _, thing := range f.linkedData() {
		kind := schemaKind(textAt(thing, "@type"))
		title := dom.ClipLine(cmp.Or(textAt(thing, "headline"), textAt(thing, "name")), maxLabelChars)
		if kind == protocol.ObjectKindCard || title == "" {
			continue
		}
		var facts fields
		fact := func(name string, values ...string) {
			facts = facts.with(name, dom.ClipLine(cmp.Or(values...), maxCellChars))
		}
		if price := cmp.Or(textAt(thing, "offers", "price"), textAt(thing, "offers", "lowPrice")); price != "" {
			fact("price", price+" "+textAt(thing, "offers", "priceCurrency"))
		}
		_, availability := path.Split(textAt(thing, "offers", "availability"))
		fact("availability", availability)
		fact("brand", textAt(thing, "brand", "name"), textAt(thing, "brand"))
		fact("rating", textAt(thing, "aggregateRating", "ratingValue"))
		fact("author", textAt(thing, "author", "name"), textAt(thing, "author"))
		fact("date", textAt(thing, "datePublished"))
		text := dom.ClipLine(textAt(thing, "description"), maxSnippetChars)
		m := match{name: f.goal.termsIn(title), detail: f.goal.termsIn(text)}
		return []candidate{{kind, f.goal.score(m, 0.95), func() protocol.PageObject {
			return protocol.PageObject{
				Title: title, Text: title, Snippet: text, Fields: facts.encoded(), Confidence: 0.9,
				Provenance: []protocol.Provenance{{Source: "json_ld", Reason: "the page's subject"}},
			}
		}}}
	}
	return nil
}

// schemaKind returns the kind of card for a schema.org type.
func schemaKind(schemaType string) protocol.ObjectKind {
	switch {
	case schemaType == "Product", schemaType == "ProductGroup":
		return protocol.ObjectKindProductCard
	case schemaType == "Course":
		return protocol.ObjectKindCourseCard
	case strings.HasSuffix(schemaType, "Article"), strings.HasSuffix(schemaType, "BlogPosting"):
		return protocol.ObjectKindArticleCard
	}
	return protocol.ObjectKindCard
}

// cardObjects returns the items of the page's listings, and the addresses that they lead to.
func (f *Finder) cardObjects() (out []candidate, covered map[string]bool) {
	covered = map[string]bool{}
	for _, card := range cards.Find(f.doc, nil, "") {
		covered[card.URL] = true
		confidence := float64(card.Score) / 100
		m := match{name: f.goal.termsIn(card.Title), detail: f.goal.termsIn(card.Snippet, strings.Join(card.Meta, " "))}
		out = append(out, candidate{cardKind(card), f.goal.score(m, 0.4+0.45*confidence), func() protocol.PageObject {
			facts := fields{}.with("price", card.Price).with("availability", card.Availability).with("condition", card.Condition).with("meta", card.Meta)
			object := protocol.PageObject{
				Title: dom.ClipLine(card.Title, maxLabelChars), Text: dom.ClipLine(card.Title+" "+card.Price, maxSnippetChars), Snippet: dom.ClipLine(card.Snippet, maxSnippetChars),
				Fields: facts.encoded(), Confidence: confidence, Provenance: f.provenance(card.Element, "repeated item"),
			}
			if f.offers(card.URL) {
				object.URL, object.Actions = &card.URL, []protocol.ObjectAction{{Kind: "open", URL: card.URL}}
			}
			return object
		}})
	}
	return out, covered
}

func cardKind(card cards.Card) protocol.ObjectKind {
	under := func(folders ...string) bool {
		return slices.ContainsFunc(folders, func(folder string) bool { return strings.Contains(card.URL, "/"+folder+"/") })
	}
	switch {
	case under("course", "courses"):
		return protocol.ObjectKindCourseCard
	case card.Price != "", under("product", "products"):
		return protocol.ObjectKindProductCard
	case under("model", "models"):
		return protocol.ObjectKindModelCard
	case card.Element.DataAtom == atom.Article, hasTime(card.Element), under("blog", "news", "article", "articles", "posts"):
		return protocol.ObjectKindArticleCard
	}
	return protocol.ObjectKindCard
}

func hasTime(n *html.Node) bool {
	for c := range dom.Elements(n) {
		if c.DataAtom == atom.Time {
			return true
		}
	}
	return false
}

func (f *Finder) tableObjects() []candidate {
	var out []candidate
	for _, n := range table.Find(f.doc, []*html.Node{f.doc.Body()}) {
		if len(out) == maxTables {
			break
		}
		read, err := table.Read(f.doc, n)
		if err != nil || len(read.Rows) == 0 || len(read.Keys) < 2 || !read.Headed && len(read.Rows) < 2 {
			continue
		}
		title := cmp.Or(dom.ClipLine(read.Caption, maxLabelChars), f.headingOf(n))
		rows, inRows := f.sample(read.Rows)
		m := match{name: f.goal.termsIn(read.Keys...) | f.goal.termsIn(title), detail: inRows}
		confidence := 0.6
		if read.Headed {
			confidence = 0.9
		}
		out = append(out, candidate{protocol.ObjectKindTable, f.goal.score(m, confidence), func() protocol.PageObject {
			return protocol.PageObject{
				Title: title, Text: dom.ClipLine(strings.Join(read.Keys, " "), maxSnippetChars),
				Fields:     fields{}.with("headers", clipRow(read.Keys)).with("row_count", len(read.Rows)).with("rows", rows).encoded(),
				Actions:    []protocol.ObjectAction{{Kind: "extract_table", Selector: f.doc.SelectorFor(n)}},
				Confidence: confidence, Provenance: f.provenance(n, m.reason()),
			}
		}})
	}
	return out
}

// sample returns the few rows that best match the goal, else the first, and the terms that the rows have.
func (f *Finder) sample(rows [][]string) (best [][]string, terms termSet) {
	order, scores := make([]int, len(rows)), make([]float64, len(rows))
	for i, row := range rows {
		inRow := f.goal.termsIn(row...)
		order[i], scores[i] = i, f.goal.score(match{name: inRow}, 0)
		terms |= inRow
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	for _, i := range order[:min(len(order), sampleRows)] {
		best = append(best, clipRow(rows[i]))
	}
	return best, terms
}

func clipRow(cells []string) []string {
	clipped := make([]string, min(len(cells), maxColumns))
	for i := range clipped {
		clipped[i] = dom.ClipLine(cells[i], maxCellChars)
	}
	return clipped
}

func (f *Finder) formObjects() []candidate {
	var out []candidate
	for _, form := range f.forms() {
		out = append(out, candidate{protocol.ObjectKind(strings.TrimSuffix(form.Kind, "_route")), form.Score, func() protocol.PageObject {
			actions := []protocol.ObjectAction{{Kind: "submit", Ref: form.Ref, URL: form.Action, Method: form.Method, Label: form.Label}}
			if field := searchField(form.Controls); field != nil {
				actions = slices.Insert(actions, 0, protocol.ObjectAction{Kind: "type", Ref: field.Ref})
			}
			var labels []string
			for _, control := range form.Controls {
				labels = append(labels, control.Label)
			}
			return protocol.PageObject{
				Label: form.Label, Text: dom.ClipLine(strings.Join(labels, " "), maxSnippetChars), URL: form.QueryURL, Actions: actions, Confidence: 0.9, Provenance: form.Provenance,
				Fields: fields{}.with("action", form.Action).with("method", form.Method).with("controls", form.Controls).encoded(),
			}
		}})
	}
	return out
}

// linkObjects returns the links that no card stands for.
func (f *Finder) linkObjects(covered map[string]bool) []candidate {
	var out []candidate
	for _, l := range f.links {
		if covered[l.url] {
			continue
		}
		kind := protocol.ObjectKindLink
		if l.role == navLink {
			kind = protocol.ObjectKindNavLink
		}
		// A link only points at what the other objects hold.
		out = append(out, candidate{kind, protocol.Hundredths(0.85 * l.score), func() protocol.PageObject {
			return protocol.PageObject{
				Title: l.label, Text: l.label, URL: &l.url, Fields: fields{}.with("nearby_heading", f.headingOf(l.node)).encoded(),
				Actions: []protocol.ObjectAction{{Kind: "open", Ref: f.opts.Ref(l.node), URL: l.url}}, Confidence: 1, Provenance: f.provenance(l.node, l.match.reason()),
			}
		}})
	}
	return out
}
