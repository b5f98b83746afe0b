package testfile

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	encodings "golang.org/x/text/encoding/unicode"

	"gander/core/protocol"
)

func FuzzLoad(f *testing.F) {
	for _, seed := range []string{
		"---\nauth: staging\nversion: 2\ntags:\n  - x\n---\n# Title\n\n@import part.md\n- Click 'Add'\n  and wait\n- @import \"part.md\"\n",
		"1. a\n   * b\n\n10) [x] c\n* * *\n+ d\n", "- a\n```md\n- x\n```\n- b\n~~~\n- y\n~~~~\n- c", "<!--\n- x\n-->\n- a <!-- b -->\n- c",
		"---\n- a\n---\n- b", "Prose\n\n## Steps\n- a\nlazy\n> quoted\n-Click\n• é",
	} {
		f.Add(seed)
	}
	dir := f.TempDir()
	path, part := filepath.Join(dir, "my_test.md"), filepath.Join(dir, "part.md")
	if err := os.WriteFile(part, []byte("- imported"), 0o600); err != nil {
		f.Fatal(err)
	}
	open := func(name string) (*os.File, error) {
		if name != path && name != part {
			return nil, fault("no such file")
		}
		return os.Open(name)
	}
	f.Fuzz(func(t *testing.T, source string) {
		load := func(source string) (*Test, string) {
			_ = os.Remove(path) // Writing over a file waits for the disk.
			if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
				t.Fatal(err)
			}
			test, err := Load(path, open)
			if err != nil && protocol.AsError(err).Code == protocol.CodeSessionError {
				t.Fatalf("%q gave an error with no code: %v", source, err)
			}
			return test, fmt.Sprint(test, err)
		}
		test, meaning := load(source)
		if !utf8.ValidString(source) || strings.Contains(source, "\r") {
			return
		}
		windows := strings.ReplaceAll(source, "\n", "\r\n")
		wide, _ := encodings.UTF16(encodings.LittleEndian, encodings.UseBOM).NewEncoder().String(windows)
		for _, form := range []string{"\ufeff" + windows, wide, strings.ReplaceAll(source, "\n", " \n")} {
			if _, got := load(form); got != meaning {
				t.Fatalf("%q gave %s, but %q gave %s", source, meaning, form, got)
			}
		}
		if test != nil && len(test.Lines) > 0 {
			checkNoStepIsLost(t, source, test)
		}
	})
}

// Unlike CommonMark, gander knows a heading, a comment or a fence however far it is indented.
var deepAside = regexp.MustCompile("(?m)^( {4}| *\t)[ \t]*(#+([ \t]|$)|<!--|```|~~~)")

// checkNoStepIsLost checks that what a markdown viewer shows as a list item is run, or the test could pass without it.
func checkNoStepIsLost(t *testing.T, source string, test *Test) {
	// Viewers hide front matter, which CommonMark does not know, and gander drops the characters of no width.
	if strings.HasPrefix(strings.TrimSpace(source), "---") || deepAside.MatchString(source) || strings.ContainsAny(source, "\ufeff\u200b\u00a0") {
		return
	}
	_ = ast.Walk(goldmark.DefaultParser().Parse(text.NewReader([]byte(source))), func(n ast.Node, _ bool) (ast.WalkStatus, error) {
		if n.Kind() == ast.KindBlockquote {
			return ast.WalkSkipChildren, nil
		}
		if n.Kind() != ast.KindTextBlock && n.Kind() != ast.KindParagraph || n.Parent().Kind() != ast.KindListItem || n.PreviousSibling() != nil {
			return ast.WalkContinue, nil
		}
		for _, segment := range n.Lines().Sliced(0, n.Lines().Len()) {
			line := strings.ToLower(source[segment.Start:segment.Stop])
			if strings.Contains(line, "@import") {
				break
			} else if before := source[strings.LastIndexByte(source[:segment.Start], '\n')+1 : segment.Start]; before == "" {
				break // A line that is not indented is prose.
			}
			for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return !unicode.IsLetter(r) }) {
				isRun := slices.ContainsFunc(test.Lines, func(l Line) bool { return strings.Contains(strings.ToLower(l.Text), word) })
				if !isRun && word != "x" {
					t.Fatalf("%q lost %q: %v", source, word, test.Lines)
				}
			}
		}
		return ast.WalkSkipChildren, nil
	})
}
