package webapi

import (
	"strings"

	"github.com/dop251/goja"
	whatwg "github.com/nlnwa/whatwg-url/url"

	"gander/core/engine/script/event"
	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
	"gander/core/weburl"
)

type location struct {
	js.Wrapper
	href   string
	parsed *whatwg.Url
}

func (*location) Interface() string { return "Location" }

// address returns the document's URL, which must not be changed.
func (a *API) address() *whatwg.Url {
	if l, href := &a.location, a.host.URL(); l.parsed == nil || l.href != href {
		parsed, err := whatwg.Parse(href)
		if err != nil {
			parsed, _ = whatwg.Parse("about:blank")
		}
		l.href, l.parsed = href, parsed
	}
	return a.location.parsed
}

func (a *API) origin() string { return originOf(a.address()) }

func (a *API) isSecureContext() bool {
	u, err := weburl.Parse(a.host.URL())
	return err == nil && weburl.IsTrustworthy(u)
}

// Location returns window.location.
func (a *API) Location() *goja.Object {
	a.Prototype("Location") // whose definition makes the object
	return a.Wrap(&a.location)
}

// Navigate goes to an absolute URL, as a link does: to a fragment of this document at once, else by asking the host.
func (a *API) Navigate(url string, replace bool) {
	from := a.host.URL()
	replace = replace || url == from
	if !strings.Contains(url, "#") || !weburl.SamePage(url, from) {
		a.host.Navigate(host.Navigation{URL: url, Replace: replace})
		return
	}
	a.record(url, goja.Null(), replace)
	a.announceMove(from)
}

// announceMove tells the page that it has come to another of its own history entries.
func (a *API) announceMove(from string) {
	to := a.host.URL()
	a.fireAs("PopStateEvent", a.document.Window, "popstate", event.Fields{"state": a.history.current().state})
	if from != to && weburl.SamePage(from, to) {
		a.loop.Post(func() {
			a.fireAs("HashChangeEvent", a.document.Window, "hashchange", event.Fields{"oldURL": from, "newURL": to})
		})
	}
}

func (a *API) installLocation() {
	js.Declare(a.Realm, "Location", "", a.defineLocation)
	get := a.Function("location", func(js.Call) any { return a.Location() })
	set := a.procedure("location", func(call js.Call) { a.Navigate(a.resolve(call.String(0)), false) })
	_ = a.VM.GlobalObject().DefineAccessorProperty("location", get, set, goja.FLAG_FALSE, goja.FLAG_TRUE)
	a.Lazy("origin", func() any { return a.origin() })
	a.Lazy("isSecureContext", func() any { return a.isSecureContext() })
	a.Lazy("crossOriginIsolated", func() any { return false })
}

func (a *API) defineLocation(c js.Class[*location]) {
	c.Accessor("href", func(*location) any { return a.host.URL() }, func(_ *location, v goja.Value) { a.Navigate(a.resolve(v.String()), false) })
	for _, part := range URLParts() {
		if part.Name == "username" || part.Name == "password" {
			continue
		}
		var set func(*location, goja.Value)
		if part.Set != nil {
			set = func(_ *location, v goja.Value) {
				to, value := a.address().Clone(), v.String()
				if part.Name == "hash" {
					value = "#" + strings.TrimPrefix(value, "#")
				}
				if part.Set(to, value); part.Name != "hash" || to.Hash() != a.address().Hash() {
					a.Navigate(to.String(), false)
				}
			}
		}
		c.Accessor(part.Name, func(*location) any { return part.Get(a.address()) }, set)
	}
	c.Action("assign", func(_ *location, call js.Call) { a.Navigate(a.resolve(call.String(0)), false) })
	c.Action("replace", func(_ *location, call js.Call) { a.Navigate(a.resolve(call.String(0)), true) })
	c.Action("reload", func(*location, js.Call) { a.host.Navigate(host.Navigation{}) })
	c.Method("toString", func(*location, js.Call) any { return a.host.URL() })
	// The members of a Location are its own properties, and routers copy it by spreading.
	object := a.Constructor("Object")
	a.method(object, "defineProperties", a.Location(), a.method(object, "getOwnPropertyDescriptors", a.Prototype("Location")))
	_ = a.Location().Delete("constructor")
}
