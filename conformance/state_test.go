package conformance

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

// homeWithState returns a home whose saved state is the file at the returned path.
func homeWithState(t *testing.T) (*harness.Home, string) {
	home := harness.NewHome(t)
	home.Configure("[session]\nsession_path = \"state/session.enc\"\n")
	return home, filepath.Join(home.Dir, "state", "session.enc")
}

// mustCall returns the result of a call that has to succeed.
func mustCall(t *testing.T, client driver.Client, method, params string, args ...any) string {
	t.Helper()
	reply := harness.Must(client.Call(method, fmt.Appendf(nil, params, args...)))
	if reply.Code != "" {
		t.Fatalf("%s: %s %s", method, reply.Code, reply.Message)
	}
	return string(reply.Result)
}

func kill(watch *driver.Watch) {
	harness.Must(0, watch.Cmd.Process.Kill())
	_ = watch.Cmd.Wait() // It reports the kill.
}

// savedCookies returns the names of the cookies that a new process finds.
func savedCookies(t *testing.T, home *harness.Home) map[string]bool {
	watch := harness.Must(driver.StartWatch(home))
	defer kill(watch)
	var list struct{ Cookies []struct{ Name string } }
	harness.Must(0, json.Unmarshal([]byte(mustCall(t, watch, "cookies", "{}")), &list))
	names := map[string]bool{}
	for _, c := range list.Cookies {
		names[c.Name] = true
	}
	return names
}

func TestKillsLoseNoAcknowledgedCookie(t *testing.T) {
	t.Parallel()
	const kills, queued = 200, 20
	home, _ := homeWithState(t)
	random := rand.New(rand.NewPCG(1, 2))
	var acknowledged []string
	interrupted := 0
	for round := range kills {
		watch := harness.Must(driver.StartWatch(home))
		var commands strings.Builder
		for seq := range queued {
			fmt.Fprintf(&commands, `{"id":"c%d_%d","action":"set_cookie","v":1,"seq":%[2]d,"name":"c%[1]d_%[2]d","value":"1","domain":"example.com"}`+"\n", round, seq)
		}
		harness.Must(0, watch.Append(commands.String()))
		// Most kills wait for a first answer, so that they fall among the saves on a machine of any speed.
		if round%10 != 0 {
			harness.Must(watch.Receive())
		}
		time.Sleep(time.Duration(random.IntN(4000)) * time.Microsecond)
		kill(watch)
		results := home.Read("results.jsonl")
		for line := range strings.Lines(results) {
			var result struct {
				ID string
				OK bool
			}
			if json.Unmarshal([]byte(line), &result) != nil {
				continue // The kill tore it.
			}
			if !result.OK {
				t.Fatal(line)
			}
			acknowledged = append(acknowledged, result.ID)
		}
		if strings.Count(results, "\n") < queued {
			interrupted++
		}
	}
	saved := savedCookies(t, home)
	for _, name := range acknowledged {
		if !saved[name] {
			t.Errorf("%s was acknowledged and lost", name)
		}
	}
	t.Logf("%d cookies acknowledged; %d of %d kills fell among the commands", len(acknowledged), interrupted, kills)
}

func TestTwoProcessesKeepEachOthersChanges(t *testing.T) {
	t.Parallel()
	const each = 40
	home, _ := homeWithState(t)
	home.Write("old.txt", "example.com\tFALSE\t/\tFALSE\t0\told\t1\n")
	home.Run("", "cookies", "import", "old.txt")
	var watches [2]*driver.Watch
	for i := range watches {
		own := harness.NewHome(t)
		own.Env = home.Env
		watches[i] = harness.Must(driver.StartWatch(own))
		wantParts(t, mustCall(t, watches[i], "cookies", "{}"), `"old"`)
	}
	mustCall(t, watches[0], "delete_cookie", `{"name":"old","domain":"example.com"}`)
	var writers sync.WaitGroup
	for i, watch := range watches {
		writers.Go(func() {
			for n := range each {
				harness.Must(watch.Call("set_cookie", fmt.Appendf(nil, `{"name":"c%d_%d","value":"1","domain":"example.com"}`, i, n)))
			}
		})
	}
	writers.Wait()
	if saved := savedCookies(t, home); len(saved) != 2*each || saved["old"] {
		t.Errorf("%d cookies were saved: %v", len(saved), saved)
	}
}

func TestRestartKeepsStateAndNeverRepeatsAPost(t *testing.T) {
	t.Parallel()
	home, path := homeWithState(t)
	site := harness.NewSite(t, map[string]string{"login.http": "200\nSet-Cookie: login=from-the-site\n\nWelcome"})
	watch := harness.Must(driver.StartWatch(home))
	mustCall(t, watch, "fetch", `{"url":"%s/_/count"}`, site.URL)
	mustCall(t, watch, "fetch", `{"url":"%s/_/count?post","method":"POST"}`, site.URL)
	mustCall(t, watch, "storage_set", `{"key":"k","value":"kept-5ecret","sensitive":true}`)
	mustCall(t, watch, "set_cookie", `{"session":"named","name":"in_memory","value":"1","domain":"127.0.0.1"}`)
	mustCall(t, watch, "fetch", `{"url":"%s/login"}`, site.URL)
	kill(watch)

	watch = harness.Must(driver.StartWatch(home))
	wantParts(t, mustCall(t, watch, "info", "{}"), `/login"`, `"history_length":3`, `"history_index":2`, `"cookies_count":1`)
	wantParts(t, mustCall(t, watch, "storage_get", `{"key":"k"}`), `"value":"${gander_secret_1}"`)
	wantParts(t, mustCall(t, watch, "back", "{}"), "was not sent again")
	wantParts(t, mustCall(t, watch, "back", "{}"), "Request 3")
	kill(watch)

	echo := toolCall(1, "visit_website", site.Expand(`{"url":"{{site}}/_/echo"}`))
	wantParts(t, mcpReplies(home, echo)["1"], "Cookie: login=from-the-site")
	before := harness.Must(os.ReadFile(path))
	if reply := mcpReplies(home, echo, "--no-persist")["1"]; strings.Contains(reply, "Cookie:") || !bytes.Equal(before, harness.Must(os.ReadFile(path))) {
		t.Errorf("--no-persist used the saved state: %s", reply)
	}
	if bytes.Contains(before, []byte("127.0.0.1")) || runtime.GOOS != "windows" && harness.Must(os.Stat(path)).Mode() != 0o600 {
		t.Error("others can read the saved state")
	}
}

func TestUnreadableStateIsKeptAndReported(t *testing.T) {
	t.Parallel()
	home, path := homeWithState(t)
	const damaged = "gander-state\n\x01 damaged"
	set := `{"id":"a","action":"set_cookie","v":1,"seq":1,"name":"a","value":"1","domain":"example.com"}` + "\n"
	home.Write("state/session.enc", damaged)
	home.Write("in.jsonl", set+command(2, "quit"))
	wantParts(t, home.Run("", "watch", "in.jsonl").Stderr, `"warning"`, "cannot read the saved state")
	wantParts(t, home.Read("results.jsonl"), `"id":"a","ok":true`)
	if out := home.Run("", "cookies", "import", home.Write("c.txt", "example.com\tFALSE\t/\tFALSE\t0\ta\t1\n")); out.ExitCode != 1 {
		t.Errorf("%+v", out)
	}
	if home.Read("state/session.enc") != damaged {
		t.Error("the file was overwritten")
	}

	// A change that cannot be saved after all is not acknowledged, and is saved once it can be.
	harness.Must(0, os.Remove(path))
	watch := harness.Must(driver.StartWatch(home))
	mustCall(t, watch, "info", "{}")
	home.Write("state/session.enc", damaged)
	if reply := harness.Must(watch.Call("set_cookie", []byte(`{"name":"late","value":"1","domain":"example.com"}`))); reply.Code != "FILE_ERROR" {
		t.Errorf("%+v", reply)
	}
	harness.Must(0, os.Remove(path))
	mustCall(t, watch, "info", "{}")
	kill(watch)
	if !savedCookies(t, home)["late"] {
		t.Error("the change was not tried again")
	}
}

func TestRedactedPartsJoinUp(t *testing.T) {
	t.Parallel()
	const passphrase = "correct horse 9 battery staple"
	site := harness.NewSite(t, map[string]string{"index.html": strings.Repeat("<p>Say "+passphrase+" to admin, twice.</p>", 5)})
	client := harness.Must(driver.StartRPC(harness.NewHome(t)))
	for _, value := range []string{passphrase, "admin"} {
		mustCall(t, client, "storage_set", `{"origin":%q,"key":"k","value":%q,"sensitive":true}`, site.URL, value)
	}
	want := strings.TrimSpace(strings.Repeat("Say ${gander_secret_1} to ${gander_secret_2}, twice.\n\n", 5))
	for _, budget := range []int{1, 2, 3, 7, 20, 1000} {
		var joined strings.Builder
		for offset := new(0); offset != nil; {
			var part struct {
				Markdown string
				Next     *int `json:"next_offset"`
			}
			result := mustCall(t, client, "fetch", `{"url":%q,"options":{"max_tokens":%d,"offset":%d}}`, site.URL, budget, *offset)
			harness.Must(0, json.Unmarshal([]byte(result), &part))
			if budget >= 7 && len(part.Markdown) > 4*budget {
				t.Errorf("%q is over %d tokens", part.Markdown, budget)
			}
			joined.WriteString(part.Markdown)
			offset = part.Next
		}
		if joined.String() != want {
			t.Errorf("in parts of %d tokens:\n%s", budget, &joined)
		}
	}
}

func TestMistakesInSettingsStopStartUp(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	for flag, test := range map[string]struct{ content, want string }{
		"--config":  {"[session]\n\ntimeout_sec = 3\n", "line 3: session.timeout_sec is not a setting; did you mean timeout_secs?"},
		"--cookies": {"# Netscape HTTP Cookie File\nexample.com\tTRUE\t/\tFALSE\tNaN\ta\t1\n", "line 2: the fifth field"},
	} {
		if out := home.Run("", flag, home.Write("file", test.content)); out.ExitCode != 1 || !strings.Contains(out.Stderr, test.want) {
			t.Errorf("%s gave %+v", flag, out)
		}
	}
}
