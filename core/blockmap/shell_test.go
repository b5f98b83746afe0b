package blockmap

import (
	"strings"
	"testing"

	"gander/core/dom"
)

func TestIsShell(t *testing.T) {
	const script = `<script src="/app.js"></script>`
	menu := "<nav>" + strings.Repeat(`<a href="/p">A section of the site</a>`, 30) + "</nav>"
	prose := "<p>" + strings.Repeat("Words that a person came to read. ", 10) + "</p>"
	banner := `<div class="cookie-banner">` + strings.Repeat("We use cookies. ", 30) + `<button>OK</button></div>`
	for _, tc := range []struct {
		name, source string
		want         bool
	}{
		{"empty mount", `<div id="root"></div>` + script, true},
		{"custom element", `<shop-front></shop-front><script type=module>start()</script>`, true},
		{"noscript notice", `<noscript>You need to enable JavaScript to run this app.</noscript><div></div>` + script, true},
		{"loading notice", `<h1>Orders</h1><p>Loading orders…</p>` + script, true},
		{"splash drawing", `<div id=app><svg><text>Acme</text></svg></div>` + script, true},
		{"splash picture", `<div id=app><img src=logo.png></div>` + script, true},
		{"menus around an empty main", menu + `<main></main><footer>All rights reserved</footer>` + script, true},
		{"consent banner over an empty mount", banner + `<div id=__next></div>` + script, true},
		{"splash screen over a form for password managers", `<div class=preloader></div><form><input name=user></form>` + script, true},
		{"heading over an empty list", `<h1>Products</h1><ul id=list></ul>` + script, true},

		{"no scripts", `<div id="root"></div>`, false},
		{"only data scripts", `<div id="root"></div><script type="application/ld+json">{}</script>`, false},
		{"tiny page with analytics", `<h1>Closed</h1><p>Back on Monday.</p>` + script, false},
		{"heading alone", `<h1>It works</h1>` + script, false},
		{"tiny page about loading", `<p>Loading bay 3 is closed.</p>` + script, false},
		{"rendered mount", `<div id="root"><p>Signed out.</p></div>` + script, false},
		{"login form", `<noscript>Please enable JavaScript</noscript><form><input name=u><button>Go</button></form>` + script, false},
		{"button with a place for output", `<button>Roll</button><div id=out></div>` + script, false},
		{"chart", `<div id=chart><svg><text>May</text><text>June</text><text>July</text></svg></div>` + script, false},
		{"empty editor that has started", `<div id=editor contenteditable><p><br></p></div>` + script, false},
		{"picture", `<main><img src=comic.png></main>` + script, false},
		{"frame", `<iframe src=/map></iframe>` + script, false},
		{"directory of links", menu + script, false},
		{"content beside an empty mount", `<div id=app></div>` + prose + script, false},
	} {
		if got := IsShell(parse(tc.source)); got != tc.want {
			t.Errorf("%s: IsShell = %v", tc.name, got)
		}
	}
}

func TestUnfinished(t *testing.T) {
	const script = `<script src=/app.js></script>`
	article := "<p>" + strings.Repeat("A sentence of an article. ", 30)
	for source, want := range map[string]bool{
		`<div id=root></div>` + script:                                   true,
		`<input><ul></ul>` + script:                                      true,
		`<table><thead><tr><th>Name</thead></table>` + script:            true,
		`<p>Hello, <span id=name></span></p>` + script:                   true,
		`<div id=root><p>0 items</p><button>Add</button></div>` + script: true,
		`<textarea>## Slide</textarea>` + script:                         true,
		`<textarea name=reply>Dear</textarea>` + script:                  false,
		`<input><ul></ul>`:                                               false,
		`<main><h1>Contact</h1><p>Write to us.</p></main>` + script:      false,
		`<div id=root>` + article + `</div><div id=ad></div>` + script:   false,
	} {
		if got := Unfinished(dom.Parse(source, "")); got != want {
			t.Errorf("Unfinished(%.70s) = %v", source, got)
		}
	}
}
