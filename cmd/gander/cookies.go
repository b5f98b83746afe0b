package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gander/core/store"
)

func newCookiesCommand(settings *settings) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "cookies",
		Short: "Trade logins between the saved state and a real browser",
		Long: `Trade cookies and localStorage between a real browser and the saved state that watch and mcp start with.
To use a file without saving it, pass --cookies FILE to any command.`,
		Example: `  gander cookies import auth.json
  gander cookies export cookies.txt
  gander fetch https://example.com/account --cookies cookies.txt`,
		Args: takes(0),
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newImportCommand(settings), newExportCommand(settings))
	return cmd
}

func newImportCommand(settings *settings) *cobra.Command {
	return &cobra.Command{
		Use:     "import FILE",
		Short:   "Add a Playwright storage state, a JSON list of cookies or a cookies.txt to the saved state",
		Example: "  gander cookies import auth.json",
		Args:    takes(1),
		RunE: func(_ *cobra.Command, args []string) error {
			state, save, err := settings.openSavedState()
			if err != nil {
				return err
			}
			count, err := state.ImportFile(args[0])
			if err != nil {
				return err
			}
			if err := save(); err != nil {
				return err
			}
			_, err = fmt.Fprintf(&stdout, "Imported cookies: %d, storage items: %d. Expired and left out: %d.\n", count.Cookies, count.StorageItems, count.Expired)
			return err
		},
	}
}

func newExportCommand(settings *settings) *cobra.Command {
	format := newChoice("", store.FormatPlaywright, store.FormatNetscape)
	cmd := &cobra.Command{
		Use:   "export FILE",
		Short: "Write the saved cookies and storage, secrets included, to a file that only you can read",
		Example: `  gander cookies export auth.json
  gander cookies export cookies.txt && curl -b cookies.txt https://example.com/account`,
		Args: takes(1),
		RunE: func(_ *cobra.Command, args []string) error {
			state, _, err := settings.openSavedState()
			if err != nil {
				return err
			}
			count, err := state.ExportFile(args[0], format.value)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(&stdout, "Exported cookies: %d, storage items: %d.\n", count.Cookies, count.StorageItems)
			return err
		},
	}
	cmd.Flags().Var(format, "format", "by default netscape (cookies.txt) for a name that ends in .txt, else playwright")
	return cmd
}

// openSavedState returns the state that a persistent session would start with, and a way to save its changes.
func (s *settings) openSavedState() (state *store.State, save func() error, err error) {
	cfg, err := s.load()
	if err != nil {
		return nil, nil, err
	}
	if !s.persists(cfg) {
		return nil, nil, errors.New("saved state is turned off by --no-persist or session.persistence; to use a file without it, pass --cookies FILE to a command")
	}
	if state, err = store.NewState(cfg); err != nil {
		return nil, nil, err
	}
	file, history, err := store.Open(cfg.Session.SessionPath, state)
	return state, func() error { return file.Save(history) }, err
}
