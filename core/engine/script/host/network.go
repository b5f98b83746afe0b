package host

import (
	"errors"
	"net/http"
	"time"
)

// ResourceTimeout is how long a script or a style sheet may take. The page then goes on without it.
const ResourceTimeout = 10 * time.Second

// ErrRefused is in the error of a request that the browser chose not to make.
var ErrRefused = errors.New("blocked")

// Network makes a page's requests. Settling waits for them without the caller's help.
type Network interface {
	// Fetch starts a request for an http or https URL. Nothing is called after cancel.
	Fetch(Request, Receiver) (cancel func())
	// FetchNow is Fetch for a synchronous XMLHttpRequest: it returns the whole response, and no task runs meanwhile.
	FetchNow(Request) (Response, []byte, error)
	// Dial opens a WebSocket to a ws or wss URL.
	Dial(url string, protocols []string, events SocketEvents) Socket
}

// Request is a request of the Fetch standard. Its zero values are those of fetch().
type Request struct {
	Method string // "" means GET
	URL    string
	// Header loses the names that scripts may not set.
	Header http.Header
	Body   []byte
	// Mode is cors (or ""), no-cors or same-origin.
	Mode string
	// Credentials is same-origin (or ""), include or omit.
	Credentials string
	// Redirect is follow (or ""), error or manual.
	Redirect string
	// Destination is script, style, iframe, image, or "" for a script's own request.
	Destination string
	// Background says that settling need not wait for it, and that it may outlast the page, as for a beacon.
	Background bool
	// Unprompted is the page's time, if the request descends from the load and from no action. Otherwise it is 0.
	Unprompted time.Duration
}

// Response is the head of a response, as far as the page may see it.
type Response struct {
	// Type is basic, cors, opaque or opaqueredirect. The last two have no status, headers or body.
	Type       string
	URL        string
	Redirected bool
	Status     int
	StatusText string
	Header     http.Header
}

// Receiver gets a response: Head, then Data any number of times, then Done.
// A failure skips to Done. Any of the three may be nil.
type Receiver struct {
	Head func(Response)
	Data func(chunk []byte) // which the receiver may keep
	Done func(err error)
}

// Whole returns a receiver that calls done once, with all of the body.
func Whole(done func(Response, []byte, error)) Receiver {
	var (
		head Response
		body []byte
	)
	return Receiver{
		Head: func(r Response) { head = r },
		Data: func(chunk []byte) { body = append(body, chunk...) },
		Done: func(err error) { done(head, body, err) },
	}
}

// SocketEvents gets what happens on a WebSocket. Closed comes last, and alone if it never opened.
type SocketEvents struct {
	Opened  func(protocol string)
	Message func(data []byte, binary bool)
	// Closed has code 1006 when the connection failed or broke.
	Closed func(code int, reason string)
}

// Socket is a WebSocket.
type Socket interface {
	// Send may be called once the socket has opened.
	Send(data []byte, binary bool)
	// Close starts the closing handshake, or gives up connecting. Code 0 sends none.
	Close(code int, reason string)
}
