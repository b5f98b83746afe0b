package docs

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#: ]*)(?:#([^)]*))?\)`)
	for name, text := range pages(t) {
		_, prose := split(name, text)
		for _, parts := range link.FindAllStringSubmatch(regexp.MustCompile("`[^`\n]*`").ReplaceAllString(prose, ""), -1) {
			target := name
			if parts[1] != "" {
				target = path.Join(path.Dir(name), parts[1])
			}
			if _, err := os.Stat(repository(target)); err != nil || parts[2] != "" && !slices.Contains(anchors(target), parts[2]) {
				t.Errorf("%s links to %s#%s, which does not exist", name, target, parts[2])
			}
		}
	}
}

// anchors returns the fragments that GitHub gives to a page's headings.
func anchors(page string) (names []string) {
	text, _ := os.ReadFile(repository(page)) // What cannot be read has none.
	_, prose := split(page, string(text))
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(prose, -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return names
}
