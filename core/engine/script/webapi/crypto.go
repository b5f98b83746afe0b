package webapi

import (
	"bytes"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"fmt"
	"hash"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"gander/core/engine/script/js"
)

const maxRandomBytes = 65536

func (a *API) installCrypto() {
	a.declareSingleton("crypto", "Crypto", a.defineCrypto)
	js.Declare(a.Realm, "SubtleCrypto", "", a.defineSubtle)
	js.Declare(a.Realm, "CryptoKey", "", func(c js.Class[*cryptoKey]) {
		c.Fixed(map[string]any{"type": "secret"})
		c.Getter("extractable", func(k *cryptoKey) any { return k.extractable })
		c.Getter("usages", func(k *cryptoKey) any { return k.usages })
		c.Getter("algorithm", func(k *cryptoKey) any {
			return map[string]any{"name": "HMAC", "hash": map[string]any{"name": k.hash}, "length": 8 * len(k.secret)}
		})
	})
}

func randomBytes(n int) []byte {
	data := make([]byte, n)
	_, _ = rand.Read(data) // it never fails
	return data
}

func randomUUID() string {
	b := randomBytes(16)
	b[6], b[8] = b[6]&0x0f|0x40, b[8]&0x3f|0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:])
}

func (a *API) defineCrypto(c js.Class[*singleton]) {
	c.Method("getRandomValues", func(_ *singleton, call js.Call) any {
		data := a.bufferSource(call.Required(0))
		if len(data) > maxRandomBytes {
			a.Throw("QuotaExceededError", "The view's byte length (%d) exceeds %d.", len(data), maxRandomBytes)
		}
		copy(data, randomBytes(len(data)))
		return call.Argument(0)
	})
	if a.isSecureContext() {
		c.Method("randomUUID", func(*singleton, js.Call) any { return randomUUID() })
		c.Fixed(map[string]any{"subtle": &singleton{name: "SubtleCrypto"}})
	}
}

// cryptoKey is a key for HMAC.
type cryptoKey struct {
	js.Wrapper
	hash        string
	secret      []byte
	extractable bool
	usages      []string
}

func (*cryptoKey) Interface() string { return "CryptoKey" }

func algorithmName(v goja.Value) string {
	if isObject(v) {
		v = js.Member(v, "name")
	}
	return strings.ToUpper(v.String())
}

func (a *API) hashNamed(name string) func() hash.Hash {
	switch name {
	case "SHA-1":
		return sha1.New
	case "SHA-256":
		return sha256.New
	case "SHA-384":
		return sha512.New384
	case "SHA-512":
		return sha512.New
	}
	a.Throw("NotSupportedError", "Algorithm: Unrecognized name")
	return nil
}

// need rejects a choice of algorithm or format other than the one that is implemented, and records it.
func (a *API) need(implemented, chosen string) {
	if chosen != implemented {
		a.host.Missing("crypto.subtle " + chosen)
		a.Throw("NotSupportedError", "%s is not supported.", chosen)
	}
}

func (a *API) newKey(algorithm, extractable, usages goja.Value) *cryptoKey {
	a.need("HMAC", algorithmName(algorithm))
	k := &cryptoKey{hash: algorithmName(js.Member(algorithm, "hash")), extractable: extractable.ToBoolean(), usages: a.Strings(usages)}
	bits := js.Member(algorithm, "length").ToInteger()
	if blockSize := a.hashNamed(k.hash)().BlockSize(); bits <= 0 {
		bits = 8 * int64(blockSize)
	}
	k.secret = randomBytes(min(int(bits/8), maxRandomBytes))
	return k
}

func (a *API) sign(call js.Call, usage string, data goja.Value) []byte {
	a.need("HMAC", algorithmName(call.Required(0)))
	k := js.Arg[*cryptoKey](call, 1)
	if !slices.Contains(k.usages, usage) {
		a.Throw("InvalidAccessError", "key.usages does not permit this operation")
	}
	mac := hmac.New(a.hashNamed(k.hash), k.secret)
	mac.Write(a.bufferSource(data))
	return mac.Sum(nil)
}

func (a *API) defineSubtle(c js.Class[*singleton]) {
	a.watchAbsent(a.Prototype("SubtleCrypto"), "crypto.subtle.", absentOfSubtle)
	promised := func(name string, run func(js.Call) any) {
		c.Method(name, func(_ *singleton, call js.Call) any { return a.Settled(func() any { return run(call) }) })
	}
	promised("digest", func(call js.Call) any {
		digest := a.hashNamed(algorithmName(call.Required(0)))()
		digest.Write(a.bufferSource(call.Required(1)))
		return a.VM.NewArrayBuffer(digest.Sum(nil))
	})
	promised("generateKey", func(call js.Call) any { return a.newKey(call.Required(0), call.Required(1), call.Required(2)) })
	promised("importKey", func(call js.Call) any {
		k := a.newKey(call.Required(2), call.Required(3), call.Required(4))
		a.need("raw", call.String(0))
		k.secret = bytes.Clone(a.bufferSource(call.Required(1)))
		return k
	})
	promised("exportKey", func(call js.Call) any {
		a.need("raw", call.String(0))
		k := js.Arg[*cryptoKey](call, 1)
		if !k.extractable {
			a.Throw("InvalidAccessError", "key is not extractable")
		}
		return a.VM.NewArrayBuffer(bytes.Clone(k.secret))
	})
	promised("sign", func(call js.Call) any { return a.VM.NewArrayBuffer(a.sign(call, "sign", call.Required(2))) })
	promised("verify", func(call js.Call) any {
		return hmac.Equal(a.sign(call, "verify", call.Required(3)), a.bufferSource(call.Required(2)))
	})
}
