package markdown

import (
	"cmp"
	"strings"

	"golang.org/x/net/html"

	"gander/core/dom"
)

// mathMLToTeX translates presentation MathML. Symbols stay the characters that they are.
func mathMLToTeX(math *html.Node) string {
	var b strings.Builder
	writeTeX(&b, math)
	return b.String()
}

// texTemplate returns the TeX for a MathML element that arranges its children,
// with #1 to #3 standing for them, or "".
func texTemplate(tag string) string {
	switch tag {
	case "mfrac":
		return `\frac{#1}{#2}`
	case "mroot":
		return `\sqrt[#2]{#1}`
	case "msup":
		return "#1^{#2}"
	case "msub":
		return "#1_{#2}"
	case "msubsup", "munderover":
		return "#1_{#2}^{#3}"
	case "mover":
		return `\overset{#2}{#1}`
	case "munder":
		return `\underset{#2}{#1}`
	case "semantics", "maction":
		return "#1"
	}
	return ""
}

func writeTeX(b *strings.Builder, n *html.Node) {
	var parts []*html.Node
	for c := n.FirstChild; c != nil; c = c.NextSibling {
		if c.Type == html.ElementNode || c.Type == html.TextNode && strings.TrimSpace(c.Data) != "" {
			parts = append(parts, c)
		}
	}
	join := func(open, between, end string) {
		b.WriteString(open)
		for i, part := range parts {
			if i > 0 {
				b.WriteString(between)
			}
			writeTeX(b, part)
		}
		b.WriteString(end)
	}
	switch template := texTemplate(n.Data); {
	case n.Type == html.TextNode:
		writeSymbols(b, n.Data)
	case template != "":
		fillTemplate(b, template, parts)
	case n.Data == "msqrt":
		join(`\sqrt{`, "", "}")
	case n.Data == "mtext":
		join(`\text{`, "", "}")
	case n.Data == "mtable":
		join(`\begin{matrix}`, ` \\ `, `\end{matrix}`)
	case n.Data == "mtr":
		join("", " & ", "")
	case n.Data == "mfenced":
		join(cmp.Or(dom.Attr(n, "open"), "("), ",", cmp.Or(dom.Attr(n, "close"), ")"))
	case n.Data == "mspace":
		b.WriteByte(' ')
	case n.Data != "mphantom" && !strings.HasPrefix(n.Data, "annotation"):
		join("", "", "")
	}
}

func fillTemplate(b *strings.Builder, template string, parts []*html.Node) {
	for i := 0; i < len(template); i++ {
		if template[i] != '#' {
			b.WriteByte(template[i])
			continue
		}
		i++
		index := int(template[i] - '1')
		if index >= len(parts) {
			continue
		}
		// A script belongs to the whole of a compound base.
		compound := i == 1 && len(template) > 2 && parts[0].FirstChild != parts[0].LastChild
		if compound {
			b.WriteByte('{')
		}
		writeTeX(b, parts[index])
		if compound {
			b.WriteByte('}')
		}
	}
}

func writeSymbols(b *strings.Builder, text string) {
	for _, r := range strings.TrimSpace(text) {
		switch {
		case r >= '\u2061' && r <= '\u2064': // invisible operators
			b.WriteByte(' ')
		case strings.ContainsRune("{}%#&_", r):
			b.WriteByte('\\')
			b.WriteRune(r)
		default:
			b.WriteRune(r)
		}
	}
}
