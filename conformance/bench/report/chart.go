package main

import (
	"fmt"
	"math"
	"strings"
)

// chart draws gander's lead over a peer in each task, on a logarithmic axis. A call counts at its usual size.
func chart(f figures) string {
	const width, top, rowHeight, axisLeft, perDecade = 760, 52, 17, 240, 110
	x := func(lead float64) float64 { return axisLeft + perDecade*math.Log10(min(max(lead, 0.2), 3000)/0.2) }
	colours := map[string]string{"browser39": "#0072b2", "unbrowser": "#d55e00"}
	var bars strings.Builder
	y := top
	for _, peer := range []string{"browser39", "unbrowser"} {
		for _, m := range f.matches() {
			lead := f.lead(m, "usual")
			if m.input == "" {
				lead = f.lead(m, "")
			}
			if m.peer != peer || lead == 0 {
				continue
			}
			fmt.Fprintf(&bars, `<text x="%d" y="%d" text-anchor="end">%s</text>`, axisLeft-8, y+10, m.task)
			fmt.Fprintf(&bars, `<rect x="%.0f" y="%d" width="%.0f" height="11" fill="%s"/>`, min(x(1), x(lead)), y, math.Abs(x(lead)-x(1)), colours[peer])
			fmt.Fprintf(&bars, "<text x=\"%.0f\" y=\"%d\">%s</text>\n", max(x(1), x(lead))+4, y+10, number(lead))
			y += rowHeight
		}
	}
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12">`+"\n", width, y+8)
	fmt.Fprintf(&svg, `<rect width="100%%" height="100%%" fill="#fff"/><text x="12" y="20" font-size="14">How many times as fast as `+
		`<tspan fill="%s">browser39</tspan> and <tspan fill="%s">unbrowser</tspan> gander is</text>`+"\n", colours["browser39"], colours["unbrowser"])
	for _, tick := range []float64{1, 2, 10, 100, 1000} {
		fmt.Fprintf(&svg, `<path d="M%.0f %dV%d" stroke="#ccc"/><text x="%.0[1]f" y="%[4]d" text-anchor="middle">%.0f</text>`+"\n", x(tick), top-6, y, top-10, tick)
	}
	return svg.String() + bars.String() + "</svg>\n"
}
