package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"gander/core/protocol"
	"gander/core/web/robots"
	"gander/core/weburl"
)

// fetchFlags holds the flags of the fetch command.
type fetchFlags struct {
	request, options params
	main, full       bool
	robots           bool
	output           *choice
	list             listFlags
}

func newFetchCommand(settings *settings) *cobra.Command {
	f := &fetchFlags{request: params{}, options: params{}, output: newChoice("text", "text", "json", "ndjson")}
	cmd := &cobra.Command{
		Use:   "fetch URL...",
		Short: "Print a page as markdown",
		Long: `Print a page as markdown. JSON and text pass through; feeds and PDF are converted.

A long page first gives a list of its sections. Choose one with --selector, or pass --main or --full.
An HTTP status such as 404 is still a page, and exits with 0.

Several URLs, --input, or - for stdin are fetched in parallel. Each gets a line of JSON with its whole
page or its error, and the exit code is 2 if any failed or had a status of 400 or more.`,
		Example: `  gander fetch https://example.com/
  gander fetch https://go.dev/doc/effective_go --main --max-tokens 2000
  gander fetch https://go.dev/doc/effective_go --selector '#errors'
  gander fetch https://example.com/report.pdf --download-path report.pdf
  gander fetch --input urls.txt --main --robots > pages.ndjson`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 && f.list.input == "" {
				return takes(1)(cmd, args)
			}
			if err := refuseFiles(args...); err != nil {
				return err
			}
			ctx := cmd.Context()
			if f.robots {
				ctx = robots.Obey(ctx)
			}
			if len(args) != 1 || args[0] == "-" || f.list.input != "" || f.output.value == "ndjson" {
				if f.output.value == "text" && cmd.Flags().Changed("output") {
					return errors.New("a list of URLs gives lines of JSON; for the text, pipe them to jq -r .result.markdown")
				}
				return f.fetchMany(ctx, settings, args)
			}
			request := f.params(false)
			request["url"] = weburl.Guess(args[0])
			result, err := settings.callOnce(ctx, "fetch", request)
			if err != nil {
				return err
			}
			if f.output.value == "json" {
				return printJSON(protocol.Indent(result))
			}
			return printPage(result)
		},
	}
	flags, schema := cmd.Flags(), paramsOf("fetch")
	flags.SortFlags = false
	flags.BoolVar(&f.main, "main", false, "print only the main content")
	flags.BoolVar(&f.full, "full", false, "print the whole page, however long")
	flags.Var(f.output, "output", "print the markdown, the whole result, or a line for each URL")
	f.options.addFlags(flags, schema.Field("options").Schema, "selector", "max_tokens", "offset", "strip_nav",
		"include_links", "include_images", "compact_links", "timeout_secs", "download_path")
	f.request.addFlags(flags, schema, "method", "body", "headers", "auth_profile", "exec_scripts")
	flags.BoolVar(&f.robots, "robots", false, "refuse the pages that robots.txt disallows")
	f.list.addFlags(flags)
	return cmd
}

// params returns a fetch's parameters, but for its url. In a list, nobody is there to choose a section.
func (f *fetchFlags) params(inList bool) params {
	options := params{"main_only": f.main, "show_selectors_first": !f.full && !inList, "compact_links": f.output.value == "json"}
	maps.Copy(options, f.options)
	request := params{"options": options}
	maps.Copy(request, f.request)
	return request
}

// printPage puts the markdown on stdout, and on stderr whatever it does not say for itself.
func printPage(result protocol.Value) error {
	var page protocol.Page
	if err := protocol.Unmarshal(result, &page); err != nil {
		return err
	}
	if _, err := fmt.Fprintln(&stdout, strings.TrimSuffix(page.Markdown, "\n")); err != nil {
		return err
	}
	note := func(when bool, format string, args ...any) {
		if when {
			fmt.Fprintf(os.Stderr, "gander: "+format+"\n", args...)
		}
	}
	note(page.Status >= 400, "the server answered with status %d", page.Status)
	note(page.Warning != "", "%s", page.Warning)
	note(page.ContentSelectors != nil, "pass --main for the main content, --selector for a section or --full for everything")
	if page.NextOffset != nil {
		note(true, "there is more: pass --offset %d", *page.NextOffset)
	}
	return nil
}

func printJSON(value protocol.Value) error {
	_, err := stdout.Write(append(value, '\n'))
	return err
}
