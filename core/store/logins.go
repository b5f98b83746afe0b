package store

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gander/core/config"
	"gander/core/internal/textfile"
	"gander/core/protocol"
)

const loginVersion = 1

// Login is a named Playwright storage state, saved from a browser that a person used.
type Login struct {
	Name, Path string
	Saved      time.Time
}

// loginNote is what a login's file has besides the storage state, under the key "gander".
type loginNote struct {
	Version int `json:"version"`
	// UserAgent is the browser's. A site may honour its cookies only under that name.
	UserAgent string `json:"user_agent"`
}

// loginDirs returns the folder that logins are saved in, and then browserbash's.
func loginDirs() []string {
	var dirs []string
	if state, err := defaultPath(); err == nil {
		dirs = append(dirs, filepath.Join(filepath.Dir(state), "auth"))
	}
	if theirs := config.BrowserbashHome(); theirs != "" {
		dirs = append(dirs, filepath.Join(theirs, "auth"))
	}
	return dirs
}

// CheckLoginName refuses a name that is not safe as a file's.
func CheckLoginName(name string) error {
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-"
	if strings.Trim(name, allowed) != "" || !filepath.IsLocal(name) {
		return protocol.Errorf(protocol.CodeInvalidCommand, "%q cannot name a login; use letters, digits and _ . -", protocol.Excerpt(name))
	}
	return nil
}

// Logins returns the saved logins by name.
func Logins() (logins []Login) {
	for _, dir := range loginDirs() {
		files, _ := os.ReadDir(dir) // a folder that is missing has none
		for _, file := range files {
			name, isLogin := strings.CutSuffix(file.Name(), ".json")
			if info, err := file.Info(); err == nil && isLogin && !slices.ContainsFunc(logins, func(l Login) bool { return l.Name == name }) {
				logins = append(logins, Login{Name: name, Path: filepath.Join(dir, file.Name()), Saved: info.ModTime()})
			}
		}
	}
	slices.SortFunc(logins, func(a, b Login) int { return cmp.Compare(a.Name, b.Name) })
	return logins
}

// FindLogin returns the login with that name.
func FindLogin(name string) (Login, error) {
	logins := Logins()
	if i := slices.IndexFunc(logins, func(l Login) bool { return l.Name == name }); i >= 0 {
		return logins[i], nil
	}
	return Login{}, protocol.Errorf(protocol.CodeConfigError,
		"no login is saved as %q; see `gander auth list`, or save one with `gander auth save`", protocol.Excerpt(name))
}

// UseLogin makes every session of a configuration start with a saved login.
func UseLogin(cfg *config.Config, name string) error {
	login, err := FindLogin(name)
	if err != nil {
		return err
	}
	var file struct{ Gander loginNote }
	data, _ := os.ReadFile(login.Path)
	data, _ = textfile.Decode(data)
	_ = json.Unmarshal(data, &file) // importing it reports a file that is broken
	if file.Gander.Version > loginVersion {
		return protocol.Errorf(protocol.CodeConfigError, "%s was saved by a newer gander; upgrade, or save it again", login.Path)
	}
	cfg.Session.CookiesFile, cfg.Session.UserAgent = login.Path, cmp.Or(file.Gander.UserAgent, cfg.Session.UserAgent)
	return nil
}

// SaveLogin writes the state as a login that only its owner can read, and returns its path.
func (s *State) SaveLogin(name, userAgent string) (string, error) {
	dirs := loginDirs()
	if err := CheckLoginName(name); err != nil {
		return "", err
	} else if dirs == nil {
		return "", protocol.Errorf(protocol.CodeFileError, "there is no home folder to save the login in; set HOME")
	}
	var file map[string]any
	data, err := s.ExportPlaywright()
	if err = cmp.Or(err, json.Unmarshal(data, &file)); err != nil {
		return "", err
	}
	file["gander"] = loginNote{loginVersion, userAgent}
	path := filepath.Join(dirs[0], name+".json")
	data, err = json.MarshalIndent(file, "", "  ")
	if err = cmp.Or(err, os.MkdirAll(dirs[0], 0o700), replaceUserFile(path, data)); err != nil {
		return "", protocol.Errorf(protocol.CodeFileError, "cannot write %s: %w", path, err)
	}
	return path, nil
}
