package mcp

import (
	"context"
	"encoding/json"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"gander/core/protocol"
	"gander/core/service"
)

// runApart serves a tool that runs tests. A run has a session of its own and may take minutes,
// so other calls do not wait for it. Its result is whole both as text and as structured content.
func runApart(method *protocol.Method, submit Submit) sdk.ToolHandler {
	return func(ctx context.Context, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		call := service.Call{Method: method.Name, Params: protocol.Compact(protocol.Value(request.Params.Arguments)), Author: protocol.ByHand, Apart: true}
		reply := submit.await(ctx, call)
		if reply.Err != nil {
			return toolResult(reply)
		}
		return &sdk.CallToolResult{
			Content: []sdk.Content{&sdk.TextContent{Text: string(reply.Result)}}, StructuredContent: json.RawMessage(reply.Result),
		}, nil
	}
}
