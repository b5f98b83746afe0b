// What comes before and after real input: where to point, what to focus, and what the page refused.

/** @param {Node} node @returns {Node | null} its parent as a person sees the page */
const shownParent = (node) => node.assignedSlot ?? (node instanceof ShadowRoot ? node.host : parentNode(node));

/** @param {Node | null} node @param {Node} ancestor */
function isWithin(node, ancestor) {
  while (node && node !== ancestor) node = shownParent(node);
  return Boolean(node);
}

/** @param {number} x @param {number} y @returns {Element | null} */
function elementAt(x, y) {
  let hit = document.elementFromPoint(x, y);
  for (let inner; hit && (inner = shadowOf(hit)?.elementFromPoint(x, y)) && inner !== hit && isWithin(inner, hit); ) hit = inner;
  return hit;
}

/**
 * Whether two elements are parts of one control, or of links to one address, as a card's headline and the link stretched over the card are.
 * @param {Element} hit @param {Element} element
 */
function isOneControl(hit, element) {
  const [over, under] = [hit, element].map((part) => part.closest("a, button, label"));
  if (!over || isWithin(element, hit)) return false;
  const href = over.getAttribute("href") ?? "";
  return over === under || (!/^(#?$|javascript:)/.test(href) && href === under?.getAttribute("href"));
}

/** Whether a press on hit is a press on element. @param {Element} hit @param {Element} element */
function reaches(hit, element) {
  if (isWithin(hit, element) || Array.from(element.labels ?? []).some((label) => isWithin(hit, label))) return true;
  if (isOneControl(hit, element)) return true;
  // Slotted text is hit as its host, and an element that takes no presses leaves them to its parent.
  return (isWithin(element, hit) && Boolean(shadowOf(hit))) || passesThrough(hit, element);
}

/** @param {Element} hit @param {Element} element */
const passesThrough = (hit, element) => hit !== element && isWithin(element, hit) && getComputedStyle(element).pointerEvents === "none";

/** Yields points of an element that are on the screen, the middle first. @param {Element} element */
function* pointsOf(element) {
  const range = new Range();
  range.selectNodeContents(element);
  for (const box of [...element.getClientRects(), ...range.getClientRects()].slice(0, 20)) {
    const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
    if (width <= 1 || height <= 1) continue;
    for (const [across, down] of [[0.5, 0.5], [0.15, 0.5], [0.85, 0.5], [0.5, 0.15], [0.5, 0.85]]) {
      yield { x: left + width * across, y: top + height * down };
    }
  }
}

/**
 * Finds a point at which a press reaches an element, scrolling if it must. Without one it names
 * the cover, unless the element has no place of its own on the screen.
 * @param {number} id
 * @returns {{point?: {x: number, y: number, passesThrough: boolean}, cover?: number, scrolled?: boolean}}
 */
agent.aim = (id) => {
  const element = elementOf(id);
  let cover;
  for (const block of [null, "center", "end", "start"]) {
    if (block) element.scrollIntoView({ block, inline: "center", behavior: "instant" });
    for (const point of [element, ...(element.labels ?? [])].flatMap((part) => [...pointsOf(part)])) {
      const hit = elementAt(point.x, point.y);
      if (hit && passesThrough(hit, element) && !element.checkVisibility({ opacityProperty: true })) return {}; // in a menu that has yet to fade in
      if (hit && reaches(hit, element)) return { point: { ...point, passesThrough: passesThrough(hit, element) }, scrolled: Boolean(block) };
      if (block && hit && (!isWithin(element, hit) || document.querySelector(":modal"))) cover ??= hit;
    }
  }
  // A page often draws its own control over a see-through real one.
  const isDrawnOver = cover && getComputedStyle(element).opacity === "0" && isWithin(cover, shownParent(element));
  return { cover: cover && !isDrawnOver ? idOf(cover) : undefined };
};

/**
 * Turns a point in a frame into one in this document, and brings it onto the screen.
 * @param {number} id of the frame's element
 * @param {{x: number, y: number}} inner
 */
agent.aimThrough = (id, inner) => {
  const frame = elementOf(id);
  let hit;
  for (const block of [null, "center", "end", "start"]) {
    if (block) frame.scrollIntoView({ block, inline: "center", behavior: "instant" });
    const point = { ...inner, ...agent.outerPoint(id, inner) };
    if ((hit = elementAt(point.x, point.y)) === frame) return { point, scrolled: Boolean(block) };
  }
  return { cover: hit && !isWithin(frame, hit) ? idOf(hit) : undefined };
};

/** @param {number} id of a frame's element @param {{x: number, y: number}} inner */
agent.outerPoint = (id, { x, y }) => {
  const frame = elementOf(id);
  const [box, style] = [boxOf(frame), getComputedStyle(frame)];
  const scale = box.width / frame.offsetWidth || 1;
  return {
    x: box.left + (frame.clientLeft + parseFloat(style.paddingLeft) + x) * scale,
    y: box.top + (frame.clientTop + parseFloat(style.paddingTop) + y) * scale,
  };
};

/** The element that the next press is meant for, and how that went. @type {{element: Element, outcome: string} | null} */
let press = null;
/** @type {Element[]} */
let invalid = [];
let isChecking = false;
/** The field whose change has been announced, and with what value. @type {[Element, string] | []} */
let announced = [];

// The page can move between the aim and the press. A press that would land elsewhere is swallowed whole.
for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
  listen(window, type, (event) => {
    if (!press || !event.isTrusted) return;
    if (type === "pointerdown") {
      const hit = elementAt(event.clientX, event.clientY);
      press.outcome = hit && reaches(hit, press.element) ? "hit" : "missed";
    }
    if (press.outcome === "missed") {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }, true);
}

/** @param {Event} event */
function noteInvalid(event) {
  if (!isChecking) setTimeout(() => event.defaultPrevented || invalid.push(field));
  const field = event.target;
}
for (const type of [HTMLFormElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement]) {
  wrap(type.prototype, "checkValidity", (original, self, args) => {
    isChecking = true;
    const isValid = apply(original, self, args);
    isChecking = false;
    return isValid;
  });
}

/** Chrome announces a change when the field is left, and it has been announced already. @param {Event} event */
function dropSecondChange(event) {
  if (event.isTrusted && event.target === announced[0] && event.target.value === announced[1]) event.stopImmediatePropagation();
}

/** Begins an action on an element. @param {number} id */
function actOn(id) {
  const element = elementOf(id);
  listen(element.getRootNode(), "invalid", noteInvalid, true);
  [press, invalid] = [null, []];
  return element;
}

/** @param {number} id */
agent.expectPress = (id) => void (press = { element: actOn(id), outcome: "" });

/** Whether the press went to another element of this frame. */
agent.wasMissed = () => {
  const outcome = press?.outcome;
  press = null;
  return outcome === "missed";
};

/** Returns the controls for which the browser refused to send a form. */
agent.takeInvalid = () => invalid.splice(0).map((field) => ({ id: idOf(field), message: field.validationMessage }));

/** Clicks an element that has no place on the screen. @param {number} id */
agent.click = (id) => void dispatch(actOn(id), new PointerEvent("click", { bubbles: true, cancelable: true, composed: true }));

/** @param {number} id @returns {boolean} whether keys now go to it */
agent.focus = (id) => {
  const element = actOn(id);
  if (element === document.body) return true;
  if (!matches(element, ":focus-within")) element.focus();
  return matches(element, ":focus-within") || element.isContentEditable;
};

/** @param {Element} element @param {string[]} types */
function announce(element, ...types) {
  for (const type of types) dispatch(element, new Event(type, { bubbles: true, composed: type === "input" }));
}

const setters = { input: HTMLInputElement, textarea: HTMLTextAreaElement };
for (const name in setters) setters[name] = getOwnPropertyDescriptor(setters[name].prototype, "value").set;

/**
 * Selects a field's text so that typing replaces it, and returns true. A field that is not typed in is given its value at once.
 * @param {number} id
 * @param {string} value
 */
agent.beginTyping = (id, value) => {
  const field = elementOf(id);
  const setter = setters[localName(field)];
  if (agent.focus(id) && !/^(date|month|week|time|color|range|hidden)/.test(setter ? field.type : "")) {
    if (setter) field.select();
    else getSelection().selectAllChildren(field);
    return true;
  }
  if (!setter) throw new Error("gander: unfocused");
  apply(setter, field, [value]);
  announce(field, "input", "change");
  return false;
};

/** @param {number} id */
agent.endTyping = (id) => {
  const field = nodes.get(id)?.deref();
  if (!field?.isConnected || !setters[localName(field)] || !matches(field, ":focus")) return;
  announce(field, "change");
  announced = [field, field.value];
  listen(field.getRootNode(), "change", dropSecondChange, true);
};

/** @param {number} id @param {number[]} chosen */
agent.select = (id, chosen) => {
  const [select, options] = [elementOf(id), chosen.map(elementOf)];
  agent.focus(id);
  if (Array.from(select.options).every((option) => option.selected === options.includes(option))) return;
  select.selectedIndex = -1;
  for (const option of options) option.selected = true;
  announce(select, "input", "change");
};

/** @param {number} id @param {{Name: string, Type: string, Data: string | null}[]} files with their data in base64 */
agent.setFiles = (id, files) => {
  const [input, chosen] = [actOn(id), new DataTransfer()];
  for (const { Name, Type, Data } of files ?? []) {
    chosen.items.add(new File([Uint8Array.from(atob(Data ?? ""), (c) => c.charCodeAt(0))], Name, { type: Type }));
  }
  input.files = chosen.files;
  announce(input, "input", "change");
};

const requestSubmit = member(HTMLFormElement, "requestSubmit");

/** @param {number} id of a form @param {number} button its default button, or 0 */
agent.submit = (id, button) => {
  const form = actOn(id);
  if (button) agent.click(button);
  else requestSubmit(form);
};

/** @param {Node} node */
const scrolls = (node) => node instanceof Element && node.scrollHeight > node.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(node).overflowY);

/** @param {number} id or 0 for the window @param {number} screens or 0 to bring the element into view */
agent.scroll = (id, screens) => {
  const page = document.scrollingElement ?? document.documentElement;
  let box = id ? elementOf(id) : null;
  if (!screens) return box?.scrollIntoView({ block: "center", behavior: "instant" });
  // In many apps the window stays still, and a pane in its middle scrolls.
  if (!box && page.scrollHeight <= innerHeight) box = elementAt(innerWidth / 2, innerHeight / 2);
  while (box && !scrolls(box)) box = shownParent(box);
  box ??= page;
  const distance = Math.max(-box.scrollHeight, Math.min(box.scrollHeight, screens * box.clientHeight));
  box.scrollBy({ top: distance, behavior: "instant" });
};
