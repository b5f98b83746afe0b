package script

import (
	"context"
	"errors"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"gander/core/engine/script/page"
	"gander/core/engine/script/wire"
)

const (
	spareDelay = 30 * time.Millisecond
	spareLife  = 2 * time.Minute
	// hurriedWithin is the time between loads below which a caller is taken for a program that will load again at once.
	hurriedWithin = 200 * time.Millisecond
)

// A process is a page's process, as the browser sees it.
type process struct {
	*wire.Conn[wire.Down, wire.Up]
	memory int64
	kill   context.CancelFunc
	gone   chan struct{}
	err    error // why it is gone
	spoke  atomic.Bool
}

func startProcess(memory int64) *process {
	ctx, kill := context.WithCancel(context.Background())
	p := &process{memory: memory, kill: kill, gone: make(chan struct{})}
	childIn, out, inErr := os.Pipe()
	in, childOut, outErr := os.Pipe()
	p.Conn = wire.NewConn[wire.Down, wire.Up](in, out)
	go func() {
		if p.err = errors.Join(inErr, outErr); p.err == nil {
			p.err = page.Task.Run(ctx, memory, childIn, childOut)
		}
		for _, pipe := range []*os.File{childIn, childOut, in, out} {
			pipe.Close()
		}
		close(p.gone)
	}()
	return p
}

func (p *process) isGone() bool {
	select {
	case <-p.gone:
		return true
	default:
		return false
	}
}

// spare is a process that was started ahead of need. There is one for all sessions,
// and only once some page has needed scripts. It ends with this process, or unused.
var spare standby

type standby struct {
	mu      sync.Mutex
	process *process
	expiry  *time.Timer
	taken   time.Time
}

func (s *standby) fill(memory int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.process == nil || s.process.isGone() {
		s.process = startProcess(memory)
		s.expiry = time.AfterFunc(spareLife, s.process.kill)
	}
}

func (s *standby) take(memory int64) *process {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.taken) < hurriedWithin {
		go s.fill(memory)
	}
	s.taken = time.Now()
	if p := s.process; p != nil && p.memory == memory && !p.isGone() && s.expiry.Stop() {
		s.process = nil
		return p
	}
	return startProcess(memory)
}
