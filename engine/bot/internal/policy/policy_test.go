package policy

import (
	"testing"

	"president/engine/bot/internal/network"
)

func TestTheWeightsFitTheFeatures(t *testing.T) {
	for eye, weights := range map[Eye][]byte{Scrutiny: bestWeights, Glance: usualWeights} {
		if want := int(Families) * eye.Rows() * network.Width; len(weights) != want {
			t.Errorf("weights have %d bytes, and their features need %d: train again", len(weights), want)
		}
	}
}
