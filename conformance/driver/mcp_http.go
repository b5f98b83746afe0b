package driver

import (
	"bytes"
	"cmp"
	"io"
	"net/http"

	"gander/conformance/harness"
)

// MCPPosts carries messages to /mcp, in one session.
type MCPPosts struct {
	url, session string
	transport    http.Transport
	reply        []byte
}

// NewMCPPosts returns a client of server, with connections of its own.
func NewMCPPosts(server *harness.Server) *MCPPosts { return &MCPPosts{url: server.URL + "/mcp"} }

// Send implements [Messages].
func (p *MCPPosts) Send(message []byte) error { return p.exchange(http.MethodPost, message) }

// Receive implements [Messages].
func (p *MCPPosts) Receive() ([]byte, error) {
	if _, event, ok := bytes.Cut(p.reply, []byte("\ndata: ")); ok {
		return event, nil
	}
	return p.reply, nil
}

// EndSession tells the server that the session is over.
func (p *MCPPosts) EndSession() error { return p.exchange(http.MethodDelete, nil) }

// Close drops the connections. The session lives on.
func (p *MCPPosts) Close() error {
	p.transport.CloseIdleConnections()
	return nil
}

func (p *MCPPosts) exchange(method string, body []byte) error {
	request, err := http.NewRequest(method, p.url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	if request.Header = authorized(); p.session != "" {
		request.Header.Set("Mcp-Session-Id", p.session)
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, text/event-stream")
	response, err := p.transport.RoundTrip(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	p.session = cmp.Or(p.session, response.Header.Get("Mcp-Session-Id"))
	p.reply, err = io.ReadAll(response.Body)
	return err
}
