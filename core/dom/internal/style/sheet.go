// Package style runs the CSS cascade for just the properties that can hide an
// element, mask its value or keep its line breaks. Pages carry far more CSS
// than they use, so a rule is only filed under a key at first. Its declarations
// are read when an element has that key, and its selector is compiled when they could matter.
package style

import (
	"math"
	"strings"

	"golang.org/x/net/html"

	"gander/core/selector"
)

const (
	maxNesting     = 16
	maxSelectorLen = 4096
	unlayered      = math.MaxInt32
)

// Sheet holds the rules of one document or shadow tree. The zero value is empty.
// Every call of Add must come before the first of Compute.
type Sheet struct {
	// Complete says that the page has no styles but these and its inline ones.
	Complete bool

	newest  *rule // until slots are made, the head of a list of all rules
	count   int32
	arena   []rule
	layers  map[string]int32
	around  map[*html.Node]facts // see factsAround
	masks   map[*html.Node]bool  // see Masks
	slots   []slot
	matcher selector.Matcher
	tries   int // see maxTries

	keys    []Key // scratch space of Compute
	matched []*rule

	outward []outward
}

// rule is one selector of a style rule, with the rule's declarations.
type rule struct {
	text, block  string
	key          Key // something that the element must have
	ancestor     Key // something that an ancestor must have, or 0
	order, layer int32
	doubtful     bool // it may or may not apply, so it can reveal but never hide
	declarations
	next     *rule
	compiled *compiled
}

type compiled struct {
	now      selector.List // nil if it is invalid
	anyState selector.List // nil unless it depends on a state that a person can change
}

// scope is what the blocks around a rule say about it.
type scope struct {
	selectors string // of the enclosing style rule
	layerName string
	layer     int32
	doubtful  bool
	depth     int
}

// Add appends a style sheet that applies to the given media. The rules of a
// doubtful one can reveal an element, but never hide it.
func (s *Sheet) Add(css, media string, doubtful bool) {
	if MediaMatches(media) {
		css = strings.TrimPrefix(strings.TrimSpace(css), "<!--")
		for in := (scanner{src: css}); in.pos < len(css); {
			s.readBlock(&in, scope{layer: unlayered, doubtful: doubtful})
		}
	}
}

// readBlock reads declarations and rules up to the end of the current block.
func (s *Sheet) readBlock(in *scanner, at scope) {
	for start := in.pos; ; {
		before := in.pos
		text, delimiter := in.next()
		switch delimiter {
		case ';':
			if at.selectors == "" {
				s.readStatement(text, at)
			}
		case '{':
			s.addRule(in.src[start:before], at)
			if inner, ok := s.enter(strings.TrimSpace(withoutComments(text)), at); ok {
				s.readBlock(in, inner)
			} else {
				in.skipBlock()
			}
			start = in.pos
		default:
			s.addRule(in.src[start:before+len(text)], at)
			return
		}
	}
}

// readStatement notes the order that "@layer a, b;" gives to layers, and any import.
func (s *Sheet) readStatement(text string, at scope) {
	text = strings.TrimSpace(withoutComments(text))
	s.Complete = s.Complete && !strings.HasPrefix(text, "@import")
	if names, ok := strings.CutPrefix(text, "@layer"); ok {
		for name := range strings.SplitSeq(names, ",") {
			s.inLayer(name, at)
		}
	}
}

// enter returns the scope of the block after prelude, and whether it applies.
func (s *Sheet) enter(prelude string, at scope) (scope, bool) {
	if at.depth++; at.depth > maxNesting || prelude == "" {
		return at, false
	}
	if prelude[0] != '@' {
		at.selectors = Nest(prelude, at.selectors)
		return at, at.selectors != ""
	}
	end := endOfName(prelude, 1)
	switch condition := prelude[end:]; strings.ToLower(prelude[1:end]) {
	case "media":
		return at, MediaMatches(condition)
	case "supports":
		return at, Supports(condition)
	case "layer":
		return s.inLayer(condition, at), true
	case "container", "scope":
		at.doubtful = true
		return at, true
	}
	return at, false
}

func (s *Sheet) inLayer(name string, at scope) scope {
	if s.layers == nil {
		s.layers = map[string]int32{}
	}
	at.layerName += "." + strings.TrimSpace(name)
	at.layerName = at.layerName[:min(len(at.layerName), 256)]
	if s.layers[at.layerName] == 0 {
		s.layers[at.layerName] = int32(len(s.layers) + 1)
	}
	at.layer = s.layers[at.layerName]
	return at
}

// Nest writes a nested rule's selectors in full. It returns "" if they grow too long.
func Nest(selectors, parent string) string {
	if parent == "" {
		return selectors
	}
	if (strings.Count(selectors, "&")+strings.Count(selectors, ",")+1)*len(parent) > maxSelectorLen {
		return ""
	}
	if strings.Contains(parent, ",") {
		parent = ":is(" + parent + ")"
	}
	var full []string
	for rest := selectors; rest != ""; {
		var one shape
		if one, rest = cutSelector(rest); !strings.Contains(one.text, "&") {
			one.text = "& " + one.text
		}
		full = append(full, strings.ReplaceAll(one.text, "&", parent))
	}
	return strings.Join(full, ",")
}

func (s *Sheet) addRule(block string, at scope) {
	if !strings.Contains(block, ":") {
		return
	}
	for rest := at.selectors; rest != ""; {
		var one shape
		if one, rest = cutSelector(rest); !s.addOutward(one.text, block, at.doubtful) && !one.pseudoElement {
			if len(s.arena) == 0 {
				s.arena = make([]rule, min(s.count+4, 256))
			}
			s.arena[0] = rule{
				text: one.text, block: block, key: one.key, ancestor: one.ancestor,
				order: s.count, layer: at.layer, doubtful: at.doubtful, next: s.newest,
			}
			s.newest, s.arena, s.count = &s.arena[0], s.arena[1:], s.count+1
		}
	}
}

func (r *rule) compile() *compiled {
	if r.compiled == nil {
		r.compiled = &compiled{now: parseSelector(r.text)}
		if relaxed, ok := withoutState(r.text); ok {
			r.compiled.anyState = parseSelector(relaxed)
		}
	}
	return r.compiled
}

func parseSelector(text string) selector.List {
	if list, err := selector.Parse(text); err == nil {
		return list
	}
	return nil
}
