// Package sitedata implements the methods that read and change a session's cookies and storage.
package sitedata

import "gander/core/session"

// Methods is the part of a [protocol.Handler] that this package implements.
type Methods struct{ Session *session.Session }
