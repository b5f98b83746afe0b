package form

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/html"

	"gander/core/dom"
)

// scale is the number line of an input type that has min, max and step.
type scale struct {
	example string
	// position returns where a value lies, in the unit of the step attribute, or NaN.
	position    func(string) float64
	unit        string
	defaultStep float64
	wraps       bool // a min above the max means a span that crosses midnight
}

func scaleOf(kind string) (scale, bool) {
	switch kind {
	case "number":
		return scale{"a number such as 42 or -1.5", parseNumber, "", 1, false}, true
	case "date":
		return scale{"a date such as 2026-01-31", parseDays, " days", 1, false}, true
	case "month":
		return scale{"a month such as 2026-01", parseMonths, " months", 1, false}, true
	case "week":
		return scale{"a week such as 2026-W05", parseWeeks, " weeks", 1, false}, true
	case "time":
		return scale{"a 24-hour time such as 14:30", parseClock, " seconds", 60, true}, true
	case "datetime-local":
		return scale{"a date and time such as 2026-01-31T14:30", parseMoment, " seconds", 60, false}, true
	}
	return scale{}, false
}

// flaw relies on every comparison with NaN being false: a bound that is missing or malformed binds nothing.
func (s scale) flaw(control *html.Node, value string) flaw {
	minText, maxText := dom.Attr(control, "min"), dom.Attr(control, "max")
	at, low, high := s.position(value), s.position(minText), s.position(maxText)
	switch {
	case s.wraps && low > high:
		if high < at && at < low {
			return flaw{"rangeUnderflow", fmt.Sprintf("must be from %s to %s", minText, maxText)}
		}
	case at < low:
		return flaw{"rangeUnderflow", "must be at least " + minText}
	case at > high:
		return flaw{"rangeOverflow", "must be at most " + maxText}
	}
	return s.stepFlaw(control, at)
}

func (s scale) stepFlaw(control *html.Node, at float64) flaw {
	if strings.EqualFold(dom.Attr(control, "step"), "any") {
		return flaw{}
	}
	step := s.defaultStep
	if declared := parseNumber(dom.Attr(control, "step")); declared > 0 {
		step = declared
	}
	base, from := 0.0, ""
	for _, key := range []string{"value", "min"} { // the later one wins
		if position := s.position(dom.Attr(control, key)); !math.IsNaN(position) {
			base, from = position, " from "+dom.Attr(control, key)
		}
	}
	// The tolerance absorbs binary rounding, by which 0.3 is no multiple of 0.1.
	steps := (at - base) / step
	if math.Abs(steps-math.Round(steps)) > 1e-7+math.Abs(steps)*1e-15 {
		return flaw{"stepMismatch", fmt.Sprintf("must go in steps of %s%s%s", strconv.FormatFloat(step, 'f', -1, 64), s.unit, from)}
	}
	return flaw{}
}

func parseNumber(s string) float64 {
	number, err := strconv.ParseFloat(s, 64)
	if err != nil || s[0] == '+' || strings.Trim(s, "0123456789.eE+-") != "" {
		return math.NaN()
	}
	return number
}

const secondsPerDay = 24 * 60 * 60

func parseDays(s string) float64 {
	t, err := time.Parse(time.DateOnly, s)
	if err != nil {
		return math.NaN()
	}
	return float64(t.Unix() / secondsPerDay)
}

func parseMonths(s string) float64 {
	t, err := time.Parse("2006-01", s)
	if err != nil {
		return math.NaN()
	}
	return float64((t.Year()-1970)*12 + int(t.Month()-time.January))
}

// parseWeeks counts from 1970-W01, which began three days before that year. 4 January is always in week 1.
func parseWeeks(s string) float64 {
	year, week, _ := strings.Cut(s, "-W")
	return math.Floor((parseDays(year+"-01-04")+3)/7) + parseNumber(week) - 1
}

func parseClock(s string) float64 {
	if len(s) == len("15:04") {
		s += ":00"
	}
	t, err := time.Parse(time.DateTime, "1970-01-01 "+s)
	if err != nil {
		return math.NaN()
	}
	return float64(t.UnixMilli()) / 1000
}

func parseMoment(s string) float64 {
	date, clock, _ := strings.Cut(strings.Replace(s, " ", "T", 1), "T")
	return parseDays(date)*secondsPerDay + parseClock(clock)
}
