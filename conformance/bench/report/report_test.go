package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const output = `goos: linux
BenchmarkCalls/input=rows/size=small/call=fetch/via=watch-2      1   500000 ns/op
BenchmarkCalls/input=rows/size=small/call=fetch/via=browser39-2  1  1500000 ns/op  900 cpu-ns/op  9.5 peak-MB
BenchmarkCalls/input=rows/size=usual/call=fetch/via=watch-2      1  4000000 ns/op
BenchmarkCalls/input=rows/size=usual/call=fetch/via=browser39-2  1 20000000 ns/op
BenchmarkCalls/input=rows/size=usual/call=fetch/via=rpc-2        1  3000000 ns/op
BenchmarkCalls/input=rows/size=tenfold/call=fetch/via=watch-2    1 41000000 ns/op
BenchmarkCalls/input=rows/size=tenfold/call=fetch/via=rpc-2      1 36000000 ns/op
BenchmarkProcesses/job=one-shot_fetch/via=gander                 1  7000000 ns/op  8000000 cpu-ns/op
`

func TestFiguresReachThePageAndTheChart(t *testing.T) {
	measured, err := read(strings.NewReader(output))
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "page.md")
	if err := os.WriteFile(path, []byte("Before\n<!-- bench:all -->\nstale\n<!-- /bench -->\nAfter"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := publish(path, []section{{"all", peerTable(measured) + processTable(measured) + growthSummary(measured)}}, chart(measured)); err != nil {
		t.Fatal(err)
	}
	page, _ := os.ReadFile(path)
	svg, _ := os.ReadFile(strings.TrimSuffix(path, "md") + "svg")
	for _, want := range []string{
		"Before", "After", "| fetch on rows | browser39 | 0.50 / 1.5 | 4.0 / 20 | 41 / none |",
		"| one-shot fetch | gander | 7.0 | 8.0 |  |", "fetch on rows (12)", ">5.0</text>",
	} {
		if got := string(page) + string(svg); !strings.Contains(got, want) || strings.Contains(got, "stale") || strings.Contains(got, "%!") {
			t.Fatalf("want %q in:\n%s", want, got)
		}
	}
	if _, err := read(strings.NewReader(output + "--- FAIL: BenchmarkCalls\n")); err == nil {
		t.Error("a run that failed was reported on")
	}
}
