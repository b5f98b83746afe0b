package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"gander/core/runner"
)

func newInitCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "init",
		Short:   "Make a .gander folder with a first test",
		Long:    "Make a .gander folder with a first test, a variables file and a .gitignore. No file is replaced.",
		Example: "  gander init && gander run-all",
		Args:    takes(0),
		RunE: func(*cobra.Command, []string) error {
			made, err := runner.Init()
			for _, path := range made {
				fmt.Fprintln(&stdout, "Made", path)
			}
			if err == nil {
				fmt.Fprintln(&stdout, "Run the tests in", runner.TestsDir(), "with `gander run-all`.")
			}
			return err
		},
	}
}
