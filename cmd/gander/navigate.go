package main

import (
	"github.com/spf13/cobra"

	"gander/core/weburl"
)

func newNavigateCommand(settings *settings) *cobra.Command {
	request := params{}
	cmd := &cobra.Command{
		Use:   "navigate URL",
		Short: "Print a map of a page as JSON",
		Long:  "Print a page's structure, headings, links and forms as one line of JSON, with a verdict on bot walls.",
		Example: `  gander navigate https://example.com/
  gander navigate https://example.com/ | jq .blockmap.headings`,
		Args: takes(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := refuseFiles(args[0]); err != nil {
				return err
			}
			request["url"] = weburl.Guess(args[0])
			result, err := settings.callOnce(cmd.Context(), "navigate", request)
			if err != nil {
				return err
			}
			return printJSON(result)
		},
	}
	cmd.Flags().Bool("json", true, "print JSON, as it always does")
	request.addFlags(cmd.Flags(), paramsOf("navigate"), "exec_scripts", "shims")
	return cmd
}
