package main

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// task is a call on an input, or a job of a whole process, which has no input.
type task struct{ input, call string }

type key struct {
	task
	size, via string
}

// figure is zero where nothing was measured.
type figure struct{ ms, cpuMs, megabytes float64 }

type figures struct {
	// tasks are in the order that they ran.
	tasks []task
	at    map[key]figure
}

var (
	resultLine = regexp.MustCompile(`(?m)^Benchmark(?:Calls/input=(\w+)/size=(\w+)/call|Processes/job)=(\S+)/via=(\S+?)(?:-\d+)?\s+1\s+(.*)`)
	metric     = regexp.MustCompile(`([\d.]+) (\S+)`)
)

func read(output io.Reader) (figures, error) {
	text, err := io.ReadAll(output)
	all := figures{at: map[key]figure{}}
	for _, line := range resultLine.FindAllStringSubmatch(string(text), -1) {
		values := map[string]float64{}
		for _, m := range metric.FindAllStringSubmatch(line[5], -1) {
			values[m[2]], _ = strconv.ParseFloat(m[1], 64)
		}
		t := task{line[1], line[3]}
		if !slices.Contains(all.tasks, t) {
			all.tasks = append(all.tasks, t)
		}
		all.at[key{t, line[2], line[4]}] = figure{values["ns/op"] / 1e6, values["cpu-ns/op"] / 1e6, values["peak-MB"]}
	}
	if err == nil && (len(all.tasks) == 0 || strings.Contains(string(text), "--- FAIL")) {
		err = errors.New("the benchmarks failed, or none ran")
	}
	return all, err
}

func (f figures) of(t task, size, via string) figure { return f.at[key{t, size, via}] }

// match is a task that a peer did too.
type match struct {
	task
	peer string
	// via is gander's interface of the same kind.
	via string
}

func (f figures) matches() (found []match) {
	for _, t := range f.tasks {
		for _, m := range []match{{t, "browser39", "watch"}, {t, "unbrowser", "rpc"}} {
			if t.input == "" {
				m.via = "gander"
			}
			if f.of(t, "", m.peer).ms+f.of(t, "small", m.peer).ms > 0 {
				found = append(found, m)
			}
		}
	}
	return found
}

// lead is how many times as fast as the peer gander is, or 0 if the peer gave no answer.
func (f figures) lead(m match, size string) float64 {
	return f.of(m.task, size, m.peer).ms / f.of(m.task, size, m.via).ms
}

// growth is the cost of ten times the input over that of the usual one.
func (f figures) growth(t task) float64 {
	return f.of(t, "tenfold", "rpc").ms / f.of(t, "usual", "rpc").ms
}
