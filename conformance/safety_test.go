package conformance

import (
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"gander/conformance/harness"
)

func TestARemoteBrowserWithOnlyHostDoesNotStart(t *testing.T) {
	t.Parallel()
	home, site := harness.NewHome(t), harness.NewSite(t, map[string]string{"index.html": "<p>Page"})
	for _, command := range [][]string{nil, {"mcp"}, {"fetch", site.URL}} {
		wantFailure(t, home, "cannot be held to --only-host", append(command, "--only-host", "127.0.0.1", "--cdp-endpoint", site.URL)...)
	}
	home.Configure(site.Expand("chrome.endpoint = '{{site}}'\nnetwork.only_hosts = ['127.0.0.1']"))
	wantFailure(t, home, "cannot be held to --only-host", "--engine", "chrome")
	wantParts(t, succeed(t, home, "fetch", site.URL), "Page")
}

func TestAPagesScriptsTrustTheCAFileAndNothingElse(t *testing.T) {
	t.Parallel()
	secure := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprint(w, `document.body.append("Trusted")`)
	}))
	secure.Config.ErrorLog = log.New(io.Discard, "", 0)
	secure.StartTLS()
	defer secure.Close()
	home, site := harness.NewHome(t), harness.NewSite(t, map[string]string{"index.html": `<p>Page</p><script src="` + secure.URL + `"></script>`})
	if got := succeed(t, home, "fetch", site.URL, "--engine", "script"); strings.Contains(got, "Trusted") {
		t.Errorf("without the file: %s", got)
	}
	authority := home.Write("ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: secure.Certificate().Raw})))
	wantParts(t, succeed(t, home, "fetch", site.URL, "--engine", "script", "--ca-file", authority), "Trusted")
}

func TestEventsHoldNoSecretAndTheConfigurationIsNotRewritten(t *testing.T) {
	t.Parallel()
	const config = "# mine\n[[secrets]] # kept\nname='key'\nsite='127.0.0.1'\nvalue='Zq81 xKw7/Lp'\n"
	home, site := harness.NewHome(t), harness.NewSite(t, nil)
	home.Configure(config)
	out := home.Run(mcpHandshake+toolCall(1, "visit_website", site.Expand(`{"url":"{{site}}/_/echo?k=${gander_secret_1}"}`))+
		toolCall(2, "config_set", `{"key":"session.user_agent","value":"x"}`), "mcp", "--tools", "all")
	wantParts(t, out.Stderr, "/_/echo?k=${gander_secret_1}")
	wantParts(t, out.Stdout, `unknown tool \"config_set\"`)
	if strings.Contains(out.Stdout+out.Stderr, "xKw7") || home.Read("config.toml") != config {
		t.Errorf("%+v\n%s", out, home.Read("config.toml"))
	}
}
