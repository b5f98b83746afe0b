package main

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"gander/core/protocol"
	"gander/core/service"
	"gander/core/transport/mcp"
)

const toolSetUsage = "which tools MCP offers: the small set made for models, or also one for each method"

func toolSetFlag() *choice {
	return newChoice(string(protocol.ToolSetDefault), string(protocol.ToolSetDefault), string(protocol.ToolSetAll))
}

func newMCPCommand(settings *settings) *cobra.Command {
	listen, toolSet, transport := new(listenFlags), toolSetFlag(), newChoice("stdio", "stdio", "http", "sse")
	cmd := &cobra.Command{
		Use:   "mcp",
		Short: "Offer tools to a model over MCP",
		Example: `  gander mcp
  gander mcp --tools all --only-host docs.example.com
  gander mcp --transport http --port 8039`,
		Args: takes(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if transport.value == "stdio" {
				return serveMCPOnStdio(cmd.Context(), settings, toolSet)
			}
			listen.opts.MCPOnly = true
			return listen.serve(cmd.Context(), settings, toolSet)
		},
	}
	cmd.Flags().Var(toolSet, "tools", toolSetUsage)
	cmd.Flags().Var(transport, "transport", "how the host connects; http and sse both mean Streamable HTTP, at /mcp")
	listen.addFlags(cmd.Flags())
	return cmd
}

func serveMCPOnStdio(ctx context.Context, settings *settings, toolSet *choice) error {
	return settings.serve(ctx, role{model: true, persistent: true}, func(ctx context.Context, svc *service.Service) error {
		svc.Ready()
		return mcp.ServeStdio(untilHangUp(ctx), svc, protocol.ToolSet(toolSet.value), os.Stdin, &stdout)
	})
}
