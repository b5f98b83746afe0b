//go:build linux

package faults

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

// disk is a small file system of a test's own.
type disk string

func newDisk(t *testing.T, flags uintptr) disk {
	if os.Getenv(inNamespace) == "" {
		t.Skip("needs a user namespace, to mount a small disk")
	}
	folder := harness.Must(os.MkdirTemp("", "g")) //nolint:usetesting // Chrome needs a short name
	t.Cleanup(func() { os.Remove(folder) })
	if err := syscall.Mount("tmpfs", folder, "tmpfs", flags, "size=1m"); err != nil {
		t.Skip("cannot mount a small disk:", err)
	}
	t.Cleanup(func() { harness.Must(0, syscall.Unmount(folder, syscall.MNT_DETACH)) })
	return disk(folder)
}

func (d disk) path(name string) string { return filepath.Join(string(d), name) }

func (d disk) write(name, content string) {
	harness.Must(0, os.WriteFile(d.path(name), []byte(content), 0o644))
}

func (d disk) read(name string) string { return string(harness.Must(os.ReadFile(d.path(name)))) }

// fill leaves no room but what is left of each file's last block.
func (d disk) fill() {
	if err := os.WriteFile(d.path("filler"), make([]byte, 2<<20), 0o644); !errors.Is(err, syscall.ENOSPC) {
		panic(err)
	}
}

func (d disk) free() { harness.Must(0, os.Remove(d.path("filler"))) }

const noRoom = "FILE_ERROR no space left on device"

func TestStateOutlastsAFullDisk(t *testing.T) {
	t.Parallel()
	d, site := newDisk(t, 0), harness.NewSite(t, map[string]string{"login.http": "200\nSet-Cookie: from_site=1\n\n<p>In"})
	home, _ := newHome(t)
	home.Env = append(home.Env, "HOME="+string(d))
	saved := func() string {
		home.Run("", "cookies", "export", "saved.json")
		return home.Read("saved.json")
	}
	watch := harness.Must(driver.StartWatch(home))
	c := caller{watch, t}
	item := `{"key":%q,"origin":"https://shop.test","value":"` + strings.Repeat("x", 70000) + `"}` // more than a block
	c.want("", "storage_set", item, "before")

	d.fill()
	c.wantError(noRoom, "storage_set", item, "during")
	c.want("In", "fetch", `{"url":"%s/login"}`, site.URL)
	wantParts(t, saved(), "before")
	wantFiles(t, d.path(".local/share/gander"), "session.enc", "session.enc.key", "session.enc.lock")
	d.free()
	c.want("", "info", "{}")
	wantParts(t, saved(), "before", "during", "from_site")

	d.fill()
	c.wantError(noRoom, "storage_set", item, "at_exit")
	d.free()
	harness.Must(0, watch.Cmd.Process.Signal(syscall.SIGTERM))
	wantExit(t, watch.Cmd, 0)
	wantParts(t, saved(), "before", "at_exit")
}

func TestAFullDiskSpoilsNoDownloadOrPicture(t *testing.T) {
	t.Parallel()
	harness.FindChromium(t)
	d := newDisk(t, 0)
	site := harness.NewSite(t, map[string]string{"index.html": `<a href="/_/text?bytes=50000" download=a.txt>Served</a>
<a href="data:text/plain,hello" download=b.txt>Made</a><h1>` + strings.Repeat("Some words to draw. ", 100)})
	home, _ := newHome(t)
	home.Configure("session.files_dir = '" + string(d) + "'")
	g := start(t, home)
	g.want("chrome", "navigate", `{"url":%q,"engine":"chrome"}`, site.URL)
	calls := [][2]string{
		{"click", `{"text":"Served"}`}, {"click", `{"text":"Made"}`},
		{"screenshot", `{"path":"DISK/old"}`}, {"pdf", `{"path":"DISK/old"}`}, {"screenshot", `{"path":"DISK/new.png"}`},
		{"cookies_export", `{"path":"DISK/old"}`},
		{"fetch", `{"url":"` + site.URL + `/_/text?bytes=50000","options":{"download_path":"DISK/old"}}`},
	}
	d.write("old", "as it was")
	d.fill()
	for _, call := range calls {
		g.wantError(noRoom, call[0], "%s", strings.ReplaceAll(call[1], "DISK", string(d)))
	}
	if wantFiles(t, string(d), "filler", "old"); d.read("old") != "as it was" {
		t.Error("the old file was overwritten")
	}
	d.free()
	for _, call := range calls {
		g.want("", call[0], "%s", strings.ReplaceAll(call[1], "DISK", string(d)))
	}
	wantFiles(t, string(d), "a.txt", "b.txt", "new.png", "old")
}

// The second result is longer than the room that the first leaves in its block.
func countingCommands(site *harness.Site) string {
	return command(1, "info", "") + command(2, "fetch", `,"url":"%s/_/count?%s"`, site.URL, strings.Repeat("x", 70000)) +
		command(3, "fetch", `,"url":"%s/_/count"`, site.URL) + command(4, "quit", "")
}

func TestWatchHoldsAResultUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	d, site := newDisk(t, 0), harness.NewSite(t, nil)
	home, _ := newHome(t)
	d.write("results", "\n")
	d.fill()
	cmd, stderr := launch(home, nil, nil, "watch", home.Write("commands", countingCommands(site)), "--output", d.path("results"))
	harness.WaitUntil(t, "it has warned", func() bool { return strings.Contains(stderr.String(), "no space left") })
	wantParts(t, stderr.String(), `"code":"FILE_ERROR"`, "later commands wait")
	d.free()
	wantExit(t, cmd, 0)
	lines := strings.Split(strings.TrimSpace(d.read("results")), "\n")
	if len(lines) != 4 {
		t.Fatalf("there are %d results", len(lines))
	}
	wantParts(t, lines[1], `{"id":"c2","ok":true`, "Request 1")
	wantParts(t, lines[2], `{"id":"c3","ok":true`, "Request 2")
}

func TestBatchStopsAtAFullDiskWithWholeLines(t *testing.T) {
	t.Parallel()
	d, site := newDisk(t, 0), harness.NewSite(t, nil)
	home, _ := newHome(t)
	d.write("results", "\n")
	d.fill()
	cmd, stderr := launch(home, strings.NewReader(countingCommands(site)), nil, "batch", "-", "--output", d.path("results"))
	wantExit(t, cmd, 1)
	wantParts(t, stderr.String(), "seq 2", "no space left", "The command has run", "(FILE_ERROR)")
	if results := d.read("results"); strings.Count(results, `"id"`) != 1 || !strings.HasSuffix(results, "}\n") {
		t.Errorf("the results are %.300s", results)
	}
}

func TestAReportThatDoesNotFitIsAnError(t *testing.T) {
	t.Parallel()
	d, site := newDisk(t, 0), harness.NewSite(t, map[string]string{"index.html": "<p>Page"})
	home, _ := newHome(t)
	test := home.Write("tests/a_test.md", strings.Repeat("- Open "+site.URL+"/?"+strings.Repeat("x", 200)+"\n", 40))
	d.write("old", "as it was")
	d.fill()
	for _, args := range [][]string{
		{"testmd", "run", test, "--report", d.path("old"), "--agent"},
		{"run", "Open " + site.URL, "--report", d.path("new"), "--agent"},
		{"run-all", "tests", "--report", d.path("old")},
		{"run-all", "tests", "--junit", d.path("new")},
	} {
		out := home.Run("", args...)
		if wantParts(t, out.Stderr, "no space left", "(FILE_ERROR)"); out.ExitCode != 2 {
			t.Errorf("%v exits with %d", args, out.ExitCode)
		} else if args[0] != "run-all" {
			wantParts(t, out.Stdout, `"status":"error"`, `"exit_code":2`)
		}
	}
	if wantFiles(t, string(d), "filler", "old"); d.read("old") != "as it was" {
		t.Error("the old report was overwritten")
	}
}

func TestAReportMayBeAFileThatCannotBeReplaced(t *testing.T) {
	t.Parallel()
	d, site := newDisk(t, 0), harness.NewSite(t, map[string]string{"index.html": "<p>Page"})
	home, _ := newHome(t)
	d.write("outside", "")
	mounted := home.Write("mounted", "")
	harness.Must(0, syscall.Mount(d.path("outside"), mounted, "", syscall.MS_BIND, ""))
	t.Cleanup(func() { harness.Must(0, syscall.Unmount(mounted, syscall.MNT_DETACH)) })
	home.Run("", "run", "Open "+site.URL, "--report", mounted)
	wantParts(t, d.read("outside"), "1 step passed.</p>")
	wantParts(t, home.Run("", "run", "Open "+site.URL, "--report", "/dev/stdout").Stdout, "1 step passed.</p>")
}

func TestWithoutAWritableHome(t *testing.T) {
	site := harness.NewSite(t, map[string]string{"index.html": `<a href=/ download>Save</a><script>document.body.append('Ran')</script>`})
	for name, folder := range map[string]func(*testing.T) string{
		"read-only": func(t *testing.T) string { return string(newDisk(t, syscall.MS_RDONLY)) },
		"missing":   func(t *testing.T) string { return newDisk(t, syscall.MS_RDONLY).path("nobody") },
		"unset":     func(*testing.T) string { return "" },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home, _ := newHome(t)
			home.Env = append(home.Env, "HOME="+folder(t))
			wantParts(t, home.Run("", "run", "Open "+site.URL+" and verify 'Ran' is visible").Stdout, "PASSED")

			g := start(t, home)
			g.want("Ran", "fetch", `{"url":%q,"engine":"script"}`, site.URL)
			g.wantError("FILE_ERROR session.files_dir", "click", `{"text":"Save"}`)

			model := start(t, home, "mcp", "--tools", "all")
			model.Client = harness.Must(driver.GreetMCP(&driver.RPC{Messages: model.Pipe}))
			model.want("Save", "fetch", `{"url":%q}`, site.URL)
			harness.WaitUntil(t, "it has warned", func() bool { return strings.Contains(model.stderr.String(), "--no-persist") })

			out := home.Run("", "cookies", "import", home.Write("cookies.txt", "shop.test\tFALSE\t/\tFALSE\t0\ta\t1\n"))
			if wantParts(t, out.Stderr, "(FILE_ERROR)"); out.ExitCode != 1 {
				t.Errorf("the import exits with %d", out.ExitCode)
			}
			wantFiles(t, home.Dir, "cookies.txt")
		})
	}
}

func TestChromeWithoutATemporaryFolder(t *testing.T) {
	t.Parallel()
	harness.FindChromium(t)
	d, site := newDisk(t, 0), harness.NewSite(t, map[string]string{"index.html": "<p>Page"})
	home, _ := newHome(t)
	home.Env = append(home.Env, "TMPDIR="+string(d))
	remount := func(options string) { harness.Must(0, syscall.Mount("", string(d), "", syscall.MS_REMOUNT, options)) }
	g := start(t, home)
	for _, room := range []string{"nr_inodes=1", "nr_inodes=2"} {
		remount(room)
		g.wantError("ENGINE_UNAVAILABLE TMPDIR", "fetch", `{"url":%q,"engine":"chrome"}`, site.URL)
		wantFiles(t, string(d))
	}
	g.want("Page", "fetch", `{"url":%q,"engine":"script"}`, site.URL)
	remount("nr_inodes=10000,size=200m")
	g.want("Page", "fetch", `{"url":%q,"engine":"chrome"}`, site.URL)
}

// clickingModel answers as OpenAI's API does. It clicks, checks and is done.
func clickingModel(w http.ResponseWriter, r *http.Request) {
	turn := strings.Count(string(harness.Must(io.ReadAll(r.Body))), `"tool_call_id"`)
	call := [][2]string{
		{"act", `{"steps":[{"action":"click","target":"Onward"}]}`},
		{"verify", `{"check":"Verify 'Arrived' is visible"}`},
		{"done", `{"status":"passed","summary":"It passed."}`},
	}[min(turn, 2)]
	fmt.Fprintf(w, `{"choices":[{"message":{"role":"assistant","tool_calls":[{"id":"c%d","type":"function","function":{"name":%q,"arguments":%q}}]}}]}`, turn, call[0], call[1])
}

func TestARecordingThatDoesNotFitIsMadeByTheNextRun(t *testing.T) {
	t.Parallel()
	d, site := newDisk(t, 0), harness.NewSite(t, map[string]string{"index.html": "<a href=/next>Onward</a>", "next": "<p>Arrived"})
	model := httptest.NewServer(http.HandlerFunc(clickingModel))
	defer model.Close()
	home, _ := newHome(t)
	home.Dir, home.Env = string(d), append(home.Env, "OPENAI_BASE_URL="+model.URL, "OPENAI_API_KEY=none")
	run := func(model string) string {
		return home.Run("", "run", "Make your way to the end", "--url", site.URL, "--model", model, "--agent").Stdout
	}
	d.fill()
	wantParts(t, run("openai/gpt-4.1"), "was not recorded", "no space left", `"exit_code":0`)
	wantFiles(t, d.path(".gander/cache"))
	d.free()
	run("openai/gpt-4.1")
	wantParts(t, run("none"), `"cache":"hit"`, `"exit_code":0`)
}
