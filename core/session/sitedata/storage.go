package sitedata

import (
	"cmp"
	"context"

	"gander/core/protocol"
	"gander/core/store"
	"gander/core/weburl"
)

// storageOrigin returns the origin that a call names, else the current page's.
func (m Methods) storageOrigin(given string) (string, error) {
	url := cmp.Or(given, m.Session.CurrentURL())
	if url == "" {
		return "", protocol.Errorf(protocol.CodeNoPage, "no page is loaded; give an origin, or load a URL first")
	}
	return store.Origin(url)
}

// StorageGet implements the storage_get method.
func (m Methods) StorageGet(_ context.Context, p protocol.StorageGetParams) (*protocol.StorageItem, error) {
	origin, err := m.storageOrigin(p.Origin)
	if err != nil {
		return nil, err
	}
	item, exists, err := m.Session.State().Storage.Get(origin, p.Key)
	if !exists {
		return &protocol.StorageItem{Key: p.Key}, err
	}
	return m.describeItem(item), nil
}

func (m Methods) describeItem(item store.Item) *protocol.StorageItem {
	return &protocol.StorageItem{Key: item.Key, Value: &item.Value, Handle: m.Session.Redactor().Handle(item.Value)}
}

// StorageSet implements the storage_set method.
func (m Methods) StorageSet(_ context.Context, p protocol.StorageSetParams) (*protocol.StorageItem, error) {
	origin, err := m.storageOrigin(p.Origin)
	if err != nil {
		return nil, err
	}
	value, err := m.Session.State().Vault.Expand(p.Value, weburl.Host(origin))
	if err != nil {
		return nil, err
	}
	item := store.Item{Key: p.Key, Value: value, Sensitive: p.Sensitive || value != p.Value}
	if err := m.Session.State().Storage.Set(origin, item); err != nil {
		return nil, err
	}
	return m.describeItem(item), m.Session.Save()
}

// StorageDelete implements the storage_delete method.
func (m Methods) StorageDelete(_ context.Context, p protocol.StorageDeleteParams) (*protocol.Deleted, error) {
	origin, err := m.storageOrigin(p.Origin)
	if err != nil {
		return nil, err
	}
	deleted, err := m.Session.State().Storage.Delete(origin, p.Key)
	return &protocol.Deleted{Deleted: deleted}, cmp.Or(err, m.Session.Save())
}

// StorageList implements the storage_list method.
func (m Methods) StorageList(_ context.Context, p protocol.StorageListParams) (*protocol.StorageList, error) {
	origin, err := m.storageOrigin(p.Origin)
	if err != nil {
		return nil, err
	}
	items, err := m.Session.State().Storage.List(origin)
	entries := make(map[string]string, len(items))
	for _, item := range items {
		entries[item.Key] = item.Value
	}
	return &protocol.StorageList{Origin: origin, Entries: entries, Count: len(items)}, err
}

// StorageClear implements the storage_clear method.
func (m Methods) StorageClear(_ context.Context, p protocol.StorageClearParams) (*protocol.StorageCleared, error) {
	origin, err := m.storageOrigin(p.Origin)
	if err != nil {
		return nil, err
	}
	cleared, err := m.Session.State().Storage.Clear(origin)
	return &protocol.StorageCleared{Cleared: cleared}, cmp.Or(err, m.Session.Save())
}
