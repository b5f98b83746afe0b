package jsonl_test

import (
	"context"
	"encoding/json"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"gander/core/protocol"
	"gander/core/service"
	"gander/core/transport/jsonl"
)

// stub checks a call as the real service does, runs nothing, and answers with the method's name.
type stub struct{ ended bool }

func (*stub) MaxRequestBytes() int64 { return 1 << 30 }

func (s *stub) Do(_ context.Context, call service.Call) service.Reply {
	method, _ := protocol.LookupMethod(call.Method)
	if err := call.Check(); err != nil {
		return service.Reply{Method: method, Err: protocol.AsError(err)}
	}
	s.ended = call.EndsService()
	return service.Reply{Method: method, Result: protocol.MustMarshal(map[string]string{"action": call.Method})}
}

func batch(t *testing.T, file string) (results string, ended bool) {
	var out strings.Builder
	svc := &stub{}
	if err := jsonl.Batch(t.Context(), svc, strings.NewReader(file), &out); err != nil {
		t.Fatal(err)
	}
	return out.String(), svc.ended
}

// fields reads an object with another library than the envelope does.
func fields(line string) (object map[string]any) {
	decoder := json.NewDecoder(strings.NewReader(line))
	if decoder.UseNumber(); !json.Valid([]byte(line)) || decoder.Decode(&object) != nil {
		return nil
	}
	return object
}

func FuzzBatch(f *testing.F) {
	for _, seed := range []string{
		`{"id":"a","action":"fetch","v":1,"seq":1,"url":"http://a.test/","options":{"max_tokens":50}}` + "\n" + `{"id":"b","action":"links","v":1,"seq":2}`,
		`{"id":"\u00e9\ud83d","action":"info","v":1.0,"seq":5,"session":"s"}` + "\n\n" + `{"id":"a","action":"info","v":1,"seq":5}`,
		`{"id":"q","action":"quit","v":1,"seq":0}` + "\n{", `{"id":"a","action":"fill","v":2,"seq":9223372036854775807,"selector":"a","value":"b"}`,
		`{"id":7,"id":"x","action":"set_cookie","v":1,"seq":-1,"name":"a"}`, "{\"id\":\"\xff\",\"seq\":3}\n[]\nnull",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file string) {
		file = "\n" + file // so that it does not start with the mark of UTF-16
		out, ended := batch(t, file)
		checkResults(t, file, out, ended)
		forms := []string{strings.ReplaceAll(file, "\n", " \r\n\r\n")}
		if utf8.ValidString(file) {
			wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
			forms = append(forms, "\uFEFF"+file, wide)
		}
		for _, form := range forms {
			if again, _ := batch(t, form); again != out {
				t.Fatalf("%q gave %q, but %q gave %q", file, out, form, again)
			}
		}
	})
}

// checkResults checks that each command has one result that can be paired with it, and that those run have rising numbers.
func checkResults(t *testing.T, file, out string, ended bool) {
	lastRun := int64(-1)
	for line := range strings.SplitSeq(file, "\n") {
		if line = strings.Trim(line, " \t\r\x00\uFEFF"); line == "" || ended && out == "" {
			continue
		}
		var text string
		text, out, _ = strings.Cut(out, "\n")
		command, result := fields(line), fields(text)
		id, _ := command["id"].(string)
		number, _ := command["seq"].(json.Number)
		seq, err := strconv.ParseInt(string(number), 10, 64)
		hasSeq := err == nil && number[0] != '-'
		switch {
		case !utf8.ValidString(text) || result["id"] != id || hasSeq && result["seq"] != number:
			t.Fatalf("%q is not the result of %q", text, line)
		case result["ok"] == true && hasSeq && seq > lastRun && result["action"] == command["action"]:
			lastRun = seq
		case result["ok"] != false || result["error"] == "" || result["code"] == nil || result["code"] == string(protocol.CodeSessionError):
			t.Fatalf("%q after seq %d gave %q", line, lastRun, text)
		}
	}
	if out != "" {
		t.Fatalf("no command of %q asked for %q", file, out)
	}
}
