package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"gander/core/config"
	"gander/core/engine"
	"gander/core/engine/chrome"
	"gander/core/store"
)

// browserFlags holds the flags that choose a browser and a saved login.
type browserFlags struct {
	provider                  *choice
	endpoint, viewport, login string
	headed                    bool
}

func (b *browserFlags) add(flags *pflag.FlagSet) {
	b.provider = newChoice("", config.Providers()...)
	flags.StringVar(&b.login, "auth", "", "start with the login that was saved under this `name`")
	flags.Var(b.provider, "provider", "where the chrome engine's browser comes from")
	flags.StringVar(&b.endpoint, "cdp-endpoint", "", "attach to the browser at this ws or http `address`, and leave it running")
	flags.StringVar(&b.viewport, "viewport", "", "the `size` of Chrome's window (default 1280x720)")
	flags.BoolVar(&b.headed, "headed", false, "show Chrome's window")
}

// apply lays the flags over the configuration. hasCookies says that --cookies was given.
func (b *browserFlags) apply(cfg *config.Config, hasCookies bool) error {
	c := &cfg.Chrome
	if b.endpoint != "" {
		c.Provider, c.Endpoint = config.ProviderCDP, b.endpoint
	} else {
		c.UseProvider(b.provider.value)
	}
	c.Headed, c.Viewport = c.Headed || b.headed, cmp.Or(b.viewport, c.Viewport)
	if _, _, err := config.ParseViewport(c.Viewport); err != nil {
		return fmt.Errorf("--viewport %w", err)
	}
	// A provider that is only configured may never be needed, and is refused when it is.
	isAskedFor := b.endpoint != "" || b.provider.value != "" || cfg.Session.Engine == engine.Chrome
	if isAskedFor && c.ProviderName() != config.ProviderLocal && len(cfg.Network.OnlyHosts) > 0 {
		return chrome.Unenforceable("--only-host")
	}
	switch {
	case b.login == "":
		return nil
	case hasCookies:
		return errors.New("give --auth or --cookies, not both")
	}
	return store.UseLogin(cfg, b.login)
}
