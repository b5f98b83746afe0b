package store

import (
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestHistoryIsTheLastWritersAfterAnySteps(t *testing.T) {
	path, random := tempPath(t), rand.New(rand.NewPCG(3, 4))
	var files [2]*File
	var histories [2]History
	for i := range files {
		_, files[i], _ = open(t, path)
		histories[i] = History{Entries: make([]Visit, maxSavedVisits-5), Position: maxSavedVisits - 6}
	}
	writer := 0
	for n := range 500 {
		if n > 250 && random.IntN(20) == 0 {
			writer = 1 - writer
		}
		h := &histories[writer]
		if random.IntN(4) == 0 {
			h.Position--
		} else {
			h.Entries = append(slices.Clip(h.Entries[:h.Position+1]), Visit{URL: strconv.Itoa(n), Title: strings.Repeat("t", 1000)})
			h.Position++
		}
		check(t, files[writer].Save(*h))
		if n%16 != 15 {
			continue
		}
		if _, _, saved := open(t, path); !saved.equal(h.recent()) {
			t.Fatalf("after change %d, the saved history is not its writer's", n)
		}
	}
}

func TestUnfinishedStepIsIgnored(t *testing.T) {
	path := tempPath(t)
	_, file, _ := open(t, path)
	check(t, file.Save(sampleHistory))
	before := readFile(t, path)
	check(t, file.Save(History{Entries: sampleHistory.Entries}))
	after := readFile(t, path)
	if len(after) <= len(before) || after[:len(before)] != before {
		t.Fatal("the step was not appended")
	}
	for size := len(after) - 1; size >= len(before); size-- {
		check(t, os.Truncate(path, int64(size)))
		if _, _, history := open(t, path); !history.equal(sampleHistory) {
			t.Fatalf("cut to %d bytes, the history is %+v", size, history)
		}
	}
}

func TestStepsAddUpToTheState(t *testing.T) {
	path, random := tempPath(t), rand.New(rand.NewPCG(5, 6))
	state, file, _ := open(t, path)
	for n := range 200 {
		name := strconv.Itoa(random.IntN(8))
		c := named(name)
		c.Value = strings.Repeat(strconv.Itoa(n), 1000)
		switch random.IntN(20) {
		case 0:
			state.Jar.Delete(name, c.Domain)
		case 1, 2, 3, 4, 5:
			check(t, state.Storage.Set(origin, Item{Key: name, Value: c.Value}))
		default:
			check(t, state.Jar.Set(c))
		}
		check(t, file.Save(History{}))
		saved, _, _ := open(t, path)
		if diff := cmp.Diff(state.Jar.List(""), saved.Jar.List("")) + cmp.Diff(state.Storage.all(), saved.Storage.all()); diff != "" {
			t.Fatalf("after change %d: %s", n, diff)
		}
	}
}

func TestStepsAreBoundedAndHoldNothingDeleted(t *testing.T) {
	path := tempPath(t)
	state, file, _ := open(t, path)
	const itemBytes = 10_000
	for n := range 30 {
		check(t, state.Storage.Set(origin, Item{Key: "k", Value: strings.Repeat(strconv.Itoa(n%10), itemBytes)}))
		check(t, file.Save(History{}))
		if size := len(readFile(t, path)); size > stepAllowance+4*itemBytes {
			t.Fatalf("one item takes %d bytes", size)
		}
	}
	_, err := state.Storage.Delete(origin, "k")
	check(t, err)
	check(t, file.Save(History{}))
	if size := len(readFile(t, path)); size > itemBytes {
		t.Errorf("%d bytes stay after the item has gone", size)
	}
}
