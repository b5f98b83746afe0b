package tree

import "github.com/dop251/goja"

// FramePrototype returns what a frame's window inherits from: its own elements by their ids, and then the page's window.
func (w *World) FramePrototype(window *Window) *goja.Object {
	hasOwn := w.Constructor("Object").Get("hasOwn")
	prototype := w.VM.NewDynamicObject(frameElements{window: window, isTaken: func(key string) bool {
		return w.Apply(hasOwn, nil, w.VM.GlobalObject(), key).ToBoolean()
	}})
	_ = prototype.SetPrototype(w.VM.GlobalObject())
	return prototype
}

// frameElements is [namedElements] for a window whose document changes. No element hides a built-in.
type frameElements struct {
	namedElements
	window  *Window
	isTaken func(key string) bool
}

func (x frameElements) Get(key string) goja.Value {
	if x.window.Doc == nil {
		return nil
	}
	if element := (namedElements{x.window.Doc}).Get(key); element != nil && !x.isTaken(key) {
		return element
	}
	return nil
}

func (x frameElements) Has(key string) bool { return x.Get(key) != nil }
