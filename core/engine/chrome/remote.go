package chrome

import (
	"context"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/runtime"

	"gander/core/config"
	"gander/core/engine/chrome/cdp"
	"gander/core/engine/chrome/launch"
	"gander/core/protocol"
)

// running returns the browser if it has been started, and otherwise nil.
func (b *Browser) running() *instance {
	b.turn <- struct{}{}
	defer func() { <-b.turn }()
	return b.current
}

// TestURL returns where a vendor shows the browser's session, or "" if none was rented.
func (b *Browser) TestURL() string {
	if in := b.running(); in != nil && in.remote != nil {
		return in.remote.TestURL
	}
	return ""
}

// ReportVerdict tells a vendor that keeps verdicts how the test went, and otherwise does nothing.
// Call it before Close. reason leaves the process, so it must have been redacted.
func (b *Browser) ReportVerdict(ctx context.Context, passed bool, reason string) error {
	in := b.running()
	if in == nil || in.remote == nil || in.remote.Verdict == nil {
		return nil
	}
	// The vendor picks the argument out of the traffic. A blank page has no dialog or script to get in the way.
	target, session, err := in.openTarget(ctx, "")
	if err != nil {
		return explain(ctx, err)
	}
	defer in.closeTarget(target)
	global, err := cdp.Call(ctx, session, runtime.Evaluate, runtime.EvaluateParams{Expression: "globalThis"})
	if err == nil {
		_, err = cdp.Call(ctx, session, runtime.CallFunctionOn, runtime.CallFunctionOnParams{
			FunctionDeclaration: "_ => {}", ObjectID: global.Result.ObjectID,
			Arguments: []*runtime.CallArgument{{Value: []byte(protocol.MustMarshal(in.remote.Verdict(passed, reason)))}},
		})
	}
	return explain(ctx, err)
}

// Describe starts or attaches to the browser, and says what it is. It rents none, since that costs money.
func (b *Browser) Describe(ctx context.Context) (string, error) {
	where := "attached"
	switch name := b.settings.ProviderName(); name {
	case config.ProviderLocal:
		where, _ = launch.Find(b.settings.Path) // connecting reports that there is none
	case config.ProviderCDP:
	default:
		return name + ", with credentials; not contacted", b.Available()
	}
	var version browser.GetVersionResult
	in, err := b.connect(ctx, nil)
	if err == nil {
		version, err = cdp.Call(ctx, in.root, browser.GetVersion, cdp.Empty{})
	}
	return version.Product + ", " + where, explain(ctx, err)
}

// Unenforceable is the refusal of a remote browser under a policy, since the gate cannot see its connections.
func Unenforceable(policy string) error {
	return protocol.Errorf(protocol.CodeBlockedByPolicy, "a browser that gander did not launch cannot be held to %s; use the local provider", policy)
}
