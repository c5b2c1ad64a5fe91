//go:build long

package lobby

import (
	"fmt"
	"testing"
)

func TestManyRandomTournaments(t *testing.T) {
	for seed, size := range []int{5, 5, 6, 6, 8, 9, 11, 13, 14, 17, 25, 60, 200} {
		t.Run(fmt.Sprint(size, " players"), func(t *testing.T) { simulate(t, uint64(100+seed), size) })
	}
}
