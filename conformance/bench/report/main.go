// Report reads the benchmarks' output on stdin and prints its tables as markdown. Given the
// path of a page, it rewrites the tables there, and the chart beside it.
package main

import (
	"fmt"
	"log"
	"os"
	"regexp"
	"strings"
)

func main() {
	log.SetFlags(0)
	measured, err := read(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	sections := []section{
		{"processes", processTable(measured)},
		{"peers", peerTable(measured)},
		{"readers", readerTable(measured)},
		{"interfaces", interfaceTable(measured)},
		{"growth", growthSummary(measured)},
	}
	for _, s := range sections {
		fmt.Println(s.markdown)
	}
	if len(os.Args) > 1 {
		if err := publish(os.Args[1], sections, chart(measured)); err != nil {
			log.Fatal(err)
		}
	}
}

// section stands in the page between <!-- bench:NAME --> and <!-- /bench -->.
type section struct{ name, markdown string }

func publish(path string, sections []section, svg string) error {
	page, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	for _, s := range sections {
		opening := "<!-- bench:" + s.name + " -->\n"
		place := regexp.MustCompile(`(?s)` + opening + `.*?<!-- /bench -->`)
		if !place.Match(page) {
			return fmt.Errorf("%s has no %s", path, opening)
		}
		page = place.ReplaceAllLiteral(page, []byte(opening+"\n"+s.markdown+"\n<!-- /bench -->"))
	}
	if err := os.WriteFile(strings.TrimSuffix(path, ".md")+".svg", []byte(svg), 0o644); err != nil {
		return err
	}
	return os.WriteFile(path, page, 0o644)
}
