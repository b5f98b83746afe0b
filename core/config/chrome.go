package config

import (
	"cmp"
	"fmt"
	"strings"
)

// The values of [Chrome.Provider].
const (
	ProviderLocal        = "local"
	ProviderCDP          = "cdp"
	ProviderBrowserbase  = "browserbase"
	ProviderLambdaTest   = "lambdatest"
	ProviderBrowserStack = "browserstack"
)

// Providers lists the places that a browser can come from.
func Providers() []string {
	return []string{ProviderLocal, ProviderCDP, ProviderBrowserbase, ProviderLambdaTest, ProviderBrowserStack}
}

// Chrome is the [chrome] table.
type Chrome struct {
	Path     string `toml:"path"` // empty finds an installed browser
	Headed   bool   `toml:"headed"`
	Viewport string `toml:"viewport"` // as in 1280x720
	Provider string `toml:"provider"` // empty is cdp if there is an Endpoint, and otherwise local
	// Endpoint is the browser to attach to or, for a vendor, an address in place of its usual one.
	Endpoint string `toml:"endpoint"`
	// User, Key and Project are the account with a vendor. The vendor's own variables override them.
	User    string `toml:"user"`
	Key     string `toml:"key"`
	Project string `toml:"project"`
	// TestName is what a vendor's dashboard calls the session.
	TestName string `toml:"test_name"`
}

// ProviderName returns the provider that is in effect.
func (c Chrome) ProviderName() string {
	if c.Provider == "" && c.Endpoint != "" {
		return ProviderCDP
	}
	return cmp.Or(c.Provider, ProviderLocal)
}

// UseProvider changes to the named provider, unless the name is "". The address and the account were another's, so they go.
func (c *Chrome) UseProvider(name string) {
	if name != "" && name != c.ProviderName() {
		*c = Chrome{Provider: name, Path: c.Path, Headed: c.Headed, Viewport: c.Viewport}
	}
}

// maxViewportSide bounds a viewport's width and height.
const maxViewportSide = 8192

// ParseViewport reads a size such as 1280x720. The empty string is that size.
func ParseViewport(text string) (width, height int, err error) {
	text = strings.ToLower(cmp.Or(text, "1280x720"))
	_, _ = fmt.Sscanf(text, "%dx%d", &width, &height)
	if fmt.Sprintf("%dx%d", width, height) != text || min(width, height) < 1 || max(width, height) > maxViewportSide {
		return 0, 0, fmt.Errorf("must be a size such as 1280x720, with sides of at most %d", maxViewportSide)
	}
	return width, height, nil
}

func (f *file) chrome(c *Chrome) {
	if strings.ContainsAny(c.Path, `/\`) { // a bare name is looked for on PATH
		f.absolute("chrome.path", &c.Path)
	}
	f.oneOf("chrome.provider", &c.Provider, Providers()...)
	if _, _, err := ParseViewport(c.Viewport); err != nil {
		f.report("chrome.viewport", "%v", err)
	}
}
