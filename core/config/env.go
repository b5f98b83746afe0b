package config

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gander/core/protocol"
)

const (
	envChrome    = "GANDER_CHROME"
	envConfig    = "GANDER_CONFIG"
	envPolicy    = "GANDER_POLICY"
	envShims     = "GANDER_SHIMS"
	envTimeoutMS = "GANDER_TIMEOUT_MS"

	minTimeoutMS, maxTimeoutMS = 1000, 600_000
)

// aliases lists the variables of the tools that gander replaces, so that their
// set-ups keep working. Ours wins when both are set.
var aliases = [...]struct{ ours, theirs string }{
	{envConfig, "BROWSER39_CONFIG"},
	{envPolicy, "UNBROWSER_POLICY"},
	{envShims, "UNBROWSER_SHIMS"},
	{envTimeoutMS, "UNBROWSER_TIMEOUT_MS"},
}

// getenv returns the value of one of our variables or of its alias, and the
// name that supplied it. An empty variable counts as unset.
func getenv(ours string) (value, name string) {
	if value = os.Getenv(ours); value != "" {
		return value, ours
	}
	for _, alias := range aliases {
		if value = os.Getenv(alias.theirs); alias.ours == ours && value != "" {
			return value, alias.theirs
		}
	}
	return "", ours
}

func chooseByEnv(ours string, setting *string, choices []string) error {
	value, name := getenv(ours)
	if value = strings.ToLower(strings.TrimSpace(value)); value != "" && !slices.Contains(choices, value) {
		return protocol.Errorf(protocol.CodeConfigError, "%s is %q; set it to one of %s", name, value, strings.Join(choices, ", "))
	}
	*setting = cmp.Or(value, *setting)
	return nil
}

func (c *Config) applyEnv() error {
	if err := cmp.Or(chooseByEnv(envShims, &c.Session.Shims, ShimsChoices), chooseByEnv(envPolicy, &c.Session.Policy, PolicyChoices)); err != nil {
		return err
	}
	c.Chrome.Path = cmp.Or(os.Getenv(envChrome), c.Chrome.Path)
	value, name := getenv(envTimeoutMS)
	if value == "" {
		return nil
	}
	ms, err := strconv.ParseInt(strings.TrimSpace(value), 10, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return protocol.Errorf(protocol.CodeConfigError, "%s is %q; set it to a whole number of milliseconds", name, value)
	}
	c.Session.TimeoutSecs = float64(min(max(ms, minTimeoutMS), maxTimeoutMS)) / 1000
	return nil
}

// BrowserbashHome returns the folder in which browserbash keeps a user's files, or "" if there is no home folder.
func BrowserbashHome() string {
	home, err := os.UserHomeDir()
	if err != nil {
		return ""
	}
	return cmp.Or(os.Getenv("BROWSERBASH_HOME"), filepath.Join(home, ".browserbash"))
}
