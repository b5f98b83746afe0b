package loader

import (
	"slices"
	"strings"

	"gander/core/engine/script/host"
	"gander/core/engine/script/wire"
	"gander/core/weburl"
)

// Attributes are those of a script or a link element.
type Attributes map[string]string

func (a Attributes) has(name string) bool {
	_, ok := a[name]
	return ok
}

// A kind is what a script element holds.
type kind uint8

const (
	dataBlock kind = iota
	classicScript
	moduleScript
	importMapScript
)

func (a Attributes) kind() kind {
	declared := strings.ToLower(strings.TrimSpace(a["type"]))
	if !a.has("type") && a["language"] != "" {
		declared = "text/" + strings.ToLower(a["language"])
	}
	switch {
	case declared == "module":
		return moduleScript
	case declared == "importmap":
		return importMapScript
	case (declared == "" || isJavaScript(declared)) && !a.has("nomodule"):
		return classicScript
	}
	return dataBlock
}

// Request returns the request for what an element names, a "script" or a "style", as its crossorigin attribute has it.
func (a Attributes) Request(url, destination string) host.Request {
	if !a.has("crossorigin") {
		return host.Request{URL: url, Destination: destination, Mode: "no-cors", Credentials: "include"}
	}
	return a.corsRequest(url, destination)
}

func (a Attributes) moduleRequest(url string) host.Request { return a.corsRequest(url, "script") }

func (a Attributes) corsRequest(url, destination string) host.Request {
	request := host.Request{URL: url, Destination: destination}
	if strings.EqualFold(a["crossorigin"], "use-credentials") {
		request.Credentials = "include"
	}
	return request
}

// PreloadOf returns what a script or a link element is going to load, if anything.
func PreloadOf(tag string, a Attributes, base *weburl.Base) (preload wire.Preload, ok bool) {
	address := a["href"]
	if tag == "script" {
		address = a["src"]
	}
	url, _ := base.Resolve(address)
	if address == "" || !strings.HasPrefix(url, "http") {
		return preload, false
	}
	relations := strings.Fields(strings.ToLower(a["rel"]))
	switch {
	case tag == "script" && a.kind() == classicScript, slices.Contains(relations, "preload") && a["as"] == "script":
		return wire.Preload{Request: a.Request(url, "script")}, true
	case tag == "script" && a.kind() == moduleScript, slices.Contains(relations, "modulepreload"):
		return wire.Preload{Request: a.moduleRequest(url), Module: true}, true
	case slices.Contains(relations, "stylesheet") && !slices.Contains(relations, "alternate"):
		return wire.Preload{Request: a.Request(url, "style")}, true
	}
	return preload, false
}

// Preload starts compiling a script that the document is going to run.
func (l *Loader) Preload(preload wire.Preload) {
	switch request := preload.Request; {
	case preload.Module:
		l.moduleAt(request)
	case request.Destination == "script":
		l.preloaded[request.URL] = l.classicAt(request, "")
	}
}
