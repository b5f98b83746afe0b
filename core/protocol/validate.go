package protocol

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Author says who wrote a call's parameters, which decides how they are read.
type Author int

const (
	// ByProgram parameters must have their declared types. Unknown ones are ignored, so that a
	// newer client can talk to an older gander.
	ByProgram Author = iota
	// ByHand parameters come from a model or a command line. An empty one counts as absent, and
	// a value in the wrong type is converted where that is unambiguous. An unknown one is a
	// slip, and is named.
	ByHand
)

// largestInteger is the largest that every JSON reader holds exactly.
const largestInteger = 1<<53 - 1

// Validate checks params against the spec and returns them in their declared names and types.
func (d *Descriptor) Validate(params Value, author Author) (Value, error) {
	if len(params) == 0 || params.Kind() == 'n' || string(params) == "[]" {
		params = Value("{}")
	}
	if params.Kind() != '{' {
		return nil, Errorf(CodeInvalidCommand, "%s takes its parameters by name, in an object", d.Name)
	}
	valid, err := validator{author}.object(d.Params, "", params)
	if err != nil {
		return nil, Errorf(CodeInvalidCommand, "%s: %w", d.Name, err)
	}
	return valid, nil
}

type validator struct{ author Author }

func (v validator) value(s *Schema, path string, value Value) (Value, error) {
	if s.OneOf != nil {
		return v.union(s, path, value)
	}
	if v.author == ByHand {
		value = convert(value, s.Type)
	}
	switch {
	case s.Type == "":
		return value, nil
	case !hasType(value, s.Type):
		return nil, mismatch(s, path, value)
	case s.Enum != nil:
		return enumValue(s, path, value)
	case s.Type == TypeInteger || s.Type == TypeNumber:
		return number(s, path, value)
	case s.Items != nil:
		return v.array(s, path, value)
	case s.Values != nil:
		return v.dictionary(s, path, value)
	case s.Fields != nil:
		return v.object(s, path+".", value)
	}
	return value, nil
}

func (v validator) union(s *Schema, path string, value Value) (Value, error) {
	for _, option := range s.OneOf {
		if hasType(value, option.Type) {
			return v.value(option, path, value)
		}
	}
	for _, option := range s.OneOf {
		if v.author == ByHand && hasType(convert(value, option.Type), option.Type) {
			return v.value(option, path, value)
		}
	}
	return nil, mismatch(s, path, value)
}

func (v validator) array(s *Schema, path string, value Value) (Value, error) {
	var items []Value
	err := Unmarshal(value, &items)
	for i := 0; err == nil && i < len(items); i++ {
		items[i], err = v.value(s.Items, fmt.Sprintf("%s[%d]", path, i), items[i])
	}
	if err != nil {
		return nil, err
	}
	return Marshal(items)
}

// dictionary keeps the order of the keys, which a caller may see again in the result.
func (v validator) dictionary(s *Schema, path string, value Value) (Value, error) {
	var members Members
	err := Unmarshal(value, &members)
	for i := 0; err == nil && i < len(members); i++ {
		members[i].Value, err = v.value(s.Values, path+"."+Excerpt(members[i].Name), members[i].Value)
	}
	if err != nil {
		return nil, err
	}
	return Marshal(members)
}

func (v validator) object(s *Schema, prefix string, value Value) (Value, error) {
	var given map[string]Value
	if err := Unmarshal(value, &given); err != nil {
		return nil, err
	}
	valid := make(map[string]Value, len(given))
	for _, name := range slices.Sorted(maps.Keys(given)) {
		field := s.Field(name)
		if field == nil && v.author == ByHand {
			return nil, fmt.Errorf("unknown parameter %s%s; %s", prefix, Excerpt(name), knownFields(s))
		}
		if field == nil || v.absent(field, given[name]) || name != field.Name && valid[field.Name] != nil {
			continue
		}
		checked, err := v.value(field.Schema, prefix+name, given[name])
		if err != nil {
			return nil, err
		}
		valid[field.Name] = checked
	}
	for _, field := range s.Fields {
		if field.Required && valid[field.Name] == nil {
			return nil, fmt.Errorf("missing parameter %s%s: %s", prefix, field.Name, field.Description)
		}
	}
	return Marshal(valid)
}

func (v validator) absent(field *Field, value Value) bool {
	return value.Kind() == 'n' || v.author == ByHand && !field.Schema.KeepEmpty && string(value) == `""`
}

func knownFields(s *Schema) string {
	if len(s.Fields) == 0 {
		return "there are none"
	}
	names := make([]string, len(s.Fields))
	for i, field := range s.Fields {
		names[i] = field.Name
	}
	return "use " + strings.Join(names, ", ")
}

func hasType(value Value, want Type) bool {
	switch value.Kind() {
	case '"':
		return want == TypeString
	case '0':
		return want == TypeNumber || want == TypeInteger
	case 't', 'f':
		return want == TypeBoolean
	case '[':
		return want == TypeArray
	case '{':
		return want == TypeObject
	}
	return false
}

// convert returns value in the wanted type if it can mean only one thing there, else unchanged.
func convert(value Value, want Type) Value {
	if want == TypeString {
		if hasType(value, TypeNumber) || hasType(value, TypeBoolean) {
			return Quote(string(value))
		}
		return value
	}
	if want == TypeArray && hasType(value, TypeObject) {
		return Value("[" + string(value) + "]")
	}
	var text string
	if Unmarshal(value, &text) != nil {
		return value
	}
	if want == TypeBoolean {
		text = strings.ToLower(text)
	}
	if inner := Value(strings.TrimSpace(text)); inner.IsValid() && hasType(inner, want) {
		return inner
	}
	return value
}

func enumValue(s *Schema, path string, value Value) (Value, error) {
	var text string
	if err := Unmarshal(value, &text); err != nil {
		return nil, err
	}
	for _, allowed := range s.Enum {
		if strings.EqualFold(text, allowed) {
			return Quote(allowed), nil
		}
	}
	return nil, fmt.Errorf("%s must be one of %s, not %q", path, strings.Join(s.Enum, ", "), Excerpt(text))
}

func number(s *Schema, path string, value Value) (Value, error) {
	n, err := strconv.ParseFloat(string(value), 64)
	switch {
	case err != nil || s.Type == TypeInteger && math.Abs(n) > largestInteger:
		return nil, fmt.Errorf("%s is too large", path)
	case s.Type == TypeInteger && n != math.Trunc(n):
		return nil, fmt.Errorf("%s must be a whole number, not %v", path, n)
	case s.Minimum != nil && n < s.Minimum.Value:
		return nil, fmt.Errorf("%s must be at least %v, not %v", path, s.Minimum.Value, n)
	case s.Maximum != nil && n > s.Maximum.Value:
		return nil, fmt.Errorf("%s must be at most %v, not %v", path, s.Maximum.Value, n)
	case s.Type == TypeInteger:
		return strconv.AppendInt(nil, int64(n), 10), nil
	}
	return value, nil
}

// mismatch names the type that was given and not the value, which may be a secret.
func mismatch(s *Schema, path string, value Value) error {
	wanted := []string{string(s.Type)}
	if s.OneOf != nil {
		wanted = nil
		for _, option := range s.OneOf {
			wanted = append(wanted, string(option.Type))
		}
	}
	given := "null"
	for _, t := range []Type{TypeString, TypeNumber, TypeBoolean, TypeArray, TypeObject} {
		if hasType(value, t) {
			given = string(t)
		}
	}
	return fmt.Errorf("%s must be of type %s, not %s", path, strings.Join(wanted, " or "), given)
}
