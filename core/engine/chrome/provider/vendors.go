package provider

import (
	"bytes"
	"cmp"
	"context"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"

	"gander/core/config"
	"gander/core/protocol"
	"gander/core/weburl"
)

// build groups gander's sessions on a vendor's dashboard.
const build = "gander"

type object = map[string]any

// accountOf lays a vendor's variables over the settings, and checks that nothing is missing.
func accountOf(settings config.Chrome) (config.Chrome, error) {
	var missing []string
	need := func(value *string, variable string) {
		if *value = cmp.Or(strings.TrimSpace(os.Getenv(variable)), *value); *value == "" {
			missing = append(missing, variable)
		}
	}
	switch settings.ProviderName() {
	case config.ProviderBrowserbase:
		need(&settings.Key, "BROWSERBASE_API_KEY")
		settings.Project = cmp.Or(os.Getenv("BROWSERBASE_PROJECT_ID"), settings.Project)
		settings.Endpoint = cmp.Or(settings.Endpoint, "https://api.browserbase.com")
	case config.ProviderLambdaTest:
		need(&settings.User, "LT_USERNAME")
		need(&settings.Key, "LT_ACCESS_KEY")
		settings.Endpoint = cmp.Or(settings.Endpoint, "wss://cdp.lambdatest.com")
	case config.ProviderBrowserStack:
		need(&settings.User, "BROWSERSTACK_USERNAME")
		need(&settings.Key, "BROWSERSTACK_ACCESS_KEY")
		settings.Endpoint = cmp.Or(settings.Endpoint, "wss://cdp.browserstack.com")
	}
	if missing != nil {
		return settings, protocol.Errorf(protocol.CodeEngineUnavailable, "the %s provider needs %s", settings.Provider, strings.Join(missing, " and "))
	}
	if u, err := url.Parse(settings.Endpoint); err != nil || u.Host == "" || !slices.Contains([]string{"ws", "wss", "http", "https"}, u.Scheme) {
		return settings, protocol.Errorf(protocol.CodeConfigError, "give --cdp-endpoint an address such as http://localhost:9222 or ws://localhost:9222/devtools/browser/ID")
	}
	return settings, nil
}

func browserbase(ctx context.Context, settings config.Chrome) (rental, error) {
	post := func(ctx context.Context, path string, body object, result any) error {
		if settings.Project != "" {
			body["projectId"] = settings.Project
		}
		header := http.Header{"X-Bb-Api-Key": {settings.Key}, "Content-Type": {"application/json"}}
		return exchange(ctx, http.MethodPost, strings.TrimSuffix(settings.Endpoint, "/")+path, header, bytes.NewReader(protocol.MustMarshal(body)), result)
	}
	var session struct{ ID, ConnectURL string }
	if err := post(ctx, "/v1/sessions", object{}, &session); err != nil {
		return rental{}, err
	}
	path := "/sessions/" + url.PathEscape(session.ID)
	return rental{
		address: session.ConnectURL,
		TestURL: "https://www.browserbase.com" + path,
		// A session that is not released ends at its timeout.
		release: func(ctx context.Context) { _ = post(ctx, "/v1"+path, object{"status": "REQUEST_RELEASE"}, new(any)) },
	}, nil
}

func lambdaTest(settings config.Chrome) rental {
	return rental{
		address: gridAddress(settings, "capabilities", object{
			"browserName": "Chrome", "browserVersion": "latest",
			"LT:Options": object{
				"platform": "Windows 11", "build": build, "name": cmp.Or(settings.TestName, build), "user": settings.User, "accessKey": settings.Key,
				"network": true, "video": true, "console": true, "headless": !settings.Headed,
			},
		}),
		TestURL: "https://automation.lambdatest.com/build",
		Verdict: verdictOf("lambdatest_action", "setTestStatus", "remark"),
	}
}

func browserStack(settings config.Chrome) rental {
	return rental{
		address: gridAddress(settings, "caps", object{
			"browser": "chrome", "browser_version": "latest", "os": "Windows", "os_version": "11", "build": build, "name": cmp.Or(settings.TestName, build),
			"browserstack.username": settings.User, "browserstack.accessKey": settings.Key,
		}),
		TestURL: "https://automate.browserstack.com/dashboard",
		Verdict: verdictOf("browserstack_executor", "setSessionStatus", "reason"),
	}
}

// gridAddress is at the path for Puppeteer, which speaks CDP. The one for Playwright speaks Playwright's own protocol.
func gridAddress(settings config.Chrome, key string, capabilities object) string {
	// As by encodeURIComponent, which the vendors' examples use.
	encoded := weburl.Escape(string(protocol.MustMarshal(capabilities)))
	return strings.TrimSuffix(settings.Endpoint, "/") + "/puppeteer?" + key + "=" + encoded
}

func verdictOf(prefix, action, reasonKey string) func(bool, string) string {
	return func(passed bool, reason string) string {
		status := "failed"
		if passed {
			status = "passed"
		}
		return prefix + ": " + string(protocol.MustMarshal(object{"action": action, "arguments": object{"status": status, reasonKey: reason}}))
	}
}
