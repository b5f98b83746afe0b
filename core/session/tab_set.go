package session

import (
	"cmp"
	"context"
	"slices"

	"gander/core/engine"
	"gander/core/protocol"
)

const maxTabs = 32

// tabSet is a session's tabs. The current one is Session.tab.
type tabSet struct {
	open   []*tab // oldest first
	lastID int
	// maxHeldBytes is each tab's, or 0 for the default.
	maxHeldBytes int64
}

func (set *tabSet) add(name string, opener *tab) *tab {
	set.lastID++
	t := &tab{id: set.lastID, name: name, opener: opener, maxHeldBytes: cmp.Or(set.maxHeldBytes, defaultHeldBytes)}
	set.open = append(set.open, t)
	return t
}

func (set *tabSet) find(match func(*tab) bool) *tab {
	if i := slices.IndexFunc(set.open, match); i >= 0 {
		return set.open[i]
	}
	return nil
}

// tabCalled returns the open tab that a link's or form's target names, or nil.
func (s *Session) tabCalled(target string) *tab {
	if target == "" {
		return s.tab
	}
	return s.tabs.find(func(t *tab) bool { return t.name == target && target != engine.NewTab })
}

// checkRoomFor is asked before the request, which may not be safe to repeat.
func (s *Session) checkRoomFor(target string) error {
	if s.tabCalled(target) == nil && len(s.tabs.open) >= maxTabs {
		return protocol.Errorf(protocol.CodeLimitExceeded, "this would open another tab, and %d are open; close some with close_tab", maxTabs)
	}
	return nil
}

// enterTab makes the tab that a target names the current one, and opens it if need be.
func (s *Session) enterTab(target string) *tab {
	t := s.tabCalled(target)
	if t == nil {
		t = s.tabs.add(target, s.tab)
	}
	s.tab = t
	return t
}

func (s *Session) closeTab(ctx context.Context, closing *tab) {
	closing.leave(ctx)()
	s.tabs.open = slices.DeleteFunc(s.tabs.open, func(t *tab) bool { return t == closing })
	for _, t := range s.tabs.open {
		if t.opener == closing {
			t.opener = nil
		}
	}
	switch {
	case closing != s.tab:
	case closing.opener != nil:
		s.tab = closing.opener
	case len(s.tabs.open) > 0:
		s.tab = s.tabs.open[len(s.tabs.open)-1]
	default:
		s.tab = s.tabs.add("", nil)
	}
}

func (s *Session) tabNumbered(id int) (*tab, error) {
	if t := s.tabs.find(func(t *tab) bool { return t.id == id }); t != nil {
		return t, nil
	}
	return nil, protocol.Errorf(protocol.CodeTabNotFound, "tab %d is not open; list the tabs for their numbers", id)
}

// Tabs implements the tabs method.
func (s *Session) Tabs(context.Context) (*protocol.TabList, error) {
	list := &protocol.TabList{}
	for _, t := range s.tabs.open {
		listed := protocol.Tab{Tab: t.id, Current: t == s.tab}
		if len(t.entries) > 0 {
			listed.URL, listed.Title = t.current().url, t.current().title
		}
		list.Tabs = append(list.Tabs, listed)
	}
	return list, nil
}

// SwitchTab implements the switch_tab method.
func (s *Session) SwitchTab(ctx context.Context, p protocol.SwitchTabParams) (*protocol.TabList, error) {
	t, err := s.tabNumbered(p.Tab)
	if err != nil {
		return nil, err
	}
	s.tab = t
	return s.Tabs(ctx)
}

// CloseTab implements the close_tab method.
func (s *Session) CloseTab(ctx context.Context, p protocol.CloseTabParams) (*protocol.TabList, error) {
	t, err := s.tabNumbered(valueOr(p.Tab, s.tab.id))
	if err != nil {
		return nil, err
	}
	s.closeTab(ctx, t)
	return s.Tabs(ctx)
}
