package elements

import (
	"slices"
	"strings"

	"github.com/dop251/goja"
	whatwg "github.com/nlnwa/whatwg-url/url"
	"golang.org/x/net/html/atom"

	"gander/core/engine/script/event"
	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
	"gander/core/engine/script/webapi"
	"gander/core/engine/script/webdom/tree"
)

func isLink(n *tree.Node) bool {
	return n.IsElement() && (n.Raw.DataAtom == atom.A || n.Tag() == atom.Area) && (n.Has("href") || n.Has("xlink:href"))
}

func (x *Elements) follow(link *tree.Node, click *event.Event) {
	if link.Doc.Window == nil || EditingHost(link) != nil {
		return
	}
	to := host.Navigation{
		URL: link.Doc.Resolve(link.Attr("href") + link.Attr("xlink:href")), Target: link.Attr("target"),
		Download: link.Has("download"), Filename: link.Attr("download"), ReferrerPolicy: link.Attr("referrerpolicy"),
	}
	if slices.Contains(relations(link), "noreferrer") {
		to.ReferrerPolicy = "no-referrer"
	}
	to.Target = targetOr(link, to.Target)
	if click.Fields["ctrlKey"] == true || click.Fields["metaKey"] == true {
		to.Target = "_blank"
	}
	x.Navigate(link, to)
}

// targetOr returns target or, if that is empty, the one that n's document names in a base element.
func targetOr(n *tree.Node, target string) string {
	if target != "" {
		return target
	}
	if base := n.Doc.Node.Find(func(n *tree.Node) bool { return n.Tag() == atom.Base && n.Has("target") }); base != nil {
		return base.Attr("target")
	}
	return ""
}

func relations(n *tree.Node) []string { return tree.Fields(strings.ToLower(n.Attr("rel"))) }

func (x *Elements) declareLinks() {
	x.Extend(func(c tree.Class) {
		tree.ReflectTokens(c, "relList", "rel", "stylesheet", "preload", "modulepreload", "prefetch", "preconnect", "dns-prefetch", "icon")
	}, "HTMLLinkElement")
	x.Extend(func(c tree.Class) {
		reflectAll(c, "@href")
		c.Method("toString", func(n *tree.Node, _ js.Call) any { return urlOf(n, "href") })
		for _, part := range webapi.URLParts() {
			c.Accessor(part.Name, func(n *tree.Node) any {
				if url, err := whatwg.Parse(urlOf(n, "href")); err == nil {
					return part.Get(url)
				}
				return ""
			}, func(n *tree.Node, v goja.Value) {
				if url, err := whatwg.Parse(urlOf(n, "href")); err == nil && part.Set != nil {
					part.Set(url, v.String())
					n.SetAttr("href", url.String())
				}
			})
		}
	}, "HTMLAnchorElement", "HTMLAreaElement")
}
