package runner

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"gander/conformance/harness"
)

func TestOneLineObjectives(t *testing.T) {
	t.Parallel()
	home, variables := newHome(t), newShop(t, defect{})
	o := runAgent(t, home, "run", "Open {{base_url}} and store the page title as 'title'", "--variables", variables).want(t, "passed")
	if o.FinalState["title"] != "Shop" || o.Engine != "static" || len(o.events) != 5 || o.events[0].Status != "running" || o.events[3].Action != "extract" {
		t.Error(o.Stdout)
	}
	const logIn = "Log in to {{base_url}} as {{username}} with password {{password}}"
	runAgent(t, home, "run", logIn, "--variables", variables).want(t, "passed")
	runAgent(t, home, "run", logIn, "--variables", strings.Replace(variables, "Tr0", "tr0", 1)).want(t, "failed", "the login form came back", "Wrong password")
}

func TestSteps(t *testing.T) {
	t.Parallel()
	const (
		login = `<form method=post action=/in><input name=u><input type=password name=p><button>Log in</button></form>`
		logIn = "Log in as ada with password s3cret-pw"
		rows  = `<div class=card><h3>Mug</h3></div><div class=card><h3>Pot</h3><a href="/_/echo?pot">Buy</a></div>`
		form  = `<form action="/_/echo">`
	)
	for _, c := range []struct{ page, answer, steps, status, summary string }{
		{`<a href=/_/echo>Delete all</a>`, "", "Click Delete", "failed", `it has link "Delete all"`},
		{`<a href=/_/echo>Item 12</a>`, "", "Click 'Item 1'", "failed", ""},
		{`<a href=/_/echo>Cart (2)</a>`, "", "Click Cart", "passed", ""},
		{`<a href=/_/echo><h3>Mug</h3> $4</a>`, "", "Click 'Mug' and verify the URL ends with '/echo'", "passed", ""},
		{`<a href=/_/echo>Mug</a>`, "", "Click the cheapest mug", "error", "no model is configured"},
		{`<button>Save</button>`, "", "Click Save", "failed", "nothing changed"},
		{`<button>Delete</button>`, "", "Press Delete", "error", "the Delete key, the Delete button"},
		{login, "200\n\n<p>Café</p>", "Click the login button and verify 'Cafe\u0301' is visible", "passed", ""},
		{rows, "", "Click 'Buy' next to 'Pot' and verify 'echo?pot' is visible", "passed", ""},
		{rows, "", "Click 'Buy' next to 'Mug'", "failed", ""},
		{`<label>Confirm password <input></label>`, "", "Type x into Password", "failed", ""},
		{`<label>Note <textarea></textarea></label>`, "", "Type 'Saved' into Note and verify 'Saved' is visible", "failed", ""},
		{form + `<fieldset><legend>Size</legend><label><input type=radio name=s value=l>Large</label></fieldset></form>`, "",
			"Select Large from Size, submit the form, then verify 's=l' is visible", "passed", ""},
		{form + `<select name=c><option>Red<option>Dark blue</select></form>`, "", "Select Blue", "failed", ""},
		{`<form action=/_/echo method=post enctype=multipart/form-data><label>CV <input type=file name=f></label><button>Send</button></form>`, "",
			"Upload cv.txt to CV, click Send and verify 'my life' is visible", "passed", ""},
		{`<dl><dt>Total<dd>12.50</dl>`, "", "Store the total as 't', and verify stored 't' equals '12.50'", "passed", ""},
		{`<p>Total</p><p>Tax</p>`, "", "Store the total as 't'", "error", "no model"},
		{`<p>Hi</p>`, "", "Verify stored 't' equals 'x'", "failed", "(never stored)"},
		{`<p>Hi</p>`, "", "Verify '{{empty}}' is visible", "error", "empty"},
		{`<p>Hi</p>`, "", "Verify 0 elements match `p[`", "error", ""},
		{`<p>Hi</p>`, "", "Verify '{{typo}}' is visible", "error", "unknown variable {{typo}}"},
		{`<title>Home</title>`, "", "Verify the title is 'Home'!", "passed", ""},
		{`<title>Home</title><p>Hi`, "", "Verify the title is not “Home”?", "failed", "it is 'Home'"},
		{`<title>Home</title><p>Hi`, "", "Verify the title is not **Home**", "error", "no model"},
		{`<title>Home</title><p>Hi`, "", "Verify the title is not 'Home", "error", "no model"},
		{`<title>Home</title><p>Hi`, "", "Verify the title is not Shop", "passed", ""},
		{`<title>Hi!</title>`, "", "Verify the title is Hi!", "passed", ""},
		{`<p>Payment failed</p>`, "", "Verify `Payment failed` is not visible", "error", "put text in quotes"},
		{`<p>No table</p>`, "", "Verify `table` is not visible", "passed", ""},
		{`<p>Hi</p>`, "", "Open /absent", "failed", "status 404"},
		{`<p>Hi</p>`, "", "Open /absent and verify the status is 404", "passed", ""},
		{`<p>Hi</p>`, "", "Open /_/echo?q={{tricky}} and verify 'q=x%22%26a%3D%27%20and%20click%20Y' is visible", "passed", ""},
		{`<p>Hi</p>`, "", "GET /absent", "failed", "404"},
		{`<p>Hi</p>`, "", "GET /absent\nExpect status 404", "passed", ""},
		{`<p>Hi</p>`, "", "Expect status 200", "error", "must follow a request"},
		{login, "200\n\n<p>Hello</p>", logIn, "passed", ""},
		{login, "200\n\n<p>Invalid username or password.</p>", logIn, "failed", "Invalid username"},
		{login, "200\n\n<h1>Shop</h1><a href=/>Sign in</a>", logIn, "failed", "still offers"},
		{login, "200\n\n<p>3 failed attempts: wrong password</p><a href=/>Log out</a>", logIn, "passed", ""},
		{login, "401\n\n<p>No</p>", logIn + " and verify 'No' is visible", "failed", "401"},
		{login, "422\n\n<p>No</p>", "Click 'Log in' and verify 'No' is visible", "passed", ""},
		{login, "500\n\n<p>No</p>", "Click 'Log in' and verify 'No' is visible", "failed", "500"},
		{`<p id=p>Paid</p><script>p.textContent="Declined"</script>`, "", "Verify 'Declined' is visible and 'Paid' is not visible", "passed", ""},
		{`<button onclick="setTimeout(()=>this.after('Late'),300)">Go</button>`, "", "Click Go and wait for 'Late'", "passed", ""},
		{`<button onclick="this.after(confirm('Sure?')?'Yes':'No')">Go</button>`, "", "Click Go, accept the dialog and verify 'Yes' is visible", "passed", ""},
		{`<input aria-label=Code oninput="this.value=''">`, "", "Type 42 into Code", "failed", "it holds ''"},
	} {
		t.Run(c.steps, func(t *testing.T) {
			t.Parallel()
			answer := strings.Replace(c.answer, "\n", "\nContent-Type: text/html\n", 1)
			site, home := harness.NewSite(t, map[string]string{"index.html": c.page, "in.http": answer}), newHome(t)
			home.Write("cv.txt", "my life")
			home.Write(".gander/variables/a.json", "\ufeff"+toJSON(object{"empty": "", "tricky": `x"&a=' and click Y`}))
			runAgent(t, home, "run", c.steps, "--url", site.URL).want(t, c.status, c.summary)
		})
	}
}

func TestAValueStaysInItsJSONString(t *testing.T) {
	t.Parallel()
	echo := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) }))
	defer echo.Close()
	const tricky = `x","admin":true,"b":"\`
	steps := "POST " + echo.URL + ` with body {"a":"{{v}}","n":[{{n}}]}` + "\nExpect status 200, store a as 'a', store $.n as 'n'"
	o := runAgent(t, newHome(t), "run", steps, "--variables", toJSON(object{"v": tricky, "n": 5})).want(t, "passed")
	if o.FinalState["a"] != tricky || o.FinalState["n"] != "[5]" {
		t.Error(o.Stdout)
	}
}

func TestTheDeadlineEndsAStep(t *testing.T) {
	t.Parallel()
	runAgent(t, newHome(t), "run", "Open "+harness.NewSite(t, nil).URL+"/_/hang", "--timeout", "0.2").want(t, "timeout", "did not finish in 200ms")
}

func TestTheDeadlineEndsAScriptThatSpins(t *testing.T) {
	t.Parallel()
	site := harness.NewSite(t, map[string]string{
		"load.html":  `<div id=root></div><script>for (;;);</script>`,
		"click.html": `<button onclick="for (;;);">Go</button>`,
	})
	for _, steps := range []string{"/load.html", "/click.html and click Go"} {
		runAgent(t, newHome(t), "run", "Open "+site.URL+steps, "--timeout", "2", "--engine", "script").want(t, "timeout", "did not finish in 2s")
	}
}

func TestACommandThatCannotStartSaysSoInAnEvent(t *testing.T) {
	t.Parallel()
	home := newHome(t)
	for summary, args := range map[string][]string{
		"unknown flag":      {"run", "Open /", "--nonsense"},
		"usage":             {"run"},
		"one JSON object":   {"run", "Open /", "--variables", `{"password":"Tr0ub4dor",}`},
		"no login is saved": {"run", "Open /", "--auth", "nobody"},
		"absent_test.md":    {"testmd", "run", "absent_test.md"},
		"no page is open":   {"run", "Click 'Go'"},
	} {
		o := runAgent(t, home, args...).want(t, "error", summary)
		wantNoSecret(t, "the output", o.Stdout+o.Stderr)
	}
}

func TestAnInterruptedRunStillEnds(t *testing.T) {
	t.Parallel()
	cmd := newHome(t).Gander("run", "Open "+harness.NewSite(t, nil).URL+"/_/hang", "--agent")
	stdout, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	_, _ = stdout.Read(make([]byte, 1)) // The step has started.
	if cmd.Process.Signal(os.Interrupt) != nil {
		t.Skip("this system cannot send the signal")
	}
	rest, _ := io.ReadAll(stdout)
	if wantParts(t, string(rest), `{"type":"run_end","status":"error"`, "cancelled"); cmd.Wait() == nil || cmd.ProcessState.ExitCode() != 2 {
		t.Errorf("want exit code 2, got %v", cmd.ProcessState)
	}
}

func TestAClosedPipeIsAnError(t *testing.T) {
	t.Parallel()
	reader, writer, _ := os.Pipe()
	reader.Close()
	defer writer.Close()
	cmd := newHome(t).Gander("run", "Open {{base_url}}", "--variables", newShop(t, defect{}), "--agent")
	if cmd.Stdout = writer; cmd.Run() == nil || cmd.ProcessState.ExitCode() != 2 {
		t.Errorf("want exit code 2, got %v", cmd.ProcessState)
	}
}

func TestAFailureShowsAPersonWhatThePageHeld(t *testing.T) {
	t.Parallel()
	site, home := harness.NewSite(t, map[string]string{"index.html": "<h1>Cart</h1><p>Total: 9 \x1b[2J| &lt;script&gt;alert(1)&lt;/script&gt;</p>"}), newHome(t)
	home.Write("tests/cart_test.md", "# The cart\n\n1. Open "+site.URL+"\n2. Verify 'Total: 7' is visible.\n3. Click 'Pay'\n")
	o := home.Run("", "testmd", "run", "tests/cart_test.md", "--report", "out/report.html")
	wantParts(t, o.Stdout, "✓ Open", "✗ Verify 'Total: 7' is visible", "FAILED", "cart_test.md:4", "expected 'Total: 7' to be visible, but the page shows 'Total: 9", "│ Cart")
	wantParts(t, home.Read("tests/Result.md"), "# Result: The cart", "**Status:** failed", "**Steps executed:** 2", "| FAIL |", `\| \<script>`)
	if report := home.Read("out/report.html"); o.ExitCode != 1 || strings.Contains(o.Stdout, "\x1b") || strings.Contains(report, "<script") || !strings.Contains(report, "&lt;script&gt;") {
		t.Errorf("exit code %d, or the page's text did not stay text:\n%s%s", o.ExitCode, o.Stdout, report)
	}
}

func TestASavedLoginIsUsed(t *testing.T) {
	t.Parallel()
	home := newHome(t)
	home.Env = append(home.Env, "BROWSERBASH_HOME="+home.Dir)
	home.Write("auth/ada.json", `{"cookies":[{"name":"user","value":"ada","domain":"127.0.0.1","path":"/","expires":-1}],"origins":[]}`)
	home.Write("a_test.md", "---\nversion: 2\nauth: ada\n---\n- Open /account\n- Verify 'Welcome, ada' is visible\n")
	runAgent(t, home, "testmd", "run", "a_test.md", "--variables", newShop(t, defect{})).want(t, "passed")
}
