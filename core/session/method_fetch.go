package session

import (
	"context"
	"time"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/engine/static"
	"gander/core/protocol"
	"gander/core/session/deadline"
	"gander/core/web"
)

// Fetch implements the fetch method.
func (s *Session) Fetch(ctx context.Context, p protocol.FetchParams) (*protocol.Page, error) {
	format := s.pageFormat(p.Options)
	if p.Options != nil && p.Options.TimeoutSecs != nil {
		var cancel context.CancelFunc
		ctx, cancel = deadline.Set(ctx, time.Duration(*p.Options.TimeoutSecs*float64(time.Second)))
		defer cancel()
	}
	// A mistyped selector is refused before the request, which may not be safe to repeat.
	if format.Selector != "" && !isRef(format.Selector) {
		if _, err := dom.ParseSelector(format.Selector); err != nil {
			return nil, err
		}
	}
	namesPage := p.URL != "" || p.Index != nil || p.Text != ""
	if !namesPage && format.offset == 0 && format.Selector == "" && !format.MainOnly {
		return nil, protocol.Errorf(protocol.CodeInvalidCommand, "fetch needs a url, or the index or text of a link")
	}
	if namesPage {
		if err := s.fetchPage(ctx, p, format.offset > 0); err != nil {
			return nil, err
		}
	}
	return s.pageResult(format)
}

func (s *Session) fetchPage(ctx context.Context, p protocol.FetchParams, continuing bool) error {
	loader, m := engine.Engine(s.static), s.chooseMode(p.Engine, p.ExecScripts, protocol.EngineAuto)
	if from := s.tab.page; from != nil && p.URL == "" && p.Engine == "" && p.ExecScripts == nil && !from.mode.unasked {
		m = from.onward()
	}
	request, err := s.fetchRequest(p)
	if err != nil {
		return err
	}
	if p.Options != nil && p.Options.DownloadPath != "" {
		done, err := s.files.SaveAs(ctx, request, p.Options.DownloadPath)
		if err != nil {
			return err
		}
		defer done()
	}
	if held := s.tab.heldAnswer(request); continuing && held != nil {
		if held == s.tab.current() {
			return nil
		}
		loader = heldResponse{held.response}
	}
	_, err = s.visit(ctx, loader, m, request)
	return err
}

// heldResponse is an engine that answers with a response from the history.
type heldResponse struct{ response *web.Response }

func (h heldResponse) Load(ctx context.Context, _ *web.Request) (engine.Page, error) {
	return static.FromResponse(ctx, h.response)
}

func (s *Session) fetchRequest(p protocol.FetchParams) (*web.Request, error) {
	request, err := s.requestFor(p.URL)
	if err != nil {
		return nil, err
	}
	if p.URL == "" {
		page, err := s.Current()
		if err != nil {
			return nil, err
		}
		if request, err = s.linkRequest(page, p.Index, p.Text); err != nil {
			return nil, err
		}
	}
	return request, s.addContent(request, p)
}
