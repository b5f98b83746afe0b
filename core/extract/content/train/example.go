package main

import (
	"hash/fnv"
	"net/url"
	"slices"

	"golang.org/x/net/publicsuffix"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/extract/content/internal/choose"
	"gander/core/extract/content/internal/model"
	"gander/core/extract/content/internal/segment"
	"gander/core/internal/corpus"
)

// example is a labelled page.
type example struct {
	*model.Input    // nil if the page has no text
	genre, expected string
	site            string // its registrable domain, used only to form folds and to count sites
	landmarks       []bool
	labels, weights []float32 // for each block
}

func newExample(page corpus.Page) *example {
	e := &example{genre: page.Type, expected: page.MainContent, site: siteOf(page.URL)}
	doc := dom.Parse(page.HTML, "http://127.0.0.1/")
	blocks := segment.Split(doc)
	if len(blocks.Blocks) == 0 {
		return e
	}
	e.landmarks = choose.ByLandmarks(blocks)
	e.Input, e.labels = model.NewInput(doc, blocks, e.landmarks), label(blocks, page.MainContent)
	e.weigh()

	// Let the tree be collected.
	for i := range blocks.Blocks {
		blocks.Blocks[i].First, blocks.Blocks[i].Last = nil, nil
	}
	for i, box := range blocks.Boxes {
		blocks.Boxes[i].Node = &html.Node{Type: html.ElementNode, Attr: slices.Clone(box.Node.Attr)} // The rules read these.
	}
	return e
}

// weigh gives each block about the weight that it has in its page's F1.
func (e *example) weigh() {
	var content, total float32
	for i, words := range e.Words {
		content += words * e.labels[i]
		total += words
	}
	// A page whose expected text is mostly not in its HTML has little to teach.
	trust := min(1, content/float32(len(corpus.Words(e.expected))+1)/0.8)
	if e.genre == "collection" {
		trust *= 3 // they are few, and the opposite of the rest: their content is links
	}
	e.weights = make([]float32, len(e.Words))
	for i, words := range e.Words {
		e.weights[i] = trust * (words + 1.5) / (content + 0.06*total + 30)
	}
	if e.genre == "documentation" || e.genre == "forum" {
		e.forgiveCutEnd()
	}
}

// forgiveCutEnd ignores the end of a page whose expected text stops partway through its content.
// Such labels would teach the model to cut long pages short.
func (e *example) forgiveCutEnd() {
	var content, rest float32
	end := 0
	for i, words := range e.Words {
		if e.labels[i] > 0.9 && words >= 10 {
			content, rest, end = content+words, 0, i+1
		} else if e.landmarks[i] && words >= 10 {
			rest += words
		}
	}
	for i := end; i < len(e.weights) && rest > content/3; i++ {
		if e.landmarks[i] {
			e.weights[i] = 0
		}
	}
}

func siteOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return address
	}
	if site, err := publicsuffix.EffectiveTLDPlusOne(parsed.Hostname()); err == nil {
		return site
	}
	return parsed.Hostname()
}

// split divides examples by site into those of one fold and the rest. Each purpose gives its own folds.
func split(examples []*example, purpose string, fold, folds int) (held, rest []*example) {
	for _, e := range examples {
		hash := fnv.New32a()
		hash.Write([]byte(purpose + e.site))
		if int(hash.Sum32()>>8)%folds == fold {
			held = append(held, e)
		} else {
			rest = append(rest, e)
		}
	}
	return held, rest
}
