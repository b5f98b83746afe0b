package inspect

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"gander/core/extract/cards"
	"gander/core/extract/list"
	"gander/core/extract/structured"
	"gander/core/extract/table"
	"gander/core/protocol"
	"gander/core/session"
)

const (
	textStrategy   = "text_main"
	textConfidence = 0.3
	// hitConfidence is the least that earns a strategy's data a place in all_hits.
	hitConfidence = 0.5
)

// Extract implements the extract method.
func (m Methods) Extract(ctx context.Context, p protocol.ExtractParams) (*protocol.Extraction, error) {
	page, err := m.Session.Current()
	if err != nil {
		return nil, err
	}
	findings := structured.Read(page.Document(), p.Strategy)
	if p.Strategy == "" || p.Strategy == textStrategy {
		text, err := m.TextMain(ctx)
		if err != nil {
			return nil, err
		}
		found := structured.Finding{Strategy: textStrategy}
		if text != "" {
			found.Data, found.Confidence = text, textConfidence
		}
		findings = append(findings, found)
	}
	if p.Strategy != "" {
		return findings[0].Extraction(), nil
	}
	hits := structured.Ranked(findings)
	result := append(hits, structured.Finding{Strategy: "none"})[0].Extraction()
	result.AllHits = []protocol.ExtractionHit{}
	for _, f := range findings {
		result.Tried = append(result.Tried, protocol.ExtractionAttempt{Strategy: f.Strategy, Confidence: f.Confidence, Hit: f.Confidence > 0})
	}
	for _, f := range hits {
		if f.Confidence >= hitConfidence {
			result.AllHits = append(result.AllHits, protocol.ExtractionHit{Strategy: f.Strategy, Confidence: f.Confidence, Data: structured.Encode(f.Data)})
		}
	}
	return result, nil
}

// ExtractTable implements the extract_table method.
func (m Methods) ExtractTable(_ context.Context, p protocol.ExtractTableParams) (*protocol.TableData, error) {
	page, scopes, err := m.scopes(p.Selector)
	if err != nil {
		return nil, err
	}
	tables := table.Find(page.Document(), scopes)
	if len(tables) == 0 {
		return nil, nil
	}
	t, err := table.Read(page.Document(), tables[0])
	if err != nil {
		return nil, err
	}
	data := &protocol.TableData{Rows: t.Records(), RowCount: len(t.Rows), Caption: t.Caption}
	if t.Headed {
		data.Headers = t.Keys
	}
	return data, nil
}

// TableToJSON implements the table_to_json method.
func (m Methods) TableToJSON(ctx context.Context, p protocol.TableToJSONParams) (*protocol.TableData, error) {
	return m.ExtractTable(ctx, protocol.ExtractTableParams(p))
}

// ExtractList implements the extract_list method.
func (m Methods) ExtractList(_ context.Context, p protocol.ExtractListParams) ([]list.Record, error) {
	page, items, err := m.scopes(p.ItemSelector)
	if err != nil {
		return nil, err
	}
	if items == nil {
		return nil, protocol.Errorf(protocol.CodeInvalidCommand, "item_selector is empty; extract_cards finds items without one")
	}
	fields := make([]list.Field, len(p.Fields))
	for i, member := range p.Fields {
		if fields[i], err = decodeField(member.Name, member.Value); err != nil {
			return nil, err
		}
	}
	return Records(page, items, fields, p.Limit)
}

func decodeField(name string, spec protocol.Value) (list.Field, error) {
	if text := ""; protocol.Unmarshal(spec, &text) == nil {
		return list.ParseField(name, text), nil
	}
	var pair []string
	if protocol.Unmarshal(spec, &pair) != nil || len(pair) != 2 {
		return list.Field{}, protocol.Errorf(protocol.CodeInvalidCommand,
			`the field %q must be like "h3", "a @href" or ["a","@href"]`, protocol.Excerpt(name))
	}
	return list.Field{Name: name, Selector: strings.TrimSpace(pair[0]), Attribute: strings.TrimLeft(pair[1], "@ ")}, nil
}

// Records reads fields from the first limit of the items that a person can read.
func Records(p *session.Page, items []*html.Node, fields []list.Field, limit int) ([]list.Record, error) {
	doc := p.Document()
	items = slices.DeleteFunc(items, func(n *html.Node) bool { return !doc.Readable(n) })
	return list.Read(doc, items[:min(len(items), limit)], fields, func(n *html.Node, attribute string) *string {
		return property(doc, n, cmp.Or(attribute, "textContent"))
	})
}

// ExtractCards implements the extract_cards method.
func (m Methods) ExtractCards(_ context.Context, p protocol.ExtractCardsParams) ([]protocol.Card, error) {
	page, scopes, err := m.scopes(p.Selector)
	if err != nil {
		return nil, err
	}
	found := cards.Find(page.Document(), scopes, p.Kind)
	result := make([]protocol.Card, min(len(found), p.Limit))
	for i, c := range found[:len(result)] {
		result[i] = protocol.Card{
			Title: c.Title, URL: protocol.OrNull(c.URL), Snippet: protocol.OrNull(c.Snippet), Price: protocol.OrNull(c.Price), Condition: protocol.OrNull(c.Condition),
			Availability: protocol.OrNull(c.Availability), Meta: c.Meta, ImageAlt: protocol.OrNull(c.ImageAlt), Score: c.Score,
		}
	}
	return result, nil
}
