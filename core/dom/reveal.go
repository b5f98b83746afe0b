package dom

import (
	"cmp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom/internal/style"
)

// canReveal reports whether the markup shows a way for a person to bring the
// hidden element n into sight. Scripts do that, and we have not run them, so this
// goes by the traces that tabs, accordions, menus and entrance effects leave.
func (j *judge) canReveal(n *html.Node, hiding style.Hiding) bool {
	if hiding == style.Illegible || hiding == style.Indented {
		return false
	}
	if j.isLonePanel(n) {
		return false
	}
	if isPanel(n) || hiding <= style.Faded && awaitsEntrance(n) {
		return true
	}
	if namedFor(n, isScreenReaderWord) {
		return false
	}
	// A form is there to be used, and a whole section keeps its place in order to fade in.
	if size := measure(n); size.forms > 0 || hiding <= style.Faded && size.structured() {
		return true
	}
	// A widget's name or button may be on its wrapper.
	folds := hiding != style.Faded && hiding != style.OutOfSight
	for p, steps := n, 0; steps < 3 && p.Type == html.ElementNode && p.DataAtom != atom.Body; p, steps = p.Parent, steps+1 {
		if (p == n || folds) && namedFor(p, isWidgetWord) || steps < 2 && j.besideToggle(p) {
			return true
		}
	}
	return j.isFoldedRow(n) || (n.FirstChild != nil || IsControl(n)) && j.isTarget(n)
}

// isLonePanel reports whether n is plain prose that is called a tab's or an accordion's panel, but
// has nothing of such a widget about it: no tab, toggle or heading to open it, and no fellow panel.
func (j *judge) isLonePanel(n *html.Node) bool {
	if !isCalledPanel(n) || is(n.Parent, atom.Details) || Attr(n, "hidden") == "until-found" {
		return false
	}
	if size := measure(n); size.forms > 0 || size.structured() || j.besideToggle(n) || j.isTarget(n) {
		return false
	}
	const mostSteps = 3
	for p, steps := n, 0; steps < mostSteps && p.Type == html.ElementNode && p.DataAtom != atom.Body; p, steps = p.Parent, steps+1 {
		if before := sibling(p, false); HeadingLevel(cmp.Or(before, p)) > 1 || isWidgetPart(before) || isWidgetPart(sibling(p, true)) ||
			p != n && isWidgetPart(p) && (p.FirstChild != p.LastChild || p.FirstChild != n) {
			return false
		}
	}
	return !j.hasTabs()
}

func isCalledPanel(n *html.Node) bool {
	return Attr(n, "role") == "tabpanel" || namedFor(n, func(word string) bool {
		return word == "tab" || word == "tabcontent" || word == "tabpanel" || word == "accordion" || word == "collapse"
	})
}

func isWidgetPart(n *html.Node) bool {
	return n != nil && (isPanel(n) || namedFor(n, isWidgetWord) || isToggle(n) || HasAttr(n, "onclick") ||
		is(n, atom.Button) || is(n, atom.Label) || is(n, atom.Dt) || is(n, atom.Ul) || is(n, atom.A) && staysOnPage(Attr(n, "href")))
}

func (j *judge) hasTabs() bool {
	if j.tabs == nil {
		j.tabs = new(false)
		for n := range Elements(j.doc.Root) {
			*j.tabs = *j.tabs || Attr(n, "role") == "tab" || Attr(n, "role") == "tablist"
		}
	}
	return *j.tabs
}

// isFoldedRow reports whether n is rows that a click on the row above, or on a toggle by the table, would show.
func (j *judge) isFoldedRow(n *html.Node) bool {
	if !is(n, atom.Tr) && !is(n, atom.Tbody) {
		return false
	}
	if above := sibling(n, false); above != nil && HasAttr(above, "onclick") {
		return true
	}
	table := Closest(n, func(p *html.Node) bool { return is(p, atom.Table) })
	return table != nil && (j.besideToggle(table) || j.besideToggle(table.Parent))
}

func (j *judge) besideToggle(n *html.Node) bool {
	beside, known := j.toggled[n]
	if !known {
		before := sibling(n, false)
		// An arrow often stands before the label of what it opens.
		beside = isToggle(before) || isToggle(sibling(n, true)) || before != nil && !IsBlock(before) && isToggle(sibling(before, false))
		j.toggled[n] = beside
	}
	return beside
}

// isPanel reports whether n's own attributes say that it opens and closes.
func isPanel(n *html.Node) bool {
	for _, a := range n.Attr {
		switch a.Key {
		case "hidden":
			if strings.EqualFold(a.Val, "until-found") {
				return true
			}
		case "role":
			switch a.Val {
			case "tabpanel", "dialog", "alertdialog", "menu", "listbox", "tooltip", "region":
				return true
			}
		case "aria-labelledby", "aria-expanded", "aria-modal", "popover", "data-state":
			return true
		default:
			// Templates bind visibility with attributes such as x-show and v-cloak.
			if strings.HasSuffix(a.Key, "-show") || strings.HasSuffix(a.Key, "-cloak") ||
				strings.HasPrefix(a.Key, "data-") && hasWord(a.Key, isWidgetWord) {
				return true
			}
		}
	}
	return is(n, atom.Dialog) || is(n, atom.Form) || is(n.Parent, atom.Details)
}

// isTarget reports whether a link, a button or a handler refers to n by its id.
func (j *judge) isTarget(n *html.Node) bool {
	id := Attr(n, "id")
	if id == "" {
		return false
	}
	if j.targets == nil {
		j.targets = map[string]bool{}
		for source := range Elements(j.doc.Root) {
			for _, a := range source.Attr {
				if refersToIDs(a) {
					for name := range strings.FieldsFuncSeq(a.Val, endsID) {
						j.targets[name] = true
					}
				}
			}
		}
	}
	return j.targets[id]
}

func refersToIDs(a html.Attribute) bool {
	switch a.Key {
	case "aria-controls", "aria-owns", "popovertarget", "commandfor", "onclick", "onchange", "onmouseover":
		return true
	case "href":
		return staysOnPage(a.Val)
	}
	return strings.HasPrefix(a.Key, "data-") && (strings.HasPrefix(a.Val, "#") ||
		strings.HasSuffix(a.Key, "target") || strings.HasSuffix(a.Key, "toggle") || strings.HasSuffix(a.Key, "tab"))
}

func staysOnPage(href string) bool {
	return strings.HasPrefix(href, "#") || strings.HasPrefix(href, "javascript:")
}

func endsID(r rune) bool {
	return r <= ' ' || r == '#' || r == '\'' || r == '"' || r == '(' || r == ')' || r == ','
}

// awaitsEntrance reports whether n is set up to fade or slide in.
func awaitsEntrance(n *html.Node) bool {
	for _, a := range n.Attr {
		if a.Key == "style" && (strings.Contains(a.Val, "transform") || strings.Contains(a.Val, "blur(")) ||
			strings.HasPrefix(a.Key, "data-") && (hasWord(a.Key, isEntranceWord) || strings.HasSuffix(a.Key, "-id")) {
			return true
		}
	}
	return namedFor(n, isEntranceWord)
}

// sibling returns the element just after or before n, scripts and the like aside, or nil.
func sibling(n *html.Node, after bool) *html.Node {
	for {
		if after {
			n = n.NextSibling
		} else {
			n = n.PrevSibling
		}
		if n == nil || n.Type == html.ElementNode && !neverRendered(n) {
			return n
		}
	}
}

// isToggle reports whether n is, or closely wraps, a control that opens something.
func isToggle(n *html.Node) bool {
	for depth := 0; n != nil && depth < 3; depth++ {
		if HasAttr(n, "aria-expanded") || HasAttr(n, "aria-haspopup") {
			return true
		}
		if href := Attr(n, "href"); href != "" && !staysOnPage(href) {
			return false
		}
		if namedFor(n, isToggleWord) || hasWord(Attr(n, "title"), isRevealVerb) {
			return true
		}
		if (is(n, atom.Button) || is(n, atom.A) || HasAttr(n, "onclick")) && fitsIn(n, maxLabelChars) &&
			promisesMore(TextContent(n)) {
			return true
		}
		if n = n.FirstChild; n != nil && n.Type != html.ElementNode {
			n = sibling(n, true)
		}
	}
	return false
}

// promisesMore reports whether a control's label is like "Read more", "Show details" or "See all 27".
func promisesMore(label string) bool {
	return hasWord(label, isToggleWord) || hasWord(label, isRevealVerb) ||
		hasWord(label, func(word string) bool { return word == "see" || word == "view" }) && hasWord(label, func(word string) bool { return word == "all" })
}
