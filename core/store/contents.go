package store

import (
	"slices"
	"time"

	"gander/core/secret"
	"gander/core/web/cookie"
)

const (
	maxSavedVisits  = 1000
	maxSavedSecrets = 10_000
)

// contents is what the state file holds once decrypted. It has
// types of its own so that no change elsewhere can alter the format. Cookies and
// secrets need not be UTF-8, so they are kept as bytes.
type contents struct {
	records
	History History `json:"history"`
}

type records struct {
	Cookies []savedCookie `json:"cookies,omitzero"`
	Storage []savedItem   `json:"storage,omitzero"`
	Secrets []savedSecret `json:"secrets,omitzero"`
}

func (r records) isEmpty() bool { return len(r.Cookies)+len(r.Storage)+len(r.Secrets) == 0 }

type savedCookie struct {
	Name      []byte    `json:"name"`
	Value     []byte    `json:"value"`
	Domain    string    `json:"domain"`
	Path      []byte    `json:"path"`
	HostOnly  bool      `json:"host_only,omitzero"`
	Secure    bool      `json:"secure,omitzero"`
	HTTPOnly  bool      `json:"http_only,omitzero"`
	SameSite  string    `json:"same_site,omitzero"`
	Expires   int64     `json:"expires,omitzero"`
	Created   time.Time `json:"created"`
	Sensitive bool      `json:"sensitive,omitzero"`
}

func saveCookie(c cookie.Cookie) savedCookie {
	return savedCookie{
		Name: []byte(c.Name), Value: []byte(c.Value), Domain: c.Domain, Path: []byte(c.Path),
		HostOnly: c.HostOnly, Secure: c.Secure, HTTPOnly: c.HTTPOnly, SameSite: string(c.SameSite),
		Expires: max(c.Expires.Unix(), 0), Created: c.Created.UTC(), Sensitive: c.Sensitive,
	}
}

func (c savedCookie) cookie() cookie.Cookie {
	return cookie.Cookie{
		Name: string(c.Name), Value: string(c.Value), Domain: c.Domain, Path: string(c.Path),
		HostOnly: c.HostOnly, Secure: c.Secure, HTTPOnly: c.HTTPOnly, SameSite: cookie.SameSite(c.SameSite),
		Expires: cookie.ExpiresAt(float64(c.Expires)), Created: c.Created, Sensitive: c.Sensitive,
	}
}

type savedItem struct {
	Origin    string `json:"origin"`
	Key       string `json:"key"`
	Value     string `json:"value"`
	Sensitive bool   `json:"sensitive,omitzero"`
}

type savedSecret struct {
	Value []byte `json:"value"`
	Site  string `json:"site"`
}

func (s savedSecret) secret() secret.Saved { return secret.Saved{Value: string(s.Value), Site: s.Site} }

func (c *contents) restore(state *State) error {
	secrets := make([]secret.Saved, len(c.Secrets))
	for i, s := range c.Secrets {
		secrets[i] = s.secret()
	}
	state.Vault.Restore(secrets)
	cookies := make([]cookie.Cookie, len(c.Cookies))
	for i, saved := range c.Cookies {
		cookies[i] = saved.cookie()
	}
	state.Jar.Restore(cookies)
	for _, item := range c.Storage {
		if err := state.Storage.restore(item.Origin, Item{item.Key, item.Value, item.Sensitive}); err != nil {
			return err
		}
	}
	return nil
}

// edit is changes as the file has them: the records to add or replace, and the keys of those to remove.
type edit struct {
	records
	deletedCookies []cookie.Key
	deletedItems   []itemID
}

func editOf(ch changes) (e edit) {
	for _, change := range ch.cookies {
		if change.Deleted {
			e.deletedCookies = append(e.deletedCookies, change.Key())
		} else {
			e.Cookies = append(e.Cookies, saveCookie(change.Cookie))
		}
	}
	for _, change := range ch.storage {
		if change.deleted {
			e.deletedItems = append(e.deletedItems, itemID{change.origin, change.Key})
		} else {
			e.Storage = append(e.Storage, savedItem{change.origin, change.Key, change.Value, change.Sensitive})
		}
	}
	for _, s := range ch.secrets {
		e.Secrets = append(e.Secrets, savedSecret{[]byte(s.Value), s.Site})
	}
	return e
}

func (e edit) deletes() bool { return len(e.deletedCookies)+len(e.deletedItems) > 0 }

// apply changes only what the edit names, which leaves other processes' work.
func (c *contents) apply(e edit) {
	now := time.Now()
	c.Cookies = merge(c.Cookies, e.Cookies, e.deletedCookies, func(saved savedCookie) cookie.Key { return saved.cookie().Key() })
	c.Cookies = slices.DeleteFunc(c.Cookies, func(saved savedCookie) bool {
		return saved.Expires != 0 && saved.Expires <= now.Unix()
	})
	c.Storage = merge(c.Storage, e.Storage, e.deletedItems, func(item savedItem) itemID { return itemID{item.Origin, item.Key} })
	c.Secrets = merge(c.Secrets, e.Secrets, nil, savedSecret.secret)
	c.Secrets = c.Secrets[max(len(c.Secrets)-maxSavedSecrets, 0):]
}

// merge adds and deletes records. A replaced record keeps its place, and new ones go last.
func merge[Record any, Key comparable](records, added []Record, deleted []Key, keyOf func(Record) Key) []Record {
	if len(added)+len(deleted) == 0 {
		return records
	}
	places := make(map[Key]int, len(records))
	for i, record := range records {
		places[keyOf(record)] = i
	}
	for _, record := range added {
		if i, exists := places[keyOf(record)]; exists {
			records[i] = record
		} else {
			places[keyOf(record)], records = len(records), append(records, record)
		}
	}
	for _, key := range deleted {
		delete(places, key)
	}
	return slices.DeleteFunc(records, func(record Record) bool {
		_, kept := places[keyOf(record)]
		return !kept
	})
}

// FirstSaved returns the oldest entry that is saved of a history: the newest are, reaching back to the current one.
func FirstSaved(length, position int) int { return max(min(length-maxSavedVisits, position), 0) }

// recent returns a copy of the entries that are saved.
func (h History) recent() History {
	first := FirstSaved(len(h.Entries), h.Position)
	return History{Entries: slices.Clone(h.Entries[first:]), Position: h.Position - first}
}

func (h History) equal(other History) bool {
	return slices.Equal(h.Entries, other.Entries) && (len(h.Entries) == 0 || h.Position == other.Position)
}
