package driver

import (
	"encoding/json"
	"fmt"
	"regexp"

	"gander/conformance/harness"
)

// ToolCall is the parameters of dispatch_tool, and of MCP's tools/call.
type ToolCall struct {
	Name      string          `json:"name"`
	Arguments json.RawMessage `json:"arguments,omitempty"`
}

// mcp calls each method as the tool that `--tools all` has for it.
type mcp struct{ rpc *RPC }

var toolFailure = regexp.MustCompile(`(?s)^Error: \[([A-Z_]+)\] (.*)`)

func startMCP(home *harness.Home) (Client, error) {
	rpc, err := StartRPC(home, "mcp", "--tools", "all")
	if err != nil {
		return nil, err
	}
	return GreetMCP(rpc)
}

// GreetMCP makes the handshake with a server that offers all tools.
func GreetMCP(rpc *RPC) (Client, error) {
	const hello = `{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"conformance","version":"1"}}`
	if _, err := rpc.Call("initialize", json.RawMessage(hello)); err != nil {
		return nil, err
	}
	return mcp{rpc}, rpc.Send([]byte(`{"jsonrpc":"2.0","method":"notifications/initialized"}`))
}

func (m mcp) Call(method string, params json.RawMessage) (Reply, error) {
	if method == "dispatch_tool" {
		text, failed, err := m.callTool(params)
		if err != nil {
			return Reply{}, err
		}
		result, err := json.Marshal(map[string]any{"text": text, "is_error": failed})
		return Reply{Result: result}, err
	}
	text, failed, err := m.callTool(fmt.Appendf(nil, `{"name":%q,"arguments":%s}`, method, params))
	if said := toolFailure.FindStringSubmatch(text); failed && said != nil {
		return Reply{Code: said[1], Message: said[2]}, nil
	}
	return Reply{Result: json.RawMessage(text)}, err
}

func (m mcp) callTool(call json.RawMessage) (text string, failed bool, err error) {
	reply, err := m.rpc.Call("tools/call", call)
	if err != nil {
		return "", false, err
	}
	var result struct {
		Content []struct{ Text string }
		IsError bool
	}
	if json.Unmarshal(reply.Result, &result) != nil || len(result.Content) == 0 {
		return "", false, fmt.Errorf("not the result of a tool: %s%.2000s", reply.Message, reply.Result)
	}
	return result.Content[0].Text, result.IsError, nil
}
