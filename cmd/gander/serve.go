package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gander/core/protocol"
	"gander/core/transport/events"
	"gander/core/transport/httpserve"
)

// listenFlags holds the flags of a command that listens on a port.
type listenFlags struct {
	host string
	port uint16
	opts httpserve.Options
}

func newServeCommand(settings *settings) *cobra.Command {
	listen, toolSet := new(listenFlags), toolSetFlag()
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve many clients over HTTP, WebSocket and MCP",
		Long: `Listen for clients and give each an isolated session in memory. The address is printed on stdout.

  POST /rpc   JSON-RPC; send back the Gander-Session header of the first reply
  GET /ws     JSON-RPC over WebSocket, a session for each connection
  /mcp        MCP over Streamable HTTP
  /healthz    health
  /metrics    Prometheus metrics

Clients cannot open loopback or private addresses, unless --allow-host names them.`,
		Example: `  gander serve
  curl -i localhost:8039/rpc -d '{"id":1,"method":"fetch","params":{"url":"https://example.com/"}}'
  GANDER_TOKEN=$(cat token.txt) gander serve --host 0.0.0.0`,
		Args: takes(0),
		RunE: func(cmd *cobra.Command, _ []string) error { return listen.serve(cmd.Context(), settings, toolSet) },
	}
	listen.addFlags(cmd.Flags())
	cmd.Flags().Var(toolSet, "tools", toolSetUsage)
	return cmd
}

func (l *listenFlags) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&l.host, "host", "127.0.0.1", "listen on this `address`; any but loopback needs a token")
	flags.Uint16Var(&l.port, "port", 8039, "listen on this `port`; 0 takes a free one")
	flags.StringVar(&l.opts.Token, "token", "", "require this bearer `token`; GANDER_TOKEN does so without showing it to ps")
	flags.IntVar(&l.opts.MaxSessions, "max-sessions", 256, "refuse clients past this `count`")
	addIdleFlag(flags, &l.opts.IdleTimeout)
}

func addIdleFlag(flags *pflag.FlagSet, idle *time.Duration) {
	*idle = 30 * time.Minute
	flags.Func("idle-timeout", "end a session after this `duration` without a call; 0 never does (default 30m)", func(text string) (err error) {
		if *idle, err = time.ParseDuration(text); err != nil || *idle < 0 {
			return errors.New("write it like 90s, 15m or 2h")
		}
		return nil
	})
}

func (l *listenFlags) serve(ctx context.Context, settings *settings, toolSet *choice) error {
	if l.opts.MaxSessions < 1 {
		return errors.New("--max-sessions must be at least 1")
	}
	// Other events name the pages that clients read, which belong in a log only by request.
	settings.events.value = cmp.Or(settings.events.value, string(events.Warnings))
	service, release, err := settings.options(role{})
	if err != nil {
		return err
	}
	defer release()
	opts := l.opts
	opts.Address = net.JoinHostPort(strings.Trim(l.host, "[]"), strconv.Itoa(int(l.port)))
	opts.Token = strings.TrimSpace(cmp.Or(opts.Token, os.Getenv("GANDER_TOKEN")))
	opts.Service, opts.Tools = service, protocol.ToolSet(toolSet.value)
	server, err := httpserve.Listen(opts)
	if err != nil {
		return err
	}
	address := server.URL()
	if opts.MCPOnly {
		address += "/mcp"
	}
	if _, err := fmt.Fprintln(&stdout, "listening on", address); err != nil {
		complain(fmt.Errorf("listening on %s, but %w", address, err))
	}
	return server.Serve(ctx)
}
