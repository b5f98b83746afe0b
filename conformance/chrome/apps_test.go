package chrome

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gander/conformance/harness"
)

// runApps runs a set of apps, all of which must pass, and returns how many there are and how often Chrome was started.
// The runner has time limits, so these tests do not run beside others.
func runApps(t *testing.T, set, engine string) (apps, starts int) {
	home, _ := newHome(t)
	log := home.Write("starts", "")
	program := home.Write("browser", "#!/bin/sh\necho >>'"+log+"'\nexec chromium \"$@\"\n")
	harness.Must(0, os.Chmod(program, 0o755))
	// It has the user's environment, for npm's settings and the cache of built apps.
	run := exec.CommandContext(t.Context(), "node", "../apps/run.mjs", "--gander", harness.Binary(), "--engine", engine, "--set", set)
	run.Env = append(os.Environ(), "GANDER_CHROME="+program)
	if output, err := run.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return len(harness.Must(filepath.Glob(set + "/*/scenario.json"))), strings.Count(home.Read("starts"), "\n")
}

func TestTheAppsPassInChrome(t *testing.T) {
	if apps, starts := runApps(t, "../apps", "chrome"); starts != apps {
		t.Errorf("Chrome was started %d times for %d apps", starts, apps)
	}
}

func TestAutoMovesToChromeForTheAppsThatNeedIt(t *testing.T) {
	if apps, starts := runApps(t, "../apps/chrome-only", "auto"); starts != apps || apps < 8 {
		t.Errorf("Chrome was started %d times for %d apps", starts, apps)
	}
}

func TestAutoStartsNoChromeForTheOtherApps(t *testing.T) {
	if _, starts := runApps(t, "../apps", "auto"); starts != 0 {
		t.Errorf("Chrome was started %d times", starts)
	}
}
