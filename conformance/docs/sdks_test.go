package docs

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// build runs a tool in the real home, where version managers and caches are, and returns what it printed.
func (m *machine) build(program string, args ...string) string {
	m.t.Helper()
	var stderr strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stderr = m.Dir, &stderr
	output, err := cmd.Output()
	if err != nil {
		m.t.Fatalf("%s: %v\n%s%s", program, err, output, &stderr)
	}
	return strings.TrimSpace(string(output))
}

// oneAtATime guards the build folders that the examples share with each other and with the SDKs' own tests.
var oneAtATime sync.Mutex

// adapter makes a target of the conformance adapters, and returns the program that runs it.
func (m *machine) adapter(target string) string {
	oneAtATime.Lock()
	defer oneAtATime.Unlock()
	return m.build("make", "--silent", "--no-print-directory", "-C", repository("conformance/adapters"), target)
}

// withServer starts gander serve for an example that names a remote gander.
func (m *machine) withServer(source string) string {
	if !strings.Contains(source, "token") {
		return source
	}
	server, err := m.Listen("serve", "--token", "sesame")
	m.must(err)
	return strings.Replace(source, m.site.URL, server.URL, 1)
}

func (m *machine) python(source string) string {
	m.Env = append(m.Env, "PYTHONPATH="+repository("sdk-python/src"))
	return m.run(m.adapter("python"), "-B", m.Write("example.py", m.withServer(source)))
}

func (m *machine) node(b block) string {
	node, modules := m.adapter("typescript"), filepath.Join(m.Dir, "node_modules")
	m.must(os.Mkdir(modules, 0o755))
	m.must(os.Symlink(repository("sdk-typescript"), filepath.Join(modules, "gander-browser")))
	if path := m.Write("example.m"+b.language, m.withServer(b.text)); b.language == "ts" {
		tools := repository("sdk-typescript/node_modules")
		m.run(node, tools+"/typescript/bin/tsc", path, "--strict", "--skipLibCheck", "--target", "es2022", "--module", "nodenext",
			"--lib", "esnext", "--typeRoots", tools+"/@types", "--types", "node")
	}
	return m.run(node, "example.mjs")
}

// rust builds an example with the adapter's dependencies, which are compiled already.
func (m *machine) rust(source string) string {
	m.adapter("rust")
	for to, from := range map[string]string{"Cargo.lock": "conformance/adapters/rust/Cargo.lock", "src/gander.rs": "sdk-rust/src/gander.rs"} {
		text, err := os.ReadFile(repository(from))
		m.must(err)
		m.Write(to, string(text))
	}
	if !strings.Contains(source, "fn main") {
		source = "fn main() -> gander::Result<()> {\n" + source + "Ok(())\n}"
	}
	m.Write("src/main.rs", source)
	m.Write("Cargo.toml", fmt.Sprintf("[package]\nname = \"docs-example\"\nedition = \"2021\"\n[dependencies]\nserde_json = \"1\"\ngander-browser.path = %q\n", repository("sdk-rust")))
	oneAtATime.Lock()
	defer oneAtATime.Unlock()
	m.build("cargo", "--config", "build.incremental=false", "build", "--quiet", "--offline", "--target-dir", repository("sdk-rust/target"))
	return m.run(repository("sdk-rust/target/debug/docs-example"))
}
