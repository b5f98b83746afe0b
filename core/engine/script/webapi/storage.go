package webapi

import (
	"maps"
	"slices"

	"github.com/dop251/goja"

	"gander/core/engine/script/event"
	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
)

// storageQuota is Chrome's, in characters of keys and values.
const storageQuota = 5 << 20

// storage is an area of web storage. As a [goja.DynamicObject] it shows its items as properties.
type storage struct {
	js.Wrapper
	api   *API
	area  host.Area
	items map[string]goja.String // script strings, which may hold lone surrogates
	keys  []string               // sorted, or nil until they are asked for
	size  int
}

func (*storage) Interface() string { return "Storage" }

func (a *API) installStorage() {
	js.Declare(a.Realm, "Storage", "", defineStorage)
	event.Declare(a.Realm, "StorageEvent", "Event", event.Fields{"key": nil, "oldValue": nil, "newValue": nil, "url": "", "storageArea": nil})
	var areas [2]*storage
	open := func(area host.Area) *storage {
		if areas[area] == nil {
			areas[area] = a.newStorage(area)
		}
		return areas[area]
	}
	a.Lazy("localStorage", func() any { return open(host.LocalStorage) })
	a.Lazy("sessionStorage", func() any { return open(host.SessionStorage) })
	a.host.OnStorage(func(change host.StorageChange) {
		s := open(change.Area)
		fields := event.Fields{"url": a.host.URL(), "storageArea": s}
		if !change.Clear {
			fields["key"], fields["oldValue"] = change.Key, s.item(change.Key)
		}
		s.apply(change, a.scriptString(a.Value(change.Value)))
		fields["newValue"] = s.item(change.Key)
		a.fireAs("StorageEvent", a.document.Window, "storage", fields)
	})
}

func (a *API) newStorage(area host.Area) *storage {
	s := &storage{api: a, area: area, items: map[string]goja.String{}}
	for _, item := range a.host.Storage(area) {
		s.apply(host.StorageChange{Item: item}, a.scriptString(a.Value(item.Value)))
	}
	object := a.VM.NewDynamicObject(s)
	_ = object.SetPrototype(a.Prototype("Storage"))
	a.Bind(s, object)
	return s
}

func (a *API) scriptString(v goja.Value) goja.String {
	if text, ok := v.ToString().(goja.String); ok {
		return text
	}
	return a.Value(v.String()).(goja.String)
}

func (s *storage) item(key string) any {
	if value, ok := s.items[key]; ok {
		return value
	}
	return nil
}

func (s *storage) sizeOf(key string) int {
	if value, ok := s.items[key]; ok {
		return len(key) + value.Length()
	}
	return 0
}

func (s *storage) apply(change host.StorageChange, value goja.String) {
	s.size -= s.sizeOf(change.Key)
	at, listed := slices.BinarySearch(s.keys, change.Key)
	switch {
	case change.Clear:
		clear(s.items)
		s.keys, s.size = nil, 0
	case change.Remove:
		if delete(s.items, change.Key); listed {
			s.keys = slices.Delete(s.keys, at, at+1)
		}
	default:
		s.items[change.Key] = value
		if s.size += s.sizeOf(change.Key); !listed && s.keys != nil {
			s.keys = slices.Insert(s.keys, at, change.Key)
		}
	}
}

func (s *storage) store(change host.StorageChange, value goja.String) {
	change.Area = s.area
	s.apply(change, value)
	s.api.host.Store(change)
}

// Get lets a member of the prototype, such as getItem, hide an item of its name.
func (s *storage) Get(key string) goja.Value {
	if value, ok := s.items[key]; ok && !s.isMember(key) {
		return value
	}
	return nil
}

func (s *storage) isMember(key string) bool {
	return key == "length" || s.api.Prototype("Storage").Get(key) != nil
}

func (s *storage) Set(key string, v goja.Value) bool {
	value := s.api.scriptString(v)
	if s.size-s.sizeOf(key)+len(key)+value.Length() > storageQuota {
		s.api.Throw("QuotaExceededError", "Setting the value of '%s' exceeded the quota.", key)
	}
	s.store(host.StorageChange{Item: host.Item{Key: key, Value: value.String()}}, value)
	return true
}

func (s *storage) Has(key string) bool { return s.Get(key) != nil }

func (s *storage) Delete(key string) bool {
	s.store(host.StorageChange{Item: host.Item{Key: key}, Remove: true}, nil)
	return true
}

func (s *storage) Keys() []string { return slices.Clone(s.sorted()) }

func (s *storage) sorted() []string {
	if s.keys == nil {
		s.keys = slices.Sorted(maps.Keys(s.items))
	}
	return s.keys
}

func defineStorage(c js.Class[*storage]) {
	c.Getter("length", func(s *storage) any { return len(s.items) })
	c.Method("key", func(s *storage, call js.Call) any {
		if at := call.Int(0); at >= 0 && at < len(s.items) {
			return s.sorted()[at]
		}
		return nil
	})
	c.Method("getItem", func(s *storage, call js.Call) any { return s.item(call.String(0)) })
	c.Action("setItem", func(s *storage, call js.Call) { s.Set(call.String(0), call.Required(1)) })
	c.Action("removeItem", func(s *storage, call js.Call) { s.Delete(call.String(0)) })
	c.Action("clear", func(s *storage, _ js.Call) { s.store(host.StorageChange{Clear: true}, nil) })
}
