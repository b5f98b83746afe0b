package engine

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"gander/core/dom"
)

// What a journal keeps, whatever a page does. The oldest logs and captures go first.
const (
	maxLogs         = 1000
	maxLogChars     = 4000
	maxProblems     = 50
	maxCaptures     = 100
	maxCaptureBytes = 16 << 20 // in all
	// MaxCaptureBody is the size of the largest body that is kept whole.
	MaxCaptureBody = 2 << 20
)

// Journal records what a live page does besides changing its document.
// The zero value is ready, and safe for concurrent use.
type Journal struct {
	Loading Loading

	mu           sync.Mutex
	logs         []Log
	logged       int
	report       Report
	captures     []Capture
	captured     int
	captureBytes int
}

// Log is a console message or an uncaught exception.
type Log struct {
	// Seq counts the page's logs from 1.
	Seq int
	// Level is debug, log, info, warn, error or Uncaught.
	Level, Text string
}

// Uncaught is the level of an exception or a rejection that nothing handled.
const Uncaught = "uncaught"

// Report tells how a page's scripts have fared. Its lists hold the first few of each kind.
type Report struct {
	Inline, External, Async int // scripts met; the async ones count as external too
	Executed                int
	Blocked                 int // trackers, and scripts that the policy refused
	Interrupted             int // by the budget
	ErrorCount              int
	Errors                  []string // uncaught
	FetchErrors             []string // scripts that could not be loaded
	Missing                 []string // APIs
	Requests                int      // made by scripts
	// Failed counts the writes among those that failed, and LastFailed tells of the latest.
	Failed     int
	LastFailed string
	// Refusal says why the network policy refused the first request that it did, or is empty.
	Refusal string
}

// Capture is the response to a script's request.
type Capture struct {
	Method, URL, ContentType string
	Status                   int
	Body                     string

	// The journal sets the rest.
	Seq  int
	Size int // of the body before it was cut
	At   time.Time
}

// Log records a message.
func (j *Journal) Log(level, text string) {
	text = dom.Clip(strings.ToValidUTF8(text, "\uFFFD"), maxLogChars)
	j.mu.Lock()
	defer j.mu.Unlock()
	j.logged++
	j.logs = append(j.logs[max(0, len(j.logs)+1-maxLogs):], Log{j.logged, level, text})
	if level == Uncaught {
		j.report.ErrorCount++
		j.report.Errors = noted(j.report.Errors, text)
	}
}

// Missing records that a script needed an API that the engine lacks.
func (j *Journal) Missing(api string) {
	j.Count(func(r *Report) { r.Missing = noted(r.Missing, api) })
}

// FetchError records why a script could not be loaded.
func (j *Journal) FetchError(text string) {
	j.Count(func(r *Report) { r.FetchErrors = noted(r.FetchErrors, text) })
}

func noted(problems []string, text string) []string {
	text = dom.Clip(text, maxLogChars)
	if len(problems) == maxProblems || slices.Contains(problems, text) {
		return problems
	}
	return append(problems, text)
}

// Count lets an engine change the report's counts of scripts.
func (j *Journal) Count(change func(*Report)) {
	j.mu.Lock()
	defer j.mu.Unlock()
	change(&j.report)
}

// Ended records a script's write if it has failed, by its status or for some other reason.
func (j *Journal) Ended(method, url string, status int, reason string) {
	if status >= http.StatusBadRequest {
		reason = fmt.Sprintf("status %d", status)
	}
	if path, _, _ := strings.Cut(url, "?"); IsWrite(method) && reason != "" {
		j.Count(func(r *Report) { r.Failed, r.LastFailed = r.Failed+1, method+" to "+path+" failed: "+reason })
	}
}

// Fetched records that a fetch or an XMLHttpRequest was answered, and keeps the body if it is JSON.
func (j *Journal) Fetched(c Capture) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.report.Requests++
	body := strings.TrimSpace(c.Body)
	if body == "" || !strings.Contains(c.ContentType, "json") && body[0] != '{' && body[0] != '[' {
		return
	}
	j.captured++
	c.Seq, c.Size, c.At = j.captured, len(c.Body), time.Now()
	if c.Size > MaxCaptureBody {
		c.Body = strings.Clone(c.Body[:MaxCaptureBody])
	}
	j.captures, j.captureBytes = append(j.captures, c), j.captureBytes+len(c.Body)
	for len(j.captures) > maxCaptures || j.captureBytes > maxCaptureBytes {
		j.captureBytes -= len(j.captures[0].Body)
		j.captures = slices.Delete(j.captures, 0, 1)
	}
}

// Report returns the report so far.
func (j *Journal) Report() Report {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.report
}

// Logs returns the messages that are kept and whose Seq is above after.
func (j *Journal) Logs(after int) []Log {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.Clone(j.logs[len(j.logs)-min(len(j.logs), max(0, j.logged-after)):])
}

// Logged returns the Seq of the latest message.
func (j *Journal) Logged() int {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.logged
}

// Captures returns the responses that are kept, the oldest first.
func (j *Journal) Captures() []Capture {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.Clone(j.captures)
}

// ClearCaptures forgets the responses.
func (j *Journal) ClearCaptures() {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.captures, j.captureBytes = nil, 0
}
