// Code generated from protocol-spec by `make generate`. DO NOT EDIT.

package protocol

// The error codes.
const (
	// The request is malformed, or a parameter is missing or of the wrong type.
	CodeInvalidCommand Code = "INVALID_COMMAND"
	// No method or tool has that name.
	CodeUnknownAction Code = "UNKNOWN_ACTION"
	// The URL cannot be parsed, or its scheme is not http or https.
	CodeInvalidURL Code = "INVALID_URL"
	// The connection failed, the response broke off, or there were too many redirects.
	CodeHTTPError Code = "HTTP_ERROR"
	// The call passed its deadline.
	CodeTimeout Code = "TIMEOUT"
	// The client cancelled the call, or gander is shutting down.
	CodeCancelled Code = "CANCELLED"
	// The network policy refuses the address. The message names the flag that would allow it.
	CodeBlockedByPolicy Code = "BLOCKED_BY_POLICY"
	// The request or the response is over a limit. The message names the setting.
	CodeLimitExceeded Code = "LIMIT_EXCEEDED"
	// The session has no page yet. Load one first.
	CodeNoPage Code = "NO_PAGE"
	// There is no entry to go back or forward to.
	CodeNoHistory Code = "NO_HISTORY"
	// The page has no link with that index or text.
	CodeLinkNotFound Code = "LINK_NOT_FOUND"
	// The selector is invalid, or matches nothing where a match is needed.
	CodeSelectorNotFound Code = "SELECTOR_NOT_FOUND"
	// The selector or script of `dom_query` cannot be run.
	CodeDOMQueryError Code = "DOM_QUERY_ERROR"
	// The call needs an engine that this gander does not have.
	CodeEngineUnavailable Code = "ENGINE_UNAVAILABLE"
	// A local file cannot be read or written.
	CodeFileError Code = "FILE_ERROR"
	// The configuration file or a setting is invalid.
	CodeConfigError Code = "CONFIG_ERROR"
	// Any other failure.
	CodeSessionError Code = "SESSION_ERROR"
	// The cookie, or the file of cookies, is invalid.
	CodeCookieError Code = "COOKIE_ERROR"
	// The origin is invalid or its storage is full.
	CodeStorageError Code = "STORAGE_ERROR"
	// The configuration has no auth profile with that name.
	CodeAuthProfileNotFound Code = "AUTH_PROFILE_NOT_FOUND"
	// The auth profile does not cover the URL's host.
	CodeAuthProfileDomainMismatch Code = "AUTH_PROFILE_DOMAIN_MISMATCH"
	// A secret's handle is unknown or belongs to another site, or a model's code could read the secret.
	CodeSecretRefused Code = "SECRET_REFUSED"
	// The target is not the form or form control that the action needs.
	CodeFormNotFound Code = "FORM_NOT_FOUND"
	// The form was not sent, because a control breaks its constraints. The message names it.
	CodeFormInvalid Code = "FORM_INVALID"
	// The ref is unknown, or its element is gone. Nothing was touched. Read the page again for fresh
	// refs.
	CodeStaleRef Code = "STALE_REF"
	// Several elements match the target. The message lists their refs.
	CodeAmbiguousTarget Code = "AMBIGUOUS_TARGET"
	// The element is disabled, hidden or unsuited to the action.
	CodeNotActionable Code = "NOT_ACTIONABLE"
)
