// Package vars holds a run's variables and stored values, and puts them in the place of {{name}}.
package vars

import (
	"cmp"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gander/core/internal/textfile"
	"gander/core/protocol"
	"gander/core/runner/grammar"
)

// Variable is a named value.
type Variable struct {
	Value  string
	Secret bool
	// FromFile says that the user wrote it down, and the caller of a run did not just give it.
	FromFile bool
}

// Set holds variables by name.
type Set map[string]Variable

// AddFolder adds the *.json files of a folder, which need not exist, in the order of their names.
func (s Set) AddFolder(dir string) error {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); strings.EqualFold(filepath.Ext(name), ".json") && !strings.HasPrefix(name, ".") {
			if err := s.AddFile(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	return nil
}

// AddFile adds the variables in a JSON file.
func (s Set) AddFile(path string) error {
	data, err := os.ReadFile(path)
	if err == nil {
		data, err = textfile.Decode(data)
	}
	if err != nil {
		return protocol.Errorf(protocol.CodeFileError, "cannot read the variables: %v", err)
	}
	return s.add(data, path, true)
}

// AddEnvironment adds GANDER_VAR_NAME as name. A name that is not all capitals keeps its case.
// An empty one is not added: that is how CI passes a secret that nobody has set.
func (s Set) AddEnvironment(environ []string) {
	for _, entry := range environ {
		entry, ours := strings.CutPrefix(entry, "GANDER_VAR_")
		name, value, _ := strings.Cut(entry, "=")
		if name == strings.ToUpper(name) {
			name = strings.ToLower(name)
		}
		if ours && value != "" {
			s[name] = Variable{value, s[name].Secret || SoundsSecret(name), true}
		}
	}
}

// AddJSON adds the variables in a JSON object.
func (s Set) AddJSON(data []byte) error { return s.add(data, "the variables", false) }

// add quotes nothing of data in its errors, since it may hold secrets.
func (s Set) add(data []byte, source string, fromFile bool) error {
	var entries protocol.Members
	if protocol.Unmarshal(data, &entries) != nil {
		return protocol.Errorf(protocol.CodeConfigError,
			`%s must be one JSON object, with no comments or trailing commas, as in {"user":"ada","password":{"value":"…","secret":true}}`, source)
	}
	for _, entry := range entries {
		full := struct {
			Value  protocol.Value `json:"value,case:ignore"`
			Secret *bool          `json:"secret,case:ignore"`
		}{}
		if entry.Value.Kind() != '{' {
			full.Value = entry.Value
		} else if protocol.Unmarshal(entry.Value, &full) != nil {
			full.Value = nil
		}
		if !strings.ContainsRune(`"0tf`, rune(full.Value.Kind())) {
			return protocol.Errorf(protocol.CodeConfigError,
				`in %s, %q must be a string, a number, a boolean or {"value":…,"secret":true}`, source, protocol.Excerpt(entry.Name))
		}
		// A value that replaces a secret is one too.
		secret := s[entry.Name].Secret || SoundsSecret(entry.Name)
		if full.Secret != nil {
			secret = *full.Secret
		}
		s[entry.Name] = Variable{Text(full.Value), secret, fromFile}
	}
	return nil
}

// Text returns a JSON string's text, and any other value as JSON.
func Text(value protocol.Value) (text string) {
	if value.Kind() != '"' || protocol.Unmarshal(value, &text) != nil {
		return string(protocol.Compact(value))
	}
	return text
}

// SoundsSecret reports whether a name ends as those of credentials do.
func SoundsSecret(name string) bool {
	name = strings.NewReplacer("_", "", "-", "", ".", "", " ", "").Replace(strings.ToLower(name))
	return slices.ContainsFunc([]string{"password", "passwd", "passphrase", "secret", "token", "apikey", "accesskey"},
		func(ending string) bool { return strings.HasSuffix(name, ending) })
}

// reference is a {{name}} and where it stands in a text.
type reference struct {
	name       string
	start, end int
}

func references(text string) iter.Seq[reference] {
	return func(yield func(reference) bool) {
		for at := 0; ; {
			length := strings.Index(text[at:], "}}")
			if length < 0 {
				return
			}
			if open := strings.LastIndex(text[at:at+length], "{{"); open >= 0 {
				name := strings.TrimSpace(text[at+open+2 : at+length])
				if grammar.IsName(name) && !yield(reference{name, at + open, at + length + 2}) {
					return
				}
			}
			at += length + 2
		}
	}
}

// Names returns the names that a text refers to.
func Names(text string) (names []string) {
	for ref := range references(text) {
		names = append(names, ref.name)
	}
	return names
}

// Unknown returns the error for a name that the set lacks.
func (s Set) Unknown(name string) error {
	known := cmp.Or(strings.Join(slices.Sorted(maps.Keys(s)), ", "), "none")
	return protocol.Errorf(protocol.CodeConfigError,
		"unknown variable {{%s}} (known: %s); give it with --variables, in .gander/variables/default.json, or as GANDER_VAR_%s",
		name, protocol.Excerpt(known), environmentName(name))
}

func environmentName(name string) string {
	if name == strings.ToLower(name) {
		return strings.ToUpper(name)
	}
	return name
}

// An Escape returns a value as it must be written after the text so far.
type Escape func(before, value string) string

// Expand replaces each {{name}}. escape may be nil.
func (s Set) Expand(text string, escape Escape) (string, error) {
	var out strings.Builder
	done := 0
	for ref := range references(text) {
		variable, known := s[ref.name]
		if !known {
			return "", s.Unknown(ref.name)
		}
		if out.WriteString(text[done:ref.start]); escape != nil {
			variable.Value = escape(out.String(), variable.Value)
		}
		out.WriteString(variable.Value)
		done = ref.end
	}
	return out.String() + text[done:], nil
}

// Show is Expand for a report: a secret becomes the mask, and an unknown name stays as it is.
func (s Set) Show(text, mask string) string {
	var pairs []string
	for ref := range references(text) {
		if variable, known := s[ref.name]; variable.Secret {
			pairs = append(pairs, text[ref.start:ref.end], mask)
		} else if known {
			pairs = append(pairs, text[ref.start:ref.end], variable.Value)
		}
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// Literal returns a text without its references.
func Literal(text string) string {
	var pairs []string
	for ref := range references(text) {
		pairs = append(pairs, text[ref.start:ref.end], " ")
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// Abstract puts the named variables back in the place of their values, where those stand as whole words.
func (s Set) Abstract(text string, names []string) string {
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return s[name].Value == "" })
	slices.SortStableFunc(names, func(a, b string) int { return len(s[b].Value) - len(s[a].Value) })
	var out strings.Builder
	for at := 0; at < len(text); {
		i := slices.IndexFunc(names, func(name string) bool {
			value := s[name].Value
			return strings.HasPrefix(text[at:], value) && isWordEdge(text, at) && isWordEdge(text, at+len(value))
		})
		if end := strings.Index(text[at:], "}}"); strings.HasPrefix(text[at:], "{{") && end > 0 {
			out.WriteString(text[at : at+end])
			at += end
		} else if i >= 0 {
			out.WriteString("{{" + names[i] + "}}")
			at += len(s[names[i]].Value)
		} else {
			out.WriteByte(text[at])
			at++
		}
	}
	return out.String()
}

func isWordEdge(text string, at int) bool {
	inWord := func(c byte) bool { return c >= 0x80 || c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' }
	return at == 0 || at == len(text) || !inWord(text[at-1]) || !inWord(text[at])
}
