package selector

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// nth selects the siblings at positions step*n + offset, counted from 1.
type nth struct {
	step, offset    int
	fromEnd, ofType bool
	// among, if set, is the selector after "of": only its matches count.
	among List
}

type positionKey struct {
	rule *nth
	node *html.Node
}

func parseNth(name, argument string, inner context) (rule *nth, err error) {
	rule = &nth{fromEnd: strings.Contains(name, "last"), ofType: strings.HasSuffix(name, "type")}
	formula, among, filtered := strings.Cut(argument, " of ")
	if filtered && !rule.ofType {
		if rule.among, err = parseList(among, inner); err != nil {
			return rule, err
		}
	}
	var ok bool
	if rule.step, rule.offset, ok = parseFormula(formula); !ok || filtered && rule.ofType {
		err = fmt.Errorf(":%s() takes a number, odd, even or a formula such as 2n+1", name)
	}
	return rule, err
}

func parseFormula(formula string) (step, offset int, ok bool) {
	formula = strings.ToLower(strings.Join(strings.Fields(formula), ""))
	switch formula {
	case "odd":
		return 2, 1, true
	case "even":
		return 2, 0, true
	}
	a, b, hasStep := strings.Cut(formula, "n")
	switch {
	case !hasStep:
		a, b = "0", formula
	case b == "":
		b = "0"
	case b[0] != '+' && b[0] != '-':
		return 0, 0, false
	}
	if a == "" || a == "+" || a == "-" {
		a += "1"
	}
	step, stepErr := strconv.Atoi(a)
	offset, offsetErr := strconv.Atoi(b)
	return step, offset, stepErr == nil && offsetErr == nil
}

func (r *nth) test(m *Matcher, n *html.Node) bool {
	position := m.position(r, n)
	distance := position - r.offset
	if position == 0 || r.step == 0 {
		return position != 0 && distance == 0
	}
	return distance%r.step == 0 && distance/r.step >= 0
}

// position returns n's place among the siblings that the rule counts, or 0 if n is not one of them.
// At first it only counts, as a matcher of a changing tree is asked little. After that it numbers them all at once.
func (m *Matcher) position(r *nth, n *html.Node) int {
	if position, known := m.positions[positionKey{r, n}]; known {
		return position
	}
	forwards, backwards := following, previous
	if r.fromEnd {
		forwards, backwards = previous, following
	}
	if m.counted < maxCounted && r.among == nil {
		m.counted++
		return countFrom(n, backwards, r.ofType)
	}
	if m.positions == nil {
		m.positions = map[positionKey]int{}
	}
	first := n
	for backwards(first) != nil {
		first = backwards(first)
	}
	counts := map[string]int{}
	for sibling := first; sibling != nil; sibling = forwards(sibling) {
		group, position := "", 0
		if r.ofType {
			group = sibling.Data
		}
		if r.among == nil || m.Match(r.among, sibling) {
			counts[group]++
			position = counts[group]
		}
		m.positions[positionKey{r, sibling}] = position
	}
	return m.positions[positionKey{r, n}]
}

// maxCounted is how often siblings can be counted for the cost of numbering them.
const maxCounted = 16

func countFrom(n *html.Node, step func(*html.Node) *html.Node, ofType bool) (count int) {
	for sibling := n; sibling != nil; sibling = step(sibling) {
		if !ofType || sibling.Data == n.Data {
			count++
		}
	}
	return count
}
