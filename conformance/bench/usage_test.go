package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// Both figures come from /proc, and are 0 where there is none.

// peakMegabytes is a running process's largest resident size so far. The figure that comes
// with its exit would not do: it starts from that of the parent.
func peakMegabytes(cmd *exec.Cmd) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, _ = fmt.Sscan(peak, &kibibytes)
	return kibibytes / 1024
}

// cpuTime is how long a running process's threads have run so far.
func cpuTime(cmd *exec.Cmd) (total time.Duration) {
	if cmd == nil {
		return 0
	}
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", cmd.Process.Pid))
	for _, thread := range threads {
		figures, _ := os.ReadFile(thread)
		var ran time.Duration
		_, _ = fmt.Sscan(string(figures), &ran)
		total += ran
	}
	return total
}
