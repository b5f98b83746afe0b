package style

import (
	"strconv"
	"strings"
)

func isNone(v string) bool   { return v == "none" }
func isSome(v string) bool   { return v != "none" && v != "0" }
func isHidden(v string) bool { return v == "hidden" || v == "collapse" }
func clips(v string) bool    { return v != "visible" }

func isFaint(v string) bool {
	n, unit := Number(v)
	return unit == "" && n < 0.05 || unit == "%" && n < 5
}

func isTiny(v string) bool {
	px, ok := pixels(v)
	return ok && px >= 0 && px <= 1
}

func isFarBack(v string) bool {
	px, ok := pixels(v)
	return ok && px <= -999
}

func isFar(v string) bool {
	px, ok := pixels(v)
	return ok && (px <= -999 || px >= 5000)
}

func isClear(v string) bool {
	if name, args := call(v); name != "" {
		return len(args) == 4 && isFaint(args[3])
	}
	return v == "transparent" || strings.HasPrefix(v, "#") &&
		(len(v) == 5 && v[4] == '0' || len(v) == 9 && v[7:] == "00")
}

func isWhite(v string) bool {
	switch strings.ReplaceAll(v, " ", "") {
	case "white", "#fff", "#ffffff", "rgb(255,255,255)", "rgb(255255255)":
		return true
	}
	return false
}

func isEmptyRect(v string) bool {
	name, args := call(v)
	return name == "rect" && len(args) == 4 && (isTiny(args[1]) || isTiny(args[2]))
}

func isEmptyShape(v string) bool {
	name, args := call(v)
	if len(args) == 0 {
		return false
	}
	n, unit := Number(args[0])
	switch name {
	case "inset":
		return unit == "%" && (n >= 100 || n >= 50 && len(args) == 1)
	case "circle":
		return isTiny(args[0])
	case "polygon":
		return strings.Trim(v[len(name):], "(0px%, )") == ""
	}
	return false
}

func transformsAway(v string) bool {
	for step := range strings.SplitAfterSeq(v, ")") {
		name, args := call(strings.TrimSpace(step))
		for _, arg := range args[:min(len(args), 2)] {
			if strings.HasPrefix(name, "scale") && isFaint(arg) || strings.HasPrefix(name, "translate") && isFarAway(arg) {
				return true
			}
		}
	}
	return false
}

// isFarAway is stricter than isFarBack, as a carousel's track moves by whole screens.
func isFarAway(v string) bool {
	px, ok := pixels(v)
	return ok && px <= -9000
}

// call splits a value such as "rect(0, 0, 0, 0)". The name is "" for any other kind.
func call(v string) (name string, args []string) {
	name, rest, ok := strings.Cut(v, "(")
	if !ok {
		return "", nil
	}
	return name, strings.FieldsFunc(rest, func(r rune) bool { return r == ' ' || r == ',' || r == '/' || r == ')' })
}

// Number splits a value such as "-1.5em". The unit is "?" if it does not start with a number.
func Number(v string) (n float64, unit string) {
	end := 0
	for end < len(v) && ('0' <= v[end] && v[end] <= '9' || v[end] == '.' || v[end] == '-' || v[end] == '+') {
		end++
	}
	if end == 0 {
		return 0, "?"
	}
	n, err := strconv.ParseFloat(v[:end], 64)
	if err != nil {
		return 0, "?"
	}
	return n, v[end:]
}

// pixels converts a length, taking a percentage as one of the screen's width.
func pixels(v string) (px float64, ok bool) {
	n, unit := Number(v)
	switch unit {
	case "":
		return 0, n == 0
	case "px", "pt":
		return n, true
	case "em", "rem":
		return n * 16, true
	case "%", "vw":
		return n * ScreenWidth / 100, true
	case "vh":
		return n * ScreenHeight / 100, true
	}
	return 0, false
}
