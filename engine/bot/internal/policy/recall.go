package policy

import (
	"encoding/binary"
	"math/bits"

	"president/engine"
	"president/engine/bot/internal/sight"
)

// recall is the chances of recent decisions, as a search meets many of them again.
type recall [1 << recallBits]decision

const recallBits = 12

// A decision fills one line of a processor's cache.
type decision struct {
	key     uint64
	chances [14]float32
}

// NewRemembering is a mind for the decisions of one round, in which each seat keeps its [Player].
func NewRemembering() *Mind { return &Mind{recall: new(recall)} }

// find is the place of a decision, and whether it is there already. It is nil for one that
// is not kept: with many moves, or where suits count, the same seldom comes up twice.
func (m *recall) find(s *sight.Sight, legal []engine.Play) (chances []float32, known bool) {
	if m == nil || len(legal) > len(m[0].chances) || sight.UsesSuits(s.Rules) || legal[0].Suits() != 0 {
		return nil, false
	}
	t := &s.Trick
	order := bit(t.Revolution) | bit(t.JackBack)<<1 | bit(t.MustMatch)<<2 | bit(t.MustHold)<<3
	key := mix(
		mix(uint64(s.Hand), uint64(s.Unseen))^binary.LittleEndian.Uint64(s.Counts[:]),
		mix(uint64(binary.LittleEndian.Uint32(s.Counts[8:]))|uint64(t.ToAct)<<32|uint64(t.Passed)<<48,
			uint64(t.Top.Value)|uint64(t.Top.Count)<<8|uint64(t.Top.Wild)<<16|uint64(uint8(t.Maker))<<24|
				uint64(t.Run)<<32|uint64(s.Seat)<<40|uint64(len(legal))<<48|uint64(order)<<56))
	d := &m[key>>(64-recallBits)]
	known, d.key = d.key == key, key
	return d.chances[:len(legal)], known
}

// mix is a hash of two words. It is the same in every run, so that one seed gives one result.
func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e37_79b9_7f4a_7c15, b^0xc2b2_ae3d_27d4_eb4f)
	return high ^ low
}
