package style

import (
	"hash/maphash"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/net/html"

	"gander/core/dom/css"
	"gander/core/engine/script/webdom/tree"
)

// maxShared bounds the cache of values, as an animation makes new ones in every frame.
const maxShared = 4096

// Values is the outcome of the cascade. Elements that are styled alike share one, as the rows of a table
// do, so it refers to none of them.
type Values struct {
	parent *Values
	// matched goes from the weakest to the strongest.
	matched []*css.Entry
	inline  css.Declarations
	// sample is like the elements, but has only the attributes that the browser's own styles depend on.
	sample     html.Node
	inTopLayer bool

	known    map[string]string
	fontSize float64 // or 0
	hidden   bool
	// Shape belongs to the layout.
	Shape any
}

type shareKey struct {
	parent                     *Values
	tag, namespace, attributes string
	rules                      uint64
	inTopLayer                 bool
}

var rulesSeed = sync.OnceValue(maphash.MakeSeed)

func affectsStyle(attribute string) bool {
	switch attribute {
	case "style", "width", "height", "dir", "display", "hidden", "popover", "open", "type", "role", "aria-level":
		return true
	}
	return false
}

// share returns the values of an element that some rules match. It copies the list if it keeps it.
func (s *Styles) share(n *tree.Node, parent *Values, matched []*css.Entry) *Values {
	if s.sharedAt != s.epoch || len(s.shared) >= maxShared || s.shared == nil {
		s.shared, s.sharedAt = map[shareKey]*Values{}, s.epoch
	}
	key := shareKey{parent: parent, tag: n.Raw.Data, namespace: n.Raw.Namespace, inTopLayer: LookOf(n).InTopLayer}
	for _, e := range matched {
		key.rules = key.rules*31 + maphash.Comparable(rulesSeed(), e)
	}
	var text strings.Builder
	var attributes []html.Attribute
	for _, a := range n.Raw.Attr {
		if affectsStyle(a.Key) {
			attributes = append(attributes, a)
			text.WriteString(a.Key + "=" + strconv.Itoa(len(a.Val)) + ":" + a.Val)
		}
	}
	key.attributes = text.String()
	v := s.shared[key]
	if v == nil || !slices.Equal(v.matched, matched) {
		v = &Values{
			parent: parent, matched: slices.Clone(matched), inline: inline(n), inTopLayer: key.inTopLayer, known: map[string]string{},
			sample: html.Node{Type: html.ElementNode, Data: key.tag, DataAtom: n.Raw.DataAtom, Namespace: key.namespace, Attr: attributes},
		}
		v.hidden, s.shared[key] = v.Get("display") == "none", v
	}
	return v
}
