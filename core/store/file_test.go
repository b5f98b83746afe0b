package store

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"gander/core/config"
	"gander/core/protocol"
	"gander/core/web/cookie"
)

func tempPath(t testing.TB) string { return filepath.Join(t.TempDir(), "gander", "session.enc") }

func open(t testing.TB, path string) (*State, *File, History) {
	t.Helper()
	state := newState(t)
	file, history, err := Open(path, state)
	check(t, err)
	return state, file, history
}

func named(name string) cookie.Cookie { return cookie.Cookie{Name: name, Value: "1", Domain: "a.test"} }

// summary lists a state's cookie names, then its storage keys.
func summary(state *State) string {
	var names []string
	for _, c := range state.Jar.List("") {
		names = append(names, c.Name)
	}
	for _, item := range state.Storage.all()[origin] {
		names = append(names, "storage:"+item.Key)
	}
	return strings.Join(names, " ")
}

var (
	sampleCreated = time.Date(2026, 1, 2, 3, 4, 5, 6, time.UTC)
	sampleCookies = []cookie.Cookie{
		{
			Name: "login", Value: "k9x7\xffq2", Domain: "a.test", Path: "/app", Secure: true, HTTPOnly: true, Sensitive: true,
			SameSite: cookie.SameSiteStrict, Expires: time.Date(9000, 1, 1, 0, 0, 0, 0, time.UTC), Created: sampleCreated,
		},
		{Name: "brief", Value: "1", Domain: "www.a.test", Path: "/", HostOnly: true, Created: sampleCreated},
	}
	sampleItems   = []Item{{"theme", "mørk", false}, {"token", "t0ken-value", true}}
	sampleHistory = History{Position: 1, Entries: []Visit{
		{URL: origin + "/", Title: "Home", Status: 200, Method: "GET"},
		{URL: origin + "/in?pw=hunter%32", Status: 403, Method: "POST", From: origin + "/", FromPublic: true},
	}}
)

func saveSample(t *testing.T, path string) {
	state, file, _ := open(t, path)
	check(t, state.Jar.Set(sampleCookies...))
	check(t, state.Storage.Set(origin, sampleItems...))
	state.Vault.Add("hunter2", "a.test")
	state.Vault.Add("only-typed", "a.test")
	check(t, file.Save(sampleHistory))
}

func wantSample(t *testing.T, path string) {
	t.Helper()
	state, _, history := open(t, path)
	diff := cmp.Diff(sampleCookies, state.Jar.List("")) + cmp.Diff(sampleItems, state.Storage.all()[origin]) + cmp.Diff(sampleHistory, history)
	if diff != "" {
		t.Error(diff)
	}
	const secrets = "only-typed hunter2 t0ken-value k9x7\xffq2"
	shown := state.Vault.Redactor(false, "").Text(secrets)
	if back, _ := state.Vault.Expand(shown, "a.test"); strings.Count(shown, "${") != 3 || back != secrets {
		t.Errorf("after a restart, secrets are shown as %q and expand to %q", shown, back)
	}
}

func TestRestart(t *testing.T) {
	path := tempPath(t)
	saveSample(t, path)
	wantSample(t, path)
	if strings.Contains(readFile(t, path), "a.test") {
		t.Error("the file is not encrypted")
	}
	for _, name := range []string{path, keyPath(path)} {
		if info, err := os.Stat(name); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("%s: %v, %v", name, info, err)
		}
	}
}

func TestEveryVersionOpensAndCanBeAddedTo(t *testing.T) {
	for version := 1; version <= formatVersion; version++ {
		dir := t.TempDir()
		check(t, os.CopyFS(dir, os.DirFS(fmt.Sprint("testdata/v", version))))
		path := filepath.Join(dir, "session.enc")
		wantSample(t, path)
		state, file, history := open(t, path)
		for _, name := range []string{"one", "two"} {
			check(t, state.Jar.Set(named(name)))
			check(t, file.Save(history))
		}
		if later, _, _ := open(t, path); summary(later) != "login brief one two storage:theme storage:token" {
			t.Errorf("version %d became %q", version, summary(later))
		}
	}
}

func TestMergeKeepsSetsAndDeletions(t *testing.T) {
	path := tempPath(t)
	saveSample(t, path)
	a, fileA, _ := open(t, path)
	b, fileB, _ := open(t, path)

	a.Jar.Delete("login", "a.test")
	_, err := a.Storage.Delete(origin, "token")
	check(t, err)
	check(t, a.Jar.Set(named("a")))
	back := History{Entries: sampleHistory.Entries}
	check(t, fileA.Save(back))
	check(t, b.Jar.Set(named("b")))
	check(t, b.Storage.Set(origin, Item{Key: "b"}))
	check(t, fileB.Save(sampleHistory))

	merged, _, history := open(t, path)
	if got, want := summary(merged), "brief a b storage:b storage:theme"; got != want || !history.equal(back) {
		t.Errorf("merged state = %q at %+v, want %q", got, history, want)
	}
}

func TestNoChangeNoIO(t *testing.T) {
	path := tempPath(t)
	saveSample(t, path)
	_, file, history := open(t, path)
	check(t, os.RemoveAll(filepath.Dir(path)))
	check(t, file.Save(history))
	if _, err := os.Stat(filepath.Dir(path)); err == nil {
		t.Error("an idle save touched the disk")
	}
}

func TestConfiguredValuesWinAndAreNotSaved(t *testing.T) {
	path := tempPath(t)
	saveSample(t, path)
	cfg := config.Default()
	cfg.Cookies = []config.Cookie{{Name: "login", Domain: "a.test", Path: "/app", Source: config.Source{Value: "configured"}}}
	cfg.Storage = []config.StorageItem{{Origin: origin, Key: "extra"}}
	state, err := NewState(cfg)
	check(t, err)
	file, _, err := Open(path, state)
	check(t, err)
	if got := state.Jar.List("")[0].Value; got != "configured" {
		t.Errorf("the cookie is %q", got)
	}
	check(t, file.Save(History{}))
	check(t, file.Save(sampleHistory))
	wantSample(t, path)
}

func TestUnreadableFileIsKept(t *testing.T) {
	tests := []struct {
		want, suffix string
		spoil        func(string) string // nil removes the file
	}{
		{"not a gander state file", "", func(string) string { return "" }},
		{"damaged", "", func(s string) string { return s[:len(s)-1] }},
		{"newer gander", "", func(s string) string { return magic + "\x03" + s[len(magic)+1:] }},
		{"is not its key", ".key", func(string) string { return strings.Repeat("A", 43) + "=" }},
		{"key, ", ".key", func(s string) string { return s[:9] }},
		{"key cannot be read", ".key", nil},
	}
	for _, tt := range tests {
		t.Run(tt.want, func(t *testing.T) {
			path := tempPath(t)
			saveSample(t, path)
			state, file, history := open(t, path)
			victim := path + tt.suffix
			original := readFile(t, victim)
			if check(t, os.Remove(victim)); tt.spoil != nil {
				check(t, os.WriteFile(victim, []byte(tt.spoil(original)), 0o600))
			}
			before := readFile(t, path)

			_, _, err := Open(path, newState(t))
			wantError(t, err, protocol.CodeFileError, tt.want)
			check(t, state.Jar.Set(named("late")))
			wantError(t, file.Save(history), protocol.CodeFileError, tt.want)
			if readFile(t, path) != before {
				t.Fatal("the file was overwritten")
			}

			check(t, os.WriteFile(victim, []byte(original), 0o600))
			check(t, file.Save(history))
			if repaired, _, _ := open(t, path); !strings.HasPrefix(summary(repaired), "login brief late") {
				t.Errorf("after repair the file holds %q", summary(repaired))
			}
		})
	}
}

func TestLongHistoryKeepsItsPosition(t *testing.T) {
	var long History
	for i := range maxSavedVisits + 50 {
		long.Entries = append(long.Entries, Visit{URL: fmt.Sprint(i)})
	}
	for position, wantLen := range map[int]int{20: maxSavedVisits + 30, 900: maxSavedVisits} {
		long.Position = position
		if got := long.recent(); got.Entries[got.Position] != long.Entries[position] || len(got.Entries) != wantLen {
			t.Errorf("position %d became %d of %d", position, got.Position, len(got.Entries))
		}
	}
}

func BenchmarkSave(b *testing.B) {
	for _, size := range []int{100, 1000, 10_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			state, file, _ := open(b, tempPath(b))
			for i := range size {
				check(b, state.Jar.Set(named(fmt.Sprint("c", i))))
			}
			check(b, file.Save(History{}))
			for b.Loop() {
				check(b, state.Jar.Set(named("c0")))
				check(b, file.Save(History{}))
			}
		})
	}
}
