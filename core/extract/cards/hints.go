package cards

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
)

// hint is a set of things that an element's tag and names say of it.
type hint uint16

const (
	titleHint hint = 1 << iota
	labelHint      // a byline, brand, badge or the like, which is no title
	priceHint
	saleHint   // the price to pay
	formerHint // the price before a sale, a saving or a unit price
	struckHint // struck through
	centsHint  // the fraction of a price
	conditionHint
	menuHint
	filterHint
	furnitureHint
	controlHint
)

// hintsOf reads the words of an element's class, id and other names.
func hintsOf(n *html.Node) hint {
	var hints hint
	switch n.DataAtom {
	case atom.Del, atom.S, atom.Strike:
		hints = struckHint
	case atom.Ins:
		hints = saleHint
	case atom.Sup:
		hints = centsHint
	case atom.Time:
		hints = labelHint
	case atom.Button, atom.Label:
		hints = controlHint
	}
	for _, a := range n.Attr {
		switch a.Key {
		case "class", "id", "itemprop", "role", "data-testid", "data-test":
			for name := range strings.FieldsSeq(a.Val) {
				hints |= nameHints(name)
			}
		case "style":
			if strings.Contains(a.Val, "line-through") {
				hints |= struckHint
			}
		}
	}
	return hints
}

// nameHints reads one name, such as "product-card__oldPrice".
func nameHints(name string) hint {
	// These give a state, a taxonomy or a utility's variant, and not what the element is.
	switch first, _, _ := strings.Cut(name, "-"); first {
	case "has", "no", "with", "tag", "category", "product_cat", "product_tag", "text", "font":
		if first != name {
			return 0
		}
	}
	if strings.ContainsAny(name, ":[") {
		return 0
	}
	var hints hint
	for word := range dom.NameWords(name) {
		hints |= wordHint(strings.ToLower(word))
	}
	// In "price-table__title" and "news-title__date" the last part tells what the element is.
	if _, part, ok := strings.Cut(name, "__"); ok {
		role := nameHints(part) & (titleHint | labelHint | priceHint)
		if hints &^= titleHint | labelHint; role == titleHint {
			hints &^= priceHint
		}
		hints |= role
	}
	return hints
}

func wordHint(word string) hint {
	switch word {
	case "title", "name", "headline", "heading", "subject":
		return titleHint
	case "author", "byline", "user", "username", "brand", "vendor", "badge", "date", "eyebrow", "kicker", "rating", "swatch", "swatches", "subtitle", "sub", "sku":
		return labelHint
	case "price", "prices", "money", "preis", "prix", "precio":
		return priceHint
	case "sale", "special", "final", "current", "now", "reduced", "discounted":
		return saleHint
	case "old", "was", "compare", "original", "previous", "rrp", "msrp", "save", "saving", "savings", "unit", "shipping":
		return formerHint
	case "strike", "strikethrough", "striked", "struck", "through", "crossed":
		return struckHint
	case "cents", "fraction", "decimal", "decimals":
		return centsHint
	case "condition":
		return conditionHint
	case "menu", "submenu", "megamenu", "menubar", "dropdown":
		return menuHint
	case "filter", "filters", "facet", "facets", "refinement", "refinements":
		return filterHint
	case "nav", "navbar", "navigation", "subnav", "footer", "breadcrumb", "breadcrumbs",
		"cookie", "consent", "minicart", "drawer", "modal", "dialog", "share", "social":
		return furnitureHint
	case "btn", "button", "cta":
		return controlHint
	}
	return 0
}
