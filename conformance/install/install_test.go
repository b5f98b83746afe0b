// Package install installs gander in each of the ways that docs/install.md describes, in a scratch
// home outside the checkout, and reads a page with it. GANDER_DIST names the output of `make dist`.
package install

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"gander/conformance/harness"
)

const (
	pythonProgram = `
import sys, gander
with gander.Client() as browser:
    page: gander.types.Page = browser.fetch(sys.argv[1])
    print(page["markdown"])`

	esmProgram = `
import { Client } from "gander-browser";
const browser = new Client();
console.log((await browser.fetch({ url: process.argv[1] })).markdown);
await browser.close();`

	commonJSProgram = `require("gander-browser").visitWebsite(process.argv[1]).then(console.log)`

	typeScriptProgram = `
import { Client } from "gander-browser";
await using browser = new Client();
export const markdown: string = (await browser.fetch({ url: "https://example.com/" })).markdown;`

	rustProgram = `
mod gander;

fn main() -> gander::Result<()> {
    let browser = gander::Client::new()?;
    let page = browser.fetch().url(std::env::args().nth(1).unwrap()).send()?;
    println!("{}", page.markdown);
    Ok(())
}`
)

func (m *machine) installWithPip(args ...string) {
	m.run("python3", "-m", "venv", "--without-pip", "venv")
	m.run("python3", append([]string{"-m", "pip", "--python", "venv", "install", "--disable-pip-version-check"}, args...)...)
	m.reads("venv/bin/python", "-c", pythonProgram)
	m.reads("venv/bin/gander", "fetch")
}

func (m *machine) installWithNPM(args ...string) {
	m.home.Write("package.json", "{}")
	m.run("npm", append([]string{"install", "--no-audit", "--no-fund", "--no-update-notifier"}, args...)...)
	m.reads("node", "--input-type=module", "--eval", esmProgram)
	m.reads("node", "--eval", commonJSProgram)
	m.reads("npx", "--no", "--offline", "--", "gander", "fetch")
}

func TestWheel(t *testing.T) {
	m := newMachine(t)
	m.installWithPip("--no-index", "--find-links", m.dist, "gander-browser")
}

func TestNPMTarballsNeedNoRegistry(t *testing.T) {
	m := newMachine(t)
	registry := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("npm asked the registry for %s", r.URL)
		http.NotFound(w, r)
	}))
	defer registry.Close()
	platform := runtime.GOOS + "-" + strings.Replace(runtime.GOARCH, "amd64", "x64", 1)
	m.installWithNPM("--registry", registry.URL, m.built("gander-browser-[0-9]*.tgz"), m.built("gander-browser-"+platform+"-*.tgz"))

	// The declarations must hold in a project that has neither Node's types nor the newest library.
	m.home.Write("read.mts", typeScriptProgram)
	m.run(filepath.Join(root, "sdk-typescript/node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "node16", "--target", "es2022", "read.mts")
}

func TestPipFromGit(t *testing.T) {
	m := newMachine(t)
	m.installWithPip(m.repository() + "#subdirectory=sdk-python")
}

func TestNPMFromGit(t *testing.T) {
	m := newMachine(t)
	m.installWithNPM("--prefer-offline", m.repository())
}

func TestArchiveAndCopiedRustFile(t *testing.T) {
	m := newMachine(t)
	m.run("tar", "-xzf", m.built("gander-*-"+runtime.GOOS+"-"+runtime.GOARCH+".tar.gz"), "-C", m.bin)
	m.reads("gander", "fetch")

	m.run("cargo", "init", "--vcs=none", "--name=reader")
	m.run("cargo", "add", "serde_json")
	m.run("cp", m.built("gander.rs"), "src")
	m.home.Write("src/main.rs", rustProgram)
	if output := m.run("cargo", "build", "--target-dir=target"); strings.Contains(output, "warning") {
		t.Errorf("the file does not compile cleanly:\n%s", output)
	}
	m.reads("target/debug/reader")
}

func TestGoInstall(t *testing.T) {
	m := newMachine(t)
	m.withGo = true
	m.run("env", "GOBIN="+m.bin, "go", "install", "-C", root, "./cmd/gander")
	m.reads("gander", "fetch")
}

func TestChecksums(t *testing.T) {
	m := newMachine(t)
	sums := harness.Must(os.ReadFile(m.built("SHA256SUMS")))
	for _, file := range harness.Must(filepath.Glob(filepath.Join(m.dist, "gander*"))) {
		if line := fmt.Appendf(nil, "%x  %s\n", sha256.Sum256(harness.Must(os.ReadFile(file))), filepath.Base(file)); !bytes.Contains(sums, line) {
			t.Errorf("SHA256SUMS lacks %s", line)
		}
	}
}
