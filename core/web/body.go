package web

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"sync"
	"unsafe"

	"gander/core/protocol"
	"gander/core/wholefile"
)

// errTooLarge is returned by a reader that has passed its limit.
var errTooLarge = errors.New("too large")

// receive reads raw's body into resp: into the file at path, or into memory if path is "".
func (n *Network) receive(resp *Response, raw *http.Response, path string) error {
	limit, advice := n.maxBodyBytes, "save it to a file with download_path, or raise limits.max_body_bytes"
	if path != "" {
		limit, advice = n.maxDownloadBytes, "raise limits.max_download_bytes"
	}
	err := readBody(resp, raw, path, limit)
	if errors.Is(err, errTooLarge) {
		return protocol.Errorf(protocol.CodeLimitExceeded, "the response is larger than %s; %s", byteSize(limit), advice)
	}
	return err
}

func readBody(resp *Response, raw *http.Response, path string, limit int64) error {
	size, source := raw.ContentLength, raw.Body
	if resp.Method == http.MethodHead || resp.Status == http.StatusNoContent || resp.Status == http.StatusNotModified {
		size, source = 0, http.NoBody // the headers describe a body that is not sent
	}
	if size > limit {
		return errTooLarge
	}
	decoded, err := newDecoder(source, raw.Header)
	if err != nil {
		return err
	}
	defer decoded.close()
	body := &cappedReader{decoded, limit}

	switch {
	case path != "":
		resp.SavedPath = path
		resp.Size, err = saveFile(path, body)
		return err
	case size >= 0 && decoded.isIdentity():
		resp.Body, err = readSized(body, size)
	default:
		resp.Body, err = readUnsized(body)
	}
	resp.Size = int64(len(resp.Body))
	return err
}

type cappedReader struct {
	r    io.Reader
	left int64
}

func (c *cappedReader) Read(p []byte) (int, error) {
	n, err := c.r.Read(p)
	if c.left -= int64(n); c.left < 0 {
		return 0, errTooLarge
	}
	return n, err
}

// readSized reads a body of known size straight into its final place.
func readSized(r io.Reader, size int64) (string, error) {
	buf := make([]byte, size)
	if _, err := io.ReadFull(r, buf); err != nil {
		return "", err
	}
	return unsafe.String(unsafe.SliceData(buf), len(buf)), nil // nothing else holds buf
}

type chunk [64 << 10]byte

var chunkPool = sync.Pool{New: func() any { return new(chunk) }}

// readUnsized gathers a body in recycled chunks and then allocates it once, at its exact size.
func readUnsized(r io.Reader) (string, error) {
	var chunks []*chunk
	defer func() {
		for _, c := range chunks {
			chunkPool.Put(c)
		}
	}()
	const chunkSize = len(chunk{})
	size := 0
	for {
		if size == len(chunks)*chunkSize {
			chunks = append(chunks, chunkPool.Get().(*chunk))
		}
		n, err := r.Read(chunks[len(chunks)-1][size%chunkSize:])
		size += n
		if err == io.EOF {
			break
		}
		if err != nil {
			return "", err
		}
	}
	var body strings.Builder
	body.Grow(size)
	for _, c := range chunks {
		body.Write(c[:min(chunkSize, size-body.Len())])
	}
	return body.String(), nil
}

// saveFile streams r to a temporary file beside path, and renames it once it is whole.
func saveFile(path string, r io.Reader) (size int64, err error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return 0, protocol.Errorf(protocol.CodeFileError, "cannot save to %s, which is a folder or device; name a file", path)
	}
	err = wholefile.Replace(path, 0o666, func(file *os.File) (err error) {
		if size, err = io.Copy(file, r); err != nil {
			return err
		}
		return file.Sync()
	})
	return size, wholefile.Explain(path, err)
}

func byteSize(n int64) string {
	switch {
	case n%(1<<30) == 0:
		return fmt.Sprintf("%d GiB", n>>30)
	case n%(1<<20) == 0:
		return fmt.Sprintf("%d MiB", n>>20)
	}
	return fmt.Sprintf("%d bytes", n)
}
