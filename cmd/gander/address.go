package main

import (
	"os"

	"gander/core/protocol"
	"gander/core/weburl"
)

// refuseFiles keeps the name of a local file from being looked up as a host's, as "setup.py" would be.
func refuseFiles(addresses ...string) error {
	for _, typed := range addresses {
		if info, err := os.Stat(typed); err != nil || info.IsDir() || typed == "-" {
			continue
		}
		advice := "Serve its folder over HTTP to read it, or give it to fetch --input if it lists URLs"
		if guessed := weburl.Guess(typed); guessed != typed {
			advice += ". For the site of that name, write " + guessed
		}
		return protocol.Errorf(protocol.CodeInvalidURL, "%q is a local file, and gander loads only http and https URLs. %s", typed, advice)
	}
	return nil
}
