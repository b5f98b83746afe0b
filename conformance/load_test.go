package conformance

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

var fullLoad = flag.Bool("full-load", false, "load the server with 200 sessions and 10,000 pages")

// scrape returns the server's metrics, each summed over its labels.
func scrape(server *harness.Server) map[string]float64 {
	metrics := map[string]float64{}
	for line := range strings.Lines(ask(server, "GET /metrics", "", bearer).body) {
		if series, value, _ := strings.Cut(strings.TrimSpace(line), " "); series != "#" {
			name, _, _ := strings.Cut(series, "{")
			metrics[name] += harness.Must(strconv.ParseFloat(value, 64))
		}
	}
	return metrics
}

// serveGreeting greets a user by the cookie that it gave them at their first visit, on a page of 20 kB.
func serveGreeting(w http.ResponseWriter, r *http.Request) {
	http.SetCookie(w, &http.Cookie{Name: "u" + r.FormValue("user"), Value: "1"})
	fmt.Fprintf(w, "<!doctype html><title>%s</title><h1>cookies(%s)</h1>", r.FormValue("user"), r.Header.Get("Cookie"))
	_, _ = io.WriteString(w, strings.Repeat(`<section><h2>Geese</h2><p>They fly <b>south</b> in a <a href="/v">wedge</a>, and take turns at its head.</section>`, 170))
}

// loadUser is one client, which checks on every page that all its state is its own.
type loadUser struct {
	name   int
	client *driver.RPC
	loads  int
}

func (u *loadUser) load(siteURL string) error {
	params := fmt.Appendf(nil, `{"url":"%s/?user=%d","options":{"show_selectors_first":false}}`, siteURL, u.name)
	page, err := u.client.Call("fetch", params)
	if err != nil {
		return err
	}
	want := fmt.Sprintf("cookies(u%d=1)", u.name)
	if u.loads++; u.loads == 1 {
		want = "cookies()"
	}
	if !strings.Contains(string(page.Result), want) {
		return fmt.Errorf("user %d wants %s, and got %s%.300s", u.name, want, page.Message, page.Result)
	}
	reply, err := u.client.Call("info", json.RawMessage("{}"))
	if err != nil {
		return err
	}
	var info struct {
		Title   string
		Cookies int `json:"cookies_count"`
	}
	if json.Unmarshal(reply.Result, &info) != nil || info.Title != strconv.Itoa(u.name) || info.Cookies != 1 {
		return fmt.Errorf("user %d is in the session %s%s", u.name, reply.Message, reply.Result)
	}
	return nil
}

// Half of the clients are on HTTP and half on WebSocket. For the race detector, name a binary built with it in GANDER_BIN.
func TestServeUnderLoad(t *testing.T) {
	t.Parallel()
	const rounds = 10
	sessions, loadsPerRound := 20, 1
	if *fullLoad {
		sessions, loadsPerRound = 200, 5
	}
	site := httptest.NewServer(http.HandlerFunc(serveGreeting))
	defer site.Close()
	home := harness.NewHome(t)
	home.Patience = time.Hour
	server := harness.Must(driver.StartServer(home))
	atRest := scrape(server)["go_goroutines"]

	users := make([]*loadUser, sessions)
	for i := range users {
		users[i] = &loadUser{name: i, client: &driver.RPC{Messages: driver.NewPosts(server)}}
		if i%2 == 1 {
			users[i].client.Messages = harness.Must(driver.DialWebSocket(server))
		}
	}
	var heap []float64
	began := time.Now()
	for round := 1; round <= rounds && !t.Failed(); round++ {
		var group sync.WaitGroup
		for _, user := range users {
			group.Go(func() {
				for range loadsPerRound {
					if err := user.load(site.URL); err != nil {
						t.Error(err)
					}
				}
			})
		}
		group.Wait()
		metrics := scrape(server)
		heap = append(heap, metrics["go_gc_heap_live_bytes"]/(1<<20))
		t.Logf("%5d loads, %.0f sessions, %5.1f MiB live, %s", round*loadsPerRound*sessions, metrics["gander_sessions"], heap[round-1], time.Since(began))
	}
	if *fullLoad && !t.Failed() && heap[rounds-1] > 1.2*max(heap[rounds/2-2], heap[rounds/2-1]) {
		t.Errorf("the heap keeps growing: %.0f MiB", heap)
	}

	for _, user := range users {
		harness.Must(user.client.Call("close", json.RawMessage("{}")))
		user.client.Messages.(io.Closer).Close()
	}
	harness.WaitUntil(t, "the sessions have left nothing running", func() bool {
		metrics := scrape(server)
		return metrics["gander_sessions"] == 0 && metrics["go_goroutines"] <= atRest+5
	})
	if runtime.GOOS != "windows" {
		harness.Must(0, server.Cmd.Process.Signal(os.Interrupt))
		if err := server.Cmd.Wait(); err != nil || server.Stderr.Len() > 0 {
			t.Errorf("exit: %v, stderr: %s", err, &server.Stderr)
		}
		t.Logf("the server took %s of CPU", server.Cmd.ProcessState.UserTime()+server.Cmd.ProcessState.SystemTime())
	}
}
