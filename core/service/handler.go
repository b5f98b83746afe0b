package service

import (
	"bytes"
	"context"
	"slices"
	"time"

	"gander/core/protocol"
	"gander/core/session"
	"gander/core/session/inspect"
	"gander/core/session/sitedata"
	"gander/core/tools"
)

// handler is a protocol.Handler: the session's methods, and those that are about the connection.
type handler struct {
	*session.Session
	inspectMethods
	siteDataMethods
	service *Service
	lane    *lane
}

type (
	inspectMethods  = inspect.Methods
	siteDataMethods = sitedata.Methods
)

func (l *lane) handler() handler {
	return handler{l.session, inspect.Methods{Session: l.session}, sitedata.Methods{Session: l.session}, l.service, l}
}

func (handler) RPCDiscover(context.Context) (protocol.Value, error) { return protocol.Document(), nil }

func (handler) Close(context.Context) (string, error) { return "bye", nil }

func (handler) Quit(context.Context) (*protocol.Status, error) {
	return &protocol.Status{Status: "quit"}, nil
}

func (h handler) Cancel(_ context.Context, p protocol.CancelParams) (bool, error) {
	id := protocol.Compact(p.RequestID)
	return h.service.cancelWhere(func(j *job) bool { return bytes.Equal(protocol.Compact(j.ID), id) }), nil
}

func (h handler) Config(_ context.Context, p protocol.ConfigParams) (*protocol.Status, error) {
	if p.StepDelay != nil {
		bounds := p.StepDelay
		if bounds.Kind() != '[' {
			bounds = slices.Concat(protocol.Value("["), bounds, protocol.Value(","), bounds, protocol.Value("]"))
		}
		var seconds [2]float64
		if protocol.Unmarshal(bounds, &seconds) != nil || seconds[0] > seconds[1] {
			return nil, protocol.Errorf(protocol.CodeInvalidCommand, "step_delay must be seconds, or [min, max] with min first")
		}
		h.lane.minPause = time.Duration(seconds[0] * float64(time.Second))
		h.lane.maxPause = time.Duration(seconds[1] * float64(time.Second))
	}
	return &protocol.Status{Status: "configured"}, nil
}

func (h handler) DispatchTool(ctx context.Context, p protocol.DispatchToolParams) (*protocol.ToolReply, error) {
	return tools.Dispatch(ctx, h.Session, h, p), nil
}
