package store

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"gander/core/protocol"
	"gander/core/secret"
	"gander/core/weburl"
)

// quotaBytes is what the keys and values of one origin may take: as much ASCII
// as browsers allow.
const quotaBytes = 5 << 20

// Item is an entry of an origin's storage.
type Item struct {
	Key, Value string
	// Sensitive makes the value a known secret. The mark stays when the value
	// is replaced.
	Sensitive bool
}

func (i Item) size() int { return len(i.Key) + len(i.Value) }

// Storage is localStorage. Its methods take an origin, or any URL of one, and
// fail with [protocol.CodeStorageError] if that is not http or https.
type Storage struct {
	vault *secret.Vault

	mu      sync.Mutex
	areas   map[string]*area
	changed map[itemID]bool
	saved   map[itemID]bool // items of which some version may be in saved state
	edits   int
}

// area is the storage of one origin.
type area struct {
	items map[string]Item
	bytes int
}

type itemID struct{ origin, key string }

type storageChange struct {
	Item
	origin  string
	deleted bool
}

// NewStorage returns empty storage. Only that of a [State] is ever saved.
func NewStorage(vault *secret.Vault) *Storage {
	return &Storage{vault: vault, areas: map[string]*area{}, changed: map[itemID]bool{}, saved: map[itemID]bool{}}
}

// Origin returns the origin under which storage files a URL.
func Origin(rawURL string) (string, error) {
	origin, _, err := parseOrigin(rawURL)
	return origin, err
}

func parseOrigin(rawURL string) (origin, host string, err error) {
	u, err := weburl.Parse(rawURL)
	if err != nil || !weburl.IsWeb(u.Scheme) {
		return "", "", protocol.Errorf(protocol.CodeStorageError,
			"%q is not an origin; write one such as https://example.com", protocol.Excerpt(rawURL))
	}
	return weburl.Origin(u), u.Hostname(), nil
}

// with runs f on an origin's area, under the lock.
func (s *Storage) with(rawURL string, f func(origin, host string, a *area) error) error {
	origin, host, err := parseOrigin(rawURL)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	a := cmp.Or(s.areas[origin], &area{items: map[string]Item{}})
	err = f(origin, host, a)
	if s.areas[origin] = a; len(a.items) == 0 {
		delete(s.areas, origin)
	}
	return err
}

// Edits counts the times that an item of any origin has been set or removed.
func (s *Storage) Edits() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.edits
}

// Get returns an item, and whether it exists.
func (s *Storage) Get(origin, key string) (item Item, ok bool, err error) {
	err = s.with(origin, func(_, _ string, a *area) error {
		item, ok = a.items[key]
		return nil
	})
	return item, ok, err
}

// List returns an origin's items in the order of their keys.
func (s *Storage) List(origin string) (items []Item, err error) {
	err = s.with(origin, func(_, _ string, a *area) error {
		items = a.list()
		return nil
	})
	return items, err
}

func (a *area) list() []Item {
	return slices.SortedFunc(maps.Values(a.items), func(a, b Item) int { return cmp.Compare(a.Key, b.Key) })
}

// all returns the items of every origin that has some.
func (s *Storage) all() map[string][]Item {
	s.mu.Lock()
	defer s.mu.Unlock()
	all := make(map[string][]Item, len(s.areas))
	for origin, a := range s.areas {
		all[origin] = a.list()
	}
	return all
}

// Set stores items: all of them, or none if they would pass the quota.
func (s *Storage) Set(origin string, items ...Item) error {
	return s.with(origin, func(origin, host string, a *area) error {
		if err := a.checkQuota(origin, items); err != nil {
			return err
		}
		for _, item := range items {
			s.put(a, host, item)
			s.changed[itemID{origin, item.Key}] = true
		}
		return nil
	})
}

func (a *area) checkQuota(origin string, items []Item) error {
	sizes := make(map[string]int, len(items))
	for _, item := range items {
		sizes[item.Key] = item.size()
	}
	total := a.bytes
	for key, size := range sizes {
		total += size - a.items[key].size()
	}
	if total > quotaBytes && total > a.bytes {
		return protocol.Errorf(protocol.CodeStorageError,
			"the storage of %s would take %d bytes, and its quota is %d; delete some items", origin, total, quotaBytes)
	}
	return nil
}

func (s *Storage) put(a *area, host string, item Item) {
	old := a.items[item.Key]
	if item.Sensitive = item.Sensitive || old.Sensitive; item.Sensitive {
		s.vault.Add(item.Value, host)
	} else {
		s.vault.Notice(item.Value, host)
	}
	s.edits++
	a.items[item.Key] = item
	a.bytes += item.size() - old.size()
}

// Delete removes an item and reports whether it existed.
func (s *Storage) Delete(origin, key string) (deleted bool, err error) {
	err = s.with(origin, func(origin, _ string, a *area) error {
		if _, deleted = a.items[key]; deleted {
			s.remove(a, itemID{origin, key})
		}
		return nil
	})
	return deleted, err
}

// Clear removes an origin's items and returns how many there were.
func (s *Storage) Clear(origin string) (cleared int, err error) {
	err = s.with(origin, func(origin, _ string, a *area) error {
		cleared = len(a.items)
		for key := range a.items {
			s.remove(a, itemID{origin, key})
		}
		return nil
	})
	return cleared, err
}

func (s *Storage) remove(a *area, id itemID) {
	a.bytes -= a.items[id.key].size()
	s.edits++
	delete(a.items, id.key)
	// Only a saved item leaves a record, so storage that is never saved does not grow.
	if s.changed[id] = true; !s.saved[id] {
		delete(s.changed, id)
	}
}

func (s *Storage) takeChanges() []storageChange {
	s.mu.Lock()
	defer s.mu.Unlock()
	var changes []storageChange
	for id := range s.changed {
		item, ok := cmp.Or(s.areas[id.origin], &area{}).items[id.key]
		item.Key = id.key
		changes = append(changes, storageChange{Item: item, origin: id.origin, deleted: !ok})
		if s.saved[id] = true; !ok {
			delete(s.saved, id)
		}
	}
	clear(s.changed)
	return changes
}

// restore adds an item from saved state, unless its key is already in use.
func (s *Storage) restore(origin string, item Item) error {
	return s.with(origin, func(origin, host string, a *area) error {
		if _, exists := a.items[item.Key]; !exists {
			s.put(a, host, item)
		}
		s.saved[itemID{origin, item.Key}] = true
		return nil
	})
}
