package structured

import "gander/core/protocol"

// Extraction returns the finding as a reply gives it.
func (f Finding) Extraction() *protocol.Extraction {
	result := &protocol.Extraction{Strategy: f.Strategy, Confidence: f.Confidence, Data: Encode(f.Data)}
	if f.Truncated {
		result.Truncated = new(true)
	}
	return result
}
