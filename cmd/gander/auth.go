package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"gander/core/config"
	"gander/core/engine/chrome"
	"gander/core/store"
	"gander/core/weburl"
)

func newAuthCommand(settings *settings) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "auth",
		Short: "Log in by hand in a visible browser, and keep the result",
		Long:  "Log in, or pass a challenge, in a visible browser. Any command then starts from there with --auth NAME, on every engine.",
		Example: `  gander auth save shop --url https://shop.example/login
  gander fetch https://shop.example/orders --auth shop`,
		Args: takes(0),
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	var address string
	save := &cobra.Command{
		Use:     "save NAME",
		Short:   "Open a browser, and save its cookies and storage when you press Enter",
		Example: "  gander auth save shop --url https://shop.example/login",
		Args:    takes(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return saveLogin(cmd.Context(), settings, args[0], address)
		},
	}
	save.Flags().StringVar(&address, "url", "", "open this `address` first")
	cmd.AddCommand(save, &cobra.Command{
		Use:     "list",
		Short:   "List the saved logins",
		Example: "  gander auth list",
		Args:    takes(0),
		Run: func(*cobra.Command, []string) {
			for _, login := range store.Logins() {
				fmt.Fprintf(&stdout, "%s\t%s\t%s\n", login.Name, login.Saved.Format(time.DateTime), login.Path)
			}
		},
	}, &cobra.Command{
		Use:     "delete NAME",
		Short:   "Delete a saved login",
		Example: "  gander auth delete shop",
		Args:    takes(1),
		RunE: func(_ *cobra.Command, args []string) error {
			login, err := store.FindLogin(args[0])
			if err != nil {
				return err
			}
			return os.Remove(login.Path)
		},
	})
	return cmd
}

func saveLogin(ctx context.Context, settings *settings, name, address string) error {
	cfg, err := settings.load()
	if err = errors.Join(err, store.CheckLoginName(name)); err != nil {
		return err
	}
	if address == "" {
		address = "about:blank"
	} else if address = weburl.Guess(address); !isWebAddress(address) {
		return errors.New("--url must be an http or https address")
	}
	starting, cancel := context.WithTimeout(ctx, cfg.Session.Timeout())
	defer cancel()
	window, err := chrome.OpenWindow(starting, cfg.Chrome, address)
	if err != nil {
		return err
	}
	defer window.Close()
	fmt.Fprintln(os.Stderr, "Log in, leave the page open, and then press Enter here.")
	if err := awaitEnter(ctx); err != nil {
		return err
	}
	collecting, cancel := context.WithTimeout(ctx, cfg.Session.Timeout())
	defer cancel()
	state, _ := store.NewState(config.Default()) // the defaults hold nothing that could be refused
	if err := window.Collect(collecting, state); err != nil {
		return err
	} else if state.IsEmpty() {
		return errors.New("the browser has no cookies or storage, so nothing was saved")
	}
	path, err := state.SaveLogin(name, window.UserAgent)
	if err == nil {
		fmt.Fprintf(&stdout, "Saved %s. Use it with --auth %s.\n", path, name)
	}
	return err
}

func isWebAddress(address string) bool {
	_, err := store.Origin(address)
	return err == nil
}

func awaitEnter(ctx context.Context) error {
	entered := make(chan bool, 1)
	go func() { entered <- bufio.NewScanner(os.Stdin).Scan() }()
	select {
	case ok := <-entered:
		if ok {
			return nil
		}
	case <-ctx.Done():
	}
	return errors.New("stopped before Enter was pressed, so nothing was saved")
}
