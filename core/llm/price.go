package llm

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"strings"

	"gander/core/internal/textfile"
	"gander/core/protocol"
)

// Price is in US dollars for a million tokens. Cached is for those read from a prompt cache, and defaults to In.
type Price struct {
	In     float64 `json:"in"`
	Out    float64 `json:"out"`
	Cached float64 `json:"cached"`
}

// Prices are by the start of a model's name, with or without its provider.
type Prices map[string]Price

// LoadPrices returns the list prices that gander knows, and over them those in a file, which need not exist.
func LoadPrices(path string) (Prices, error) {
	prices := Prices{
		"ollama/":         {},
		"claude-opus-4":   {5, 25, 0.5},
		"claude-opus-4-0": {15, 75, 1.5}, "claude-opus-4-1": {15, 75, 1.5}, "claude-opus-4-2025": {15, 75, 1.5},
		"claude-sonnet-4": {3, 15, 0.3},
		"claude-haiku-4":  {1, 5, 0.1},
		"gpt-4.1":         {2, 8, 0.5}, "gpt-4.1-mini": {0.4, 1.6, 0.1}, "gpt-4.1-nano": {0.1, 0.4, 0.025},
		"gpt-4o": {2.5, 10, 1.25}, "gpt-4o-mini": {0.15, 0.6, 0.075},
		"gemini-2.5-pro": {In: 1.25, Out: 10}, "gemini-2.5-flash": {In: 0.3, Out: 2.5}, "gemini-2.5-flash-lite": {In: 0.1, Out: 0.4},
	}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return prices, nil
	}
	data, decodeErr := textfile.Decode(data)
	var own Prices
	if err = cmp.Or(err, decodeErr, protocol.Unmarshal(data, &own)); err != nil {
		return nil, protocol.Errorf(protocol.CodeConfigError, `cannot read %s: %v; write it as {"model-prefix":{"in":3,"out":15}}`, path, err)
	}
	maps.Copy(prices, own)
	return prices, nil
}

// Cost estimates what a model's tokens cost, if its price is known.
func (p Prices) Cost(m *Model, u Usage) (usd float64, known bool) {
	if strings.HasSuffix(m.ID, ":free") {
		return 0, true
	}
	var price Price
	longest := -1
	for prefix, candidate := range p {
		length := len(prefix)
		if m.Provider != ollama && strings.HasPrefix(m.ID, prefix) {
			length += len(m.Provider) + 1
		} else if !strings.HasPrefix(m.Name(), prefix) {
			continue
		}
		if length > longest {
			price, longest = candidate, length
		}
	}
	const cacheWriteFactor = 1.25 // Anthropic's; the others report no writes.
	in := float64(u.In-u.CacheRead-u.CacheWritten) + cacheWriteFactor*float64(u.CacheWritten)
	return (in*price.In + float64(u.CacheRead)*cmp.Or(price.Cached, price.In) + float64(u.Out)*price.Out) / 1e6, longest >= 0
}
