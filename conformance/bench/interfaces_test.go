package bench

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

// face is an interface of gander, or a peer.
type face struct {
	driver.Driver
	// takes says whether it can do a job, and is worth timing on it.
	takes func(input, job) bool
	// A peer's failure leaves a gap in the table, and is not ours.
	peer bool
}

func interfaces() []face {
	faces := []face{{
		Driver: driver.Driver{Name: "rpc", Start: func(home *harness.Home) (driver.Client, error) { return driver.StartRPC(home) }},
		takes:  func(input, job) bool { return true },
	}}
	for _, d := range append(driver.All()[1:], driver.Driver{Name: "cli", Start: startExec}) {
		faces = append(faces, face{Driver: d, takes: func(in input, j job) bool {
			// browser39's rival is watch, which syncs each result to disk as it does.
			return (onEveryInterface(in, j) || d.Name == "watch" && browser39Has(in, j)) && offers(d, j)
		}})
	}
	return append(faces, peers()...)
}

// onEveryInterface leaves each reader one page, the one with the longest replies. The others go through RPC alone.
func onEveryInterface(in input, j job) bool {
	return in.name == links.name || !slices.ContainsFunc(reading, func(r job) bool { return slices.Equal(r.timed, j.timed) }) || in.name == cookies.name
}

func offers(d driver.Driver, j job) bool {
	calls := strings.Join(slices.Concat(j.once, j.before, j.timed), "\n")
	switch {
	case (d.Remote || d.Model) && strings.Contains(calls, "{{dir}}"):
		return false
	case d.Model:
		return !slices.Contains([]string{"config", "cancel", "close", "quit", "rpc.discover", "extract", "screenshot", "run_objective"}, j.name)
	case d.Adapter != "":
		return j.name != "close" && j.name != "quit"
	}
	return true
}

// commandLine makes each call with a new `gander exec`, in one background session.
type commandLine struct{ home *harness.Home }

func startExec(home *harness.Home) (driver.Client, error) {
	home.KeepSessions()
	if started := home.Run("", "session", "start", "--id", "bench"); started.ExitCode != 0 {
		return nil, fmt.Errorf("no background session: %s", started.Stderr)
	}
	return commandLine{home}, nil
}

func (c commandLine) Call(method string, params json.RawMessage) (driver.Reply, error) {
	output := c.home.Run(string(params), "exec", "bench", method, "-")
	if output.ExitCode != 0 {
		return driver.Reply{}, fmt.Errorf("exit code %d: %s", output.ExitCode, output.Stderr)
	}
	return driver.Reply{Result: json.RawMessage(output.Stdout)}, nil
}
