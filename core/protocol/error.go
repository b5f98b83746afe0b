package protocol

import (
	"context"
	"errors"
	"fmt"
)

// Code is a stable name for a kind of failure.
type Code string

type codeFacts struct {
	code      Code
	retryable bool
	rpcCode   int
}

func (c Code) facts() codeFacts {
	for _, facts := range codeTable {
		if facts.code == c {
			return facts
		}
	}
	return codeFacts{}
}

// IsDeclared reports whether the spec has this code.
func (c Code) IsDeclared() bool { return c.facts().code != "" }

// RPCCode returns the JSON-RPC number that the code has in every method, or 0 if it has none.
func (c Code) RPCCode() int { return c.facts().rpcCode }

// Error is a failure as a client sees it.
type Error struct {
	Code Code
	// Message says what happened and what to do next.
	Message string

	cause        error
	mayHaveActed bool
}

// MayHaveActed marks the failure of a call that may have had its effect all the same, as a POST
// whose answer was lost may. A client that tries again by itself must not repeat such a call.
func MayHaveActed(err error) *Error {
	marked := AsError(err)
	marked.mayHaveActed = true
	return marked
}

// Retryable reports whether it is safe to make the same call again, and it may then succeed.
func (e *Error) Retryable() bool { return e.Code.facts().retryable && !e.mayHaveActed }

// Errorf returns an error with a code. A %w in format wraps a cause.
func Errorf(code Code, format string, args ...any) *Error {
	formatted := fmt.Errorf(format, args...)
	return &Error{Code: code, Message: formatted.Error(), cause: errors.Unwrap(formatted)}
}

func (e *Error) Error() string { return e.Message }

func (e *Error) Unwrap() error { return e.cause }

// AsError gives any failure a code: the one that it wraps, if there is one.
func AsError(err error) *Error {
	if coded, ok := errors.AsType[*Error](err); ok {
		return &Error{Code: coded.Code, Message: err.Error(), cause: err, mayHaveActed: coded.mayHaveActed}
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return Errorf(CodeTimeout, "the call passed its deadline; try again, or raise session.timeout_secs")
	case errors.Is(err, context.Canceled):
		return Errorf(CodeCancelled, "the call was cancelled")
	}
	return Errorf(CodeSessionError, "%w", err)
}

// Excerpt shortens a client's input for quoting in a message.
func Excerpt(input string) string {
	const most = 80
	if short := fmt.Sprintf("%.*s", most, input); len(short) < len(input) {
		return short + "…"
	}
	return input
}

// Warning returns the event that reports err.
func Warning(err error) WarningEvent {
	coded := AsError(err)
	return WarningEvent{Code: string(coded.Code), Message: coded.Message}
}
