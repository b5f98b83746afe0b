// Package wholefile writes files so that a failure, such as a full disk, leaves what was there before and no part of the new.
package wholefile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"gander/core/protocol"
)

// Replace has fill write a new file beside path, and renames that over path once it is whole.
func Replace(path string, perm fs.FileMode, fill func(*os.File) error) error {
	return build(path, perm, fill, os.Rename)
}

// Create is [Replace] for a path that must be free. Of several processes, all but the first get [fs.ErrExist].
func Create(path string, perm fs.FileMode, fill func(*os.File) error) error {
	return build(path, perm, fill, os.Link)
}

// With returns a fill that writes data.
func With(data []byte) func(*os.File) error {
	return func(file *os.File) error {
		_, err := file.Write(data)
		return err
	}
}

func build(path string, perm fs.FileMode, fill func(*os.File) error, place func(temp, path string) error) error {
	// os.CreateTemp would ignore the umask.
	temp := filepath.Join(filepath.Dir(path), ".gander-"+rand.Text()+".part")
	file, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	defer os.Remove(temp)
	if err := cmp.Or(fill(file), file.Close()); err != nil {
		return err
	}
	return place(temp, path)
}

// Write is [os.WriteFile] by way of [Replace]. Like that, it writes through a link or to a device, and a file keeps its mode.
func Write(path string, data []byte, perm fs.FileMode) error {
	old, err := os.Lstat(path)
	if err == nil && !old.Mode().IsRegular() {
		return Explain(path, os.WriteFile(path, data, perm))
	} else if err == nil {
		perm = old.Mode().Perm()
	}
	err = Replace(path, perm, With(data))
	// A file that is mounted into a container by itself can be written, but not replaced.
	if old != nil && (errors.Is(err, syscall.EBUSY) || errors.Is(err, syscall.EROFS) || errors.Is(err, fs.ErrPermission)) {
		err = os.WriteFile(path, data, perm)
	}
	return Explain(path, err)
}

// Append writes a line at the end of a file, and takes back the part that it wrote if the rest does not fit.
func Append(file *os.File, line []byte) error {
	written, err := file.Write(line)
	if err != nil && written > 0 {
		if start, seekErr := file.Seek(-int64(written), io.SeekCurrent); seekErr == nil {
			_ = file.Truncate(start) // A device cannot, and the first failure is the one to tell.
		}
	}
	return err
}

// Explain gives a failure of the file system a code and advice, and has it name path and not a temporary file.
// Other errors pass through.
func Explain(path string, err error) error {
	switch cause := errors.Unwrap(err); err.(type) { //nolint:errorlint // a network error may wrap one of these
	case *fs.PathError, *os.LinkError:
		return protocol.Errorf(protocol.CodeFileError, "cannot save to %s: %w; check that its folder exists, is writable and has room", path, cause)
	}
	return err
}
