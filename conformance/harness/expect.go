package harness

import (
	"strings"
	"testing"
	"time"
)

// WantParts fails the test for each part that the text lacks.
func WantParts(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%.3000s", part, text)
		}
	}
}

// WaitUntil polls for something that the process under test does in its own time.
func WaitUntil(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience / 2); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until", what)
		}
	}
}

// Must returns value, and panics if the set-up that made it failed.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
