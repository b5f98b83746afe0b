package static

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/form"
	"gander/core/web"
	"gander/core/weburl"
)

// Click does what HTML itself attaches to the nearest element, from n upwards, that reacts to clicks.
func (p *page) Click(ctx context.Context, n *html.Node) (engine.Effect, error) {
	effect, err := p.activate(n)
	if to := effect.Navigation; to != nil && to.Download {
		if mediaType, data, ok := weburl.Data(to.Request.URL); ok {
			to.Request, to.Loaded = nil, Made(ctx, p.resp, mediaType, data)
			err = web.ContextError(ctx, "reading the link's data")
		}
	}
	return p.owningUp(effect, n), err
}

func (p *page) activate(n *html.Node) (engine.Effect, error) {
	switch target := engine.ClickTarget(p.Document(), n); {
	case target == nil:
		return engine.Effect{}, nil
	case dom.IsControl(target):
		return p.activateControl(target)
	case target.DataAtom == atom.Summary:
		return p.toggleDetails(target.Parent), nil
	default:
		return p.follow(target), nil
	}
}

func (p *page) activateControl(control *html.Node) (engine.Effect, error) {
	doc := p.Document()
	owner := doc.FormOwner(control)
	switch kind := dom.InputType(control); {
	case kind == "checkbox" && doc.Checked(control):
		doc.SetChecked(control, false)
		return changed(control, engine.Unchecked), nil
	case form.IsCheckable(control) && !doc.Checked(control):
		doc.SetChecked(control, true)
		return changed(control, engine.Checked), nil
	case kind == "radio":
		return idle("It was already checked."), nil
	case kind == "file":
		return idle("To choose a file, use upload."), nil
	case control.DataAtom == atom.Select:
		return idle("To choose an option, use select."), nil
	case form.TakesText(control):
		return idle("To give it a value, use type."), nil
	case owner != nil && form.IsSubmitButton(control):
		return p.send(owner, control)
	case owner != nil && kind == "reset":
		p.form(owner).Reset()
		return changed(owner, engine.Reset), nil
	}
	return p.invoke(control), nil
}

// Follow returns the load that a link of any engine's page names, with the page's charset and
// referrer policy. It is nil if the link is only a script.
func Follow(from engine.Page, link *html.Node) *engine.Navigation {
	return (&page{resp: from.Response(), kind: from.Kind(), doc: from.Document()}).follow(link).Navigation
}

// Markup returns the HTML that the document of a page was built from.
func Markup(of engine.Page) string {
	if of.Kind() == engine.KindFeed {
		return dom.InnerHTML(of.Document().Root)
	}
	return (&page{resp: of.Response(), kind: of.Kind(), source: of.Source()}).markup()
}

func (p *page) follow(link *html.Node) engine.Effect {
	href := dom.Attr(link, "href")
	address, ok := p.Document().Resolve(form.EncodeQuery(href, p.charset()))
	if !ok {
		address = href // the client says what is wrong with it
	}
	if isScriptURL(address) {
		return engine.Effect{NeedsScripts: true}
	}
	navigation := p.navigation(link, &web.Request{Method: http.MethodGet, URL: address}, dom.Attr(link, "target"))
	navigation.Filename, navigation.Download = dom.LookupAttr(link, "download")
	return engine.Effect{Navigation: navigation}
}

func isScriptURL(address string) bool { return strings.HasPrefix(address, "javascript:") }

// Submit implements [engine.Actor].
func (p *page) Submit(_ context.Context, node *html.Node) (engine.Effect, error) {
	submitter := p.form(node).DefaultButton()
	if submitter != nil && p.Document().Disabled(submitter) {
		submitter = nil // a script would have enabled it
	}
	effect, err := p.send(node, submitter)
	return p.owningUp(effect, node), err
}

func (p *page) form(node *html.Node) form.Form {
	return form.Form{Doc: p.Document(), Node: node, Charset: p.charset(), Files: p.files}
}

// charset names the encoding that an HTML page was written in. Other pages were made by us, in UTF-8.
func (p *page) charset() string {
	if p.kind != engine.KindHTML {
		return ""
	}
	return Charset(p.resp)
}

func (p *page) send(node, submitter *html.Node) (engine.Effect, error) {
	s, err := p.form(node).Submit(submitter)
	switch {
	case err != nil:
		return engine.Effect{}, err
	case s.Method == form.MethodDialog:
		return p.setOpen(dom.Closest(node, isDialog), false), nil
	case isScriptURL(s.URL):
		return engine.Effect{NeedsScripts: true}, nil
	}
	req := &web.Request{Method: s.Method, URL: s.URL, Body: s.Body}
	if s.Method == form.MethodPost {
		req.Header = http.Header{"Content-Type": {s.ContentType}}
	}
	return engine.Effect{Navigation: p.navigation(node, req, s.Target)}, nil
}

func (p *page) navigation(source *html.Node, req *web.Request, target string) *engine.Navigation {
	req.Initiator = p.resp.Initiator()
	req.Initiator.URL = p.Document().URL // which a script may have changed
	policy := req.Initiator.ReferrerPolicy.Overridden(p.Document().Meta("referrer")).Overridden(dom.Attr(source, "referrerpolicy"))
	if dom.IsLink(source) && slices.Contains(strings.Fields(strings.ToLower(dom.Attr(source, "rel"))), "noreferrer") {
		policy = web.NoReferrer
	}
	req.Initiator.ReferrerPolicy = policy
	return &engine.Navigation{Source: source, Request: req, Tab: p.tabFor(target)}
}

// tabFor turns a target attribute into a tab's name. This engine loads no
// frames, so what is aimed at one opens in the page's place.
func (p *page) tabFor(target string) string {
	frames := map[string]bool{}
	for n := range dom.Elements(p.Document().Root) {
		switch n.DataAtom {
		case atom.Base:
			target = cmp.Or(target, dom.Attr(n, "target"))
		case atom.Iframe, atom.Frame:
			frames[dom.Attr(n, "name")] = true
		}
	}
	switch keyword := strings.ToLower(target); {
	case keyword == engine.NewTab:
		return engine.NewTab
	case keyword == "_self", keyword == "_parent", keyword == "_top", frames[target]:
		return ""
	}
	return target
}

func changed(n *html.Node, kind engine.ChangeKind) engine.Effect {
	return engine.Effect{Changes: []engine.Change{{Node: n, Kind: kind}}}
}

func idle(reason string) engine.Effect { return engine.Effect{Notes: []string{reason}} }
