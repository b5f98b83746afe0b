package launch

import (
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const (
	profilePrefix = "gander-chrome-"
	lockName      = "gander.lock"
	logName       = "stderr.log"
)

// profile is a temporary folder for a browser. Its owner holds a lock on it,
// which the system lets go of however the owner ends.
type profile struct {
	dir  string
	lock *flock.Flock
}

func newProfile() (*profile, error) {
	Sweep()
	dir, err := os.MkdirTemp("", profilePrefix)
	if err != nil {
		return nil, err
	}
	p := &profile{dir, flock.New(filepath.Join(dir, lockName))}
	if err = p.lock.Lock(); err != nil {
		p.remove()
	}
	return p, err
}

// Sweep removes the profiles whose owners were killed.
func Sweep() {
	// A profile has a log only once its owner has taken the lock.
	logs, _ := filepath.Glob(filepath.Join(os.TempDir(), profilePrefix+"*", logName))
	for _, log := range logs {
		dir := filepath.Dir(log)
		p := &profile{dir, flock.New(filepath.Join(dir, lockName))}
		if info, err := os.Lstat(dir); err != nil || !info.IsDir() || !isOurs(info) {
			continue
		}
		if free, _ := p.lock.TryLock(); free {
			p.remove()
		}
	}
}

func (p *profile) remove() {
	// Chrome keeps a socket in a temporary folder of its own, and links to it.
	if socket, err := os.Readlink(filepath.Join(p.dir, "SingletonSocket")); err == nil {
		dir := filepath.Dir(socket)
		for _, path := range []string{filepath.Join(dir, "SingletonSocket"), filepath.Join(dir, "SingletonCookie"), dir} {
			_ = os.Remove(path)
		}
	}
	_ = p.lock.Close()
	// Processes that are dying may still write files, or hold them open.
	for try := 0; os.RemoveAll(p.dir) != nil && try < 20; try++ {
		time.Sleep(50 * time.Millisecond)
	}
}
