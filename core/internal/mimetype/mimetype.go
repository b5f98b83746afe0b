// Package mimetype reads media types as browsers do, where package mime would refuse a malformed one.
package mimetype

import "strings"

// Essence returns a media type in lower case, without its parameters.
func Essence(contentType string) string {
	essence, _, _ := strings.Cut(contentType, ";")
	return strings.ToLower(strings.TrimSpace(essence))
}

// IsFormType reports whether a form can send a body of this type, so that CORS asks for no preflight.
func IsFormType(contentType string) bool {
	switch Essence(contentType) {
	case "application/x-www-form-urlencoded", "multipart/form-data", "text/plain":
		return true
	}
	return false
}
