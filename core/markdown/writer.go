package markdown

// maxNesting caps lists and quotes within each other, since every level
// lengthens every line below it.
const maxNesting = 12

// separator is what must come between the last content and the next.
type separator uint8

const (
	none separator = iota
	space
	lineBreak
	blankLine
)

// container is an open quote or list item.
type container struct {
	marker string // starts its first line
	label  string // an item's letter, which follows its marker
	indent string // starts its other lines
	list   *list  // nil for a quote
}

// writer builds markdown in one buffer. Separators, markers and opening
// delimiters are held back until content arrives, so empty elements leave no trace.
type writer struct {
	buf     []byte
	due     separator
	lead    string // starts the next line, after the containers' markers
	midLine bool

	containers []container
	started    int        // how many of them have written their marker
	justClosed *container // the outermost one closed since the last line, if any
	closed     container  // storage for justClosed

	lineStart  int // where the current line starts
	blockStart int // where text could start a block on this line, or -1

	linkEnd int // where the last link's text ended

	flat      int // above 0, breaks become spaces
	inCell    bool
	cellBreak bool // the space that is due stands for a new line in a cell
	quoted    bool // within a control's quotation marks
	compact   bool // links are numbered, so a number in brackets is markup

	spans    []span
	opened   int // how many of them have been opened on this line
	brackets int // how many of them are in square brackets
	marks    []mark
	scratch  []byte

	inHeading bool
	title     []byte // the current heading's text, unescaped
}

// separate asks for at least s before the next content.
func (w *writer) separate(s separator) {
	if w.flat > 0 {
		s = min(s, space)
	}
	w.due = max(w.due, s)
}

// begin writes all that was held back. Content must follow.
func (w *writer) begin() {
	switch {
	case !w.midLine || w.due >= lineBreak:
		w.startLine(!w.inHeading)
	case w.due == space && w.cellBreak:
		w.buf = append(w.buf, "<br>"...)
	case w.due == space:
		w.buf = append(w.buf, ' ')
		if w.inHeading {
			w.title = append(w.title, ' ')
		}
	}
	w.due, w.cellBreak = none, false
	if w.opened < len(w.spans) {
		w.openSpans()
	}
}

// markup writes our own syntax, unescaped.
func (w *writer) markup(s string) {
	w.begin()
	w.buf = append(w.buf, s...)
}

// line writes s, unescaped, as a whole line within the open containers.
func (w *writer) line(s string) {
	w.due = max(w.due, lineBreak)
	w.lead = ""
	w.startLine(false)
	w.buf = append(w.buf, s...)
	if s == "" {
		w.trimIndent()
	}
	w.due = lineBreak
}

// startLine ends the line and starts one of text, or else of a block that has a mark of its own.
func (w *writer) startLine(isText bool) {
	w.endLine()
	if len(w.buf) > 0 {
		w.newLine(w.needsBlankLine())
	}
	w.startContainers(isText)
	w.buf = append(w.buf, w.lead...)
	w.blockStart = len(w.buf)
	if w.inHeading {
		w.blockStart = -1
	}
	w.lead, w.justClosed, w.midLine = "", nil, true
}

// startContainers writes the markers that are due. After a label, a block's mark would be text, so it gets a new line.
func (w *writer) startContainers(isText bool) {
	for _, c := range w.containers[w.started:] {
		w.buf = append(w.buf, c.marker...)
		w.started++
		switch {
		case c.label == "":
		case isText && w.started == len(w.containers):
			w.buf = append(append(w.buf, c.label...), ". "...)
		default:
			w.buf = append(append(w.buf, c.label...), '.')
			w.newLine(true)
		}
	}
}

func (w *writer) newLine(afterBlank bool) {
	w.buf = append(w.buf, '\n')
	if afterBlank {
		w.indent()
		w.trimIndent()
		w.buf = append(w.buf, '\n')
	}
	w.lineStart = len(w.buf)
	w.indent()
}

// needsBlankLine keeps lists tight, and keeps text that follows a container
// from being read as its continuation.
func (w *writer) needsBlankLine() bool {
	if w.started == len(w.containers) {
		return w.due == blankLine || w.justClosed != nil
	}
	next := w.containers[w.started]
	switch {
	case next.list == nil:
		return true
	case w.justClosed != nil:
		return w.justClosed.list != next.list
	}
	inItem := w.started > 0 && w.containers[w.started-1].list != nil
	mayInterrupt := next.marker == bullet || next.marker == "1. "
	return !inItem || !mayInterrupt
}

func (w *writer) indent() {
	for _, c := range w.containers[:w.started] {
		w.buf = append(w.buf, c.indent...)
	}
}

func (w *writer) trimIndent() {
	for w.last() == ' ' {
		w.buf = w.buf[:len(w.buf)-1]
	}
}

// last returns the last byte written, or a line feed if there is none.
func (w *writer) last() byte {
	if len(w.buf) == 0 {
		return '\n'
	}
	return w.buf[len(w.buf)-1]
}

// endLine closes the spans that are open; they open again on the next line.
func (w *writer) endLine() {
	for w.opened > 0 {
		w.closeSpan()
	}
	if len(w.marks) > 0 {
		w.applyMarks()
	}
}

// push opens a container and reports whether it did; if so, pop must follow.
func (w *writer) push(c container) bool {
	w.separate(lineBreak)
	if w.flat > 0 || len(w.containers) == maxNesting {
		return false
	}
	w.containers, w.lead = append(w.containers, c), ""
	return true
}

func (w *writer) pop() {
	top := len(w.containers) - 1
	if w.started > top {
		w.started, w.closed, w.justClosed = top, w.containers[top], &w.closed
	}
	w.containers = w.containers[:top]
	w.separate(lineBreak)
}

// inItem reports whether the innermost container is a list item.
func (w *writer) inItem() bool {
	return len(w.containers) > 0 && w.containers[len(w.containers)-1].list != nil
}
