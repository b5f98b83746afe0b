package form

import "golang.org/x/net/html"

// Entries returns what a script's FormData holds for the form. submitter may be nil.
func (f Form) Entries(submitter *html.Node) []Entry { return f.entries(submitter, "UTF-8") }

// Multipart encodes entries as a script's FormData is sent.
func Multipart(entries []Entry) (contentType string, body []byte) {
	return encodeBody(typeMultipart, entries, charset{})
}

// Flaw returns the member of a script's ValidityState that holds for a control other than a radio
// button, and the Problem of its [Violation]. Both are "" if it is valid.
func (f Form) Flaw(control *html.Node) (name, problem string) {
	found := f.flaw(control)
	return found.name, found.problem
}
