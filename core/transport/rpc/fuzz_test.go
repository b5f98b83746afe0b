package rpc_test

import (
	"context"
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"gander/core/protocol"
	"gander/core/service"
	"gander/core/transport/rpc"
)

// echo checks a call as the real service does, runs nothing, and answers with the parameters.
type echo struct{}

func (echo) MaxRequestBytes() int64 { return 1 << 30 }

func (echo) Submit(_ context.Context, call service.Call, done func(service.Reply)) {
	method, _ := protocol.LookupMethod(call.Method)
	if err := call.Check(); err != nil {
		done(service.Reply{Method: method, Err: protocol.AsError(err)})
		return
	}
	done(service.Reply{Method: method, Result: protocol.Compact(call.Params)})
}

func serve(t *testing.T, input string) string {
	var out strings.Builder
	if err := rpc.Serve(t.Context(), echo{}, strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// decode reads JSON with another library than the envelope does.
func decode(text string) (value any, ok bool) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	ok = json.Valid([]byte(text)) && decoder.Decode(&value) == nil
	return value, ok
}

func FuzzServe(f *testing.F) {
	for _, seed := range []string{
		`{"id":1,"method":"navigate","params":{"url":"http://a.test/","exec_scripts":false}}`,
		`{"jsonrpc":"2.0","id":"a\u00e9\ud83d","method":"query","params":{"selector":"a"},"session":"s"}`,
		`{"jsonrpc":"2.0","method":"info"}`, `{"jsonrpc":"2\u002e0","method":"info","id":1}`, `{"jsonrpc":"2.0","id":null,"method":7}`,
		`{"id":{"a":[1e999]},"id":12345678901234567890,"method":"click","params":{"ref":"e:1"}}`, "{\"id\":\"\xff\",\"method\":\"close\"}",
		`[{"jsonrpc":"2.0","id":1,"method":"info"},{"jsonrpc":"2.0","method":"info"},7,[]]`, `[]`, `null`, `{"jsonrpc":"2.0","id":1,`,
		`{"id":2,"method":"fetch","params":{"url":"a","options":{"max_tokens":"9","selector":null}}}`,
		`{"id":3,"method":"cookies_set","params":{"cookies":[{"name":"a","value":"b","domain":"a.test"}]},"session":4}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if line = strings.Trim(strings.ReplaceAll(line, "\n", " "), " \t\r\x00\uFEFF"); line == "" {
			return
		}
		out := serve(t, line)
		if saved := serve(t, "\uFEFF\r\n "+line+"\r\n\r\n"); saved != out {
			t.Fatalf("%q gave %q, but %q with a BOM and CRLF", line, out, saved)
		}
		request, _ := decode(line)
		reply, ok := decode(out)
		if out != "" && (!ok || !utf8.ValidString(out) || strings.IndexAny(out, "\r\n") != len(out)-1) {
			t.Fatalf("%q gave %q, which is not one line of JSON", line, out)
		}
		requests, _ := request.([]any)
		replies, _ := reply.([]any)
		if len(requests) == 0 || len(requests) > 1000 {
			requests, replies = []any{request}, []any{reply}[:min(len(out), 1)]
		}
		for _, request := range requests {
			fields, _ := request.(map[string]any)
			if isNotification(fields) {
				continue
			} else if len(replies) == 0 {
				t.Fatalf("%q gave %q, which lacks a reply", line, out)
			}
			if fault := judge(fields, replies[0]); fault != "" {
				t.Fatalf("%q gave %q, %s", line, out, fault)
			}
			replies = replies[1:]
		}
		if len(replies) > 0 {
			t.Fatalf("%q gave %q, with a reply too many", line, out)
		}
	})
}

func isNotification(request map[string]any) bool {
	_, hasID := request["id"]
	_, hasMethod := request["method"].(string)
	_, hasSession := request["session"].(string)
	return request["jsonrpc"] == "2.0" && !hasID && hasMethod && (hasSession || request["session"] == nil)
}

// judge says what is wrong with a reply.
func judge(request map[string]any, value any) string {
	reply, _ := value.(map[string]any)
	id, hasID := reply["id"]
	result, hasResult := reply["result"]
	failure, hasError := reply["error"].(map[string]any)
	data, _ := failure["data"].(map[string]any)
	soft, _ := result.(map[string]any)
	switch {
	case !hasID || !reflect.DeepEqual(id, request["id"]):
		return "with another id"
	case request["jsonrpc"] == "2.0" && reply["jsonrpc"] != "2.0":
		return "which is not strict"
	case hasResult == hasError:
		return "which needs either a result or an error"
	case hasError && (failure["message"] == "" || data["code"] == nil || data["code"] == string(protocol.CodeSessionError)):
		return "whose error does not say what is wrong"
	case hasResult && soft["ok"] != false && !reflect.DeepEqual(result, request["params"]):
		return "but the service was given other parameters"
	}
	return ""
}
