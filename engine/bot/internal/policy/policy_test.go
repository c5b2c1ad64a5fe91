package policy

import (
	"testing"

	"president/engine/bot/internal/network"
)

func TestTheWeightsFitTheFeatures(t *testing.T) {
	want := int(Families) * Rows() * network.Width
	if len(bestWeights) != want || len(usualWeights) != want {
		t.Errorf("the weights have %d and %d bytes, and the features need %d: train again", len(bestWeights), len(usualWeights), want)
	}
}
