package static

import (
	"cmp"
	"encoding/json"
	"mime"
	"net/http"
	"strings"

	"gander/core/engine"
	"gander/core/internal/mimetype"
	"gander/core/web"
)

const (
	pdfType     = "application/pdf"
	xhtmlType   = "application/xhtml+xml"
	unknownType = "application/octet-stream"
	// sniffLength is how much of a body the MIME Sniffing standard looks at.
	sniffLength = 1445
)

// sniff decides what a body is from its bytes and its label, and names
// its media type. Feeds and JSON labelled as HTML are told apart after decoding.
func sniff(resp *web.Response) (kind engine.Kind, mediaType string) {
	declared := resp.MediaType()
	if !isMediaType(declared) {
		declared = ""
	}
	if resp.SavedPath != "" {
		return engine.KindSaved, cmp.Or(declared, unknownType)
	}
	head := resp.Body[:min(len(resp.Body), sniffLength)]
	detected := mimetype.Essence(http.DetectContentType([]byte(head)))
	switch {
	case strings.HasPrefix(trimLead(head), "%PDF-"), declared == pdfType && strings.Contains(head, "%PDF-"):
		return engine.KindPDF, pdfType
	case isMediaFile(declared) && detected != "text/html":
		return engine.KindBinary, declared
	case looksBinary(head, detected) && !isUTF16(resp):
		return engine.KindBinary, binaryType(declared, detected)
	case declared == "text/html", declared == xhtmlType:
		return engine.KindHTML, declared
	case !isTextType(declared) && (detected == "text/html" || looksLikeHTML(head)):
		return engine.KindHTML, "text/html"
	}
	if start, end := binaryStretch(resp.Body); start < end && !isUTF16(resp) {
		return engine.KindBinary, binaryType(declared, unknownType)
	}
	return engine.KindText, declared
}

// binaryType names a binary body, whose label may call it text.
func binaryType(declared, detected string) string {
	if declared == "" || declared == unknownType || strings.HasPrefix(declared, "text/") || declared == "application/json" {
		return cmp.Or(strings.Replace(detected, "text/plain", "", 1), unknownType)
	}
	return declared
}

// isMediaType reports whether s is a usable label, and so fit to print.
func isMediaType(s string) bool {
	_, _, err := mime.ParseMediaType(s)
	return err == nil && len(s) <= 127 && strings.Contains(s, "/") && s != "*/*"
}

func isTextType(mediaType string) bool {
	return strings.HasPrefix(mediaType, "text/") || strings.HasSuffix(mediaType, "json") ||
		strings.HasSuffix(mediaType, "xml") || strings.HasSuffix(mediaType, "javascript")
}

func isMediaFile(mediaType string) bool {
	switch major, _, _ := strings.Cut(mediaType, "/"); major {
	case "image", "audio", "video", "font":
		return !isTextType(mediaType) // SVG is text
	}
	return false
}

// looksLikeHTML catches the documents that http.DetectContentType misses
// because they open with a byte order mark or an XML declaration.
func looksLikeHTML(head string) bool {
	head = strings.ToLower(trimLead(head))
	return strings.HasPrefix(head, "<") && (strings.Contains(head, "<!doctype html") || strings.Contains(head, "<html"))
}

// looksBinary counts the control bytes that text does not use. A stray one does
// not condemn a page, unless the body also has a binary format's signature.
func looksBinary(head, detected string) bool {
	controls := 0
	for _, b := range []byte(head) {
		if isControl(b) {
			controls++
		}
	}
	if !strings.HasPrefix(detected, "text/") && detected != unknownType {
		return controls > 0
	}
	isMarkup := strings.HasPrefix(trimLead(head), "<")
	return controls*32 > len(head) && (!isMarkup || controls > 4) // random bytes have one in ten
}

// isJSON reports whether text is a JSON object or array.
func isJSON(text string) bool {
	text = trimLead(text)
	return (strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[")) && json.Valid([]byte(text))
}

func trimLead(s string) string { return strings.TrimLeft(s, "\uFEFF \t\r\n\f") }
