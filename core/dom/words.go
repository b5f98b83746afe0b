package dom

import (
	"iter"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// namedFor reports whether a word in n's class, id or custom tag passes the test.
func namedFor(n *html.Node, test func(word string) bool) bool {
	return hasWord(Attr(n, "class"), test) || hasWord(Attr(n, "id"), test) ||
		(n.DataAtom == 0 || n.DataAtom == atom.Nav) && hasWord(n.Data, test)
}

func hasWord(text string, test func(word string) bool) bool {
	const maxRead = 1024
	for word := range NameWords(text[:min(len(text), maxRead)]) {
		if test(strings.ToLower(word)) {
			return true
		}
	}
	return false
}

// NameWords yields the words of a class, an id or the like, as they are written: the runs of ASCII
// letters, cut at each camel's hump, as in site-nav and mainMenu.
func NameWords(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := 0; i < len(text); {
			if text[i]|0x20-'a' >= 26 {
				i++
				continue
			}
			start := i
			for i < len(text) && text[i]-'A' < 26 {
				i++
			}
			for i < len(text) && text[i]-'a' < 26 {
				i++
			}
			if !yield(text[start:i]) {
				return
			}
		}
	}
}

func isWidgetWord(word string) bool {
	switch word {
	case "tab", "tabs", "tabbed", "tabcontent", "tabpanel", "pane", "panel", "accordion", "collapse", "collapsed",
		"collapsible", "expandable", "expanded", "disclosure", "faq", "faqs", "answer", "spoiler", "truncated",
		"slide", "slides", "slider", "slideshow", "carousel", "step", "menu", "submenu", "megamenu", "nav",
		"dropdown", "drawer", "flyout", "modal", "dialog", "popup", "popover", "tooltip", "transcript":
		return true
	}
	return isToggleWord(word)
}

func isToggleWord(word string) bool {
	switch word {
	case "more", "readmore", "showmore", "toggle", "toggler", "expand", "expander", "reveal", "trigger", "question":
		return true
	}
	return false
}

func isRevealVerb(word string) bool {
	return word == "show" || word == "expand" || word == "toggle" || word == "reveal"
}

func isEntranceWord(word string) bool {
	switch word {
	case "fade", "fadein", "anim", "animate", "animated", "animation", "appear", "motion", "scroll", "lazy", "lazyload",
		"transition", "delay", "aos", "wow":
		return true
	}
	return false
}

func isScreenReaderWord(word string) bool {
	switch word {
	case "sr", "screen", "screenreader", "visually", "visuallyhidden", "offscreen", "assistive":
		return true
	}
	return false
}
