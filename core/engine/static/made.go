package static

import (
	"context"
	"net/http"

	"gander/core/engine"
	"gander/core/web"
)

// Made returns a file that a page's script has made, as if it had come from that page's address. It is nil if ctx has ended.
func Made(ctx context.Context, by *web.Response, contentType string, data []byte) engine.Page {
	made, _ := FromResponse(ctx, &web.Response{
		URL: by.URL, Method: http.MethodGet, Status: http.StatusOK, Public: by.Public,
		Header: http.Header{"Content-Type": {contentType}}, Body: string(data), Size: int64(len(data)),
	})
	return made
}
