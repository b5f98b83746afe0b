package bench

import (
	"fmt"
	"strconv"
	"strings"
)

// input is something that gander is given more or less of.
type input struct {
	name string
	// usual is the number of items at the usual size.
	usual int
	// page returns the front page of its site.
	page func(items int) string
}

// size is a multiple of an input's usual size.
type size struct {
	name  string
	times float64
}

var sizes = []size{{"small", 0.01}, {"usual", 1}, {"tenfold", 10}}

func (in input) items(s size) int { return max(2, int(float64(in.usual)*s.times)) }

const sentence = `Geese leave the estuary in week # when the <em>tide</em> turns, and the wardens count them from the <a href="/hides/#">old hide</a> by the sluice. `

// The pages that any reader can be given.
var (
	prose    = input{"prose", 1000, page(`<article>`, `<h2 id=part#>Part #</h2><p>`+strings.Repeat(sentence, 4)+`</p><p>`+strings.Repeat(sentence, 3)+`</p>`, `</article>`)}
	rows     = input{"rows", 5000, page(`<table><tr><th>Name<th>Price<th>Note`, `<tr><td>Item #<td>$#.50<td>Sold by the tide mill`, `</table>`)}
	links    = input{"links", 2000, page(`<ul>`, `<li><a href="/other.html?n=#">Tide table number #</a>`, `</ul>`)}
	cards    = input{"cards", 500, page(`<div class=grid>`, `<div class=card><a href="/item/#"><img src="/#.png" alt="Kettle #"><h3>Kettle #</h3></a><p>Boils before the tide turns, model #.</p><span class=price>$#.99</span></div>`, `</div>`)}
	controls = input{"controls", 500, page(`<form method=post action=/other.html enctype=multipart/form-data>`, `<p><label for=f#>Tide field #</label><input id=f# name=f#>`,
		`<select id=port name=port><option>Oslo<option>Bergen</select><input id=agree type=checkbox name=agree><input id=photo type=file name=photo><button id=send>Send</button></form>`)}
	// nesting has as many levels as a parser keeps, again and again.
	nesting = input{"nesting", 20, page(``, strings.Repeat(`<div><section>tide # `, 240)+strings.Repeat(`</section></div>`, 240), ``)}
	// unclosed goes far deeper than that.
	unclosed = input{"unclosed", 2000, page(``, `<div><b>tide # `, ``)}

	pages = []input{prose, rows, links, cards, controls, nesting, unclosed}
)

// The inputs of methods that read no page.
var (
	cookies = input{"cookies", 1000, plainPage}
	storage = input{"storage", 100, plainPage}
	steps   = input{"steps", 500, plainPage}
	tests   = input{"tests", 10, plainPage}
	tabs    = input{"tabs", 2, plainPage}
)

// app builds its list from JSON, and logs each item.
var app = input{"app", 500, func(int) string {
	return frame(`<button id=add>Add</button><button id=ask onclick="confirm('Sure?')">Ask</button><ul id=list></ul><script>{
const list = document.getElementById("list")
const add = item => { list.appendChild(document.createElement("li")).textContent = item.name; console.log(item.name) }
fetch("/items.json").then(reply => reply.json()).then(items => items.forEach(add))
document.getElementById("add").onclick = () => add({name: "New"})
}</script>`)
}}

func plainPage(int) string { return otherPage }

var otherPage = frame(`<p>Slack water.</p><a id=tab href=/other.html target=_blank>New tab</a><form action=/other.html><input id=q name=q></form>`)

func frame(main string) string {
	return `<!doctype html><title>Tides</title><nav><a id=next href=/other.html>Next</a></nav><main><h1>Tides</h1>` + main + `<p id=last>The very end.</p></main>`
}

func page(opening, item, closing string) func(int) string {
	return func(items int) string { return frame(opening + repeat(item, "", items) + closing) }
}

// repeat joins copies of text, each with its number in place of #.
func repeat(text, separator string, times int) string {
	copies := make([]string, times)
	for i := range copies {
		copies[i] = strings.ReplaceAll(text, "#", strconv.Itoa(i))
	}
	return strings.Join(copies, separator)
}

func (in input) site(items int) map[string]string {
	return map[string]string{
		"index.html":   in.page(items),
		"other.html":   otherPage,
		"items.json":   "[" + repeat(`{"id":#,"name":"Kettle #","price":#}`, ",", items) + "]",
		"results.html": `<div id=links class=results>` + repeat(`<div class="result web-result"><h2><a class=result__a href="https://example.com/#">Hit #</a></h2></div>`, "", 30),
	}
}

// cookieList is a JSON list of cookies, a hundred for each site.
func cookieList(count int) string {
	list := make([]string, count)
	for i := range list {
		list[i] = fmt.Sprintf(`{"name":"c%d","value":"%032d","domain":"site%d.test","path":"/"}`, i, i, i/100)
	}
	return "[" + strings.Join(list, ",") + "]"
}
