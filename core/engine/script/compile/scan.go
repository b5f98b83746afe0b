package compile

import (
	"errors"
	"io"
	"strings"

	parsing "github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// A token is a word or a sign of the source.
type token struct {
	kind       js.TokenType
	start, end int32
	// depth counts the brackets around the token. A bracket is outside itself.
	depth int32
}

// scan splits source into tokens, without white space and comments. The last is an ErrorToken that marks the end.
func scan(source string) ([]token, error) {
	input := parsing.NewInputString(source)
	lexer := js.NewLexer(input)
	tokens := make([]token, 0, len(source)/3)
	var (
		previous    js.TokenType
		regexpsNext []bool // for each open bracket, whether a slash after its end starts a regular expression
		regexpNext  = true
	)
	for {
		start := input.Offset()
		kind, _ := lexer.Next()
		if regexpNext && (kind == js.DivToken || kind == js.DivEqToken) && !dividesBrace(source, start) {
			kind, _ = lexer.RegExp()
		}
		depth := len(regexpsNext)
		switch kind {
		case js.WhitespaceToken, js.LineTerminatorToken, js.CommentToken, js.CommentLineTerminatorToken:
			continue
		case js.ErrorToken:
			if err := lexer.Err(); !errors.Is(err, io.EOF) {
				return nil, err
			}
			return append(tokens, token{start: int32(len(source)), end: int32(len(source))}), nil
		case js.OpenParenToken, js.OpenBraceToken, js.OpenBracketToken, js.TemplateStartToken:
			regexpsNext, regexpNext = append(regexpsNext, endsBeforeStatement(previous, kind)), true
		case js.CloseParenToken, js.CloseBraceToken, js.CloseBracketToken, js.TemplateEndToken:
			if depth--; depth < 0 {
				return nil, errors.New("a bracket closes that was never opened")
			}
			regexpsNext, regexpNext = regexpsNext[:depth], regexpsNext[depth]
		default:
			if js.IsIdentifierName(kind) && (previous == js.DotToken || previous == js.OptChainToken) {
				kind = js.IdentifierToken // a property may be named like a keyword
			}
			regexpNext = !endsExpression(kind) || kind == js.OfToken && !regexpNext
		}
		tokens, previous = append(tokens, token{kind, int32(start), int32(input.Offset()), int32(depth)}), kind
	}
}

// endsBeforeStatement reports whether a statement follows the bracket that opens after previous.
// A brace is taken for a block's, since hardly anybody divides an object or a function.
func endsBeforeStatement(previous, bracket js.TokenType) bool {
	switch previous {
	case js.IfToken, js.WhileToken, js.ForToken, js.WithToken:
		return true
	}
	return bracket == js.OpenBraceToken
}

// dividesBrace reports whether a slash is spaced as esbuild writes a division, which a source that fails is given to.
func dividesBrace(source string, slash int) bool {
	return strings.HasPrefix(source[max(slash-2, 0):], "} / ")
}

func endsExpression(kind js.TokenType) bool {
	switch kind {
	case js.StringToken, js.TemplateToken, js.RegExpToken, js.PrivateIdentifierToken, js.IncrToken, js.DecrToken,
		js.ThisToken, js.SuperToken, js.NullToken, js.TrueToken, js.FalseToken:
		return true
	}
	return js.IsIdentifier(kind) || js.IsNumeric(kind)
}
