package language

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dop251/goja"
)

func TestAQuickenedPatternMatchesTheSame(t *testing.T) {
	random, vm := rand.New(rand.NewPCG(1, 2)), goja.New()
	sequence := func(length int, parts ...string) string {
		var s strings.Builder
		for range length {
			s.WriteString(parts[random.IntN(len(parts))])
		}
		return s.String()
	}
	compiled, _ := vm.RunString(`(pattern, flags, text) => JSON.stringify(text.match(new RegExp(pattern, flags)))`)
	match, _ := goja.AssertFunction(compiled)
	for range 300 {
		pattern := sequence(3, `.`, `\S`, `\W+`, `\D`, `\.`, `\\`, `S`, `[.\]]`, `[^\d.]`, `(.)`, `\[`, `é`)
		flags, text := vm.ToValue(sequence(1, "g", "gs", "gu")), vm.ToValue(sequence(60, "a", "S", ".", " ", "\n", "\r", "\u2028", "1", `\`, "[", "]", "é", "😀"))
		// Without the flag i, which is what makes the original too slow to try often.
		want, err := match(nil, vm.ToValue(pattern), flags, text)
		got, quickErr := match(nil, vm.ToValue(quicken(pattern, flags.String()+"i")), flags, text)
		if undone := unquicken().Replace(quicken(pattern, flags.String()+"i")); undone != pattern {
			t.Fatalf("/%s/ reads as /%s/", pattern, undone)
		}
		if err != nil || quickErr != nil || !got.StrictEquals(want) {
			t.Fatalf("/%s/%s on %q gives %v, %v; want %v, %v", pattern, flags, text, got, quickErr, want, err)
		}
	}
}
