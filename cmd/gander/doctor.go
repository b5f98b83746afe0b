package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"gander/core/config"
	"gander/core/engine/chrome"
	"gander/core/llm"
	"gander/core/protocol"
	"gander/core/store"
)

func newDoctorCommand(settings *settings) *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Show the configuration, browser, saved state and model that gander finds",
		Long: `Show the configuration, browser, saved state and model that gander finds. A local browser is started, to see that it can be.
The exit code is 1 if something is set up and does not work. A browser and a model are optional.`,
		Example: "  gander doctor",
		Args:    takes(0),
		RunE:    func(cmd *cobra.Command, _ []string) error { return examine(cmd.Context(), settings) },
	}
}

func examine(ctx context.Context, settings *settings) (failure error) {
	report := func(subject string) func(string, error) {
		return func(found string, err error) {
			if err != nil {
				found, failure = "PROBLEM: "+err.Error(), errors.New("something needs putting right")
			}
			fmt.Fprintf(&stdout, "%-8s %s\n", subject, found)
		}
	}
	report("gander")(protocol.ProductVersion, nil)
	cfg, err := settings.load()
	if report("config")(describeFile(config.Path(settings.configPath)), err); err != nil {
		return failure
	}
	report("browser")(describeBrowser(ctx, cfg))
	report("state")(describeState(settings, cfg))
	report("logins")(fmt.Sprintf("%d saved", len(store.Logins())), nil)
	report("model")(describeModel(), nil)
	return failure
}

func describeFile(path string) string {
	if _, err := os.Stat(path); err != nil {
		return "none at " + path
	}
	return path
}

func describeBrowser(ctx context.Context, cfg *config.Config) (string, error) {
	browser := chrome.NewBrowser(cfg.Chrome)
	defer browser.Close()
	if err := browser.Available(); err != nil && cfg.Chrome.Path == "" && cfg.Chrome.ProviderName() == config.ProviderLocal {
		return err.Error(), nil //nolint:nilerr // Nobody asked for one.
	}
	ctx, cancel := context.WithTimeout(ctx, cfg.Session.Timeout())
	defer cancel()
	return browser.Describe(ctx)
}

func describeState(settings *settings, cfg *config.Config) (string, error) {
	if !settings.persists(cfg) {
		return "not saved between runs", nil
	}
	path, exists := store.Location(cfg.Session.SessionPath)
	if !exists {
		return "none at " + path, nil
	}
	state, _, err := settings.openSavedState()
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%s, with %d cookies", path, state.Jar.Len()), nil
}

func describeModel() string {
	var states []string
	for name, state := range llm.Providers() {
		states = append(states, name+": "+state)
	}
	return strings.Join(states, "; ")
}
