package runner

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gander/conformance/harness"
)

func greetingSite(t *testing.T, code string) string {
	return harness.NewSite(t, map[string]string{
		"index.html": `<p id=code>` + code + `</p><form action=/_/echo><label>Name <input name=n></label><button>Send</button></form>`,
		"api.json":   `{"code":"` + code + `"}`,
	}).URL
}

func TestBothVersionsCheckWithoutAModelAndCountStepsOnce(t *testing.T) {
	t.Parallel()
	home, variables := newHome(t), toJSON(object{"site": greetingSite(t, "Z-9"), "id": "code"})
	for _, version := range []string{"1", "2"} {
		home.Write("a_test.md", "---\nversion: "+version+"\n---\n- GET {{site}}/api.json\n- Expect status 200, store $.code as 'code'.\n"+
			"- Open {{site}}\n- Verify '{{ code }}' is visible.\n- Verify 1 element matches `#{{id}}`.\n- Verify '{{code}}9' is visible.\n")
		o := runAgent(t, home, "testmd", "run", "a_test.md", "--variables", variables).want(t, "failed", "'Z-99' to be visible")
		for i, e := range o.events[:len(o.events)-1] {
			if e.Step != i/2+1 {
				t.Fatalf("the steps are not in one sequence:\n%s", o.Stdout)
			}
		}
	}
}

func TestARecordingHoldsNamesAndTakesNewValues(t *testing.T) {
	t.Parallel()
	home := newHome(t)
	m := newModel(t, home, "ollama", says(act("type", "Name", "Grace Z-9"), act("click", "Send", ""), verify("'GET /_/echo' is visible"), done("passed")))
	home.Write("a_test.md", "---\nversion: 2\n---\n- Open {{site}}\n- Store the text of `#code` as 'code'\n"+
		"- Introduce yourself as {{who}} with {{code}}\n- Store the URL as 'url'\n")
	run := func(who, code string, args ...string) outcome {
		variables := toJSON(object{"site": greetingSite(t, code), "who": who})
		return runAgent(t, home, append([]string{"testmd", "run", "a_test.md", "--variables", variables}, args...)...).want(t, "passed")
	}
	wantParts(t, strings.Join(run("Grace", "Z-9").Warnings, "\n"), "judged by a model")
	wantParts(t, m.sent()[0], `{{code}} is \"Z-9\"`)
	files, _ := filepath.Glob(filepath.Join(home.Dir, ".gander/cache/*.json"))
	if recording, _ := os.ReadFile(files[0]); strings.Contains(string(recording), "Grace") || strings.Contains(string(recording), "Z-9") {
		t.Errorf("the recording holds a value:\n%s", recording)
	}
	wantParts(t, run("Linus", "Q-77", "--model", "none").FinalState["url"], "?n=Linus+Q-77")
}

func TestAWebhookAndAVendorGetNoSecret(t *testing.T) {
	t.Parallel()
	requests := make(chan string, 8)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		requests <- r.FormValue("caps") + string(body)
		w.WriteHeader(http.StatusUnauthorized)
	}))
	defer server.Close()
	home, variables := newHome(t), newShop(t, defect{})
	home.Write("t/a_test.md", "- Open {{base_url}}/debug?p={{password}}\n- Verify the URL is '{{api_key}}'")
	runAgent(t, home, "run-all", "t", "--variables", variables, "--notify", server.URL)
	hook := <-requests
	wantParts(t, hook, "?p=*****")
	wantNoSecret(t, "the webhook", hook)

	home.Configure("[chrome]\nprovider = 'browserstack'\nuser = 'u'\nkey = 'k'\nendpoint = 'ws" + strings.TrimPrefix(server.URL, "http") + "'")
	runAgent(t, home, "run", "Log in as ada with password Tr0ub4dor-3", "--url", "{{base_url}}", "--variables", variables, "--engine", "chrome")
	capabilities := <-requests
	wantParts(t, capabilities, "Log in as ada")
	wantNoSecret(t, "the test's name", capabilities)
}
