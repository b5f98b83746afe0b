package session

import (
	"cmp"
	"context"
	"encoding/base64"
	"path/filepath"
	"strings"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/engine/chrome"
	"gander/core/naming"
	"gander/core/protocol"
)

// modelSide is the longest side that the common model APIs take without scaling an image themselves.
const modelSide = 1568

// Screenshot implements the screenshot method.
func (s *Session) Screenshot(ctx context.Context, params protocol.ScreenshotParams) (*protocol.Screenshot, error) {
	camera, err := s.sit(ctx, "a screenshot")
	if err != nil {
		return nil, err
	}
	defer camera.end()
	p := camera.page
	extension := strings.ToLower(filepath.Ext(params.Path))
	shot := chrome.Shot{
		FullPage: params.FullPage, Secret: camera.shown.secretElements(), MaxSide: valueOr(params.MaxSide, 0),
		JPEG: params.Format == "jpeg" || params.Format == "" && (extension == ".jpg" || extension == ".jpeg"),
	}
	if params.Path == "" {
		shot.MaxSide = cmp.Or(shot.MaxSide, modelSide)
	}
	if named := cmp.Or(params.Ref, params.Selector); named != "" {
		found, err := p.matches(named)
		if err == nil {
			shot.Element, err = p.Single(found)
		}
		if err != nil {
			return nil, err
		}
		if shot.Element = camera.find(shot.Element); shot.Element == nil {
			return nil, p.refuse(found[0], "cannot be pictured by itself; take the whole page")
		}
	}
	if params.Refs {
		shot.Labels = camera.refLabels()
	}
	image, err := camera.Screenshot(ctx, shot)
	if err != nil {
		return nil, err
	}
	result := &protocol.Screenshot{Width: image.Width, Height: image.Height, Scale: image.Scale, Warning: camera.warning()}
	if image.CutAt > 0 {
		result.CutAt = &image.CutAt
	}
	if params.Path != "" {
		result.Path, err = s.files.Write(ctx, params.Path, "", image.Data)
	} else {
		result.Image = &protocol.Picture{MediaType: image.MediaType, Base64: base64.StdEncoding.EncodeToString(image.Data)}
	}
	return result, err
}

// PDF implements the pdf method.
func (s *Session) PDF(ctx context.Context, params protocol.PDFParams) (*protocol.Download, error) {
	camera, err := s.sit(ctx, "printing")
	if err != nil {
		return nil, err
	}
	defer camera.end()
	data, err := camera.PDF(ctx, params.Landscape, camera.shown.secretElements())
	if err != nil {
		return nil, err
	}
	path, err := s.files.Write(ctx, params.Path, "page.pdf", data)
	return &protocol.Download{Path: path, ContentType: "application/pdf", Bytes: len(data)}, err
}

// Viewport implements the viewport method.
func (s *Session) Viewport(ctx context.Context, params protocol.ViewportParams) (*protocol.Action, error) {
	p, err := s.InChrome(ctx, "a viewport needs Chrome")
	if err != nil {
		return nil, err
	}
	return s.reportOutcome(s.carryOut(ctx, p, &plan{node: p.Document().Body(), passive: true, run: func(ctx context.Context) (engine.Effect, error) {
		return cameraOf(p).Resize(ctx, chrome.Viewport{Width: params.Width, Height: params.Height})
	}}))
}

func (t *sitting) refLabels() map[*html.Node]string {
	p := t.page
	doc, labels := p.Document(), map[*html.Node]string{}
	for n := range dom.Elements(doc.Root) {
		if (naming.IsClickable(doc, n) || naming.TakesText(doc, n)) && doc.Displayed(n) && t.find(n) != nil {
			labels[t.find(n)] = p.Ref(n)
		}
	}
	return labels
}

// secretElements returns the smallest elements that show what no reader would.
func (p *Page) secretElements() (found []*html.Node) {
	doc, redactor := p.Document(), p.Redactor()
	isSecret := func(text string) bool { return redactor.Text(text) != text }
	var search func(*html.Node) bool
	search = func(n *html.Node) bool {
		if n.Type == html.ElementNode && doc.Visibility(n) == dom.Gone || !isSecret(dom.TextContent(n)) {
			return false
		}
		// What is left once the children have been dealt with includes a secret that runs across several.
		var rest strings.Builder
		for c := range n.ChildNodes() {
			if c.Type == html.TextNode {
				rest.WriteString(c.Data)
			} else if c.Type == html.ElementNode && doc.Visibility(c) != dom.Gone && !search(c) {
				rest.WriteString(dom.TextContent(c))
			}
		}
		if isSecret(rest.String()) {
			found = append(found, n)
		}
		return true
	}
	search(doc.Body())
	for n := range dom.Elements(doc.Root) {
		if dom.IsControl(n) && doc.Value(n) != "" && (doc.IsPassword(n) || isSecret(doc.Value(n))) {
			found = append(found, n)
		}
	}
	return found
}
