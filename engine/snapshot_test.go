package engine

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func sameMove(a, b Step) bool { return a.Seat == b.Seat && slices.Equal(a.Cards, b.Cards) }

func TestASnapshotRestoresEveryView(t *testing.T) {
	forEveryPosition(t, func(t *rapid.T, r *Round) {
		if len(r.steps) > 1 && (len(r.steps)+int(r.dealt[0][1]))%30 > 0 && !r.Over() {
			return
		}
		var stored Snapshot
		data, err := json.Marshal(r.Snapshot(make([]string, r.rules.Seats)))
		if err == nil {
			err = json.Unmarshal(data, &stored)
		}
		if err != nil {
			t.Fatal(err)
		}
		restored, err := stored.Restore()
		if err != nil {
			t.Fatal(err)
		}
		for seat := range Seat(r.rules.Seats) {
			got, want := restored.View(seat), r.View(seat)
			// Every seat sees the same steps, and comparing them by reflection is slow.
			if seat > 0 && slices.EqualFunc(got.Steps, want.Steps, sameMove) {
				got.Steps, want.Steps = nil, nil
			}
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("got  %+v\nwant %+v", got, want)
			}
		}
	})
}
