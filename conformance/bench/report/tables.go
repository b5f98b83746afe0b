package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

var (
	sizes      = []string{"small", "usual", "tenfold"}
	interfaces = []string{"cli", "watch", "http", "websocket", "mcp", "python", "python-async", "typescript", "rust"}
)

func table(head []string, rows [][]string) string {
	var text strings.Builder
	for _, row := range slices.Concat([][]string{head, slices.Repeat([]string{"---"}, len(head))}, rows) {
		text.WriteString("| " + strings.Join(row, " | ") + " |\n")
	}
	return text.String()
}

// number keeps the digits that a second run would not change much. Nothing measured is a blank.
func number(value float64) string {
	switch {
	case value == 0 || math.IsNaN(value):
		return ""
	case value < 1:
		return fmt.Sprintf("%.2f", value)
	case value < 10:
		return fmt.Sprintf("%.1f", value)
	}
	return fmt.Sprintf("%.0f", value)
}

func (t task) String() string {
	if t.input == "" {
		return strings.Replace(strings.ReplaceAll(t.call, "_", " "), "text main", "text_main", 1)
	}
	return t.call + " on " + t.input
}

func processTable(f figures) string {
	var rows [][]string
	cells := func(of figure) []string { return []string{number(of.ms), number(of.cpuMs), number(of.megabytes)} }
	for _, t := range f.tasks {
		for _, via := range []string{"gander", "browser39", "unbrowser"} {
			if figure := f.of(t, "", via); figure.ms > 0 {
				rows = append(rows, append([]string{t.String(), via}, cells(figure)...))
			}
		}
	}
	return table([]string{"Job", "Program", "Wall, ms", "CPU, ms", "Peak MB"}, rows)
}

func peerTable(f figures) string {
	var rows [][]string
	for _, m := range f.matches() {
		if m.input == "" {
			continue
		}
		row := []string{m.String(), m.peer}
		for _, size := range sizes {
			row = append(row, number(f.of(m.task, size, m.via).ms)+" / "+cmp.Or(number(f.of(m.task, size, m.peer).ms), "none"))
		}
		rows = append(rows, row)
	}
	return table([]string{"ms, gander / peer", "Peer", "Small", "Usual", "Tenfold"}, rows)
}

// readerTable has a column for each kind of page, which is an input that text_main was timed on.
func readerTable(f figures) string {
	head, peaks := []string{"ms, tenfold"}, []string{"Highest peak, MB"}
	for _, t := range f.tasks {
		if t.call == "text_main" {
			head = append(head, t.input)
		}
	}
	var rows [][]string
	for _, t := range f.tasks {
		if len(head) > 1 && t.input == head[1] {
			row := []string{t.call}
			for _, page := range head[1:] {
				row = append(row, number(f.of(task{page, t.call}, "tenfold", "rpc").ms))
			}
			rows = append(rows, row)
		}
	}
	for _, page := range head[1:] {
		var peak float64
		for _, row := range rows {
			peak = max(peak, f.of(task{page, row[0]}, "tenfold", "rpc").megabytes)
		}
		peaks = append(peaks, number(peak))
	}
	return table(head, append(rows, peaks))
}

func interfaceTable(f figures) string {
	var rows [][]string
	for _, t := range f.tasks {
		if f.of(t, "usual", "cli").ms == 0 {
			continue
		}
		row := []string{t.String()}
		for _, size := range sizes {
			row = append(row, number(f.of(t, size, "rpc").ms))
		}
		for _, via := range interfaces {
			row = append(row, number(f.of(t, "usual", via).ms))
		}
		rows = append(rows, row)
	}
	return table(append([]string{"ms", "rpc, small", "usual", "tenfold"}, interfaces...), rows)
}

// growthSummary leaves out what is too quick at the tenfold size for a ratio to mean much.
func growthSummary(f figures) string {
	const noticeableMs, worst = 20, 5
	tasks := slices.DeleteFunc(slices.Clone(f.tasks), func(t task) bool {
		return f.of(t, "tenfold", "rpc").ms < noticeableMs || f.of(t, "usual", "rpc").ms == 0
	})
	if len(tasks) == 0 {
		return ""
	}
	slices.SortFunc(tasks, func(a, b task) int { return cmp.Compare(f.growth(b), f.growth(a)) })
	var steepest []string
	for _, t := range tasks[:min(worst, len(tasks))] {
		steepest = append(steepest, fmt.Sprintf("%s (%.0f)", t, f.growth(t)))
	}
	return fmt.Sprintf("Of the %d calls that take %d ms or more on ten times the input, the median takes %.1f times as long as usual.\nThe steepest are %s.\n",
		len(tasks), noticeableMs, f.growth(tasks[len(tasks)/2]), strings.Join(steepest, ", "))
}
