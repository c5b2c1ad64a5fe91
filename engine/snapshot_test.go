package engine

import (
	"encoding/json"
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

func TestASnapshotRestoresEveryView(t *testing.T) {
	forEveryPosition(t, func(t *rapid.T, r *Round) {
		if len(r.steps)%40 > 1 && !r.Over() {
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
			if got, want := restored.View(seat), r.View(seat); !reflect.DeepEqual(got, want) {
				t.Fatalf("got  %+v\nwant %+v", got, want)
			}
		}
	})
}
