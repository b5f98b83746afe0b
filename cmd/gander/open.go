package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"gander/core/protocol"
	"gander/core/service"
	"gander/core/weburl"
)

const (
	openRoutes = 12
	openCards  = 10
)

// overview is what the open command prints.
type overview struct {
	URL        string                 `json:"url"`
	Status     int                    `json:"status"`
	Blockmap   protocol.BlockMap      `json:"blockmap"`
	Headers    map[string]string      `json:"headers"`
	Challenge  *protocol.Challenge    `json:"challenge"`
	Scripts    *protocol.ScriptReport `json:"scripts"`
	Extract    *protocol.Extraction   `json:"extract"`
	Raw        params                 `json:"raw"`
	Discover   *protocol.Discovery    `json:"discover"`
	Cards      protocol.Value         `json:"cards"`
	Escalation *protocol.Obstacle     `json:"escalation"`
	NextTools  []params               `json:"next_tools"`
}

func newOpenCommand(settings *settings) *cobra.Command {
	request := params{"debug": true, "limit": openRoutes}
	cmd := &cobra.Command{
		Use:     "open URL",
		Short:   "Print a page's map, cards and best links as JSON",
		Long:    "Print what navigate, extract_cards and discover say of a page, with the methods to try next, as one line of JSON.",
		Example: `  gander open https://example.com/ --goal "pricing plans" | jq .discover.routes`,
		Args:    takes(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := refuseFiles(args[0]); err != nil {
				return err
			}
			request["url"] = weburl.Guess(args[0])
			return settings.serve(cmd.Context(), role{oneShot: true}, func(ctx context.Context, svc *service.Service) error {
				return printOverview(ctx, svc, request)
			})
		},
	}
	request.addFlags(cmd.Flags(), paramsOf("discover"), "goal", "exec_scripts")
	return cmd
}

func printOverview(ctx context.Context, svc *service.Service, request params) error {
	result, err := call(ctx, svc, "discover", request)
	if err != nil {
		return err
	}
	var found protocol.Discovery
	cards, err := call(ctx, svc, "extract_cards", params{"limit": openCards})
	if err = errors.Join(err, protocol.Unmarshal(result, &found)); err != nil {
		return err
	}
	nav := found.Navigate
	found.Debug, found.Navigate, found.RouteDiscover = false, nil, nil
	out := overview{
		URL: nav.URL, Status: nav.Status, Blockmap: nav.Blockmap, Headers: nav.Headers, Challenge: nav.Challenge,
		Scripts: nav.Scripts, Extract: nav.Extract, Discover: &found, Cards: cards,
		Raw: params{
			"navigation_id": nav.NavigationID, "browser_route": nav.BrowserRoute, "tool_recommendations": nav.ToolRecommendations,
			"tool_likelihoods": nav.ToolLikelihoods, "tool_confidence": nav.ToolConfidence, "tool_margin": nav.ToolMargin,
		},
	}
	if len(found.Escalations) > 0 {
		out.Escalation = &found.Escalations[0]
	}
	for _, tool := range nav.ToolRecommendations {
		out.NextTools = append(out.NextTools, params{"tool": tool, "when": "recommended", "confidence": nav.ToolLikelihoods[tool]})
	}
	encoded, err := protocol.Marshal(out)
	if err != nil {
		return err
	}
	return printJSON(encoded)
}
