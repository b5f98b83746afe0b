package bench

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gander/conformance/harness"
)

var savedPages = flag.String("pages", "", "the absolute `path` of a folder of saved pages, as html/ID.html.gz")

// contest is a command that gander and a peer both have.
type contest struct {
	peer, binary string
	rounds       int
	// command prepares a run of either binary.
	command func(home *harness.Home, binary string) *exec.Cmd
}

// BenchmarkProcesses times whole processes on real pages. gander and the peer take turns.
func BenchmarkProcesses(b *testing.B) {
	if *savedPages == "" {
		b.Skip("-pages names no folder")
	}
	origin, urls := serveSavedPages(b, 4)
	// unbrowser needs minutes for them all.
	few := everyNth(urls, 4)
	const static = `"engine":"static","exec_scripts":false`
	fetches := lines(urls, `{"id":"%[1]d","action":"fetch","v":1,"seq":%[1]d,"url":%q,`+static+`,"options":{"show_selectors_first":false,"strip_nav":true}}`)
	maps := lines(few, `{"id":%[1]d,"method":"navigate","params":{"url":%q,`+static+"}}\n"+`{"id":%[1]d,"method":"text_main"}`)
	turn := map[string]int{}
	oneShot := func(command string) func(*harness.Home, string) *exec.Cmd {
		return func(home *harness.Home, binary string) *exec.Cmd {
			turn[binary+command]++
			args := []string{command, few[turn[binary+command]%len(few)]}
			if binary == harness.Binary() {
				args = append(args, "--engine", "static") // The peers run no scripts here.
			}
			return home.Command(binary, args...)
		}
	}
	for _, named := range []struct {
		name string
		contest
	}{
		{fmt.Sprintf("batch_of_%d_pages", len(urls)), contest{"browser39", *browser39, 5, func(home *harness.Home, binary string) *exec.Cmd {
			return home.Command(binary, "batch", home.Write("in.jsonl", fetches), "--output", filepath.Join(b.TempDir(), "out.jsonl"))
		}}},
		{fmt.Sprintf("navigate_and_text_main_of_%d_pages", len(few)), contest{"unbrowser", *unbrowser, 1, func(home *harness.Home, binary string) *exec.Cmd {
			cmd := home.Command(binary)
			cmd.Stdin = strings.NewReader(maps)
			return cmd
		}}},
		{"one-shot_fetch", contest{"browser39", *browser39, 3 * len(few), oneShot("fetch")}},
		{"one-shot_navigate", contest{"unbrowser", *unbrowser, 15, oneShot("navigate")}},
	} {
		b.Run("job="+named.name, func(b *testing.B) { named.run(b, origin) })
	}
}

func (c contest) run(b *testing.B, origin string) {
	home := harness.NewHome(b)
	// A saved page may redirect to its own site. That ends here too, as a refused request to a proxy.
	home.Env = append(home.Env, "HTTP_PROXY="+origin, "HTTPS_PROXY="+origin, "NO_PROXY=127.0.0.1")
	names, binaries := []string{"gander"}, []string{harness.Binary()}
	if c.binary != "" {
		names, binaries = append(names, c.peer), append(binaries, c.binary)
	}
	walls, cpus, peaks := make([][]time.Duration, 2), make([][]time.Duration, 2), make([]float64, 2)
	for range c.rounds {
		for i, binary := range binaries {
			cmd := c.command(home, binary)
			wall, peak := runWatched(b, cmd)
			walls[i], peaks[i] = append(walls[i], wall), max(peaks[i], peak)
			cpus[i] = append(cpus[i], cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
		}
	}
	for i, name := range names {
		b.Run("via="+name, func(b *testing.B) {
			b.ReportMetric(float64(median(walls[i])), "ns/op")
			b.ReportMetric(float64(median(cpus[i])), "cpu-ns/op")
			if median(walls[0]) > 5*memoryInterval {
				b.ReportMetric(peaks[i], "peak-MB")
			}
		})
	}
}

const memoryInterval = 20 * time.Millisecond

func runWatched(b *testing.B, cmd *exec.Cmd) (wall time.Duration, peak float64) {
	began, ended := time.Now(), make(chan error)
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	go func() { ended <- cmd.Wait() }()
	for {
		select {
		case <-time.After(memoryInterval):
			peak = max(peak, peakMegabytes(cmd))
		case err := <-ended:
			if err != nil {
				b.Fatalf("%s: %v", cmd, err)
			}
			return time.Since(began), peak
		}
	}
}

// serveSavedPages serves every nth page from memory.
func serveSavedPages(b *testing.B, n int) (origin string, urls []string) {
	files, _ := filepath.Glob(filepath.Join(*savedPages, "html", "*.html.gz"))
	if len(files) == 0 {
		b.Fatalf("no pages in %s", *savedPages)
	}
	mux := http.NewServeMux()
	server := httptest.NewServer(mux)
	b.Cleanup(server.Close)
	for _, file := range everyNth(files, n) {
		page, err := readGzip(file)
		if err != nil {
			b.Fatal(err)
		}
		path := "/" + strings.TrimSuffix(filepath.Base(file), ".html.gz")
		mux.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", "text/html; charset=utf-8")
			http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(page))
		})
		urls = append(urls, server.URL+path)
	}
	return server.URL, urls
}

func readGzip(path string) ([]byte, error) {
	packed, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}

func everyNth(all []string, n int) (some []string) {
	for i := 0; i < len(all); i += n {
		some = append(some, all[i])
	}
	return some
}

// lines fills in a format with each URL's number and the URL.
func lines(urls []string, format string) string {
	var text strings.Builder
	for i, url := range urls {
		fmt.Fprintf(&text, format+"\n", i+1, url)
	}
	return text.String()
}
