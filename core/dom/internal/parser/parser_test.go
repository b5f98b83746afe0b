package parser

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"gander/core/internal/corpus"
)

// difference describes the first way in which two trees differ, or returns "".
func difference(got, want *html.Node) string {
	for ; got != nil && want != nil; got, want = got.NextSibling, want.NextSibling {
		if got.Type != want.Type || got.DataAtom != want.DataAtom || got.Data != want.Data ||
			got.Namespace != want.Namespace || !slices.Equal(got.Attr, want.Attr) {
			return fmt.Sprintf("got %.200q %q, want %.200q %q", got.Data, got.Attr, want.Data, want.Attr)
		}
		if d := difference(got.FirstChild, want.FirstChild); d != "" {
			return d
		}
	}
	if got != want {
		return fmt.Sprintf("got %+v, want %+v", got, want)
	}
	return ""
}

func checkSameTree(t *testing.T, source string) {
	t.Helper()
	source = strings.ToValidUTF8(source, "\uFFFD")
	got := Parse(source)
	if want, err := parse(strings.NewReader(source)); err == nil {
		if d := difference(got, want); d != "" {
			t.Fatalf("%.500q: %s", source, d)
		}
	}
}

// traps are pieces of markup that change the state of the tokenizer or the parser.
func traps() []string {
	return strings.Split(`<svg>|</svg>|<svg/>|<math>|</math>|<mi>|<foreignObject>|</foreignObject>|<desc>|<annotation-xml encoding="text/html">|`+
		`<script>|</script>|<SCRIPT a=b>|</script |<script/>|<script |<style>|</style>|<title>|</title>|<title/>|<textarea>|</textarea>|`+
		`<noscript>|</noscript>|<iframe>|</iframe>|<xmp>|<noframes>|<plaintext>|<frameset>|<template>|</template>|<select>|<option x=y>|`+
		`<table>|<tr a=1>|<td b=2>|<col>|</table>|<head>|</head>|<body c=d>|</body>|<html e=f>|<form g=h>|<input type=hidden>|<pre i=j>|<div o=p>|</div>|<span>|<li q=r>|<meta s=t>|<button u=v>|</br>|`+
		`<a z=1 href="x">|</a>|<b k=l>|</b>|<font color=red>|<p m=n>|</p>|<div |<g viewbox="1" xlink:href=u definitionurl |<image |</i |`+
		`<!--|-->|--!>|<!-->|<!--->|<!|<?|</|<|>|/>|/|-|!|<![CDATA[|]]>|<!doctype html>|=|"|'| x=| X="|É=| |`+
		"\n|\r|\r\n|\x00|\f|"+`&|&amp;|&amp|&amp=|&quot;|&lt;|&not|&notit;|&copy |&#|&#65|&#x41;|&#13;|&#0;|&#1x;|;|&#32;|text|text that is long enough to be lifted|  and more &lt; of it, with &notit; in it `, "|")
}

func TestSameTreeForTrickyMarkup(t *testing.T) {
	random, pieces := rand.New(rand.NewPCG(1, 2)), traps()
	for range 30_000 {
		var source strings.Builder
		for range 1 + random.IntN(24) {
			source.WriteString(pieces[random.IntN(len(pieces))])
		}
		checkSameTree(t, source.String())
	}
}

func FuzzSameTree(f *testing.F) {
	pieces := traps()
	f.Add([]byte(`<p class="a&amp;b" ID=c/><script><!--<script></script>--></script><svg viewBox="0"><title>t</title></svg>`))
	f.Add([]byte{0x80, 0x8a, 'a', 0x8b, 0xb0, 0xc0})
	f.Fuzz(func(t *testing.T, data []byte) {
		var source strings.Builder
		for _, c := range data {
			if c < 0x80 {
				source.WriteByte(c)
			} else {
				source.WriteString(pieces[int(c-0x80)%len(pieces)])
			}
		}
		checkSameTree(t, source.String())
	})
}

func TestSameTreeForSavedPages(t *testing.T) {
	pages, wrong := corpus.Pages(t, 1), 0
	for _, page := range pages {
		checkSameTree(t, page.HTML)
		l := newLifter(normalize(page.HTML))
		if root, err := parse(l); err != nil || !l.restore(root) {
			wrong++
		}
	}
	t.Logf("%d of %d pages are parsed twice", wrong, len(pages))
	if wrong > len(pages)/50 {
		t.Error("want at most 2%")
	}
}
