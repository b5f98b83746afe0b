package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"gander/core/protocol"
	"gander/core/service"
	"gander/core/transport/daemon"
)

func newSessionCommand(settings *settings) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "session",
		Short: "Keep a session in the background for exec",
		Long: `Keep a session in a background process, with its pages, cookies and refs, so that each step
can be a command of its own. A socket's path may stand for an ID.`,
		Example: `  gander session start --id shop
  gander exec shop navigate https://example.com/
  gander exec shop query 'a[href]'
  gander session stop shop`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newStartCommand(settings), newStopCommand(), newListCommand(), newPruneCommand(), newExecCommand())
	return cmd
}

func newStartCommand(settings *settings) *cobra.Command {
	var (
		id         string
		idle       time.Duration
		foreground bool
	)
	cmd := &cobra.Command{
		Use:     "start",
		Short:   "Start a session, and print its id, pid and socket as JSON",
		Example: "  gander session start --id shop --only-host example.com\n  id=$(gander session start | jq -r .id)",
		Args:    takes(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			id = cmp.Or(id, daemon.NewID())
			if foreground {
				return runSession(cmd.Context(), settings, id, idle)
			}
			// Nobody reads the process's output after this one exits.
			status, err := daemon.Spawn(append(os.Args[1:], "--id="+id, "--foreground", "--events=off"))
			if err != nil {
				return err
			}
			return printJSON(status)
		},
	}
	cmd.Flags().StringVar(&id, "id", "", "give the session this `name`, and not a random one")
	cmd.Flags().BoolVar(&foreground, "foreground", false, "stay in this process, and report events on stderr")
	addIdleFlag(cmd.Flags(), &idle)
	return cmd
}

func runSession(ctx context.Context, settings *settings, id string, idle time.Duration) error {
	return settings.serve(ctx, role{}, func(ctx context.Context, svc *service.Service) error {
		// A first call starts the session, so that its files are read from this folder and their faults reported here.
		if _, err := call(ctx, svc, "info", nil); err != nil {
			return err
		}
		server, err := daemon.Listen(ctx, id)
		if err != nil {
			return err
		}
		fmt.Fprintf(&stdout, "%s\n", protocol.MustMarshal(server.Status()))
		server.Serve(ctx, svc, idle)
		return nil
	})
}

func newStopCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "stop ID",
		Short:             "End a session, cancelling its calls",
		Args:              takes(1),
		ValidArgsFunction: completeSessionID,
		RunE: func(cmd *cobra.Command, args []string) error {
			return printOutcome(daemon.Stop(cmd.Context(), args[0]))
		},
	}
}

func newListCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "List the running sessions as JSON",
		Args:  takes(0),
		RunE:  func(cmd *cobra.Command, _ []string) error { return printOutcome(daemon.List(cmd.Context())) },
	}
}

func newPruneCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "prune",
		Short: "Remove the sockets of killed sessions",
		Args:  takes(0),
		RunE:  func(cmd *cobra.Command, _ []string) error { return printOutcome(daemon.Prune(cmd.Context())) },
	}
}

func printOutcome(outcome any, err error) error {
	if err != nil {
		return err
	}
	return printJSON(protocol.MustMarshal(outcome))
}

func completeSessionID(_ *cobra.Command, args []string, _ string) (ids []cobra.Completion, _ cobra.ShellCompDirective) {
	if len(args) == 0 {
		ids, _ = daemon.IDs() // A shell has no place for an error.
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}
