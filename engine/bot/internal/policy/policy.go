// Package policy is the learned part of the expert: the chance of each move, from
// what its player can see. One set of weights plays as well as it can, and another
// predicts ordinary players. The command in ../train writes both.
package policy

import (
	_ "embed"
	"math/rand/v2"
	"slices"
	"sync"

	"president/engine"
	"president/engine/bot/internal/network"
	"president/engine/bot/internal/sight"
)

// Each file has the weights of one family after another.
var (
	//go:embed best.weights
	bestWeights []byte
	//go:embed usual.weights
	usualWeights []byte

	bestNets, usualNets = nets(bestWeights, Scrutiny), nets(usualWeights, Glance)
)

// nets unpacks a family's weights when they are first wanted.
func nets(weights []byte, eye Eye) (nets [Families]func() network.Net) {
	for family := range nets {
		nets[family] = sync.OnceValue(func() network.Net {
			size := eye.Rows() * network.Width
			return network.New(weights[family*size : (family+1)*size])
		})
	}
	return nets
}

// Policy is a network made ready for one rule set.
type Policy struct {
	net   network.Net
	eye   Eye
	rules network.Sum
}

// New is the policy of a network that was trained with an eye, under some rules.
func New(net network.Net, eye Eye, rules *engine.Rules) *Policy {
	p := &Policy{net: net, eye: eye}
	net.Add(&p.rules, &network.Zero, RuleRows(rules))
	return p
}

// Best is the strongest policy. Its scores differ by what moves are worth, in units of [Place].
func Best(rules *engine.Rules) *Policy { return New(bestNets[FamilyOf(rules)](), Scrutiny, rules) }

// Usual is the policy that predicts players who go by rules of thumb.
func Usual(rules *engine.Rules) *Policy { return New(usualNets[FamilyOf(rules)](), Glance, rules) }

// Player is a policy with a lean of its own.
type Player struct {
	*Policy
	Lean Lean
}

// Mind is the memory for making decisions, one at a time. What its methods return is
// good until the next call.
type Mind struct {
	Features
	sum     network.Sum
	scores  []int
	chances []float32
	recall  *recall // or nil

	sight sight.Sight
	plays [engine.MaxPlays]engine.Play
}

// Scores is how much a player likes each of the legal moves.
func (m *Mind) Scores(p *Player, s *sight.Sight, legal []engine.Play) []int {
	m.look(p.eye, s, legal)
	p.net.Add(&m.sum, &p.rules, m.Shared)
	scores := m.scores[:0]
	for _, play := range legal {
		m.move(play)
		score := p.net.Score(&m.sum, m.With, m.Without)
		if s.Rules.Parts() && s.Parting(play).Len() > 0 && s.GoesOut(play) && s.Rules.IsFoul(s.Trick, play) {
			score -= Place // the features see a foul coming only in the cards that are kept
		}
		scores = append(scores, score)
	}
	if p.Lean != (Lean{}) {
		p.Lean.apply(s, legal, scores)
	}
	m.scores = scores
	return scores
}

// Chances is how likely a player is to make each of the legal moves.
func (m *Mind) Chances(p *Player, s *sight.Sight, legal []engine.Play) []float32 {
	if kept, known := m.recall.find(s, legal); known {
		return kept
	} else if kept != nil {
		return network.Chances(kept[:0], m.Scores(p, s, legal))
	}
	m.chances = network.Chances(m.chances[:0], m.Scores(p, s, legal))
	return m.chances
}

// Firing describes a move of the decision that was last scored, and returns the
// network's units for it.
func (m *Mind) Firing(p *Policy, play engine.Play) network.Units {
	m.move(play)
	return p.net.Firing(&m.sum, m.With, m.Without)
}

// Top is the index of the highest score or chance.
func Top[T int | float32](of []T) (top int) {
	for i, x := range of {
		if x > of[top] {
			top = i
		}
	}
	return top
}

// Luck decides the moves of a playout. With none, everyone makes the move that they like best.
type Luck uint64

// draw is a number from 0 to 1 that depends on the luck and on how many cards a seat
// holds. So two playouts that part can meet again, which makes their difference less noisy.
func (l Luck) draw(s *sight.Sight) float32 {
	var mix rand.PCG
	mix.Seed(uint64(l), uint64(s.Seat)<<16|uint64(s.Counts[s.Seat])<<8|uint64(s.Trick.Top.Count))
	return float32(mix.Uint64()>>40) / (1 << 24)
}

// Finish plays on until a seat has its place. That seat makes the moves that it likes
// best, and the others move by their chances.
func (m *Mind) Finish(p *Playout, players []Player, seat engine.Seat, luck Luck) engine.Rank {
	for p.Place(seat) == engine.NoRank {
		turn, legal := p.Next(m.plays[:0])
		p.Apply(turn, legal[m.choose(p, &players[turn], turn, legal, luck, turn == seat)])
	}
	return p.Place(seat)
}

func (m *Mind) choose(p *Playout, player *Player, seat engine.Seat, legal []engine.Play, luck Luck, greedy bool) int {
	if len(legal) == 1 {
		return 0
	}
	if luck != 0 && !p.position.Rules().FoulFinish { // a search has no time to weigh going out
		if out := slices.IndexFunc(legal, func(play engine.Play) bool { return play.Count == p.counts[seat] }); out >= 0 {
			return out
		}
	}
	p.Look(seat, &m.sight)
	chances := m.Chances(player, &m.sight, legal)
	if greedy || luck == 0 {
		return Top(chances)
	}
	return network.Pick(chances, luck.draw(&m.sight))
}
