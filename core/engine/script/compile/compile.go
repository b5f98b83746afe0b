// Package compile turns a page's source text into goja programs. It supplies
// what goja's parser lacks: modules, import(), and by way of esbuild the few
// newer forms of syntax. It is safe for concurrent use.
package compile

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"
	"github.com/evanw/esbuild/pkg/api"
)

// ImportFunction is the global that import() becomes. Its first argument is the importing script's URL.
const ImportFunction = "__import"

// Cache keeps esbuild's output by the hash of its input.
type Cache interface {
	Get(key [sha256.Size]byte) (code string, ok bool)
	Put(key [sha256.Size]byte, code string)
}

// Compiler compiles scripts and modules.
type Compiler struct{ Cache Cache }

// Script compiles a classic script. Its imports are relative to url.
func (c Compiler) Script(url, source string) (*goja.Program, error) {
	return c.classic(url, source, func(*ast.Program) {})
}

func (c Compiler) classic(url, source string, adapt func(*ast.Program)) (*goja.Program, error) {
	return withLowering(c, source, func(source string) (_ *goja.Program, err error) {
		if strings.Contains(source, "import(") || strings.Contains(source, "import (") {
			if source, err = rewrite(url, source, "", nil); err != nil {
				return nil, err
			}
		}
		tree, err := parse(url, source)
		if err != nil {
			return nil, err
		}
		if err := mend(tree, nil); err != nil {
			return nil, err
		}
		adapt(tree)
		return goja.CompileAST(tree, false)
	})
}

func parse(url, source string) (*ast.Program, error) {
	// A source map comment could otherwise make the parser read a local file.
	return parser.ParseFile(nil, url, source, 0, parser.WithDisableSourceMaps)
}

// withLowering tries source as it is, since esbuild doubles the cost, and only then as esbuild rewrites it.
func withLowering[T any](c Compiler, source string, compile func(string) (T, error)) (compiled T, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the compiler failed: %v", fault)
		}
	}()
	compiled, err = compile(source)
	if err == nil {
		return compiled, nil
	}
	key := sha256.Sum256([]byte(source))
	lowered, ok := c.Cache.Get(key)
	if !ok {
		var lowerErr error
		if lowered, lowerErr = lower(source); lowerErr != nil {
			return compiled, err // whose position is in the page's own text
		}
		c.Cache.Put(key, lowered)
	}
	return compile(lowered)
}

func lower(source string) (string, error) {
	result := api.Transform(source, api.TransformOptions{
		Supported: map[string]bool{
			"async-generator": false, "using": false, "decorators": false, "hashbang": false,
			"regexp-match-indices": false, "regexp-set-notation": false,
			"class-static-field": false, // goja refuses super in one
			"optional-chain":     false, // see errSuspendedChain
		},
		Charset:       api.CharsetUTF8,
		LegalComments: api.LegalCommentsNone,
		LogLevel:      api.LogLevelSilent,
	})
	if len(result.Errors) > 0 {
		return "", errors.New(result.Errors[0].Text)
	}
	return string(result.Code), nil
}
