// Package tools carries out the tools that a model is offered. Every interface that speaks to
// a model, MCP and the SDKs alike, comes through [Dispatch].
package tools

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gander/core/markdown"
	"gander/core/protocol"
	"gander/core/session"
	"gander/core/web"
)

// methodBudget, in tokens of 4 bytes, keeps a method's JSON under the 25,000 that a common host accepts. Real tokens of JSON are shorter.
const methodBudget = 15000

// handler is a protocol.ToolHandler.
type handler struct {
	session *session.Session
	reply   *protocol.ToolReply
}

func lookup(name string) *protocol.Tool {
	if i := slices.IndexFunc(protocol.Tools, func(tool *protocol.Tool) bool { return tool.Name == name }); i >= 0 {
		return protocol.Tools[i]
	}
	return nil
}

// Dispatch runs a model's tool call on a session. methods serves the tools that are methods.
func Dispatch(ctx context.Context, s *session.Session, methods protocol.Handler, call protocol.DispatchToolParams) *protocol.ToolReply {
	if web.CallerOf(ctx) == web.CallerLocal {
		ctx = web.WithCaller(ctx, web.CallerModel)
	}
	ctx = session.ByModel(ctx)
	s.SetRedaction(true)
	reply := new(protocol.ToolReply)
	text, err := run(ctx, handler{s, reply}, methods, call)
	if err != nil {
		reply = Failure(err)
		reply.Text = strings.Join(append([]string{reply.Text}, s.News()...), "\n") // which may be why it failed
		return reply
	}
	reply.Text = strings.Join(append(s.News(), text), "\n")
	return reply
}

// Failure words an error for a model.
func Failure(err error) *protocol.ToolReply {
	coded := protocol.AsError(err)
	return &protocol.ToolReply{Text: fmt.Sprintf("Error: [%s] %s", coded.Code, coded.Message), IsError: true}
}

func run(ctx context.Context, h handler, methods protocol.Handler, call protocol.DispatchToolParams) (string, error) {
	args := call.Arguments
	if encoded := ""; protocol.Unmarshal(args, &encoded) == nil {
		args = protocol.Value(strings.TrimSpace(encoded))
	}
	if tool := lookup(call.Name); tool != nil {
		return tool.Invoke(ctx, h, args)
	}
	method, err := protocol.LookupMethod(call.Name)
	if err != nil || method.Control || call.Tools != protocol.ToolSetAll {
		return "", unknownTool(call.Name)
	}
	h.session.SetPageBudget(methodBudget / 2) // the rest is for its links
	defer h.session.SetPageBudget(0)
	result, err := method.Invoke(ctx, methods, args, protocol.ByHand)
	if err != nil {
		return "", err
	}
	encoded, err := protocol.Marshal(result)
	if page, ok := result.(*protocol.Page); ok && len(encoded) > methodBudget*markdown.TokenBytes && len(page.Links) > 0 { // or its cursor would be cut off
		page.Warning = strings.TrimPrefix(fmt.Sprintf("%s; its %d links were left out for their size: call links", page.Warning, len(page.Links)), "; ")
		page.Links = nil
		encoded, err = protocol.Marshal(page)
	}
	return clip(string(h.session.Redactor().JSON(encoded)), methodBudget, "Ask for less: a narrower selector, or a lower limit."), err
}

func unknownTool(name string) error {
	var names []string
	for _, tool := range protocol.Tools {
		names = append(names, tool.Name)
	}
	return protocol.Errorf(protocol.CodeUnknownAction, "unknown tool: %s; use one of %s", protocol.Excerpt(name), strings.Join(names, ", "))
}
