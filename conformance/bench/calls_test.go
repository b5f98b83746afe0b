// Package bench times the built binary and its peers. `make bench` runs it, and ./report
// turns the output into tables and a chart.
package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

func TestMain(m *testing.M) {
	// The drivers find the adapters from there.
	if err := os.Chdir(".."); err != nil {
		panic(err)
	}
	harness.Main(m)
}

// BenchmarkCalls times every job at every size. Each figure has a process of its own.
func BenchmarkCalls(b *testing.B) {
	for _, in := range inputs() {
		b.Run("input="+in.name, func(b *testing.B) {
			for _, size := range sizes {
				b.Run("size="+size.name, func(b *testing.B) { benchmarkJobs(b, in, in.items(size)) })
			}
		})
	}
}

func benchmarkJobs(b *testing.B, in input, items int) {
	site := harness.NewSite(b, in.site(items))
	for _, job := range jobs(in, items) {
		b.Run("call="+job.name, func(b *testing.B) {
			for _, via := range interfaces() {
				if via.takes(in, job) {
					b.Run("via="+via.Name, func(b *testing.B) { newTrial(b, via, site, items).measure(b, job) })
				}
			}
		})
	}
}

func inputs() []input {
	return slices.Concat(pages, []input{app, cookies, storage, steps, tabs, tests})
}

// trial is a client in a new home.
type trial struct {
	via    face
	client driver.Client
	// names has the value of each {{name}} of a call.
	names map[string]string
}

func newTrial(tb testing.TB, via face, site *harness.Site, items int) *trial {
	home := harness.NewHome(tb)
	home.Configure(fmt.Sprintf("search.engine = %q", site.URL+"/results.html?q={}"))
	const opening, closing = "- Open {{site}}/\n", "- Verify 'Slack water' is visible\n"
	if via.peer {
		home.Patience = peerPatience
	} else if items <= tests.items(sizes[len(sizes)-1]) {
		for i := range items {
			home.Write(fmt.Sprintf("suite/%d_test.md", i), opening+strings.Repeat("- Click 'Next'\n", 3)+closing)
		}
	}
	home.Write("long_test.md", opening+strings.Repeat("- Click 'Next'\n", items)+closing)
	client, err := via.Start(home)
	if err != nil {
		tb.Fatal(err)
	}
	return &trial{via, client, map[string]string{"site": site.URL, "dir": home.Dir}}
}

// measure reports the median of as many rounds as fit in a moment, and what the process used.
func (t *trial) measure(b *testing.B, j job) {
	const enough, fewest, most = 100 * time.Millisecond, 5, 25
	_, _ = t.call(`cookies {}`) // Any reply shows that the process has started.
	t.must(b, j.once)
	var rounds, cpu []time.Duration
	for began := time.Now(); ; {
		t.names["round"] = strconv.Itoa(len(rounds))
		t.must(b, j.before)
		cpuBefore := cpuTime(t.process())
		rounds = append(rounds, t.must(b, j.timed))
		cpu = append(cpu, cpuTime(t.process())-cpuBefore)
		spent := time.Since(began)
		if j.ends || len(rounds) == most || len(rounds) >= fewest && spent > enough || spent > 8*enough {
			break
		}
	}
	b.ReportMetric(float64(median(rounds)), "ns/op")
	if cmd := t.process(); cmd != nil && j.name != "close" && j.name != "quit" {
		b.ReportMetric(float64(median(cpu)), "cpu-ns/op")
		b.ReportMetric(peakMegabytes(cmd), "peak-MB")
	}
}

// process returns the program that does the work, where that is the client's own child, or nil.
func (t *trial) process() *exec.Cmd {
	switch client := t.client.(type) {
	case *driver.Watch:
		return client.Cmd
	case unbrowserClient:
		return client.Cmd
	case *driver.RPC:
		if pipe, ok := client.Messages.(*driver.Pipe); ok {
			return pipe.Cmd
		}
	}
	return nil
}

func (t *trial) must(tb testing.TB, calls []string) (total time.Duration) {
	for _, call := range calls {
		took, err := t.call(call)
		if err != nil && t.via.peer {
			tb.Skipf("%.200s", err)
		} else if err != nil {
			tb.Fatalf("%.500s", err)
		}
		total += took
	}
	return total
}

var (
	placeholder = regexp.MustCompile(`\{\{\w+\}\}`)
	firstRef    = regexp.MustCompile(`"ref": ?"(e:\d+)"`)
	// softFailure marks a result that is a failure all the same.
	softFailure = regexp.MustCompile(`^null$|^\{"ok":false|^\{"is_error":true|"is_error":true\}$|"exit_code":[1-9]`)
)

func (t *trial) call(call string) (time.Duration, error) {
	call = placeholder.ReplaceAllStringFunc(call, func(name string) string { return t.names[strings.Trim(name, "{}")] })
	method, params, _ := strings.Cut(call, " ")
	began := time.Now()
	reply, err := t.client.Call(method, json.RawMessage(params))
	took := time.Since(began)
	head := reply.Result[:min(len(reply.Result), 20_000)]
	switch {
	case err != nil:
		return 0, fmt.Errorf("%s: %w", method, err)
	case reply.Code != "" || softFailure.Match(head):
		return 0, fmt.Errorf("%s: %s %s%s", method, reply.Code, reply.Message, head)
	case reply.Seconds > 0:
		took = time.Duration(reply.Seconds * float64(time.Second))
	}
	if ref := firstRef.FindSubmatch(head); ref != nil {
		t.names["ref"] = string(ref[1])
	}
	return took, nil
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

func TestEveryMethodHasAJobThatSucceeds(t *testing.T) {
	timed := map[string]bool{}
	rpc := interfaces()[0]
	for _, in := range inputs() {
		items := in.items(sizes[0])
		site := harness.NewSite(t, in.site(items))
		for _, job := range jobs(in, items) {
			if timed[methodOf(job.timed[0])] = true; !onEveryInterface(in, job) {
				continue
			}
			t.Run(in.name+"/"+job.name, func(t *testing.T) {
				newTrial(t, rpc, site, items).must(t, slices.Concat(job.once, job.before, job.timed))
			})
		}
	}
	reply, err := newTrial(t, rpc, harness.NewSite(t, nil), 0).client.Call("rpc.discover", json.RawMessage("{}"))
	var spec struct{ Methods []struct{ Name string } }
	if err != nil || json.Unmarshal(reply.Result, &spec) != nil || len(spec.Methods) == 0 {
		t.Fatalf("no spec: %v %s", err, reply.Message)
	}
	for _, method := range spec.Methods {
		if !timed[method.Name] {
			t.Errorf("no job times %s", method.Name)
		}
	}
}

func methodOf(call string) string {
	method, _, _ := strings.Cut(call, " ")
	return method
}
