package secret

import "slices"

// Entrust marks a known secret as one that has been put into a page, or sent, without being shown to a model.
// Expanding a handle does the same.
func (v *Vault) Entrust(value string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if s := v.byValue[value]; s != nil {
		v.entrust(s)
	}
}

func (v *Vault) entrust(s *secret) {
	if !s.entrusted {
		s.entrusted = true
		v.entrusted.add(s)
	}
}

// HasEntrusted reports whether any secret has been entrusted to a site.
func (v *Vault) HasEntrusted() bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	return !v.entrusted.isEmpty()
}

// FindsEntrusted reports whether text spells a secret that has been entrusted to a site.
// In prose, one that could be an ordinary word or number does not count.
func (v *Vault) FindsEntrusted(text string, isProse bool) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	return slices.ContainsFunc(v.entrusted.find(text, nil), func(s span) bool { return !isProse || !isWeak(text[s.start:s.end]) })
}
