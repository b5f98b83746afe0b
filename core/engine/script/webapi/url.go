package webapi

import (
	"github.com/dop251/goja"
	whatwg "github.com/nlnwa/whatwg-url/url"

	"gander/core/engine/script/js"
	"gander/core/weburl"
)

// URLPart is an attribute that URL, Location and links have in common.
type URLPart struct {
	Name string
	Get  func(*whatwg.Url) string
	Set  func(*whatwg.Url, string) // nil if it is read-only
}

// URLParts lists those attributes, but for href.
func URLParts() []URLPart {
	type u = whatwg.Url
	return []URLPart{
		{"origin", originOf, nil},
		{"protocol", (*u).Protocol, (*u).SetProtocol},
		{"username", (*u).Username, (*u).SetUsername},
		{"password", (*u).Password, (*u).SetPassword},
		{"host", (*u).Host, (*u).SetHost},
		{"hostname", (*u).Hostname, (*u).SetHostname},
		{"port", (*u).Port, (*u).SetPort},
		{"pathname", (*u).Pathname, (*u).SetPathname},
		{"search", (*u).Search, (*u).SetSearch},
		{"hash", (*u).Hash, (*u).SetHash},
	}
}

func originOf(u *whatwg.Url) string {
	if u.Scheme() == "blob" {
		if inner, err := whatwg.Parse(u.Pathname()); err == nil {
			return originOf(inner)
		}
	}
	if !u.IsSpecialScheme() {
		return "null"
	}
	return u.Protocol() + "//" + u.Host()
}

// resolve makes a script's URL absolute, and throws a SyntaxError if it is not valid.
func (a *API) resolve(ref string) string {
	absolute, ok := weburl.Resolve(a.document.BaseURL(), ref)
	if !ok {
		a.Throw("SyntaxError", "'%s' is not a valid URL.", ref)
	}
	return absolute
}

type urlObject struct {
	js.Wrapper
	url    *whatwg.Url
	params *searchParams // nil until it is asked for
}

func (*urlObject) Interface() string { return "URL" }

// parseURL reads the arguments of new URL, and returns nil if they make none.
func parseURL(call js.Call) *urlObject {
	u, err := whatwg.Parse(call.StringOr(1, call.String(0)))
	if err == nil && call.Has(1) {
		u, err = u.Parse(call.String(0))
	}
	if err != nil {
		return nil
	}
	return &urlObject{url: u}
}

func (u *urlObject) syncParams() {
	if u.params != nil {
		u.params.list = parseQuery(u.url.Query())
	}
}

func (a *API) installURL() {
	js.Declare(a.Realm, "URL", "", a.defineURL)
	js.Declare(a.Realm, "URLSearchParams", "", a.defineSearchParams)
	a.Lazy("webkitURL", func() any { return a.Constructor("URL") })
}

func (a *API) defineURL(c js.Class[*urlObject]) {
	c.New(func(call js.Call) js.Wrappable {
		u := parseURL(call)
		if u == nil {
			a.ThrowType("Failed to construct 'URL': Invalid URL")
		}
		return u
	})
	c.Static("parse", func(call js.Call) any { return parseURL(call) })
	c.Static("canParse", func(call js.Call) any { return parseURL(call) != nil })
	c.Static("createObjectURL", func(call js.Call) any {
		url := "blob:" + a.origin() + "/" + randomUUID()
		a.objectURLs[url] = js.Arg[*Blob](call, 0)
		return url
	})
	c.Static("revokeObjectURL", func(call js.Call) any {
		delete(a.objectURLs, call.String(0))
		return goja.Undefined()
	})
	for _, part := range URLParts() {
		var set func(*urlObject, goja.Value)
		if part.Set != nil {
			set = func(u *urlObject, v goja.Value) {
				part.Set(u.url, v.String())
				u.syncParams()
			}
		}
		c.Accessor(part.Name, func(u *urlObject) any { return part.Get(u.url) }, set)
	}
	c.Accessor("href", func(u *urlObject) any { return u.url.String() }, func(u *urlObject, v goja.Value) {
		parsed, err := whatwg.Parse(v.String())
		if err != nil {
			a.ThrowType("Failed to set the 'href' property on 'URL': Invalid URL")
		}
		u.url = parsed
		u.syncParams()
	})
	c.Getter("searchParams", func(u *urlObject) any {
		if u.params == nil {
			u.params = &searchParams{owner: u}
			u.syncParams()
		}
		return u.params
	})
	for _, name := range []string{"toString", "toJSON"} {
		c.Method(name, func(u *urlObject, _ js.Call) any { return u.url.String() })
	}
}
