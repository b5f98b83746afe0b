package cdp

import "time"

const (
	silenceCheck = 5 * time.Second
	// maxSilences is how many checks in a row may find calls waiting and nothing heard.
	maxSilences = 5
)

// CloseIfSilent ends the connection if the browser hangs, and returns when it has ended either way.
// A call may rightly take long, so a browser that has fallen silent is first sent ping, a method that it answers at once.
func (c *Conn) CloseIfSilent(ping string) {
	// Checks are counted, and not time, so that a machine that was suspended is not taken for a hang.
	for silences := 0; silences < maxSilences; {
		select {
		case <-c.gone:
			return
		case <-time.After(silenceCheck):
		}
		c.mu.Lock()
		if silences++; c.heard || len(c.pending) == 0 {
			silences = 0
		}
		c.heard = false
		c.mu.Unlock()
		if silences == 1 {
			go c.Session("").send(ping, Empty{}) // The pipe may be full.
		}
	}
	c.Close()
}
