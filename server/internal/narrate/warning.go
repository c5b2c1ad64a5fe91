package narrate

import (
	"fmt"
	"time"

	"president/engine/english"
	"president/table"
)

// Warning tells the reader that their time is running out, and what the clock will do:
// Long, Short and Spoken. It is empty until [table.View.WarnsAt].
func Warning(v *table.View, now time.Time) Words {
	if at := v.WarnsAt(); at.IsZero() || now.Before(at) {
		return Words{}
	}
	does := "plays"
	switch {
	case v.Round.Give > 0:
		does = "gives"
	case len(v.Round.Smallest()) == 0:
		does = "passes"
	}
	left := int(max(0, v.Deadline.Sub(now)+time.Second-1) / time.Second)
	return Words{
		Long:   Badge.text(fmt.Sprintf("Hurry: %d s left, then the clock %s for you", left, does)),
		Short:  Badge.text(fmt.Sprintf("Hurry: %d s left", left)),
		Spoken: english.Plural(left, "second") + " left.",
	}
}
