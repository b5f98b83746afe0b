package conformance

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryPitfallNamesTestsThatExist(t *testing.T) {
	page, err := os.ReadFile("PITFALLS.md")
	if err != nil {
		t.Fatal(err)
	}
	quoted, rows := regexp.MustCompile("`([^`]+)`"), 0
	for _, row := range regexp.MustCompile(`(?m)^\| (.+) \| (.*) \|$`).FindAllStringSubmatch(string(page), -1) {
		if row[1] == "Pitfall" {
			continue
		}
		rows++
		guards := quoted.FindAllStringSubmatch(row[2], -1)
		if len(guards) == 0 {
			t.Errorf("nothing guards %q", row[1])
		}
		for _, guard := range guards {
			if !guardExists(guard[1]) {
				t.Errorf("%s, which guards %q, does not exist", guard[1], row[1])
			}
		}
	}
	if rows == 0 {
		t.Error("no pitfall was read")
	}
}

// guardExists takes FOLDER:TestName, or the path of a case without cases/ and .txtar.
func guardExists(name string) bool {
	folder, test, isTest := strings.Cut(name, ":")
	if !isTest {
		_, err := os.Stat(filepath.Join("cases", name+".txtar"))
		return err == nil
	}
	files, _ := filepath.Glob(filepath.Join("..", folder, "*_test.go"))
	return slices.ContainsFunc(files, func(file string) bool {
		source, _ := os.ReadFile(file)
		return strings.Contains(string(source), "\nfunc "+test+"(")
	})
}
