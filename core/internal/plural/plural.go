// Package plural puts numbers to English nouns.
package plural

import "fmt"

// Count words a number of things, as in "1 row" and "2 rows".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
