package webdom_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"gander/conformance/harness"
	"gander/core/engine"
	"gander/core/engine/script/js"
	"gander/core/engine/script/webdom/tree"
	"gander/core/form"
)

func TestAgainstChromium(t *testing.T) {
	chromium := harness.StartChromium(t)
	t.Run("random operations", func(t *testing.T) { randomOperations(t, openBoth(t, chromium, "random.html")) })
	t.Run("probes", func(t *testing.T) { probes(t, openBoth(t, chromium, "probes.html")) })
	t.Run("loading", func(t *testing.T) { compare(t, openBoth(t, chromium, "loading.html"), "the load", "finished") })
	t.Run("actions", func(t *testing.T) { actions(t, openBoth(t, chromium, "actions.html")) })
}

func compare(t *testing.T, p pair, what, script string) {
	ours, theirs := p.evaluate(script)
	for i := range max(len(ours), len(theirs)) {
		if ours, theirs = append(ours, "(nothing)"), append(theirs, "(nothing)"); ours[i] != theirs[i] {
			t.Errorf("%s, line %d:\nChromium %s\n    ours %s", what, i, theirs[i], ours[i])
			return
		}
	}
}

// randomOperations runs more sequences if GANDER_DOM_SEEDS says how many.
func randomOperations(t *testing.T, p pair) {
	const steps = 60
	seeds, _ := strconv.Atoi(cmp.Or(os.Getenv("GANDER_DOM_SEEDS"), "25"))
	for seed := 1; seed <= seeds; seed++ {
		ours, theirs := p.evaluate(fmt.Sprintf("run(%d, %d)", seed, steps))
		if len(theirs) != steps || len(ours) != steps {
			t.Fatalf("seed %d gave %q here and %q in Chromium", seed, ours, theirs)
		}
		for i := range theirs {
			if ours[i] != theirs[i] {
				t.Errorf("seed %d, step %d:\n  before %s\nChromium %s\n    ours %s", seed, i, theirs[max(i-1, 0)], theirs[i], ours[i])
				break
			}
		}
	}
}

func probes(t *testing.T, p pair) {
	source, err := os.ReadFile("testdata/probes.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(source)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			if ours, theirs := p.evaluate(fmt.Sprintf("probe(%q)", line)); ours[0] != theirs[0] {
				t.Errorf("%s\nChromium %s\n    ours %s", line, theirs[0], ours[0])
			}
		}
	}
}

func actions(t *testing.T, p pair) {
	p.theirs.Call("Emulation.setFocusEmulationEnabled", harness.Params{"enabled": true})
	for step := range strings.SplitSeq(`hover plain, click plain, click button, click box, click label, click radio2, press radio2 ArrowUp, press box Space,
		click cancelled, click disabled, click nofocus, click unpressed, click nested, click holder, click summary, click inner, press text a, press text B, press text Backspace,
		press text Control+a, press text 7, press text Tab, press area x, press area Enter, press area Shift+Tab, press text Enter, press button Enter,
		press button Space, click submit, click reset, click submit, press select ArrowDown, choose select, fill text hello, upload file,
		press editable z, press editable Backspace,
		press editable End, press editable q, press editable ArrowLeft, press editable r, press editable Home, press editable Delete,
		click opener, press close Escape, click opener, click close, click popper, click plain, press link Enter`, ",") {
		words := strings.Fields(step)
		element := fmt.Sprintf("find(%q)", words[1])
		value, _ := p.ours.realm.VM.RunString(element)
		n := js.As[*tree.Node](p.ours.realm, value)
		switch words[0] {
		case "press":
			key, err := engine.ParseKey(words[2])
			if err != nil {
				t.Fatal(err)
			}
			p.ours.do(func() { p.ours.dom.User.Press(n, key) })
			p.theirs.Evaluate(element + ".focus()")
			press(p.theirs, key)
		case "fill": // we send change at once, and Chromium when the focus leaves
			rest, last := words[2][:len(words[2])-1], engine.Key{Name: words[2][len(words[2])-1:]}
			p.ours.do(func() { p.ours.dom.User.SetValue(n, words[2]) })
			p.theirs.Evaluate(fmt.Sprintf("%s.focus(), %[1]s.select()", element))
			p.theirs.Call("Input.insertText", harness.Params{"text": rest})
			press(p.theirs, last)
			p.ours.evaluate(element + ".blur()")
			p.theirs.Evaluate(element + ".blur()")
		case "choose": // as the keyboard does
			p.ours.do(func() { p.ours.dom.User.Select(n, []*tree.Node{n.First()}) })
			p.theirs.Evaluate(element + ".focus()")
			p.theirs.Evaluate("muted = /key/")
			press(p.theirs, engine.Key{Name: "ArrowUp"})
			p.theirs.Evaluate("muted = /^$/")
		case "upload":
			path, _ := filepath.Abs("testdata/sheet.css")
			p.ours.do(func() { p.ours.dom.User.SetFiles(n, []form.File{{Name: "sheet.css"}}) })
			p.theirs.Call("DOM.setFileInputFiles", harness.Params{"files": []string{path}, "objectId": p.theirs.Evaluate(element)["objectId"]})
		case "hover":
			p.ours.do(func() { p.ours.dom.User.Hover(n) })
			point(p.theirs, element, "mouseMoved")
		default:
			p.ours.do(func() { p.ours.dom.User.Click(n) })
			point(p.theirs, element, "mouseMoved", "mousePressed", "mouseReleased")
		}
		compare(t, p, strings.TrimSpace(step), "drain()")
	}
}

func point(chromium *harness.Chromium, element string, events ...string) {
	middle := func(start, size string) any {
		return chromium.Evaluate(fmt.Sprintf("(r => r.%s + r.%s / 2)(%s.getBoundingClientRect())", start, size, element))["value"]
	}
	x, y := middle("x", "width"), middle("y", "height")
	for _, kind := range events {
		params := harness.Params{"type": kind, "x": x, "y": y}
		if kind != "mouseMoved" {
			params["button"], params["clickCount"] = "left", 1
		}
		chromium.Call("Input.dispatchMouseEvent", params)
	}
}

func press(chromium *harness.Chromium, key engine.Key) {
	code, number, isShifted := key.Code()
	modifiers := map[bool]int{true: 2}[key.Control] | map[bool]int{true: 8}[key.Shift || isShifted]
	params := harness.Params{"type": "keyDown", "key": key.Name, "code": code, "windowsVirtualKeyCode": number, "modifiers": modifiers, "text": key.Text()}
	if key.Name == "Enter" {
		params["text"] = "\r"
	}
	chromium.Call("Input.dispatchKeyEvent", params)
	params["type"] = "keyUp"
	chromium.Call("Input.dispatchKeyEvent", params)
}

func BenchmarkInstall(b *testing.B) {
	for b.Loop() {
		open(b, "http://localhost/frame.html")
	}
}

// BenchmarkScripts runs the common patterns at two sizes, to show that none is quadratic.
func BenchmarkScripts(b *testing.B) {
	for _, name := range []string{"build", "index", "drain", "measure", "thrash", "options", "observe", "rows", "write", "controls", "rules", "listen"} {
		for _, size := range []int{1000, 10000} {
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				p := open(b, "http://localhost/bench.html")
				for b.Loop() {
					p.evaluate(fmt.Sprintf("%s(%d)", name, size))
				}
			})
		}
	}
}
