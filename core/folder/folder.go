// Package folder confines uploads and downloads to one folder, whatever their
// paths say and wherever its symbolic links point.
package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"gander/core/protocol"
)

// Folder is an absolute path. Paths given to its methods start there, or are absolute and inside it.
type Folder string

// Open opens a regular file for reading.
func (f Folder) Open(path string) (*os.File, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, f.explain(path, err)
	}
	defer root.Close()
	file, err := openRegular(f.relative(path), root.Stat, root.Open)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w. It holds %s", f.explain(path, err), someNames(root))
	}
	return file, f.explain(path, err)
}

// someNames lists a folder's first few entries for a model, which has no other way to learn them.
func someNames(root *os.Root) string {
	const most = 20
	entries, _ := fs.ReadDir(root.FS(), ".")
	var names []string
	for _, entry := range entries[:min(len(entries), most)] {
		names = append(names, entry.Name())
	}
	if len(entries) > most {
		return fmt.Sprintf("%q and %d more", names, len(entries)-most)
	}
	return fmt.Sprintf("%q", names)
}

// OpenAnywhere is [Folder.Open] for a caller who may read any file.
func OpenAnywhere(path string) (*os.File, error) {
	file, err := openRegular(path, os.Stat, os.Open)
	if err != nil {
		return nil, protocol.Errorf(protocol.CodeFileError, "cannot read %s: %v", path, cause(err))
	}
	return file, nil
}

// openRegular looks before it opens, because opening a pipe would wait for a writer.
func openRegular(path string, stat func(string) (fs.FileInfo, error), open func(string) (*os.File, error)) (*os.File, error) {
	if info, err := stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is a folder or a device; name a file")
	}
	return open(path)
}

// Reservation is an empty file that holds a name for a download, which is renamed over it.
type Reservation struct {
	Path        string
	placeholder fs.FileInfo
}

// Reserve takes path or, if something has that name, the first free one like "report (1).pdf".
func (f Folder) Reserve(path string) (*Reservation, error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, protocol.Errorf(protocol.CodeFileError, "cannot make the folder %s: %v; name a writable one as session.files_dir", f, cause(err))
	}
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, f.explain(path, err)
	}
	defer root.Close()
	// Cleaned, the name means the same to root as it will to the caller, even through a link and "..".
	wanted := filepath.Clean(f.relative(path))
	if wanted == "." || wanted == ".." {
		return nil, f.explain(path, errors.New("it is a folder"))
	}
	extension := filepath.Ext(wanted)
	for name, number := wanted, 1; ; number++ {
		file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			name = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(wanted, extension), number, extension)
			continue
		} else if err != nil {
			return nil, f.explain(path, err)
		}
		info, err := file.Stat()
		return &Reservation{filepath.Join(string(f), name), info}, f.explain(path, errors.Join(err, file.Close()))
	}
}

// Release removes the empty file, unless a download has taken its place.
func (r *Reservation) Release() {
	if info, err := os.Lstat(r.Path); err == nil && os.SameFile(info, r.placeholder) && info.Size() == 0 {
		_ = os.Remove(r.Path) // At worst an empty file stays.
	}
}

func (f Folder) relative(path string) string {
	if inside, err := filepath.Rel(string(f), path); err == nil {
		return inside
	}
	return path
}

func (f Folder) explain(path string, err error) error {
	if err == nil {
		return nil
	}
	return protocol.Errorf(protocol.CodeFileError, "cannot use %s: %v; name a file inside %s, which is session.files_dir", protocol.Excerpt(path), cause(err), f)
}

// cause drops the operation and the path that package os puts first.
func cause(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}
