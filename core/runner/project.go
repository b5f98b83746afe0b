package runner

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"gander/core/config"
	"gander/core/folder"
	"gander/core/protocol"
	"gander/core/web"
	"gander/core/wholefile"
)

// ProjectDir returns the folder of the project's tests, variables and recordings.
func ProjectDir() string { return oursOrTheirs(".gander", ".browserbash") }

// TestsDir returns the folder of a suite that names none.
func TestsDir() string { return filepath.Join(ProjectDir(), "tests") }

func oursOrTheirs(ours, theirs string) string {
	if _, err := os.Stat(ours); err != nil {
		if _, err := os.Stat(theirs); err == nil {
			return theirs
		}
	}
	return ours
}

// userFile returns the path of one of the user's own files, beside config.toml, or "" without a home folder.
func userFile(name string) string {
	ours, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	path := filepath.Join(ours, "gander", name)
	if theirs := config.BrowserbashHome(); theirs != "" {
		return oursOrTheirs(path, filepath.Join(theirs, name))
	}
	return path
}

// Root returns the folder that a caller's test files must be in, or "" if they may be anywhere.
func (r *Runner) Root(ctx context.Context) (folder.Folder, error) {
	switch web.CallerOf(ctx) {
	case web.CallerLocal:
		return "", nil
	case web.CallerModel:
		dir, err := os.Getwd()
		return folder.Folder(dir), err
	}
	if r.Config.Session.FilesDir == "" {
		return "", protocol.Errorf(protocol.CodeFileError, "this server has no folder for test files; its user can name one as session.files_dir")
	}
	return folder.Folder(r.Config.Session.FilesDir), nil
}

// Init makes a project's folder, and returns the files that it added. It replaces none.
func Init() (made []string, err error) {
	for _, file := range [...][2]string{
		{"variables/default.json", "{\n  \"base_url\": \"https://example.com\"\n}\n"},
		{"tests/smoke_test.md", "# Smoke test\n\n- Open {{base_url}}\n- Verify the title contains 'Example'\n- Store the page title as 'title'\n"},
		{".gitignore", "# Put secrets in a file such as variables/secrets.local.json.\n*.local.json\ncache/\nmemory/\nResult.md\n"},
	} {
		path := filepath.Join(ProjectDir(), file[0])
		if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err := WriteFile(path, []byte(file[1])); err != nil {
			return made, err
		}
		made = append(made, path)
	}
	return made, nil
}

// WriteFile writes a file, and makes its folder if need be.
func WriteFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return wholefile.Explain(path, err)
	}
	return wholefile.Write(path, data, 0o666)
}
