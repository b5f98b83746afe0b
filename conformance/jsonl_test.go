package conformance

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unicode/utf16"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

func command(seq int, action string) string {
	return fmt.Sprintf(`{"id":"c%d","action":%q,"v":1,"seq":%[1]d}`+"\n", seq, action)
}

func TestJSONLEnvelope(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	home.Write("in.jsonl", "\uFEFF"+strings.Join([]string{
		`not json`,
		`{"id":"a","action":"config","v":1,"seq":0,"unknown":1}`,
		``,
		`{"id":"b","action":"config","v":1.0,"seq":5.0}`,
		`{"id":"c","action":"config","v":1,"seq":5}`,
		`{"id":"d","action":"fly","v":1,"seq":9}`,
		`{"id":"e","action":"fetch","v":1,"seq":9,"url":1}`,
		`{"id":"f","action":"info","v":2,"seq":9}`,
		`{"action":"info","v":1}`,
		`{"id":"g","action":"links","v":1,"seq":6}`,
		`{"id":"h","action":"close","v":1,"seq":7}`,
		`{"id":"i","action":"info","v":1,"seq":8}`,
	}, "\r\n"))
	if out := home.Run("", "batch", "in.jsonl"); out.ExitCode != 0 || out.Stdout != "" {
		t.Fatalf("%+v", out)
	}
	lines := harness.Output{Stdout: home.Read("results.jsonl")}.Lines()
	wantPrefixes(t, lines,
		`{"id":"","ok":false,"seq":0,"error":"parse error`,
		`{"id":"a","ok":true,"seq":0,"status":"configured"}`,
		`{"id":"b","ok":true,"seq":5,`,
		`{"id":"c","ok":false,"seq":5,"error":"seq 5 is not above`,
		`{"id":"d","ok":false,"seq":9,"error":"unknown method: fly`,
		`{"id":"e","ok":false,"seq":9,"error":"fetch: url must be of type string, not number","code":"INVALID_COMMAND","retryable":false}`,
		`{"id":"f","ok":false,"seq":9,"error":"protocol version 2 is not supported`,
		`{"id":"","ok":false,"seq":6,"error":"the command needs \"id\"`,
		`{"id":"g","ok":false,"seq":6,"error":"no page`,
		`{"id":"h","ok":true,"seq":7,"result":"bye"}`,
	)
}

func TestBatchReadsUTF16(t *testing.T) {
	t.Parallel()
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + command(1, "info"))) {
		encoded = append(encoded, byte(unit), byte(unit>>8))
	}
	home := harness.NewHome(t)
	wantPrefixes(t, home.Run(string(encoded), "batch", "-", "--output", "-").Lines(), `{"id":"c1","ok":true`)
	wantParts(t, home.Run(string(encoded)).Stdout, "write it in UTF-8")
}

func TestResultsAreRotatedAndNeverWrittenOverTheCommands(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	full := strings.Repeat("x", 10<<20) + "\n"
	home.Write("out.1.jsonl", "kept")
	home.Write("out.jsonl", full)
	home.Write("in.jsonl", command(1, "info"))
	home.Run("", "batch", "in.jsonl", "--output", "out.jsonl")
	if home.Read("out.1.jsonl") != "kept" || home.Read("out.2.jsonl") != full || !strings.HasPrefix(home.Read("out.jsonl"), `{"id":"c1"`) {
		t.Error("the full file was not set aside under the first free number")
	}
	if out := home.Run("", "watch", "in.jsonl", "--output", "./in.jsonl"); out.ExitCode != 1 || home.Read("in.jsonl") != command(1, "info") {
		t.Errorf("%+v", out)
	}
}

func TestWatchTakesNoDashForAFile(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	home.Write("in.jsonl", command(1, "quit"))
	wantFailure(t, home, "gander batch - --output -", "watch", "in.jsonl", "--output", "-")
	wantFailure(t, home, "gander batch - --output -", "watch", "-")
}

func TestWatchFollowsItsFileThroughEveryKindOfWrite(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	watch := harness.Must(driver.StartWatch(home))
	wantAnswer := func(seq int) {
		t.Helper()
		wantParts(t, string(harness.Must(watch.Receive())), fmt.Sprintf(`{"id":"c%d","ok":true,"seq":%[1]d,`, seq))
	}

	harness.Must(0, watch.Append(command(1, "info")+command(2, "info")[:20]))
	wantAnswer(1)
	harness.Must(0, watch.Append(command(2, "info")[20:]))
	wantAnswer(2)

	home.Write("commands.jsonl", command(3, "info"))
	wantAnswer(3)
	home.Write("commands.jsonl", command(4, "info")) // The same size as before.
	wantAnswer(4)

	saved := home.Write("editor.tmp", command(4, "info")+command(5, "quit"))
	harness.Must(0, os.Rename(saved, filepath.Join(home.Dir, "commands.jsonl")))
	wantAnswer(5)
	if err := watch.Cmd.Wait(); err != nil {
		t.Error(err)
	}
}

func TestRestartedWatchSkipsWhatItHasAnswered(t *testing.T) {
	t.Parallel()
	home := harness.NewHome(t)
	first := command(1, "info") + "broken\n" + command(2, "quit")
	home.Write("in.jsonl", first)
	home.Run("", "watch", "in.jsonl")
	home.Write("results.jsonl", home.Read("results.jsonl")+`{"id":"c1","ok":tr`)
	home.Write("in.jsonl", first+command(1, "history")+command(2, "quit"))
	wantParts(t, home.Run("", "watch", "in.jsonl").Stderr, `"skipped":3`)
	wantPrefixes(t, harness.Output{Stdout: home.Read("results.jsonl")}.Lines()[3:],
		`{"id":"c1","ok":tr`, `{"id":"c1","ok":true,"seq":1,"entries":[]`, `{"id":"c2","ok":true,"seq":2,"status":"quit"}`)
}

func TestWatchServesAShellClient(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs sh")
	}
	t.Parallel()
	home, site := harness.NewHome(t), harness.NewSite(t, map[string]string{"index.html": "<h1>Hello</h1>"})
	output := harness.Must(home.Command("sh", "-c", `
		touch in.jsonl out.jsonl
		"$0" watch in.jsonl --output out.jsonl <&- &
		ask() {
			echo "{\"id\":\"x\",\"v\":1,\"seq\":$1,$2}" >> in.jsonl
			until tail -n 2 out.jsonl | grep "\"seq\":$1"; do sleep 0.01; done
		}
		ask 1 "\"action\":\"fetch\",\"url\":\"$1\""
		ask 2 '"action":"quit"'
		wait $!`, harness.Binary(), site.URL).Output())
	wantParts(t, string(output), `"markdown":"# Hello"`, `"status":"quit"`)
}
