// The document as records, of which only those that have changed are sent.

const MAX_DEPTH = 512;
const NAMESPACES = { "http://www.w3.org/2000/svg": "svg", "http://www.w3.org/1998/Math/MathML": "math" };
const PRESSES = new Set(["click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup"]);
const namespaceURI = member(Element, "namespaceURI");

/** @type {WeakMap<Node, number>} */
const ids = new WeakMap();
/** @type {Map<number, WeakRef<Node>>} */
const nodes = new Map();
/** The last record of each node, as JSON. @type {WeakMap<Node, string>} */
let sent = new WeakMap();
/** @type {WeakSet<EventTarget>} */
const listening = new WeakSet();
/** The controls of the last walk, whose state can change unobserved. @type {[Element, string, boolean][]} */
let controls = [];
let lastId = 0;
let version = 0;
let isDirty = true;
/** @type {number[]} */
let collected = [];

const collector = new FinalizationRegistry((id) => {
  nodes.delete(id);
  collected.push(id);
});
const soil = () => void (isDirty = true);
const observer = new MutationObserver(soil);

/** @param {Node} node */
function idOf(node) {
  let id = ids.get(node);
  if (!id) {
    ids.set(node, (id = ++lastId));
    nodes.set(id, new WeakRef(node));
    collector.register(node, id);
  }
  return id;
}
agent.idOf = idOf;

/** @param {number} id @returns {Element} */
function elementOf(id) {
  const element = nodes.get(id)?.deref();
  if (!element?.isConnected) throw new Error("gander: detached");
  return element;
}

watch(Element.prototype, "attachShadow", (host, _, root) => {
  shadows.set(host, root);
  soil();
});
watch(EventTarget.prototype, "addEventListener", (target, [type]) => {
  if (PRESSES.has(type) && target instanceof Element) {
    listening.add(target);
    soil();
  }
});

/** @param {Element} element */
const isChecked = (element) => Boolean(element.checked ?? element.selected);

/** @param {Element} element */
function valueOf(element) {
  return element.type === "file" ? Array.from(element.files, (file) => file.name).join(", ") : element.value;
}

/** @type {WeakMap<CSSStyleSheet, number>} */
let sentRules = new WeakMap();

/**
 * Returns the text of a sheet that is not in the markup, unless it has been sent. It tells what hovering would reveal.
 * @param {Element} element a link or a style
 */
function newRules(element) {
  const { sheet } = element;
  try {
    if (!sheet || element.textContent.trim() || sentRules.get(sheet) === sheet.cssRules.length) return undefined;
    sentRules.set(sheet, sheet.cssRules.length);
    return Array.from(sheet.cssRules, (rule) => rule.cssText).join("\n");
  } catch {
    return undefined; // another origin's
  }
}

/** @param {Element} element @param {object} record */
function describe(element, record) {
  const name = (record.name = localName(element));
  record.namespace = NAMESPACES[namespaceURI(element)];
  const list = attributes(element);
  for (let i = 0; i < list.length; i++) (record.attributes ??= []).push(list[i].name, list[i].value);
  if (!record.namespace && (name === "input" || name === "textarea" || name === "option")) {
    record.control = { value: valueOf(element), checked: isChecked(element) };
    controls.push([element, element.value, record.control.checked]);
    if (name !== "option" && /disc|circle|square/.test(getComputedStyle(element).webkitTextSecurity)) record.masked = true;
  }
  if (listening.has(element) || typeof element.onclick === "function") record.listens = true;
  if (matches(element, ":modal, :popover-open")) record.modal = true;
  if (matches(element, ":focus")) record.focused = true;
  if (name === "link" || name === "style") record.rules = newRules(element);
}

/**
 * @param {Node} node
 * @param {string | null} backdrop null inside an element that has no box
 * @param {number} depth
 * @param {string[]} changed
 */
function walk(node, backdrop, depth, changed) {
  const type = nodeType(node);
  const record = { __proto__: null, id: idOf(node) };
  if (type === Node.ELEMENT_NODE) {
    describe(node, record);
    if (backdrop !== null) [record.layout, backdrop, record.keepsLines] = measure(node, backdrop);
    if (record.layout === NO_BOX || record.layout === UNMEASURED) backdrop = null;
    const shadow = shadowOf(node);
    if (shadow) record.shadow = walk(shadow, backdrop, depth + 1, changed);
  } else if (type === Node.DOCUMENT_NODE || type === Node.DOCUMENT_FRAGMENT_NODE) {
    observer.observe(node, { subtree: true, childList: true, attributes: true, characterData: true });
    if (type === Node.DOCUMENT_NODE && window !== top) record.base = node.baseURI;
  } else {
    record.text = node.data;
  }
  for (let child = depth < MAX_DEPTH && firstChild(node); child; child = nextSibling(child)) {
    if (nodeType(child) <= Node.CDATA_SECTION_NODE) (record.children ??= []).push(walk(child, backdrop, depth + 1, changed));
  }
  const json = stringify(record);
  if (json !== sent.get(node)) {
    sent.set(node, json);
    changed.push(json);
  }
  return record.id;
}

/**
 * Returns the changes as JSON.
 * @param {number} known the version that the caller has; with another, everything is sent again
 * @param {boolean} force measures the page even if nothing was seen to change
 */
agent.changes = (known, force) => {
  const changed = [];
  if (known !== version) [sent, sentRules, force] = [new WeakMap(), new WeakMap(), true];
  if (force || isDirty || !ids.has(document) || controls.some(([c, value, checked]) => c.value !== value || isChecked(c) !== checked)) {
    for (const type of ["load", "transitionend", "animationend", "toggle", "focusin", "focusout"]) listen(document, type, soil, true);
    [isDirty, controls] = [false, []];
    const isLight = !document.documentElement || !getComputedStyle(document.documentElement).colorScheme.includes("dark");
    withoutArrayToJSON(() => walk(document, isLight && window === top ? "rgb(255, 255, 255)" : "", 0, changed));
  }
  const dropped = collected;
  collected = [];
  return `{"version":${++version},"root":${idOf(document)},"url":${stringify(location.href)},"dropped":[${dropped}],"nodes":[${changed}]}`;
};

/** Some old libraries give arrays a toJSON that returns a string. @template T @param {() => T} run */
function withoutArrayToJSON(run) {
  const own = getOwnPropertyDescriptor(Array.prototype, "toJSON");
  delete Array.prototype.toJSON;
  try {
    return run();
  } finally {
    if (own) defineProperty(Array.prototype, "toJSON", own);
  }
}
