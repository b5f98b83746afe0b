package style

import (
	"encoding/binary"
	"iter"
	"strings"
)

// Key is the hash of an id, a class, a tag or an attribute's name. A collision costs one needless match.
type Key uint32

// anyElement is the key of selectors that name none of these.
const anyElement Key = 0

// KeyOf hashes a name of the kind '#', '.', '[' or 0, blind to letter case. Of a
// long name it reads only the two ends, which tell nearly all apart.
func KeyOf(kind byte, name string) Key {
	h := uint64(kind)<<8 + uint64(len(name))
	if len(name) < 8 {
		for i := range len(name) {
			h = h<<7 ^ uint64(name[i]|0x20)
		}
	} else {
		h += word(name)*31 + word(name[len(name)-8:])
	}
	return Key((h ^ h>>32) * 0x9E3779B97F4A7C15 >> 32)
}

func word(s string) uint64 { return binary.LittleEndian.Uint64([]byte(s[:8])) | 0x2020202020202020 }

// keySet is a Bloom filter.
type keySet [8]uint64

func (s *keySet) add(k Key)          { s[k>>6%8] |= 1 << (k % 64) }
func (s *keySet) mayHave(k Key) bool { return s[k>>6%8]&(1<<(k%64)) != 0 }

// shape is what a glance at one selector tells.
type shape struct {
	text          string
	key, ancestor Key
	pseudoElement bool
}

// cutSelector takes the first selector off a list.
func cutSelector(list string) (first shape, rest string) {
	var kind byte   // of name
	var name string // the best key in the current compound
	var combinator byte
	i := 0
	for i < len(list) && list[i] != ',' {
		c := list[i]
		if c <= ' ' || c == '>' || c == '+' || c == '~' {
			combinator = max(combinator, c)
			i++
			continue
		}
		if combinator != 0 {
			if combinator != '+' && combinator != '~' && kind != 0 && !isStateClass(name) {
				first.ancestor = KeyOf(kind, unescape(name))
			}
			kind, name, combinator = 0, "", 0
		}
		end := endOfSimple(list, i)
		switch part := list[i:end]; {
		case c == ':':
			first.pseudoElement = first.pseudoElement || part == ":" || part == ":before" || part == ":after"
		case c == '*':
		case c == '[':
			if name == "" && !isState(part) {
				kind, name = c, part[1:endOfName(part, 1)]
			}
		case c != '#' && c != '.':
			kind, name = 0, part
		case c == '#', name == "", kind == '[', kind == 0 && !isStateClass(part[1:]), kind == '.' && isStateClass(name):
			kind, name = c, part[1:]
		}
		i = end
	}
	if name != "" {
		first.key = KeyOf(kind, unescape(name))
	}
	first.text = strings.TrimSpace(list[:i])
	return first, list[min(i+1, len(list)):]
}

// endOfSimple returns the end of the simple selector at i, such as ".a", "[b]" or ":not(c)".
func endOfSimple(s string, i int) int {
	switch s[i] {
	case '[', '(':
		return EndOfGroup(s, i)
	case ':':
		if i = endOfName(s, i+1); i < len(s) && s[i] == '(' {
			return EndOfGroup(s, i)
		}
		return i
	case '\\':
		return endOfName(s, i)
	}
	return endOfName(s, i+1)
}

func endOfName(s string, i int) int {
	for ; i < len(s); i++ {
		switch c := s[i]; {
		case c|0x20-'a' < 26, c == '-', c-'0' < 10, c == '_', c >= 0x80:
		case c == '\\':
			digits := 0
			for digits < 6 && i+1 < len(s) && isHex(s[i+1]) {
				i, digits = i+1, digits+1
			}
			if digits == 0 || i+1 < len(s) && s[i+1] == ' ' {
				i++
			}
		default:
			return i
		}
	}
	return len(s)
}

func isHex(c byte) bool { return c-'0' < 10 || c|0x20-'a' < 6 }

// Selectors yields each selector of a list with its key.
func Selectors(list string) iter.Seq2[string, Key] {
	return func(yield func(string, Key) bool) {
		for rest := list; rest != ""; {
			var one shape
			if one, rest = cutSelector(rest); !yield(one.text, one.key) {
				return
			}
		}
	}
}
