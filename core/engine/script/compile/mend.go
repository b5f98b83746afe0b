package compile

import (
	"errors"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	gojatoken "github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// The globals that mended code calls.
const (
	// RegExpFunction makes the object of a regular expression literal, from "pattern/flags".
	RegExpFunction = "__regexp"
	// PatternFunction sees the pattern and the flags that are about to be given to RegExp, and returns the two to use.
	PatternFunction = "__pattern"
	// TemplateFunction returns the strings of the tagged template with a number, once it has been given them too.
	// As a tag itself, it returns its strings.
	TemplateFunction = "__template"
	// WorkerFunction is told the name and the type of a worker's constructor that is about to be used.
	WorkerFunction = "__worker"
)

// templates numbers the tagged templates of all scripts.
var templates atomic.Int64

// A mender changes a syntax tree where goja would run it wrongly or slowly. It works on one function's body.
type mender struct {
	imported map[unistring.String]bool
	strict   bool
	// variables is the function's list of var declarations.
	variables *[]*ast.VariableDeclaration
	// lexical holds the statements of the blocks that are open, for what they declare.
	lexical [][]ast.Statement
	// spreads and suspensions count the "..." and the await or yield expressions met so far.
	spreads, suspensions int
	// err is shared by all the menders of a tree.
	err *error
}

// errSuspendedChain has a script lowered by esbuild, which writes optional chains out.
var errSuspendedChain = errors.New("an optional chain has both a spread and await or yield")

func mend(tree *ast.Program, imported map[unistring.String]bool) (err error) {
	(&mender{imported: imported, err: &err}).body(tree.Body, &tree.DeclarationList)
	return err
}

func (m *mender) body(list []ast.Statement, variables *[]*ast.VariableDeclaration) {
	inner := mender{imported: m.imported, strict: m.strict || isStrict(list), variables: variables, err: m.err}
	inner.statements(list)
}

func isStrict(body []ast.Statement) bool {
	for _, statement := range body {
		expression, ok := statement.(*ast.ExpressionStatement)
		if !ok {
			return false
		}
		directive, ok := expression.Expression.(*ast.StringLiteral)
		if !ok || directive.Value == "use strict" {
			return ok
		}
	}
	return false
}

func (m *mender) statements(list []ast.Statement) {
	if !m.strict {
		m.lexical = append(m.lexical, list)
		defer func() { m.lexical = m.lexical[:len(m.lexical)-1] }()
	}
	for _, statement := range list {
		m.statement(statement)
	}
}

// block makes the functions that sloppy code declares in a block visible outside
// it, as browsers do: each becomes a var that is assigned where the block starts.
func (m *mender) block(block *ast.BlockStatement) {
	m.statements(block.List)
	if m.strict {
		return
	}
	var hoisted []ast.Statement
	block.List = slices.DeleteFunc(block.List, func(statement ast.Statement) bool {
		declaration, ok := statement.(*ast.FunctionDeclaration)
		if !ok || declaration.Function.Async || declaration.Function.Generator || m.isLexical(declaration.Function.Name.Name) {
			return false
		}
		variable := asVariable(declaration)
		*m.variables = append(*m.variables, &ast.VariableDeclaration{Var: variable.Var, List: variable.List})
		hoisted = append(hoisted, variable)
		return true
	})
	block.List = slices.Insert(block.List, 0, hoisted...)
}

// isLexical reports whether an enclosing block declares name in a way that a var would clash with.
func (m *mender) isLexical(name unistring.String) bool {
	for depth, list := range m.lexical {
		for _, statement := range list {
			_, isVar := statement.(*ast.VariableStatement)
			_, isFunction := statement.(*ast.FunctionDeclaration)
			if !isVar && (!isFunction || depth > 0) && slices.Contains(declaredNames(statement), name) {
				return true
			}
		}
	}
	return false
}

// callee keeps an imported function from getting the object of the module's "with" as its this.
func (m *mender) callee(slot *ast.Expression) {
	if name, ok := (*slot).(*ast.Identifier); ok && m.imported[name.Name] {
		*slot = &ast.SequenceExpression{Sequence: []ast.Expression{&ast.NullLiteral{Idx: name.Idx}, name}}
		return
	}
	m.expression(slot)
}

// regexp puts off compiling a literal until it is reached. Most in a bundle never are,
// and one that goja cannot compile then fails alone.
func (m *mender) regexp(slot *ast.Expression, literal *ast.RegExpLiteral) {
	// Without its indices, and with set notation read as plain Unicode, most such patterns still match rightly.
	flags := strings.Replace(strings.Replace(literal.Flags, "d", "", 1), "v", "u", 1)
	text := &ast.StringLiteral{Idx: literal.Idx, Value: unistring.NewFromString(literal.Pattern + "/" + flags)}
	*slot = callAt(literal.Idx, &ast.Identifier{Name: RegExpFunction, Idx: literal.Idx}, text)
}

// mendPattern returns the arguments of a call, which for RegExp(pattern, flags) go through PatternFunction.
func mendPattern(callee ast.Expression, arguments []ast.Expression) []ast.Expression {
	name, ok := callee.(*ast.Identifier)
	if !ok || name.Name != "RegExp" || len(arguments) != 2 {
		return arguments
	}
	mended := callAt(name.Idx, &ast.Identifier{Name: PatternFunction, Idx: name.Idx}, arguments...)
	return []ast.Expression{&ast.SpreadElement{Expression: mended}}
}

// announceWorker returns the callee of a "new", which for a worker calls WorkerFunction first.
// A page may catch the error that follows, and carry on with a part of it dead.
func announceWorker(callee ast.Expression) ast.Expression {
	name, _ := callee.(*ast.Identifier)
	if member, ok := callee.(*ast.DotExpression); ok {
		if _, isPlain := member.Left.(*ast.Identifier); isPlain {
			name = &member.Identifier
		}
	}
	if name == nil || name.Name != "Worker" && name.Name != "SharedWorker" {
		return callee
	}
	at := name.Idx
	announce := callAt(at, &ast.Identifier{Name: WorkerFunction, Idx: at},
		&ast.StringLiteral{Idx: at, Value: name.Name}, &ast.UnaryExpression{Operator: gojatoken.TYPEOF, Idx: at, Operand: callee})
	return &ast.SequenceExpression{Sequence: []ast.Expression{announce, callee}}
}

// withSharedStrings returns a call that passes a template's tag the same array every time. goja
// makes a new one, which defeats the libraries that keep what they have parsed in a map.
func withSharedStrings(template *ast.TemplateLiteral) ast.Expression {
	at := template.OpenQuote
	function, number := &ast.Identifier{Name: TemplateFunction, Idx: at}, &ast.NumberLiteral{Idx: at, Value: templates.Add(1)}
	first := *template
	first.Tag, first.Expressions = function, nil
	shared := &ast.BinaryExpression{Operator: gojatoken.COALESCE, Left: callAt(at, function, number), Right: callAt(at, function, number, &first)}
	return callAt(at, template.Tag, append([]ast.Expression{shared}, template.Expressions...)...)
}

func callAt(at file.Idx, callee ast.Expression, arguments ...ast.Expression) ast.Expression {
	return &ast.CallExpression{Callee: callee, ArgumentList: arguments, LeftParenthesis: at, RightParenthesis: at}
}

// optionalChain moves a chain such as f?.(...args) into an arrow function. When one is cut short, goja
// leaves the marker of the spread on its stack, in the place of whatever value the caller had put there.
func (m *mender) optionalChain(slot *ast.Expression, chain *ast.OptionalChain) {
	spreads, suspensions := m.spreads, m.suspensions
	if m.expression(&chain.Expression); m.spreads == spreads {
		return
	} else if m.suspensions > suspensions {
		*m.err = errSuspendedChain
		return
	}
	at := chain.Idx0()
	*slot = &ast.CallExpression{
		Callee:          &ast.ArrowFunctionLiteral{Start: at, ParameterList: &ast.ParameterList{}, Body: &ast.ExpressionBody{Expression: chain}},
		LeftParenthesis: at, RightParenthesis: at,
	}
}
