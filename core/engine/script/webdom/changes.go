package webdom

import (
	"runtime"
	"slices"
	"strings"
	"sync"
	"weak"

	"golang.org/x/net/html"

	"gander/core/engine/mirror"
	"gander/core/engine/script/webdom/elements"
	"gander/core/engine/script/webdom/tree"
)

// changes tracks the nodes that the mirror knows. The others cost nothing when they change.
type changes struct {
	// Nodes that have left the page move from nodes to loose, and the mirror drops them once they have been collected.
	nodes   map[mirror.ID]*tree.Node
	loose   map[mirror.ID]weak.Pointer[tree.Node]
	lastID  mirror.ID
	sweepAt mirror.ID
	unsent  []*tree.Node

	mu        sync.Mutex
	collected []mirror.ID
}

// minSweep is the fewest new nodes that are worth a sweep.
const minSweep = 4096

func newChanges() *changes {
	return &changes{nodes: map[mirror.ID]*tree.Node{}, loose: map[mirror.ID]weak.Pointer[tree.Node]{}, sweepAt: minSweep}
}

func (d *DOM) noteChange(n *tree.Node) {
	if d.queue(n); n.Connected() {
		d.x.Moved(n)
	}
}

func (c *changes) queue(n *tree.Node) {
	if n.ID != 0 && !n.Unsent {
		n.Unsent, c.unsent = true, append(c.unsent, n)
	}
}

// ID returns the mirror's name for n, or 0 for nil. A node that gets one is in the next update.
func (c *changes) ID(n *tree.Node) mirror.ID {
	if n == nil {
		return 0
	}
	if n.ID == 0 {
		c.lastID++
		n.ID, c.nodes[c.lastID] = int32(c.lastID), n
		c.queue(n)
	}
	return mirror.ID(n.ID)
}

// Node returns the node that the mirror knows by an id, or nil.
func (c *changes) Node(id mirror.ID) *tree.Node {
	if n := c.nodes[id]; n != nil {
		return n
	}
	return c.loose[id].Value()
}

// sweep lets go of the nodes that have left the page, if enough have been made.
// It does not look at the loose ones, as to read a weak pointer during a collection keeps its target.
func (c *changes) sweep() {
	if c.lastID < c.sweepAt {
		return
	}
	collect := c.collect
	for id, n := range c.nodes {
		if n.Anchored() {
			continue
		}
		delete(c.nodes, id)
		runtime.AddCleanup(n, collect, id)
		if n.IsElement() { // as no command names any other
			c.loose[id] = weak.Make(n)
		}
	}
	c.sweepAt = c.lastID + mirror.ID(max(minSweep, len(c.nodes)/4))
}

func (c *changes) collect(id mirror.ID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.collected = append(c.collected, id)
}

func (c *changes) takeCollected() (ids []mirror.ID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	ids, c.collected = c.collected, nil
	for _, id := range ids {
		delete(c.loose, id)
	}
	return ids
}

// batchSize is the most records that are held at once.
const batchSize = 2048

// Changes returns what has changed since it was last called. If that is much,
// it first passes batches of the records to send, which must not keep them.
func (d *DOM) Changes(send func([]mirror.Node)) mirror.Update {
	update := mirror.Update{URL: d.x.Document.URL(), Root: d.ID(d.x.Document.Node)}
	for i := 0; i < len(d.unsent); i++ { // describing a node queues its new children
		if len(update.Nodes) == batchSize {
			send(update.Nodes)
			update.Nodes = update.Nodes[:0]
		}
		d.unsent[i].Unsent = false
		update.Nodes = append(update.Nodes, d.describe(d.unsent[i]))
	}
	d.unsent, update.Dropped = nil, d.takeCollected()
	d.sweep()
	return update
}

func (d *DOM) describe(n *tree.Node) mirror.Node {
	record := mirror.Node{ID: mirror.ID(n.ID), Type: n.Raw.Type, Data: n.Raw.Data, Namespace: n.Raw.Namespace}
	if n.IsText() {
		return record
	}
	for child := range n.Children() {
		if child.IsElement() || child.IsText() {
			record.Children = append(record.Children, d.ID(child))
		}
	}
	record.Sheets = d.x.Sheets(n)
	if n.Kind == tree.DocumentNode && n.Doc != d.x.Document {
		record.URL = n.Doc.BaseURL()
	}
	if !n.IsElement() {
		return record
	}
	record.Attr, record.Control, record.Modal = parsedForm(n.Raw.Attr), elements.State(n), elements.InTopLayer(n)
	record.Focused = n == d.x.Focused()
	record.Listens = slices.ContainsFunc([]string{"click", "mousedown", "mouseup", "pointerdown", "pointerup"}, n.Listens)
	if shadow := n.Shadow(); shadow != nil {
		record.Shadow = d.ID(shadow.Root)
	}
	if f, ok := n.State.(*frame); ok && !f.foreign {
		record.Frame = d.ID(f.window.Doc.Node)
	}
	return record
}

// parsedForm returns attributes as x/net/html has them, with a prefix for a namespace.
func parsedForm(attrs []html.Attribute) []html.Attribute {
	attrs = slices.Clone(attrs)
	for i, a := range attrs {
		if prefix, local, found := strings.Cut(a.Key, ":"); found && a.Namespace != "" {
			attrs[i].Namespace, attrs[i].Key = prefix, local
		} else {
			attrs[i].Namespace = ""
		}
	}
	return attrs
}
