package main

import (
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"syscall"
	"time"

	"gander/core/protocol"
)

const (
	// exitNoReader is what a shell reports for a program that SIGPIPE has ended.
	exitNoReader = 141
	// readerPatience is how long one write may still take after a signal.
	readerPatience = 2 * time.Second
)

// stdout is what every command prints to, so that none succeeds whose output was lost.
var stdout checkedOutput

type checkedOutput struct {
	failure         atomic.Pointer[protocol.Error]
	begun, finished atomic.Int64 // writes
}

func (o *checkedOutput) Write(data []byte) (int, error) {
	o.begun.Add(1)
	defer o.finished.Add(1)
	n, err := os.Stdout.Write(data)
	if err == nil {
		return n, nil
	}
	failure := protocol.Errorf(protocol.CodeFileError, "cannot write to stdout: %w; check that it is still read, or that its disk has room", errors.Unwrap(err))
	o.failure.CompareAndSwap(nil, failure)
	return n, failure
}

// judge returns the outcome of a command that ended with err.
func (o *checkedOutput) judge(err error) error {
	failure := o.failure.Load()
	switch _, hasCode := errors.AsType[exitError](err); {
	case failure == nil, hasCode:
		return err
	case errors.Is(failure, syscall.EPIPE): // as in `gander fetch URL | head`, where a complaint would be noise
		return exitError{exitNoReader, errReported}
	case err == nil:
		return failure
	}
	return err
}

// exitIfUnread ends a process that has been told to stop and is held up by a write, which nothing can interrupt.
func (o *checkedOutput) exitIfUnread() {
	for {
		begun := o.begun.Load()
		if time.Sleep(readerPatience); o.finished.Load() < begun {
			time.AfterFunc(100*time.Millisecond, func() { os.Exit(1) }) // stderr may be the same pipe
			fmt.Fprintf(os.Stderr, "gander: stopped with output unwritten, as nothing reads stdout (%s)\n", protocol.CodeFileError)
			os.Exit(1)
		}
	}
}
