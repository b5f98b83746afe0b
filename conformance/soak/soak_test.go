//go:build linux

// Package soak keeps a server and a stdio session at mixed work, and checks that they hold no more at the end than at the start.
package soak

import (
	"flag"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

var duration = flag.Duration("duration", 0, "go on for this long, at a third of one core; by default, three rounds at full speed")

func TestMain(m *testing.M) { harness.Main(m) }

// soak is a run: the two processes, and what their visitors share.
type soak struct {
	t      *testing.T
	site   string
	calls  atomic.Int64
	server *harness.Server
	stdio  *driver.Pipe
	temps  []string
	// subjects are the server and the stdio process.
	subjects [2]*subject
}

func TestSoak(t *testing.T) {
	harness.FindChromium(t)
	s := &soak{t: t, site: newSite(t)}
	s.start()
	resident := s.visitor(&driver.RPC{Messages: s.stdio}, s.subjects[1])
	began, rounds := time.Now(), 0
	for ; (rounds < 3 || time.Since(began) < *duration) && !t.Failed(); rounds++ {
		var group sync.WaitGroup
		group.Go(func() { s.stdioRound(resident, rounds) })
		s.serverRound(rounds)
		group.Wait()
		harness.WaitUntil(t, "the abandoned sessions have expired", s.serverIsEmpty)
		if *duration > 0 {
			time.Sleep(3*s.cpu() - time.Since(began))
		}
		time.Sleep(600 * time.Millisecond) // for a whole trace of the processes at rest
		for _, subject := range s.subjects {
			subject.sample()
		}
	}
	t.Logf("%d rounds, %d calls and %s of CPU in %s", rounds, s.calls.Load(), s.cpu(), time.Since(began).Round(time.Second))
	if !t.Failed() {
		for _, subject := range s.subjects {
			subject.judge(t)
		}
	}
	s.stop()
}

func (s *soak) start() {
	home, temp := s.newHome()
	traces, stderr := io.Pipe()
	command := home.Gander("serve", "--port", "0", "--token", driver.Token, "--allow-host", "127.0.0.1", "--tools", "all", "--idle-timeout", "2s")
	command.Stderr = stderr
	announcer := harness.Must(driver.StartPipe(command))
	s.subjects[0] = observe(s.t, "serve", harness.Process(command.Process.Pid), traces, temp)
	s.server = &harness.Server{Cmd: command, URL: strings.Fields(string(harness.Must(announcer.Receive())))[2]}

	home, temp = s.newHome()
	traces, stderr = io.Pipe()
	command = home.Gander("--events", "off")
	command.Stderr = stderr
	s.stdio = harness.Must(driver.StartPipe(command))
	s.subjects[1] = observe(s.t, "stdio", harness.Process(command.Process.Pid), traces, temp)
}

// newHome has a folder for all that its gander writes, whose name is short because Chrome keeps a socket in it.
func (s *soak) newHome() (home *harness.Home, temp string) {
	temp = harness.Must(os.MkdirTemp("", "g"))
	s.t.Cleanup(func() { os.RemoveAll(temp) })
	s.temps = append(s.temps, temp)
	home = harness.NewHome(s.t)
	home.Patience += *duration * 2
	home.Configure("[session]\ntimeout_secs = 100\nfiles_dir = '" + temp + "'")
	home.Dir, home.Env = temp, append(home.Env, "TMPDIR="+temp, runtimeTraces)
	return home, temp
}

func (s *soak) visitor(client driver.Client, of *subject) *visitor {
	return &visitor{t: s.t, client: client, gander: of.process, site: s.site, calls: &s.calls}
}

func shuffledChores(round, stream int) []func(*visitor) {
	chores := gentleChores()
	rand.New(rand.NewPCG(uint64(round), uint64(stream))).Shuffle(len(chores), func(i, j int) { chores[i], chores[j] = chores[j], chores[i] })
	return chores
}

// usesChrome says which rounds have Chrome, which costs more than all the rest.
func usesChrome(round int) bool { return round%4 == 0 }

func (s *soak) stdioRound(v *visitor, round int) {
	if usesChrome(round) {
		v.do(useChrome)
	}
	v.do(shuffledChores(round, len(transports))...)
	v.do(losePages, readArticle)
}

// serverRound opens a session on each transport. They take turns to be closed and to be abandoned with a page running.
func (s *soak) serverRound(round int) {
	visit := func(transport int, chores ...func(*visitor)) {
		session := transports[transport%len(transports)](s.server)
		v := s.visitor(session.client, s.subjects[0])
		if v.do(chores...); (round/4+round+transport)%2 == 0 {
			session.end()
		}
		session.hangUp()
	}
	if visit(round, losePages); usesChrome(round) {
		visit(round, useChrome)
	}
	var group sync.WaitGroup
	for transport := range transports {
		group.Go(func() { visit(transport, append(shuffledChores(round, transport), useApp)...) })
	}
	group.Wait()
}

func (s *soak) serverIsEmpty() bool {
	request := harness.Must(http.NewRequest(http.MethodGet, s.server.URL+"/metrics", nil))
	request.Header.Set("Authorization", "Bearer "+driver.Token)
	response, err := http.DefaultClient.Do(request)
	harness.Must(0, err)
	defer response.Body.Close()
	for line := range strings.Lines(string(harness.Must(io.ReadAll(response.Body)))) {
		if strings.HasPrefix(line, "gander_sessions{") && !strings.HasSuffix(line, " 0\n") {
			return false
		}
	}
	return true
}

// cpu returns the time that the test and all its processes have used.
func (s *soak) cpu() time.Duration {
	self := harness.Process(os.Getpid())
	total := self.CPU()
	for _, process := range self.Descendants() {
		total += process.CPU()
	}
	return total
}

// stop ends both processes in order. They must leave no file.
func (s *soak) stop() {
	harness.Must(0, s.server.Cmd.Process.Signal(syscall.SIGTERM))
	s.stdio.Stdin.Close()
	for i, err := range []error{s.server.Cmd.Wait(), s.stdio.Cmd.Wait()} {
		if left, _ := filepath.Glob(s.temps[i] + "/*"); err != nil || left != nil {
			s.t.Errorf("%s ended with %v and left %v", s.subjects[i].name, err, left)
		}
	}
}

// session is a client of the server.
type session struct {
	client      driver.Client
	end, hangUp func()
}

var transports = [...]func(*harness.Server) session{
	func(server *harness.Server) session {
		posts := driver.NewPosts(server)
		return rpcSession(posts, posts)
	},
	func(server *harness.Server) session {
		conn := harness.Must(driver.DialWebSocket(server))
		return rpcSession(conn, conn)
	},
	func(server *harness.Server) session {
		posts := driver.NewMCPPosts(server)
		return session{harness.Must(driver.GreetMCP(&driver.RPC{Messages: posts})), func() { harness.Must(0, posts.EndSession()) }, func() { posts.Close() }}
	},
}

func rpcSession(messages driver.Messages, conn io.Closer) session {
	client := &driver.RPC{Messages: messages}
	return session{client, func() { harness.Must(client.Call("close", []byte("{}"))) }, func() { conn.Close() }}
}
