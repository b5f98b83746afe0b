package harness

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// Process is a running process, by its id. What it tells of one that has gone is zero.
type Process int

// Descendants returns its children, theirs and so on, zombies included.
func (p Process) Descendants() (found []Process) {
	children := map[Process][]Process{}
	folders, _ := filepath.Glob("/proc/[0-9]*")
	for _, folder := range folders {
		id, _ := strconv.Atoi(filepath.Base(folder))
		parent := Process(Process(id).stat(4))
		children[parent] = append(children[parent], Process(id))
	}
	found = children[p]
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i]]...)
	}
	return found
}

// Find returns the descendants whose command lines have some text in them.
func (p Process) Find(text string) (found []Process) {
	for _, other := range p.Descendants() {
		if strings.Contains(strings.ReplaceAll(other.read("cmdline"), "\x00", " "), text) {
			found = append(found, other)
		}
	}
	return found
}

// Exists reports whether it is running, or has yet to be waited for.
func (p Process) Exists() bool { return p.read("stat") != "" }

// Descriptors counts its open files.
func (p Process) Descriptors() int {
	entries, _ := os.ReadDir(fmt.Sprintf("/proc/%d/fd", p))
	return len(entries)
}

// ResidentBytes returns its RSS.
func (p Process) ResidentBytes() int { return p.stat(24) * os.Getpagesize() }

// CPU returns the time that it has used, with that of the children that it has waited for.
func (p Process) CPU() time.Duration {
	const tick = 10 * time.Millisecond
	return time.Duration(p.stat(14)+p.stat(15)+p.stat(16)+p.stat(17)) * tick
}

// stat returns a field by its number in proc_pid_stat(5).
func (p Process) stat(number int) (value int) {
	line := p.read("stat")
	if fields := strings.Fields(line[strings.LastIndexByte(line, ')')+1:]); number-3 < len(fields) {
		value, _ = strconv.Atoi(fields[number-3])
	}
	return value
}

func (p Process) read(name string) string {
	content, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p, name))
	return string(content)
}
