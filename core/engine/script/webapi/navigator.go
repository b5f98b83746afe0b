package webapi

import (
	"runtime"
	"strings"

	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
	"gander/core/internal/mimetype"
)

func (a *API) installNavigator() { a.declareSingleton("navigator", "Navigator", a.defineNavigator) }

func (a *API) defineNavigator(c js.Class[*singleton]) {
	a.watchAbsent(a.Prototype("Navigator"), "navigator.", absentOfNavigator)
	agent := a.host.Settings().UserAgent
	c.Fixed(map[string]any{
		// The HTML standard prescribes these for every browser.
		"appCodeName": "Mozilla", "appName": "Netscape", "product": "Gecko", "productSub": "20030107", "vendor": "", "vendorSub": "",

		"userAgent": agent, "appVersion": strings.TrimPrefix(agent, "Mozilla/"), "platform": platform(),
		"language": "en-US", "languages": []string{"en-US", "en"},
		"webdriver": true, "onLine": true, "cookieEnabled": true, "doNotTrack": nil, "pdfViewerEnabled": false,
		"hardwareConcurrency": 1, "maxTouchPoints": 0, "plugins": []any{}, "mimeTypes": []any{},
	})
	c.Method("javaEnabled", func(*singleton, js.Call) any { return false })
	c.Method("sendBeacon", func(_ *singleton, call js.Call) any {
		request := host.Request{Method: "POST", URL: a.requestURL(call.String(0)), Mode: "no-cors", Credentials: "include", Background: true}
		var header headers
		if data := call.Argument(1); !js.IsNullish(data) {
			request.Body = a.serializeBody(data, &header)
		}
		if kind := header.get("content-type"); kind != "" && !mimetype.IsFormType(kind) {
			request.Mode = "cors"
		}
		request.Header = header.wire()
		a.Fetch(request, host.Receiver{})
		return true
	})
}

func platform() string {
	switch runtime.GOOS {
	case "darwin":
		return "MacIntel"
	case "windows":
		return "Win32"
	}
	return "Linux x86_64"
}
