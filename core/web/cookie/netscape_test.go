package cookie

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const netscapeFile = "# Netscape HTTP Cookie File\n" +
	"#HttpOnly_.a.test\tTRUE\t/\tTRUE\t4102444800\tsid\tone two\n" +
	"b.test\tFALSE\t/app\tFALSE\t0\tempty\t\n"

func reformat(text string) (string, error) {
	cookies, err := ParseNetscape(text)
	if err != nil {
		return "", err
	}
	jar, _ := testJar()
	err = jar.Set(cookies...)
	return string(FormatNetscape(jar.List(""))), err
}

func TestNetscapeAsPeopleSaveIt(t *testing.T) {
	for _, swap := range [][]string{
		{}, {"\n", "\r\n"}, {"\n", "\r"}, {"\n", " \n\n  "}, {"\t", "    "}, {"\t\n", "\n"},
		{"TRUE", "true", "a.test", "A.TEST"}, {"\t0\t", "\t\t"}, {"4102444800", "4102444799.5"},
	} {
		got, err := reformat(strings.NewReplacer(swap...).Replace(netscapeFile))
		if diff := cmp.Diff(netscapeFile, got); diff != "" || err != nil {
			t.Errorf("with %q: %v %s", swap, err, diff)
		}
	}
}

func TestNetscapeMistakes(t *testing.T) {
	for line, want := range map[string]string{
		"sid=hunter2":                           "line 4: expected seven fields",
		"a.test\tYES\t/\tTRUE\t0\tn\thunter2":   "line 4: the second and fourth",
		"a.test\tTRUE\t/\tTRUE\tn\thunter2":     "line 4: the fifth field",
		".co.uk\tTRUE\t/\tTRUE\t0\tn\thunter2":  `line 4: cookie "n" was refused: co.uk is a public suffix`,
		"a.test\tTRUE\t/\tTRUE\t0\tn\thunter2;": `line 4: cookie "n" was refused: its value`,
	} {
		_, err := ParseNetscape(netscapeFile + line)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q gave %v, want %q and no value", line, err, want)
		}
	}
}
