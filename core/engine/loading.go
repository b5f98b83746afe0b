package engine

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// EventStream is the type of a response that never ends, and so is not waited for.
const EventStream = "text/event-stream"

// Loading follows the requests that a page makes while it loads, so that one which
// lacks a part is not passed off as whole. The zero value is ready, and safe for concurrent use.
type Loading struct {
	mu      sync.Mutex
	over    bool
	waiting map[any]string // addresses, by the engine's id of the request
	broken  []string
}

// Asked notes a request, unless the load is over.
func (l *Loading) Asked(id any, url string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.waiting == nil {
		l.waiting = map[any]string{}
	}
	if !l.over {
		l.waiting[id], _, _ = strings.Cut(url, "?")
	}
}

// Ended notes that nothing more is expected of a request. broke says that its connection failed.
func (l *Loading) Ended(id any, broke bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if url, known := l.waiting[id]; known && broke {
		l.broken = noted(l.broken, url)
	}
	delete(l.waiting, id)
}

// Finish says that the load is over.
func (l *Loading) Finish() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.over = true
}

// Lacks returns the paths, or "", of a request to an origin that broke off and of one that has not ended.
// Other origins are left out, as they are mostly advertisers'.
func (l *Loading) Lacks(origin string) (broken, waiting string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	first := func(urls []string) string {
		for _, url := range urls {
			if strings.HasPrefix(url, origin+"/") {
				return url[len(origin):]
			}
		}
		return ""
	}
	return first(l.broken), first(slices.Sorted(maps.Values(l.waiting)))
}
