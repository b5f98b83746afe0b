package perform

import (
	"context"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/naming"
	"gander/core/protocol"
	"gander/core/runner/grammar"
	"gander/core/runner/locate"
	"gander/core/session"
)

// loginForm is what a page shows of a login. Where that takes two pages, each has one of the fields.
type loginForm struct{ user, password *html.Node }

func (p *performance) logIn(ctx context.Context) error {
	p.Next = grammar.Step{} // No later check excuses a login that was refused.
	if p.URL != "" {
		if err := p.open(ctx, p.URL, p.written.URL); err != nil {
			return err
		}
	}
	page, login, err := p.reachLogin(ctx)
	if err != nil {
		return err
	} else if login.user == nil {
		return &Failure{"a field for the user's name", "the form has only a password"}
	}
	if err = p.enter(ctx, page, login.user, p.Name, p.written.Name); err == nil && login.password == nil {
		err = p.sendLogin(ctx, page, login.user)
	}
	if err != nil {
		return err
	}
	// Typing may have redrawn the form.
	err = p.until(ctx, patience, func(current *session.Page) (err error) {
		page = current
		if login, err = findLogin(page); err == nil && login.password == nil {
			return &Failure{"a password field", "the page shows " + p.quote(pageText(page))}
		}
		return err
	})
	if err == nil {
		err = p.enter(ctx, page, login.password, p.Value, p.written.Value)
	}
	if err != nil {
		return err
	}
	before := locate.Lines(page.Document(), page.Document().Body())
	if err := p.sendLogin(ctx, page, login.password); err != nil {
		return err
	}
	return p.until(ctx, patience, func(page *session.Page) error {
		p.Remark = "Logged in, and came to " + page.URL()
		return p.judgeLogin(page, before)
	})
}

// reachLogin finds the form, by way of the page's link to it if need be.
func (p *performance) reachLogin(ctx context.Context) (page *session.Page, login loginForm, err error) {
	for _, followed := range []bool{false, true} {
		var way *html.Node
		err = p.until(ctx, patience, func(current *session.Page) (err error) {
			page = current
			if login, err = findLogin(page); err != nil || login != (loginForm{}) {
				return err
			}
			if ways := controlsNamed(page, loginNames()); len(ways) > 0 && !followed {
				way, err = page.Single(ways)
				return err
			}
			return &Failure{"a login form", "the page shows " + p.quote(pageText(page))}
		})
		if err == nil && way != nil {
			err = p.provoke(ctx, page, session.Click(refOf(page, way)))
		}
		if err != nil || way == nil {
			break
		}
	}
	return page, login, err
}

func loginNames() []string  { return []string{"log in", "login", "sign in", "signin", "log on"} }
func logoutNames() []string { return []string{"log out", "logout", "sign out", "signout", "log off"} }

func controlsNamed(page *session.Page, names []string) []*html.Node {
	controls, _ := locate.All(page, grammar.Target{}, locate.Clickable)
	return slices.DeleteFunc(controls, func(n *html.Node) bool {
		return !slices.ContainsFunc(naming.Names(page.Document(), n), func(name string) bool { return slices.Contains(names, name) })
	})
}

// findLogin returns the zero form if the page has none.
func findLogin(page *session.Page) (login loginForm, err error) {
	doc := page.Document()
	fields, _ := locate.All(page, grammar.Target{}, locate.Field)
	passwords := slices.DeleteFunc(slices.Clone(fields), func(n *html.Node) bool { return dom.InputType(n) != "password" })
	if len(passwords) == 0 {
		passwords = dom.Filter(fields, doc.TakesPassword)
	}
	if len(passwords) > 1 { // The others are for signing up.
		buttons := controlsNamed(page, loginNames())
		passwords = slices.DeleteFunc(passwords, func(n *html.Node) bool {
			return !slices.ContainsFunc(buttons, func(button *html.Node) bool { return doc.FormOwner(button) == doc.FormOwner(n) })
		})
		if len(passwords) != 1 {
			return login, &locate.Ambiguous{Sought: "the login form", Found: "several password fields"}
		}
	}
	for _, field := range fields {
		switch {
		case len(passwords) == 0:
			// An email field alone may be a newsletter's.
			asksForLogin := slices.ContainsFunc(loginNames(), func(name string) bool { return containsFold(doc.Title(), name) })
			if strings.Contains(dom.Attr(field, "autocomplete"), "username") || asksForLogin && len(fields) == 1 {
				return loginForm{user: field}, nil
			}
		case field == passwords[0]:
			login.password = field
			return login, nil
		case doc.FormOwner(field) == doc.FormOwner(passwords[0]):
			login.user = field
		}
	}
	return login, nil
}

// sendLogin clicks the form's button or, if its name does not tell it, presses Enter.
func (p *performance) sendLogin(ctx context.Context, page *session.Page, field *html.Node) error {
	p.Remark = "Sent the login"
	doc := page.Document()
	buttons := slices.DeleteFunc(controlsNamed(page, append(loginNames(), "continue", "next", "submit")), func(n *html.Node) bool {
		return doc.Role(n) != "button" || doc.FormOwner(n) != doc.FormOwner(field)
	})
	if len(buttons) == 1 {
		return p.provoke(ctx, page, session.Click(refOf(page, buttons[0])))
	}
	return p.provoke(ctx, page, session.Press(refOf(page, field), "Enter"))
}

var refusal = sync.OnceValue(func() *regexp.Regexp {
	const what = `(user ?name|user|password|credentials|log ?in|sign.?in|e-?mail|account|authentication)`
	return regexp.MustCompile(`(?i)\b((invalid|incorrect|wrong|bad|unknown) ` + what + `|` + what +
		`\b.{0,30}\b(invalid|incorrect|wrong|failed|locked|disabled|suspended|not (found|recogni[sz]ed|match))|` +
		`access denied|unauthori[sz]ed|too many .{0,20}attempts|something went wrong|server error|(could not|unable to) (log|sign))\b`)
})

// judgeLogin looks for the signs that a login failed. before is the text of the form's page.
func (p *performance) judgeLogin(page *session.Page, before []string) error {
	const expected = "to be logged in"
	if page.Dialog() != nil {
		return protocol.Errorf(protocol.CodeDialogOpen, "the login opened a dialog: %s", p.quote(page.Dialog().Message))
	}
	lines := locate.Lines(page.Document(), page.Document().Body())
	said := append(slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(before, line) }), p.Outcome.Alerts...)
	news := strings.Join(said, " ")
	canLogOut, canLogIn := len(controlsNamed(page, logoutNames())) > 0, len(controlsNamed(page, loginNames())) > 0
	login, ambiguous := findLogin(page)
	switch hasForm := (login != loginForm{} || ambiguous != nil) && (canLogIn || !canLogOut); {
	case hasForm && news == "":
		return &Failure{expected, "the login form is still there"}
	case hasForm:
		return &Failure{expected, "the login form came back, and the page says " + p.quote(news)}
	case len(lines) == 0:
		return &Failure{expected, "the page is empty"}
	case page.Response().Status >= http.StatusBadRequest:
		return p.judgeArrival(page)
	case canLogOut:
		return nil
	}
	if i := slices.IndexFunc(said, refusal().MatchString); i >= 0 {
		return &Failure{expected, "the page says " + p.quote(said[i])}
	}
	// Some sites keep their link to the form, but then they greet the user.
	if user, _, _ := strings.Cut(p.Name, "@"); canLogIn && !naming.HasWords(naming.Fold(news), naming.Fold(user)) {
		return &Failure{expected, "the page still offers to log in, and shows " + p.quote(pageText(page))}
	}
	return nil
}
