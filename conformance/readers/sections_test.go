package readers

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const noLimit = 10_000_000

func TestOutlineSelectors(t *testing.T) {
	entry := regexp.MustCompile("^(#+) .* \\((\\d+) tokens\\) `+ ?(.+?) ?`+$")
	b := newBrowser(t)
	sections := 0
	b.each(b.ids, func(url string) {
		b.call("navigate", args{"url": url}, nil)
		for line := range strings.Lines(quoted(b.tool("read_page", args{"view": "outline", "max_tokens": noLimit}))) {
			parts := entry.FindStringSubmatch(strings.TrimSpace(line))
			if parts == nil {
				t.Errorf("page %s: no size or selector in %q", b.page, line)
				continue
			}
			matches := make([]any, 1)
			if !strings.HasPrefix(parts[3], "e:") {
				b.call("query", args{"selector": parts[3]}, &matches)
			}
			section := quoted(b.tool("read_page", args{"selector": parts[3], "max_tokens": noLimit}))
			firstLine, _, _ := strings.Cut(section, "\n")
			said, _ := strconv.Atoi(parts[2])
			// Masking a secret changes a section's size a little.
			if len(matches) != 1 || !strings.Contains(firstLine, parts[1]+" ") || max(said-len(section)/4, len(section)/4-said) > max(10, said/10) {
				t.Errorf("page %s: %q has %d matches, and gives %d tokens: %.80q", b.page, line, len(matches), len(section)/4, section)
			}
			sections++
		}
	})
	t.Logf("%d sections", sections)
}

// question is a sentence of a page, and the line of the heading over it.
type question struct{ page, heading, sentence string }

// questions returns a random sentence for each heading that has one, in a page's markdown.
func questions(page, markdown string, random *rand.Rand) (found []question) {
	sentence := regexp.MustCompile(`\p{Lu}[\pL\pN,'’-]*( [\pL\pN,'’-]+){7,}[.?!]`)
	for _, section := range strings.Split(markdown, "\n#")[1:] {
		heading, body, _ := strings.Cut("#"+section, "\n")
		if all := sentence.FindAllString(body, -1); len(all) > 0 && strings.HasPrefix(strings.TrimLeft(heading, "#"), " ") {
			found = append(found, question{page, heading, all[random.IntN(len(all))]})
		}
	}
	return found
}

func TestQueriesFindTheirSections(t *testing.T) {
	const count = 200
	b, random := newBrowser(t), rand.New(rand.NewPCG(1, 2))
	var all []question
	b.each(b.ids, func(url string) {
		b.call("navigate", args{"url": url}, nil)
		all = append(all, questions(b.page, "\n"+quoted(b.tool("read_page", args{"view": "full", "max_tokens": noLimit})), random)...)
	})
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	var ids []string
	for _, q := range all[:count] {
		ids = append(ids, q.page)
	}
	hits, refs := map[string]int{}, regexp.MustCompile(`e:\d+`) // each load has refs of its own
	b.each(ids, func(url string) {
		q := all[0]
		all = all[1:]
		b.call("navigate", args{"url": url}, nil)
		words := strings.Fields(q.sentence)
		random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
		slices.SortStableFunc(words, func(a, b string) int { return min(len(b), 5) - min(len(a), 5) })
		for kind, query := range map[string]string{"the sentence": q.sentence, "four of its words": strings.Join(words[:4], " ")} {
			reply := b.tool("read_page", args{"query": query, "max_tokens": 1000})
			if strings.Contains(refs.ReplaceAllString(reply, ""), refs.ReplaceAllString(q.heading, "")) && strings.Contains(reply, q.sentence) {
				hits[kind]++
			} else {
				t.Logf("page %s: %q does not find %q", b.page, query, q.heading)
			}
		}
	})
	t.Logf("found, of %d: %v", count, hits)
	if min(hits["the sentence"], hits["four of its words"])*100 < count*95 {
		t.Error("too few sections were found")
	}
}
