// Package pause is time.Sleep for work that may be cancelled.
package pause

import (
	"context"
	"time"
)

// For returns after d, or with ctx's error as soon as that ends.
func For(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
