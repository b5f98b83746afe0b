// Package jsonl is the JSONL envelope, in which a command's parameters and its result's fields
// stand beside id and seq. Commands come from a file, and results are appended to another.
package jsonl

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gander/core/protocol"
	"gander/core/service"
	"gander/core/transport/lines"
)

// key pairs a result with its command.
type key struct {
	ID  string `json:"id"`
	Seq uint64 `json:"seq"`
}

// command is one parsed line.
type command struct {
	key
	call service.Call
}

// sequence parses the commands of a file and holds them to rising seq numbers.
type sequence struct {
	// next is the lowest seq that will be accepted.
	next uint64
}

func (s *sequence) parse(line lines.Line) command {
	c := command{key: key{Seq: s.next}, call: service.Call{Params: line.Text, Refusal: line.Err}}
	if line.Err == nil {
		c.call.Refusal = s.readEnvelope(&c, line.Text)
	}
	return c
}

// readEnvelope fills in as much of c as is readable, so that even a refusal can be paired with its command.
func (s *sequence) readEnvelope(c *command, text []byte) error {
	var fields struct {
		ID      protocol.Value `json:"id"`
		Action  protocol.Value `json:"action"`
		V       protocol.Value `json:"v"`
		Seq     protocol.Value `json:"seq"`
		Session protocol.Value `json:"session"`
	}
	if err := protocol.UnmarshalRequest(text, &fields); err != nil {
		return err
	}
	hasID := readString(fields.ID, &c.ID)
	seq, seqErr := strconv.ParseUint(strings.TrimSuffix(string(fields.Seq), ".0"), 10, 63) // as a language with only floats writes it
	if seqErr == nil {
		c.Seq = seq
	}
	version, versionErr := strconv.ParseFloat(string(fields.V), 64)
	switch {
	case !hasID:
		return missing(`"id", a string`)
	case seqErr != nil:
		return missing(`"seq", a whole number from 0`)
	case !readString(fields.Action, &c.call.Method):
		return missing(`"action", a string`)
	case versionErr != nil:
		return missing(`"v", the number 1`)
	case version != protocol.Version:
		return invalid(`protocol version %v is not supported; send "v":%d`, version, protocol.Version)
	case fields.Session != nil && protocol.Unmarshal(fields.Session, &c.call.Session) != nil:
		return invalid(`"session" must be a string`)
	case seq < s.next:
		return invalid("seq %d is not above the last one, %d; send a higher seq", seq, s.next-1)
	}
	if err := c.call.Check(); err != nil {
		return err
	}
	s.next = seq + 1
	return nil
}

func readString(value protocol.Value, into *string) bool {
	return value.Kind() == '"' && protocol.Unmarshal(value, into) == nil
}

func invalid(format string, args ...any) error {
	return protocol.Errorf(protocol.CodeInvalidCommand, format, args...)
}

func missing(field string) error {
	return invalid(`the command needs %s, as in {"id":"a","action":"info","v":1,"seq":1}`, field)
}

// encode returns the line, less its newline, that answers the command.
func (k key) encode(reply service.Reply) []byte {
	line := make([]byte, 0, len(reply.Result)+len(k.ID)+64)
	line = fmt.Appendf(line, `{"id":%s,"ok":%t,"seq":%d`, []byte(protocol.Quote(k.ID)), reply.Err == nil, k.Seq)
	switch {
	case reply.Err != nil:
		return fmt.Appendf(line, `,"error":%s,"code":%q,"retryable":%t}`,
			[]byte(protocol.Quote(reply.Err.Message)), reply.Err.Code, reply.Err.Retryable())
	case reply.Result.Kind() != '{':
		return append(append(append(line, `,"result":`...), reply.Result...), '}')
	}
	fields := resultFields(reply)
	if len(fields) > len("{}") {
		line = append(line, ',')
	}
	return append(line, fields[1:]...)
}

// resultFields returns an object result without nulls, and without an "ok" of its own.
func resultFields(reply service.Reply) protocol.Value {
	var members protocol.Members
	if !reply.Method.TrimForJSONL || protocol.Unmarshal(reply.Result, &members) != nil {
		return reply.Result
	}
	return protocol.MustMarshal(slices.DeleteFunc(members, func(m protocol.Member[protocol.Value]) bool {
		return m.Name == "ok" || m.Value.Kind() == 'n'
	}))
}
