package main

import (
	"cmp"
	"context"
	"os"

	"github.com/spf13/pflag"

	"gander/core/config"
	"gander/core/engine/chrome"
	"gander/core/protocol"
	"gander/core/service"
	"gander/core/store"
	"gander/core/transport/events"
	"gander/core/web"
)

// settings holds the flags that every command takes.
type settings struct {
	configPath string
	cookies    string
	noPersist  bool
	allowHosts []string
	onlyHosts  []string
	caFile     string
	engine     *choice
	shims      *choice
	policy     *choice
	events     *choice
	browser    browserFlags
}

// role is how a command uses its service.
type role struct {
	// model says that a model writes the calls, not a person or a program.
	model bool
	// oneShot says that the command makes its own call and exits.
	oneShot bool
	// persistent says that the command keeps its state between runs.
	persistent bool
}

func (s *settings) addFlags(flags *pflag.FlagSet) {
	s.engine = newChoice("", config.EngineChoices...)
	s.events = newChoice("", string(events.JSON), string(events.Pretty), string(events.Off))
	flags.StringVar(&s.configPath, "config", "", "read settings from this `file`")
	flags.StringVar(&s.cookies, "cookies", "", "start with the cookies in this Playwright state or cookies.txt `file`")
	flags.BoolVar(&s.noPersist, "no-persist", false, "neither read nor write saved state")
	flags.StringSliceVar(&s.allowHosts, "allow-host", nil, "open this `host` even at a private address")
	flags.StringSliceVar(&s.onlyHosts, "only-host", nil, "open this `host` and no others")
	flags.StringVar(&s.caFile, "ca-file", "", "also trust the certificates in this PEM `file`")
	flags.Var(s.engine, "engine", "what loads pages")
	s.browser.add(flags)
	flags.Var(s.events, "events", "how to report progress on stderr")
	flags.Lookup("events").NoOptDefVal = string(events.JSON)
}

// load reads the configuration and lays the flags over it.
func (s *settings) load() (*config.Config, error) {
	cfg, err := config.Load(s.configPath)
	if err != nil {
		return nil, err
	}
	cfg.Session.Engine = cmp.Or(s.engine.value, cfg.Session.Engine)
	cfg.Session.Shims = cmp.Or(s.shims.value, cfg.Session.Shims)
	cfg.Session.Policy = cmp.Or(s.policy.value, cfg.Session.Policy)
	cfg.Session.CookiesFile = cmp.Or(s.cookies, cfg.Session.CookiesFile)
	cfg.Network.CAFile = cmp.Or(s.caFile, cfg.Network.CAFile)
	cfg.Network.AllowHosts = append(cfg.Network.AllowHosts, s.allowHosts...)
	if s.onlyHosts != nil {
		cfg.Network.OnlyHosts = s.onlyHosts
	}
	return cfg, s.browser.apply(cfg, s.cookies != "")
}

// persists reports whether saved state is turned on.
func (s *settings) persists(cfg *config.Config) bool {
	return !s.noPersist && cfg.Session.Persistence == config.PersistDisk
}

// options returns what a service needs for a role, and a function to call when it has closed.
func (s *settings) options(r role) (opts service.Options, release func(), err error) {
	cfg, err := s.load()
	if err != nil {
		return opts, nil, err
	}
	network, err := web.NewNetwork(web.Options{
		AllowHosts:       cfg.Network.AllowHosts,
		OnlyHosts:        cfg.Network.OnlyHosts,
		CAFile:           cfg.Network.CAFile,
		MaxBodyBytes:     cfg.Limits.MaxBodyBytes,
		MaxDownloadBytes: cfg.Limits.MaxDownloadBytes,
	})
	if err != nil {
		return opts, nil, err
	}
	format := events.JSON
	if r.oneShot {
		cfg.Session.StartURL, format = "", events.Warnings
	} else if _, err := store.NewState(cfg); err != nil { // A bad cookies file would fail every call.
		return opts, nil, err
	}
	log := events.NewLog(os.Stderr, cmp.Or(events.Format(s.events.value), format))
	opts = service.Options{
		Config:  cfg,
		Network: network,
		Browser: chrome.NewBrowser(cfg.Chrome),
		Caller:  web.CallerLocal,
		Redact:  cfg.Security.JSONL.Redact,
		Persist: r.persistent && s.persists(cfg),
		Events:  log.Write,
	}
	if !r.oneShot {
		opts.Browser.Sweep()
	}
	if r.model {
		opts.Caller, opts.Redact = web.CallerModel, true
	}
	return opts, func() {
		opts.Browser.Close()
		log.Flush()
	}, nil
}

// serve gives use a service, and closes it afterwards.
func (s *settings) serve(ctx context.Context, r role, use func(context.Context, *service.Service) error) error {
	opts, release, err := s.options(r)
	if err != nil {
		return err
	}
	defer release()
	svc := service.New(opts)
	defer svc.Close()
	return use(ctx, svc)
}

// callOnce makes one call in a new session and returns its result.
func (s *settings) callOnce(ctx context.Context, method string, params any) (result protocol.Value, err error) {
	err = s.serve(ctx, role{oneShot: true}, func(ctx context.Context, svc *service.Service) (err error) {
		result, err = call(ctx, svc, method, params)
		return err
	})
	return result, err
}

// call makes a call whose parameters came from the command line.
func call(ctx context.Context, svc *service.Service, method string, params any) (protocol.Value, error) {
	encoded, err := protocol.Marshal(params)
	reply := svc.Do(ctx, service.Call{Method: method, Params: encoded, Author: protocol.ByHand, Refusal: err})
	if reply.Err != nil {
		return nil, reply.Err
	}
	return reply.Result, nil
}
