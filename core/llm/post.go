package llm

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"

	"gander/core/dom"
	"gander/core/internal/pause"
	"gander/core/protocol"
	"gander/core/secret"
)

const (
	maxAttempts      = 4
	firstBackoff     = 500 * time.Millisecond
	longestWait      = time.Minute
	maxResponseBytes = 16 << 20
)

// post sends a request until it is answered, or refused for good.
func (m *Model) post(ctx context.Context, path string, header http.Header, request, response any) error {
	body := protocol.MustMarshal(request)
	header.Set("Content-Type", "application/json")
	for attempt := 1; ; attempt++ {
		answer, err := exchange(ctx, http.MethodPost, m.baseURL+path, header, body)
		problem, mayPass := answer.problem(err)
		if problem == "" {
			if protocol.Unmarshal(answer.body, response) != nil {
				return m.failure("its answer is not the JSON of this API; check the base URL")
			}
			return nil
		}
		backoff := firstBackoff << (attempt - 1)
		wait, named := answer.retryAfter()
		if !named {
			wait = backoff - rand.N(backoff/4)
		}
		if ctx.Err() == nil && (!mayPass || attempt == maxAttempts || wait > longestWait) {
			return m.failure(problem)
		}
		if err := pause.For(ctx, wait); err != nil {
			return err
		}
	}
}

func (m *Model) failure(problem string) error {
	const maxChars = 400
	if m.key != "" { // A refusal may quote it.
		problem = strings.ReplaceAll(problem, m.key, secret.Mask)
	}
	return protocol.Errorf(protocol.CodeSessionError, "the model %s failed: %s", m.Name(), dom.ClipLine(problem, maxChars))
}

type answer struct {
	status int
	header http.Header
	body   []byte
}

// exchange goes to an address from the user's own settings, which the gate exempts.
func exchange(ctx context.Context, method, address string, header http.Header, body []byte) (answer, error) {
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return answer{}, fmt.Errorf("its base URL is invalid")
	}
	request.Header = header
	response, err := http.DefaultTransport.RoundTrip(request) // A redirect must not take the key elsewhere.
	if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(io.LimitReader(response.Body, maxResponseBytes))
	return answer{response.StatusCode, response.Header, data}, err
}

// problem words what went wrong, if anything did, and says whether the same request may yet succeed.
func (a answer) problem(err error) (text string, mayPass bool) {
	if err != nil {
		return err.Error(), true
	}
	var reply struct {
		Error *struct {
			Message string         `json:"message"`
			Code    protocol.Value `json:"code"`
		} `json:"error"`
	}
	status, message, code := a.status, string(a.body), ""
	if protocol.Unmarshal(a.body, &reply) == nil && reply.Error != nil {
		message, code = reply.Error.Message, string(reply.Error.Code)
		if status == http.StatusOK { // OpenRouter has sent its status by the time that a model fails.
			inner, _ := strconv.Atoi(code)
			status = cmp.Or(inner, http.StatusBadGateway)
		}
	}
	switch status {
	case http.StatusOK:
		return "", false
	case http.StatusUnauthorized:
		message += " (check the API key)"
	case http.StatusRequestTimeout, http.StatusConflict, http.StatusTooManyRequests:
		mayPass = code != `"insufficient_quota"`
	default:
		mayPass = status >= http.StatusInternalServerError
	}
	return fmt.Sprintf("status %d: %s", status, message), mayPass && a.header.Get("X-Should-Retry") != "false"
}

func (a answer) retryAfter() (time.Duration, bool) {
	given := a.header.Get("Retry-After")
	if wait, err := time.ParseDuration(a.header.Get("Retry-After-Ms") + "ms"); err == nil {
		return wait, true
	} else if wait, err := time.ParseDuration(given + "s"); err == nil {
		return wait, true
	}
	date, err := http.ParseTime(given)
	return time.Until(date), err == nil
}
