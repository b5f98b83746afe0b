x-title: Errors
x-description: >
  An error has a stable code, a message that says what to do next, and `retryable`: whether the same call
  may succeed later. It is false, whatever the code, when the site may have acted on the call, as on a POST
  whose answer was lost. An HTTP status such as 404 or 500 is a result, not an error.

  Any call can fail with `INVALID_COMMAND`, `UNKNOWN_ACTION`, `TIMEOUT`, `CANCELLED`, `LIMIT_EXCEEDED`, `BROWSER_CRASHED` or
  `SESSION_ERROR`. Each method lists the others that apply to it.

x-error-codes:
  - name: INVALID_COMMAND
    description: The request is malformed, or a parameter is missing or of the wrong type.
    rpc-code: -32602
  - name: UNKNOWN_ACTION
    description: No method or tool has that name.
    rpc-code: -32601
  - name: INVALID_URL
    description: The URL cannot be parsed, or its scheme is not http or https.
  - name: HTTP_ERROR
    description: The connection failed, the response broke off, or there were too many redirects.
    retryable: true
  - name: TIMEOUT
    description: The call passed its deadline.
    retryable: true
  - name: CANCELLED
    description: The client cancelled the call, or gander is shutting down.
  - name: BLOCKED_BY_POLICY
    description: The network policy refuses the address. The message names the flag that would allow it.
  - name: LIMIT_EXCEEDED
    description: The request or the response is over a limit. The message names the setting.
  - name: NO_PAGE
    description: The session has no page yet. Load one first.
  - name: NO_HISTORY
    description: There is no entry to go back or forward to.
  - name: LINK_NOT_FOUND
    description: The page has no link with that index or text.
  - name: SELECTOR_NOT_FOUND
    description: The selector is invalid, or matches nothing where a match is needed.
  - name: DOM_QUERY_ERROR
    description: The selector or script of `dom_query` cannot be run.
  - name: ENGINE_UNAVAILABLE
    description: The call needs an engine that this gander does not have.
  - name: FILE_ERROR
    description: A local file cannot be read or written.
  - name: CONFIG_ERROR
    description: The configuration file or a setting is invalid.
  - name: SESSION_ERROR
    description: Any other failure.
  - name: COOKIE_ERROR
    description: The cookie, or the file of cookies, is invalid.
  - name: STORAGE_ERROR
    description: The origin is invalid or its storage is full.
  - name: AUTH_PROFILE_NOT_FOUND
    description: The configuration has no auth profile with that name.
  - name: AUTH_PROFILE_DOMAIN_MISMATCH
    description: The auth profile does not cover the URL's host.
  - name: SECRET_REFUSED
    description: A secret's handle is unknown or belongs to another site, or a model's code could read the secret.
  - name: FORM_NOT_FOUND
    description: The target is not the form or form control that the action needs.
  - name: FORM_INVALID
    description: The form was not sent, because a control breaks its constraints. The message names it.
  - name: STALE_REF
    description: The ref is unknown, or its element is gone. Nothing was touched. Read the page again for fresh refs.
  - name: AMBIGUOUS_TARGET
    description: Several elements match the target. The message lists their refs.
  - name: NOT_ACTIONABLE
    description: The element is disabled, hidden or unsuited to the action.
