// Package blockmap describes the shape of a page: as the protocol's BlockMap for
// programs, and as a short text list of controls for models. It also tells a
// shell that waits for scripts from a page that carries its content.
package blockmap

import (
	"fmt"
	"strings"

	"gander/core/dom"
	"gander/core/protocol"
)

// MaxBytes bounds the JSON of a map, whatever the page.
const MaxBytes = 11000

const (
	version       = 2
	skeletonBytes = 800 // the keys and numbers that every map has
	maxTitleChars = 120
	heavyScripts  = 20
)

// mapper turns a survey into the sections of a map.
type mapper struct {
	*survey
	ref     dom.RefFunc
	total   budget
	omitted map[string]int
}

func newMapper(doc *dom.Document, ref dom.RefFunc) *mapper {
	return &mapper{survey: surveyOf(doc), ref: ref, total: budget{left: MaxBytes - skeletonBytes}}
}

// Forms returns the forms of a page as its map lists them.
func Forms(doc *dom.Document, ref dom.RefFunc) []protocol.MapForm {
	return newMapper(doc, ref).mapForms()
}

// Density returns that part of a page's map alone.
func Density(doc *dom.Document, status int) protocol.Density { return surveyOf(doc).density(status) }

// Totals counts a page's elements, scripts and text, and what a person can see of each kind of element.
func Totals(doc *dom.Document) map[string]int {
	s := surveyOf(doc)
	totals := map[string]int{"body_text_chars": s.chars, "scripts": s.scripts, "json_scripts": s.jsonScripts}
	for kind, count := range s.counts {
		totals[countNames[kind]] = count
	}
	for range dom.Elements(doc.Root) {
		totals["total_elements"]++
	}
	return totals
}

// Build maps a page that was served with an HTTP status.
func Build(doc *dom.Document, status int, ref dom.RefFunc) protocol.BlockMap {
	m := newMapper(doc, ref)
	out := protocol.BlockMap{
		BlockmapVersion: version,
		Title:           dom.ClipLine(doc.Title(), maxTitleChars),
		Selectors:       m.selectors,
		Density:         m.density(status),
	}
	out.ASCII = m.sketch(out.Density)
	m.total.take(0, out.Title, out.ASCII)
	out.Structure = m.structure()
	out.Headings = m.outline()
	out.Interactives = protocol.Interactives{
		Links:         m.counts[links],
		Buttons:       m.counts[buttons],
		LinkSamples:   m.linkSamples(),
		ButtonSamples: m.buttonSamples(),
		Inputs:        m.inputs(),
		Forms:         m.mapForms(), // last, to have all the room that the rest left
	}
	out.Omitted = m.omitted
	return out
}

func (m *mapper) omit(section string, count int) {
	if count == 0 {
		return
	}
	if m.omitted == nil {
		m.omitted = map[string]int{}
	}
	m.omitted[section] = count
}

func (s *survey) density(status int) protocol.Density {
	d := protocol.Density{
		Tables: s.tables.ratio(), Td: s.cells.ratio(), Li: s.items.ratio(),
		JSONScripts: s.jsonScripts, ScriptTags: s.scripts, BodyTextChars: s.chars,
	}
	if status >= 400 {
		d.HTTPErrorStatus = &status
		return d
	}
	d.ThinShell = IsShell(s.doc)
	d.ScriptHeavyShell = d.ThinShell && s.scripts >= heavyScripts
	sparse := s.cells.sparse(20) || s.items.sparse(30) || s.tables.sparse(3)
	d.LikelyJsFilled = d.ThinShell || sparse && s.scripts > s.jsonScripts
	return d
}

// fill counts the elements of a kind, and those of them that have content.
type fill struct{ total, filled int }

func (f fill) sparse(atLeast int) bool { return f.total >= atLeast && f.filled*10 < f.total*4 }

func (f fill) ratio() *protocol.FillRatio {
	if f.total == 0 {
		return nil
	}
	return &protocol.FillRatio{Total: f.total, Filled: f.filled, Ratio: protocol.Hundredths(float64(f.filled) / float64(f.total))}
}

// sketch draws the outermost blocks and the page's totals. It repeats no page text.
func (s *survey) sketch(d protocol.Density) string {
	const maxBlocks = 8
	var roles []string
	for _, b := range s.blocks() {
		if b.nested || len(roles) > 0 && roles[len(roles)-1] == b.role {
			continue
		}
		if len(roles) == maxBlocks {
			roles = append(roles, ellipsis)
			break
		}
		roles = append(roles, b.role)
	}
	text := fmt.Sprintf("body: %s\n%d chars", strings.Join(roles, " | "), s.chars)
	for kind, count := range s.counts {
		if count > 0 {
			text += fmt.Sprintf(", %d %s", count, countNames[kind])
		}
	}
	if d.LikelyJsFilled {
		text += "\nscripts probably fill this page in"
	}
	return text
}
