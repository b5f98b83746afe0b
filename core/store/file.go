package store

import (
	"errors"
	"io/fs"
	"os"
	"sync"

	"gander/core/protocol"
)

// File ties a state to the file that it is saved in. It is safe for concurrent
// use, and any number of processes may use one path.
type File struct {
	path  string
	state *State

	mu      sync.Mutex
	history History // as this process last read or wrote it
	pending *edit   // taken from the state, but not yet on disk
	tip     *tip
}

// Open adds what is saved at path to state and returns the saved history. An
// empty path means the default place; a missing file is an empty one. A file
// that cannot be read is left as it is, and the error says why: the caller can
// report that and go on without saving.
func Open(path string, state *State) (*File, History, error) {
	if path == "" {
		var err error
		if path, err = defaultPath(); err != nil {
			return nil, History{}, protocol.Errorf(protocol.CodeFileError,
				"there is no folder to save state in (%v); set session.session_path or use --no-persist", err)
		}
	}
	f := &File{path: path, state: state}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return f, History{}, nil
	}
	var saved contents
	err := locked(path, func() error {
		if _, err := f.read(&saved); err != nil {
			return err
		}
		return saved.restore(state)
	})
	if err != nil {
		return nil, History{}, f.failure("read", err)
	}
	f.history = saved.History.recent()
	return f, saved.History, nil
}

// Save merges what changed since the last save into the file, and returns once
// that is on disk. If nothing changed it does no I/O. History cannot be merged:
// the last process to change it wins. After a failure, the next save tries the
// same changes again.
func (f *File) Save(history History) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	// While saves fail, later changes stay in the state, which keeps only the last for each key.
	if f.pending != nil {
		if err := f.write(f.history, stepBetween(f.history, f.history)); err != nil {
			return err
		}
	}
	history = history.recent()
	step := stepBetween(f.history, history)
	if changes := f.state.takeChanges(step.Add...); !changes.isEmpty() {
		f.pending = new(editOf(changes))
	}
	if f.pending == nil && history.equal(f.history) {
		return nil
	}
	return f.write(history, step)
}

func (f *File) write(history History, next step) error {
	if err := locked(f.path, func() error { return f.update(history, next) }); err != nil {
		return f.failure("update", err)
	}
	f.history, f.pending = history, nil
	return nil
}

func (f *File) update(history History, next step) error {
	appendable := f.pending == nil
	if f.pending != nil && !f.pending.deletes() {
		appendable, next.records = true, f.pending.records
	}
	if appendable && f.tip != nil && f.tip.extend(f.path, next) {
		return nil
	}
	f.tip = nil
	var saved contents
	exists, err := f.read(&saved)
	if err == nil && !exists {
		err = ensureKey(f.path)
	}
	if err != nil {
		return err
	}
	if f.pending != nil {
		saved.apply(*f.pending)
	}
	if !history.equal(f.history) {
		saved.History = history
	}
	plain, err := protocol.Marshal(&saved)
	if err != nil {
		return err
	}
	sealed, err := appendRecord(header(), f.path, plain)
	if err != nil {
		return err
	}
	if err = replaceFile(f.path, sealed); err == nil && saved.History.equal(history) {
		f.tip = tipOf(sealed)
	}
	return err
}

func (f *File) read(into *contents) (exists bool, err error) {
	sealed, err := os.ReadFile(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return true, err
	}
	plain, err := unseal(f.path, sealed)
	if err == nil {
		err = protocol.Unmarshal(plain[0], into)
	}
	if err != nil {
		return true, err
	}
	return true, into.take(plain[1:])
}

func (f *File) failure(verb string, cause error) error {
	return protocol.Errorf(protocol.CodeFileError,
		"cannot %s the saved state in %s: %w. The file was left as it is and changes are not being saved; "+
			"fix the cause, move the file away to start afresh, or use --no-persist", verb, f.path, cause)
}

// Location returns the path of the saved state, given session.session_path, and whether a file is there.
func Location(configured string) (path string, exists bool) {
	if path = configured; path == "" {
		path, _ = defaultPath()
	}
	_, err := os.Stat(path)
	return path, !errors.Is(err, fs.ErrNotExist)
}
