package testfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Discover returns the test files under a folder, sorted. It skips dot entries and node_modules.
// A file stands for itself.
func Discover(dir string) (paths []string, err error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return []string{dir}, nil
	}
	err = fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		skipped := path != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules")
		switch {
		case skipped && entry.IsDir():
			return fs.SkipDir
		case !skipped && !entry.IsDir() && strings.HasSuffix(strings.ToLower(path), Suffix):
			paths = append(paths, path)
		}
		return nil
	})
	if err != nil {
		return nil, fault("cannot look for tests in %s: %v; name their folder, or make one with `gander init`", dir, err)
	}
	slices.Sort(paths) // With slashes, so that shards agree across systems.
	for i, path := range paths {
		paths[i] = filepath.Join(dir, path)
	}
	return paths, nil
}
