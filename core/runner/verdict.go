package runner

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gander/core/internal/plural"
	"gander/core/protocol"
	"gander/core/runner/perform"
	"gander/core/secret"
)

// redact is the way out of the run for every text.
func (x *run) redact(text string) string {
	if x.actor.Session == nil {
		return x.actor.Vault.Redactor(false, "").Plain(text)
	}
	return x.actor.Session.Redactor().Plain(text)
}

// show returns a step's text with its values, and stars for its secrets.
func (x *run) show(text string) string { return x.redact(x.actor.Vars.Show(text, secret.Stars)) }

func (x *run) warn(format string, args ...any) {
	if warning := x.redact(fmt.Sprintf(format, args...)); !slices.Contains(x.Warnings, warning) {
		x.Warnings = append(x.Warnings, warning)
	}
}

// assert notes a check, unless an error kept it from being made.
func (x *run) assert(text string, judged bool, err error) *protocol.Assertion {
	assertion := protocol.Assertion{Step: x.show(text), Passed: err == nil}
	if judged {
		assertion.Judged = &judged
	}
	if failure, ok := errors.AsType[*perform.Failure](err); ok {
		assertion.Expected, assertion.Actual = x.redact(failure.Expected), x.redact(failure.Actual)
	} else if err != nil {
		if assertion.Actual = x.redact(err.Error()); statusOf(err) != protocol.RunStatusFailed {
			return &assertion
		}
	}
	if x.Assertions == nil {
		x.Assertions = new(protocol.Assertions)
	}
	if err == nil {
		x.Assertions.Passed++
	} else {
		x.Assertions.Failed++
	}
	x.Assertions.Details = append(x.Assertions.Details, assertion)
	return &x.Assertions.Details[len(x.Assertions.Details)-1]
}

// statusOf tells a site that is not as the test says from a test that could not be carried out.
func statusOf(err error) protocol.RunStatus {
	switch protocol.AsError(err).Code {
	case protocol.CodeHTTPError, protocol.CodeTimeout, protocol.CodeNotActionable, protocol.CodeFormInvalid, protocol.CodeFormNotFound,
		protocol.CodeNoHistory, protocol.CodeDialogOpen, protocol.CodeStaleRef:
	default:
		if !perform.IsFinding(err) {
			return protocol.RunStatusError
		}
	}
	return protocol.RunStatusFailed
}

func (x *run) pass() {
	x.saveRecordings()
	summary := plural.Count(x.StepsExecuted, "step") + " passed"
	if x.Assertions != nil {
		summary += ", with " + plural.Count(x.Assertions.Passed, "check")
	}
	x.conclude(protocol.RunStatusPassed, strings.TrimSpace(summary+". "+x.remark))
}

func (x *run) end(status protocol.RunStatus, err error) {
	summary := err.Error()
	if step := x.current; step != nil {
		summary = fmt.Sprintf("\"%s\": %s", x.show(step.Text), summary)
		if place := step.line.Place(); place != "" {
			summary = place + ": " + summary
		}
	}
	code := protocol.AsError(err).Code
	x.MayPassOnRetry = code == protocol.CodeBrowserCrashed || code == protocol.CodeEngineUnavailable || x.models.isDown
	x.conclude(status, summary)
}

func (x *run) conclude(status protocol.RunStatus, summary string) {
	x.Status, x.Summary, x.Title, x.FinalState = status, x.redact(summary), x.redact(x.Title), map[string]string{}
	for _, name := range x.actor.Stored {
		x.FinalState[name] = x.redact(x.actor.Vars[name].Value)
	}
	switch status {
	case protocol.RunStatusFailed:
		x.ExitCode = ExitFailed
	case protocol.RunStatusError:
		x.ExitCode = ExitError
	case protocol.RunStatusTimeout:
		x.ExitCode = ExitTimeout
	}
	x.models.account(&x.RunResult)
}
