//go:build linux

package soak

import (
	"bufio"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"gander/conformance/harness"
)

// runtimeTraces has Go's runtime report on stderr what a gander on stdio has no other way to tell.
const runtimeTraces = "GODEBUG=gctrace=1,schedtrace=250,scheddetail=1"

const mebibyte = 1 << 20

// gauge is something that must stay level: it may end at share times where it began, plus slack.
type gauge struct {
	name         string
	share, slack float64
	read         func() int
	unit         float64
	samples      []float64
}

// subject is a gander under observation.
type subject struct {
	name                  string
	process               harness.Process
	heapBytes, goroutines atomic.Int64
	gauges                []*gauge
}

func observe(t *testing.T, name string, process harness.Process, stderr io.Reader, temp string) *subject {
	s := &subject{name: name, process: process}
	go s.readTraces(t, stderr)
	// A spare page process, an idle connection and a renderer of Chrome's come and go.
	s.gauges = []*gauge{
		{name: "live heap, MiB", share: 1.1, slack: 3, unit: mebibyte, read: func() int { return int(s.heapBytes.Load()) }},
		{name: "RSS, MiB", share: 1.2, slack: 20, unit: mebibyte, read: process.ResidentBytes},
		{name: "goroutines", share: 1, slack: 12, unit: 1, read: func() int { return int(s.goroutines.Load()) }},
		{name: "descriptors", share: 1, slack: 8, unit: 1, read: process.Descriptors},
		{name: "child processes", share: 1, slack: 3, unit: 1, read: func() int { return len(process.Descendants()) }},
		{name: "their RSS, MiB", share: 1.3, slack: 200, unit: mebibyte, read: func() (total int) {
			for _, child := range process.Descendants() {
				total += child.ResidentBytes()
			}
			return total
		}},
		{name: "temporary files", share: 1.2, slack: 20, unit: 1, read: func() int { return len(filesIn(temp)) }},
	}
	return s
}

func (s *subject) readTraces(t *testing.T, stderr io.Reader) {
	marked := regexp.MustCompile(`\d->\d+->(\d+) MB`)
	const dead = "status=6"
	alive := 0
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		switch line := lines.Text(); {
		case strings.HasPrefix(line, "SCHED "):
			s.goroutines.Store(int64(alive))
			alive = 0
		case strings.HasPrefix(line, "  G") && !strings.Contains(line, dead):
			alive++
		case strings.Contains(line, "panic"), strings.Contains(line, "DATA RACE"):
			t.Errorf("%s: %s", s.name, line)
		default:
			if match := marked.FindStringSubmatch(line); match != nil {
				size, _ := strconv.Atoi(match[1])
				s.heapBytes.Store(int64(size) * mebibyte)
			}
		}
	}
}

func (s *subject) sample() {
	for _, g := range s.gauges {
		g.samples = append(g.samples, float64(g.read())/g.unit)
	}
}

// judge compares the medians of windows. The first sixth of the run is left out, as caches fill in it.
func (s *subject) judge(t *testing.T) {
	table := fmt.Sprintf("\n%-18s %8s %8s %8s", s.name, "start", "middle", "end")
	for _, g := range s.gauges {
		count := len(g.samples)
		width := max(count/6, 1)
		median := func(from int) float64 { return slices.Sorted(slices.Values(g.samples[from : from+width]))[width/2] }
		start, end := median(width), median(count-width)
		table += fmt.Sprintf("\n%-18s %8.1f %8.1f %8.1f", g.name, start, median(count/2), end)
		if end > start*g.share+g.slack {
			t.Errorf("%s: %s grew from %.1f to %.1f", s.name, g.name, start, end)
		}
	}
	t.Log(table)
}

func filesIn(folder string) (paths []string) {
	_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error {
		paths = append(paths, path)
		return nil
	})
	return paths[1:]
}
