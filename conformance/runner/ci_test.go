package runner

import (
	"strings"
	"testing"

	"gander/conformance/harness"
)

func TestAPasswordComesFromTheEnvironmentAsItIs(t *testing.T) {
	t.Parallel()
	const password = `quote" and \ slash`
	home, site := newHome(t), harness.NewSite(t, map[string]string{"index.html": `<form action=/_/echo method=post><input name=pass placeholder=Code><button>Send</button></form>`})
	path := home.Write("one_test.md", "- Open {{baseUrl}}\n- Type '{{password}}' into Code\n- Click Send\n- Verify 'pass=quote%22+and+%5C+slash' is visible\n")
	home.Write(".gander/variables/default.json", `{"password":"outranked"}`)
	home.Env = append(home.Env, "GANDER_VAR_baseUrl=", "GANDER_VAR_PASSWORD="+password)
	runAgent(t, home, "testmd", "run", path).want(t, "error", "GANDER_VAR_baseUrl")

	home.Env = append(home.Env, "GANDER_VAR_baseUrl="+site.URL)
	o := runAgent(t, home, "run-all", path)
	if o.ExitCode != 0 || strings.Contains(o.Stdout, "slash") {
		t.Errorf("want a pass that shows no password, got %+v", o.Output)
	}
	runAgent(t, home, "run", "one_test.md").want(t, "error", "gander testmd run")
}
