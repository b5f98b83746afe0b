package bench

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"time"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

var (
	browser39 = flag.String("browser39", "", "the absolute `path` of browser39's binary")
	unbrowser = flag.String("unbrowser", "", "the absolute `path` of unbrowser's binary")
)

// peerPatience is how long a peer gets for one figure.
const peerPatience = 5 * time.Second

// peers returns those that were named. Each is given the jobs whose calls mean the same to it.
func peers() (named []face) {
	if *browser39 != "" {
		named = append(named, face{
			Driver: driver.Driver{Name: "browser39", Start: startBrowser39},
			takes:  browser39Has,
			peer:   true,
		})
	}
	if *unbrowser != "" {
		named = append(named, face{
			Driver: driver.Driver{Name: "unbrowser", Start: startUnbrowser},
			takes:  unbrowserHas,
			peer:   true,
		})
	}
	return named
}

func browser39Has(in input, j job) bool {
	return in.name == storage.name || in.name != cookies.name && slices.Contains([]string{"fetch", "follow", "session"}, j.name)
}

// unbrowser's readers are timed on one page: its load, which they all wait for, takes seconds.
func unbrowserHas(in input, j job) bool {
	readers := []string{"blockmap", "text", "text_main", "query", "query_text", "extract", "find_text", "text_around", "route_discover", "page_model", "extract_list"}
	own := []string{"navigate", "extract_table", "type", "submit", "eval", "settle", "cookies_set", "cookies_get"}
	return slices.Contains(own, j.name) || in.name == cards.name && (j.name == "extract_cards" || slices.Contains(readers, j.name))
}

func startBrowser39(home *harness.Home) (driver.Client, error) {
	return driver.StartWatchOf(*browser39, home)
}

// unbrowserClient speaks JSON-RPC without its version field.
type unbrowserClient struct{ *driver.Pipe }

func startUnbrowser(home *harness.Home) (driver.Client, error) {
	pipe, err := driver.StartPipe(home.Command(*unbrowser))
	return unbrowserClient{pipe}, err
}

func (c unbrowserClient) Call(method string, params json.RawMessage) (driver.Reply, error) {
	sent := time.Now()
	if err := c.Send(fmt.Appendf(nil, `{"id":1,"method":%q,"params":%s}`, method, params)); err != nil {
		return driver.Reply{}, err
	}
	line, err := c.Receive()
	took := time.Since(sent)
	if err != nil {
		return driver.Reply{}, err
	}
	var reply struct{ Result, Error json.RawMessage }
	if err = json.Unmarshal(line, &reply); reply.Error != nil {
		err = fmt.Errorf("%s", reply.Error)
	}
	return driver.Reply{Result: reply.Result, Seconds: took.Seconds()}, err
}
