package docs

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"gander/conformance/harness"
)

// machine is a reader's computer: gander is on its PATH, and the whole web is one site on loopback.
type machine struct {
	*harness.Home
	t    *testing.T
	site *harness.Site
}

func newMachine(t *testing.T) *machine {
	archive, err := txtar.ParseFile("testdata/world.txtar")
	if err != nil {
		t.Fatal(err)
	}
	served := map[string]string{}
	for _, file := range archive.Files {
		if name, ok := strings.CutPrefix(file.Name, "site/"); ok {
			served[name] = string(file.Data)
		}
	}
	m := &machine{Home: harness.NewHome(t), t: t, site: harness.NewSite(t, served)}
	for _, file := range archive.Files {
		if name, ok := strings.CutPrefix(file.Name, "files/"); ok {
			m.Write(name, m.site.Expand(string(file.Data)))
		}
	}
	bin := t.TempDir()
	if err := os.Symlink(harness.Binary(), filepath.Join(bin, "gander")); err != nil {
		t.Fatal(err)
	}
	m.KeepSessions()
	m.Env = append(m.Env, "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"), "GANDER_CONFIG="+filepath.Join(m.Dir, "config.toml"),
		"GANDER_MODEL=none", "REPOSITORY="+repository("."), "APP_PASSWORD=correct horse", "APP_SID=9f2c41d07ab3", "API_TOKEN=k3Jx81Lq")
	return m
}

// localize points every address in an example at the site. config.toml holds gander to it, should one be missed.
func (m *machine) localize(text string) string {
	origin := regexp.MustCompile(`https?://[\w.-]+(:\d+)?`)
	return strings.ReplaceAll(origin.ReplaceAllString(text, m.site.URL), m.site.URL+"/slow", m.site.URL+"/_/hang")
}

// run returns what a program printed, on both streams. It must succeed.
func (m *machine) run(program string, args ...string) string {
	m.t.Helper()
	cmd := m.Command(program, args...)
	cmd.WaitDelay = 10 * time.Second // A failed script may leave a child that holds the pipe.
	output, err := cmd.CombinedOutput()
	if err != nil {
		m.t.Fatalf("%s %s: %v\n%s", program, strings.Join(args, " "), err, output)
	}
	return string(output)
}

// shell runs a script in which every command must succeed, and ends the jobs that it leaves.
func (m *machine) shell(script string) string {
	m.t.Helper()
	return m.run("bash", "-euo", "pipefail", "-c", fmt.Sprintf("trap 'kill $(jobs -p) 2>/dev/null || true' EXIT\n%s", script))
}
