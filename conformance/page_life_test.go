package conformance

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

func fetchWithScripts(client driver.Client, url string) string {
	return string(harness.Must(client.Call("fetch", harness.Must(json.Marshal(map[string]string{"url": url, "engine": "script"})))).Result)
}

func TestAScriptHasItsPagesCharset(t *testing.T) {
	t.Parallel()
	site := harness.NewSite(t, map[string]string{
		"page.http":   "200\nContent-Type: text/html\n\n<meta charset=shift_jis><p></p><script src=/script></script>",
		"script.http": "200\nContent-Type: text/javascript\n\ndocument.querySelector('p').append('\x93\xfa\x96\x7b')",
	})
	wantParts(t, fetchWithScripts(harness.Must(driver.StartRPC(harness.NewHome(t))), site.URL+"/page"), `"markdown":"日本"`)
}

func TestABeaconOutlastsThePageThatIsLeft(t *testing.T) {
	t.Parallel()
	beacons := make(chan string, 1)
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch body, _ := io.ReadAll(r.Body); {
		case r.Method == http.MethodPost:
			beacons <- string(body)
		case strings.HasSuffix(r.URL.Path, "first"):
			_, _ = io.WriteString(w, `<html><p>First<script>onpagehide = () => navigator.sendBeacon('/', 'draft')</script>`)
		}
	}))
	defer site.Close()
	client := harness.Must(driver.StartRPC(harness.NewHome(t)))
	fetchWithScripts(client, site.URL+"/first")
	fetchWithScripts(client, site.URL+"/second")
	select {
	case body := <-beacons:
		wantParts(t, body, "draft")
	case <-time.After(time.Minute):
		t.Error("no beacon came")
	}
}
