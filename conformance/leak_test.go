package conformance

import (
	"fmt"
	"strings"
	"testing"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

// Readers cut labels, cells and attributes at lengths of their own. The secret slides across each such cut.
func TestNoReaderShowsAPieceOfASecret(t *testing.T) {
	t.Parallel()
	const secret, piece = "Zq81xKw7Lp04Vb62Hn95", 6
	const template = `<title>@</title><meta name=description content="@"><script type="application/ld+json">{"@type":"Thing","name":"@"}</script>
<main><h1>@</h1><p>@</p><h2 id=a>@</h2><p><a href="/?@">@</a> <a href=/b aria-label="@"></a> <img src=/i alt="@"></p>
<form><label>@<input name=q value="@" placeholder="@"></label><textarea name=t>@</textarea><select name=s><option>@</select><button>@</button></form>
<table><caption>@</caption><tr><th>@<th>b<tr><td>@<td>1</table>
<ul><li><h3><a href=/1>@</a></h3><p>@</p><li><h3><a href=/2>two @</a></h3><p>@</p><li><h3><a href=/3>three</a></h3><p>@</p></ul></main>`
	files := map[string]string{}
	for length := 0; length < 520; length += 11 {
		filler := strings.Repeat("word ", 110)[:length]
		files[fmt.Sprint(length)] = strings.NewReplacer("@type", "@type", "@", filler+secret+" end").Replace(template)
	}
	site, client := harness.NewSite(t, files), harness.Must(driver.StartRPC(harness.NewHome(t)))
	mustCall(t, client, "set_cookie", `{"name":"a","value":%q,"domain":"127.0.0.1","sensitive":true}`, secret)
	tool := func(name, arguments string) [2]string {
		return [2]string{"dispatch_tool", fmt.Sprintf(`{"name":%q,"arguments":%s}`, name, arguments)}
	}
	leaky := map[[2]string]bool{}
	for name := range files {
		for _, call := range [][2]string{
			{"navigate", `{"url":"URL"}`}, {"fetch", `{"url":"URL","options":{"include_images":true,"show_selectors_first":false}}`}, {"fetch", `{"url":"URL"}`},
			{"links", "{}"}, {"info", "{}"}, {"history", `{"limit":1}`}, {"tabs", "{}"},
			{"query", `{"selector":"*"}`}, {"query_debug", `{"selector":"p"}`}, {"find_text", `{"text":"word"}`}, {"find_text", `{"text":"end","context_chars":12}`},
			{"extract", "{}"}, {"extract_table", `{"selector":"table"}`}, {"extract_cards", "{}"},
			{"page_model", `{"goal":"word"}`}, {"route_discover", `{"goal":"word"}`}, {"click", `{"text":"end"}`},
			tool("visit_website", `{"url":"URL"}`), tool("visit_website", `{"url":"URL","max_tokens":300}`),
			tool("read_page", `{"view":"outline"}`), tool("read_page", `{"view":"controls"}`), tool("read_page", `{"view":"links"}`),
			tool("read_page", `{"query":"word","max_tokens":200}`), tool("extract", `{"kind":"cards"}`), tool("extract", `{"kind":"data"}`),
		} {
			reply := harness.Must(client.Call(call[0], []byte(strings.ReplaceAll(call[1], "URL", site.URL+"/"+name))))
			if reply.Code == "UNKNOWN_ACTION" || reply.Code == "INVALID_COMMAND" {
				t.Fatal(reply.Message)
			}
			said := strings.ToLower(string(reply.Result) + reply.Message)
			for i := 0; i+piece <= len(secret) && !leaky[call]; i++ {
				if at := strings.Index(said, strings.ToLower(secret[i:i+piece])); at >= 0 {
					leaky[call] = true
					t.Errorf("%s shows %q", call, said[max(at-30, 0):min(at+50, len(said))])
				}
			}
		}
	}
}
