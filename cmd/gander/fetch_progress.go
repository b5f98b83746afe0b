package main

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"gander/core/transport/bulk"
)

const (
	barCells       = 24
	redrawInterval = 100 * time.Millisecond
)

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// progressBar keeps one line of the terminal on stderr up to date. It is also the writer for
// stdout, so that it can step aside when that is the same terminal. It needs no escape codes.
type progressBar struct {
	began        time.Time
	sharesStdout bool

	mu      sync.Mutex
	tally   bulk.Tally
	shown   int // columns
	stopped bool
}

func startProgressBar() *progressBar {
	b := &progressBar{began: time.Now(), sharesStdout: isTerminal(os.Stdout)}
	b.tick()
	return b
}

func (b *progressBar) tick() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.stopped {
		b.draw()
		time.AfterFunc(redrawInterval, b.tick)
	}
}

func (b *progressBar) update(tally bulk.Tally) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.tally = tally
}

func (b *progressBar) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.sharesStdout && b.shown > 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", b.shown, "")
		b.shown = 0
	}
	return stdout.Write(line)
}

// stop leaves the last figures on the screen.
func (b *progressBar) stop() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.stopped = true
	b.draw()
	fmt.Fprintln(os.Stderr)
}

func (b *progressBar) draw() {
	t := b.tally
	filled := strings.Repeat("=", barCells*t.Done/max(t.Read, 1))
	line := fmt.Sprintf("[%-*s] %d/%d, %d failed, %.0f/s", barCells, filled, t.Done, t.Read, t.Failed, float64(t.Done)/time.Since(b.began).Seconds())
	// A line that wraps could not be drawn over. The figures are at its end.
	if columns, _, err := term.GetSize(int(os.Stderr.Fd())); err == nil && columns > 0 && len(line) >= columns {
		line = line[len(line)-columns+1:]
	}
	fmt.Fprintf(os.Stderr, "\r%-*s", b.shown, line)
	b.shown = len(line)
}
