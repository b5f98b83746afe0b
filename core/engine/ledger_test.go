package engine_test

import (
	"testing"
	"time"

	"gander/core/engine"
)

func TestWhatCountsAsARepeat(t *testing.T) {
	const url, body = "http://site.test/api?t=1767225600000", `{"op":"getUser","id":1,"key":"9f8e7d6c5b4a"}`
	for name, c := range map[string]struct{ method, url, body, want string }{
		"the same":        {"POST", url, body, "answered"},
		"other stamps":    {"POST", "http://site.test/api?t=1767225600950", `{"op":"getUser","id":1,"key":"a1b2c3d4e5f"}`, "answered"},
		"another id":      {"POST", url, `{"op":"getUser","id":2,"key":"9f8e7d6c5b4a"}`, "refused"},
		"another name":    {"POST", url, `{"op":"getCart","id":1,"key":"9f8e7d6c5b4a"}`, "refused"},
		"another path":    {"POST", "http://site.test/log", body, "new"},
		"another method":  {"PUT", url, body, "new"},
		"a harmless read": {"GET", url, "", "new"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var ledger engine.Ledger
			ledger.Open().Record("POST", url, []byte(body), 0)(&engine.Answer{Status: 200})
			account := ledger.Open()
			if got := repeat(t, account, c.method, c.url, c.body); got != c.want || (account.Doubt() != "") != (got == "refused") {
				t.Errorf("it is %s, want %s; the doubt is %q", got, c.want, account.Doubt())
			}
		})
	}
}

func TestAWriteIsRepeatedOnceAndOnlyUntilTheCallerActs(t *testing.T) {
	var ledger engine.Ledger
	first := ledger.Open()
	first.Record("POST", "/a", nil, 0)(&engine.Answer{Status: 200})
	first.Record("POST", "/b", nil, 0)(&engine.Answer{Status: 200})
	first.Record("POST", "/lost", nil, 0)(nil)
	second := ledger.Open()
	got := [4]string{repeat(t, second, "POST", "/a", ""), repeat(t, second, "POST", "/a", ""), repeat(t, second, "POST", "/lost", "")}
	second.CatchUp()
	got[3] = repeat(t, second, "POST", "/b", "")
	if want := [4]string{"answered", "new", "refused", "new"}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestATimersWriteIsNotSentAgainAfterTheCallerActs(t *testing.T) {
	var ledger engine.Ledger
	first := ledger.Open()
	first.Rest()
	time.Sleep(time.Millisecond)
	first.Record("POST", "/timer", []byte("a"), 0)(&engine.Answer{Status: 200})
	first.CatchUp()
	first.Record("POST", "/click", nil, 0)(&engine.Answer{Status: 200})
	second := ledger.Open()
	second.CatchUp()
	got := [4]string{
		repeat(t, second, "POST", "/click", ""), repeat(t, second, "POST", "/timer", "b"),
		repeat(t, second, "POST", "/timer", "a"), repeat(t, second, "POST", "/timer", "a"),
	}
	if want := [4]string{"new", "new", "answered", "new"}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func repeat(t *testing.T, account *engine.Account, method, url, body string) string {
	switch answer, err := account.Repeat(t.Context(), method, url, []byte(body)); {
	case err != nil:
		return "refused"
	case answer != nil:
		return "answered"
	}
	return "new"
}
