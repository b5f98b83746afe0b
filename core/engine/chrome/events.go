package chrome

import (
	"encoding/base64"
	"encoding/json"
	"strings"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"

	"gander/core/engine"
	"gander/core/engine/chrome/cdp"
	"gander/core/engine/static"
	"gander/core/web"
)

// maxNews bounds each list of what a page does between two calls.
const maxNews = 1000

// report changes the page's news.
func (p *page) report(change func(*news)) { p.tab.update(func() { change(&p.news) }) }

func (p *page) note(text string) { p.report(func(n *news) { n.Notes = added(n.Notes, text) }) }

func added[T any](list []T, item T) []T {
	if len(list) == maxNews {
		return list
	}
	return append(list, item)
}

func (p *page) onPageEvent(t *target, event cdp.Event) {
	cdp.On(event, cdppage.FrameNavigated, func(e *cdppage.EventFrameNavigated) {
		if e.Frame.ID == p.tab.id {
			p.onCommitted(e.Frame.URL)
		}
	})
	cdp.On(event, cdppage.FrameRequestedNavigation, func(e *cdppage.EventFrameRequestedNavigation) {
		if e.FrameID == p.tab.id && e.Disposition == cdppage.ClientNavigationDispositionCurrentTab {
			p.onLeaving(t, e.URL)
		}
	})
	cdp.On(event, cdppage.WindowOpen, p.onWindowOpen)
	cdp.On(event, cdppage.JavascriptDialogOpening, func(e *cdppage.EventJavascriptDialogOpening) { p.onDialog(t, e) })
	cdp.On(event, cdppage.FileChooserOpened, func(*cdppage.EventFileChooserOpened) {
		p.note("The page asked for a file; use upload on its file input.")
	})
	cdp.On(event, runtime.BindingCalled, func(e *runtime.EventBindingCalled) { p.onTold(t, e) })
	cdp.On(event, runtime.ConsoleAPICalled, p.onConsole)
	cdp.On(event, runtime.ExceptionThrown, func(e *runtime.EventExceptionThrown) {
		p.start.Journal.Log(engine.Uncaught, messageOf(e.ExceptionDetails))
	})
}

func (p *page) onWindowOpen(e *cdppage.EventWindowOpen) {
	p.report(func(n *news) {
		if n.windowName = e.WindowName; originOf(e.URL) != "" {
			n.awaited++
		} else {
			n.Notes = added(n.Notes, "The page opened an empty window, which is a tab only once it is sent to an address.")
		}
	})
}

func (p *page) onLeaving(t *target, address string) {
	switch scheme, _, _ := strings.Cut(address, ":"); scheme {
	case "http", "https":
		p.driver(t).report(func(n *news) { n.awaited = max(n.awaited, 1) })
	case "about", "blob", "javascript":
	default: // Chrome would do nothing, and the session says why
		p.report(func(n *news) { n.Navigation = &engine.Navigation{Request: &web.Request{URL: address}} })
	}
}

// driver returns the page that is to hear of a navigation of t. That is the one that
// opened it by name, if it is being acted on and so may have aimed another link at it.
func (p *page) driver(t *target) *page {
	if t.opener == nil || p.isCalled.Load() || t.name == "" || t.name == engine.NewTab {
		return p
	}
	if opener := t.opener.page.Load(); opener.isCalled.Load() {
		return opener
	}
	return p
}

func (p *page) onCommitted(address string) {
	p.tab.update(func() {
		switch p.phase {
		case served:
			p.phase, p.news = committed, news{}
		case committed: // to a blob or about:blank, which takes no request
			p.news.Moves = added(p.news.Moves, engine.Move{URL: address})
		}
	})
}

func (p *page) onDialog(t *target, event *cdppage.EventJavascriptDialogOpening) {
	p.report(func(n *news) {
		switch {
		case p.phase != committed, t.tab != p.tab: // of the page that is being left, or of a window that nobody has yet
		case event.Type == "alert":
			n.Alerts = added(n.Alerts, event.Message)
		default:
			n.Dialog, n.awaited = &engine.Dialog{Kind: string(event.Type), Message: event.Message, Default: event.DefaultPrompt}, 0
			return
		}
		cdp.Send(t.session, cdppage.HandleJavaScriptDialog, cdppage.HandleJavaScriptDialogParams{Accept: event.Type == "beforeunload"})
	})
}

func (p *page) onConsole(event *runtime.EventConsoleAPICalled) {
	level := "log"
	switch event.Type {
	case "debug", "info", "error":
		level = string(event.Type)
	case "warning":
		level = "warn"
	case "assert":
		level = "error"
	}
	words := make([]string, len(event.Args))
	for i, arg := range event.Args {
		words[i] = textOf(arg)
	}
	p.start.Journal.Log(level, strings.Join(words, " "))
}

// leaving is what the agent knows of a navigation and Chrome's request does not say.
type leaving struct {
	How    string // push, replace or reload
	Source int32  // the link or the form
}

// onTold takes in what the agent says. The page could say the same, so it is trusted with nothing that a page may not do.
func (p *page) onTold(t *target, event *runtime.EventBindingCalled) {
	var told struct {
		Move     *engine.Move
		Traverse *int
		Leaving  *leaving
		Download *struct{ URL, Filename string }
	}
	if json.Unmarshal([]byte(event.Payload), &told) != nil {
		return
	}
	p.report(func(n *news) {
		main := p.tab.realms[p.tab.id]
		switch {
		case p.phase != committed:
		case told.Download != nil:
			n.Opened = added(n.Opened, p.download(t, told.Download.URL, told.Download.Filename))
		case main == nil || main.session != t.session || main.ID != event.ExecutionContextID:
		case told.Move != nil && originOf(told.Move.URL) == originOf(p.start.Response.URL):
			n.Moves = withMove(n.Moves, *told.Move)
		case told.Traverse != nil:
			n.Navigation = &engine.Navigation{Delta: *told.Traverse}
		case told.Leaving != nil:
			n.leaving = *told.Leaving
		}
	})
}

// withMove adds a move. Of a run of replacements, as a page may make on every scroll, only the last counts.
func withMove(moves []engine.Move, move engine.Move) []engine.Move {
	if last := len(moves) - 1; move.Replace && last >= 0 && moves[last].Replace {
		moves = moves[:last]
	}
	return added(moves, move)
}

// download is the saving of an address, or of a data URL in base64 for a file that the page has made.
func (p *page) download(t *target, address, filename string) *engine.Navigation {
	navigation := &engine.Navigation{Download: true, Filename: filename}
	label, encoded, isMade := strings.Cut(strings.TrimPrefix(address, "data:"), ";base64,")
	if !isMade || !strings.HasPrefix(address, "data:") {
		navigation.Request = &web.Request{URL: address, Initiator: p.initiator(t)}
		return navigation
	}
	data, _ := base64.StdEncoding.DecodeString(encoded)
	navigation.Loaded = static.Made(p.caller, p.start.Response, label, data)
	return navigation
}

func (p *page) initiator(t *target) *web.Initiator {
	initiator := p.start.Response.Initiator()
	initiator.Public = t.isPublic(p)
	return initiator
}

// describe adds what the agent knew to a navigation of the page's own tab.
func (p *page) describe(navigation *engine.Navigation, known leaving) {
	if known.How == "reload" {
		navigation.Request = nil
	}
	navigation.Replace = known.How == "replace"
	navigation.Source = p.copy.mainNode(known.Source)
}
