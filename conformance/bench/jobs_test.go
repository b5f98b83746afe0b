package bench

import (
	"fmt"
	"slices"
	"strings"
)

// job is what one figure times. A call is a method, a space and its parameters, in which
// {{site}} is the input's site, {{dir}} the working folder, and {{ref}} the first ref of the reply before.
type job struct {
	name string
	// once and before are not timed. They precede the first round and every round.
	once, before []string
	timed        []string
	// ends says that the calls end the session, which leaves time for one round.
	ends bool
}

// after makes a job of each call, named for its method or tool. A name and a colon may precede a call.
func after(before []string, calls ...string) []job {
	jobs := make([]job, len(calls))
	for i, call := range calls {
		name, _, _ := strings.Cut(call, " ")
		if label, named := strings.CutSuffix(name, ":"); named {
			name, call = label, call[len(name)+1:]
		}
		jobs[i] = job{name: name, before: before, timed: []string{call}}
	}
	return jobs
}

// given is [after] for calls that can follow one another without a new start.
func given(once []string, calls ...string) []job {
	jobs := after(nil, calls...)
	for i := range jobs {
		jobs[i].once = once
	}
	return jobs
}

func tool(name, arguments string) string {
	return fmt.Sprintf(`%s: dispatch_tool {"name":%q,"arguments":%s}`, "tool_"+name, name, arguments)
}

const (
	load  = `navigate {"url":"{{site}}/"}`
	leave = `navigate {"url":"{{site}}/other.html"}`
	fetch = `fetch {"url":"{{site}}/","options":{"show_selectors_first":false}}`
)

var loaded = []string{load}

// reading has a new page for each round, since what is derived from a page is kept.
var reading = slices.Concat(
	after(nil, load, fetch, `discover {"url":"{{site}}/","goal":"tide"}`, tool("visit_website", `{"url":"{{site}}/"}`)),
	after(loaded,
		`links {}`, `blockmap {}`, `body {}`, `text {}`, `text_main {}`, `text_clean {}`, `extract {}`, `extract_cards {}`,
		`query {"selector":"a, td, input, section, b"}`, `query_debug {"selector":"main .absent"}`, `query_text {"text":"very end"}`,
		`dom_query {"selector":"h2, li, tr, label"}`, `find_text {"text":"tide"}`, `text_around {"text":"very end"}`,
		`route_discover {"goal":"tide table"}`, `page_model {"goal":"tide"}`, `wait_for {"text":"very end"}`,
		`extract_list {"item_selector":"li, tr, .card","fields":{"name":"h3, td, a","link":"a @href"},"limit":1000000}`,
		`click {"text":"Next"}`, tool("read_page", `{"query":"when the tide turns"}`),
	),
	after([]string{load, leave}, `back {}`),
)

// jobs returns what is timed on so many items of an input.
func jobs(in input, items int) []job {
	own := ownJobs(in.name, items)
	if slices.ContainsFunc(pages, func(page input) bool { return page.name == in.name }) {
		return slices.Concat(reading, own)
	}
	return own
}

func ownJobs(input string, items int) []job {
	switch input {
	case rows.name:
		return after(loaded, `extract_table {"selector":"table"}`, `table_to_json {}`, tool("extract", `{"kind":"table"}`))
	case links.name:
		return slices.Concat(
			after([]string{leave, load, `back {}`}, `forward {}`),
			after([]string{fetch}, fmt.Sprintf(`follow: fetch {"text":"number %d"}`, items-1)),
			given([]string{`navigate {"url":"{{site}}/","engine":"chrome"}`},
				`screenshot {}`, `viewport {"width":1280,"height":720}`, `pdf {"path":"{{dir}}/page.pdf"}`),
		)
	case controls.name:
		return formJobs(items)
	case app.name:
		return appJobs()
	case cookies.name:
		return cookieJobs(items)
	case storage.name:
		return storageJobs(items)
	case steps.name:
		return sessionJobs(items)
	case tabs.name:
		opened := slices.Concat(loaded, slices.Repeat([]string{openTab}, items))
		closing := job{name: "close_tab", once: opened, before: []string{openTab}, timed: []string{`close_tab {}`}}
		return append(given(opened, `tabs {}`, `switch_tab {"tab":1}`), closing)
	case tests.name:
		const variables = `"variables":{"site":"{{site}}"},"model":"none"}`
		return after(nil,
			`run_objective {"objective":"Open {{site}}/ and `+repeat(`click 'Next'`, ", ", items)+` and verify 'Slack water' is visible",`+variables,
			`run_test_file {"path":"{{dir}}/long_test.md",`+variables,
			`run_suite {"dir":"{{dir}}/suite",`+variables)
	}
	return nil
}

const openTab = `click {"selector":"#tab"}`

func formJobs(items int) []job {
	last := fmt.Sprintf("#f%d", items-1)
	found := func(selector string) []string { return []string{load, `query {"selector":"` + selector + `"}`} }
	return slices.Concat(
		after(found(last), `type {"ref":"{{ref}}","text":"Oslo"}`, `press {"ref":"{{ref}}","key":"Enter"}`),
		after(found("form"), `submit {"ref":"{{ref}}"}`),
		after(loaded,
			`fill {"fields":[`+repeat(`{"selector":"input[name=f#]","value":"Oslo"}`, ",", items)+`]}`,
			`fill_by_label: fill {"fields":[`+repeat(`{"text":"Tide field #","value":"Oslo"}`, ",", items)+`]}`,
			`select {"selector":"#port","value":"Bergen"}`, `check {"selector":"#agree"}`, `activate {"text":"Send"}`,
			`upload {"selector":"#photo","paths":["{{dir}}/long_test.md"]}`,
			tool("act", fmt.Sprintf(`{"steps":[{"action":"type","target":"Tide field %d","value":"Oslo"}]}`, items-1))),
	)
}

func appJobs() []job {
	const run = `navigate {"url":"{{site}}/","exec_scripts":true}`
	running := []string{run}
	return slices.Concat(
		[]job{{name: "navigate", timed: []string{run, `text {"selector":"#list li:last-child"}`}}},
		given(running, `click {"selector":"#add"}`, `hover {"selector":"#add"}`, `scroll {"direction":"bottom"}`, `settle {}`,
			`eval {"code":"[...document.querySelectorAll('li')].map(item => item.textContent)"}`, tool("evaluate", `{"code":"list.children.length"}`),
			`console {}`, `network_stores {}`, `network_extract {"query":"kettle"}`),
		after(running, `network_stores_clear {}`),
		[]job{{name: "dialog", once: running, before: []string{`click {"selector":"#ask"}`}, timed: []string{`dialog {"accept":true}`}}},
	)
}

func cookieJobs(items int) []job {
	const one = `set_cookie {"name":"one","value":"{{round}}","domain":"127.0.0.1"}`
	list := cookieList(items)
	full := []string{`cookies_set {"cookies":` + list + `,"url":"{{site}}/"}`}
	return slices.Concat(
		after([]string{`cookies_clear {}`}, full[0], fmt.Sprintf(`cookies_import {"content":%q}`, list)),
		after(full, `cookies_clear {}`),
		given(full, one, `cookies {}`, `cookies_get {}`, `cookies_export {"path":"{{dir}}/cookies.json"}`, fetch),
		[]job{{name: "delete_cookie", once: full, before: []string{one}, timed: []string{`delete_cookie {"name":"one","domain":"127.0.0.1"}`}}},
	)
}

func storageJobs(items int) []job {
	const one = `storage_set {"key":"one","value":"{{round}}"}`
	full := slices.Concat([]string{fetch}, strings.Split(repeat(`storage_set {"key":"key#","value":"The value of item #"}`, "\n", items), "\n"))
	return slices.Concat(
		given(full, one, `storage_get {"key":"key1"}`, `storage_list {}`),
		after(full, `storage_clear {}`),
		[]job{{name: "storage_delete", once: full, before: []string{one}, timed: []string{`storage_delete {"key":"one"}`}}},
	)
}

func sessionJobs(items int) []job {
	cycle := strings.Join([]string{
		`fetch {"url":"{{site}}/?n=#"}`, `fill {"selector":"input","value":"step #"}`, `submit {"selector":"form"}`,
		`set_cookie {"name":"step","value":"#","domain":"127.0.0.1"}`, `dom_query {"selector":"h1"}`,
	}, "\n")
	session := strings.Split(repeat(cycle, "\n", max(1, items/5)), "\n")
	return slices.Concat(
		[]job{{name: "session", timed: session, ends: true}},
		given(append(session, load), `history {}`, `info {}`, `report_outcome {"navigation_id":"nav_1","success":true}`),
		given(nil, `config {"step_delay":0}`, `cancel {"request_id":0}`, `rpc.discover {}`, `search {"query":"tides"}`, tool("web_search", `{"query":"tides"}`)),
		[]job{
			{name: "close", once: loaded, timed: []string{`close {}`}, ends: true},
			{name: "quit", once: loaded, timed: []string{`quit {}`}, ends: true},
		},
	)
}
