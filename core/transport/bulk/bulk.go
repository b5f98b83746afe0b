// Package bulk fetches a list of URLs in parallel, and writes a line of JSON for each. It holds
// only the pages in flight, and a host that is slow or asks for a wait delays no other.
package bulk

import (
	"context"
	"fmt"
	"io"
	"iter"
	"maps"
	"net/http"
	"strconv"
	"strings"
	"time"

	"gander/core/protocol"
	"gander/core/service"
	"gander/core/transport/lines"
	"gander/core/weburl"
)

// maxParallel is the most fetches that may run at once. Each takes one of the service's sessions.
const maxParallel = 256

// Options say how to fetch.
type Options struct {
	// Params are the parameters of every fetch, but for its url.
	Params map[string]any
	// Parallel and PerHost cap the fetches in flight, in all and to one host and port.
	Parallel, PerHost int
	// Progress, if set, is told of every change.
	Progress func(Tally)
}

// Tally counts URLs. Done includes Failed.
type Tally struct{ Read, Done, Failed int }

// Line is what became of one URL. It has both a result and an error if the server answered with
// something other than the page.
type Line struct {
	// Index is the URL's place in the list, from 0. Lines are written as fetches end.
	Index  int            `json:"index"`
	URL    string         `json:"url"`
	OK     bool           `json:"ok"`
	Error  *Failure       `json:"error,omitzero"`
	Result protocol.Value `json:"result,omitzero"`
}

// Failure is a coded error.
type Failure struct {
	Code      protocol.Code `json:"code"`
	Message   string        `json:"message"`
	Retryable bool          `json:"retryable"`
}

func failureOf(err error) *Failure {
	coded := protocol.AsError(err)
	return &Failure{coded.Code, coded.Message, coded.Retryable()}
}

// Run fetches each URL and writes its [Line] to out. An error in urls fails that URL alone. If ctx
// ends, the URLs read so far still get their lines. A failed URL is counted, and is not an error.
func Run(ctx context.Context, svc *service.Service, urls iter.Seq2[string, error], out io.Writer, opts Options) (Tally, error) {
	if opts.Parallel < 1 || opts.Parallel > maxParallel || opts.PerHost < 1 {
		return Tally{}, protocol.Errorf(protocol.CodeInvalidCommand, "--parallel must be from 1 to %d, and --per-host at least 1", maxParallel)
	}
	f := fetcher{svc, opts.Params}
	if err := f.call("", "").Check(); err != nil {
		return Tally{}, err
	}
	writer, redactor := lines.NewWriter(out), svc.Redactor()
	return schedule(ctx, urls, opts, f.fetch, func(line Line) error {
		line.URL = redactor.Text(withoutCredentials(line.URL))
		return writer.WriteLine(protocol.MustMarshal(line))
	})
}

// withoutCredentials returns a URL as it was given, valid or not, less any user name and password.
func withoutCredentials(url string) string {
	start := 0
	if scheme, _, ok := strings.Cut(url, "://"); ok && !strings.ContainsAny(scheme, ":@/") {
		start = len(scheme) + len("://")
	}
	authority := url[start : start+strings.IndexAny(url[start:]+"/", "/?#")]
	return url[:start] + url[start+strings.LastIndexByte(authority, '@')+1:]
}

type fetcher struct {
	svc    *service.Service
	params map[string]any
}

func (f fetcher) call(session, url string) service.Call {
	params := map[string]any{"url": url}
	maps.Copy(params, f.params)
	encoded, err := protocol.Marshal(params)
	return service.Call{Session: session, Method: "fetch", Params: encoded, Author: protocol.ByHand, Refusal: err}
}

// fetch gives the URL a session of its own, so that no page depends on which came before it.
func (f fetcher) fetch(ctx context.Context, t *task) outcome {
	session := strconv.Itoa(t.index)
	reply := f.svc.Do(ctx, f.call(session, weburl.Guess(t.url)))
	f.svc.Do(context.WithoutCancel(ctx), service.Call{Session: session, Method: "close"})
	if reply.Err != nil {
		return outcome{failure: failureOf(reply.Err)}
	}
	var page verdict
	if err := protocol.Unmarshal(reply.Result, &page); err != nil {
		return outcome{failure: failureOf(err)}
	}
	method, _ := f.params["method"].(string)
	return outcome{result: reply.Result, failure: page.failure(), wait: page.wait(t.tries), repeatable: method == "" || strings.EqualFold(method, http.MethodGet)}
}

// verdict is the part of a page result that says whether it is the page.
type verdict struct {
	Status         int                 `json:"status"`
	RetryAfterSecs *int                `json:"retry_after_secs"`
	Challenge      *protocol.Challenge `json:"challenge"`
}

func (v verdict) failure() *Failure {
	passing := v.Status == http.StatusTooManyRequests || v.Status == http.StatusRequestTimeout || v.Status >= http.StatusInternalServerError
	switch {
	case v.Challenge != nil:
		return &Failure{protocol.CodeHTTPError, v.Challenge.Reason + " " + v.Challenge.Hint, passing}
	case v.Status >= http.StatusBadRequest:
		return &Failure{protocol.CodeHTTPError, fmt.Sprintf("the server answered with status %d", v.Status), passing}
	}
	return nil
}

// wait returns how long the server asks to be left alone, or 0.
func (v verdict) wait(tries int) time.Duration {
	const year = 365 * 24 * 60 * 60 // keeps any number of seconds within a Duration
	switch {
	case v.Status != http.StatusTooManyRequests && v.Status != http.StatusServiceUnavailable:
	case v.RetryAfterSecs != nil:
		return time.Duration(min(max(*v.RetryAfterSecs, 1), year)) * time.Second
	case v.Status == http.StatusTooManyRequests:
		return time.Duration(tries) * time.Second
	}
	return 0
}
