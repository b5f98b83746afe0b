package store

import (
	"bytes"
	"errors"
	"os"
	"slices"

	"gander/core/protocol"
)

// stepAllowance is how many bytes of steps a file may gather, beyond the size of its contents,
// before it is written afresh. So a save costs what has changed, however much is saved.
const stepAllowance = 64 << 10

// step is a change that is appended to the file. It removes no cookie or item:
// that takes a new file, so that what was deleted is gone from the disk.
type step struct {
	records
	Drop     int     `json:"drop"` // history entries that leave the start
	Keep     int     `json:"keep"` // entries that stay after those
	Add      []Visit `json:"add"`
	Position int     `json:"position"`
}

func stepBetween(from, to History) step {
	s := step{Position: to.Position}
	for drop := range min(len(from.Entries), 2) { // a full history drops one for each that it adds
		rest, keep := from.Entries[drop:], 0
		for keep < min(len(rest), len(to.Entries)) && rest[keep] == to.Entries[keep] {
			keep++
		}
		if keep > s.Keep {
			s.Drop, s.Keep = drop, keep
		}
	}
	s.Add = to.Entries[s.Keep:]
	return s
}

// take applies the steps that follow the contents in a file.
func (c *contents) take(steps [][]byte) error {
	var added records
	for _, encoded := range steps {
		var s step
		if err := protocol.Unmarshal(encoded, &s); err != nil {
			return err
		}
		h := &c.History
		if s.Drop+s.Keep > len(h.Entries) {
			return errors.New("its history is damaged")
		}
		h.Entries, h.Position = append(h.Entries[s.Drop:s.Drop+s.Keep], s.Add...), s.Position
		added.Cookies = append(added.Cookies, s.Cookies...)
		added.Storage = append(added.Storage, s.Storage...)
		added.Secrets = append(added.Secrets, s.Secrets...)
	}
	c.apply(edit{records: added})
	return nil
}

// tip recognises the file as this process last wrote it, holding its history.
type tip struct {
	start         []byte // as far as the first record's nonce, which no other file has
	size, maxSize int64
}

func tipOf(sealed []byte) *tip {
	size := int64(len(sealed))
	return &tip{start: slices.Clone(sealed[:len(magic)+1+lengthBytes+nonceBytes]), size: size, maxSize: 2*size + stepAllowance}
}

// extend appends a step if the file is still at the tip, and reports whether it did.
func (t *tip) extend(path string, s step) bool {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND, 0)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, len(t.start))
	_, readErr := file.ReadAt(start, 0)
	info, statErr := file.Stat()
	if readErr != nil || statErr != nil || info.Size() != t.size || !bytes.Equal(start, t.start) || t.size > t.maxSize {
		return false
	}
	record, err := appendRecord(nil, path, protocol.MustMarshal(s))
	if err == nil {
		_, err = file.Write(record)
	}
	// Nearly every page load changes the history alone, which is not worth the wait for the disk.
	if err == nil && !s.isEmpty() {
		err = file.Sync()
	}
	t.size += int64(len(record))
	return err == nil
}
