package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"gander/core/protocol"
	"gander/core/service"
	"gander/core/transport/bulk"
)

// exitSomeFailed is the exit code of a list that was read to its end, but not all fetched.
const exitSomeFailed = 2

// listFlags holds the flags for fetching many URLs.
type listFlags struct {
	input string
	bulk.Options
}

func (l *listFlags) addFlags(flags *pflag.FlagSet) {
	flags.StringVarP(&l.input, "input", "i", "", "also fetch the URLs in this `file`, one to a line; - is stdin")
	flags.IntVar(&l.Parallel, "parallel", 32, "the most fetches at once")
	flags.IntVar(&l.PerHost, "per-host", 4, "the most fetches at once from one host")
}

func (f *fetchFlags) fetchMany(ctx context.Context, settings *settings, args []string) error {
	if f.options["download_path"] != nil {
		return errors.New("--download-path names one file, so it takes one URL")
	}
	list, err := f.list.open(args)
	if err != nil {
		return err
	}
	defer list.Close()
	urls := func(yield func(string, error) bool) {
		for _, arg := range args {
			if arg != "-" && !yield(arg, nil) {
				return
			}
		}
		bulk.ReadList(list)(yield)
	}
	return settings.serve(ctx, role{oneShot: true}, func(ctx context.Context, svc *service.Service) error {
		opts, out := f.list.Options, io.Writer(&stdout)
		opts.Params = f.params(true)
		if settings.events.value == "" && isTerminal(os.Stderr) {
			bar := startProgressBar()
			defer bar.stop()
			opts.Progress, out = bar.update, bar
		}
		tally, err := bulk.Run(ctx, svc, urls, out, opts)
		switch {
		case err != nil:
			return protocol.AsError(err)
		case tally.Read == 0:
			return errors.New("the list has no URLs")
		case tally.Failed > 0:
			return exitError{exitSomeFailed, fmt.Errorf("%d of %d URLs failed", tally.Failed, tally.Read)}
		}
		return nil
	})
}

// open returns the list that the command line names, which may be an empty one.
func (l *listFlags) open(args []string) (io.ReadCloser, error) {
	switch fromStdin := slices.Contains(args, "-"); {
	case fromStdin && l.input != "":
		return nil, errors.New("give either - or --input")
	case fromStdin, l.input == "-":
		return io.NopCloser(os.Stdin), nil
	case l.input == "":
		return io.NopCloser(io.MultiReader()), nil
	}
	file, err := os.Open(l.input)
	if err != nil {
		return nil, protocol.Errorf(protocol.CodeFileError, "cannot read the list of URLs: %w", err)
	}
	return file, nil
}
