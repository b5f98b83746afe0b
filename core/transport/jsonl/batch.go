package jsonl

import (
	"context"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gander/core/service"
	"gander/core/transport/lines"
)

// Service answers calls, as a [service.Service] does.
type Service interface {
	Do(ctx context.Context, call service.Call) service.Reply
	MaxRequestBytes() int64
}

// Batch runs the commands on in until it ends or one of them is quit.
func Batch(ctx context.Context, svc Service, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	decoded := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	stream, readFailure := lines.NewReader(decoded, svc.MaxRequestBytes()).Stream(ctx.Done())
	var commands sequence
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case line, open := <-stream:
			if !open {
				return readFailure()
			}
			if last, err := commands.parse(line).run(ctx, svc, out); last || err != nil {
				return err
			}
		}
	}
	return fmt.Errorf("stopped before the last command: %w", context.Cause(ctx))
}

// run carries out a command, writes its result and reports whether it was the last.
func (c command) run(ctx context.Context, svc Service, out io.Writer) (last bool, err error) {
	if _, err := out.Write(append(c.encode(svc.Do(ctx, c.call)), '\n')); err != nil {
		return false, fmt.Errorf("cannot write the result of seq %d: %w", c.Seq, err)
	}
	return c.call.EndsService(), nil
}
