package conformance

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

func newLoginSite(t *testing.T) *harness.Site {
	return harness.NewSite(t, map[string]string{"login.http": `200
Content-Type: text/html; charset=utf-8
Set-Cookie: login=ada; HttpOnly; SameSite=Strict
Set-Cookie: kept="a b"; Max-Age=3600
Set-Cookie: empty=
Set-Cookie: deep=1; Path=/elsewhere

<script>localStorage.setItem("thème", "🪿")</script>`})
}

// wantLogin checks the echo of a request for the cookies of newLoginSite.
func wantLogin(t *testing.T, echo string) {
	t.Helper()
	wantParts(t, echo, "login=ada", `kept=`, `a b`, "empty=")
}

// carryThrough imports a file, checks that each way of running gander is then logged in, and exports to another.
func carryThrough(t *testing.T, home *harness.Home, site *harness.Site, in, out string) {
	echo := site.URL + "/_/echo"
	wantLogin(t, home.Run("", "fetch", echo, "--cookies", in).Stdout)
	wantParts(t, home.Run("", "cookies", "import", in).Stdout, "cookies: 4")
	wantLogin(t, mustCall(t, harness.Must(driver.StartWatch(home)), "fetch", `{"url":%q}`, echo))
	wantLogin(t, mcpReplies(home, toolCall(1, "visit_website", `{"url":"`+echo+`"}`))["1"])
	wantParts(t, home.Run("", "cookies", "export", out).Stdout, "cookies: 4")
	if mode := harness.Must(os.Stat(filepath.Join(home.Dir, out))).Mode(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the export has mode %v", mode)
	}
}

func TestLoginCarriesOverFromCurlAndBack(t *testing.T) {
	if _, err := exec.LookPath("curl"); err != nil {
		t.Skip("needs curl")
	}
	t.Parallel()
	home, site := harness.NewHome(t), newLoginSite(t)
	harness.Must(home.Command("curl", "-sS", "-c", "theirs.txt", site.URL+"/login").Output())
	carryThrough(t, home, site, "theirs.txt", "ours.txt")
	wantLogin(t, string(harness.Must(home.Command("curl", "-sS", "-b", "ours.txt", site.URL+"/_/echo").Output())))
}

// playwrightScript opens a URL with a storage state, if one is named, prints what the page sees and saves the state.
const playwrightScript = `
const [library, executablePath, url, storageState] = process.argv.slice(1);
(async () => {
	const browser = await require(library).chromium.launch({ executablePath });
	const context = await browser.newContext({ storageState });
	const page = await context.newPage();
	await page.goto(url);
	console.log(await page.evaluate(() => document.body.innerText + JSON.stringify(localStorage)));
	await context.storageState({ path: "theirs.json" });
	await browser.close();
})();`

func TestLoginCarriesOverFromPlaywrightAndBack(t *testing.T) {
	library := os.Getenv("GANDER_PLAYWRIGHT")
	if library == "" {
		t.Skip("needs GANDER_PLAYWRIGHT to name the folder of the npm package playwright-core")
	}
	chromium := harness.FindChromium(t)
	t.Parallel()
	home, site := harness.NewHome(t), newLoginSite(t)
	harness.Must(home.Command("node", "-e", playwrightScript, library, chromium, site.URL+"/login").Output())
	carryThrough(t, home, site, "theirs.json", "ours.json")
	seen := string(harness.Must(home.Command("node", "-e", playwrightScript, library, chromium, site.URL+"/_/echo", "ours.json").Output()))
	wantLogin(t, seen)
	wantParts(t, seen, `{"thème":"🪿"}`)
}
