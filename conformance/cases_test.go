package conformance

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"gander/conformance/driver"
	"gander/conformance/harness"
	"gander/conformance/suite"
)

func TestMain(m *testing.M) { harness.Main(m) }

func loadSuite(t *testing.T) (*suite.Spec, []*suite.Case) {
	return harness.Must(suite.Discover(harness.Must(driver.StartRPC(harness.NewHome(t))))), harness.Must(suite.Load(os.DirFS("cases")))
}

func needAdapter(t *testing.T, d driver.Driver) {
	if d.Adapter != "" && os.Getenv("GANDER_TEST_SDKS") == "" {
		t.Skip("needs Python, Node and Rust, and GANDER_TEST_SDKS=1, which `make test` sets")
	}
}

func TestCases(t *testing.T) {
	spec, cases := loadSuite(t)
	var matrix suite.Matrix
	t.Cleanup(func() { fmt.Print(&matrix) })
	for _, d := range driver.All() {
		run := func(name string, test func(*testing.T)) {
			t.Run(d.Name+"/"+name, func(t *testing.T) {
				matrix.Track(t, d.Name, name)
				needAdapter(t, d)
				t.Parallel()
				test(t)
			})
		}
		for _, c := range cases {
			run(c.Name, func(t *testing.T) {
				if err := c.Run(t, spec, d); err != nil {
					t.Error(err)
				}
			})
		}
		if d.Adapter != "" {
			for name, check := range sdkChecks {
				run("sdk/"+name, func(t *testing.T) { check(t, d) })
			}
		}
	}
}

func TestCasesOnOtherEngines(t *testing.T) {
	spec, cases := loadSuite(t)
	for _, c := range cases {
		for _, engine := range c.Engines[1:] {
			t.Run(engine+"/"+c.Name, func(t *testing.T) {
				t.Parallel()
				if err := c.RunOn(t, spec, driver.All()[0], engine); err != nil {
					t.Error(err)
				}
			})
		}
	}
}

func TestEveryMethodAndErrorCodeHasACase(t *testing.T) {
	spec, cases := loadSuite(t)
	if uncovered := spec.Uncovered(cases); len(uncovered) > 0 {
		t.Errorf("no case covers %v", uncovered)
	}
	if uncovered := spec.Uncovered(nil); !slices.Contains(uncovered, "fetch") || !slices.Contains(uncovered, "TIMEOUT") {
		t.Errorf("without any case, only %v are missed", uncovered)
	}
}
