// Command gander is a web browser for AI agents. It reads flags, calls gander/core and sets the
// exit code; `gander --help` describes its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	_ "gander/cmd/gander/internal/heap"
	"gander/core/child"
	"gander/core/engine/script/page"
	"gander/core/pdf"
	"gander/core/protocol"
)

// exitError is a failure whose exit code is not 1.
type exitError struct {
	code int
	error
}

// errReported is a failure that the command's output has already told of.
var errReported = errors.New("see the output")

func (e exitError) Unwrap() error { return e.error }

func main() {
	child.Main(pdf.Task, page.Task)
	if err := run(); err != nil {
		if !errors.Is(err, errReported) {
			complain(err)
		}
		if exit, ok := errors.AsType[exitError](err); ok {
			os.Exit(exit.code)
		}
		os.Exit(1)
	}
}

// complain puts an error on stderr, with its code if it has one.
func complain(err error) {
	if coded, ok := errors.AsType[*protocol.Error](err); ok {
		err = fmt.Errorf("%w (%s)", err, coded.Code)
	}
	fmt.Fprintln(os.Stderr, "gander:", err)
}

func run() error {
	if len(os.Args) > 1 && (strings.HasPrefix(os.Args[1], "http://") || strings.HasPrefix(os.Args[1], "https://")) {
		return errors.New("an address needs a command before it; to read the page, use `gander fetch URL`")
	}
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		endings = append(endings, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), endings...)
	defer stop()
	// The first signal ends the work in order. A second one gets the default action.
	defer context.AfterFunc(ctx, func() {
		stop()
		stdout.exitIfUnread()
	})()
	// A write to a closed stdout or stderr then fails, and does not end the process with its work half done.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	return stdout.judge(newRootCommand().ExecuteContext(ctx))
}
