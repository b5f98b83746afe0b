package blockmap

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/form"
)

const (
	// maxTwins is how many controls of one description are listed when even their surroundings read the same.
	maxTwins = 3
	// noteBytes is the room kept for the line that says what was left out.
	noteBytes = len("(1234567 more not listed; 1234567 in closed menus or dialogs)\n")
)

// lister words the groups of a page.
type lister struct {
	doc *dom.Document
	// repeats is how many controls of one description, or forms of one shape, get refs.
	repeats int
	// run is how many checkboxes or radio buttons in a row are listed, and how many controls of the site's chrome.
	run int
	// loose is how many lines the content's loose controls get.
	loose int
	// icons says to list the content's loose controls that have no name.
	icons  bool
	shapes map[string]int
}

// line is a line of the control list.
type line struct {
	depth   int
	node    *html.Node // whose ref starts the line, if any
	text    string
	control bool // the line lists a control, and does not head a group
}

// Controls lists what can be pressed or filled in on a page, a line for each with
// its ref: open dialogs first, then forms, then other controls, with the content's
// before those of the site's chrome. Plain links are listed only inside dialogs. Page
// text is always in quotes. A page with no controls gives "".
//
// The list takes at most maxBytes, if that is above 0, and its last line counts
// what it left out.
func Controls(doc *dom.Document, ref dom.RefFunc, maxBytes int) string {
	if maxBytes <= 0 {
		maxBytes = math.MaxInt
	}
	list := lister{doc: doc, repeats: math.MaxInt, run: math.MaxInt, loose: math.MaxInt, icons: true, shapes: map[string]int{}}.list(groupControls(doc), ref, maxBytes)
	var frames strings.Builder
	for _, frame := range doc.UnreadFrames() {
		const maxAddressChars = 200
		address, _ := doc.Resolve(dom.Attr(frame, "src"))
		if line := "\nunread frame at " + Quote(dom.Clip(address, maxAddressChars)) + ": its controls are not listed"; len(list)+frames.Len()+len(line) <= maxBytes {
			frames.WriteString(line)
		}
	}
	return strings.TrimPrefix(list+frames.String(), "\n")
}

// Highlights is Controls for a first look at a page. It gives only the start of a long run, and
// leaves out open details and the controls that the reader has been shown, but for those of a dialog or of a form shown in part.
func Highlights(doc *dom.Document, ref dom.RefFunc, maxBytes int, shown map[*html.Node]bool) string {
	found := groupControls(doc)
	isShown := func(c control) bool {
		return shown[c.node] || shown[c.handle] || c.node.DataAtom == atom.Summary && dom.HasAttr(c.node.Parent, "open")
	}
	for _, g := range found.groups {
		if rest := slices.DeleteFunc(slices.Clone(g.controls), isShown); g.node == nil || g.dialog == "" && len(rest) == 0 {
			g.controls = rest
		}
	}
	list := lister{doc: doc, repeats: 3, run: 6, loose: 15, shapes: map[string]int{}}.list(found, ref, maxBytes)
	if list+"\n" == omissionNote(0, found.unrevealed) {
		return "" // There is nothing to press.
	}
	return list
}

func (l lister) list(found *grouper, ref dom.RefFunc, maxBytes int) string {
	slices.SortStableFunc(found.groups, func(a, b *group) int { return a.rank() - b.rank() })
	w := listWriter{ref: ref, limit: maxBytes - noteBytes}
	unlisted := 0
	for _, g := range found.groups {
		unlisted += len(g.controls)
		if len(g.controls) > 0 && !w.full {
			unlisted -= w.write(l.groupLines(g))
		}
	}
	if note := omissionNote(unlisted, found.unrevealed); w.Len()+len(note) <= maxBytes {
		w.WriteString(note)
	}
	return strings.TrimSuffix(w.String(), "\n")
}

func (g *group) rank() int {
	kind := 1
	switch {
	case g.dialog != "":
		kind = 0
	case g.node == nil: // after forms, so that a long list of buttons cannot crowd out the site's search
		kind = 2
	case g.place&collapsed != 0:
		kind = 3
	}
	return kind*places + int(g.place)
}

func omissionNote(unlisted, unrevealed int) string {
	switch {
	case unlisted > 0 && unrevealed > 0:
		return fmt.Sprintf("(%d more not listed; %d in closed menus or dialogs)\n", unlisted, unrevealed)
	case unlisted > 0:
		return fmt.Sprintf("(%d more not listed)\n", unlisted)
	case unrevealed > 0:
		return fmt.Sprintf("(%d more in closed menus or dialogs)\n", unrevealed)
	}
	return ""
}

// groupLines words a group, or returns nil if it repeats forms that have been listed.
func (l lister) groupLines(g *group) []line {
	if g.node == nil && g.place&inChrome == 0 {
		return firstLines(l.controlLines(g, 0), l.loose)
	}
	lines := l.controlLines(g, 1)
	if g.node == nil {
		if len(lines) == 0 {
			return nil
		}
		return slices.Insert(firstLines(lines, l.run), 0, line{text: "site header, navigation and footer"})
	}
	head := line{node: g.node, text: describeGroup(l.doc, g)}
	var shape strings.Builder
	shape.WriteString(dom.Attr(g.node, "action"))
	for _, listed := range lines {
		shape.WriteString(listed.text)
	}
	l.shapes[shape.String()]++
	if seen := l.shapes[shape.String()]; seen > l.repeats || seen > 1 && g.place != 0 {
		return nil
	}
	// A form of buttons alone acts on the row or card that it is in.
	if g.dialog == "" && !slices.ContainsFunc(g.controls, func(c control) bool { return !form.IsButton(c.node) }) {
		if around := context(l.doc, g.node); around != "" {
			head.text += " in " + Quote(around)
		}
	}
	return slices.Insert(lines, 0, head)
}

// firstLines returns at most count lines, without a heading at their end.
func firstLines(lines []line, count int) []line {
	if len(lines) <= count {
		return lines
	}
	if !lines[count-1].control {
		count--
	}
	return lines[:count]
}

// controlLines words a group's controls. Those that read the same are folded under one line.
func (l lister) controlLines(g *group, depth int) []line {
	var order, nameless []string
	alike := map[string][]*html.Node{}
	choices := 0
	for _, c := range g.controls {
		if choices++; !form.IsCheckable(c.node) {
			choices = 0
		}
		if choices > l.run && !l.doc.Checked(c.node) {
			continue
		}
		// An icon with no name among a site's menus is of no use to a reader.
		text, named := describeControl(l.doc, c)
		if !named && g.node == nil && (g.place&inChrome != 0 || !l.icons) {
			continue
		}
		if alike[text] == nil && named {
			order = append(order, text)
		} else if alike[text] == nil {
			nameless = append(nameless, text)
		}
		alike[text] = append(alike[text], c.handle)
	}
	var lines []line
	for _, text := range append(order, nameless...) {
		if nodes := alike[text]; len(nodes) == 1 || g.place&inChrome != 0 {
			lines = append(lines, line{depth, nodes[0], text, true})
		} else {
			lines = append(lines, l.foldedLines(text, nodes, depth)...)
		}
	}
	return lines
}

// foldedLines gives a description once, and tells those that share it apart by what is around them.
func (l lister) foldedLines(text string, nodes []*html.Node, depth int) []line {
	lines := []line{{depth: depth, text: fmt.Sprintf("%s ×%d", text, len(nodes))}}
	seen := map[string]int{}
	for _, n := range nodes[:min(len(nodes), l.repeats)] {
		entry, around := line{depth: depth + 1, node: n, control: true}, context(l.doc, n)
		if seen[around]++; seen[around] > maxTwins {
			continue
		}
		if around != "" {
			entry.text = "in " + Quote(around)
		}
		lines = append(lines, entry)
	}
	return lines
}

// listWriter writes lines until one does not fit.
type listWriter struct {
	strings.Builder
	ref   dom.RefFunc
	limit int
	full  bool
}

// write returns how many controls it listed.
func (w *listWriter) write(lines []line) (listed int) {
	size := func(l line) int { return l.depth*2 + len("[] \n") + refBytes + len(l.text) }
	for i, l := range lines {
		// A heading is written only with the first control under it.
		need := size(l)
		for next := i + 1; !lines[next-1].control && next < len(lines); next++ {
			need += size(lines[next])
		}
		if w.full = w.Len()+need > w.limit; w.full {
			break
		}
		text := l.text
		if l.node != nil {
			text = strings.TrimSuffix("["+w.ref(l.node)+"] "+text, " ")
		}
		w.WriteString(strings.Repeat("  ", l.depth) + text + "\n")
		if l.control {
			listed++
		}
	}
	return listed
}
