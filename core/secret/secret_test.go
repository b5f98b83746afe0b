package secret

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"math/rand/v2"
	"net/url"
	"strings"
	"sync"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"gander/core/config"
	"gander/core/protocol"
	"gander/core/web/cookie"
)

const (
	h1  = "${gander_secret_1}"
	jwt = "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln_bmF0-dXJl"
)

func vaultWith(secrets ...string) *Vault {
	v := NewVault(config.Default())
	for _, value := range secrets {
		v.Add(value, "www.a.test")
	}
	return v
}

func TestKnownSecrets(t *testing.T) {
	long := strings.Repeat("word ", 20)
	tests := []struct{ secret, text, want string }{
		{"hunter2", "xhunter2x hunter2", "x" + h1 + "x " + h1},
		{"p@ss w/1", "?a=p%40ss+w%2f1&b=p%2540ss%2520w%252F1", "?a=" + h1 + "&b=" + h1},
		{`a<b>"&1`, `a&lt;b&#62;&#x22;&amp;amp;1`, h1},
		{"*pw_[1]*", `is \*pw\_\[1\]\*.`, "is " + h1 + "."},
		{`é"😀/pw`, `\u00E9\"\ud83d\ude00\/pw`, h1},
		{`say "hi"1`, url.QueryEscape(`say \"hi\"1`), h1},
		{"100%41&lt;", "100%41&amp;lt;", h1},
		{"Zq81xKw7", "*Z*q8**1x**`Kw`[7](/a) Zq<b class=a>81</b><!-- -->x&shy;K\u00ADw7 [Zq8][12] [1xKw7][3]", "*" + h1 + "](/a) " + h1 + " [" + h1 + "][3]"},
		{"Zq81xKw7", "Zq 81x Kw7, Zq81x\nKw7", h1 + ", Zq81x\nKw7"},
		{"Summer2024", "Summer 2024, **Summer**2024", "Summer 2024, **" + h1},
		{"hunter2", "68756e74657232 0x68756E74657232", Mask + " 0x" + Mask},
		{"two  spaces1", "two spaces1", Mask},
		{"hunter2", "Basic " + base64.StdEncoding.EncodeToString([]byte("bo:hunter2")), "Basic Ym86" + Mask + "g=="},

		{"Tr0ub4dor&3", "typed Tr0ub4d", "typed " + Mask},
		{"Tr0ub4dor&3", "[Tr0u…](x)", "[" + Mask + "…](x)"},
		{"Tr0ub4dor&3", "?p=Tr0ub4dor%2", "?p=" + Mask},
		{"correcthorsebattery", long + "correcth", long + Mask},
		{"Password123", "Your Password", "Your Password"},

		{"e2", "e2 e24 e:2 e:24 [e2]", h1 + " e24 e:2 e:24 [" + h1 + "]"},
		{"123", "e:123 41234 code:123", "e:123 41234 code:" + h1},
		{"admin", `administer admin %3Dadmin \nadmin`, `administer ` + h1 + ` %3D` + h1 + ` \n` + h1},
		{"a", `a cat, a=a, "a"`, `a cat, a=` + h1 + `, "` + h1 + `"`},
		{"a", "a", h1},
		{"secret", "secret " + h1, h1 + " " + h1},
	}
	for _, tt := range tests {
		for _, redact := range []bool{false, true} {
			if got := vaultWith(tt.secret).Redactor(redact, "").Text(tt.text); got != tt.want {
				t.Errorf("secret %q in %q\n got %q\nwant %q", tt.secret, tt.text, got, tt.want)
			}
		}
	}
	if got := vaultWith("abc-123", "123-xyz-789").Redactor(false, "").Text("<abc-123-xyz-789>"); got != "<"+Mask+">" {
		t.Errorf("overlapping secrets gave %q", got)
	}
}

func TestPatterns(t *testing.T) {
	cfg := config.Default()
	cfg.Security.Patterns = map[string]string{"ticket": `TKT-\d{6}`}
	for text, want := range map[string]string{
		"key sk-proj-Ab3dEf6hIj9kLm2n.":       "key " + h1 + ".",
		`ghp\_abcDEF123456 ghp_abcDEF123456`:  h1 + " " + h1,
		"?t=x%20xoxb-1234-5678-abcd":          "?t=x%20" + h1,
		"github_pat_11AA_bbCCddEE, TKT-12345": h1 + ", TKT-12345",
		"Bearer " + jwt + ". TKT-123456":      "Bearer " + h1 + ". ${gander_secret_2}",
		jwt[:30]:                              h1,
		"task-runner-0123456789abcdefghijkl":  "",
		"/sk-learn-tutorial-for-2024":         "",
		"tokens start with ghp_ or xoxb-":     "",
	} {
		v := NewVault(cfg)
		if want == "" {
			want = text
		}
		if got := v.Redactor(true, "a.test").Text(text); got != want {
			t.Errorf("%q\n got %q\nwant %q", text, got, want)
		}
		if got := v.Redactor(false, "a.test").Text(text); got != text {
			t.Errorf("with redaction off, %q became %q", text, got)
		}
	}
}

func TestCookies(t *testing.T) {
	v := vaultWith()
	named := cookie.Cookie{Name: "SessionID", Value: "s%3Ak9x7q2", Domain: "a.test"}
	marked := cookie.Cookie{Name: "x", Value: "m4rked!", Domain: "a.test", Sensitive: true}
	for _, c := range []cookie.Cookie{named, marked, {Name: "auth", Value: "true", Domain: "a.test"}} {
		v.NoticeCookie(c)
	}
	on, off := v.Redactor(true, ""), v.Redactor(false, "")
	const text = "m4rked! s%3Ak9x7q2 s:k9x7q2 auth=true; x=true"
	if got, want := off.Text(text), h1+" s%3Ak9x7q2 s:k9x7q2 auth=true; x=true"; got != want {
		t.Errorf("redaction off: %q", got)
	}
	if got, want := on.Text(text), h1+" ${gander_secret_2} "+Mask+" auth=${gander_secret_3}; x=true"; got != want {
		t.Errorf("redaction on: %q", got)
	}
	got := fmt.Sprintln(on.Cookie(named)) + fmt.Sprintln(off.Cookie(named)) + fmt.Sprintln(off.Cookie(marked))
	if want := Mask + " ${gander_secret_2}\ns%3Ak9x7q2 \n" + Mask + " " + h1 + "\n"; got != want {
		t.Errorf("listings:\n%s", got)
	}

	for i := range 3 * maxStaleCookies {
		named.Value = fmt.Sprint("rotating-", i)
		v.NoticeCookie(named)
	}
	if got := on.Text(named.Value + marked.Value); len(v.byValue) > 2*maxStaleCookies || got != "${gander_secret_4}"+h1 {
		t.Errorf("after many rotations: %d secrets, %q", len(v.byValue), got)
	}
}

func TestExpand(t *testing.T) {
	cfg := config.Default()
	cfg.Auth = map[string]config.AuthProfile{"api": {Source: config.Source{Value: "profile-1"}}}
	v := NewVault(cfg)
	v.Add(`p&"1 x`, "www.a.test")
	v.Notice(jwt, "a.test")
	shown := v.Redactor(true, "b.test").Text(`p&"1 x profile-1 ` + jwt)
	if shown != h1+" ${gander_secret_2} ${gander_secret_3}" {
		t.Fatalf("shown as %q", shown)
	}
	for contentType, want := range map[string]string{
		"": `${x} p&"1 x`, "application/JSON": `${x} p&\"1 x`, "application/x-www-form-urlencoded": "${x} p%26%221+x",
	} {
		if got, err := v.ExpandBody("${x} ${browser39_secret_1}", contentType, "login.a.test"); got != want || err != nil {
			t.Errorf("as %q: %q, %v", contentType, got, err)
		}
	}
	if got, _ := v.Expand("${gander_secret_3}", "a.test"); got != jwt {
		t.Errorf("the token expanded to %q", got)
	}
	for handle, host := range map[string]string{
		h1: "b.test", "${gander_secret_2}": "a.test", "${gander_secret_3}": "b.test", "${gander_secret_9}": "a.test",
	} {
		if got, err := v.Expand(handle, host); err == nil || protocol.AsError(err).Code != protocol.CodeSecretRefused {
			t.Errorf("%s for %s gave %q, %v", handle, host, got, err)
		}
	}
}

func TestJSON(t *testing.T) {
	tests := []struct{ secret, doc, want string }{
		{"e2", `{"id":"e2","ref":"e:2","r":[{"id":"e2"},"e24"]}`, `{"id":"H","ref":"e:2","r":[{"id":"H"},"e24"]}`},
		{"password", `{"type":"password","value":"password"}`, `{"type":"password","value":"H"}`},
		{"page", `["<page>\npage\n</page>","{\"page\":\"page\"}"]`, `["<page>\nH\n</page>","{\"page\":\"H\"}"]`},
		{"1234", `["pin=1234 e:1234 offset=1234"]`, `["pin=H e:1234 offset=1234"]`},
		{"TIMEOUT", `{"code":"TIMEOUT","error":"TIMEOUT"}`, `{"code":"TIMEOUT","error":"H"}`},
		{"ABCD", `{"entries":{"code":"ABCD"}}`, `{"entries":{"code":"H"}}`},
		{"title", `{"title" : "title", "n": 1}`, `{"title" : "H", "n": 1}`},
		{"true", `{"ok":true,"a":"\\","b":"\ntrue"}`, `{"ok":true,"a":"\\","b":"\nH"}`},
		{"hunter2", `{"entries":{"k-hunter2":"\u0068unter2"}}`, `{"entries":{"k-H":"H"}}`},
	}
	for _, tt := range tests {
		got := vaultWith(tt.secret).Redactor(false, "").JSON([]byte(tt.doc))
		if want := strings.ReplaceAll(tt.want, "H", h1); string(got) != want {
			t.Errorf("secret %q\n got %s\nwant %s", tt.secret, got, want)
		}
	}
}

func perRune(f func(rune) string) func(string) string {
	return func(s string) (out string) {
		for _, r := range s {
			out += f(r)
		}
		return out
	}
}

var encoders = []func(string) string{
	func(s string) string { return s },
	url.QueryEscape,
	url.PathEscape,
	html.EscapeString,
	func(s string) string { return url.QueryEscape(url.QueryEscape(s)) },
	func(s string) string { return html.EscapeString(url.PathEscape(s)) },
	func(s string) string { return "%" + strings.ReplaceAll(fmt.Sprintf("% x", s), " ", "%") },
	func(s string) string { quoted, _ := json.Marshal(s); return string(quoted[1 : len(quoted)-1]) },
	perRune(func(r rune) string { return fmt.Sprintf("&#%d;", r) }),
	perRune(func(r rune) (out string) {
		for _, unit := range utf16.AppendRune(nil, r) {
			out += fmt.Sprintf(`\u%04x`, unit)
		}
		return out
	}),
	strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "&", `\&`, "<", `\<`).Replace,
}

func TestASecretNeverAppears(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	alphabet := []rune(`abcnuxXYZ0245 %&;#\+"'<*_/=é😀`)
	values := make([]string, 400)
	for i := range values {
		runes := make([]rune, 8+random.IntN(40))
		for k := range runes {
			runes[k] = alphabet[random.IntN(len(alphabet))]
		}
		values[i] = string(runes)
	}
	r := vaultWith(values...).Redactor(false, "")
	for _, value := range values {
		handle := r.Handle(value)
		for i, encode := range encoders {
			doc, _ := json.Marshal([]string{"«" + encode(value) + "»"})
			var got []string
			err := json.Unmarshal(r.JSON(doc), &got)
			if err != nil || got[0] != "«"+handle+"»" && got[0] != "«"+Mask+"»" {
				t.Fatalf("%q through encoder %d gave %q, %v", value, i, got, err)
			}
		}
		for _, user := range []string{"ab:", "abc:", "abcd:"} {
			for _, encoding := range []*base64.Encoding{base64.RawStdEncoding, base64.RawURLEncoding} {
				got := r.Text(url.QueryEscape(encoding.EncodeToString([]byte(user + value))))
				if left := strings.Replace(got, Mask, "", 1); len(left) > encoding.EncodedLen(len(user))+len("%2B") {
					t.Fatalf("%q in base64 gave %q", value, got)
				}
			}
		}
	}
}

func TestConcurrentUse(t *testing.T) {
	v := vaultWith()
	var wg sync.WaitGroup
	for i := range 20 {
		wg.Go(func() {
			value := fmt.Sprintf("value-%02d", i)
			v.Add(value, "a.test")
			shown := v.Redactor(i%2 == 0, "").Text(value)
			if got, _ := v.Expand(shown, "a.test"); shown == value || got != value {
				t.Errorf("%s was shown as %s and expanded to %s", value, shown, got)
			}
		})
	}
	wg.Wait()
}

func FuzzRedact(f *testing.F) {
	f.Add("p@ss w0rd", `a \u00e9 &amp; %4`, jwt+` sk-\_ ${gander_secret_1`)
	f.Fuzz(func(t *testing.T, value, before, after string) {
		r := vaultWith(value).Redactor(true, "")
		doc, _ := json.Marshal(map[string]string{before: before + value + after})
		if got := r.JSON(doc); !json.Valid(got) || !utf8.Valid(got) {
			t.Errorf("%s became %s", doc, got)
		}
		// A value made of the characters of a handle or the mask can reappear in one.
		if !isWeak(value) && !strings.ContainsAny(before+value+after, "${}•\ufffd") {
			for part := range strings.SplitSeq(r.Text(before+value+after), handlePrefix) {
				if _, rest, _ := strings.Cut(part, "}"); strings.Contains(rest, value) || part == before+value+after {
					t.Errorf("%q is shown in %q", value, part)
				}
			}
		}
	})
}

func BenchmarkJSON(b *testing.B) {
	const line = "The next [GitHub guide](https://a.test/docs?page=2&q=a%20b) shows, though briefly, how tasks are run in 2024.\n"
	doc, _ := protocol.Marshal(map[string]string{"markdown": strings.Repeat(line, 1000)})
	for _, secrets := range []int{0, 1, 500} {
		for _, redact := range []bool{false, true} {
			b.Run(fmt.Sprintf("secrets=%d,redact=%v", secrets, redact), func(b *testing.B) {
				v, random := vaultWith(), rand.New(rand.NewPCG(1, 2))
				for range secrets {
					v.Add(fmt.Sprintf("%x", random.Uint64()), "a.test")
				}
				b.SetBytes(int64(len(doc)))
				for b.Loop() {
					v.Redactor(redact, "").JSON(doc)
				}
			})
		}
	}
}

// BenchmarkRepetitive measures text that keeps nearly matching.
func BenchmarkRepetitive(b *testing.B) {
	for _, unit := range []string{"a", `\`, "%25", "sk-", "eyJ.", "-eyJ"} {
		b.Run(unit, func(b *testing.B) {
			r := vaultWith(strings.Repeat(unit, 100/len(unit))+"!").Redactor(true, "")
			text := strings.Repeat(unit, 20_000/len(unit))
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				r.Text(text)
			}
		})
	}
}
