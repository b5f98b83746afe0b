# Code generated from protocol-spec by `make generate`. DO NOT EDIT.

from ._errors import GanderError

__all__ = [
    "InvalidCommandError",
    "UnknownActionError",
    "InvalidUrlError",
    "HttpError",
    "TimeoutError",
    "CancelledError",
    "BlockedByPolicyError",
    "LimitExceededError",
    "NoPageError",
    "NoHistoryError",
    "LinkNotFoundError",
    "SelectorNotFoundError",
    "DomQueryError",
    "EngineUnavailableError",
    "FileError",
    "ConfigError",
    "SessionError",
    "CookieError",
    "StorageError",
    "AuthProfileNotFoundError",
    "AuthProfileDomainMismatchError",
    "SecretRefusedError",
    "FormNotFoundError",
    "FormInvalidError",
    "StaleRefError",
    "AmbiguousTargetError",
    "NotActionableError",
    "BrowserCrashedError",
    "ScriptError",
    "DialogOpenError",
    "SearchBlockedError",
    "SearchUnreadableError",
    "TabNotFoundError",
]


class InvalidCommandError(GanderError):
    """The request is malformed, or a parameter is missing or of the wrong type."""

    code = "INVALID_COMMAND"


class UnknownActionError(GanderError):
    """No method or tool has that name."""

    code = "UNKNOWN_ACTION"


class InvalidUrlError(GanderError):
    """The URL cannot be parsed, or its scheme is not http or https."""

    code = "INVALID_URL"


class HttpError(GanderError):
    """The connection failed, the response broke off, or there were too many redirects."""

    code = "HTTP_ERROR"
    retryable = True


class TimeoutError(GanderError):
    """The call passed its deadline."""

    code = "TIMEOUT"
    retryable = True


class CancelledError(GanderError):
    """The client cancelled the call, or gander is shutting down."""

    code = "CANCELLED"


class BlockedByPolicyError(GanderError):
    """The network policy refuses the address. The message names the flag that would allow it."""

    code = "BLOCKED_BY_POLICY"


class LimitExceededError(GanderError):
    """The request or the response is over a limit. The message names the setting."""

    code = "LIMIT_EXCEEDED"


class NoPageError(GanderError):
    """The session has no page yet. Load one first."""

    code = "NO_PAGE"


class NoHistoryError(GanderError):
    """There is no entry to go back or forward to."""

    code = "NO_HISTORY"


class LinkNotFoundError(GanderError):
    """The page has no link with that index or text."""

    code = "LINK_NOT_FOUND"


class SelectorNotFoundError(GanderError):
    """The selector is invalid, or matches nothing where a match is needed."""

    code = "SELECTOR_NOT_FOUND"


class DomQueryError(GanderError):
    """The selector or script of `dom_query` cannot be run."""

    code = "DOM_QUERY_ERROR"


class EngineUnavailableError(GanderError):
    """The call needs an engine that this gander does not have."""

    code = "ENGINE_UNAVAILABLE"


class FileError(GanderError):
    """A local file cannot be read or written."""

    code = "FILE_ERROR"


class ConfigError(GanderError):
    """The configuration file or a setting is invalid."""

    code = "CONFIG_ERROR"


class SessionError(GanderError):
    """Any other failure."""

    code = "SESSION_ERROR"


class CookieError(GanderError):
    """The cookie, or the file of cookies, is invalid."""

    code = "COOKIE_ERROR"


class StorageError(GanderError):
    """The origin is invalid or its storage is full."""

    code = "STORAGE_ERROR"


class AuthProfileNotFoundError(GanderError):
    """The configuration has no auth profile with that name."""

    code = "AUTH_PROFILE_NOT_FOUND"


class AuthProfileDomainMismatchError(GanderError):
    """The auth profile does not cover the URL's host."""

    code = "AUTH_PROFILE_DOMAIN_MISMATCH"


class SecretRefusedError(GanderError):
    """A secret's handle is unknown or belongs to another site, or a model's code could read the
    secret.
    """

    code = "SECRET_REFUSED"


class FormNotFoundError(GanderError):
    """The target is not the form or form control that the action needs."""

    code = "FORM_NOT_FOUND"


class FormInvalidError(GanderError):
    """The form was not sent, because a control breaks its constraints. The message names it."""

    code = "FORM_INVALID"


class StaleRefError(GanderError):
    """The ref is unknown, or its element is gone. Nothing was touched. Read the page again for fresh
    refs.
    """

    code = "STALE_REF"


class AmbiguousTargetError(GanderError):
    """Several elements match the target. The message lists their refs."""

    code = "AMBIGUOUS_TARGET"


class NotActionableError(GanderError):
    """The element is disabled, hidden or unsuited to the action."""

    code = "NOT_ACTIONABLE"


class BrowserCrashedError(GanderError):
    """Chrome or the page's tab ended during the call. The next call starts the page again."""

    code = "BROWSER_CRASHED"
    retryable = True


class ScriptError(GanderError):
    """The code given to `eval` threw, or its promise was rejected."""

    code = "SCRIPT_ERROR"


class DialogOpenError(GanderError):
    """The page waits for the answer to a dialog. The message has its text. Answer it with `dialog`."""

    code = "DIALOG_OPEN"


class SearchBlockedError(GanderError):
    """The search engine answered with a bot check or a rate limit, or its own sources failed."""

    code = "SEARCH_BLOCKED"
    retryable = True


class SearchUnreadableError(GanderError):
    """The search engine's answer is neither a list of results nor a notice that there are none."""

    code = "SEARCH_UNREADABLE"


class TabNotFoundError(GanderError):
    """No open tab has that number."""

    code = "TAB_NOT_FOUND"


BY_CODE: dict[str, type[GanderError]] = {error.code: error for error in GanderError.__subclasses__()}
