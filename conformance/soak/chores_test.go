//go:build linux

package soak

import (
	"crypto/rand"
	"encoding/json"
	"os"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

// visitor does chores in one session, and checks every reply.
type visitor struct {
	t      *testing.T
	client driver.Client
	gander harness.Process
	site   string
	calls  *atomic.Int64
	// id is new for each chore.
	id string
}

// gentleChores can run beside those of other sessions.
func gentleChores() []func(*visitor) {
	return []func(*visitor){readArticle, signIn, useTabs, download, readPDF, useApp, meetErrors, cancel}
}

func (v *visitor) do(chores ...func(*visitor)) {
	for _, chore := range chores {
		v.id = "n" + strings.ToLower(rand.Text()[:10])
		chore(v)
	}
}

func (v *visitor) expand(text string) string {
	return strings.NewReplacer("SITE", v.site, "@", v.id).Replace(text)
}

// want makes a call whose error code or result must have some text in it.
func (v *visitor) want(part, method, params string) json.RawMessage {
	v.t.Helper()
	reply, err := v.client.Call(method, json.RawMessage(v.expand(params)))
	v.check(part, method, reply, err)
	return reply.Result
}

func (v *visitor) check(part, method string, reply driver.Reply, err error) {
	v.t.Helper()
	v.calls.Add(1)
	if err != nil || !strings.Contains(reply.Code+string(reply.Result), v.expand(part)) {
		v.t.Errorf("%s: want %q, got %v %s %s%.500s", method, v.expand(part), err, reply.Code, reply.Message, reply.Result)
	}
}

func readArticle(v *visitor) {
	v.want("Article @", "fetch", `{"url":"SITE/article?id=@","options":{"main_only":true}}`)
	v.want("Greylag", "table_to_json", `{}`)
	v.want("wedge", "find_text", `{"text":"wedge"}`)
	v.want("Article @-next", "click", `{"text":"Next"}`)
	v.want("Article @", "back", `{}`)
	v.want("Article @-tool", "dispatch_tool", `{"name":"visit_website","arguments":{"url":"SITE/article?id=@-tool"}}`)
}

func signIn(v *visitor) {
	v.want("Article @", "navigate", `{"url":"SITE/article?id=@"}`)
	v.want("{", "type", `{"selector":"[name=user]","text":"ada-@"}`)
	v.want("{", "type", `{"selector":"[name=password]","text":"correct horse"}`)
	v.want("Article ada-@", "submit", `{"selector":"form"}`)
	v.want(`"session"`, "cookies", `{}`)
}

func useTabs(v *visitor) {
	v.want("Article @", "navigate", `{"url":"SITE/article?id=@"}`)
	v.want("Article @-tab", "click", `{"text":"Aside"}`)
	v.want("2", "eval", `{"code":"1 + 1"}`)
	v.want("Article @", "close_tab", `{}`)
}

func download(v *visitor) {
	v.want("Article @", "navigate", `{"url":"SITE/article?id=@"}`)
	var result struct{ Download struct{ Path string } }
	_ = json.Unmarshal(v.want(`"download"`, "click", `{"text":"Export"}`), &result)
	if err := os.Remove(result.Download.Path); err != nil {
		v.t.Error(err)
	}
}

func readPDF(v *visitor) { v.want("Geese on paper", "fetch", `{"url":"SITE/paper?id=@"}`) }

func useApp(v *visitor) { useAppIn(v, "script") }

func useAppIn(v *visitor, engine string) {
	v.want(`"engine":"`+engine, "navigate", `{"url":"SITE/app?id=@","engine":"`+engine+`"}`)
	v.want("{", "wait_for", `{"text":"Rendered @"}`)
	v.want("{", "click", `{"text":"Add"}`)
	v.want("Added @", "text", `{"selector":"ul"}`)
}

func useChrome(v *visitor) {
	useAppIn(v, "chrome")
	v.want("{", "dispatch_tool", `{"name":"screenshot","arguments":{}}`)
	v.want("Article @", "navigate", `{"url":"SITE/article?id=@","engine":"chrome"}`)
}

func meetErrors(v *visitor) {
	v.want(`"status":404`, "fetch", `{"url":"SITE/missing?id=@"}`)
	v.want("STALE_REF", "click", `{"ref":"e:999999999"}`)
	v.want("HTTP_ERROR", "fetch", `{"url":"SITE/cut?id=@"}`)
	v.want("HTTP_ERROR", "fetch", `{"url":"SITE/cut?id=@","options":{"download_path":"@.bin"}}`)
	v.want("TIMEOUT", "fetch", `{"url":"SITE/hang?id=@","options":{"timeout_secs":0.02}}`)
}

func cancel(v *visitor) {
	rpc, ok := v.client.(*driver.RPC)
	if !ok {
		return
	}
	if _, waits := rpc.Messages.(*driver.Posts); !waits {
		reply, err := rpc.CallAndCancel("fetch", json.RawMessage(v.expand(`{"url":"SITE/hang?id=@"}`)))
		v.check("CANCELLED", "fetch", reply, err)
	}
}

// losePages kills every page process of the visitor's gander.
func losePages(v *visitor) {
	useApp(v)
	v.kill("--child-task page")
	v.want("2", "eval", `{"code":"1 + 1"}`)
}

func (v *visitor) kill(commandLine string) {
	victims := v.gander.Find(commandLine)
	if len(victims) == 0 {
		v.t.Errorf("no process has %q", commandLine)
	}
	for _, victim := range victims {
		_ = syscall.Kill(int(victim), syscall.SIGKILL) // It may have ended since.
		harness.WaitUntil(v.t, "the process has gone", func() bool { return !victim.Exists() })
	}
}
