package service

import (
	"slices"
	"strings"
	"testing"

	"gander/core/child"
	"gander/core/engine/script/page"
	"gander/core/protocol"
	"gander/core/web"
)

func TestMain(m *testing.M) {
	child.Main(page.Task)
	m.Run()
}

// reachOut asks a host of its own for something in each way that the script engine has.
const reachOut = `
const ended = (target, ...types) => new Promise((end) => types.forEach((type) => target.addEventListener(type, end)))
const load = (tag, members) => ended(document.body.appendChild(Object.assign(document.createElement(tag), members)), 'load', 'error')
const xhr = new XMLHttpRequest()
xhr.open('GET', '//xhr.test/')
xhr.send()
Promise.allSettled([
	ended(xhr, 'loadend'), fetch('//fetch.test/'), fetch('/redirect?redirect.test'), import('http://module.test/'),
	load('script', {src: '//script.test/'}), load('link', {rel: 'stylesheet', href: '//sheet.test/'}),
	ended(new WebSocket('ws://socket.test/'), 'close'), ended(new EventSource('//events.test/'), 'error'),
	navigator.sendBeacon('//beacon.test/'),
]).then(() => 'ended')`

func TestTheScriptEngineHasOneGate(t *testing.T) {
	ways := strings.Fields("xhr fetch redirect module script sheet socket events beacon popup location")
	for name, test := range map[string]struct {
		network web.Options
		address string
		reached []string
	}{
		"private hosts":  {web.Options{}, "10.0.0.9", nil},
		"unlisted hosts": {web.Options{OnlyHosts: []string{"public.test"}}, "203.0.113.9", nil},
		"allowed hosts":  {web.Options{AllowHosts: []string{"10.0.0.0/8", "*.test"}}, "10.0.0.9", ways},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, test.network)
			for _, way := range ways {
				w.addresses[way+".test"] = test.address
			}
			svc := w.serve(t, Options{Caller: web.CallerLocal})
			for i, code := range []string{reachOut, "void open('http://popup.test/')", "void (location = 'http://location.test/')"} {
				svc.Do(t.Context(), call("navigate", `{"url":"http://public.test/","engine":"script"}`))
				if got := said(svc.Do(t.Context(), call("eval", `{"code":`+string(protocol.Quote(code))+`}`))); i == 0 && got != `"ended"` {
					t.Fatal(got)
				}
			}
			reached := strings.Fields(w.takeReached())
			if got := slices.DeleteFunc(slices.Clone(ways), func(way string) bool { return !slices.Contains(reached, way) }); !slices.Equal(got, test.reached) {
				t.Errorf("reached %q, want %q", got, test.reached)
			}
		})
	}
}
