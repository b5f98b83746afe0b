package jsonl

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"gander/core/protocol"
	"gander/core/wholefile"
)

// rotateAfter is the size past which a results file is set aside.
const rotateAfter = 10 << 20

// Results is the file that results are appended to. It is opened for each write, so a client
// may delete, empty or move it at any time.
type Results struct {
	Path string
	// Sync makes each result durable before Write returns.
	Sync bool
}

// Write appends one whole line, or nothing.
func (r Results) Write(line []byte) (int, error) {
	if err := r.append(line); err != nil {
		return 0, fmt.Errorf("%w. The command has run", wholefile.Explain(r.Path, err))
	}
	return len(line), nil
}

func (r Results) append(line []byte) error {
	// Rotating before the write, not after it, leaves the newest result where clients look for it.
	if info, err := os.Stat(r.Path); err == nil && info.Size() > rotateAfter {
		if err := os.Rename(r.Path, r.rotatedPath(len(r.rotated())+1)); err != nil {
			return err
		}
	}
	file, err := r.open()
	if err != nil {
		return err
	}
	err = wholefile.Append(file, line)
	if info, statErr := file.Stat(); err == nil && r.Sync && statErr == nil && info.Mode().IsRegular() {
		if err = file.Sync(); err != nil {
			_ = file.Truncate(info.Size() - int64(len(line))) // or the next try would repeat the line
		}
	}
	return cmp.Or(err, file.Close())
}

func (r Results) open() (*os.File, error) {
	// Results can hold cookies and the text of private pages.
	return os.OpenFile(r.Path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
}

// Prepare creates the file, so that a path that cannot be written fails before any command runs.
// It also ends a line that a crash left unfinished, and refuses to write into the commands file.
func (r Results) Prepare(commandsPath string) error {
	file, err := r.open()
	if err != nil {
		return protocol.Errorf(protocol.CodeFileError, "cannot write results: %w; name another file with --output", err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return err
	}
	if commands, err := os.Stat(commandsPath); err == nil && os.SameFile(info, commands) {
		return fmt.Errorf("%s is the commands file; name another file with --output", r.Path)
	}
	if info.Size() > 0 && !holdsAt(r.Path, info.Size(), []byte("\n")) {
		_, err = file.WriteString("\n")
	}
	return err
}

func (r Results) rotatedPath(n int) string {
	extension := filepath.Ext(r.Path)
	return fmt.Sprintf("%s.%d%s", strings.TrimSuffix(r.Path, extension), n, extension)
}

// rotated returns the files set aside, up to the first free number.
func (r Results) rotated() []string {
	var paths []string
	for {
		path := r.rotatedPath(len(paths) + 1)
		if _, err := os.Lstat(path); err != nil {
			return paths
		}
		paths = append(paths, path)
	}
}

// answered counts the results already written for each command.
func (r Results) answered() (map[key]int, error) {
	counts := map[key]int{}
	for _, path := range append(r.rotated(), r.Path) {
		if err := countResults(path, counts); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return counts, nil
}

func countResults(path string, counts map[key]int) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	for reader := bufio.NewReader(file); ; {
		line, err := reader.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		var k key
		if protocol.Unmarshal(line, &k) == nil {
			counts[k]++
		}
	}
}

// holdsAt reports whether the file's bytes before offset end are want.
func holdsAt(path string, end int64, want []byte) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	got := make([]byte, len(want))
	_, err = file.ReadAt(got, end-int64(len(want)))
	return err == nil && bytes.Equal(got, want)
}
