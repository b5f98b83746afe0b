package web

import (
	"strings"

	"gander/core/weburl"
)

// ReferrerPolicy says how much of a page's URL its requests reveal. The zero
// value is strict-origin-when-cross-origin, the browsers' default.
type ReferrerPolicy string

// NoReferrer reveals nothing.
const NoReferrer ReferrerPolicy = "no-referrer"

// Overridden returns the last policy that exists in a comma-separated list, or else p.
func (p ReferrerPolicy) Overridden(list string) ReferrerPolicy {
	for name := range strings.SplitSeq(strings.ToLower(list), ",") {
		switch name = strings.TrimSpace(name); name {
		case "no-referrer", "no-referrer-when-downgrade", "same-origin", "origin", "strict-origin",
			"origin-when-cross-origin", "strict-origin-when-cross-origin", "unsafe-url":
			p = ReferrerPolicy(name)
		case "never": // the old name, which <meta> still takes
			p = NoReferrer
		}
	}
	return p
}

// hidesInitiator reports whether the policy allows this hop to name not even the initiator's origin.
func (h *hop) hidesInitiator() bool {
	switch h.req.Initiator.ReferrerPolicy {
	case NoReferrer:
		return true
	case "same-origin":
		return h.site != sameOriginSite
	case "origin", "origin-when-cross-origin", "unsafe-url":
		return false
	}
	return h.initiator.Scheme == "https" && !weburl.IsTrustworthy(h.url)
}

// Referrer returns what a page at target may know of the initiator, which may be nil.
func (i *Initiator) Referrer(target string) string {
	if i == nil {
		return ""
	}
	from, fromErr := weburl.Parse(i.URL)
	to, toErr := weburl.Parse(target)
	if fromErr != nil || toErr != nil {
		return ""
	}
	h := hop{req: &Request{Initiator: i}, initiator: from, url: to, site: siteRelation(from, to)}
	return h.referer()
}

func (h *hop) referer() string {
	const maxLength = 4096
	if h.initiator.Host == "" || h.hidesInitiator() {
		return ""
	}
	whole := h.site == sameOriginSite
	switch h.req.Initiator.ReferrerPolicy {
	case "origin", "strict-origin":
		whole = false
	case "no-referrer-when-downgrade", "unsafe-url":
		whole = true
	}
	full := *h.initiator
	full.User, full.Fragment = nil, ""
	if s := full.String(); whole && len(s) <= maxLength {
		return s
	}
	return weburl.Origin(h.initiator) + "/"
}

func (h *hop) origin() string {
	// Nothing hides the origin of a script's own request: CORS depends on it.
	if h.originTainted || h.fetchMode() != "cors" && h.hidesInitiator() {
		return "null"
	}
	return weburl.Origin(h.initiator)
}
