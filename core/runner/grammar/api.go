package grammar

import (
	"regexp"
	"strings"
	"sync"
)

const quotedText = `(?:'([^']*)'|"([^"]*)")`

var apiPatterns = sync.OnceValue(func() (p struct{ request, header, expect, pick *regexp.Regexp }) {
	const (
		header = `,?\s+(?:with|and)\s+header\s+` + quotedText
		pick   = `(?:\s*,|\s+and|\s*,\s*and)\s+store\s+(\S+)\s+as\s+['"‘“]?([\pL\d_.-]*[\pL\d_-])['"’”]?`
	)
	p.request = regexp.MustCompile(`(?is)^(\w+)\s+((?:\{\{[^}]*\}\}|\S)+)((?:` + header + `)*)(?:\s+(?:with|and)\s+body\s+(.+))?$`)
	p.expect = regexp.MustCompile(`(?i)^expect\s+status\s+(\d{3})((?:` + pick + `)*)\.?$`)
	p.header, p.pick = regexp.MustCompile(`(?i)`+header), regexp.MustCompile(`(?i)`+pick)
	return p
})

// parseAPI reads a request or an Expect. Each takes a whole line, since a body is not English.
func parseAPI(line string) []Step {
	keyword := line[:wordEnd(line, 0)]
	switch method := strings.ToUpper(keyword); method {
	case "EXPECT":
		parts := apiPatterns().expect.FindStringSubmatch(line)
		if parts == nil {
			return nil
		}
		step := Step{Text: line, Verb: Expect, Value: parts[1]}
		for _, pick := range apiPatterns().pick.FindAllStringSubmatch(parts[2], -1) {
			step.Picks = append(step.Picks, Pick{Path: pick[1], Name: pick[2]})
		}
		return []Step{step}
	case "GET", "POST", "PUT", "PATCH", "DELETE", "HEAD":
		parts := apiPatterns().request.FindStringSubmatch(line)
		// "Delete {{item}}" is English.
		if parts == nil || !strings.Contains(parts[2], "/") && (keyword != method || !isAddress(parts[2])) {
			return nil
		}
		step := Step{Text: line, Verb: Request, Name: method, URL: strings.Trim(strings.TrimRight(parts[2], "."), "'\"`"), Value: parts[len(parts)-1]}
		if body := tokenize(step.Value); len(body) == 1 && (body[0].kind == code || strings.HasPrefix(step.Value, "'")) {
			step.Value = body[0].text
		}
		for _, header := range apiPatterns().header.FindAllStringSubmatch(parts[3], -1) {
			step.Headers = append(step.Headers, header[1]+header[2])
		}
		return []Step{step}
	}
	return nil
}

var storeClause = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?is)\b(?:store|save|remember|extract|capture)\b.*`)
})

// Stores returns the names that a step is to store values under. In a model's step they are
// whatever is quoted after "as", once "store" has been said.
func (s Step) Stores() (names []string) {
	switch {
	case s.Verb == Store:
		return []string{s.Name}
	case s.NeedsModel():
		tokens := tokenize(storeClause().FindString(s.Text))
		for i := 1; i < len(tokens); i++ {
			if tokens[i-1].is("as") && tokens[i].kind == quoted && IsName(tokens[i].text) {
				names = append(names, tokens[i].text)
			}
		}
	}
	for _, pick := range s.Picks {
		names = append(names, pick.Name)
	}
	return names
}
