package selector

import (
	"errors"
	"fmt"
	"strings"
)

const (
	// maxNesting and maxCompounds bound the recursion of parsing and matching.
	maxNesting   = 32
	maxCompounds = 1024
	spaces       = " \t\r\n\f"
)

// Parse reads a selector list.
func Parse(css string) (List, error) { return parseList(css, context{}) }

// context is where in a selector a list stands.
type context struct {
	nesting int
	// relative lets each selector start with a combinator, as in :has().
	relative bool
	// live is set by [ParseLive].
	live bool
}

// parser reads one level of a selector. What stands in brackets is cut out and read by another.
type parser struct {
	rest string
	context
	// key is a value that the compound being read asks of an attribute.
	key string
}

func parseList(css string, ctx context) (list List, err error) {
	if ctx.nesting > maxNesting {
		return nil, fmt.Errorf("brackets are nested more than %d deep", maxNesting)
	}
	p := &parser{rest: css, context: ctx}
	for {
		s, err := p.selector()
		if err != nil {
			return nil, err
		}
		if list = append(list, s); !p.take(',') {
			return list, nil
		}
	}
}

func (p *parser) selector() (*Selector, error) {
	s := new(Selector)
	for len(s.compounds) < maxCompounds {
		first := len(s.compounds) == 0
		c := compound{combinator: p.combinator()}
		switch {
		case first && p.relative:
		case first && c.combinator == ' ':
			c.combinator = 0
		case first:
			return nil, fmt.Errorf("a selector cannot start with %q; put :scope before it", c.combinator)
		case c.combinator == ' ' && p.atEnd():
			return s, nil
		}
		p.key = ""
		c.isHost = first && strings.HasPrefix(p.rest, ":host")
		for !p.atEnd() && strings.IndexByte(spaces+">+~", p.rest[0]) < 0 {
			t, weight, err := p.simple(len(c.tests) == 0)
			if err != nil {
				return nil, err
			}
			c.tests, s.specificity = append(c.tests, t), s.specificity.Add(weight)
		}
		if c.tests == nil {
			return nil, errors.New("a tag, #id, .class, [attribute] or :pseudo-class is missing")
		}
		s.compounds, s.key = append(s.compounds, c), p.key
	}
	return nil, fmt.Errorf("it has more than %d parts", maxCompounds)
}

func (p *parser) combinator() byte {
	p.rest = strings.TrimLeft(p.rest, spaces)
	for _, c := range []byte(">+~") {
		if p.take(c) {
			p.rest = strings.TrimLeft(p.rest, spaces)
			return c
		}
	}
	return ' '
}

func (p *parser) simple(first bool) (test, Specificity, error) {
	switch {
	case p.rest[0] == '[':
		inside, err := p.brackets(']')
		if err != nil {
			return nil, Specificity{}, err
		}
		t, err := p.attribute(inside)
		return t, likeClass, err
	case p.take(':'):
		return p.pseudo()
	case p.take('#'):
		id, err := p.name()
		p.key = id
		return hasID(id), Specificity{1, 0, 0}, err
	case p.take('.'):
		class, err := p.name()
		return hasClass(class), likeClass, err
	case !first:
		return nil, Specificity{}, p.unexpected()
	case p.take('*'):
		return always, Specificity{}, nil
	}
	tag, err := p.name()
	return hasTag(tag), likeTag, err
}

// name reads an identifier. Unlike a browser it lets one start with a digit, as in "#2024".
func (p *parser) name() (string, error) {
	name, rest := cutName(p.rest)
	if name == "" {
		return "", p.unexpected()
	}
	p.rest = rest
	return name, nil
}

// brackets returns the text between the bracket that comes next and its closer.
func (p *parser) brackets(closer byte) (string, error) {
	opener, depth, quote := p.rest[0], 0, byte(0)
	for i := 0; i < len(p.rest); i++ {
		switch c := p.rest[i]; {
		case c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'':
			quote = c
		case c == opener:
			depth++
		case c == closer:
			if depth--; depth == 0 {
				inside := p.rest[1:i]
				p.rest = p.rest[i+1:]
				return inside, nil
			}
		}
	}
	return "", fmt.Errorf("%q is never closed", opener)
}

func (p *parser) take(c byte) bool {
	found := p.rest != "" && p.rest[0] == c
	if found {
		p.rest = p.rest[1:]
	}
	return found
}

func (p *parser) atEnd() bool { return p.rest == "" || p.rest[0] == ',' }

func (p *parser) unexpected() error {
	if p.rest == "" {
		return errors.New("it ends too early")
	}
	return fmt.Errorf("%.20q is out of place", p.rest)
}
