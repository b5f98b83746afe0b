package webdom_test

import (
	"runtime"
	"slices"
	"testing"

	"gander/core/engine/mirror"
)

func TestALongLivedPageLetsGoOfWhatItRemoved(t *testing.T) {
	p, copied := open(t, "http://localhost/bench.html"), mirror.New("http://localhost/")
	follow := func() {
		var batches [][]mirror.Node
		update := p.dom.Changes(func(nodes []mirror.Node) { batches = append(batches, slices.Clone(nodes)) })
		update.More = batches
		copied.Apply(update)
	}
	p.evaluate(`(() => {
		globalThis.kept = build(2);
		kept.firstChild.mark = "expando";
		globalThis.weak = new WeakMap([[kept.lastChild, "entry"]]);
		globalThis.others = [Object.freeze(new Event("frozen")), document.createElement("form"), new (class extends EventTarget { #own = 1; own() { return this.#own } })];
		globalThis.watcher = new IntersectionObserver(() => {});
		globalThis.observer = new MutationObserver(() => {});
		globalThis.signal = new AbortController().signal;
	})()`)
	follow()
	list := copied.Document().Body().FirstChild

	const rounds, rows = 30, 1500
	var heap [rounds]runtime.MemStats
	for round := range rounds {
		p.evaluate(`(() => {
			const list = build(1500);
			watcher.observe(list);
			observer.observe(list, { childList: true });
			list.addEventListener("click", () => {}, { signal });
			new Range().selectNode(list.firstChild);
		})()`)
		follow()
		copied.Document().TakeForgotten()
		if round%2 == 1 {
			runtime.GC()
			runtime.ReadMemStats(&heap[round])
		}
	}
	// A row that is kept takes some ten objects, and the last rounds' rows may still be there.
	if objects := int(heap[rounds-1].HeapObjects) - int(heap[1].HeapObjects); objects > rounds*rows*5 {
		t.Errorf("the heap has grown by %d objects", objects)
	}

	const want = "expando,entry,true,frozen,FORM,1"
	got := p.evaluate(`(document.body.replaceChildren(kept),
		[kept.firstChild.mark, weak.get(kept.lastChild), kept.firstChild.parentNode === kept, others[0].type, others[1].tagName, others[2].own()].join())`)
	if got != want {
		t.Errorf("what the page kept reads as %s, not %s", got, want)
	}
	if follow(); copied.Document().Body().FirstChild != list || list.LastChild.FirstChild.Data != "1" {
		t.Error("a list that came back is not the one that left")
	}
}

func TestARemovedFormLeavesNoPropertyOnItsDocument(t *testing.T) {
	got := open(t, "http://localhost/bench.html").evaluate(`(() => {
		document.body.innerHTML = "<form name=order></form><img name=title>";
		const form = document.order, seen = [form.tagName];
		document.body.replaceChildren();
		seen.push("order" in document, typeof document.title);
		document.body.append(form);
		return [...seen, document.order === form, window.order === form].join();
	})()`)
	if want := "FORM,false,string,true,true"; got != want {
		t.Errorf("got %s, not %s", got, want)
	}
}
