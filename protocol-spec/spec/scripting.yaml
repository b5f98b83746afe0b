x-title: Scripting
x-description: >
  Work with pages whose scripts run, on the `script` or the `chrome` engine. A page goes on running between calls,
  and every call first takes in what it has done.

methods:
  - name: eval
    summary: Run JavaScript in the page and return its value as JSON.
    description: >
      The value is that of the last expression, and a promise is awaited. `undefined` gives null, and an element its HTML.
      Globals last. On a `static` page none of the page's own scripts run.
    x-positional: [code]
    x-rpc-code: -1
    x-errors: [NO_PAGE, SCRIPT_ERROR, DIALOG_OPEN, INVALID_URL, HTTP_ERROR, BLOCKED_BY_POLICY, SECRET_REFUSED]
    params:
      - {name: code, x-aliases: [script, expression], required: true, description: The script., schema: {type: string}}
    result: {name: value, schema: {description: Any JSON value.}}
    examples:
      - {name: Count the rows, params: [{name: code, value: "document.querySelectorAll('tr').length"}]}

  - name: settle
    summary: Let the page run until it has nothing left to do.
    description: Loads and actions settle by themselves. A long timer is never fired early; use `wait_for` to wait for one.
    x-rpc-code: -6
    x-errors: [NO_PAGE, DIALOG_OPEN]
    params:
      - {name: max_ms, description: The longest wait., schema: {type: integer, minimum: 0, maximum: 600000, default: 2000}}
      - {name: max_iters, description: The most turns of the event loop., schema: {type: integer, minimum: 1, default: 50}}
    result: {name: settling, schema: {$ref: "#/components/schemas/Settling"}}
    examples:
      - {name: For half a second at most, params: [{name: max_ms, value: 500}]}

  - name: wait_for
    summary: Wait until the page shows an element or a text, or is at an address.
    description: All that is given must hold. The result says what changed meanwhile. If the time runs out, the error is `TIMEOUT`.
    x-read-only: true
    x-positional: [selector]
    x-rpc-code: -6
    x-errors: [NO_PAGE, SELECTOR_NOT_FOUND, DIALOG_OPEN]
    params:
      - {name: selector, description: A CSS selector or a ref that a displayed element must match., schema: {type: string}}
      - {name: text, description: "Text that must be displayed, in any case, and inside `selector` if that is given.", schema: {type: string}}
      - {name: url, description: Text that the page's address must contain., schema: {type: string}}
      - {name: gone, description: Wait until this no longer holds., schema: {type: boolean, default: false}}
      - {name: timeout_ms, description: The longest wait., schema: {type: integer, minimum: 0, maximum: 600000, default: 10000}}
    result: &action {name: action, schema: {$ref: "#/components/schemas/Action"}}
    examples:
      - {name: For a message, params: [{name: text, value: Order placed}]}
      - {name: For a spinner to go, params: [{name: selector, value: .spinner}, {name: gone, value: true}]}

  - name: hover
    summary: Move the pointer onto an element.
    x-positional: [ref]
    x-rpc-code: -7
    x-errors: &pointing [NO_PAGE, STALE_REF, SELECTOR_NOT_FOUND, AMBIGUOUS_TARGET, NOT_ACTIONABLE, DIALOG_OPEN]
    x-soft-errors: [STALE_REF]
    params:
      - &ref {name: ref, description: "The element's ref, as in `e:12`.", schema: {type: string}}
      - &selector {name: selector, description: "Without `ref`, a CSS selector for it.", schema: {type: string}}
      - &text {name: text, description: "Without either, its text or label, in any case.", schema: {type: string}}
    result: *action
    examples:
      - {name: Open a menu, params: [{name: text, value: Products}]}

  - name: scroll
    summary: Scroll the page or an element, so that its scripts load more.
    description: Reading needs no scrolling. A target without a direction is brought into view; with neither, the page goes down.
    x-positional: [direction]
    x-rpc-code: -7
    x-errors: *pointing
    x-soft-errors: [STALE_REF]
    params:
      - {name: direction, description: "A screen down or up, or all the way.", schema: {type: string, enum: [down, up, bottom, top]}}
      - *ref
      - *selector
      - *text
    result: *action
    examples:
      - {name: Load more of a feed, params: [{name: direction, value: bottom}]}

  - name: dialog
    summary: Answer the confirm, prompt or beforeunload dialog that the page has opened.
    description: >
      A call during which such a dialog opens returns at once and shows it, so an answer never waits behind a blocked call.
      Until then the page can be read but not acted on. An alert needs no answer.
    x-rpc-code: -7
    x-errors: [NO_PAGE, NOT_ACTIONABLE, HTTP_ERROR, BLOCKED_BY_POLICY, SECRET_REFUSED]
    params:
      - {name: accept, description: "OK if true, and Cancel if false.", schema: {type: boolean, default: true}}
      - {name: text, description: The answer to a prompt. By default the text that it offers., schema: {type: string, x-keep-empty: true}}
    result: *action
    examples:
      - {name: Cancel, params: [{name: accept, value: false}]}

  - name: console
    summary: List the page's console messages and uncaught errors.
    x-read-only: true
    x-errors: [NO_PAGE]
    params:
      - {name: errors_only, description: Keep the levels `error` and `uncaught`., schema: {type: boolean, default: false}}
      - {name: after, description: Keep the messages whose `seq` is above this., schema: {type: integer, minimum: 0, default: 0}}
      - {name: limit, description: The most messages to return. They are the latest., schema: {type: integer, minimum: 1, default: 50}}
    result: {name: log, schema: {$ref: "#/components/schemas/ConsoleLog"}}
    examples:
      - {name: What went wrong, params: [{name: errors_only, value: true}]}

  - name: network_stores
    summary: List the JSON responses that the page's scripts fetched, the richest first.
    x-read-only: true
    params:
      - {name: limit, description: The most responses to return., schema: {type: integer, minimum: 1, default: 20}}
      - &host {name: host, description: Keep the responses whose host contains this., schema: {type: string}}
      - &nav {name: nav_id, description: "A `navigation_id`, or `all` for the last five pages that ran scripts. By default the current page.", schema: {type: string}}
    result: {name: captures, schema: {type: array, items: {$ref: "#/components/schemas/Capture"}}}
    examples:
      - {name: From one host, params: [{name: host, value: api.example.com}]}

  - name: network_stores_clear
    summary: Forget the responses that scripts have fetched so far.
    params: []
    result: {name: cleared, schema: {$ref: "#/components/schemas/CapturesCleared"}}

  - name: network_extract
    summary: List the objects in the JSON that the page's scripts fetched, the best match first.
    x-read-only: true
    x-positional: [query]
    params:
      - {name: query, description: Keep the objects that have some of these words., schema: {type: string}}
      - {name: types, description: "Keep the objects whose `kind` contains one of these, in any case.", schema: {type: array, items: {type: string}}}
      - {name: limit, description: The most objects to return., schema: {type: integer, minimum: 1, default: 50}}
      - *host
      - *nav
    result: {name: objects, schema: {$ref: "#/components/schemas/NetworkObjectList"}}
    examples:
      - {name: Find a product, params: [{name: query, value: copper kettle}]}

x-tools:
  - name: evaluate
    summary: Run JavaScript in the current page. Returns the last expression as JSON, awaiting a promise.
    params:
      - {name: code, required: true, description: The script., schema: {type: string}}
      - {name: max_tokens, description: The reply's budget., schema: {type: integer, minimum: 200, default: 4000}}

x-error-codes:
  - name: SCRIPT_ERROR
    description: The code given to `eval` threw, or its promise was rejected.
  - name: DIALOG_OPEN
    description: The page waits for the answer to a dialog. The message has its text. Answer it with `dialog`.

components:
  schemas:
    Escalation:
      description: A move to a costlier engine.
      type: object
      required: [engine, reason]
      properties:
        engine: {$ref: "#/components/schemas/Engine", description: "The engine that now holds the page."}
        reason: {type: string, description: "Why the cheaper one would not do."}

    Dialog:
      description: A dialog that waits for an answer.
      type: object
      required: [kind, message]
      properties:
        kind: {type: string, description: "`confirm`, `prompt` or `beforeunload`."}
        message: {type: string, description: "Its text."}
        default: {type: string, description: "The text that a prompt offers."}

    ScriptReport:
      description: How a page's scripts have fared. The lists hold the first few of each kind.
      type: object
      required: [inline_count, external_count, async_count, policy_blocked, fetch_failed, executed, interrupted, errors_count, errors,
        fetch_errors_count, fetch_errors, missing_apis, budget_exhausted, settle_after_dcl, settle_after_load]
      properties:
        inline_count: {type: integer, description: "Scripts in the page itself."}
        external_count: {type: integer, description: "Scripts with an address."}
        async_count: {type: integer, description: "Those of them that are async."}
        policy_blocked: {type: integer, description: "Trackers, and scripts that the network policy refused."}
        fetch_failed: {type: integer, description: "Scripts that could not be loaded."}
        executed: {type: integer, description: "Scripts that ran."}
        interrupted: {type: integer, description: "Scripts that were stopped for taking too long."}
        errors_count: {type: integer, description: "Uncaught errors."}
        errors: {type: array, items: {type: string}, description: "Their messages."}
        fetch_errors_count: {type: integer, description: "The same as `fetch_failed`."}
        fetch_errors: {type: array, items: {type: string}, description: "Why those scripts could not be loaded."}
        missing_apis: {type: array, items: {type: string}, description: "What scripts needed and the engine lacks."}
        budget_exhausted: {type: boolean, description: "Whether time ran out before the page was done."}
        settle_after_dcl: {oneOf: [{$ref: "#/components/schemas/Settling"}, {type: "null"}], description: "Null: a load settles once."}
        settle_after_load: {$ref: "#/components/schemas/Settling", description: "How the load settled."}

    Settling:
      description: How a wait for a page to settle went.
      type: object
      required: [iters, elapsed_ms, microtasks_run, timers_fired, fetches_resolved, pending_timers, pending_fetches, pending_microtasks, reason, timed_out]
      properties:
        iters: {type: integer, description: "Turns of the event loop, where the engine counts them."}
        elapsed_ms: {type: integer, description: "Milliseconds spent."}
        microtasks_run: {type: integer, description: "Always 0: microtasks run as part of each turn, and are not counted."}
        timers_fired: {type: integer, description: "Timers that fired."}
        fetches_resolved: {type: integer, description: "Requests that ended."}
        pending_timers: {type: integer, description: "Timers still set."}
        pending_fetches: {type: integer, description: "Requests still in flight."}
        pending_microtasks: {type: integer, description: "Always 0: none is ever left waiting."}
        reason: {type: string, enum: [idle, polling_detected, max_iters, budget_exhausted], description: "Why the wait ended."}
        timed_out: {type: boolean, description: "Whether the page still had work to do."}

    PendingNavigation:
      description: A load that the script of `dom_query` asked for, and that was not made.
      type: object
      required: [type]
      properties:
        type: {type: string, enum: [link, form_submit], description: "What asked for it. A change of `location` counts as a link."}
        href: {type: string, description: "A link's address. Pass it to `fetch`."}
        selector: {type: string, description: "The form. Pass it to `submit`."}

    ConsoleLog:
      description: What a page has logged.
      type: object
      required: [messages, omitted]
      properties:
        messages: {type: array, items: {$ref: "#/components/schemas/ConsoleMessage"}, description: "The messages, oldest first."}
        omitted: {type: integer, description: "Earlier ones that `limit` left out. A page keeps its last 1,000."}

    ConsoleMessage:
      description: A console message or an uncaught error.
      type: object
      required: [seq, level, text]
      properties:
        seq: {type: integer, description: "Its number on this page, from 1."}
        level: {type: string, description: "`debug`, `log`, `info`, `warn`, `error` or `uncaught`."}
        text: {type: string, description: "The message."}

    Capture:
      description: A JSON response that a script fetched.
      type: object
      required: [capture_id, url, method, status, content_type, body_bytes, body_truncated, body_preview, captured_at_ms, score, kind, navigation_id]
      properties:
        capture_id: {type: integer, description: "Its number on its page, from 1."}
        url: {type: string, description: "The address."}
        method: {type: string, description: "The HTTP method."}
        status: {type: integer, description: "The HTTP status."}
        content_type: {type: string, description: "The type that the server gave."}
        body_bytes: {type: integer, description: "The size of the whole body."}
        body_truncated: {type: boolean, description: "Whether `body_preview` is only the start."}
        body_preview: {type: string, description: "The body. The responses listed share 64,000 characters, and in a summary each has 200."}
        captured_at_ms: {type: integer, description: "When it came, in Unix milliseconds."}
        score: {type: integer, description: "From 0 to 100: how much data it holds."}
        kind: {type: string, enum: [json, graphql], description: "What it looks like."}
        navigation_id: {type: string, description: "The page that fetched it."}

    CapturesCleared:
      description: The responses are forgotten.
      type: object
      required: [ok]
      properties:
        ok: {type: boolean, description: "True."}

    NetworkObjectList:
      description: Objects from the JSON that scripts fetched.
      type: object
      required: [objects, object_count, capture_count, errors]
      properties:
        objects: {type: array, items: {$ref: "#/components/schemas/NetworkObject"}, description: "The best ones."}
        object_count: {type: integer, description: "How many matched, before `limit`."}
        capture_count: {type: integer, description: "Responses read."}
        errors: {type: integer, description: "Responses that were not valid JSON."}

    NetworkObject:
      description: A record in a response.
      type: object
      required: [kind, fields, score, capture_id, source_url, path]
      properties:
        kind: {type: string, description: "The type that it declares, or else the name of what holds it."}
        title: {type: string, description: "Its name or title."}
        url: {type: string, description: "Its address, as written."}
        fields: {type: object, description: "Its plain values, with those of the small objects in it under dotted names. Long texts are cut."}
        score: {type: number, description: "From 0 to 1: how well it matches the query, and how much it says."}
        matched_terms: {type: array, items: {type: string}, description: "The words of the query that it has."}
        capture_id: {type: integer, description: "The response."}
        source_url: {type: string, description: "The response's address."}
        path: {type: string, description: "Its place there, as in `data.items.3`."}
