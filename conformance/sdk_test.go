package conformance

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"gander/conformance/driver"
	"gander/conformance/harness"
	"gander/conformance/suite"
)

// sdkChecks are the rows of the matrix that a case cannot express.
var sdkChecks = map[string]func(*testing.T, driver.Driver){
	"timeout":         sdkTimesOut,
	"child-dies":      sdkReportsADeadChild,
	"unknown-fields":  sdkAcceptsANewerGander,
	"every-parameter": sdkSendsEveryParameter,
}

func startSDK(t *testing.T, d driver.Driver, home *harness.Home) *driver.SDK {
	client := harness.Must(d.Start(home)).(*driver.SDK)
	t.Cleanup(func() {
		if err := client.Close(); err != nil {
			t.Error(err)
		}
	})
	return client
}

// outcome calls a typed method and describes what came of it.
func outcome(client *driver.SDK, method, params string) string {
	reply := harness.Must(client.Call(method, json.RawMessage(params)))
	return fmt.Sprintf("%s retryable=%t %s%s", reply.Code, reply.Retryable, reply.Message, reply.Result)
}

func sdkTimesOut(t *testing.T, d driver.Driver) {
	site, home := harness.NewSite(t, nil), harness.NewHome(t)
	client := startSDK(t, d, home)
	client.Timeout = 50 * time.Millisecond
	wantParts(t, outcome(client, "fetch", site.Expand(`{"url":"{{site}}/_/hang","options":{"timeout_secs":600}}`)), "TIMEOUT retryable=true", "no reply")
	// Had the SDK not cancelled that call, this one would wait behind it.
	client.Timeout = 25 * time.Second
	wantParts(t, outcome(client, "fetch", site.Expand(`{"url":"{{site}}/_/count"}`)), "Request 1")
}

func sdkReportsADeadChild(t *testing.T, d driver.Driver) {
	home := harness.NewHome(t)
	wrapper := home.Write("gander", "#!/bin/sh\necho $$ >pid\necho last words >&2\nexec \"$REAL_GANDER\" \"$@\"\n")
	harness.Must(0, os.Chmod(wrapper, 0o755))
	home.Env = append(home.Env, "GANDER_BIN="+wrapper, "REAL_GANDER="+harness.Binary())
	killer := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		harness.Must(0, harness.Must(os.FindProcess(harness.Must(strconv.Atoi(strings.TrimSpace(home.Read("pid")))))).Kill())
		<-r.Context().Done()
	}))
	defer killer.Close()
	client := startSDK(t, d, home)
	wantParts(t, outcome(client, "fetch", `{"url":"`+killer.URL+`"}`), "TRANSPORT_ERROR", "last words")
	wantParts(t, outcome(client, "info", "{}"), "TRANSPORT_ERROR", "last words")
}

func sdkAcceptsANewerGander(t *testing.T, d driver.Driver) {
	home := harness.NewHome(t)
	home.Env = append(home.Env, "GANDER_BIN="+harness.Must(filepath.Abs("fake/gander.py")))
	client := startSDK(t, d, home)
	wantParts(t, outcome(client, "info", "{}"), `"version"`, `"9"`)
	wantParts(t, outcome(client, "text", `{"selector":"new-error"}`), "NEW_CODE retryable=true it failed")
}

// sdkSendsEveryParameter also reaches the methods whose cases are too slow for every driver.
func sdkSendsEveryParameter(t *testing.T, d driver.Driver) {
	spec, _ := loadSuite(t)
	home := harness.NewHome(t)
	home.Env = append(home.Env, "GANDER_BIN="+harness.Must(filepath.Abs("fake/gander.py")), "FAKE_ECHO=1")
	client := startSDK(t, d, home)
	for _, sample := range spec.Samples() {
		if sample.Name == "info" || sample.Name == "close" {
			continue // The transport's own.
		}
		want := fmt.Sprintf(`{"method":%q,"params":%s}`, sample.Name, sample.Params)
		if sample.Tool {
			want = fmt.Sprintf(`{"method":"dispatch_tool","params":{"name":%q,"arguments":%s}}`, sample.Name, sample.Params)
		}
		if err := suite.Match(harness.Must(client.Call(sample.Name, sample.Params)).Message, want); err != nil {
			t.Errorf("%s sent another request: %v", sample.Name, err)
		}
	}
}

func TestABrokenSDKMethodFailsItsCase(t *testing.T) {
	t.Parallel()
	spec, cases := loadSuite(t)
	c := cases[slices.IndexFunc(cases, func(c *suite.Case) bool { return c.Name == "history/back-forward" })]
	for _, test := range []struct{ name, from, to, want string }{
		{"wrong method", `self._request("back"`, `self._request("forward"`, "back {}"},
		{"dropped parameter", `"url": url,`, "", "fetch {"},
		{"missing method", "def back(", "def backward(", "no attribute 'back'"},
		{"lost result", `return self._request("back"`, `self._request("back"`, "back {}"},
	} {
		t.Run(test.name, func(t *testing.T) {
			broken := harness.NewHome(t)
			python := driver.SDKs(broken.Dir)[0]
			needAdapter(t, python)
			harness.Must(0, os.CopyFS(broken.Dir, os.DirFS("../sdk-python/src")))
			const methods = "gander/_methods_gen.py"
			broken.Write(methods, strings.ReplaceAll(broken.Read(methods), test.from, test.to))
			wantParts(t, fmt.Sprint(c.Run(t, spec, python)), test.want)
		})
	}
}
