package session

import (
	"gander/core/protocol"
	"gander/core/store"
	"gander/core/web"
)

// Resume takes up the saved state, which the session keeps up to date from then on. If that cannot
// be read, it warns and the session lives in memory.
func (s *Session) Resume() {
	file, history, err := store.Open(s.config.Session.SessionPath, s.state)
	if err != nil {
		s.emit(protocol.Warning(err))
		return
	}
	s.saved = file
	for _, visit := range history.Entries {
		e := &entry{url: visit.URL, title: visit.Title, method: visit.Method, status: visit.Status, format: s.pageFormat(nil), mode: s.defaultMode()}
		if visit.From != "" {
			e.initiator = &web.Initiator{URL: visit.From, Public: visit.FromPublic}
		}
		s.noticeEntry(e)
		s.tab.entries = append(s.tab.entries, e)
	}
	s.tab.position = history.Position
}

// Save writes what has changed to the saved state, if the session has resumed it.
func (s *Session) Save() error {
	if s.saved == nil {
		return nil
	}
	first := store.FirstSaved(len(s.tab.entries), s.tab.position)
	history := store.History{Entries: make([]store.Visit, len(s.tab.entries)-first), Position: s.tab.position - first}
	for i, e := range s.tab.entries[first:] {
		from := valueOr(e.initiator, web.Initiator{})
		history.Entries[i] = store.Visit{URL: e.url, Title: e.title, Status: e.status, Method: e.method, From: from.URL, FromPublic: from.Public}
	}
	return s.saved.Save(history)
}
