// Package rpc is the JSON-RPC envelope. A request that says "jsonrpc":"2.0" gets a strict 2.0
// reply; any other gets the plain one, which has no jsonrpc key and answers even without an id.
package rpc

import (
	"bytes"
	"cmp"
	"slices"

	"gander/core/protocol"
	"gander/core/service"
)

// The numbers that JSON-RPC 2.0 reserves.
const (
	codeParseError     = -32700
	codeInvalidRequest = -32600
	codeServerError    = -32000
)

// request is one parsed call.
type request struct {
	call   service.Call
	strict bool
	// envelopeCode is the JSON-RPC number of a fault in the envelope itself.
	envelopeCode int
}

type errorObject struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
	Data    struct {
		Code      protocol.Code `json:"code"`
		Retryable bool          `json:"retryable"`
	} `json:"data"`
}

type softError struct {
	OK    bool          `json:"ok"`
	Error string        `json:"error"`
	Code  protocol.Code `json:"code"`
}

func parseRequest(message []byte) request {
	var fields struct {
		JSONRPC protocol.Value `json:"jsonrpc"`
		ID      protocol.Value `json:"id"`
		Method  protocol.Value `json:"method"`
		Params  protocol.Value `json:"params"`
		Session protocol.Value `json:"session"`
	}
	if err := protocol.UnmarshalRequest(message, &fields); err != nil {
		r := request{strict: bytes.Contains(message, []byte(`"jsonrpc"`))}
		if protocol.Value(message).IsValid() {
			return r.refused(codeInvalidRequest, err)
		}
		return r.refused(codeParseError, err)
	}
	r := request{strict: string(protocol.Compact(fields.JSONRPC)) == `"2.0"`, call: service.Call{ID: fields.ID, Params: fields.Params}}
	if fields.Method.Kind() != '"' || protocol.Unmarshal(fields.Method, &r.call.Method) != nil {
		return r.refused(codeInvalidRequest, protocol.Errorf(protocol.CodeInvalidCommand,
			`the request needs a "method" string, as in {"id":1,"method":"info"}`))
	}
	if fields.Session != nil && protocol.Unmarshal(fields.Session, &r.call.Session) != nil {
		return r.refused(codeInvalidRequest, protocol.Errorf(protocol.CodeInvalidCommand, `"session" must be a string`))
	}
	return r
}

func (r request) refused(code int, err error) request {
	r.envelopeCode, r.call.Refusal = code, err
	return r
}

// encode returns the reply to r, or nil if r is a notification.
func (r request) encode(reply service.Reply) []byte {
	if r.strict && r.call.ID == nil && r.envelopeCode == 0 {
		return nil
	}
	key, value := `,"result":`, reply.Result
	if reply.Err != nil {
		key, value = r.encodeError(reply)
	}
	encoded := append(make([]byte, 0, len(value)+len(r.call.ID)+48), '{')
	if r.strict {
		encoded = append(encoded, `"jsonrpc":"2.0",`...)
	}
	encoded = append(append(encoded, `"id":`...), protocol.Compact(r.call.ID)...)
	return append(append(append(encoded, key...), value...), '}')
}

func (r request) encodeError(reply service.Reply) (key string, value protocol.Value) {
	method, code := cmp.Or(reply.Method, &protocol.Method{}), reply.Err.Code
	if !r.strict && slices.Contains(method.SoftErrors, code) {
		return `,"result":`, protocol.MustMarshal(softError{Error: reply.Err.Message, Code: code})
	}
	object := errorObject{Code: cmp.Or(r.envelopeCode, code.RPCCode(), method.RPCCode, codeServerError), Message: reply.Err.Message}
	object.Data.Code, object.Data.Retryable = code, reply.Err.Retryable()
	return `,"error":`, protocol.MustMarshal(object)
}
