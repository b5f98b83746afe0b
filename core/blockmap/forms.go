package blockmap

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/form"
	"gander/core/protocol"
	"gander/core/weburl"
)

const (
	inputBytes       = 1000
	formBytes        = 7000
	sideFormBytes    = 1000 // for the forms in the site's chrome or out of sight, together
	maxActionChars   = 300
	maxValueChars    = 80
	maxOptions       = 12
	maxCandidates    = 3
	maxPreviewFields = 12
	passwordMask     = "********"
)

func (m *mapper) inputs() []protocol.MapInput {
	var out []protocol.MapInput
	room := m.total.section(inputBytes)
	for field := range byPlace(m.fields) {
		input := m.input(field.node)
		// A field that is out of sight is listed with its form, if at all.
		if field.place&collapsed != 0 && m.doc.FormOwner(field.node) != nil || !room.take(inputCost(input)) {
			break
		}
		input.Ref = m.ref(field.node)
		out = append(out, input)
	}
	m.omit("inputs", len(m.fields)-len(out))
	return out
}

// input describes a field, less its ref.
func (m *mapper) input(n *html.Node) protocol.MapInput {
	attr := func(key string) *string {
		if value, ok := dom.LookupAttr(n, key); ok {
			return new(dom.ClipLine(value, maxValueChars))
		}
		return nil
	}
	input := protocol.MapInput{Tag: n.Data, Type: cmp.Or(dom.InputType(n), n.Data), Name: attr("name"), Placeholder: attr("placeholder")}
	if value := shownValue(m.doc, n); value != "" {
		input.Value = &value
	}
	return input
}

// shownValue returns as much of a field's value as may be output.
func shownValue(doc *dom.Document, n *html.Node) string {
	value := doc.Value(n)
	if value != "" && doc.IsPassword(n) {
		return passwordMask
	}
	return dom.Clip(value, maxValueChars)
}

// control describes a field with its label and state, less its ref.
func (m *mapper) control(n *html.Node) protocol.MapInput {
	control := m.input(n)
	control.Label = label(m.doc, n)
	if m.doc.Disabled(n) {
		control.Disabled = new(true)
	}
	if form.IsCheckable(n) {
		control.Checked = new(m.doc.Checked(n))
	}
	if n.DataAtom != atom.Select {
		return control
	}
	options := offeredOptions(m.doc, n)
	for i, option := range options {
		if m.doc.Selected(option) && len(control.Selected) < maxOptions {
			control.Selected = append(control.Selected, shownValue(m.doc, option))
		}
		if i < maxOptions {
			control.Options = append(control.Options, protocol.MapOption{Value: shownValue(m.doc, option), Text: optionLabel(option)})
		}
	}
	if len(options) > maxOptions {
		control.OptionsOmitted = new(len(options) - maxOptions)
	}
	return control
}

// offeredOptions returns the options of a select that a person can see.
func offeredOptions(doc *dom.Document, sel *html.Node) []*html.Node {
	return slices.DeleteFunc(doc.Options(sel), func(option *html.Node) bool {
		return doc.Visibility(option) == dom.Gone && !doc.Selected(option)
	})
}

func optionLabel(option *html.Node) string {
	return dom.ClipLine(cmp.Or(dom.Attr(option, "label"), dom.TextContent(option)), maxLabelChars)
}

func inputCost(in protocol.MapInput) int {
	cost := len(`{"ref":"","tag":"","type":"","name":null,"placeholder":null,"value":null},`) + refBytes + len(in.Tag) + len(in.Type)
	for _, text := range []*string{in.Name, in.Placeholder, in.Value} {
		if text != nil {
			cost += escapedLen(*text)
		}
	}
	if in.Label != "" {
		cost += len(`,"label":""`) + escapedLen(in.Label)
	}
	if in.Checked != nil || in.Disabled != nil {
		cost += len(`,"checked":false,"disabled":true`)
	}
	if in.Options != nil {
		cost += len(`,"selected":[],"options":[],"options_omitted":1234567`) + len(`"",`)*len(in.Selected) + escapedLen(in.Selected...)
	}
	for _, option := range in.Options {
		cost += len(`{"value":"","text":""},`) + escapedLen(option.Value, option.Text)
	}
	return cost
}

// ownedBy groups controls by their form.
func (m *mapper) ownedBy(controls []item) map[*html.Node][]*html.Node {
	owned := map[*html.Node][]*html.Node{}
	for _, control := range controls {
		if owner := m.doc.FormOwner(control.node); owner != nil {
			owned[owner] = append(owned[owner], control.node)
		}
	}
	return owned
}

func (m *mapper) mapForms() []protocol.MapForm {
	if len(m.forms) == 0 {
		return nil
	}
	fields, buttons := m.ownedBy(m.fields), m.ownedBy(m.buttons)
	room := m.total.section(formBytes)
	var sideRoom *budget
	listed := map[string]int{}
	out := pick(m.forms, func(f item) int { return int(f.place) }, func(f item) (protocol.MapForm, bool) {
		if len(fields[f.node])+len(buttons[f.node]) == 0 {
			return protocol.MapForm{}, false
		}
		// Sites repeat a form for each screen size, and for each row of a list.
		shape := formShape(f.node, fields[f.node])
		listed[shape]++
		if f.place&(inChrome|collapsed) == 0 {
			if listed[shape] > blocksPerShape {
				return protocol.MapForm{}, false
			}
			return m.mapForm(f.node, fields[f.node], buttons[f.node], room)
		}
		if listed[shape] > 1 {
			return protocol.MapForm{}, false
		}
		if sideRoom == nil {
			sideRoom = room.section(sideFormBytes)
		}
		return m.mapForm(f.node, fields[f.node], buttons[f.node], sideRoom)
	})
	m.omit("forms", len(m.forms)-len(out))
	return out
}

// formShape is the same for forms that send the same fields to the same place.
func formShape(n *html.Node, fields []*html.Node) string {
	var shape strings.Builder
	shape.WriteString(dom.Attr(n, "action"))
	for _, field := range fields {
		shape.WriteByte(0)
		shape.WriteString(dom.Attr(field, "name"))
	}
	return shape.String()
}

// mapForm describes a form with as many of its fields as fit, or reports false if its bare outline does not.
func (m *mapper) mapForm(n *html.Node, fields, buttons []*html.Node, room *budget) (protocol.MapForm, bool) {
	const syntax = len(`{"ref":"","action":"","method":"dialog","fields":1234567,"controls":[],"submit_candidates":[],`+
		`"query_preview":{"action":"","fields":[]}},`) + refBytes
	if room.left < syntax {
		return protocol.MapForm{}, false
	}
	method, action := formTarget(m.doc, n)
	out := protocol.MapForm{Action: dom.ClipLine(action, maxActionChars), Method: method, Fields: len(fields)}
	bare, _, _ := strings.Cut(out.Action, "?")
	if !room.take(syntax, out.Action, bare) {
		return out, false
	}
	out.Ref = m.ref(n)
	out.SubmitCandidates = m.submitCandidates(buttons, room)
	for _, field := range fields {
		control := m.control(field)
		if !room.take(inputCost(control)) {
			break
		}
		control.Ref = m.ref(field)
		out.Controls = append(out.Controls, control)
	}
	if method == "get" {
		out.QueryPreview = &protocol.QueryPreview{Action: bare, Fields: m.queryFields(n, room)}
	}
	return out, true
}

func formTarget(doc *dom.Document, n *html.Node) (method, action string) {
	if method = strings.ToLower(dom.Attr(n, "method")); method != "post" && method != "dialog" {
		method = "get"
	}
	action = doc.URL
	if written := strings.TrimSpace(dom.Attr(n, "action")); written != "" {
		action, _ = doc.Resolve(written)
	}
	return method, weburl.WithoutFragment(action)
}

func (m *mapper) submitCandidates(buttons []*html.Node, room *budget) []protocol.SubmitCandidate {
	const syntax = len(`{"ref":"","tag":"","text":"","type":"submit","score":0.5,"reason":"default_button"},`) + refBytes
	scripted := !slices.ContainsFunc(buttons, form.IsSubmitButton)
	var out []protocol.SubmitCandidate
	for _, n := range buttons {
		if buttonType(n) == "reset" || !scripted && !form.IsSubmitButton(n) {
			continue
		}
		candidate := protocol.SubmitCandidate{Tag: n.Data, Text: label(m.doc, n), Type: buttonType(n), Score: 0.8, Reason: "submit_button"}
		if scripted {
			candidate.Score, candidate.Reason = 0.3, "script_button"
		} else if len(out) == 0 {
			candidate.Score, candidate.Reason = 1, "default_button"
		}
		if len(out) == maxCandidates || !room.take(syntax, candidate.Tag, candidate.Text) {
			break
		}
		candidate.Ref = m.ref(n)
		out = append(out, candidate)
	}
	return out
}

// QueryURL returns the address that a GET form would load now, valid or not,
// passwords included. For any other form it is "".
func QueryURL(doc *dom.Document, n *html.Node) string {
	unvalidated := &html.Node{Attr: []html.Attribute{{Key: "formnovalidate"}}}
	submission, err := form.Form{Doc: doc, Node: n}.Submit(unvalidated)
	if err != nil || submission.Method != form.MethodGet {
		return ""
	}
	return weburl.WithoutFragment(submission.URL)
}

func (m *mapper) queryFields(n *html.Node, room *budget) []protocol.QueryField {
	_, query, _ := strings.Cut(QueryURL(m.doc, n), "?")
	var out []protocol.QueryField
	for pair := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(pair, "=")
		// The form package wrote these escapes, so they are well formed.
		name, _ = url.QueryUnescape(name)
		value, _ = url.QueryUnescape(value)
		field := protocol.QueryField{Name: dom.ClipLine(name, maxValueChars), Value: dom.Clip(value, maxValueChars)}
		for _, c := range m.doc.Controls(n) {
			if dom.Attr(c, "name") == name {
				field.Type = cmp.Or(field.Type, dom.InputType(c), c.Data)
				field.Redacted = field.Redacted || m.doc.IsPassword(c)
			}
		}
		if field.Redacted && value != "" {
			field.Value = passwordMask
		}
		if pair == "" || len(out) == maxPreviewFields || !room.take(len(`{"name":"","type":"","value":"","redacted":false},`), field.Name, field.Type, field.Value) {
			break
		}
		out = append(out, field)
	}
	return out
}
