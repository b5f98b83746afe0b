// Package files reads uploads and writes downloads for a caller. A program on a local transport may name
// any file. A model or a client of a server is confined to session.files_dir, and has no files without one.
package files

import (
	"cmp"
	"context"
	"io"
	"mime"
	"os"
	"path/filepath"
	"strings"

	"gander/core/folder"
	"gander/core/form"
	"gander/core/protocol"
	"gander/core/web"
	"gander/core/wholefile"
)

// Access is what the configuration says of files.
type Access struct {
	Dir            string // session.files_dir, or ""
	MaxUploadBytes int64
}

// AnyAllowed reports whether the caller may name any file.
func AnyAllowed(ctx context.Context) bool { return web.CallerOf(ctx) == web.CallerLocal }

func (a Access) confined() (folder.Folder, error) {
	if a.Dir == "" {
		return "", protocol.Errorf(protocol.CodeFileError,
			"there is no folder for uploads and downloads; the user can name one as session.files_dir in config.toml")
	}
	return folder.Folder(a.Dir), nil
}

// CanDownload reports whether there is a folder for the caller's downloads.
func (a Access) CanDownload(ctx context.Context) bool {
	return AnyAllowed(ctx) || a.Dir != ""
}

// DownloadDir is files_dir or, for a local program that has none, a folder in the user's cache.
func (a Access) DownloadDir(ctx context.Context) (folder.Folder, error) {
	dir, err := a.confined()
	if err == nil || !AnyAllowed(ctx) {
		return dir, err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", protocol.Errorf(protocol.CodeFileError, "there is no folder for the download: %v; set session.files_dir", err)
	}
	return folder.Folder(filepath.Join(cache, "gander", "downloads")), nil
}

// SaveTo has a request's response saved as a new file in the download folder, if name gives
// it one. Call done once the request has ended.
func (a Access) SaveTo(ctx context.Context, request *web.Request, name func(*web.Response) string) (done func()) {
	var reserved *folder.Reservation
	request.SaveTo = func(response *web.Response) (string, error) {
		wanted := name(response)
		if wanted == "" {
			return "", nil
		}
		dir, err := a.DownloadDir(ctx)
		if err == nil {
			reserved, err = dir.Reserve(wanted)
		}
		if err != nil {
			return "", err
		}
		return reserved.Path, nil
	}
	return func() {
		if reserved != nil {
			reserved.Release()
		}
	}
}

// SaveAs has a request's response saved where the caller asks, if it may. Call done once the request has ended.
func (a Access) SaveAs(ctx context.Context, request *web.Request, path string) (done func(), err error) {
	done = func() {}
	if !AnyAllowed(ctx) {
		// The name is taken before the request, which may not be safe to repeat.
		dir, err := a.confined()
		if err != nil {
			return nil, err
		}
		reserved, err := dir.Reserve(path)
		if err != nil {
			return nil, err
		}
		path, done = reserved.Path, reserved.Release
	}
	request.SaveTo = func(*web.Response) (string, error) { return path, nil }
	return done, nil
}

// ReadUploads reads files into memory, so together they are held to the limit of a body.
func (a Access) ReadUploads(ctx context.Context, paths []string) ([]form.File, error) {
	open := folder.OpenAnywhere
	if !AnyAllowed(ctx) {
		dir, err := a.confined()
		if err != nil {
			return nil, err
		}
		open = dir.Open
	}
	files, room := make([]form.File, len(paths)), a.MaxUploadBytes
	for i, path := range paths {
		file, err := open(path)
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(io.LimitReader(file, room+1))
		file.Close()
		if room -= int64(len(data)); room < 0 {
			return nil, protocol.Errorf(protocol.CodeLimitExceeded,
				"the files are larger than %d bytes; raise limits.max_body_bytes", a.MaxUploadBytes)
		} else if err != nil {
			return nil, protocol.Errorf(protocol.CodeFileError, "%v", err)
		}
		mediaType, _, _ := strings.Cut(mime.TypeByExtension(filepath.Ext(path)), ";")
		files[i] = form.File{Name: filepath.Base(path), Type: mediaType, Data: data}
	}
	return files, nil
}

// Write writes data where the caller asks, if it may, or else under a name in the download folder.
func (a Access) Write(ctx context.Context, path, name string, data []byte) (string, error) {
	if path == "" || !AnyAllowed(ctx) {
		dir, err := a.DownloadDir(ctx)
		if err != nil {
			return "", err
		}
		reserved, err := dir.Reserve(cmp.Or(path, name))
		if err != nil {
			return "", err
		}
		defer reserved.Release()
		path = reserved.Path
	}
	return path, wholefile.Write(path, data, 0o600)
}
