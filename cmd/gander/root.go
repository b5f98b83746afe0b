package main

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"gander/core/protocol"
	"gander/core/service"
	"gander/core/transport/rpc"
)

func newRootCommand() *cobra.Command {
	settings := new(settings)
	var serveMCP bool
	toolSet := toolSetFlag()
	root := &cobra.Command{
		Use:   "gander",
		Short: "A web browser for AI agents",
		Long: `gander is a web browser for AI agents. It reads pages as compact markdown and maps them.

With no command it answers JSON-RPC on stdin and stdout, one request to a line.`,
		Example: `  gander fetch https://example.com/ --main
  gander navigate https://example.com/
  gander --mcp
  echo '{"id":1,"method":"fetch","params":{"url":"https://example.com/"}}' | gander`,
		Version:       protocol.ProductVersion,
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if serveMCP {
				return serveMCPOnStdio(cmd.Context(), settings, toolSet)
			}
			return settings.serve(cmd.Context(), role{}, func(ctx context.Context, svc *service.Service) error {
				svc.Ready()
				return rpc.Serve(untilHangUp(ctx), svc, os.Stdin, &stdout)
			})
		},
	}
	root.SetOut(&stdout)
	root.SetVersionTemplate("gander {{.Version}}\n")
	root.SetFlagErrorFunc(withHelpHint)
	root.Flags().BoolP("version", "V", false, "print the version")
	root.Flags().BoolVar(&serveMCP, "mcp", false, "serve MCP on stdio, as the mcp command does")
	root.Flags().Var(toolSet, "tools", toolSetUsage)
	settings.addFlags(root.PersistentFlags())
	addUnbrowserFlags(root, toolSet, settings)
	root.SetArgs(joinFlagValue(os.Args[1:], "events", settings.events.allowed))
	root.AddCommand(
		&cobra.Command{Use: "version", Hidden: true, Run: func(cmd *cobra.Command, _ []string) { cmd.Println("gander", root.Version) }},
		newFetchCommand(settings),
		newSearchCommand(settings),
		newNavigateCommand(settings),
		newOpenCommand(settings),
		newBatchCommand(settings),
		newWatchCommand(settings),
		newCookiesCommand(settings),
		newAuthCommand(settings),
		newDoctorCommand(settings),
		newMCPCommand(settings),
		newToolsCommand(),
		newServeCommand(settings),
		newSessionCommand(settings),
		newExecCommand(),
		newRunCommand(settings),
		newTestmdCommand(settings),
		newRunAllCommand(settings),
		newInitCommand(),
		newProvidersCommand(settings),
	)
	return root
}
