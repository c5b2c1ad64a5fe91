package narrate

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"president/engine"
	"president/engine/message"
)

// mostAlike is how many cards of a value two decks hold.
const mostAlike = 8

// Understand reads cards that are named as the printer names them, such as "a pair of 7s",
// and gives them as they are typed: "7 7". It is false unless it understands all of the text.
func (p *Printer) Understand(round engine.View, text string) (cards string, ok bool) {
	text = Plainly(text)
	if cards, ok = p.playNames(round)[text]; ok {
		return cards, true
	}
	sets, joints := p.setNames(round), p.joints()
	var found []string
	for text != "" {
		name := longestStart(text, maps.Keys(sets))
		text = strings.TrimPrefix(text, name)
		joint := longestStart(text, slices.Values(joints))
		if name == "" || joint == "" && text != "" {
			return "", false
		}
		found, text = append(found, sets[name]), strings.TrimPrefix(text, joint)
	}
	return strings.Join(found, " "), len(found) > 0
}

func longestStart(text string, starts iter.Seq[string]) (longest string) {
	for start := range starts {
		if len(start) > len(longest) && strings.HasPrefix(text, start) {
			longest = start
		}
	}
	return longest
}

// joints is what stands between the items of a list.
func (p *Printer) joints() (joints []string) {
	nothing := message.Text("")
	for _, m := range []message.Message{message.Commas(nothing, nothing), message.And(nothing, nothing)} {
		joints = append(joints, strings.Trim(Plainly("x"+p.Text(m)+"x"), "x")) // with its spaces
	}
	return joints
}

// learn notes what a name stands for.
func (p *Printer) learn(names map[string]string, name message.Message, cards string) {
	for _, text := range p.inEveryCase(name) {
		names[Plainly(text)] = cards
	}
}

// playNames is every name that a prompt can have for a legal play. Of the plays that share
// a name, the first spends the fewest jokers.
func (p *Printer) playNames(round engine.View) map[string]string {
	rules, names := round.Rules, map[string]string{}
	for _, play := range slices.Backward(round.Legal) {
		if play.IsPass() {
			continue
		}
		cards := round.Cards(play)
		name := func(m message.Message, cards string) {
			p.learn(names, m, cards)
			for _, purpose := range purposesOf(round, play) {
				m = message.New(purpose).With("play", m)
				p.learn(names, m, cards)
			}
		}
		anySuits := typed(rules, cards)
		if !play.IsRun() {
			anySuits = byValue(rules, cards)
		}
		name(rules.Describe(play), anySuits)
		name(PlayName(rules, suitless(play)), anySuits)
		name(PlayName(rules, play), typed(rules, cards))
		if round.Trick.Open() && len(cards) == int(round.Trick.Top.Count) {
			p.learn(names, message.New("wanted.match").With("play", rules.Describe(play)), anySuits)
			p.learn(names, message.New("wanted.skip").With("play", rules.Describe(play)), anySuits)
		}
	}
	return names
}

// setNames is the names of all sets, so that one which is not legal or not held is refused
// as that, and those of the hand's own cards in their suits.
func (p *Printer) setNames(round engine.View) map[string]string {
	rules, names := round.Rules, map[string]string{}
	for _, value := range append(rules.Ladder(), engine.Joker, engine.ColourJoker) {
		face := rules.FaceOf(value)
		for count := range uint8(mostAlike) {
			name := rules.Describe(engine.Play{Value: value, Count: mostAlike - count})
			p.learn(names, name, strings.TrimSpace(strings.Repeat(face.String()+" ", int(mostAlike-count))))
		}
		p.learn(names, face.Name(), face.String())
		if value >= engine.Joker {
			continue
		}
		// A pair is also "two 3s", as the lesson says, and may come without its article.
		pair := face.String() + " " + face.String()
		p.learn(names, message.New("play.set").Count(2).With("count", message.New("play.number-2")).With("value", face.Name()), pair)
		p.learn(names, rules.Describe(engine.Play{Value: value, Count: 2}).In("bare"), pair)
	}
	p.learn(names, engine.JokerFace.Name().In("a"), engine.JokerFace.String())
	for i, card := range round.Hand {
		if card.IsJoker() {
			continue
		}
		p.learn(names, card.Name(), card.String())
		p.learn(names, card.Name().In("bare"), card.String())
		for end := i + 2; rules.SuitsMatter() && end <= len(round.Hand) && round.Hand[end-1].Face() == card.Face(); end++ {
			p.learn(names, CardsName(rules, round.Hand[i:end]), round.Hand[i:end].String())
		}
	}
	return names
}
