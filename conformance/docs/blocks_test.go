// Package docs runs the examples in gander's documentation, and follows its links.
package docs

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gander/conformance/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// repository returns the absolute path of a file that is named from the repository's root.
func repository(name string) string {
	path, err := filepath.Abs(filepath.Join("../..", name))
	if err != nil {
		panic(err)
	}
	return path
}

// pages returns the text of each page that users read, by its path from the repository's root.
func pages(t *testing.T) map[string]string {
	root, texts := os.DirFS(repository(".")), map[string]string{}
	for _, pattern := range []string{"README.md", "docs/*.md", "docs/*/*.md", "sdk-*/README.md", "examples/*.md", "examples/*/*.md", "packaging/skill/*/*.md"} {
		names, _ := fs.Glob(root, pattern) // The patterns are sound.
		for _, name := range names {
			text, err := fs.ReadFile(root, name)
			if err != nil {
				t.Fatal(err)
			}
			texts[name] = string(text)
		}
	}
	return texts
}

// block is a fenced block of a page.
type block struct {
	page     string
	line     int
	language string
	text     string
}

// split parts a page into its fenced blocks and the rest.
func split(page, text string) (blocks []block, prose string) {
	var open *block
	var fence string
	for i, line := range slices.Collect(strings.Lines(text)) {
		bare := strings.TrimSpace(line)
		info := strings.TrimLeft(bare, "`~")
		switch marks := strings.TrimSuffix(bare, info); {
		case open == nil && len(marks) >= 3:
			open, fence = &block{page: page, line: i + 1, language: info}, marks
		case open == nil:
			prose += line
		case bare == fence:
			blocks, open = append(blocks, *open), nil
		default:
			open.text += line
		}
	}
	return blocks, prose
}
