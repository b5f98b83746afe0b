package blockmap

const (
	ellipsis = "…"
	// refBytes is the room kept for a ref, which is only asked for once its element is sure to be output.
	refBytes = len("e:12345678")
)

// budget is the room left in a map's JSON, or in one of its sections.
type budget struct {
	left   int
	parent *budget
}

// section returns a budget of at most limit bytes that draws on b.
func (b *budget) section(limit int) *budget { return &budget{left: min(limit, b.left), parent: b} }

// take pays for an item made of syntax bytes of keys and punctuation, and some
// strings. If the item does not fit, it pays nothing and reports false.
func (b *budget) take(syntax int, texts ...string) bool {
	cost := syntax + escapedLen(texts...)
	if cost > b.left {
		return false
	}
	for ; b != nil; b = b.parent {
		b.left -= cost
	}
	return true
}

// escapedLen returns the most bytes that texts can take inside JSON strings.
func escapedLen(texts ...string) (size int) {
	for _, text := range texts {
		size += len(text)
		for i := range len(text) {
			if c := text[i]; c < ' ' {
				size += len(`u0000`)
			} else if c == '"' || c == '\\' {
				size++
			}
		}
	}
	return size
}
