package testfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gander/core/folder"
)

func TestLoad(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"# T\n- a\n  * b\n10. c\n2) d\n- [ ] e\nprose\n* * *", "T: a|b|c|d|e"},
		{"\ufeff\r\n---\r\nVersion: '2'\r\ntags:\r\n  - x\r\n---\r\n-\ta \r\n", "my: a"},
		{"\xff\xfe-\x00 \x00a\x00", "my: a"},
		{"---\n- a\n---\n- b", "my: a|b"},
		{"- a\n  and b\n\n  prose", "my: a and b"},
		{"```\n- x\n# y\n```\n<!-- - x -->\n<!--\n- x\n-->\n- a", "my: a"},
		{"-Click\n2.Verify\n*Note*\n1.5 litres", "my: Click|Verify"},
		{"- a\n\x1b[1m- b", "my_test.md:2 has a control character"},
		{"- a\n-\n  b\n  and c\n2.\n   d", "my: a|b and c|d"},
		{"- Click\n  #buy\n  ## Next\n~`~\n- b\n~`~", "my: Click #buy|b"},
		{"~~~ `md`\n- x\n~~~\n- a\n~~~\n~~~", "my: a"},
		{"1. *\n     a\n\n* * *\n  prose", "my: a"},
		{"- a\n```\n- b", "my: a|b"},
		{"@import part.md\n- a\n- @import 'part.md'", "my: p|a|p"},
		{"@import my_test.md", "imports itself"},
		{"- a\n@import absent.md", "my_test.md:2"},
		{"---\nversion: 3\n---\n- a", "the versions are 1 and 2"},
		{"# Only a title", "has no steps"},
		{strings.Repeat("@import part.md\n", maxItems), "split it"},
	} {
		dir := t.TempDir()
		for name, text := range map[string]string{"my_test.md": c.text, "part.md": "# Part\n- p"} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		test, err := Load(filepath.Join(dir, "my_test.md"), folder.OpenAnywhere)
		if err != nil {
			if !strings.Contains(err.Error(), c.want) {
				t.Errorf("%.60q: got %v, want %s", c.text, err, c.want)
			}
			continue
		}
		var steps []string
		for _, line := range test.Lines {
			steps = append(steps, line.Text)
		}
		if got := test.Title + ": " + strings.Join(steps, "|"); got != c.want {
			t.Errorf("%q: got %s, want %s", c.text, got, c.want)
		}
	}
}
