package style

import "golang.org/x/net/html"

// Masks reports whether -webkit-text-security draws n's text as dots. around is the answer for what lies
// outside the sheet's tree. Unlike Compute it needs no walk from the top, so it serves hidden fields too.
func (s *Sheet) Masks(n *html.Node, around bool) bool {
	if n == nil || n.Type != html.ElementNode {
		return around
	}
	masks, known := s.masks[n]
	if known {
		return masks
	}
	var own facts
	if s.Masks(n.Parent, around) {
		own = masked
	}
	inline, _ := s.readAttributes(n)
	mentioned := (inline.set|inline.follows)&masked != 0
	for r := range s.candidates(nil) {
		mentioned = mentioned || r.set&masked != 0
	}
	if mentioned {
		own, _ = s.cascade(n, nil, own, inline)
	}
	if s.masks == nil {
		s.masks = map[*html.Node]bool{}
	}
	s.masks[n] = own&masked != 0
	return s.masks[n]
}
