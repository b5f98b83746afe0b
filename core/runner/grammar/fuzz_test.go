package grammar

import (
	"slices"
	"strings"
	"testing"
)

func FuzzParse(f *testing.F) {
	for _, reading := range readings {
		f.Add(reading[0])
	}
	for example := range strings.FieldsFuncSeq(Examples, func(r rune) bool { return r == '\n' || r == '|' }) {
		f.Add(example)
	}
	f.Fuzz(func(t *testing.T, line string) {
		steps := Parse(line)
		checkEveryWordIsUsed(t, line, steps)
		checkSpacing(t, line, steps)
		checkNegation(t, line, steps)
		checkQuoted(t, line)
	})
}

// checkEveryWordIsUsed checks that the steps lose no word of a line, and make up none.
func checkEveryWordIsUsed(t *testing.T, line string, steps []Step) {
	words := func(text string) int {
		return len(slices.DeleteFunc(tokenize(text), func(t token) bool { return isJoiner(t) || t.is("please") }))
	}
	left := words(line)
	for _, step := range steps {
		if left -= words(step.Text); step.Text == "" || !strings.Contains(line, step.Text) {
			t.Fatalf("%q is no part of %q", step.Text, line)
		}
		worded := step.Verb == Go || step.Verb == Scroll || step.Verb == Pause || step.Verb == Request
		for _, field := range step.Fields() {
			if !worded && !strings.Contains(step.Text, *field) {
				t.Fatalf("%q is no part of %q", *field, step.Text)
			}
		}
		if slices.ContainsFunc(step.Stores(), func(name string) bool { return !IsName(name) }) {
			t.Fatalf("%q stores %q", step.Text, step.Stores())
		}
	}
	if left != 0 {
		t.Fatalf("%d words of %q are in no step", left, line)
	}
}

// checkSpacing checks that the kind and amount of space between words means nothing.
func checkSpacing(t *testing.T, line string, steps []Step) {
	var spaced strings.Builder
	end := 0
	for _, token := range tokenize(line) {
		if token.start > end {
			spaced.WriteString("\t ")
		}
		spaced.WriteString(line[token.start:token.end])
		end = token.end
	}
	if got, want := brief(Parse(spaced.String())), brief(steps); got != want {
		t.Fatalf("%q means %s, but %q means %s", line, want, &spaced, got)
	}
}

// checkNegation checks that "not" is never passed over, which would make a check pass when it must fail.
func checkNegation(t *testing.T, line string, steps []Step) {
	if len(steps) != 1 || steps[0].Verb != Verify && steps[0].Verb != Wait {
		return
	}
	for _, token := range tokenize(steps[0].Text) {
		if negated := steps[0].Text[:token.start] + "not " + steps[0].Text[token.start:]; brief(Parse(negated)) == brief(steps) {
			t.Fatalf("%q means the same as %q", negated, line)
		}
	}
}

// checkQuoted checks that a text in quotes is only ever a value.
func checkQuoted(t *testing.T, value string) {
	for _, quotes := range [][2]string{{"'", "'"}, {`"`, `"`}, {"“", "”"}} {
		if strings.Contains(value, quotes[1]) {
			continue
		}
		for _, wording := range []string{"Type % into Note", "Verify % is visible", "Verify the title is %.", "Log in as ada with password %"} {
			line := strings.Replace(wording, "%", quotes[0]+value+quotes[1], 1)
			if steps := Parse(line); len(steps) != 1 || steps[0].NeedsModel() || steps[0].Not || steps[0].Value != value {
				t.Fatalf("%q means %s", line, brief(steps))
			}
		}
	}
}
