// Package replay keeps what a model did for a step, so that the next run needs no model.
// A recording decides what is clicked and where secrets are typed, so it is signed.
package replay

import (
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"gander/core/protocol"
	"gander/core/runner/grammar"
	"gander/core/wholefile"
)

const (
	version  = 1
	keyBytes = 32
)

// Cache is a folder of recordings.
type Cache struct {
	Dir string
	// Key signs them, in hexadecimal. If it is empty, the one in KeyFile does, which is made when first needed.
	Key, KeyFile string
}

func (c Cache) key() ([]byte, error) {
	text, source := c.Key, "GANDER_CACHE_KEY"
	if text == "" {
		data, err := readOrMakeKey(c.KeyFile)
		if err != nil {
			return nil, protocol.Errorf(protocol.CodeFileError, "there is no key for the replay cache: %v; set %s", err, source)
		}
		text, source = string(data), c.KeyFile
	}
	key, err := hex.DecodeString(strings.TrimSpace(text))
	if err != nil || len(key) != keyBytes {
		return nil, protocol.Errorf(protocol.CodeConfigError, "%s must hold %d hexadecimal digits", source, 2*keyBytes)
	}
	return key, nil
}

func readOrMakeKey(path string) ([]byte, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) && filepath.IsAbs(path) {
		key := make([]byte, keyBytes)
		rand.Read(key)
		err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), wholefile.Create(path, 0o600, wholefile.With(hex.AppendEncode(nil, key))))
		if err != nil && !errors.Is(err, fs.ErrExist) { // Another process was first, and all read its key.
			return nil, err
		}
	}
	return os.ReadFile(path)
}

// ID names a recording by all that it depends on.
func ID(parts ...string) string {
	sum := sha256.Sum256(protocol.MustMarshal(parts))
	return hex.EncodeToString(sum[:16])
}

type entry struct {
	Version   int            `json:"version"`
	Steps     []grammar.Step `json:"steps"`
	Signature string         `json:"signature"`
}

// sign covers the id, so that one test's recording cannot be passed off as another's.
func (c Cache) sign(id string, steps []grammar.Step) (string, error) {
	key, err := c.key()
	mac := hmac.New(sha256.New, key)
	mac.Write(protocol.MustMarshal([]any{version, id, steps}))
	return hex.EncodeToString(mac.Sum(nil)), err
}

func (c Cache) path(id string) string { return filepath.Join(c.Dir, id+".json") }

// Load returns a recording, or nil if there is none. The error says why one that is there cannot be used.
func (c Cache) Load(id string) ([]grammar.Step, error) {
	var e entry
	data, err := os.ReadFile(c.path(id))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil || protocol.Unmarshal(data, &e) != nil || e.Version != version {
		return nil, protocol.Errorf(protocol.CodeFileError, "%s is unreadable, or of another version", c.path(id))
	}
	signature, err := c.sign(id, e.Steps)
	if err != nil {
		return nil, err
	} else if !hmac.Equal([]byte(e.Signature), []byte(signature)) {
		return nil, protocol.Errorf(protocol.CodeFileError, "%s was altered, or signed with another key", c.path(id))
	}
	return e.Steps, nil
}

// Save stores a recording.
func (c Cache) Save(id string, steps []grammar.Step) error {
	signature, err := c.sign(id, steps)
	if err != nil {
		return err
	}
	data := protocol.Indent(protocol.MustMarshal(entry{version, steps, signature}))
	return cmp.Or(os.MkdirAll(c.Dir, 0o700), wholefile.Replace(c.path(id), 0o600, wholefile.With(append(data, '\n'))))
}
