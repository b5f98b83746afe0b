package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"gander/core/config"
	"gander/core/engine/chrome"
	"gander/core/llm"
)

func newProvidersCommand(settings *settings) *cobra.Command {
	return &cobra.Command{
		Use:     "providers",
		Short:   "List where browsers and models can come from",
		Long:    "List where browsers and models can come from, and what each lacks. Nothing is contacted.",
		Example: "  gander providers",
		Args:    takes(0),
		RunE: func(*cobra.Command, []string) error {
			cfg, err := settings.load()
			if err != nil {
				return err
			}
			fmt.Fprintln(&stdout, "Browsers, for --provider. With none named, a test starts Chrome only for a page that needs it.")
			for _, name := range config.Providers() {
				chosen, state := cfg.Chrome, "ready"
				chosen.UseProvider(name)
				if err := chrome.NewBrowser(chosen).Available(); err != nil {
					state = err.Error()
				}
				fmt.Fprintf(&stdout, "  %-13s %s\n", name, state)
			}
			fmt.Fprintln(&stdout, "\nModels, for --model, in the order that auto tries. Steps in common wordings need none.")
			for name, state := range llm.Providers() {
				fmt.Fprintf(&stdout, "  %-13s %s\n", name, state)
			}
			return nil
		},
	}
}
