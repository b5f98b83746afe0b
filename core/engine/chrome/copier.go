package chrome

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	cdpdom "github.com/chromedp/cdproto/dom"
	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/engine/chrome/cdp"
	"gander/core/engine/mirror"
)

// framePatience is how long a frame may keep the page from being read. It may be in a process that is busy.
const framePatience = 2 * time.Second

// rootID is the mirror's name for the top document, whichever that is.
const rootID mirror.ID = 1

// copier joins the documents of a page's frames into one mirror. Each agent numbers its own nodes.
type copier struct {
	mirror *mirror.Mirror
	frames map[*realm]*frame
	main   *frame
	places map[mirror.ID]place
	lastID mirror.ID
}

// frame is what has been copied of one realm's document.
type frame struct {
	*realm
	version int
	ids     map[int32]mirror.ID
	root    mirror.ID
	// owner is the element that shows it. Its frame is nil for the top document.
	owner place
	// hosts holds the records of its iframe elements, and sheets the rules of its link and style elements.
	hosts  map[mirror.ID]mirror.Node
	sheets map[int32]string
}

// place is a node as an agent knows it.
type place struct {
	*frame
	id int32
}

// changes is the agent's account of a document.
type changes struct {
	Version int
	Root    int32
	URL     string
	Dropped []int32
	Nodes   []record
}

type record struct {
	ID, Shadow              int32
	Name, Namespace, Base   string
	Text, Rules             *string
	Attributes              []string // names and values in turn
	Children                []int32
	Control                 *dom.Control
	Listens, Modal, Focused bool
	Masked, KeepsLines      bool
	Layout                  dom.Layout
}

func newCopier(url string) *copier {
	return &copier{mirror: mirror.New(url), frames: map[*realm]*frame{}, places: map[mirror.ID]place{}, lastID: rootID}
}

func newFrame(r *realm, owner place) *frame {
	return &frame{realm: r, owner: owner, ids: map[int32]mirror.ID{}, hosts: map[mirror.ID]mirror.Node{}, sheets: map[int32]string{}}
}

// locate returns where a node of the Document is in the browser.
func (c *copier) locate(n *html.Node) (place, error) {
	if at, ok := c.places[c.mirror.ID(n)]; ok && c.frames[at.realm] != nil {
		return at, nil
	}
	return place{}, errDetached()
}

func (c *copier) node(at place) *html.Node { return c.mirror.Node(at.ids[at.id]) }

func (c *copier) mainNode(id int32) *html.Node {
	if c.main == nil {
		return nil
	}
	return c.node(place{c.main, id})
}

// refresh brings the mirror up to date. Without force, a frame in which nothing was seen to change is not measured again.
func (p *page) refresh(ctx context.Context, main *realm, force bool) error {
	c, realms := p.copy, p.tab.allRealms()
	for r, f := range c.frames {
		if !slices.Contains(realms, r) {
			c.forget(f)
		}
	}
	if c.frames[main] == nil {
		c.main = newFrame(main, place{})
		c.frames[main] = c.main
	}
	if err := c.read(ctx, c.main, force); err != nil {
		return err
	}
	patient, cancel := context.WithTimeout(ctx, framePatience)
	defer cancel()
	for _, r := range realms {
		if f := p.frameOf(patient, r); f != nil && f != c.main {
			_ = c.read(patient, f, force) // it stays as it was, or unread
		}
	}
	for _, f := range c.frames {
		c.link(f.owner, f.root)
	}
	return context.Cause(ctx)
}

// frameOf returns a realm's frame, or nil if its element cannot be found.
func (p *page) frameOf(ctx context.Context, r *realm) *frame {
	if r == nil || p.copy.frames[r] != nil {
		return p.copy.frames[r]
	}
	p.tab.mu.Lock()
	outer := p.tab.realms[p.tab.parents[r.frameID]]
	p.tab.mu.Unlock()
	owner := place{frame: p.frameOf(ctx, outer)}
	if owner.frame == nil {
		return nil
	}
	element, err := cdp.Call(ctx, outer.session, cdpdom.GetFrameOwner, cdpdom.GetFrameOwnerParams{FrameID: r.frameID})
	if err != nil {
		return nil
	}
	resolved, err := cdp.Call(ctx, outer.session, cdpdom.ResolveNode, cdpdom.ResolveNodeParams{BackendNodeID: element.BackendNodeID, ExecutionContextID: outer.ID})
	if err != nil || outer.askAbout("idOf", resolved.Object).into(ctx, &owner.id) != nil {
		return nil
	}
	p.copy.frames[r] = newFrame(r, owner)
	return p.copy.frames[r]
}

func (c *copier) read(ctx context.Context, f *frame, force bool) error {
	var encoded string
	var got changes
	if err := f.ask("changes", f.version, force).into(ctx, &encoded); err != nil {
		return err
	}
	if err := json.Unmarshal([]byte(encoded), &got); err != nil {
		return err
	}
	var update mirror.Update
	if f == c.main {
		f.ids[got.Root], update.Root = rootID, rootID
		// The secrets that may be typed depend on the address, so the page is not taken at its word.
		if originOf(got.URL) == originOf(c.mirror.Document().URL) {
			update.URL = got.URL
		}
	}
	f.version, f.root = got.Version, c.idOf(f, got.Root)
	for i := range got.Nodes {
		update.Nodes = append(update.Nodes, c.translate(f, &got.Nodes[i]))
	}
	for _, id := range got.Dropped {
		update.Dropped = append(update.Dropped, f.ids[id])
		delete(c.places, f.ids[id])
		delete(f.hosts, f.ids[id])
		delete(f.sheets, id)
		delete(f.ids, id)
	}
	c.mirror.Apply(update)
	return nil
}

func (c *copier) idOf(f *frame, id int32) mirror.ID {
	if id != 0 && f.ids[id] == 0 {
		c.lastID++
		f.ids[id], c.places[c.lastID] = c.lastID, place{f, id}
	}
	return f.ids[id]
}

func (c *copier) translate(f *frame, r *record) mirror.Node {
	n := mirror.Node{
		ID: c.idOf(f, r.ID), Type: html.ElementNode, Data: r.Name, Namespace: r.Namespace, Shadow: c.idOf(f, r.Shadow),
		Control: r.Control, Listens: r.Listens, Modal: r.Modal, Focused: r.Focused, Layout: r.Layout, URL: r.Base,
		Masked: r.Masked, KeepsLines: r.KeepsLines,
	}
	if r.Text != nil {
		n.Type, n.Data = html.TextNode, *r.Text
	} else if r.Name == "" {
		n.Type = html.DocumentNode
	}
	if n.ID == f.root && f.Origin != c.main.Origin {
		n.Origin = cmp.Or(originOf(f.Origin), "null")
	}
	for i := 0; i+1 < len(r.Attributes); i += 2 {
		attribute := html.Attribute{Key: r.Attributes[i], Val: r.Attributes[i+1]}
		if name, isLink := strings.CutPrefix(attribute.Key, "xlink:"); isLink && r.Namespace != "" {
			attribute.Namespace, attribute.Key = "xlink", name
		}
		n.Attr = append(n.Attr, attribute)
	}
	for _, child := range r.Children {
		n.Children = append(n.Children, c.idOf(f, child))
	}
	if r.Rules != nil {
		f.sheets[r.ID] = *r.Rules
	}
	if css := f.sheets[r.ID]; css != "" {
		n.Sheets = []dom.Sheet{{CSS: css, Media: dom.Attr(&html.Node{Attr: n.Attr}, "media")}}
	}
	if r.Name == "iframe" || r.Name == "frame" {
		n.Frame = f.hosts[n.ID].Frame
		f.hosts[n.ID] = n
	}
	return n
}

// link makes root, or nothing if that is 0, the document that an iframe element shows.
func (c *copier) link(owner place, root mirror.ID) {
	if owner.frame == nil {
		return
	}
	if host, ok := owner.hosts[owner.ids[owner.id]]; ok && host.Frame != root {
		host.Frame = root
		owner.hosts[host.ID] = host
		c.mirror.Apply(mirror.Update{Nodes: []mirror.Node{host}})
	}
}

func (c *copier) forget(f *frame) {
	c.link(f.owner, 0)
	for _, id := range f.ids {
		delete(c.places, id)
	}
	c.mirror.Apply(mirror.Update{Dropped: slices.Collect(maps.Values(f.ids))})
	delete(c.frames, f.realm)
}
