package protocol

import "math"

// OrNull returns text for a field that is null where there is none.
func OrNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

// Hundredths rounds a score or a ratio as replies give it.
func Hundredths(x float64) float64 { return math.Round(x*100) / 100 }
