package wire

import (
	"time"

	"gander/core/engine"
	"gander/core/engine/mirror"
	"gander/core/engine/script/host"
	"gander/core/form"
)

// Verb is what a command asks for. Each is a method of [engine.Live], but for the first.
type Verb uint8

// The verbs.
const (
	Load Verb = iota
	Sync
	Settle
	Evaluate
	Answer
	Traverse
	Cover
	Click
	Hover
	Press
	SetValue
	Select
	SetFiles
	Submit
	Scroll
	Unload
)

// Command is a call of the page, which sends one [Result] for it.
type Command struct {
	Verb Verb
	// Wait bounds the whole command, and ScriptTime the time that scripts run during it.
	Wait, ScriptTime time.Duration
	MaxTurns         int
	// Storage is what has changed from outside since the last command.
	Storage []host.StorageChange

	Page    *Page
	Node    mirror.ID
	Text    string // code, a value or a prompt's answer
	Accept  bool
	Delta   int
	Screens float64
	Key     engine.Key
	Options []mirror.ID
	Files   []form.File
}

// Page is a document to load.
type Page struct {
	URL, Source string
	Settings    host.Settings
	Inert       bool
	// Preloads are being fetched already, and are worth compiling ahead of need.
	Preloads []Preload
}

// Preload is a script or a style sheet that the markup names.
type Preload struct {
	Request host.Request
	Module  bool
}

// Result is all that has happened on the page since the last one.
type Result struct {
	Update      mirror.Update
	Moves       []engine.Move
	Navigations []host.Navigation
	Alerts      []string
	Dialog      *engine.Dialog
	Settling    engine.Settling
	Scripts     Scripts
	// Exhausted says that the command's script time ran out.
	Exhausted bool
	// Unloads says that the page wants to hear of being left.
	Unloads bool

	// Covering answers Cover.
	Covering mirror.ID
	// Value or Thrown answers Evaluate. With neither, its promise is still pending.
	Value  *engine.Value
	Thrown *engine.Thrown
	// Invalid lists the controls that kept a form from being sent.
	Invalid []mirror.ID
}

// Scripts tells how the page's script elements have fared in all.
type Scripts struct {
	Inline, External, Async, Executed, Blocked, Interrupted int
	FetchErrors                                             []string
}
