package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"gander/core/protocol"
	"gander/core/service"
	"gander/core/websearch"
)

func newSearchCommand(settings *settings) *cobra.Command {
	request, output := params{}, newChoice("text", "text", "json")
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "search QUERY...",
		Short: "Search the web",
		Long: `Search the web and print the hits as markdown, or as a JSON list with --json or --count.

The engine is DuckDuckGo, unless [search] in config.toml names another. A blocked search exits with 1.`,
		Example: `  gander search sqlite write-ahead log
  gander search 'sqlite "wal mode"' --count 3 | jq -r '.[].url'`,
		Args: func(cmd *cobra.Command, args []string) error { return takes(max(1, len(args)))(cmd, args) },
		RunE: func(cmd *cobra.Command, args []string) error {
			request["query"] = strings.Join(args, " ")
			return settings.serve(cmd.Context(), role{oneShot: true}, func(ctx context.Context, svc *service.Service) error {
				if asJSON || request["count"] != nil {
					return printHits(ctx, svc, request)
				}
				return printSearch(ctx, svc, request, output.value == "json")
			})
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the hits as a JSON list")
	request.addFlags(cmd.Flags(), paramsOf("search"), "count")
	cmd.Flags().Var(output, "output", "print markdown, or the engine's own page as fetch --output json does")
	return cmd
}

func findHits(ctx context.Context, svc *service.Service, request params) ([]protocol.SearchHit, error) {
	result, err := call(ctx, svc, "search", request)
	if err != nil {
		return nil, err
	}
	var found protocol.SearchResults
	err = protocol.Unmarshal(result, &found)
	return found.Hits, err
}

func printHits(ctx context.Context, svc *service.Service, request params) error {
	hits, err := findHits(ctx, svc, request)
	if err != nil {
		return err
	}
	return printJSON(protocol.Indent(protocol.MustMarshal(hits)))
}

// printSearch prints the hits as markdown. It prints the engine's own page when that is asked
// for, or when the engine is one whose results gander cannot parse.
func printSearch(ctx context.Context, svc *service.Service, request params, pageAsJSON bool) error {
	request["open"] = true
	hits, failure := findHits(ctx, svc, request)
	switch {
	case failure != nil && protocol.AsError(failure).Code != protocol.CodeSearchUnreadable:
		return failure
	case failure == nil && !pageAsJSON && len(hits) == 0:
		_, err := fmt.Fprintln(&stdout, "No results.")
		return err
	case failure == nil && !pageAsJSON:
		_, err := fmt.Fprintln(&stdout, strings.TrimSuffix(websearch.Markdown(hits), "\n"))
		return err
	}
	result, err := call(ctx, svc, "fetch", params{"options": params{"selector": "body", "compact_links": pageAsJSON}})
	var page protocol.Page
	if err == nil {
		err = protocol.Unmarshal(result, &page)
	}
	switch {
	case err != nil:
		return err
	case failure != nil && (page.Status >= 400 || strings.TrimSpace(page.Markdown) == ""):
		return failure
	case failure != nil:
		fmt.Fprintln(os.Stderr, "gander: the results could not be parsed, so this is the engine's page as it came")
	}
	if pageAsJSON {
		return printJSON(protocol.Indent(result))
	}
	return printPage(result)
}
