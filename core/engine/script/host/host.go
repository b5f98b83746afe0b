// Package host declares a scripted page's only door to the outside. Behind it
// is the parent process, which enforces the address gate, the same-origin
// policy, CORS and HttpOnly, whatever the page asks for.
package host

// Host is called on the page's event loop, and calls back there, as tasks.
// Every URL is absolute.
type Host interface {
	Network

	// Settings are fixed for the page's life.
	Settings() Settings

	// URL is the document's address, as ChangeURL last left it.
	URL() string
	// ChangeURL records a move within the document: a fragment, pushState or replaceState.
	ChangeURL(url string, replace bool)
	// Traversed records a move of delta entries through those that the document has made.
	Traversed(url string, delta int)
	// Navigate asks for another document. The page lives on until the session has loaded it.
	Navigate(Navigation)

	// Cookie and SetCookie are document.cookie.
	Cookie() string
	SetCookie(line string)

	// Storage returns the items that an area held when the page began.
	Storage(Area) []Item
	// Store records a change to an area. The page keeps its own copy, and its quota.
	Store(StorageChange)
	// OnStorage names the function that receives the changes made from outside the page.
	OnStorage(func(StorageChange))

	// Dialog shows an alert, confirm, prompt or beforeunload dialog and returns the answer.
	Dialog(kind, message, defaultText string) (text string, accepted bool)
	// Log records a console message. The level is debug, log, info, warn or error.
	Log(level, text string)
	// Missing records that a script needed an API that this engine lacks, such as "HTMLCanvasElement.getContext".
	Missing(api string)
}

// Settings are what a page is told of its surroundings.
type Settings struct {
	UserAgent string
	Referrer  string
	// HistoryLength counts the tab's entries, this page's included.
	HistoryLength int
	// EnhancedShims asks for stand-ins for APIs that the engine does not really have.
	EnhancedShims bool
}

// Navigation is a page's wish to leave. With no URL it moves through the
// tab's history by Delta entries, and 0 reloads.
type Navigation struct {
	URL   string
	Delta int
	// Source is the mirror's id of the link or the form, or 0.
	Source int32
	// Method is "" for GET. A POST has a Body of ContentType.
	Method, ContentType string
	Body                []byte
	// Replace takes the place of the current history entry.
	Replace bool
	// Target is "" for the page's own tab, "_blank", or the name of a tab.
	Target string
	// Download saves the response, as Filename if that is set.
	Download bool
	Filename string
	// Made says that the download has no URL: the page made it, and it is Body.
	Made bool
	// ReferrerPolicy, if set, overrides the page's.
	ReferrerPolicy string
}

// Leaves reports whether the navigation replaces the page.
func (n Navigation) Leaves() bool { return n.Target == "" && !n.Download }

// Area is a kind of web storage.
type Area uint8

// The areas.
const (
	LocalStorage Area = iota
	SessionStorage
)

// Item is an entry of an area.
type Item struct{ Key, Value string }

// StorageChange sets an item, unless it removes the item or clears the area.
type StorageChange struct {
	Area Area
	Item
	Remove, Clear bool
}
