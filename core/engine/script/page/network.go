package page

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"gander/core/engine"
	"gander/core/engine/script/host"
	"gander/core/engine/script/loop"
	"gander/core/engine/script/wire"
)

// How settling treats the network. A cost makes the work older (see package loop), so that a
// chain of requests or an endless stream is in the end left to the background.
const (
	requestCost  = 50 * time.Millisecond
	resourceCost = time.Millisecond
	streamCost   = 10 * time.Millisecond // at most, for a pause between two chunks
	// requestPatience is how long a silent request is waited for, before it is taken for a long poll.
	requestPatience = 5 * time.Second
	// A stream of events or a socket never ends, so it is waited for only until it falls quiet.
	replyPatience = 100 * time.Millisecond
	burstPatience = 15 * time.Millisecond
)

// network is the [host.Network] whose requests the browser's broker makes.
type network struct {
	loop *loop.Loop
	send func(wire.Up)
	done int // counts the requests that have ended
	// left says that the page has been left, so that nothing can wait for an answer.
	left bool

	mu     sync.Mutex
	lastID int
	open   map[int]*exchange
}

// An exchange is a request or a socket.
type exchange struct {
	// work is nil if handle is to be called at once, off the loop.
	work     *loop.Work
	handle   func(id int, event wire.NetworkEvent)
	isSocket bool
	isBeacon bool
}

func (n *network) begin(x *exchange, message wire.Up) (id int) {
	n.mu.Lock()
	n.lastID++
	n.open[n.lastID], message.ID = x, n.lastID
	n.mu.Unlock()
	n.send(message)
	return message.ID
}

// asking returns the message for a request of the running task.
func (n *network) asking(request host.Request) wire.Up {
	if !n.loop.Prompted() {
		request.Unprompted = n.loop.Elapsed()
	}
	return wire.Up{Fetch: &request}
}

// find returns a copy of an exchange that is open.
func (n *network) find(id int) (x exchange, ok bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.open[id] == nil {
		return x, false
	}
	return *n.open[id], true
}

func (n *network) end(id int) (wasOpen bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	x := n.open[id]
	if delete(n.open, id); x != nil && x.work != nil {
		x.work.End()
	}
	return x != nil
}

// receive is called on the goroutine that reads the pipe.
func (n *network) receive(event wire.NetworkEvent) {
	switch x, ok := n.find(event.ID); {
	case !ok:
	case x.work == nil:
		x.handle(event.ID, event)
	default:
		x.work.Post(func() {
			if _, ok := n.find(event.ID); ok {
				x.handle(event.ID, event)
			}
		})
	}
}

// outstanding counts the requests in flight.
func (n *network) outstanding() (count int) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, x := range n.open {
		if !x.isSocket && !x.isBeacon {
			count++
		}
	}
	return count
}

func (n *network) Fetch(request host.Request, to host.Receiver) (cancel func()) {
	request.Background = request.Background || n.left
	cost, chunkCost, patience := requestCost, streamCost, requestPatience
	switch {
	case request.Background:
		patience = 0
	case request.Destination == "script" || request.Destination == "style":
		cost, chunkCost, patience = resourceCost, 0, host.ResourceTimeout+time.Second
	}
	x, last := &exchange{work: n.loop.Begin(cost, patience), isBeacon: request.Background}, time.Now()
	x.handle = func(id int, event wire.NetworkEvent) {
		if event.Head != nil && strings.HasPrefix(event.Head.Header.Get("Content-Type"), engine.EventStream) {
			chunkCost, patience = burstPatience, min(patience, replyPatience)
		}
		x.work.Extend(min(time.Since(last), chunkCost), patience)
		last = time.Now()
		n.deliver(id, event, to)
	}
	id := n.begin(x, n.asking(request))
	return func() {
		if n.end(id) {
			n.send(wire.Up{ID: id, Cancel: true})
		}
	}
}

func (n *network) FetchNow(request host.Request) (head host.Response, body []byte, err error) {
	done := make(chan struct{})
	to := host.Whole(func(r host.Response, whole []byte, failure error) {
		head, body, err = r, whole, failure
		close(done)
	})
	n.loop.Pause(func() {
		n.begin(&exchange{handle: func(id int, event wire.NetworkEvent) { n.deliver(id, event, to) }}, n.asking(request))
		<-done
	})
	return head, body, err
}

func (n *network) deliver(id int, event wire.NetworkEvent, to host.Receiver) {
	if event.Head != nil && to.Head != nil {
		to.Head(*event.Head)
	}
	if _, ok := n.find(id); ok && len(event.Data) > 0 && to.Data != nil {
		to.Data(event.Data)
	}
	if !event.Done || !n.end(id) {
		return
	}
	n.done++
	switch {
	case to.Done == nil:
	case event.Refused:
		to.Done(fmt.Errorf("%w: %s", host.ErrRefused, event.Failure))
	case event.Failure != "":
		to.Done(errors.New(event.Failure))
	default:
		to.Done(nil)
	}
}

type socket struct {
	*network
	id     int
	opened bool
	// roundTrip is how long the handshake took, which hints at how long an answer will.
	roundTrip time.Duration
}

func (n *network) Dial(url string, protocols []string, events host.SocketEvents) host.Socket {
	s, began := &socket{network: n}, time.Now()
	x := &exchange{work: n.loop.Begin(requestCost, requestPatience), isSocket: true}
	x.handle = func(id int, event wire.NetworkEvent) {
		switch {
		case event.Opened:
			s.opened, s.roundTrip = true, time.Since(began)
			s.await(replyPatience + s.roundTrip) // for a greeting
			events.Opened(event.Protocol)
		case event.Message != nil:
			x.work.Extend(burstPatience, burstPatience)
			events.Message(event.Message.Data, event.Message.Binary)
		case event.Closed != nil:
			n.end(id)
			events.Closed(event.Closed.Code, event.Closed.Reason)
		}
	}
	s.id = n.begin(x, wire.Up{Dial: &wire.Dial{URL: url, Protocols: protocols}})
	return s
}

// await makes what comes next on the socket the result of the running task.
func (s *socket) await(patience time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if x := s.open[s.id]; x != nil {
		x.work.End()
		x.work = s.loop.Begin(requestCost, patience)
	}
}

func (s *socket) Send(data []byte, binary bool) {
	s.await(replyPatience + s.roundTrip)
	s.send(wire.Up{ID: s.id, Send: &wire.Frame{Data: data, Binary: binary}})
}

func (s *socket) Close(code int, reason string) {
	s.await(requestPatience)
	s.send(wire.Up{ID: s.id, Close: &wire.Closure{Code: code, Reason: reason}, Cancel: !s.opened})
}
