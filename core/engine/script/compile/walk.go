package compile

import "github.com/dop251/goja/ast"

// statement visits the statements and expressions in s, which may be nil.
func (m *mender) statement(s ast.Statement) {
	switch s := s.(type) {
	case *ast.ExpressionStatement:
		m.expression(&s.Expression)
	case *ast.ReturnStatement:
		m.expression(&s.Argument)
	case *ast.ThrowStatement:
		m.expression(&s.Argument)
	case *ast.VariableStatement:
		m.bindings(s.List)
	case *ast.LexicalDeclaration:
		m.bindings(s.List)
	case *ast.FunctionDeclaration:
		m.function(s.Function)
	case *ast.ClassDeclaration:
		m.class(s.Class)
	case *ast.BlockStatement:
		m.block(s)
	case *ast.IfStatement:
		m.expression(&s.Test)
		m.statement(s.Consequent)
		m.statement(s.Alternate)
	case *ast.LabelledStatement:
		m.statement(s.Statement)
	case *ast.WithStatement:
		m.headed(&s.Object, s.Body)
	case *ast.WhileStatement:
		m.headed(&s.Test, s.Body)
	case *ast.DoWhileStatement:
		m.headed(&s.Test, s.Body)
	case *ast.ForInStatement:
		m.headed(&s.Source, s.Body)
	case *ast.ForOfStatement:
		m.headed(&s.Source, s.Body)
	case *ast.ForStatement:
		m.forLoop(s)
	case *ast.SwitchStatement:
		m.expression(&s.Discriminant)
		for _, clause := range s.Body {
			m.expression(&clause.Test)
			m.statements(clause.Consequent)
		}
	case *ast.TryStatement:
		m.block(s.Body)
		if s.Catch != nil {
			m.block(s.Catch.Body)
		}
		if s.Finally != nil {
			m.block(s.Finally)
		}
	}
}

func (m *mender) headed(head *ast.Expression, body ast.Statement) {
	m.expression(head)
	m.statement(body)
}

func (m *mender) forLoop(loop *ast.ForStatement) {
	switch first := loop.Initializer.(type) {
	case *ast.ForLoopInitializerExpression:
		m.expression(&first.Expression)
	case *ast.ForLoopInitializerVarDeclList:
		m.bindings(first.List)
	case *ast.ForLoopInitializerLexicalDecl:
		m.bindings(first.LexicalDeclaration.List)
	}
	m.expression(&loop.Update)
	m.headed(&loop.Test, loop.Body)
}

func (m *mender) bindings(list []*ast.Binding) {
	for _, binding := range list {
		m.expression(&binding.Initializer)
	}
}

func (m *mender) expressions(list []ast.Expression) {
	for i := range list {
		m.expression(&list[i])
	}
}

// expression visits the expression in slot, which may be nil, and may replace it.
func (m *mender) expression(slot *ast.Expression) {
	switch e := (*slot).(type) {
	case *ast.RegExpLiteral:
		m.regexp(slot, e)
	case *ast.CallExpression:
		m.callee(&e.Callee)
		m.expressions(e.ArgumentList)
		e.ArgumentList = mendPattern(e.Callee, e.ArgumentList)
	case *ast.NewExpression:
		m.expression(&e.Callee)
		e.Callee = announceWorker(e.Callee)
		m.expressions(e.ArgumentList)
		e.ArgumentList = mendPattern(e.Callee, e.ArgumentList)
	case *ast.TemplateLiteral:
		m.callee(&e.Tag)
		if m.expressions(e.Expressions); e.Tag != nil {
			*slot = withSharedStrings(e)
		}
	case *ast.DotExpression:
		m.expression(&e.Left)
	case *ast.PrivateDotExpression:
		m.expression(&e.Left)
	case *ast.BracketExpression:
		m.expression(&e.Left)
		m.expression(&e.Member)
	case *ast.AssignExpression:
		m.expression(&e.Left)
		m.expression(&e.Right)
	case *ast.BinaryExpression:
		m.expression(&e.Left)
		m.expression(&e.Right)
	case *ast.ConditionalExpression:
		m.expression(&e.Test)
		m.expression(&e.Consequent)
		m.expression(&e.Alternate)
	case *ast.UnaryExpression:
		m.expression(&e.Operand)
	case *ast.AwaitExpression:
		m.suspensions++
		m.expression(&e.Argument)
	case *ast.YieldExpression:
		m.suspensions++
		m.expression(&e.Argument)
	case *ast.SpreadElement:
		m.spreads++
		m.expression(&e.Expression)
	case *ast.OptionalChain:
		m.optionalChain(slot, e)
	case *ast.Optional:
		m.expression(&e.Expression)
	case *ast.SequenceExpression:
		m.expressions(e.Sequence)
	case *ast.ArrayLiteral:
		m.expressions(e.Value)
	case *ast.ObjectLiteral:
		for _, property := range e.Value {
			expression := ast.Expression(property)
			m.expression(&expression)
		}
	case *ast.PropertyKeyed:
		m.expression(&e.Key)
		m.expression(&e.Value)
	case *ast.FunctionLiteral:
		m.function(e)
	case *ast.ArrowFunctionLiteral:
		m.arrow(e)
	case *ast.ClassLiteral:
		m.class(e)
	}
}

func (m *mender) function(f *ast.FunctionLiteral) {
	m.bindings(f.ParameterList.List)
	m.body(f.Body.List, &f.DeclarationList)
}

func (m *mender) arrow(f *ast.ArrowFunctionLiteral) {
	m.bindings(f.ParameterList.List)
	switch body := f.Body.(type) {
	case *ast.BlockStatement:
		m.body(body.List, &f.DeclarationList)
	case *ast.ExpressionBody:
		m.expression(&body.Expression)
	}
}

func (m *mender) class(class *ast.ClassLiteral) {
	inner := mender{imported: m.imported, strict: true, err: m.err}
	inner.expression(&class.SuperClass)
	for _, element := range class.Body {
		switch element := element.(type) {
		case *ast.MethodDefinition:
			inner.function(element.Body)
		case *ast.FieldDefinition:
			inner.expression(&element.Initializer)
		case *ast.ClassStaticBlock:
			inner.statements(element.Block.List)
		}
	}
}
