package compile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/tdewolff/parse/v2/js"
)

// defaultName is the variable that holds a default export with no name of its own.
const defaultName = "__default"

// A rewriter copies source without its import and export syntax. Lines keep their numbers.
type rewriter struct {
	url, source string
	tokens      []token
	at          int // the next token
	out         strings.Builder
	copied      int32   // the source before this is in out
	module      *Module // nil for a classic script
}

// syntaxError is what a rewriter panics with.
type syntaxError struct{ error }

// rewrite returns prefix and the rewritten source, and records in module what it imports and exports.
func rewrite(url, source, prefix string, module *Module) (_ string, err error) {
	r := &rewriter{url: url, source: source, module: module}
	if r.tokens, err = scan(source); err != nil {
		return "", err
	}
	defer func() {
		if thrown := recover(); thrown != nil {
			err = thrown.(syntaxError)
		}
	}()
	r.out.Grow(len(prefix) + len(source))
	r.out.WriteString(prefix)
	for r.at < len(r.tokens)-1 {
		switch t := r.next(); {
		case t.kind == js.ImportToken:
			r.rewriteImport(t)
		case t.kind == js.ExportToken && t.depth == 0 && module != nil:
			r.rewriteExport(t)
		}
	}
	r.out.WriteString(source[r.copied:])
	return r.out.String(), nil
}

func (r *rewriter) peek(ahead int) token { return r.tokens[min(r.at+ahead, len(r.tokens)-1)] }

func (r *rewriter) next() token {
	t := r.peek(0)
	r.at = min(r.at+1, len(r.tokens)-1)
	return t
}

func (r *rewriter) text(t token) string { return r.source[t.start:t.end] }

// accept passes the next token if it is word.
func (r *rewriter) accept(word string) bool {
	found := r.text(r.peek(0)) == word
	if found {
		r.next()
	}
	return found
}

func (r *rewriter) expect(word string) {
	if !r.accept(word) {
		r.fail(r.peek(0))
	}
}

func (r *rewriter) fail(t token) {
	line := 1 + strings.Count(r.source[:t.start], "\n")
	panic(syntaxError{fmt.Errorf("%s: Line %d: unexpected %q in an import or export", r.url, line, r.text(t))})
}

// replace puts text in the place of the source from start to the last token passed.
func (r *rewriter) replace(start int32, text string) {
	end := r.tokens[r.at-1].end
	r.out.WriteString(r.source[r.copied:start])
	r.out.WriteString(text)
	r.out.WriteString(strings.Repeat("\n", strings.Count(r.source[start:end], "\n")))
	r.copied = end
}

// name reads an identifier or a string.
func (r *rewriter) name() string {
	t := r.next()
	text := r.text(t)
	switch {
	case js.IsIdentifierName(t.kind) && !strings.Contains(text, `\`):
		return text
	case js.IsIdentifierName(t.kind):
		text = `"` + text + `"` // whose escapes mean the same
	case t.kind != js.StringToken:
		r.fail(t)
	}
	tree, err := parse("", text)
	if err != nil {
		r.fail(t)
	}
	return tree.Body[0].(*ast.ExpressionStatement).Expression.(*ast.StringLiteral).Value.String()
}

func (r *rewriter) rewriteImport(keyword token) {
	switch next := r.peek(0); {
	case next.kind == js.OpenParenToken:
		if !r.isMethod() {
			r.next()
			r.replace(keyword.start, ImportFunction+"("+strconv.Quote(r.url)+",")
		}
	case r.module == nil:
	case next.kind == js.DotToken:
		r.replace(keyword.start, moduleName)
	case keyword.depth == 0:
		r.importDeclaration()
		r.replace(keyword.start, ";")
	}
}

// isMethod reports whether the parentheses that open next are followed by a body.
func (r *rewriter) isMethod() bool {
	open := r.peek(0)
	length := 1 + slices.IndexFunc(r.tokens[r.at+1:], func(t token) bool { return t.depth == open.depth })
	return r.peek(length+1).kind == js.OpenBraceToken && open.depth > 0
}

func (r *rewriter) importDeclaration() {
	var links []Link
	if r.peek(0).kind != js.StringToken {
		for more := true; more; more = r.accept(",") {
			switch {
			case r.accept("*"):
				r.expect("as")
				links = append(links, Link{Name: Namespace, As: r.name()})
			case r.accept("{"):
				links = append(links, r.namedLinks()...)
			default:
				links = append(links, Link{Name: "default", As: r.name()})
			}
		}
		r.expect("from")
	}
	r.module.Imports = append(r.module.Imports, r.from(links)...)
}

// namedLinks reads a list such as "a, b as c }".
func (r *rewriter) namedLinks() (links []Link) {
	for !r.accept("}") {
		link := Link{Name: r.name()}
		if link.As = link.Name; r.accept("as") {
			link.As = r.name()
		}
		links = append(links, link)
		r.accept(",")
	}
	return links
}

// from reads a specifier with its attributes, and makes it the source of links.
func (r *rewriter) from(links []Link) []Link {
	if r.peek(0).kind != js.StringToken {
		r.fail(r.peek(0))
	}
	specifier := r.name()
	if r.peek(1).kind == js.OpenBraceToken && (r.accept("with") || r.accept("assert")) {
		for t := r.next(); t.kind != js.CloseBraceToken && t.kind != js.ErrorToken; {
			t = r.next()
		}
	}
	if !slices.Contains(r.module.Requests, specifier) {
		r.module.Requests = append(r.module.Requests, specifier)
	}
	for i := range links {
		links[i].From = specifier
	}
	return links
}

func (r *rewriter) rewriteExport(keyword token) {
	m := r.module
	switch {
	case r.accept("*"):
		link := Link{Name: Namespace}
		if r.accept("as") {
			link.As = r.name()
		}
		r.expect("from")
		m.Reexports = append(m.Reexports, r.from([]Link{link})...)
	case r.accept("{"):
		if links := r.namedLinks(); r.peek(1).kind == js.StringToken && r.accept("from") {
			m.Reexports = append(m.Reexports, r.from(links)...)
		} else {
			m.Exports = append(m.Exports, links...)
		}
	case r.accept("default"):
		r.exportDefault(keyword)
		return
	default:
		r.replace(keyword.start, ";")
		m.declarations = append(m.declarations, r.out.Len())
		return
	}
	r.replace(keyword.start, ";")
}

func (r *rewriter) exportDefault(keyword token) {
	export := Link{Name: defaultName, As: "default"}
	first, second := r.peek(0), r.peek(1)
	isAsync := first.kind == js.AsyncToken && second.kind == js.FunctionToken && !strings.Contains(r.source[first.end:second.start], "\n")
	if first.kind == js.FunctionToken || first.kind == js.ClassToken || isAsync {
		r.replace(keyword.start, ";")
		r.accept("async")
		r.next()
		r.accept("*")
		if js.IsIdentifier(r.peek(0).kind) {
			export.Name = r.name()
		} else {
			r.replace(r.tokens[r.at-1].end, " "+defaultName)
		}
	} else {
		r.replace(keyword.start, ";const "+defaultName+"=")
	}
	r.module.Exports = append(r.module.Exports, export)
}
