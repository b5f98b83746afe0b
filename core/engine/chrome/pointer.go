package chrome

import (
	"context"

	"github.com/chromedp/cdproto/input"
	"golang.org/x/net/html"

	"gander/core/engine"
	"gander/core/engine/chrome/cdp"
	"gander/core/protocol"
)

// maxPresses is how often a click is tried on an element that moves from under the pointer.
const maxPresses = 3

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	// PassesThrough says that a press there goes to what holds the element.
	PassesThrough bool `json:"passesThrough"`
}

// aim scrolls to an element and returns a point of the window at which a press reaches it, or else
// what covers it. With neither, the element has no place on the screen.
func (p *page) aim(ctx context.Context, at place) (_ *point, cover *html.Node, err error) {
	inner, call := at.frame, at.ask("aim", at.id)
	for hasScrolled := false; ; at = at.owner {
		var found struct {
			Point    *point
			Cover    int32
			Scrolled bool
		}
		if err := call.into(ctx, &found); err != nil {
			return nil, nil, err
		}
		if found.Cover != 0 {
			err = p.refresh(ctx, p.copy.main.realm, false) // the cover may be new
			return nil, p.copy.node(place{at.frame, found.Cover}), err
		}
		hasScrolled = hasScrolled || found.Scrolled
		if found.Point != nil && at.owner.frame != nil {
			call = at.owner.ask("aimThrough", at.owner.id, found.Point)
			continue
		}
		// The browser routes input to other processes by the last frame that was drawn.
		if hasScrolled && inner != at.frame {
			err = at.ask("nextFrame").into(ctx, nil)
		}
		return found.Point, nil, err
	}
}

// Cover implements [engine.Actor]. A failure is left for the action to report.
func (p *page) Cover(ctx context.Context, n *html.Node) (cover *html.Node) {
	ctx, stop := p.untilDialog(ctx)
	defer stop()
	if at, err := p.copy.locate(n); err == nil {
		var target *point
		if target, cover, err = p.aim(ctx, at); target != nil && target.PassesThrough || err == nil && target == nil && cover == nil && !p.Document().Displayed(n) {
			return n
		}
	}
	return cover
}

func (p *page) mouse(kind input.DispatchMouseEventType, at *point) cdp.Reply[cdp.Empty] {
	params := input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y}
	if kind != "mouseMoved" {
		params.Button, params.ClickCount = "left", 1
	}
	return cdp.Send(p.tab.session, input.DispatchMouseEvent, params)
}

func errCovered() error {
	return protocol.Errorf(protocol.CodeNotActionable, "the element is moving or has just been covered, and was not touched; read the page again")
}

// Click implements [engine.Actor].
func (p *page) Click(ctx context.Context, n *html.Node) (engine.Effect, error) {
	return p.actOn(ctx, n, func(ctx context.Context, at place) error {
		for range maxPresses {
			target, cover, err := p.aim(ctx, at)
			switch {
			case err != nil:
				return err
			case cover != nil:
				return errCovered()
			case target == nil:
				return at.ask("click", at.id).into(ctx, nil)
			}
			if err := at.ask("expectPress", at.id).into(ctx, nil); err != nil {
				return err
			}
			if err := cdp.WaitAll(ctx, p.mouse("mouseMoved", target), p.mouse("mousePressed", target), p.mouse("mouseReleased", target)); err != nil {
				return err
			}
			wasMissed := false
			// A click that has replaced its frame's document did not miss.
			if _ = at.ask("wasMissed").into(ctx, &wasMissed); !wasMissed {
				return nil
			}
		}
		return errCovered()
	})
}

// Hover implements [engine.Live].
func (p *page) Hover(ctx context.Context, n *html.Node) (engine.Effect, error) {
	return p.actOn(ctx, n, func(ctx context.Context, at place) error {
		target, _, err := p.aim(ctx, at)
		if err != nil {
			return err
		} else if target == nil {
			return protocol.Errorf(protocol.CodeNotActionable, "the pointer cannot reach the element: it is covered or has no place on the screen")
		}
		return cdp.WaitAll(ctx, p.mouse("mouseMoved", target))
	})
}

// Scroll implements [engine.Live].
func (p *page) Scroll(ctx context.Context, n *html.Node, by engine.Scroll) (engine.Effect, error) {
	return p.actOn(ctx, n, func(ctx context.Context, at place) error { return at.ask("scroll", at.id, by.Screens).into(ctx, nil) })
}
