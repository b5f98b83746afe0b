package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"gander/core/service"
	"gander/core/transport/jsonl"
)

const defaultResults = "results.jsonl"

func newBatchCommand(settings *settings) *cobra.Command {
	var results jsonl.Results
	cmd := &cobra.Command{
		Use:   "batch FILE",
		Short: "Run a file of JSONL commands",
		Long:  "Run a file of JSONL commands in one session and append a result line for each. A file named - is stdin or stdout.",
		Example: `  echo '{"id":"a","action":"fetch","v":1,"seq":1,"url":"https://example.com/"}' > commands.jsonl
  gander batch commands.jsonl --output results.jsonl
  gander batch - --output - < commands.jsonl`,
		Args: takes(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			in, out := os.Stdin, io.Writer(&stdout)
			if args[0] != "-" {
				if in, err = os.Open(args[0]); err != nil {
					return fmt.Errorf("cannot read the commands: %w", err)
				}
				defer in.Close()
			}
			if results.Path != "-" {
				if out, err = results, results.Prepare(args[0]); err != nil {
					return err
				}
			}
			return settings.serve(cmd.Context(), role{}, func(ctx context.Context, svc *service.Service) error {
				svc.Ready()
				return jsonl.Batch(ctx, svc, in, out)
			})
		},
	}
	cmd.Flags().StringVarP(&results.Path, "output", "o", defaultResults, "append the results to this `file`")
	return cmd
}

func newWatchCommand(settings *settings) *cobra.Command {
	results := jsonl.Results{Sync: true}
	cmd := &cobra.Command{
		Use:   "watch FILE",
		Short: "Run JSONL commands as they are appended to a file",
		Long: `Follow a file of JSONL commands and append a result line for each, until one is quit.
After a restart, commands that the output already answers are not run again.`,
		Example: `  touch commands.jsonl
  gander watch commands.jsonl --output results.jsonl &
  echo '{"id":"a","action":"fetch","v":1,"seq":1,"url":"https://example.com/"}' >> commands.jsonl
  tail -n 2 results.jsonl | grep '"seq":1'`,
		Args: takes(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if args[0] == "-" || results.Path == "-" {
				return errors.New("watch needs files, which it reads again after a restart; for a stream, use `gander batch - --output -`")
			}
			return settings.serve(cmd.Context(), role{persistent: true}, func(ctx context.Context, svc *service.Service) error {
				return jsonl.Watch(ctx, svc, args[0], results)
			})
		},
	}
	cmd.Flags().StringVarP(&results.Path, "output", "o", defaultResults, "append the results to this `file`")
	return cmd
}
