package cdp

import (
	"encoding/json"
	"fmt"
	"io"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// slowBrowser answers nothing but, unless it hangs, a ping.
type slowBrowser struct {
	hangs   bool
	replies chan []byte
	close   func()
}

func (b *slowBrowser) Read() ([]byte, error) {
	if reply, open := <-b.replies; open {
		return reply, nil
	}
	return nil, io.EOF
}

func (b *slowBrowser) Write(message []byte) error {
	var call incoming
	err := json.Unmarshal(message, &call)
	if call.Method == "ping" && !b.hangs {
		b.replies <- fmt.Appendf(nil, `{"id":%d}`, call.ID)
	}
	return err
}

func (b *slowBrowser) Close() error {
	b.close()
	return nil
}

func TestOnlyABrowserThatHangsIsGivenUp(t *testing.T) {
	for _, c := range []struct{ hangs, called, closed bool }{{true, true, true}, {false, true, false}, {true, false, false}} {
		synctest.Test(t, func(t *testing.T) {
			browser := &slowBrowser{hangs: c.hangs, replies: make(chan []byte)}
			closed := false
			browser.close = sync.OnceFunc(func() {
				closed = true
				close(browser.replies)
			})
			conn := Open(browser)
			defer conn.Close()
			go conn.CloseIfSilent("ping")
			if c.called {
				conn.Session("").send("slow", Empty{})
			}
			time.Sleep(time.Hour + time.Second)
			if synctest.Wait(); closed != c.closed {
				t.Errorf("%+v: closed is %v", c, closed)
			}
		})
	}
}
