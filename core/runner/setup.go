package runner

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gander/core/config"
	"gander/core/dom"
	"gander/core/engine"
	"gander/core/engine/chrome"
	"gander/core/folder"
	"gander/core/protocol"
	"gander/core/runner/perform"
	"gander/core/runner/testfile"
	"gander/core/runner/vars"
	"gander/core/secret"
	"gander/core/session"
	"gander/core/store"
	"gander/core/web"
	"gander/core/web/cookie"
)

// run is one run under way.
type run struct {
	*Runner
	Request
	Result

	cfg    config.Config
	caller web.Caller
	test   *testfile.Test
	plan   []planned
	// current is the planned step under way, or nil.
	current *planned
	actor   perform.Actor
	browser *chrome.Browser
	models  models
	// recordings are saved if the whole run passes.
	recordings []recording
	// remark is a model's last summary.
	remark string
}

// setUp finds every fault that it can before the first step has touched a site.
func (x *run) setUp(ctx context.Context) (err error) {
	x.cfg, x.caller = *x.Config, web.CallerOf(ctx)
	x.actor = perform.Actor{Vault: secret.NewVault(&x.cfg), Vars: vars.Set{}, StepTimeout: x.cfg.Session.Timeout()}
	if err := x.loadVariables(); err != nil {
		return err
	}
	x.concealVariables()
	if err := x.loadTest(ctx); err != nil {
		return err
	}
	x.makePlan()
	x.concealVariables()
	x.Title = cmp.Or(x.Name, x.actor.Vars.Show(x.test.Title, secret.Stars))
	if err := cmp.Or(x.checkPlan(ctx), x.configure()); err != nil {
		return err
	}
	return x.startSession()
}

func (x *run) loadVariables() error {
	set := x.actor.Vars
	if x.caller != web.CallerRemote { // A server's own are not its clients'.
		if err := cmp.Or(set.AddFolder(userFile("variables")), set.AddFolder(filepath.Join(ProjectDir(), "variables"))); err != nil {
			return err
		}
		set.AddEnvironment(os.Environ())
	}
	if x.VariablesFile != "" {
		if err := set.AddFile(x.VariablesFile); err != nil {
			return err
		}
	}
	if len(x.Variables) == 0 {
		return nil
	}
	return set.AddJSON(x.Variables)
}

func (x *run) concealVariables() {
	for _, variable := range x.actor.Vars {
		if variable.Secret {
			perform.Conceal(x.actor.Vault, variable.Value)
		}
	}
}

func (x *run) loadTest(ctx context.Context) error {
	if x.Path == "" {
		if strings.HasSuffix(x.Objective, testfile.Suffix) && !strings.Contains(x.Objective, " ") {
			return protocol.Errorf(protocol.CodeInvalidCommand, "that is a test file, not an objective; use `gander testmd run`, or run_test_file")
		}
		if x.test = testfile.FromObjective(x.Objective); len(x.test.Lines) == 0 {
			return protocol.Errorf(protocol.CodeInvalidCommand, "the objective is empty")
		}
		return nil
	}
	root, err := x.Root(ctx)
	if err != nil {
		return err
	}
	open := folder.OpenAnywhere
	if root != "" {
		open, x.cfg.Session.FilesDir = root.Open, cmp.Or(x.cfg.Session.FilesDir, string(root))
	}
	x.test, err = testfile.Load(x.Path, open)
	return err
}

// configure lays the request over the run's copy of the configuration.
func (x *run) configure() error {
	c, auth := &x.cfg.Chrome, cmp.Or(x.Auth, x.test.Auth)
	name := x.Provider
	switch {
	case name != "" && !slices.Contains(config.Providers(), name):
		return protocol.Errorf(protocol.CodeInvalidCommand, "there is no provider %q; use one of %s", protocol.Excerpt(name), strings.Join(config.Providers(), ", "))
	case x.caller == web.CallerRemote && name+auth != "":
		return protocol.Errorf(protocol.CodeInvalidCommand, "a server's client cannot choose its provider or its saved logins")
	}
	c.UseProvider(name)
	c.Viewport = cmp.Or(x.Viewport, c.Viewport)
	if _, _, err := config.ParseViewport(c.Viewport); err != nil {
		return fmt.Errorf("the viewport %w", err)
	}
	// Only Chrome has a window.
	asksForChrome := name+c.Provider+c.Endpoint+c.Viewport != "" || c.Headed
	if asksForChrome && x.cfg.Session.Engine == "" {
		x.cfg.Session.Engine = engine.Chrome
	}
	// A vendor keeps a verdict for each rental.
	if x.browser = x.Browser; *c != x.Config.Chrome || c.ProviderName() != config.ProviderLocal && c.ProviderName() != config.ProviderCDP {
		const maxNameChars = 80
		c.TestName = cmp.Or(c.TestName, dom.Clip(x.redact(x.Title), maxNameChars))
		x.browser = chrome.NewBrowser(*c)
	}
	if auth == "" {
		return nil
	}
	return store.UseLogin(&x.cfg, auth)
}

func (x *run) startSession() error {
	state, err := store.NewState(&x.cfg)
	if err != nil {
		return err
	}
	x.actor.Vault = state.Vault
	x.concealVariables()
	exposure := cmp.Or(x.Exposure, new(web.Exposure))
	x.actor.Session = session.New(session.Options{
		Config: &x.cfg, Network: x.Network, State: state, Browser: x.browser, Exposure: exposure, Emit: func(protocol.Event) {},
	})
	x.actor.Session.SetRedaction(x.caller == web.CallerModel)
	x.actor.API = web.NewClient(x.Network, cookie.NewJar())
	x.actor.API.UserAgent, x.actor.API.Exposure = x.cfg.Session.UserAgent, exposure
	return nil
}

func (x *run) close() {
	if x.actor.Session != nil {
		x.actor.Session.End()
	}
	if x.browser != nil && x.browser != x.Browser {
		x.browser.Close()
	}
}

// tellVendor gives the verdict to a provider that keeps them.
func (x *run) tellVendor(ctx context.Context) {
	if x.Result.Provider = x.cfg.Chrome.ProviderName(); x.browser == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), x.actor.StepTimeout)
	defer cancel()
	x.TestURL = x.browser.TestURL()
	if err := x.browser.ReportVerdict(ctx, x.Status == protocol.RunStatusPassed, x.Summary); err != nil {
		x.warn("the provider was not told the verdict: %v", err)
	}
}
