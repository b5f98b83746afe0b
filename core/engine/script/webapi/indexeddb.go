package webapi

import (
	_ "embed"

	"github.com/dop251/goja"

	"gander/core/engine/script/js"
)

var (
	//go:embed indexeddb.js
	indexedDBSource string
	//go:embed indexeddb_keys.js
	indexedDBKeysSource string
)

// installIndexedDB is for enhanced shims only, since the databases last no longer than the page.
func (a *API) installIndexedDB() {
	post := a.procedure("post", func(call js.Call) {
		task := call.Argument(0)
		a.loop.Post(func() { a.Invoke(task, nil) })
	})
	keys := a.Library("indexeddb_keys.js", indexedDBKeysSource)
	a.ExportLazily(keys, "IDBKeyRange")
	a.ExportLazily(a.Library("indexeddb.js", indexedDBSource, post, func(goja.FunctionCall) goja.Value { return keys() }),
		`indexedDB IDBFactory IDBDatabase IDBTransaction IDBObjectStore IDBIndex IDBCursor IDBCursorWithValue
		IDBRequest IDBOpenDBRequest IDBVersionChangeEvent`)
}
