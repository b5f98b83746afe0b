package web

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/url"
	"strings"

	"gander/core/protocol"
)

// ContextError returns the coded error for a context that ended during
// activity, such as "loading example.com", or nil if it has not ended.
func ContextError(ctx context.Context, activity string) error {
	switch {
	case ctx.Err() == nil:
		return nil
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return protocol.Errorf(protocol.CodeTimeout, "timed out %s; try again, or allow more time with timeout_secs", activity)
	}
	return protocol.Errorf(protocol.CodeCancelled, "cancelled while %s", activity)
}

// explain turns the failure of an exchange with u into a coded error. Messages
// name the host alone: the rest of a URL may hold a secret.
func explain(ctx context.Context, u *url.URL, err error) error {
	if coded, ok := errors.AsType[*protocol.Error](err); ok {
		return coded
	}
	if err := ContextError(ctx, "loading "+u.Host); err != nil {
		return err
	}
	failed := func(format string, args ...any) error {
		return protocol.Errorf(protocol.CodeHTTPError, format, args...)
	}
	op, _ := errors.AsType[*net.OpError](err)
	if op != nil && op.Op == "proxyconnect" {
		return failed("cannot reach the proxy for %s: %v; check HTTP_PROXY, HTTPS_PROXY and NO_PROXY", u.Host, op.Err)
	}
	if dns, ok := errors.AsType[*net.DNSError](err); ok {
		return failed("cannot find the host %s: %s; check its spelling and the network", u.Hostname(), dns.Err)
	}
	if cert, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return failed("the certificate of %s is not trusted: %v; if a private authority issued it, name that authority's PEM file as the CA file", u.Host, cert.Err)
	}
	if _, ok := errors.AsType[tls.RecordHeaderError](err); ok {
		return failed("%s does not speak TLS; try http:// in place of https://", u.Host)
	}
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return protocol.Errorf(protocol.CodeTimeout, "%s did not answer in time; check that it is up, and try again", u.Host)
	}
	switch {
	case op != nil && op.Op == "dial":
		return failed("cannot connect to %s: %v; check that the server is running on that port", u.Host, op.Err)
	case op != nil && (op.Op == "read" || op.Op == "write"):
		return failed("the connection to %s broke: %v; try again", u.Host, op.Err)
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return failed("the response from %s ended before it was complete; try again", u.Host)
	}
	return failed("cannot load %s: %s; try again", u.Host, strings.ToValidUTF8(err.Error(), "\uFFFD"))
}

// withoutUserinfo cuts whatever might be credentials out of text that did not parse as a URL.
func withoutUserinfo(raw string) string {
	at := strings.LastIndexByte(raw, '@')
	if at < 0 {
		return raw
	}
	if scheme, _, ok := strings.Cut(raw[:at], "://"); ok && !strings.Contains(scheme, ":") {
		return scheme + "://" + raw[at+1:]
	}
	return raw[at+1:]
}
