package web

import (
	"bufio"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"

	"golang.org/x/net/proxy"

	"gander/core/weburl"
)

// Pass is the gate's leave to reach one origin, for a browser that speaks HTTP and TLS
// itself. It connects only to addresses of the zone that was judged.
type Pass struct {
	// Public says that the origin is at a public address.
	Public bool

	network *Network
	origin  *url.URL
	proxy   *url.URL // the user's, or nil
}

// Admit applies the policy to a page's request for u, and sends nothing. fromPublic
// says that a public page or redirect chose it. isPage says that it is for a frame.
func (c *Client) Admit(ctx context.Context, u *url.URL, fromPublic, isPage bool) (*Pass, error) {
	n, h := c.network, &hop{req: &Request{Destination: "empty"}, url: u, fromPublic: fromPublic}
	if isPage {
		h.req.Destination = "iframe"
	}
	if err := n.checkURL(u); err != nil {
		return nil, err
	}
	pass := &Pass{network: n, origin: u}
	pass.proxy, _ = n.proxyFor(u)
	checkPrivate := func() error { return c.checkPrivate(ctx, h) }
	var err error
	if pass.proxy != nil {
		pass.Public, err = n.checkProxied(ctx, u.Hostname(), checkPrivate)
	} else {
		pass.Public, err = n.checkDirect(ctx, u.Hostname(), checkPrivate)
	}
	if err != nil {
		return nil, explain(ctx, u, err)
	}
	c.Exposure.record(h, pass.Public)
	return pass, nil
}

// checkDirect chooses a host's zone as roundTrip would.
func (n *Network) checkDirect(ctx context.Context, host string, checkPrivate func() error) (public bool, err error) {
	addrs, err := n.lookup(ctx, host)
	if err != nil {
		return false, err
	}
	zones := make([]zone, len(addrs))
	for i, addr := range addrs {
		zones[i] = zoneOf(addr)
	}
	switch {
	case slices.Contains(zones, zonePublic):
		return true, nil
	case slices.Contains(zones, zonePrivate):
		return false, checkPrivate()
	}
	return false, forbiddenError(host)
}

// Address is the origin's host and port.
func (p *Pass) Address() string { return net.JoinHostPort(p.origin.Hostname(), portOf(p.origin)) }

// RoundTrip makes one exchange with the origin.
func (p *Pass) RoundTrip(req *http.Request) (*http.Response, error) {
	switch {
	case p.proxy != nil:
		return p.network.proxied.roundTrip(req)
	case p.Public:
		return p.network.public.roundTrip(req)
	}
	return p.network.private.roundTrip(req)
}

// Dial connects to the origin, through the user's proxy if there is one.
func (p *Pass) Dial(ctx context.Context) (net.Conn, error) {
	switch {
	case p.proxy == nil && p.Public:
		return p.network.dialZone(zonePublic)(ctx, "tcp", p.Address())
	case p.proxy == nil:
		return p.network.dialZone(zonePrivate)(ctx, "tcp", p.Address())
	case weburl.IsWeb(p.proxy.Scheme):
		return p.connect(ctx)
	}
	socks, err := proxy.FromURL(p.proxy, proxyDialer(func(address string) (net.Conn, error) { return p.network.dialProxy(ctx, "tcp", address) }))
	if err != nil {
		return nil, err
	}
	return socks.Dial("tcp", p.Address())
}

type proxyDialer func(address string) (net.Conn, error)

func (dial proxyDialer) Dial(_, address string) (net.Conn, error) { return dial(address) }

// connect asks an HTTP proxy for a tunnel.
func (p *Pass) connect(ctx context.Context) (net.Conn, error) {
	conn, err := p.network.dialProxy(ctx, "tcp", net.JoinHostPort(p.proxy.Hostname(), portOf(p.proxy)))
	if err != nil {
		return nil, err
	}
	if p.proxy.Scheme == "https" {
		conn = tls.Client(conn, &tls.Config{ServerName: p.proxy.Hostname(), RootCAs: p.network.roots()})
	}
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	req := &http.Request{Method: http.MethodConnect, URL: &url.URL{Opaque: p.Address()}, Host: p.Address(), Header: http.Header{}}
	if user := p.proxy.User; user != nil {
		password, _ := user.Password()
		req.Header.Set("Proxy-Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(user.Username()+":"+password)))
	}
	_ = req.Write(conn) // a failure shows in the read
	// The client speaks first in a tunnel, so the buffer holds nothing but this response.
	resp, err := http.ReadResponse(bufio.NewReader(conn), req) //nolint:bodyclose // its body is the tunnel
	if err == nil && resp.StatusCode != http.StatusOK {
		err = fmt.Errorf("the proxy answered %s", resp.Status)
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return conn, nil
}

// Roots returns the certificates that are trusted if a CA file adds to the system's, and otherwise nil.
func (c *Client) Roots() *x509.CertPool { return c.network.roots() }

// IsConfined reports whether only some hosts may be opened.
func (c *Client) IsConfined() bool { return len(c.network.onlyHosts) > 0 }
