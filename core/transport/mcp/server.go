// Package mcp offers the tools over the Model Context Protocol, on the official SDK.
package mcp

import (
	"context"
	"encoding/base64"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"gander/core/protocol"
	"gander/core/service"
	"gander/core/tools"
)

// Submit queues a tool call, as [service.Service.Submit] does.
type Submit func(ctx context.Context, call service.Call, done func(service.Reply))

func (submit Submit) await(ctx context.Context, call service.Call) service.Reply {
	replied := make(chan service.Reply, 1)
	submit(ctx, call, func(reply service.Reply) { replied <- reply })
	return <-replied
}

// NewServer returns a server that offers a set of tools to one client. Over HTTP, sessionID names it.
func NewServer(set protocol.ToolSet, sessionID string, submit Submit) *sdk.Server {
	server := sdk.NewServer(
		&sdk.Implementation{Name: "gander", Version: protocol.ProductVersion},
		&sdk.ServerOptions{
			Capabilities: &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}},
			GetSessionID: func() string { return sessionID },
		},
	)
	for _, offered := range definitions(set) {
		tool := &sdk.Tool{
			Name:        offered.Name,
			Description: offered.Description,
			InputSchema: offered.InputSchema,
			Annotations: offered.Annotations,
		}
		if method, err := protocol.LookupMethod(offered.Name); err == nil && method.IsMCPTool {
			server.AddTool(tool, runApart(method, submit))
			continue
		}
		server.AddTool(tool, func(ctx context.Context, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
			params, err := protocol.Marshal(protocol.DispatchToolParams{
				Name: offered.Name, Arguments: protocol.Compact(protocol.Value(request.Params.Arguments)), Tools: set,
			})
			return toolResult(submit.await(ctx, service.Call{Method: "dispatch_tool", Params: params, Refusal: err}))
		})
	}
	return server
}

// toolResult sends no structured content: some hosts show only that when there is any.
func toolResult(reply service.Reply) (*sdk.CallToolResult, error) {
	var said protocol.ToolReply
	if reply.Err != nil {
		said = *tools.Failure(reply.Err)
	} else if err := protocol.Unmarshal(reply.Result, &said); err != nil {
		return nil, err
	}
	result := &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: said.Text}}, IsError: said.IsError}
	if said.Image == nil {
		return result, nil
	}
	data, err := base64.StdEncoding.DecodeString(said.Image.Base64)
	result.Content = append(result.Content, &sdk.ImageContent{MIMEType: said.Image.MediaType, Data: data})
	return result, err
}
