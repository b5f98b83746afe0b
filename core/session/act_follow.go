package session

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"strings"
	"time"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/protocol"
	"gander/core/web"
	"gander/core/websearch"
	"gander/core/weburl"
)

// maxForwards is how many pages in a row may send the session on by script.
const maxForwards = 10

type forwardsKey struct{}

// follow makes a load that o's page asks for, and completes the outcome. If the request fails, the session stays where it was.
func (s *Session) follow(ctx context.Context, o *Outcome, navigation *engine.Navigation) error {
	forwards, _ := ctx.Value(forwardsKey{}).(int)
	if forwards == maxForwards {
		return protocol.Errorf(protocol.CodeLimitExceeded, "%d pages in a row have each forwarded to another", maxForwards)
	}
	ctx = context.WithValue(ctx, forwardsKey{}, forwards+1)
	a := arrival{request: navigation.Request, began: time.Now()}
	loaded := navigation.Loaded
	switch {
	case loaded != nil && navigation.Download && s.files.CanDownload(ctx):
		return s.saveMade(ctx, o, navigation)
	case loaded != nil:
		a.request = &web.Request{Method: loaded.Response().Method, URL: loaded.Response().URL, Initiator: o.Page.Response().Initiator()}
	case a.request == nil:
		return s.traverseFor(ctx, o, navigation.Delta)
	case o.Page.run == nil && staysInPage(o.Page, navigation):
		o.Notes = append(o.Notes, o.Page.fragmentNote(a.request.URL))
		return nil
	}
	err := s.checkRoomFor(navigation.Tab)
	if err == nil && loaded == nil {
		loaded, err = s.request(ctx, o.Page, navigation)
	}
	if err != nil {
		return err
	}
	o.requested = a.request.URL
	tabName := navigation.Tab
	switch response := loaded.Response(); {
	case response.SavedPath != "":
		o.Download = &protocol.Download{
			Path: response.SavedPath, ContentType: cmp.Or(response.MediaType(), "application/octet-stream"), Bytes: int(response.Size),
		}
		return loaded.Close()
	case response.Status == http.StatusNoContent, response.Status == http.StatusResetContent:
		o.notef("The request was sent. The server answered %d, which leaves the page as it is.", response.Status)
		return loaded.Close()
	case downloadName(navigation, response) != "":
		o.notef("This download was opened and not saved, because session.files_dir names no folder for it.")
		if s.checkRoomFor(engine.NewTab) == nil {
			tabName = engine.NewTab
		}
	}
	if from := s.tab; s.enterTab(tabName) != from {
		o.Tab = s.tab.id
	} else {
		a.replace = navigation.Replace || o.starting // or else going back would only come forward again
	}
	a.page = s.newPage(loaded, o.Page.onward())
	if live, ok := loaded.(engine.Live); ok {
		a.page.run, a.page.egress = &running{Live: live, journal: o.Page.run.journal, writes: o.Page.run.writes}, o.Page.egress
		s.keepJournal(a.page)
	}
	o.Loaded, err = s.arrive(ctx, a)
	return err
}

// request sends the request of a page's link, form or script.
func (s *Session) request(ctx context.Context, from *Page, navigation *engine.Navigation) (engine.Page, error) {
	request := navigation.Request
	s.prepare(from, navigation)
	if s.files.CanDownload(ctx) {
		defer s.files.SaveTo(ctx, request, func(r *web.Response) string { return downloadName(navigation, r) })()
	}
	loaded, err := s.static.Load(ctx, request)
	return loaded, warnOfRepeat(request, "form", err)
}

// prepare takes a link past a search engine's redirect, and guards the secrets of the page that it is on.
func (s *Session) prepare(from *Page, navigation *engine.Navigation) {
	if request := navigation.Request; request.Method != http.MethodPost {
		request.URL = websearch.Unwrap(request.URL)
	}
	s.guardRequest(from, navigation)
}

// downloadName returns the name to save a response under, or "" if it is to be shown.
func downloadName(navigation *engine.Navigation, r *web.Response) string {
	switch {
	case r.Status >= http.StatusBadRequest, r.Status == http.StatusNoContent:
		return ""
	case navigation.Filename != "" && !strings.Contains(r.Header.Get("Content-Disposition"), "filename"):
		return (&web.Response{URL: "/" + url.PathEscape(navigation.Filename)}).Filename()
	case navigation.Download, r.IsAttachment(), isNeverShown(r.MediaType()):
		return r.Filename()
	}
	return ""
}

// isNeverShown reports whether a media type is that of an archive or an office file, which browsers save unasked.
func isNeverShown(mediaType string) bool {
	switch kind, _ := strings.CutPrefix(mediaType, "application/"); kind {
	case "zip", "gzip", "x-gzip", "x-tar", "x-bzip2", "x-xz", "zstd", "x-7z-compressed", "x-zip-compressed", "epub+zip", "msword":
		return true
	default:
		return strings.HasPrefix(kind, "vnd.openxmlformats-") || strings.HasPrefix(kind, "vnd.oasis.opendocument.")
	}
}

// staysInPage reports whether a link only points to a part of its own page, which is then not loaded again.
func staysInPage(p *Page, navigation *engine.Navigation) bool {
	address, _, hasFragment := strings.Cut(navigation.Request.URL, "#")
	return hasFragment && address == weburl.WithoutFragment(p.URL()) &&
		navigation.Source != nil && dom.IsLink(navigation.Source) && navigation.Tab == "" && !navigation.Download
}

func (p *Page) fragmentNote(address string) string {
	if part := p.partAt(address); part != nil {
		return "The link points to " + p.Ref(part) + " on this page; read it by that ref."
	}
	return "The link points to this page."
}

// saveMade saves a file that a page's script has made.
func (s *Session) saveMade(ctx context.Context, o *Outcome, navigation *engine.Navigation) error {
	file := navigation.Loaded.Response()
	path, err := s.files.Write(ctx, "", downloadName(navigation, file), []byte(file.Body))
	if err == nil {
		o.requested, o.Download = file.URL, &protocol.Download{Path: path, ContentType: file.MediaType(), Bytes: len(file.Body)}
	}
	return err
}
