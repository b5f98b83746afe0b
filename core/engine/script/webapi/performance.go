package webapi

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"gander/core/engine/script/event"
	"gander/core/engine/script/js"
)

// The steps of a navigation. They are all over when a scripted page's clock starts, so they count as its start.
const navigationSteps = `fetchStart domainLookupStart domainLookupEnd connectStart connectEnd requestStart responseStart responseEnd
	domInteractive domContentLoadedEventStart domContentLoadedEventEnd domComplete loadEventStart loadEventEnd`

type performance struct {
	event.Target
	entries   timeline
	observers []*performanceObserver
}

func (*performance) Interface() string { return "Performance" }

type timeline []*timelineEntry

type timelineEntry struct {
	js.Wrapper
	class, name, kind string
	start, duration   float64
	detail            any
}

func (e *timelineEntry) Interface() string { return e.class }

// matching returns the entries of a name and a type, either of which may be "" for any.
func (t timeline) matching(name, kind string) timeline {
	found := slices.DeleteFunc(slices.Clone(t), func(e *timelineEntry) bool { return !e.is(name, kind) })
	slices.SortStableFunc(found, func(e, f *timelineEntry) int { return cmp.Compare(e.start, f.start) })
	return found
}

func (e *timelineEntry) is(name, kind string) bool {
	return cmp.Or(name, e.name) == e.name && cmp.Or(kind, e.kind) == e.kind
}

func (a *API) installPerformance() {
	p := &performance{entries: timeline{{class: "PerformanceNavigationTiming", name: a.host.URL(), kind: "navigation"}}}
	a.Lazy("performance", func() any { return p })
	js.Declare(a.Realm, "Performance", "EventTarget", a.definePerformance)
	js.Declare(a.Realm, "PerformanceEntry", "", defineTimelineEntry)
	for _, name := range []string{"PerformanceMark", "PerformanceMeasure"} {
		js.Declare(a.Realm, name, "PerformanceEntry", func(c js.Class[*timelineEntry]) {
			c.Getter("detail", func(e *timelineEntry) any { return e.detail })
		})
	}
	js.Declare(a.Realm, "PerformanceNavigationTiming", "PerformanceEntry", func(c js.Class[*timelineEntry]) {
		c.Fixed(navigationTimes(0, map[string]any{"type": "navigate", "redirectCount": 0, "activationStart": 0, "serverTiming": []any{}}))
	})
	js.Declare(a.Realm, "PerformanceObserver", "", func(c js.Class[*performanceObserver]) { a.defineObserver(c, p) })
	js.Declare(a.Realm, "PerformanceObserverEntryList", "", func(c js.Class[*entryList]) {
		searchable(c, func(l *entryList) timeline { return l.entries })
	})
}

func navigationTimes(at float64, others map[string]any) map[string]any {
	times := maps.Clone(others)
	for step := range strings.FieldsSeq(navigationSteps) {
		times[step] = at
	}
	return times
}

func defineTimelineEntry(c js.Class[*timelineEntry]) {
	fields := func(e *timelineEntry) map[string]any {
		return map[string]any{"name": e.name, "entryType": e.kind, "startTime": e.start, "duration": e.duration}
	}
	for name := range fields(&timelineEntry{}) {
		c.Getter(name, func(e *timelineEntry) any { return fields(e)[name] })
	}
	c.Method("toJSON", func(e *timelineEntry, _ js.Call) any { return fields(e) })
}

func searchable[T any](c js.Class[T], entries func(T) timeline) {
	c.Method("getEntries", func(t T, _ js.Call) any { return entries(t).matching("", "") })
	c.Method("getEntriesByType", func(t T, call js.Call) any { return entries(t).matching("", call.String(0)) })
	c.Method("getEntriesByName", func(t T, call js.Call) any { return entries(t).matching(call.String(0), call.StringOr(1, "")) })
}

func (a *API) definePerformance(c js.Class[*performance]) {
	origin := float64(a.loop.Now().Add(-a.loop.Elapsed()).UnixMilli())
	c.Fixed(map[string]any{
		"timeOrigin": origin,
		"timing":     navigationTimes(origin, map[string]any{"navigationStart": origin, "domLoading": origin, "redirectStart": 0, "redirectEnd": 0}),
		"navigation": map[string]any{"type": 0, "redirectCount": 0, "TYPE_NAVIGATE": 0, "TYPE_RELOAD": 1, "TYPE_BACK_FORWARD": 2},
	})
	c.Method("now", func(*performance, js.Call) any { return a.loop.Milliseconds() })
	c.Method("toJSON", func(*performance, js.Call) any { return map[string]any{"timeOrigin": origin} })
	searchable(c, func(p *performance) timeline { return p.entries })
	c.Method("mark", func(p *performance, call js.Call) any {
		start := a.moment(p, js.Member(call.Argument(1), "startTime"), a.loop.Milliseconds())
		return a.addEntry(p, call, &timelineEntry{class: "PerformanceMark", kind: "mark", start: start})
	})
	c.Method("measure", func(p *performance, call js.Call) any {
		from, to, length := call.Argument(1), call.Argument(2), js.Member(call.Argument(1), "duration")
		if isObject(from) {
			from, to = js.Member(from, "start"), js.Member(from, "end")
		}
		start, end := a.moment(p, from, 0), a.moment(p, to, a.loop.Milliseconds())
		if !goja.IsUndefined(length) && goja.IsUndefined(to) {
			end = start + length.ToFloat()
		} else if !goja.IsUndefined(length) {
			start = end - length.ToFloat()
		}
		return a.addEntry(p, call, &timelineEntry{class: "PerformanceMeasure", kind: "measure", start: start, duration: end - start})
	})
	for name, kind := range map[string]string{"clearMarks": "mark", "clearMeasures": "measure", "clearResourceTimings": "resource"} {
		c.Action(name, func(p *performance, call js.Call) {
			p.entries = slices.DeleteFunc(p.entries, func(e *timelineEntry) bool { return e.is(call.StringOr(0, ""), kind) })
		})
	}
	c.Action("setResourceTimingBufferSize", func(*performance, js.Call) {}) // resources are not timed
}

// moment reads a time, or the name of a mark or of a step of the navigation.
func (a *API) moment(p *performance, v goja.Value, fallback float64) float64 {
	switch {
	case js.IsNullish(v):
		return fallback
	case goja.IsNumber(v):
		return v.ToFloat()
	}
	for _, e := range slices.Backward(p.entries) {
		if e.is(v.String(), "mark") {
			return e.start
		}
	}
	if goja.IsUndefined(js.Member(js.Member(a.Wrap(p), "timing"), v.String())) {
		a.Throw("SyntaxError", "The mark '%s' does not exist.", v)
	}
	return 0
}

func (a *API) addEntry(p *performance, call js.Call, e *timelineEntry) *timelineEntry {
	e.name = call.String(0)
	if detail := js.Member(call.Argument(1), "detail"); !goja.IsUndefined(detail) {
		e.detail = a.clone(detail, nil)
	}
	p.entries = append(p.entries, e)
	for _, observer := range p.observers {
		if slices.Contains(observer.kinds, e.kind) {
			a.notify(observer, e)
		}
	}
	return e
}

type performanceObserver struct {
	js.Wrapper
	callback goja.Value
	kinds    []string
	queued   timeline
}

func (*performanceObserver) Interface() string { return "PerformanceObserver" }

type entryList struct {
	js.Wrapper
	entries timeline
}

func (*entryList) Interface() string { return "PerformanceObserverEntryList" }

func (o *performanceObserver) take() (entries timeline) {
	entries, o.queued = o.queued, nil
	return entries
}

func (a *API) notify(o *performanceObserver, entries ...*timelineEntry) {
	o.queued = append(o.queued, entries...)
	a.loop.Post(func() {
		if len(o.queued) > 0 {
			a.Invoke(o.callback, o, &entryList{entries: o.take()}, o)
		}
	})
}

func (a *API) defineObserver(c js.Class[*performanceObserver], p *performance) {
	_ = a.Constructor("PerformanceObserver").Set("supportedEntryTypes", a.Value([]string{"mark", "measure", "navigation"}))
	c.New(func(call js.Call) js.Wrappable {
		o := &performanceObserver{callback: call.Required(0)}
		p.observers = append(p.observers, o)
		return o
	})
	c.Action("observe", func(o *performanceObserver, call js.Call) {
		if kinds := js.Member(call.Argument(0), "entryTypes"); isObject(kinds) {
			o.kinds = a.Strings(kinds)
			return
		}
		kind := js.Member(call.Argument(0), "type").String()
		o.kinds = append(o.kinds, kind)
		if js.Member(call.Argument(0), "buffered").ToBoolean() {
			a.notify(o, p.entries.matching("", kind)...)
		}
	})
	c.Action("disconnect", func(o *performanceObserver, _ js.Call) { o.kinds, o.queued = nil, nil })
	c.Method("takeRecords", func(o *performanceObserver, _ js.Call) any { return o.take() })
}
