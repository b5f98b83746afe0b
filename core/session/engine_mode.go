package session

import (
	"cmp"
	"slices"

	"gander/core/engine"
	"gander/core/protocol"
)

// level is an engine, by its cost.
type level int

const (
	levelStatic level = iota
	levelScript
	levelChrome
)

var engineNames = [...]string{engine.Static, engine.Script, engine.Chrome}

func levelOf(name string) level { return level(slices.Index(engineNames[:], name)) }

// mode is the choice of engine for a page, and for those that it leads to.
type mode struct {
	// A page starts at least, and may move up as far as most.
	least, most level
	// warm says that the page before ran scripts, so that this one's run too if it has any.
	warm bool
	// unasked says that the mode is static only because that is navigate's default.
	unasked bool
	// shims is the call's choice, which overrides the setting, or "".
	shims string
}

// chooseMode reads a call's engine and exec_scripts parameters. fallback is the method's own default.
func (s *Session) chooseMode(name protocol.Engine, execScripts *bool, fallback protocol.Engine) mode {
	if name == "" && execScripts != nil && !*execScripts {
		name = protocol.EngineStatic
	}
	name = cmp.Or(name, protocol.Engine(s.config.Session.Engine))
	scripts := valueOr(execScripts, false)
	m := mode{most: levelOf(s.config.Session.MaxEngine)}
	switch {
	case name == "" && !scripts && fallback == protocol.EngineStatic:
		m = mode{unasked: true}
	case name != "" && name != protocol.EngineAuto:
		m.least, m.most = levelOf(string(name)), levelOf(string(name))
	}
	if scripts {
		m.least, m.most = max(m.least, levelScript), max(m.most, levelScript)
	}
	return m
}

func (s *Session) defaultMode() mode { return s.chooseMode("", nil, protocol.EngineAuto) }

// onward returns the mode of the pages that p leads to.
func (p *Page) onward() mode {
	m := p.mode
	m.warm = p.runsScripts()
	return m
}
