// Whether a person can see an element. The numbers are those of dom.Layout.

const [UNMEASURED, VISIBLE, UNPAINTED, ILLEGIBLE, INDENTED, FADED, FLAT, OUT_OF_SIGHT, NO_BOX] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const FAR = 999;
const CLEAR = "rgba(0, 0, 0, 0)";

/** Elements whose boxes say nothing of whether a person meets them. */
const UNBOXED = "head, option, optgroup, area, dialog:not([open]), [popover]:not(:popover-open)";

/**
 * @param {Element} element
 * @param {string} backdrop the colour behind it, or "" if that is unknown
 * @returns {[layout: number, backdrop: string, keepsLines?: true]}
 */
function measure(element, backdrop) {
  if (matches(element, UNBOXED)) return [UNMEASURED, ""];
  const style = getComputedStyle(element);
  if (style.display === "none") return [NO_BOX, ""];
  const { position, backgroundColor } = style;
  if (style.backgroundImage !== "none") backdrop = "";
  else if (backgroundColor !== CLEAR) backdrop = backgroundColor;
  else if (position !== "static") backdrop = ""; // it may lie over anything
  const keepsLines = /pre|break-spaces/.test(style.whiteSpace) || undefined;
  return [hidingOfBox(element, style, position) || hidingOfText(element, style, backdrop) || VISIBLE, backdrop, keepsLines];
}

/** @param {Element} element @param {CSSStyleDeclaration} style @param {string} position */
function hidingOfBox(element, style, position) {
  if (style.display === "contents") return 0;
  const box = boxOf(element);
  const isLoose = position === "absolute" || position === "fixed";
  if (isLoose && /^rect\(([01]px,? ?){4}\)$/.test(style.clip)) return OUT_OF_SIGHT;
  if (/^(inset\((50|100)%\)|circle\(0(px|%))/.test(style.clipPath)) return OUT_OF_SIGHT;
  if (box.right + scrollX <= 0 || box.bottom + scrollY <= 0 || (isLoose && box.left >= innerWidth)) {
    // A box may also be there because it was scrolled there, so its own style must have sent it.
    const offsets = [style.left, style.top, style.marginLeft, style.marginTop].map(parseFloat);
    if (offsets.some((offset) => offset <= -FAR) || offsets[0] >= 5 * FAR) return OUT_OF_SIGHT;
    // A carousel's track moves by whole screens, and seldom as far as this.
    const shifts = [...style.transform.split(",").slice(4), ...style.translate.split(" ")].map(parseFloat);
    if (shifts.some((shift) => shift <= -9 * FAR)) return OUT_OF_SIGHT;
  }
  if ((box.width <= 1 && style.overflowX !== "visible") || (box.height <= 1 && style.overflowY !== "visible")) {
    if (element !== document.body && element !== document.documentElement && !holdsFixed(element)) return FLAT;
  }
  if (box.width === 0 && box.height === 0 && (style.transform.startsWith("matrix(0, 0, 0, 0") || style.scale === "0")) return FLAT;
  return parseFloat(style.opacity) <= 0.02 ? FADED : 0;
}

/** A fixed box escapes the clipping of its ancestors. @param {Element} element */
function holdsFixed(element) {
  for (let child = firstChild(element); child; child = nextSibling(child)) {
    if (nodeType(child) === Node.ELEMENT_NODE && getComputedStyle(child).position === "fixed") return true;
  }
  return false;
}

/** @param {Element} element @param {CSSStyleDeclaration} style @param {string} backdrop */
function hidingOfText(element, style, backdrop) {
  if (style.visibility !== "visible") return UNPAINTED;
  if (!hasOwnText(element)) return 0;
  if (parseFloat(style.fontSize) <= 1) return ILLEGIBLE;
  if (parseFloat(style.textIndent) <= -FAR && style.display !== "inline") return INDENTED;
  const ink = style.webkitTextFillColor;
  if (!/^rgba\(.*, 0\)$/.test(ink) && ink !== backdrop) return 0;
  const isPaintedOtherwise = style.textShadow !== "none" || parseFloat(style.webkitTextStrokeWidth) > 0 || clipsToText(element);
  return isPaintedOtherwise || element instanceof SVGElement ? 0 : ILLEGIBLE;
}

/** @param {Element} element */
function hasOwnText(element) {
  for (let child = firstChild(element); child; child = nextSibling(child)) {
    if (nodeType(child) === Node.TEXT_NODE && /\S/.test(child.data)) return true;
  }
  return false;
}

/** @param {Element | null} element */
function clipsToText(element) {
  return element instanceof Element && (getComputedStyle(element).backgroundClip.includes("text") || clipsToText(parentNode(element)));
}
