package compile

import (
	"errors"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"
)

// Namespace is the [Link.Name] that stands for all of a module's exports.
const Namespace = "*"

// A Link gives the value called Name, in the module From if that is set, the name As.
// The link of "export * from" has no As.
type Link struct{ From, Name, As string }

// Module is a compiled ES module.
//
// Its Program yields a function that takes an object with the imports as
// properties, and returns an async function. That takes an object with:
//
//	link(getters)  called first, with a function that reads each of Exports
//	turn()         a promise to wait for before asking again, or undefined when the body may run
//	done(), fail(error)
//	meta           import.meta
type Module struct {
	Program *goja.Program
	// Requests are the specifiers of the modules that it depends on, in order.
	Requests                    []string
	Imports, Exports, Reexports []Link

	declarations []int // the offsets at which exported declarations start
}

// The body is a block, where functions are hoisted and scoped as in a module, so
// they can be linked before anything runs. Reading imports through "with" keeps
// them live, and leaves the body's own variables as fast as any.
const (
	moduleName   = "__module"
	modulePrefix = `(function(){with(arguments[0])return async function(__module){"use strict";try{` +
		`__module.link([]);for(let turn;turn=__module.turn();)await turn;`
	moduleSuffix = "\n;__module.done()}catch(error){__module.fail(error)}}})"
)

// Module compiles a module.
func (c Compiler) Module(url, source string) (*Module, error) {
	return withLowering(c, source, func(source string) (*Module, error) {
		if strings.HasPrefix(source, "#!") {
			source = "//" + source
		}
		m := &Module{}
		wrapped, err := rewrite(url, source, modulePrefix, m)
		if err != nil {
			return nil, err
		}
		tree, err := parse(url, wrapped+moduleSuffix)
		if err != nil {
			return nil, err
		}
		if err := m.complete(tree); err != nil {
			return nil, err
		}
		m.Program, err = goja.CompileAST(tree, false)
		return m, err
	})
}

// complete finds the names that declarations export, and gives link its getters.
func (m *Module) complete(tree *ast.Program) error {
	outer, ok := tree.Body[0].(*ast.ExpressionStatement).Expression.(*ast.FunctionLiteral)
	if !ok {
		return errors.New("its brackets do not match")
	}
	with := outer.Body.List[0].(*ast.WithStatement)
	inner := with.Body.(*ast.ReturnStatement).Argument.(*ast.FunctionLiteral)
	body := inner.Body.List[1].(*ast.TryStatement).Body.List
	if len(m.Imports) == 0 {
		outer.Body.List[0] = with.Body // which spares every use of a global one lookup
	}

	pending := m.declarations
	for _, statement := range body {
		if names := declaredNames(statement); len(pending) > 0 && names != nil && int(statement.Idx0()) > pending[0] {
			pending = pending[1:]
			for _, name := range names {
				m.Exports = append(m.Exports, Link{Name: name.String(), As: name.String()})
			}
		}
	}
	getters := body[0].(*ast.ExpressionStatement).Expression.(*ast.CallExpression).ArgumentList[0].(*ast.ArrayLiteral)
	for _, export := range m.Exports {
		variable := &ast.Identifier{Name: unistring.NewFromString(export.Name), Idx: getters.LeftBracket}
		getters.Value = append(getters.Value, &ast.ArrowFunctionLiteral{
			Start: getters.LeftBracket, ParameterList: &ast.ParameterList{}, Body: &ast.ExpressionBody{Expression: variable},
		})
	}

	imported := map[unistring.String]bool{}
	for _, link := range m.Imports {
		imported[unistring.NewFromString(link.As)] = true
	}
	return mend(tree, imported)
}

// declaredNames returns the names that a statement declares, or nil if it is no declaration.
func declaredNames(statement ast.Statement) (names []unistring.String) {
	var bindings []*ast.Binding
	switch s := statement.(type) {
	case *ast.FunctionDeclaration:
		return []unistring.String{s.Function.Name.Name}
	case *ast.ClassDeclaration:
		return []unistring.String{s.Class.Name.Name}
	case *ast.VariableStatement:
		bindings = s.List
	case *ast.LexicalDeclaration:
		bindings = s.List
	}
	for _, binding := range bindings {
		names = appendBound(names, binding.Target)
	}
	return names
}

// appendBound appends the names that a pattern binds.
func appendBound(names []unistring.String, pattern ast.Expression) []unistring.String {
	switch p := pattern.(type) {
	case *ast.Identifier:
		return append(names, p.Name)
	case *ast.PropertyShort:
		return append(names, p.Name.Name)
	case *ast.PropertyKeyed:
		return appendBound(names, p.Value)
	case *ast.AssignExpression:
		return appendBound(names, p.Left)
	case *ast.ArrayPattern:
		for _, element := range p.Elements {
			names = appendBound(names, element)
		}
		return appendBound(names, p.Rest)
	case *ast.ObjectPattern:
		for _, property := range p.Properties {
			names = appendBound(names, property)
		}
		return appendBound(names, p.Rest)
	}
	return names
}
