"""Pages that run scripts, for live.py. In each, N is the size of the input."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

Step = tuple[str, dict[str, Any]]


@dataclass
class Case:
    """With steps, they alone are timed. Without, the load is."""

    size: int
    page: Callable[[int], str]
    steps: Callable[[int], list[Step]] = field(default=lambda _: [])


def repeat(markup: str, around: str = "@") -> Callable[[int], str]:
    return lambda n: around.replace("@", "".join(markup.replace("%", str(i)) for i in range(n)))


def script(code: str, page: Callable[[int], str] = lambda _: "", size: int = 20_000) -> Case:
    prelude = "const $ = s => document.querySelector(s), make = t => document.createElement(t);"
    loop = "const times = f => { for (let i = 0; i < N; i++) f(i) };"
    return Case(size, page, lambda n: [("eval", {"code": f"{{ const N = {n}; {prelude} {loop} {code} }} 0"})])


def acts(size: int, page: Callable[[int], str], method: str, count: int = 10, **params: Any) -> Case:
    return Case(size, page, lambda _: [(method, params)] * count)


COUNTER = "<button id=more onclick='out.textContent++'>More</button><p id=out>0</p>"
PROSE = repeat("<p>Paragraph % " + "of some <b>plain</b> words, " * 8 + "</p>", COUNTER + "@")
TABLE = repeat("<tr><td>%<td>Name %<td>Town", COUNTER + "<table id=t><tbody id=b>@</table>")
NO_ROWS = repeat("", "<table id=t><tbody id=b></table>")
LINKS = repeat("<li><a href=/p/%>Link %</a>", COUNTER + "<ul id=b>@</ul>")
ITEMS = repeat("<li id=i% class='item c%'>Item %</li>", "<ul id=b>@</ul>")
FORM = repeat(
    "<label for=c%>Field %</label><input id=c% name=c% value=%>",
    "<form id=f onsubmit='return false'>@<input type=checkbox id=box><button id=send>Send</button></form>",
)
RADIOS = repeat("<input type=radio name=g% checked><input type=radio name=g%>", "<form id=f>@</form>")
OPTIONS = repeat("<option>%", "<select id=s>@</select>")
RULES = repeat(".c% > a:hover, #i% .x { color: red } .c% { margin: %px }", "<style>@</style>")
ROW = (
    "const row = i => { const r = make('tr'); r.append(make('td'), make('td'));"
    "r.firstChild.append(i); return r };"
)
LIST_APP = """<button id=more>More</button><ul id=b></ul><script>
let step = 0;
more.onclick = () => b.replaceChildren(...Array.from({ length: 50 }, (_, i) => {
  const item = document.createElement('li');
  item.innerHTML = `<span>Item ${i} of ${step++}</span> <button>Remove</button>`;
  item.lastChild.addEventListener('click', () => item.remove());
  return item;
}));
</script>"""

CASES = {
    "load prose": Case(40_000, PROSE),
    "load table": Case(50_000, TABLE),
    "load links": Case(20_000, LINKS),
    "load form": Case(5_000, FORM),
    "load radios": Case(5_000, RADIOS),
    "load options": Case(20_000, OPTIONS),
    "load nesting": Case(5_000, repeat("<div>%")),
    "load scripts": Case(5_000, repeat("<p>%</p><script>window.n = %</script>")),
    "load writes": Case(
        5_000, lambda n: f"<script>for (let i = 0; i < {n}; i++) document.write('<p>' + i)</script>"
    ),
    "load sheets": Case(2_000, repeat("<style>.c% { color: red }</style><p class=c%>%</p>")),
    "click in table": acts(50_000, TABLE, "click", selector="#more"),
    "click in links": acts(20_000, LINKS, "click", selector="#more"),
    "click under rules": acts(20_000, lambda n: RULES(n) + PROSE(10), "click", selector="#more"),
    "click in form": acts(5_000, FORM, "click", selector="#box"),
    "type in form": acts(5_000, FORM, "type", selector="#c7", text="some words"),
    "submit form": acts(5_000, FORM, "click", selector="#send"),
    "eval in table": acts(50_000, TABLE, "eval", code="1"),
    "eval by storage": acts(
        20_000,
        lambda n: f"<script>for (let i = 0; i < {n}; i++) localStorage[i] = i</script>",
        "eval",
        100,
        code="1",
    ),
    "session": Case(5_000, lambda _: LIST_APP, lambda n: [("click", {"selector": "#more"})] * n),
    "appendChild": script(ROW + "times(i => b.appendChild(row(i)))", NO_ROWS, 50_000),
    "insertBefore": script(ROW + "times(i => b.insertBefore(row(i), b.firstChild))", NO_ROWS, 50_000),
    "innerHTML": script("b.innerHTML = '<tr><td>1<td>2'.repeat(N)", NO_ROWS, 50_000),
    "insertAdjacentHTML": script("times(i => b.insertAdjacentHTML('beforeend', '<tr><td>' + i))", NO_ROWS),
    "insertRow": script("times(i => t.insertRow().insertCell().append(i))", NO_ROWS, 50_000),
    "insertRow at length": script("times(i => t.insertRow(t.rows.length).insertCell(0))", NO_ROWS),
    "insertRow first": script("times(i => b.insertRow(0))", NO_ROWS),
    "deleteRow": script("while (t.rows.length) t.deleteRow(0)", TABLE),
    "deleteRow last": script("for (let i = N; i--;) t.deleteRow(i)", TABLE),
    "sort rows": script("[...b.rows].reverse().forEach(r => b.appendChild(r))", TABLE, 50_000),
    "clear rows": script("while (b.firstChild) b.removeChild(b.lastChild)", TABLE, 50_000),
    "write rows[i]": script(
        "for (let i = 0; i < t.rows.length; i++) t.rows[i].cells[0].textContent = i", TABLE
    ),
    "rowIndex": script("for (const r of t.rows) r.rowIndex", TABLE),
    "write children[i]": script(
        "for (let i = 0; i < b.children.length; i++) b.children[i].textContent = i", ITEMS
    ),
    "drain children": script("while (b.children.length) b.children[0].remove()", ITEMS),
    "drain children last": script("for (let i = N; i--;) b.children[i].remove()", ITEMS),
    "replace childNodes[i]": script("times(i => b.replaceChild(make('li'), b.childNodes[i]))", ITEMS),
    "count while adding": script("times(i => { b.append(make('li')); b.childElementCount })", ITEMS),
    "write by tag": script(
        "const l = b.getElementsByTagName('li'); for (let i = 0; i < l.length; i++) l[i].textContent = i",
        ITEMS,
    ),
    "write by class": script(
        "const l = b.getElementsByClassName('item'); for (let i = 0; i < l.length; i++) l[i].title = i", ITEMS
    ),
    "drain by class": script(
        "const l = b.getElementsByClassName('item'); while (l.length) l[0].remove()", ITEMS
    ),
    "slice a collection": script("const l = b.children; times(i => l.forEach)", ITEMS),
    "add options": script("times(i => s.options[s.options.length] = new Option(i))", lambda _: OPTIONS(0)),
    "drain options": script("while (s.options.length) s.remove(0)", OPTIONS),
    "write options[i]": script(
        "for (let i = 0; i < s.length; i++) s.options[i].text = s.options[i].index", OPTIONS
    ),
    "write elements[i]": script(
        "for (let i = 0; i < f.elements.length; i++) f.elements[i].value = i", FORM, 5_000
    ),
    "controls by name": script("times(i => f['c' + i].value = f.elements['c' + i].name)", FORM, 5_000),
    "labels": script("for (const c of f.elements) c.labels.length", FORM, 5_000),
    "check radios": script("for (const c of f.querySelectorAll('input')) c.checked = true", RADIOS, 5_000),
    "FormData": script(
        "const d = new FormData(f); times(i => d.get('c' + i)); f.checkValidity()", FORM, 5_000
    ),
    "getElementById": script("times(i => document.getElementById('i' + i).append(make('b')))", ITEMS),
    "querySelector id": script("times(i => b.querySelector('#i' + i).append(make('b')))", ITEMS),
    "querySelector class": script("times(i => $('.c' + i).append(make('b')))", ITEMS, 5_000),
    "nth-child": script("document.querySelectorAll('li:nth-child(2n), li:last-of-type, li ~ li')", ITEMS),
    "compare positions": script(
        "[...b.children].reverse().sort((x, y) => 3 - x.compareDocumentPosition(y))", ITEMS
    ),
    "getComputedStyle": script(
        "for (const e of b.children) { e.title = 1; getComputedStyle(e).color }",
        lambda n: RULES(n) + ITEMS(n),
    ),
    "striped style": script(
        "for (const e of b.children) { e.title = 1; getComputedStyle(e).color }",
        lambda n: "<style>li:nth-child(odd) { color: red }</style>" + ITEMS(n),
    ),
    "insertRule": script(
        "const s = $('style').sheet; times(i => { s.insertRule(`.c${i} { top: 0 }`, i);"
        "getComputedStyle(b).top })",
        lambda _: RULES(0) + ITEMS(1),
        5_000,
    ),
    "add sheets": script(
        "times(i => { document.head.appendChild(make('style')).append(`.c${i} { top: 0 }`); b.offsetTop })",
        lambda _: ITEMS(1),
        2_000,
    ),
    "read rects": script("for (const e of b.children) e.getBoundingClientRect()", ITEMS),
    "add and measure": script(
        "times(i => b.appendChild(make('li')).getBoundingClientRect())", lambda _: ITEMS(0), 5_000
    ),
    "write and measure": script(
        "for (const e of b.children) { e.title = 1; e.getBoundingClientRect() }", ITEMS, 5_000
    ),
    "nest": script("let at = document.body; times(i => at = at.appendChild(make('div')))", size=5_000),
    "append text": script(
        "const t = b.firstChild.firstChild; times(i => t.appendData('word '))", lambda _: ITEMS(1)
    ),
    "slots": script(
        "const h = document.body.appendChild(make('div'));"
        "h.attachShadow({ mode: 'open' }).innerHTML = '<slot></slot>';"
        "times(i => h.appendChild(make('p')).assignedSlot)"
    ),
    "ranges": script("for (const e of b.children) { new Range().selectNode(e); e.append('x') }", ITEMS),
    "iterators": script(
        "for (const e of [...b.children]) { document.createNodeIterator(e); e.remove() }", ITEMS
    ),
    "cookies": script("times(i => document.cookie = `c${i}=${i}`); document.cookie", size=10_000),
    "read cookies": script("times(i => document.cookie)", size=10_000),
    "localStorage": script("times(i => localStorage.setItem('k' + i, 'v'.repeat(100)))"),
    "drain localStorage": script(
        "times(i => localStorage[i] = i);"
        "while (localStorage.length) localStorage.removeItem(localStorage.key(0))"
    ),
    "listeners": script(
        "const all = []; times(i => addEventListener('x', all[i] = () => {})); dispatchEvent(new Event('x'));"
        "all.forEach(f => removeEventListener('x', f))"
    ),
    "timers": script("times(i => setTimeout(() => {}, i % 500))"),
    "observers": script(
        "for (const e of b.children) { new MutationObserver(() => {}).observe(e, { attributes: true });"
        "e.title = 1 }",
        ITEMS,
    ),
    "observed removals": script(
        "new MutationObserver(() => {}).observe(b, { childList: true, subtree: true });"
        "times(i => b.firstChild.remove())",
        ITEMS,
    ),
    "intersections": script(
        "const o = new IntersectionObserver(all => all.forEach(e => o.unobserve(e.target)));"
        "for (const e of b.children) o.observe(e)",
        ITEMS,
    ),
    "WeakMap keys": script(
        "const m = globalThis.m = new WeakMap(); times(i => m.set({}, 'v'.repeat(500)))", size=200_000
    ),
    "pushState": script("times(i => history.pushState(i, '', '#' + i))", size=5_000),
    "console": script("times(i => console.log('line', i))"),
}
