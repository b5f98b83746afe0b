package page

import (
	"crypto/sha256"
	"slices"
	"strings"
	"sync"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/engine/script/host"
	"gander/core/engine/script/wire"
)

// What a page may pile up between two results.
const (
	maxMessageChars = 4000
	maxAlerts       = 20
	maxNavigations  = 20
	maxMoves        = 1000
)

// door is the page's [host.Host].
type door struct {
	*network
	settings host.Settings
	url      string
	// news gathers what the next result is to tell.
	news      wire.Result
	stored    []host.StorageChange
	onStorage func(host.StorageChange)
	missing   map[string]bool
	// following says that the next traversal is one that the session has made already.
	following bool
	// touched says that a person has used the page, which may then ask them to confirm leaving it.
	touched     bool
	wantsToStay func() bool
	// leaving is set while the page hears that it is being left. It may then neither navigate nor open a dialog.
	leaving bool

	// leave ends the running command, and confirm waits for the answer to a dialog.
	leave   func()
	confirm func(engine.Dialog) (text string, accepted bool)

	asking  sync.Mutex
	replies chan string
}

func (d *door) Settings() host.Settings { return d.settings }
func (d *door) URL() string             { return d.url }

func (d *door) ChangeURL(url string, replace bool) { d.move(engine.Move{URL: url, Replace: replace}) }

func (d *door) Traversed(url string, delta int) {
	if d.following {
		d.following = false
		d.setURL(url)
	} else {
		d.move(engine.Move{URL: url, Delta: delta})
	}
}

func (d *door) setURL(url string) {
	d.url = url
	d.send(wire.Up{URL: url})
}

func (d *door) move(move engine.Move) {
	d.setURL(move.URL)
	if moves := d.news.Moves; len(moves) == maxMoves || len(moves) > 0 && move.Replace {
		moves[len(moves)-1].URL = move.URL
	} else {
		d.news.Moves = append(d.news.Moves, move)
	}
}

func (d *door) Navigate(to host.Navigation) {
	if d.leaving || to.Leaves() && !d.mayLeave() {
		return
	}
	if len(d.news.Navigations) < maxNavigations {
		d.news.Navigations = append(d.news.Navigations, to)
	}
	if to.Leaves() {
		d.leave()
	}
}

func (d *door) mayLeave() bool {
	if slices.ContainsFunc(d.news.Navigations, host.Navigation.Leaves) || !d.asksFirst() || !d.touched {
		return true
	}
	_, accepted := d.confirm(engine.Dialog{Kind: "beforeunload"})
	return accepted
}

func (d *door) asksFirst() bool {
	d.leaving = true
	defer func() { d.leaving = false }()
	return d.wantsToStay()
}

func (d *door) ask(question wire.Up) string {
	d.asking.Lock()
	defer d.asking.Unlock()
	d.send(question)
	return <-d.replies
}

func (d *door) Cookie() string        { return d.ask(wire.Up{GetCookie: true}) }
func (d *door) SetCookie(line string) { d.send(wire.Up{SetCookie: line}) }

// Get and Put make the door the compiler's cache.
func (d *door) Get(key [sha256.Size]byte) (code string, ok bool) {
	code = d.ask(wire.Up{Recall: &wire.Code{Key: key}})
	return code, code != ""
}

func (d *door) Put(key [sha256.Size]byte, code string) {
	d.send(wire.Up{Keep: &wire.Code{Key: key, Text: code}})
}

func (d *door) Storage(area host.Area) (items []host.Item) {
	for _, change := range d.stored {
		if change.Area == area {
			items = append(items, change.Item)
		}
	}
	return items
}

func (d *door) Store(change host.StorageChange)            { d.send(wire.Up{Store: &change}) }
func (d *door) OnStorage(receive func(host.StorageChange)) { d.onStorage = receive }

func (d *door) Dialog(kind, message, defaultText string) (text string, accepted bool) {
	if d.leaving {
		return "", false
	}
	if kind != "alert" {
		return d.confirm(engine.Dialog{Kind: kind, Message: clip(message), Default: clip(defaultText)})
	}
	if len(d.news.Alerts) < maxAlerts {
		d.news.Alerts = append(d.news.Alerts, clip(message))
	}
	return "", true
}

func (d *door) Log(level, text string) {
	d.send(wire.Up{Log: &wire.Log{Level: level, Text: clip(text)}})
}

func (d *door) Missing(api string) {
	if !d.missing[api] {
		d.missing[api] = true
		d.send(wire.Up{Missing: api})
	}
}

func clip(text string) string { return strings.ToValidUTF8(dom.Clip(text, maxMessageChars), "\uFFFD") }
