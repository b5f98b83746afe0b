package store

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// A state file is the magic text, a version byte and records: the contents, then
// any steps. A record is a length, a nonce, and JSON sealed with AES-256-GCM. The
// seal also covers the magic and the version. In version 1, steps hold history alone.
const (
	magic         = "gander-state\n"
	formatVersion = 2
	keyBytes      = 32
	lengthBytes   = 4
	nonceBytes    = 12
)

func header() []byte { return append([]byte(magic), formatVersion) }

func keyPath(statePath string) string { return statePath + ".key" }

func readKey(statePath string) (cipher.AEAD, error) {
	text, err := os.ReadFile(keyPath(statePath))
	if err != nil {
		return nil, fmt.Errorf("its key cannot be read: %w", err)
	}
	key, err := base64.StdEncoding.AppendDecode(nil, bytes.TrimSpace(text))
	if err != nil || len(key) != keyBytes {
		return nil, fmt.Errorf("its key, %s, is damaged", keyPath(statePath))
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

// ensureKey makes a key if there is none. The caller holds the lock, so two
// processes cannot each make one.
func ensureKey(statePath string) error {
	if _, err := os.Lstat(keyPath(statePath)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	key := make([]byte, keyBytes)
	rand.Read(key)
	return replaceFile(keyPath(statePath), append(base64.StdEncoding.AppendEncode(nil, key), '\n'))
}

func appendRecord(to []byte, statePath string, plain []byte) ([]byte, error) {
	aead, err := readKey(statePath)
	if err != nil {
		return nil, err
	}
	to = binary.BigEndian.AppendUint32(to, uint32(len(plain)+aead.Overhead()))
	return aead.Seal(to, nil, plain, header()), nil
}

// unseal returns the JSON of a file's records, of which there is at least one.
// A step that a crash left unfinished is no damage: it was never acknowledged.
func unseal(statePath string, sealed []byte) (records [][]byte, err error) {
	rest, ok := bytes.CutPrefix(sealed, []byte(magic))
	if !ok || len(rest) == 0 {
		return nil, errors.New("it is not a gander state file")
	}
	if rest[0] > formatVersion {
		return nil, fmt.Errorf("a newer gander wrote it (format %d; this one reads %d)", rest[0], formatVersion)
	}
	aead, err := readKey(statePath)
	if err != nil {
		return nil, err
	}
	damaged := fmt.Errorf("it is damaged, or %s is not its key", keyPath(statePath))
	for rest = rest[1:]; len(rest) > lengthBytes; {
		length := int64(binary.BigEndian.Uint32(rest))
		if rest = rest[lengthBytes:]; length == 0 || length > int64(len(rest)) {
			break
		}
		plain, err := aead.Open(nil, nil, rest[:length], sealed[:len(magic)+1])
		if err != nil {
			return nil, damaged
		}
		records, rest = append(records, plain), rest[length:]
	}
	if len(records) == 0 {
		return nil, damaged
	}
	return records, nil
}
