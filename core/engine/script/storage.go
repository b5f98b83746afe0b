package script

import (
	"math"
	"sync"

	"gander/core/engine"
	"gander/core/engine/script/host"
	"gander/core/store"
)

// storage keeps a page's own copy of its origin's web storage in step with the session's.
type storage struct {
	url   string
	areas [2]*store.Storage // by host.Area

	mu    sync.Mutex
	known [2]map[string]string // what the page holds
	// edits is what each area counts if the page alone has changed it, or negative.
	edits [2]int
}

const unknown = math.MinInt

func newStorage(start engine.Start) *storage {
	return &storage{url: start.Response.URL, areas: [2]*store.Storage{start.LocalStorage, start.SessionStorage}, known: [2]map[string]string{{}, {}}, edits: [2]int{unknown, unknown}}
}

// apply stores a change that the page made. One that is refused is undone by the next command.
func (s *storage) apply(change host.StorageChange) {
	s.mu.Lock()
	defer s.mu.Unlock()
	area, known, edits := s.areas[change.Area%2], s.known[change.Area%2], &s.edits[change.Area%2]
	switch {
	case change.Clear:
		clear(known)
		cleared, _ := area.Clear(s.url)
		*edits += cleared
	case change.Remove:
		delete(known, change.Key)
		if deleted, _ := area.Delete(s.url, change.Key); deleted {
			*edits++
		}
	default:
		known[change.Key] = change.Value
		if *edits++; area.Set(s.url, store.Item{Key: change.Key, Value: change.Value}) != nil {
			*edits = unknown
		}
	}
}

// outsideChanges returns what the page has yet to learn, which at first is everything.
func (s *storage) outsideChanges() (changes []host.StorageChange) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i, area := range s.areas {
		edits := area.Edits()
		if edits == s.edits[i] {
			continue
		}
		s.edits[i] = edits
		items, _ := area.List(s.url)
		stale, current := s.known[i], make(map[string]string, len(items))
		for _, item := range items {
			if value, ok := stale[item.Key]; !ok || value != item.Value {
				changes = append(changes, host.StorageChange{Area: host.Area(i), Item: host.Item{Key: item.Key, Value: item.Value}})
			}
			current[item.Key] = item.Value
			delete(stale, item.Key)
		}
		for key := range stale {
			changes = append(changes, host.StorageChange{Area: host.Area(i), Item: host.Item{Key: key}, Remove: true})
		}
		s.known[i] = current
	}
	return changes
}
