// Package deadline gives a call a time limit that a later part of the call may lengthen or lift.
package deadline

import (
	"context"
	"time"

	"gander/core/web"
)

type untimedKey struct{}

// Set gives a call its deadline. Unlike context.WithTimeout it replaces a deadline that
// it set earlier, so a parameter can give one call more time than the default.
func Set(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	untimed, replacing := ctx.Value(untimedKey{}).(context.Context)
	if !replacing {
		return context.WithTimeout(context.WithValue(ctx, untimedKey{}, ctx), timeout)
	}
	timed, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	stop := context.AfterFunc(untimed, cancel)
	return timed, func() {
		stop()
		cancel()
	}
}

// Lift returns the context that [Set] first gave a deadline to, with ctx's caller.
func Lift(ctx context.Context) context.Context {
	if untimed, ok := ctx.Value(untimedKey{}).(context.Context); ok {
		return web.WithCaller(untimed, web.CallerOf(ctx))
	}
	return ctx
}

// Unannounced is context.WithTimeout, but the context does not tell its deadline. Engines cut their work
// short to answer before one, and a limit on a whole run must end the run, not pass for a page's own failure.
func Unannounced(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	timed, cancel := context.WithTimeout(ctx, timeout)
	return unannounced{timed}, cancel
}

type unannounced struct{ context.Context }

func (unannounced) Deadline() (time.Time, bool) { return time.Time{}, false }
