package style

import "strings"

// facts has one bit for each property that bears on what a person sees, set when the
// property has the value that its name describes.
type facts uint32

const (
	displayNone facts = 1 << iota
	contentHidden
	visibilityHidden
	zeroOpacity
	farLeft
	farRight
	farTop
	farMargin
	farIndent
	transformedAway
	emptyClip
	emptyClipPath
	zeroWidth
	zeroMaxWidth
	zeroHeight
	zeroMaxHeight
	zeroFont
	clearColor
	clearFill
	whiteInk
	keepsLines // hides nothing, but it too must start the cascade

	// The rest hide nothing alone.
	positioned
	clipsX
	clipsY
	padded
	hasMinSize
	paintsText
	backdrop
	animated
	inTransition
	masked

	suspect   = positioned - 1
	inherited = visibilityHidden | zeroFont | noInk | keepsLines
	noInk     = clearColor | clearFill | whiteInk
	farOffset = farLeft | farRight | farTop
)

// declarations is a block of CSS declarations, reduced to facts.
type declarations struct {
	set       facts // the properties that are declared
	on        facts // those of them whose fact holds
	follows   facts // the properties that are told to take the parent's value
	important facts
}

// over returns base with the declared properties in mask replaced.
func (d declarations) over(base, parent, mask facts) facts {
	base = base&^(mask&d.follows) | parent&mask&d.follows
	mask &= d.set
	return base&^mask | d.on&mask
}

func parseDeclarations(block string) declarations {
	var d declarations
	var color, background string
	for s := (scanner{src: block}); s.pos < len(block); {
		text, _ := s.next()
		name, value, ok := strings.Cut(unescape(withoutComments(text)), ":")
		if !ok {
			continue
		}
		name = strings.ToLower(strings.TrimSpace(name))
		property, holds := propertyNamed(name)
		if property == 0 {
			continue
		}
		value, flag, _ := strings.Cut(value, "!")
		value = strings.ToLower(strings.TrimSpace(value))
		if strings.EqualFold(strings.TrimSpace(flag), "important") {
			d.important |= property
		} else {
			property &^= d.important
		}
		switch name {
		case "color":
			color = value
		case "background", "background-color":
			background = value
		}
		if value == "" {
			continue
		}
		if property&(inherited|masked) != 0 && followsParent(property, value) {
			d.set, d.on, d.follows = d.set&^property, d.on&^property, d.follows|property
			continue
		}
		if holds(value) {
			d.set, d.on = d.set|property, d.on|property
		} else if property&(padded|hasMinSize|paintsText|backdrop) == 0 { // several properties share each of these
			d.set, d.on = d.set|property, d.on&^property
		}
	}
	d.compareColors(color, background)
	return d
}

func (d *declarations) compareColors(color, background string) {
	if d.set&clearColor != 0 {
		d.set |= whiteInk
		if color == background && !strings.HasPrefix(color, "var(") || isWhite(color) && isWhite(background) {
			d.on |= clearColor
		} else if isWhite(color) {
			d.on |= whiteInk
		}
	}
	if background != "" && !isWhite(background) {
		d.set, d.on = d.set|backdrop, d.on|backdrop
	}
}

// propertyNamed returns the fact that a property decides, and the test of its value.
func propertyNamed(name string) (facts, func(value string) bool) {
	switch name {
	case "display":
		return displayNone, isNone
	case "content-visibility":
		return contentHidden, isHidden
	case "visibility":
		return visibilityHidden, isHidden
	case "opacity":
		return zeroOpacity, isFaint
	case "left", "inset-inline-start":
		return farLeft, isFar
	case "right", "inset-inline-end":
		return farRight, isFar
	case "top":
		return farTop, isFarBack
	case "margin-left", "margin-top":
		return farMargin, isFarBack
	case "text-indent":
		return farIndent, isFarBack
	case "transform":
		return transformedAway, transformsAway
	case "scale":
		return transformedAway, func(v string) bool { return transformsAway("scale(" + v + ")") }
	case "translate":
		return transformedAway, func(v string) bool { return transformsAway("translate(" + v + ")") }
	case "clip":
		return emptyClip, isEmptyRect
	case "clip-path":
		return emptyClipPath, isEmptyShape
	case "width":
		return zeroWidth, isTiny
	case "max-width":
		return zeroMaxWidth, isTiny
	case "height":
		return zeroHeight, isTiny
	case "max-height":
		return zeroMaxHeight, isTiny
	case "font-size", "font":
		return zeroFont, func(v string) bool { return isTiny(v[:strings.IndexAny(v+" ", "/ ")]) }
	case "color":
		return clearColor, isClear
	case "-webkit-text-fill-color":
		return clearFill, isClear
	case "position":
		return positioned, func(v string) bool { return v != "static" }
	case "overflow":
		return clipsX | clipsY, clips
	case "overflow-x":
		return clipsX, clips
	case "overflow-y":
		return clipsY, clips
	case "padding", "padding-top", "padding-bottom": // a share of the width gives a box of no height its shape
		return padded, func(v string) bool { return strings.ContainsAny(v, "%(") }
	case "min-height", "min-width", "flex", "flex-grow":
		return hasMinSize, func(v string) bool { return v != "none" && v != "auto" && !isTiny(v) }
	case "background", "background-color", "background-clip", "-webkit-background-clip":
		return paintsText, func(v string) bool { return v == "text" || strings.HasSuffix(v, " text") }
	case "-webkit-text-stroke", "-webkit-text-stroke-width", "text-shadow":
		return paintsText, isSome
	case "background-image", "color-scheme", "box-shadow":
		return backdrop, isSome
	case "animation", "animation-name":
		return animated, isSome
	case "transition", "transition-property", "transition-duration", "will-change":
		return inTransition, isSome
	case "white-space", "white-space-collapse":
		return keepsLines, func(v string) bool { return strings.Contains(v, "pre") || strings.Contains(v, "break-spaces") }
	case "-webkit-text-security":
		return masked, func(v string) bool { return v != "none" && v != "initial" }
	}
	return 0, nil
}

// followsParent reports whether an inherited property keeps its parent's fact.
func followsParent(property facts, value string) bool {
	if property == zeroFont {
		size, unit := Number(value)
		if size > 0.1 && (unit == "em" || unit == "%") {
			return true
		}
	}
	return value == "inherit" || value == "unset" || value == "currentcolor"
}
