package install

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gander/conformance/harness"
)

const greeting = "Grüße, 世界 🪿"

var root = harness.Must(filepath.Abs("../.."))

// machine is a user's, in two states: with the developer's tools while it installs, and bare while it reads.
type machine struct {
	t    *testing.T
	home *harness.Home
	dist string
	// bin is the whole PATH of the bare machine. It begins with Node and a shell.
	bin string
	// withGo says that the installers may find Go.
	withGo bool
}

func newMachine(t *testing.T) *machine {
	dist := os.Getenv("GANDER_DIST")
	if dist == "" {
		t.Skip("needs GANDER_DIST, which `make test-install` sets")
	}
	t.Parallel()
	m := &machine{t: t, home: harness.NewHome(t), dist: dist, bin: t.TempDir()}
	m.home.Patience = 10 * time.Minute // Go's cache may be cold.
	for _, program := range []string{"node", "npx", "sh"} {
		harness.Must(0, os.Symlink(harness.Must(exec.LookPath(program)), filepath.Join(m.bin, program)))
	}
	m.home.Env = append(m.home.Env, "PATH="+m.bin)
	return m
}

// built returns the one file in dist that matches a pattern.
func (m *machine) built(pattern string) string {
	matches := harness.Must(filepath.Glob(filepath.Join(m.dist, pattern)))
	if len(matches) != 1 {
		m.t.Fatalf("%s matches %q", pattern, matches)
	}
	return matches[0]
}

// repository commits the checkout, as it is now, to a new repository and returns that one's URL.
func (m *machine) repository() string {
	m.withGo = true
	folder := filepath.Join(m.t.TempDir(), "gander.git")
	git := []string{"--git-dir", folder, "--work-tree", root, "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"}
	m.run("git", "init", "--bare", folder)
	m.run("git", append(git, "add", "--all")...)
	m.run("git", append(git, "commit", "--no-verify", "--message", "Snapshot")...)
	return "git+file://" + folder
}

// run runs an installer. It keeps the developer's environment, which has the caches and the way to the registries.
func (m *machine) run(program string, args ...string) string {
	m.t.Helper()
	cmd := m.home.Command(program, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "GANDER_") })
	if !m.withGo {
		// Go's folder may hold the other tools too, so it is shadowed, not removed.
		shadow := m.t.TempDir()
		harness.Must(0, os.Symlink(harness.Must(exec.LookPath("false")), filepath.Join(shadow, "go")))
		cmd.Env = append(cmd.Env, "PATH="+shadow+string(os.PathListSeparator)+os.Getenv("PATH"))
	}
	return m.output(cmd)
}

// reads runs an installed program on the bare machine, with a page's URL as its last argument.
func (m *machine) reads(program string, args ...string) {
	m.t.Helper()
	site := harness.NewSite(m.t, map[string]string{"index.html": "<meta charset=utf-8><h1>" + greeting + "</h1>"})
	cmd := m.home.Command("env", slices.Concat([]string{program}, args, []string{site.URL})...)
	if output := m.output(cmd); !strings.Contains(output, "# "+greeting) {
		m.t.Errorf("%s did not read the page:\n%s", cmd, output)
	}
}

func (m *machine) output(cmd *exec.Cmd) string {
	m.t.Helper()
	output, err := cmd.CombinedOutput()
	if err != nil {
		m.t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	return string(output)
}
