package grammar

import (
	"fmt"
	"strings"
	"testing"
)

// brief words what each step means, without its text.
func brief(steps []Step) string {
	var all []string
	for _, s := range steps {
		words := fmt.Sprint(s.Verb, " ", s.Subject, " ", map[bool]string{true: "not"}[s.Not], " ", s.Relation, " ", s.Name, " ", s.URL, " ", s.Target)
		for _, more := range []struct {
			holds bool
			text  string
		}{
			{s.Target.Nth != 0, fmt.Sprint("#", s.Target.Nth)}, {s.Value != "", "=" + s.Value}, {s.NeedsModel(), s.Text},
			{s.Headers != nil, fmt.Sprint(s.Headers)}, {s.Picks != nil, fmt.Sprint(s.Picks)},
		} {
			if more.holds {
				words += " " + more.text
			}
		}
		all = append(all, strings.Join(strings.Fields(words), " "))
	}
	return strings.Join(all, " | ")
}

var readings = [][2]string{
	{"Open https://example.com/a?b=1,2 and store the page title as 'title'", "navigate =https://example.com/a?b=1,2 | extract title title"},
	{"Log in to {{base_url}} as {{ username }} with password {{password}}", "log_in {{ username }} {{base_url}} ={{password}}"},
	{"Sign in with username 'a b' and password 'x, and y'.", "log_in a b =x, and y"},
	{"go to /cart, click Checkout, then verify that the URL contains '/pay'.", "navigate =/cart | click 'Checkout' | verify URL contains =/pay"},
	{"Click Terms and Conditions", "click 'Terms and Conditions'"},
	{"Click Sign in", "click 'Sign in'"},
	{"Click the Sign in button and wait for 'Hello'", "click 'Sign in' button | wait_for page contains =Hello"},
	{"Click on the second “Add” button in the 'Blue mug' row", "click 'Add' button near 'Blue mug' in the row #2"},
	{"Click the button named 'Don't save' in the dialog", "click 'Don't save' button in the dialog"},
	{"Click #buy", "click `#buy`"},
	{"Type 'salt and pepper' into the search box and press Enter", "type_text 'search' field =salt and pepper | press =Enter"},
	{"Fill in the first name field with Ada Lovelace", "type_text 'first name' field =Ada Lovelace"},
	{"Enter ada@example.com in Email", "type_text 'Email' =ada@example.com"},
	{"Clear the 'Note' field", "type_text 'Note' field"},
	{"Press the 'Enter' button", "click 'Enter' button"},
	{"Select 'France' from the Country dropdown", "select 'Country' combobox =France"},
	{"Choose the 'Express' radio button", "check 'Express' radio"},
	{"Check 'Gift', uncheck the 'News' checkbox", "check 'Gift' | check not 'News' checkbox"},
	{"Check that 'Gift' is checked", "verify checked 'Gift'"},
	{"Upload cv.pdf to 'Résumé'", "upload 'Résumé' =cv.pdf"},
	{"Wait 2 seconds", "pause =2"},
	{"Wait for 'Loading' to disappear", "wait_for page not contains =Loading"},
	{"Store the text of `.total` as 'total'", "extract text total `.total`"},
	{"Store the first heading as 'h'", "extract text h heading #1"},
	{"VERIFY THE PAGE TITLE IS \"Shop\".", "verify title is =Shop"},
	{"Verify the text 'Hi' is visible and 'Bye' is not visible", "verify page contains =Hi | verify page not contains =Bye"},
	{"Verify 'Pay' button is visible", "verify visible 'Pay' button"},
	{"Verify the 'Pay' Button is visible", "verify visible 'Pay' button"},
	{"Verify 'Pay' is no longer visible", "verify page not contains =Pay"},
	{"Verify the dialog isn't visible", "verify visible not dialog"},
	{"Verify 1 element matches `li > a`", "verify count is `li > a` =1"},
	{"Verify `a[href='x']` count is 0", "verify count is `a[href='x']` =0"},
	{"Verify stored 'k' equals 'x'", "verify stored is k =x"},
	{"Verify the URL does not contain 'login'", "verify URL not contains =login"},
	{"Verify the 'Email' field has the value 'a'", "verify text is 'Email' field =a"},
	{"Verify the 'Mug' row contains '3'", "verify text contains 'Mug' row =3"},
	{"Verify the dashboard heading is visible", "verify visible 'dashboard' heading"},
	{"Fill in 'A' with 'a' and 'B' with 'b'", "type_text 'A' =a | type_text 'B' =b"},
	{"Type 'a' into Name and 'b' into Email", "type_text 'Name' =a | type_text 'Email' =b"},
	{"Log in as ada with password hunter2!", "log_in ada =hunter2!"},
	{"I should not see 'Error'", "verify page not contains =Error"},
	{`POST {{ api }}/items with header 'X-Key: {{k}}' and body {"a": "b, and c"}`, `api POST {{ api }}/items ={"a": "b, and c"} [X-Key: {{k}}]`},
	{"Expect status 201, store $.a.0 as 'x' and store id as 'y'.", "expect =201 [{$.a.0 x} {id y}]"},

	// What could be misread is left to a model.
	{"Delete {{item}}", "goal Delete {{item}}"},
	{"Type a valid address into Email", "goal Type a valid address into Email"},
	{"Enter password in the password field", "goal Enter password in the password field"},
	{"If there is a banner, click 'Close'", "goal If there is a banner, click 'Close'"},
	{"Click 'Close', if it is there", "goal Click 'Close', if it is there"},
	{"Verify the error message is not visible", "judgement Verify the error message is not visible"},
	{"Verify the broken image is not visible", "judgement Verify the broken image is not visible"},
	{"Verify the title is correct", "judgement Verify the title is correct"},
	{"Verify 'A' is visible or 'B' is visible", "judgement Verify 'A' is visible or 'B' is visible"},
	{"Verify 'A' and 'B' are visible", "judgement Verify 'A' and 'B' are visible"},
	{"Open /shop and buy a mug, and verify 'Thanks' is visible", "navigate =/shop | goal buy a mug | verify page contains =Thanks"},
}

func TestParse(t *testing.T) {
	for _, reading := range readings {
		if got := brief(Parse(reading[0])); got != reading[1] {
			t.Errorf("%s\n got %s\nwant %s", reading[0], got, reading[1])
		}
	}
}

func TestExamplesNeedNoModel(t *testing.T) {
	for _, example := range strings.FieldsFunc(Examples, func(r rune) bool { return r == '\n' || r == '|' }) {
		for _, step := range Parse(example) {
			if step.NeedsModel() {
				t.Errorf("%q needs a model", example)
			}
		}
	}
}
