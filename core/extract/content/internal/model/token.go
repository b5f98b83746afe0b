package model

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"

	"gander/core/dom"
)

// Token is the hash of a word together with the kind of place where it was found.
type Token uint32

// The kinds of token, which seed their hashes.
const (
	kindWord Token = iota + 1
	kindFirstWord
	kindWholeText
	kindHeadingWord
	kindTag
	kindName
	kindAttribute
	kindShape
	kindPath
	kindType
	kindTarget
)

// with returns the FNV-1a hash of t followed by more.
func (t Token) with(more Token) Token { return (t ^ more) * 16777619 }

// as returns t as a token of another kind.
func (t Token) as(kind Token) Token { return (t ^ t>>15).with(kind * 0x9E3779B1) }

func hashString(t Token, s string) Token {
	for i := range len(s) {
		t = t.with(Token(s[i]))
	}
	return t
}

// Channel is a source of tokens. Each has its own linear model.
type Channel int

// The channels.
const (
	Markup   Channel = iota // the tag and names of each box
	Wording                 // the words of each block
	Sections                // the words of each heading, for the blocks under it
	Channels
)

// Bag is some tokens that bear on a range of blocks.
type Bag struct {
	Tokens     []Token
	Start, End int32
	Scale      float32 // applied to the sum of its tokens' weights
}

// maxNameBytes is how much of an attribute is read. Long class lists are mostly styling.
const maxNameBytes = 96

// appendMarkup appends the tokens of an element: its tag, and the words of the attributes that name it.
func appendMarkup(tokens []Token, n *html.Node) []Token {
	if n.DataAtom != 0 {
		tokens = append(tokens, Token(n.DataAtom).as(kindTag))
	} else {
		tokens = appendNames(tokens, n.Data) // a custom element
	}
	for i := range n.Attr {
		switch a := &n.Attr[i]; a.Key {
		case "class", "id", "role", "itemprop", "aria-label", "data-testid", "data-widget_type":
			tokens = appendNames(tokens, a.Val[:min(len(a.Val), maxNameBytes)])
		case "href":
			tokens = append(tokens, targetToken(a.Val))
		case "itemtype":
			tokens = append(tokens, hashString(kindAttribute, a.Val[max(len(a.Val)-7, 0):]))
		case "aria-hidden", "hidden", "aria-modal", "aria-expanded", "aria-live", "tabindex", "data-nosnippet":
			tokens = append(tokens, hashString(hashString(kindAttribute, a.Key), a.Val[:min(len(a.Val), 2)]))
		}
	}
	return tokens
}

// targetToken tells where a link leads by the first folder of its path, or that it stays on the page.
func targetToken(href string) Token {
	if _, rest, ok := strings.Cut(href, "//"); ok {
		href = rest[max(strings.IndexByte(rest, '/'), 0):]
	}
	href = strings.TrimPrefix(href, "/")
	end := strings.IndexAny(href, "/#?:")
	return hashString(kindTarget, href[:end+1])
}

// appendNames appends the words of identifiers.
func appendNames(tokens []Token, names string) []Token {
	for word := range dom.NameWords(names) {
		if len(word) > 2 || len(word) == 2 && word[0] == 'a' { // "ad", but not "px" or "md"
			token := kindName
			for i := range len(word) {
				token = token.with(Token(word[i] | 0x20))
			}
			tokens = append(tokens, token)
		}
	}
	return tokens
}

// prose is what one scan of a block's text finds.
type prose struct {
	words, capitals, numbers float32 // capitals and numbers count the words that start with one
	stops, commas, prices    float32
	hash                     Token // of all its words
	ending                   byte
}

// How a block's text ends.
const (
	endsInWord = iota
	endsInSymbol
	endsInEllipsis
	endsInColon
	endsInQuestion
	endsInStop
)

// scanProse measures text and appends its words. Every digit hashes alike, and in scripts
// written without spaces two characters count as a word.
func scanProse(words []Token, text []byte) ([]Token, prose) {
	var p prose
	for i := 0; i < len(text); {
		if text[i] == ' ' {
			i++
			continue
		}
		word, shape, size := scanWord(text[i:])
		if size == 0 {
			r, size := utf8.DecodeRune(text[i:])
			p.punctuate(r)
			i += size
			continue
		}
		if c := text[i]; c-'A' < 26 {
			p.capitals++
		} else if c-'0' < 10 {
			p.numbers++
		}
		words = append(words, word)
		p.words++
		p.hash = p.hash.with(shape)
		p.ending = endsInWord
		i += size
	}
	return words, p
}

// scanWord hashes the word that starts text, with digits alike and as they are. Its size is 0 if there is none.
func scanWord(text []byte) (word, exact Token, size int) {
	word = kindWord
	for unspaced := 0; size < len(text) && unspaced < 2; {
		c := text[size]
		switch {
		case c|0x20-'a' < 26:
			word = word.with(Token(c | 0x20))
			size++
		case c-'0' < 10:
			word, exact = word.with('0'), exact.with(Token(c))
			size++
		case c < utf8.RuneSelf:
			return word, exact ^ word, size
		default:
			r, width := utf8.DecodeRune(text[size:])
			if isUnspaced(r) {
				unspaced++
			} else if !unicode.IsLetter(r) && !unicode.IsMark(r) {
				return word, exact ^ word, size
			}
			word = word.with(Token(r))
			size += width
		}
	}
	return word, exact ^ word, size
}

// isUnspaced reports whether r is Thai, Lao, kana or a common Han character.
func isUnspaced(r rune) bool {
	return 0x0E01 <= r && r <= 0x0EFF || 0x3041 <= r && r <= 0x30FA || 0x3400 <= r && r <= 0x9FFF
}

func (p *prose) punctuate(r rune) {
	switch r {
	case '.', '!', '。', '！', '।':
		if p.ending == endsInStop || p.ending == endsInEllipsis {
			p.ending = endsInEllipsis
			return
		}
		p.stops++
		p.ending = endsInStop
	case '?', '？', '؟':
		p.stops++
		p.ending = endsInQuestion
	case ',', ';', '，', '、', '،':
		p.commas++
		p.ending = endsInSymbol
	case ':', '：':
		p.ending = endsInColon
	case '…':
		p.ending = endsInEllipsis
	case '$', '€', '£', '¥', '₹', '₩', '₽', '￥':
		p.prices++
		p.ending = endsInSymbol
	case '"', '”', '’', ')', ']', '」', '\n':
	default:
		p.ending = endsInSymbol
	}
}
