package dom

import (
	"slices"
	"testing"
)

func TestRepeatedQueriesFindWhatTheFirstDid(t *testing.T) {
	const page = `<form id=a><input name=a id=b type=TEXT><input id=a name=a><p id=c><b title=""></b></p></form><template><i id=a></i></template>`
	often := Parse(page, "https://a.test/")
	for range 3 {
		for css, want := range map[string]int{
			"#a": 2, "[name=a]": 2, "#a [name=a]": 2, "#a > p": 1, "#b, #c": 2, "input:not(#b)": 1, "[name=A i]": 2,
			"[type=text]": 1, "[title='']": 1, "form:has(#c)": 1, "#b[name=a]": 1, "[name^=a]": 2, "#absent": 0,
		} {
			if found, err := often.Query(nil, css); err != nil || len(found) != want || len(slices.Compact(found)) != want {
				t.Errorf("%s matches %d elements, want %d (%v)", css, len(found), want, err)
			}
		}
	}
	if often.idx.byValue == nil {
		t.Error("the table was never used")
	}
}
