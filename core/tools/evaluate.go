package tools

import (
	"context"
	"strings"

	"gander/core/protocol"
)

// logsShare is the most that console output may take: one in so many of the tokens.
const logsShare = 4

// Evaluate implements the evaluate tool.
func (h handler) Evaluate(ctx context.Context, args protocol.EvaluateArgs) (string, error) {
	e, err := h.session.Evaluate(ctx, args.Code)
	if err != nil {
		return "", err
	}
	out, redactor := newReply(args.MaxTokens), h.session.Redactor()
	if e.Kind() != protocol.EffectNoEffect && e.Kind() != protocol.EffectUnsupported {
		out.line("%s", clip(account("", e.Outcome), out.room()/logsShare, "Read the page for the rest."))
	}
	if len(e.Logs) > 0 {
		out.line("Console:")
		out.quote(clip(redactor.Text(strings.Join(e.Logs, "\n")), out.room()/logsShare, "Log less."))
	}
	value := "undefined"
	if e.Value.Type != value {
		value = string(redactor.JSON(e.Value.JSON))
	}
	out.quote(clip(value, out.room(), "Return less, or raise max_tokens."))
	return out.String(), nil
}
