package docs

import "slices"

// recipe says what an example needs beyond its own text. Most need none.
type recipe struct {
	// page is the start of the page's path, and has a part of the example.
	page, has string
	// unrun is the reason why the example cannot run here.
	unrun  string
	chrome bool
	// edits are pairs of a part of the example and what stands in for it.
	edits []string
	// script runs before a shell example.
	script string
	// file says that the example is a file of this name, which script uses.
	file string
	// shows says that the example is what script prints.
	shows bool
	// after are the calls that come before a request.
	after []string
	// idle says that a request need not change the page.
	idle bool
	// prints are parts of the output.
	prints []string
}

func recipes() []recipe { return slices.Concat(unrun(), manual(), sdks(), reference()) }

func unrun() []recipe {
	const installs = "conformance/install runs these commands, on what make dist builds"
	return []recipe{
		{page: "README.md", has: "make test", unrun: "it is what runs this test"},
		{page: "docs/install.md", has: "docker build", unrun: "it needs Docker and a registry"},
		{page: "docs/extraction.md", has: "-pages DIR", unrun: "the labelled pages are not in the repository"},
		{page: "docs/performance.md", has: "make bench", unrun: "it takes the saved pages, the peers and a quiet machine"},
		{page: "docs/developing.md", has: "GANDER_PAGES", unrun: "the saved pages are not in the repository"},
		{page: "sdk-python/", has: "pip install", unrun: installs},
		{page: "sdk-typescript/", has: "npm install", unrun: installs},
		{page: "sdk-rust/", has: "cargo add", unrun: installs},
	}
}

// home is a part of the site's home page.
const home = "grey goose"

func manual() []recipe {
	return []recipe{
		{page: "README.md", has: "go run", edits: []string{"go run ./cmd/gander", "gander"}, prints: []string{"Errors are values"}},
		{page: "README.md", has: "Learn more", prints: []string{"Errors are values"}},
		{page: "docs/install.md", has: "mcpServers", prints: []string{home}},
		{page: "docs/fetching.md", has: `"index"`, shows: true, script: "gander fetch https://example.com/slow https://example.org/ --timeout-secs 2 || [ $? = 2 ]"},
		{page: "docs/acting.md", has: `"steps"`, file: "steps.json", prints: []string{"Your orders"}, script: `gander session start --id a
			gander exec a fetch https://example.com/login
			gander exec a dispatch_tool act "$(cat steps.json)"`},
		{page: "docs/engines.md", has: `"dom_changed"`, edits: []string{"e:3", "e:2", "e:9", "e:3"}, shows: true, script: `{ gander session start --id a
			gander exec a fetch https://example.com/list
			gander exec a type --label Item Milk; } >/dev/null
			gander exec a click --text Add`},
		{page: "docs/chrome.md", has: "gander doctor", chrome: true, prints: []string{home}},
		// auth save waits for a person at a visible browser. conformance/chrome plays that person.
		{page: "docs/chrome.md", has: "auth save", prints: []string{"Your orders", "shop"},
			edits: []string{"gander auth save shop --url https://shop.example/login", "mkdir -p ~/.browserbash/auth; cp auth.json ~/.browserbash/auth/shop.json"}},
		{page: "docs/configuration.md", has: "did you mean", shows: true, script: `printf '\n[session]\ntimeout_sec = 5' >config.toml; ! gander doctor`},
		{page: "docs/serving.md", has: `"cancel"`, file: "requests", script: "gander <requests", prints: []string{"CANCELLED", home}},
		{page: "docs/serving.md", has: "gander batch", edits: []string{"results.jsonl", "results.jsonl; cat results.jsonl"}, prints: []string{home}},
		{page: "docs/serving.md", has: "gander serve ", prints: []string{"listening on http://127.0.0.1:", "Learn more"}, edits: []string{
			"gander serve ", `mkfifo said; gander serve --port 0 >said & read -r line <said; echo "$line"; `,
			"curl -i localhost:8039", "curl -D head ${line##* }",
			"curl localhost:8039", "curl ${line##* }",
			"ID-FROM-THAT-REPLY", `'"$(sed -n 's/^Gander-Session: //p' head | tr -d '\r')"'`,
		}},
		{page: "docs/testing.md", has: "gander init", script: "rm -r .gander", prints: []string{"1 passed"},
			edits: []string{"gander run-all", "GANDER_VAR_BASE_URL=https://example.com gander run-all"}},
		{page: "docs/testing.md", has: "@import", file: "mug_test.md", prints: []string{"MUG-1"}, script: `mkdir -p ~/.browserbash/auth; cp auth.json ~/.browserbash/auth/staging.json
			GANDER_VAR_BASE_URL=https://example.com GANDER_VAR_API_KEY=k3Jx81Lq gander testmd run mug_test.md`},
		{page: "docs/testing.md", has: `"pin"`, file: "variables.json", prints: []string{"Type '*****'"},
			script: `gander run "Open {{base_url}}. Type '{{pin}}' into City" --variables-file variables.json`},
		{page: "docs/testing.md", has: "runs-on", prints: []string{"1 passed"}},
		{page: "packaging/skill", has: "gander search", prints: []string{"Flyways", home, "Free for geese"}},
		{page: "packaging/skill", has: "session start", prints: []string{"wingspan is", "Greylag"}},
	}
}

func sdks() []recipe {
	return []recipe{
		{page: "docs/sdks.md", has: "Next page", prints: []string{"Red mug {", "Copper kettle {"}},
		{page: "docs/sdks.md", has: "asyncio", prints: []string{home}},
		{page: "docs/sdks.md", has: "gander.Client(url", prints: []string{"protocol"},
			edits: []string{"gander.Client(", "import gander\ntoken = 'sesame'\nprint(gander.Client(", "token)", "token).info())"}},
		{page: "docs/sdks.md", has: "new Client({ url", prints: []string{"protocol"},
			edits: []string{"new Client(", "import { Client } from 'gander-browser';\nconst token = 'sesame';\nconsole.log(await new Client(", "});", "}).info());"}},
		{page: "docs/sdks.md", has: "examples/hooks", edits: []string{"examples/", `"$REPOSITORY"/examples/`}, prints: []string{home}},
		{page: "sdk-", has: "markdown", prints: []string{home}},
	}
}

func reference() []recipe {
	const page = "docs/reference/"
	method := func(name string) string { return `"method":"` + name + `"` }
	openTab, fetched := []string{`click {"text":"Help"}`}, []string{`fetch {"url":"https://example.com/","engine":"script"}`}
	stored := []string{`storage_set {"key":"theme","value":"dark"}`}
	return []recipe{
		{page: page, has: method("wait_for"), idle: true},
		{page: page, has: method("press"), after: []string{`type {"label":"Search","text":"goose"}`}},
		{page: page, has: method("history"), after: []string{`fetch {"url":"/docs"}`}, prints: []string{"/docs"}},
		{page: page, has: method("screenshot"), chrome: true},
		{page: page, has: method("pdf"), chrome: true},
		{page: page, has: method("viewport"), chrome: true, idle: true},
		{page: page, has: method("dialog"), after: []string{`click {"text":"Empty the cart"}`}},
		{page: page, has: method("console"), after: fetched, prints: []string{"No stock"}},
		{page: page, has: method("network_stores"), after: fetched, edits: []string{"api.example.com", "127.0.0.1"}},
		{page: page, has: method("network_extract"), after: fetched, prints: []string{"Copper kettle"}},
		{page: page, has: method("cookies"), after: []string{`set_cookie {"name":"a","value":"1","domain":"example.com"}`}, prints: []string{`"a"`}},
		{page: page, has: method("storage_get"), after: stored, prints: []string{"dark"}},
		{page: page, has: method("storage_list"), after: stored, prints: []string{"dark"}},
		{page: page, has: method("switch_tab"), after: openTab},
		{page: page, has: method("close_tab"), after: openTab},
	}
}
