// Package testfile finds and reads *_test.md files.
package testfile

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gander/core/internal/textfile"
	"gander/core/protocol"
)

// Suffix ends the name of every test file.
const Suffix = "_test.md"

// Imports that repeat one another multiply, so what they add up to is bounded.
const (
	maxFileBytes = 1 << 20
	maxItems     = 10_000
)

// Test is a list of steps in English.
type Test struct {
	Title string
	// Path is empty for an objective.
	Path string
	// Auth names the saved login to start with.
	Auth  string
	Lines []Line
}

// Line is one item of a test's list.
type Line struct {
	Text string
	// Path and Number, from 1, say where it was written.
	Path   string
	Number int
}

// Place names a line's file and number, or is empty.
func (l Line) Place() string {
	if l.Path == "" {
		return ""
	}
	return fmt.Sprintf("%s:%d", filepath.Base(l.Path), l.Number)
}

// FromObjective returns a test whose steps are the lines of a text.
func FromObjective(objective string) *Test {
	test := &Test{Title: strings.Join(strings.Fields(objective), " ")}
	for text := range strings.Lines(objective) {
		text = strings.TrimSpace(text)
		if item, ok := listItem(text); ok {
			text = item
		}
		if text != "" {
			test.Lines = append(test.Lines, Line{Text: text})
		}
	}
	return test
}

// Opener opens the files that a caller may read.
type Opener func(path string) (*os.File, error)

// Load reads a test file and those that it imports.
func Load(path string, open Opener) (*Test, error) {
	l := loader{open: open}
	test, err := l.load(path, nil)
	if err == nil && len(test.Lines) == 0 {
		err = fault("%s has no steps; write each as an item of a list, as in \"- Open https://example.com/\"", path)
	}
	return test, err
}

func fault(format string, args ...any) error {
	return protocol.Errorf(protocol.CodeFileError, format, args...)
}

type loader struct {
	open  Opener
	items int
}

// load reads one file. importers lists the files that led to it.
func (l *loader) load(path string, importers []os.FileInfo) (*Test, error) {
	lines, info, err := l.read(path)
	if err != nil {
		return nil, err
	} else if slices.ContainsFunc(importers, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
		return nil, fault("%s imports itself, in a cycle", path)
	}
	test := &Test{Path: path}
	if err := test.takeFrontMatter(lines); err != nil {
		return nil, err
	}
	blankOutAsides(lines)
	continues := false // whether an indented line would go on with the last step
	for i, raw := range lines {
		text := strings.TrimSpace(raw)
		item, isItem := listItem(text)
		isIndented := text != "" && strings.ContainsAny(raw[:1], " \t") && !isHeading(text)
		if !isItem && isIndented && i > 0 && isBareMarker(lines[i-1]) {
			item, isItem = text, true
		}
		imported, isImport := importPath(cmp.Or(item, text))
		switch {
		case isImport:
			if !filepath.IsAbs(imported) {
				imported = filepath.Join(filepath.Dir(path), imported)
			}
			part, err := l.load(imported, append(importers, info))
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
			}
			test.Lines = append(test.Lines, part.Lines...)
		case isItem:
			test.Lines = append(test.Lines, Line{item, path, i + 1})
		case continues && isIndented:
			test.Lines[len(test.Lines)-1].Text += " " + text
			continue
		case test.Title == "" && strings.HasPrefix(text, "# "):
			test.Title = strings.TrimSpace(text[2:])
		}
		if continues = isItem && !isImport; isItem || isImport {
			l.items++
		}
		if l.items > maxItems {
			return nil, protocol.Errorf(protocol.CodeLimitExceeded, "the test has over %d steps and imports; split it", maxItems)
		}
	}
	test.Title = cmp.Or(test.Title, strings.TrimSuffix(filepath.Base(path), Suffix))
	return test, nil
}

func (l *loader) read(path string) ([]string, os.FileInfo, error) {
	file, err := l.open(path)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err == nil && info.Size() > maxFileBytes {
		return nil, nil, protocol.Errorf(protocol.CodeLimitExceeded, "%s is over %d bytes, the limit of a test file; split it", path, maxFileBytes)
	}
	data, readErr := io.ReadAll(file)
	data, decodeErr := textfile.Decode(data)
	if err = cmp.Or(err, readErr, decodeErr); err != nil {
		return nil, nil, fault("cannot read %s: %v", path, err)
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u200b", "", "\ufeff", "").Replace(string(data))
	// One before a bullet would hide its step.
	if at := strings.IndexFunc(text, func(r rune) bool { return r < ' ' && !strings.ContainsRune("\n\t\f\x1a", r) }); at >= 0 {
		return nil, nil, fault("%s:%d has a control character; save the file as plain UTF-8 text", path, strings.Count(text[:at], "\n")+1)
	}
	return strings.Split(text, "\n"), info, nil
}

// takeFrontMatter reads the settings between two rules at the top, and blanks their lines.
func (t *Test) takeFrontMatter(lines []string) error {
	isRule := func(line string) bool { return strings.TrimSpace(line) == "---" }
	start := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" })
	if start < 0 || !isRule(lines[start]) {
		return nil
	}
	matter := lines[start+1:]
	matter = matter[:max(slices.IndexFunc(matter, isRule), 0)]
	if len(matter) > 0 && !strings.Contains(matter[0], ":") && !strings.HasPrefix(matter[0], "#") {
		return nil // They are rules around steps, which must not be lost.
	}
	for _, line := range matter {
		key, value, _ := strings.Cut(line, ":")
		value, _, _ = strings.Cut(value, " #")
		switch value = strings.Trim(value, " \t'\""); strings.ToLower(strings.TrimSpace(key)) {
		case "auth":
			t.Auth = value
		case "version":
			if value != "1" && value != "2" {
				return fault("%s has version %q; the versions are 1 and 2", t.Path, protocol.Excerpt(value))
			}
		}
	}
	clear(matter)
	return nil
}

// blankOutAsides empties the lines of fenced code and of comments, whose lists are not steps.
// One that is never closed is left as it is, lest the steps after it go unrun.
func blankOutAsides(lines []string) {
	start, closing := 0, ""
	for i, line := range lines {
		text := strings.TrimSpace(line)
		if closing == "" && strings.HasPrefix(text, "<!--") {
			start, closing = i, "-->"
		}
		fence := text[:len(text)-min(len(strings.TrimLeft(text, "`")), len(strings.TrimLeft(text, "~")))]
		switch {
		case closing == "" && len(fence) >= 3 && (fence[0] == '~' || !strings.Contains(text[len(fence):], "`")):
			start, closing = i, fence
		case closing == "-->" && strings.Contains(text, closing), closing != "" && fence == text && strings.HasPrefix(fence, closing):
			clear(lines[start : i+1])
			closing = ""
		}
	}
}

// listItem returns the text after a bullet or a number, and after any box to tick.
func listItem(text string) (string, bool) {
	rest := strings.TrimLeft(text, "0123456789")
	markers := "-*+•–"
	if rest != text {
		markers = ".)"
	}
	marker, size := utf8.DecodeRuneInString(rest)
	// A space that was forgotten must not lose a step, but *this* is emphasis.
	next, _ := utf8.DecodeRuneInString(rest[size:])
	if !strings.ContainsRune(markers, marker) || !unicode.IsSpace(next) && (marker == '*' || !unicode.IsUpper(next)) {
		return "", false
	}
	item := strings.TrimSpace(rest[size:])
	for _, box := range []string{"[ ] ", "[x] ", "[X] "} {
		item = strings.TrimPrefix(item, box)
	}
	return item, strings.Trim(item, "-* ") != "" // "* * *" is a rule
}

// isHeading tells "## Checkout" from a selector such as "#buy".
func isHeading(text string) bool {
	rest := strings.TrimLeft(text, "#")
	return rest != text && len(text)-len(rest) <= 6 && (rest == "" || rest[0] == ' ' || rest[0] == '\t')
}

// isBareMarker reports whether a line opens an item whose text is on the next.
func isBareMarker(line string) bool {
	item, _ := listItem(strings.TrimSpace(line) + " x")
	signs := strings.Join(strings.Fields(line), "")
	isRule := len(signs) >= 3 && strings.Trim(signs, signs[:1]) == ""
	return strings.TrimLeft(item, "-* \t") == "x" && !isRule
}

func importPath(text string) (string, bool) {
	const keyword = "@import"
	if words := strings.Fields(text); len(words) == 0 || !strings.EqualFold(words[0], keyword) {
		return "", false
	}
	return filepath.FromSlash(strings.ReplaceAll(strings.Trim(text[len(keyword):], " \t'\""), `\`, "/")), true
}
