package jsonl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"

	"gander/core/protocol"
	"gander/core/service"
	"gander/core/transport/lines"
)

// recheckEvery bounds the wait on file systems that send no events, such as network mounts.
const recheckEvery = 250 * time.Millisecond

// watcher follows one commands file.
type watcher struct {
	svc      *service.Service
	results  Results
	file     *tail
	reader   *lines.Reader
	commands sequence
}

// Watch runs the commands in the file at path, and then those appended to it, until one of them
// is quit or ctx is done. It skips the commands that results already answers.
func Watch(ctx context.Context, svc *service.Service, path string, results Results) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return fmt.Errorf("cannot watch the commands file: %w; create it first", err)
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file; `gander batch` can read from a pipe", path)
	}
	if err := results.Prepare(path); err != nil {
		return err
	}
	// The folder is watched, not the file, so that a file replaced by an editor is still followed.
	var changes <-chan fsnotify.Event
	var overflows <-chan error
	notifier, err := fsnotify.NewWatcher()
	if err == nil {
		defer notifier.Close() //nolint:errcheck // It only reads.
		changes, overflows, err = notifier.Events, notifier.Errors, notifier.Add(filepath.Dir(path))
	}
	if err != nil {
		svc.Warn(protocol.Errorf(protocol.CodeFileError, "no file events (%w); checking %s every %v", err, path, recheckEvery))
	}

	w := &watcher{svc: svc, results: results}
	if err := w.resume(path); err != nil {
		return err
	}
	svc.Ready()
	recheck := time.NewTicker(recheckEvery)
	defer recheck.Stop()
	for {
		if last, err := w.runNewCommands(ctx); last || err != nil {
			return err
		}
		for woken := false; !woken; {
			select {
			case <-ctx.Done():
				return nil
			case change := <-changes:
				woken = filepath.Base(change.Name) == filepath.Base(path)
			case <-overflows:
				woken = true
			case <-recheck.C:
				woken = true
			}
		}
	}
}

func (w *watcher) rewind(path string) {
	w.file = &tail{path: path}
	w.reader = lines.NewReader(w.file, w.svc.MaxRequestBytes())
}

func (w *watcher) runNewCommands(ctx context.Context) (last bool, err error) {
	for !last && err == nil && ctx.Err() == nil {
		if w.reader.Buffered() == 0 && w.file.rewritten() {
			w.rewind(w.file.path)
		}
		var line lines.Line
		if line, err = w.reader.NextComplete(); err == nil {
			last, err = w.commands.parse(line).run(ctx, w.svc, patientResults{ctx, w})
		}
	}
	if errors.Is(err, io.EOF) {
		return false, nil
	}
	return last, err
}

// patientResults holds a result until it can be written. To give up would
// lose the session, and have the next process run the command again.
type patientResults struct {
	ctx context.Context
	*watcher
}

func (p patientResults) Write(line []byte) (int, error) {
	n, err := p.results.Write(line)
	if errors.Is(err, syscall.EPIPE) { // A reader that has gone does not come back.
		return n, err
	} else if err != nil {
		p.svc.Warn(fmt.Errorf("%w; its result and the later commands wait", err))
	}
	for err != nil && p.ctx.Err() == nil {
		time.Sleep(recheckEvery)
		n, err = p.results.Write(line)
	}
	return n, err
}

// resume moves past the last command that has a result. Those before it are skipped even if
// their results have been deleted since: running a POST twice is worse than not answering twice.
func (w *watcher) resume(path string) error {
	skip, err := w.countAnswered(path)
	w.rewind(path)
	w.commands = sequence{}
	for i := 0; i < skip && err == nil; i++ {
		_, err = w.skipCommand()
	}
	if skip > 0 && err == nil {
		w.svc.Emit(protocol.ResumedEvent{Skipped: skip})
	}
	return err
}

func (w *watcher) countAnswered(path string) (int, error) {
	answered, err := w.results.answered()
	if err != nil || len(answered) == 0 {
		return 0, err
	}
	w.rewind(path)
	for count, position := 0, 1; ; position++ {
		k, err := w.skipCommand()
		if errors.Is(err, io.EOF) {
			return count, nil
		} else if err != nil {
			return 0, err
		}
		if answered[k] > 0 {
			answered[k]--
			count = position
		}
	}
}

func (w *watcher) skipCommand() (key, error) {
	line, err := w.reader.NextComplete()
	if err != nil {
		return key{}, err
	}
	c := w.commands.parse(line)
	if c.call.EndsService() {
		// What follows an old quit was written for a new process, and may count from 0 again.
		w.commands = sequence{}
	}
	return c.key, nil
}
