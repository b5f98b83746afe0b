package property

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"gander/conformance/harness"
)

// secret returns a password whose letters and digits no reply has by chance.
func (d dice) secret() string {
	var value strings.Builder
	signs := []string{"", `"'\`, "&=?#%+/ ", "<>*_`~[]()|", "éß字🙂"}[d.IntN(5)]
	for i := range []int{5, 7, 12, 20, 45}[d.IntN(5)] {
		if signs != "" && i > 0 && d.IntN(4) == 0 {
			value.WriteRune([]rune(signs)[d.IntN(len([]rune(signs)))])
		}
		letters := "QXZJKqxzjk2345678"
		if i == 1 {
			letters = "QXZJK" // so that it does not read as a word, which is masked in fewer places
		}
		value.WriteByte(letters[d.IntN(len(letters))])
	}
	return value.String()
}

// echo returns a secret as a server might send it back, for use as text or in an attribute.
func (d dice) echo(secret string) string {
	switch d.IntN(8) {
	case 0:
		secret = url.QueryEscape(secret)
	case 1:
		secret = url.PathEscape(url.QueryEscape(secret))
	case 2:
		encoded, _ := json.Marshal(secret)
		secret = string(encoded)
	case 3:
		secret = base64.StdEncoding.EncodeToString([]byte(secret))
	case 4:
		var entities strings.Builder
		for _, r := range secret {
			fmt.Fprintf(&entities, "&#%d;", r)
		}
		return entities.String()
	}
	return html.EscapeString(secret)
}

// split returns a secret in short pieces, with the inline markup of a highlighter or a line breaker between them.
func (d dice) split(secret string) string {
	var text strings.Builder
	for rest := []rune(secret); len(rest) > 0; {
		size := min(1+d.IntN(4), len(rest))
		wrap := d.pick("@", "<b>@</b>", "<i>@</i>", "<span class=k>@</span>", "<mark>@</mark>", "<code>@</code>", "@<wbr>", "@&shy;", "@<!-- -->", "<a href=/w>@</a>")
		text.WriteString(strings.Replace(wrap, "@", html.EscapeString(string(rest[:size])), 1))
		rest = rest[size:]
	}
	return text.String()
}

// echoPage has a secret at every §, and perhaps in pieces at every ¶. What comes before it moves it across the readers' cuts.
func (d dice) echoPage(secret string, inPieces bool) string {
	const template = `<meta charset=utf-8><title>§</title><meta name=description content="§"><script type="application/ld+json">{"@type":"Thing","name":JSON}</script>
<main><h1>¶</h1><p>¶</p><h2>¶</h2><p><a href="/?QUERY">§</a> <a href=/b aria-label="§"></a> <img src="/i?QUERY" alt="§"></p><pre>¶</pre>
<form><label>¶<input name=q value="§" placeholder="§"></label><textarea name=t>§</textarea><select name=s><option>§</select><button type=button>§</button></form>
<table><caption>¶</caption><tr><th>¶<th>b<tr><td>¶<td>1</table><blockquote>¶</blockquote>
<ul><li><h3><a href=/1>§</a></h3><p>¶</p><li><h3><a href=/2>two §</a></h3><p>¶</p><li><h3><a href=/3>three</a></h3><p>¶</p></ul></main>`
	return regexp.MustCompile("§|¶|JSON|QUERY").ReplaceAllStringFunc(template, func(slot string) string {
		lead := strings.Repeat("word ", 70)[:d.IntN(1<<d.IntN(9))] + " "
		switch {
		case slot == "JSON":
			encoded, _ := json.Marshal(lead + secret)
			return string(encoded)
		case slot == "QUERY":
			return "k=" + url.QueryEscape(secret)
		case slot == "¶" && inPieces:
			return lead + d.split(secret) + " end"
		}
		return lead + d.echo(secret) + " end"
	})
}

var markup = regexp.MustCompile(`</?(b|i|span|mark|code|wbr|a)\b[^<>]*>|<!-- -->|\]\(/w\)|\]\[\d+\]|\\u00[0-9a-f]{2}|%(25)?([0-9A-F]{2}|[0-9A-F]?$)|&(amp|lt|gt|quot|shy);`)

var entity = regexp.MustCompile(`&#\d+;`)

// legible returns the ASCII letters and digits that a reader could piece together from a text.
func legible(text string) string {
	text = entity.ReplaceAllStringFunc(text, html.UnescapeString)
	return strings.Map(func(r rune) rune {
		if r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return unicode.ToLower(r)
		}
		return -1
	}, markup.ReplaceAllString(text, ""))
}

// leak returns a piece that a text shows, or "".
func leak(text string, pieces []string) string {
	text = legible(strings.ReplaceAll(text, "word ", ""))
	for _, piece := range pieces {
		if strings.Contains(text, piece) {
			return piece
		}
	}
	return ""
}

// piecesOf returns what no reply may show of a secret: all of it, or more in a row than the five bytes that a cut may leave.
func piecesOf(secret string) (pieces []string) {
	for i, form := range []string{secret, base64.StdEncoding.EncodeToString([]byte(secret))} {
		form = legible(strings.NewReplacer("%", "", "<", "", "]", "", `\`, "").Replace(form))
		size := min(len(form), 6+2*i)
		for at := range len(form) - size + 1 {
			pieces = append(pieces, form[at:at+size])
		}
	}
	return pieces
}

func stringsIn(value any) (all []string) {
	switch value := value.(type) {
	case string:
		return []string{value}
	case []any:
		for _, item := range value {
			all = append(all, stringsIn(item)...)
		}
	case object:
		for key, item := range value {
			all = append(append(all, key), stringsIn(item)...)
		}
	}
	return all
}

// readers are calls that return a page's data. N is a size that changes from call to call.
const readers = `navigate {"url":URL}
fetch {"url":URL}
fetch {"url":URL,"options":{"include_images":true,"compact_links":false,"show_selectors_first":false}}
fetch {"options":{"offset":N,"max_tokens":N}}
fetch {"options":{"main_only":true,"max_tokens":N}}
discover {"url":URL,"goal":"word"}
links {}
info {}
history {"limit":1}
tabs {}
blockmap {}
body {}
text {}
text_main {}
text_clean {"max_chars":N}
text_around {"text":"end","context_chars":N}
find_text {"text":"word","context_chars":N}
find_text {"text":"end","context_chars":N}
query {"selector":"*"}
query_text {"text":"end"}
query_debug {"selector":"p"}
dom_query {"selector":"main > *"}
dom_query {"selector":"main","attr":"innerHTML"}
extract {}
extract_table {"selector":"table"}
table_to_json {}
extract_list {"item_selector":"li","fields":{"text":"p"}}
route_discover {"goal":"word"}
click {"text":"end"}
select {"selector":"select","value":"none"}
visit_website {"url":URL}
visit_website {"url":URL,"max_tokens":2NN}
read_page {"offset":N,"max_tokens":2NN}
read_page {"view":"outline"}
read_page {"view":"controls"}
read_page {"view":"links"}
read_page {"query":"end","max_tokens":2NN}
extract {"kind":"table"}
extract {"kind":"data"}`

// cardReaders make a field of each element, and so of each piece of a secret that a page has split.
const cardReaders = `extract_cards {}
page_model {"goal":"word"}
extract {"kind":"cards"}`

// scriptedReaders need a script engine, which takes longer to start.
const scriptedReaders = `navigate {"url":URL,"engine":"script"}
eval {"code":"console.log(document.body.innerText); [document.title, document.body.innerHTML]"}
eval {"code":"throw new Error(document.body.textContent)"}
console {}
evaluate {"code":"console.log(document.body.textContent); document.body.innerHTML","max_tokens":2NN}`

func TestNoReplyShowsASecret(t *testing.T) {
	t.Parallel()
	d, files := newDice(), map[string]string{}
	secrets := make([]string, 24)
	for i := range secrets {
		secrets[i] = d.secret()
		files[fmt.Sprint(i, ".html")] = d.echoPage(secrets[i], i%2 == 0)
	}
	site, g := harness.NewSite(t, files), start(t)
	for i, secret := range secrets {
		g.keepSecret(strconv.Itoa(i), secret)
		calls, pieces := readers, piecesOf(secret)
		if i%2 == 1 {
			calls += "\n" + cardReaders
		}
		if i%9 == 0 {
			calls += "\n" + scriptedReaders
		}
		for line := range strings.Lines(calls) {
			method, encoded, _ := strings.Cut(line, " ")
			var params object
			fill := strings.NewReplacer("URL", fmt.Sprintf(`"%s/%d.html"`, site.URL, i), "2NN", strconv.Itoa(d.budget()), ":N", fmt.Sprint(":", 1+d.IntN(150)))
			if err := json.Unmarshal([]byte(fill.Replace(encoded)), &params); err != nil {
				t.Fatal(err)
			}
			if method == "visit_website" || method == "read_page" || method == "evaluate" || params["kind"] != nil {
				method, params = "dispatch_tool", object{"name": method, "arguments": params}
			}
			reply := g.try(method, params)
			if said := string(reply.Result) + reply.Code; strings.Contains(said, "UNKNOWN_ACTION") || strings.Contains(said, "INVALID_COMMAND") && method != "select" {
				t.Fatalf("%s: %s %s", line, reply.Result, reply.Message)
			}
			var result any
			_ = json.Unmarshal(reply.Result, &result) // An error has none.
			for _, text := range append(stringsIn(result), reply.Message) {
				for line := range strings.Lines(text) {
					if piece := leak(line, pieces); piece != "" {
						t.Errorf("%s %v shows %q of %q in %q", method, params, piece, secret, strings.ReplaceAll(line, "word ", ""))
					}
				}
			}
		}
	}
}
