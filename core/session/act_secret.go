package session

import (
	"context"
	"net/url"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/weburl"
)

// expandFor replaces the handles in text that is about to be typed. Both the
// page and the place that the field's form is sent to must be of the secret's site.
func (s *Session) expandFor(p *Page, field *html.Node, text string) (string, error) {
	doc := p.Document()
	if owner := doc.FormOwner(field); owner != nil && dom.Attr(owner, "action") != "" {
		action, _ := doc.Resolve(dom.Attr(owner, "action"))
		if host := weburl.Host(action); host != "" {
			if err := s.state.Vault.Check(text, host); err != nil {
				return "", err
			}
		}
	}
	return s.state.Vault.Expand(text, weburl.Host(doc.OriginOf(field)))
}

// guard keeps a secret that is typed into a field out of every output. value is text with its handles expanded.
func (s *Session) guard(ctx context.Context, p *Page, field *html.Node, text, value string, sensitive bool) {
	doc := p.Document()
	if sensitive || doc.TakesPassword(field) { // The later values of one that is only concealed need not be secrets.
		s.state.Vault.Add(value, weburl.Host(doc.OriginOf(field)))
		if value != "" && !isByModel(ctx) {
			s.state.Vault.Entrust(value)
			p.egress.NoteSecret()
		}
	}
	// The redactor would not know a secret that a reader had cut short.
	if sensitive || value != text {
		doc.Conceal(field)
	}
	if delete(p.input.handles, field); value != text {
		p.input.handles[field] = text
		p.egress.Confine(text)
	}
}

// guardRequest learns the passwords that a form is about to send, however they got into it, and holds
// the secrets given by handle to their site, wherever a button or a redirect would take them.
func (s *Session) guardRequest(p *Page, navigation *engine.Navigation) {
	var given []string
	doc, request := p.Document(), navigation.Request
	if p.run != nil { // Its scripts may have put any of its values anywhere.
		s.LearnPasswords(p)
	} else {
		for _, control := range doc.Controls(navigation.Source) {
			if doc.TakesPassword(control) {
				s.state.Vault.Add(doc.Value(control), weburl.Host(doc.URL))
			}
			if text, ok := p.input.handles[control]; ok {
				given = append(given, text)
			}
		}
	}
	first := true
	request.CheckHop = func(u *url.URL, hasBody bool) error {
		if !first && !hasBody {
			return nil
		}
		first = false
		for _, text := range given {
			if err := s.state.Vault.Check(text, u.Hostname()); err != nil {
				return err
			}
		}
		if p.run != nil && request.Initiator != nil {
			return p.egress.CheckHop(u, hasBody)
		}
		return nil
	}
}
