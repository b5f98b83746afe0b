package main

import (
	"strings"
	"testing"

	"gander/core/dom"
	"gander/core/extract/content"
	"gander/core/extract/content/internal/model"
	"gander/core/internal/corpus"
)

func TestAnExampleIsJudgedAsItsPageIs(t *testing.T) {
	source := "<main><h1>Tides</h1>" + strings.Repeat("<p>The water stands highest an hour after the moon has passed over the harbour.</p>", 12) +
		"<div class=table><div class=head>Port</div>" + strings.Repeat("<div><a href=/p>Bergen</a></div>", 6) + "</div></main>"
	e := newExample(corpus.Page{HTML: source, MainContent: content.Find(dom.Parse(source, "http://127.0.0.1/")).Text()})
	if f1, _ := e.score(e.choose(model.Shipped())); f1 != 1 {
		t.Errorf("F1 against the extractor's own choice is %v", f1)
	}
}
