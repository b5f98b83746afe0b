package compile_test

import (
	"crypto/sha256"
	"testing"

	"gander/core/engine/script/compile"
)

type cache map[[sha256.Size]byte]string

func (c cache) Put(key [sha256.Size]byte, code string) { c[key] = code }

func (c cache) Get(key [sha256.Size]byte) (string, bool) {
	code, ok := c[key]
	return code, ok
}

func TestOnlyWhatGojaRefusesIsLoweredAndCached(t *testing.T) {
	kept := cache{}
	compiler := compile.Compiler{Cache: kept}
	if _, err := compiler.Module("m", `import a from 'a'; export default await import(a)`); err != nil || len(kept) > 0 {
		t.Fatalf("a plain module gave %v, and %d lowered", err, len(kept))
	}
	const source = `async function* f() {}`
	if _, err := compiler.Script("s", source); err != nil || len(kept) != 1 {
		t.Fatalf("an async generator gave %v, and %d lowered", err, len(kept))
	}
	kept[sha256.Sum256([]byte(source))] = "("
	if _, err := compiler.Script("s", source); err == nil {
		t.Error("the cache was not used")
	}
}
