package conformance

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

func TestDjangoLoginSurvivesARestartAndKeepsItsPassword(t *testing.T) {
	python := os.Getenv("GANDER_DJANGO_PYTHON")
	if python == "" {
		t.Skip("needs GANDER_DJANGO_PYTHON to name a Python that has Django")
	}
	t.Parallel()
	// Every encoding but base64 leaves the core as it is.
	const core, password = "Tr0ub4dor", "Tr0ub4dor &3/é"
	server := harness.Must(driver.StartPipe(harness.NewHome(t).Command(python, harness.Must(filepath.Abs("testdata/django_admin.py")), "ada", password)))
	admin := "http://127.0.0.1:" + strings.TrimSpace(string(harness.Must(server.Receive()))) + "/admin/"

	home, _ := homeWithState(t)
	// watch runs actions to a quit, and returns the results. The commands, which hold the password, are kept elsewhere.
	watch := func(name string, actions ...string) []string {
		var commands strings.Builder
		for seq, action := range append(actions, `"action":"quit"`) {
			fmt.Fprintf(&commands, `{"id":"c","v":1,"seq":%d,%s}`+"\n", seq, action)
		}
		out := home.Run("", "watch", harness.NewHome(t).Write("in.jsonl", commands.String()), "--output", name+".jsonl")
		home.Write(name+".log", out.Stdout+out.Stderr)
		results := home.Read(name + ".jsonl")
		if strings.Contains(results, `"ok":false`) {
			t.Fatal(results)
		}
		return strings.Split(results, "\n")
	}
	first := watch("first",
		`"action":"fetch","url":"`+admin+`"`,
		`"action":"fill","fields":[{"selector":"#id_username","value":"ada"},{"selector":"#id_password","value":"`+password+`"}]`,
		`"action":"blockmap"`,
		`"action":"dom_query","selector":"form","attr":"innerHTML"`,
		`"action":"submit","selector":"#login-form"`,
		// The site now repeats the password, in its URL, a field and a link.
		`"action":"navigate","url":"`+admin+`auth/user/?q=`+core+`+%263%2F%C3%A9"`,
		`"action":"body"`,
	)
	wantParts(t, first[0], "Log in")
	wantParts(t, first[4], "Site administration")
	wantParts(t, first[6], `value=\"${gander_secret_`)

	second := watch("second", `"action":"history"`, `"action":"back"`, `"action":"fetch","url":"`+admin+`auth/user/"`)
	wantParts(t, second[0], "?q=${gander_secret_")
	wantParts(t, second[1], "Site administration")
	wantParts(t, second[2], "Select user to change")
	reply := mcpReplies(home, toolCall(1, "visit_website", `{"url":"`+admin+`"}`))["1"]
	wantParts(t, reply, "Site administration")
	home.Write("mcp.log", reply)
	wantParts(t, home.Run("", "cookies", "export", "export.json").Stdout, "cookies: 2")

	files := os.DirFS(home.Dir)
	harness.Must(0, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.Contains(home.Read(name), core) {
			t.Errorf("the password is in %s", name)
		}
		return err
	}))
}
