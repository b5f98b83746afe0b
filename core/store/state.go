// Package store holds what a session remembers: cookies, web storage, secrets
// and history. It saves them in an encrypted file that several processes can
// share, and trades them with real browsers.
package store

import (
	"strings"

	"gander/core/config"
	"gander/core/secret"
	"gander/core/web/cookie"
)

// State is one session's cookies, storage and secrets. The vault learns of the
// secret values in the other two by itself. All are safe for concurrent use.
type State struct {
	Jar     *cookie.Jar
	Storage *Storage
	Vault   *secret.Vault
}

// NewState returns a state with the configuration's cookies and storage.
func NewState(cfg *config.Config) (*State, error) {
	vault := secret.NewVault(cfg)
	s := &State{Jar: cookie.NewJar(), Storage: NewStorage(vault), Vault: vault}
	s.Jar.Observe(vault.NoticeCookie)
	if cfg.Session.CookiesFile != "" {
		if _, err := s.ImportFile(cfg.Session.CookiesFile); err != nil {
			return nil, err
		}
	}
	for _, c := range cfg.Cookies {
		if err := s.Jar.Set(c.ForJar()); err != nil {
			return nil, err
		}
	}
	for _, item := range cfg.Storage {
		if err := s.Storage.Set(item.Origin, Item{Key: item.Key, Value: item.Value, Sensitive: item.Sensitive}); err != nil {
			return nil, err
		}
	}
	// These are not saved, so that taking one out of the configuration ends it.
	s.takeChanges()
	return s, nil
}

// IsEmpty reports whether the state has no cookies and no storage.
func (s *State) IsEmpty() bool { return s.Jar.Len() == 0 && len(s.Storage.all()) == 0 }

// changes is what happened to a state between two saves.
type changes struct {
	cookies []cookie.Change
	storage []storageChange
	secrets []secret.Saved
}

// takeChanges returns what is new since the last call, with the secrets that occur in it or in visits.
func (s *State) takeChanges(visits ...Visit) changes {
	c := changes{cookies: s.Jar.TakeChanges(), storage: s.Storage.takeChanges()}
	var texts []string
	for _, change := range c.cookies {
		texts = append(texts, change.Name, change.Value)
	}
	for _, change := range c.storage {
		texts = append(texts, change.Key, change.Value)
	}
	for _, visit := range visits {
		texts = append(texts, visit.URL, visit.Title)
	}
	// Each is quoted, which is how a very short secret is told from a part of a text.
	c.secrets = s.Vault.TakeUnsaved(`"` + strings.Join(texts, `" "`) + `"`)
	return c
}

func (c changes) isEmpty() bool { return len(c.cookies)+len(c.storage)+len(c.secrets) == 0 }

// History is a session's visits, oldest first.
type History struct {
	Entries  []Visit `json:"entries"`
	Position int     `json:"position"` // index of the current entry
}

// Visit is an entry of a history, without its page.
type Visit struct {
	URL    string `json:"url"`
	Title  string `json:"title,omitzero"`
	Status int    `json:"status"`
	Method string `json:"method"`
	// From is the page that led here, if one did. Loading the entry again is
	// still that page's request, to the network policy and to SameSite cookies.
	From       string `json:"from,omitzero"`
	FromPublic bool   `json:"from_public,omitzero"`
}
