x-title: Reading
x-description: >
  Read parts of the current page. Selectors are CSS, with `:is`, `:where`, `:not`, `:has` and `:scope`.
  Text that a person could never see is left out; text that a person can reveal, such as a closed tab, is kept.

methods:
  - name: query
    summary: List the elements that match a CSS selector.
    x-read-only: true
    x-positional: [selector]
    x-rpc-code: -4
    x-errors: [NO_PAGE, SELECTOR_NOT_FOUND]
    params:
      - {name: selector, required: true, description: A CSS selector., schema: {type: string}}
    result: {name: nodes, description: No match gives an empty list., schema: {type: array, items: {$ref: "#/components/schemas/Node"}}}
    examples:
      - {name: The links of a list, params: [{name: selector, value: "ul.results a"}]}

  - name: query_text
    summary: List the elements that show some text.
    description: >
      The deepest matches are returned, leaving out the site's header, navigation, footer and asides.
      A match inside a link yields the link.
    x-read-only: true
    x-positional: [text]
    x-rpc-code: -5
    x-errors: [NO_PAGE, SELECTOR_NOT_FOUND]
    params:
      - {name: text, required: true, description: The text to look for., schema: {type: string}}
      - {name: selector, description: Look only inside the matches of this CSS selector., schema: {type: string}}
      - {name: exact, description: "Match an element's whole text, in the same case.", schema: {type: boolean, default: false}}
      - {name: limit, description: The most elements to return., schema: {type: integer, minimum: 1, default: 20}}
    result: {name: nodes, schema: {type: array, items: {$ref: "#/components/schemas/Node"}}}
    examples:
      - {name: Find a link by its text, params: [{name: text, value: Next page}]}

  - name: text
    summary: Return the text of the first element that matches a CSS selector.
    x-read-only: true
    x-positional: [selector]
    x-rpc-code: -5
    x-errors: [NO_PAGE, SELECTOR_NOT_FOUND]
    params:
      - {name: selector, description: A CSS selector., schema: {type: string, default: body}}
    result: {name: text, description: No match gives null., schema: {type: [string, "null"]}}
    examples:
      - {name: The main heading, params: [{name: selector, value: h1}]}

  - name: text_main
    summary: Return the main content of the page as plain text.
    x-read-only: true
    x-rpc-code: -5
    x-errors: [NO_PAGE]
    params: []
    result: {name: text, schema: {type: string}}

  - name: body
    summary: Return the page's source as it was received, decoded to UTF-8.
    x-read-only: true
    x-rpc-code: -3
    x-errors: [NO_PAGE]
    params: []
    result: {name: source, description: A binary body gives its type and size., schema: {type: string}}

  - name: dom_query
    summary: Return the text, the HTML or an attribute of every element that matches a CSS selector, or run a script.
    x-positional: [selector]
    x-rpc-code: -4
    x-errors: [NO_PAGE, DOM_QUERY_ERROR, DIALOG_OPEN, SECRET_REFUSED]
    params:
      - {name: selector, description: A CSS selector., schema: {type: string}}
      - {name: attr, description: "`textContent`, `innerHTML`, or the name of an attribute.", schema: {type: string, default: textContent}}
      - {name: script, description: "Without `selector`, JavaScript to run as `eval` does, except that its variables do not last and it never leaves the page.", schema: {type: string}}
    result: {name: values, schema: {$ref: "#/components/schemas/DOMQueryResult"}}
    examples:
      - name: Every link's address
        params: [{name: selector, value: a}, {name: attr, value: href}]

components:
  schemas:
    Node:
      description: An element of the page.
      type: object
      required: [ref, tag, attrs, text, text_chars, text_truncated]
      properties:
        ref: {type: string, description: "Names this element, and no other, for the life of the session: `e:N`."}
        tag: {type: string, description: "The tag name."}
        attrs: {type: object, additionalProperties: {type: string}, description: "The attributes. A password's value is masked."}
        text: {type: string, description: "The first 200 characters of its text."}
        text_chars: {type: integer, description: "The length of its whole text."}
        text_truncated: {type: boolean, description: "Whether `text` was cut."}

    DOMQueryResult:
      description: For a selector, a value for each element matched. For a script, its value.
      type: object
      required: [exec_ms]
      properties:
        results: {type: array, items: {type: [string, "null"]}, x-keep-empty: true, description: "The values, with null where the attribute is missing."}
        count: {type: integer, description: "How many elements matched."}
        result: {description: "The value of the script's last expression."}
        type: {type: string, enum: [string, number, boolean, array, object, "null", undefined], description: "The type of that value."}
        console_output: {type: array, items: {type: string}, description: "What the script logged, as in `[log] hi`."}
        pending_navigation: {$ref: "#/components/schemas/PendingNavigation", description: "The load that the script asked for."}
        exec_ms: {type: integer, description: "Milliseconds spent."}
