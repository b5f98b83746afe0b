package tools

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/extract/cards"
	"gander/core/extract/list"
	"gander/core/extract/table"
	"gander/core/internal/plural"
	"gander/core/protocol"
	"gander/core/session"
	"gander/core/session/inspect"
)

// The values of extract's kind.
const (
	kindData    = "data"
	kindTable   = "table"
	kindCards   = "cards"
	kindSources = "sources"
)

// extracted is what the extract tool has to show, before it is cut to the budget.
type extracted struct {
	// summary is in our own words. If there is no text, it says what to try.
	summary string
	text    string
}

// Extract implements the extract tool.
func (h handler) Extract(_ context.Context, args protocol.ExtractArgs) (string, error) {
	page, err := h.session.Current()
	if err != nil {
		return "", err
	}
	found, err := extract(page, args)
	if err != nil {
		return "", err
	}
	out := newReply(args.MaxTokens)
	out.line("%s", found.summary)
	if found.text != "" {
		out.notes(out.quotePart(page, found.text, args.Offset, out.room(), "extract with offset=%d and the same other arguments"))
	} else if warning := page.Warning(); warning != "" {
		out.line("Warning: %s", warning)
	}
	return out.String(), nil
}

func extract(page *session.Page, args protocol.ExtractArgs) (extracted, error) {
	if args.Kind == kindSources {
		return extractSources(page), nil
	}
	if args.Kind == kindData && args.Fields == "" {
		return extractData(page.Document(), args.Selector)
	}
	scopes, err := page.Within(args.Selector)
	if err != nil {
		return extracted{}, withSuggestions(err, page, args.Selector)
	}
	switch args.Kind {
	case kindTable:
		return extractTables(page, scopes)
	case kindCards:
		return extractCards(page.Document(), scopes), nil
	}
	return extractList(page, scopes, args.Fields)
}

func extractTables(page *session.Page, scopes []*html.Node) (extracted, error) {
	doc := page.Document()
	var text strings.Builder
	tables, rows := 0, 0
	for _, n := range table.Find(doc, scopes) {
		t, err := table.Read(doc, n)
		if err != nil {
			return extracted{}, err
		}
		if len(t.Rows) == 0 && !t.Headed {
			continue
		}
		tables, rows = tables+1, rows+len(t.Rows)
		text.WriteString(strings.TrimSpace(fmt.Sprintf("# %s, %s %s", page.Ref(n), plural.Count(len(t.Rows), "row"), t.Caption)) + "\n")
		if t.Headed {
			writeRow(&text, t.Keys)
		}
		for _, row := range t.Rows {
			writeRow(&text, row)
		}
	}
	if tables == 0 {
		return extracted{summary: "There is no table here. For repeated items, try kind=cards."}, nil
	}
	return extracted{fmt.Sprintf("%s, %s.", plural.Count(tables, "table"), plural.Count(rows, "row")), text.String()}, nil
}

func extractCards(doc *dom.Document, scopes []*html.Node) extracted {
	found := cards.Find(doc, scopes, "")
	if len(found) == 0 {
		return extracted{summary: "No cards were found. Give their selector, or try kind=data."}
	}
	var text strings.Builder
	for _, c := range found {
		cells := []string{c.Title, c.Price, c.Availability, c.Condition, c.URL, strings.Join(c.Meta, "; "), c.Snippet}
		writeRow(&text, slices.DeleteFunc(cells, func(cell string) bool { return cell == "" }))
	}
	return extracted{plural.Count(len(found), "card") + ", best first.", text.String()}
}

func extractSources(page *session.Page) extracted {
	endpoints := page.Finder("", false).Endpoints()
	if len(endpoints) == 0 {
		return extracted{summary: "The page names no feed or API. Try kind=data."}
	}
	var text strings.Builder
	for _, endpoint := range endpoints {
		writeRow(&text, []string{endpoint.Kind, endpoint.URL})
	}
	return extracted{"These look like data, and have not been tried. Open one with visit_website.", text.String()}
}

func extractList(page *session.Page, items []*html.Node, spec string) (extracted, error) {
	if items == nil {
		return extracted{}, protocol.Errorf(protocol.CodeInvalidCommand, "a list needs a selector for its items; kind=cards finds items without one")
	}
	fields := list.ParseFields(spec)
	records, err := inspect.Records(page, items, fields, len(items))
	if err != nil || len(records) == 0 {
		return extracted{summary: "Every match of the selector is hidden."}, err
	}
	var text strings.Builder
	cells := make([]string, len(fields))
	for i, field := range fields {
		cells[i] = field.Name
	}
	writeRow(&text, cells)
	for _, record := range records {
		for i, field := range record {
			if cells[i] = ""; field.Value != nil {
				cells[i] = dom.Collapse(*field.Value)
			}
		}
		writeRow(&text, cells)
	}
	return extracted{plural.Count(len(records), "item") + ".", text.String()}, nil
}

// writeRow writes a line that starts with a bar, so that no cell can pass for a table's title.
func writeRow(text *strings.Builder, cells []string) {
	for _, cell := range cells {
		text.WriteByte('|')
		text.WriteString(strings.ReplaceAll(cell, "|", `\|`))
	}
	text.WriteByte('\n')
}
