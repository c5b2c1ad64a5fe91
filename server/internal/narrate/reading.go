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
	text = plainly(text)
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

// plainly is text without the differences that typing makes.
func plainly(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.TrimRight(text, ". "))), " ")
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
		joints = append(joints, strings.ToLower(p.Text(m)))
	}
	return joints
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
			names[plainly(p.Text(m))] = cards
			for _, purpose := range purposesOf(round, play) {
				m = message.New(purpose).With("play", m)
				names[plainly(p.Text(m))] = cards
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
			names[plainly(p.Text(message.New("wanted.match").With("play", rules.Describe(play))))] = anySuits
			names[plainly(p.Text(message.New("wanted.skip").With("play", rules.Describe(play))))] = anySuits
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
			names[plainly(p.Text(name))] = strings.TrimSpace(strings.Repeat(face.String()+" ", int(mostAlike-count)))
		}
		names[plainly(p.Text(face.Name()))] = face.String()
	}
	names[plainly(p.Text(engine.JokerFace.Name().In("a")))] = engine.JokerFace.String()
	for i, card := range round.Hand {
		if card.IsJoker() {
			continue
		}
		names[plainly(p.Text(card.Name()))], names[plainly(p.Text(card.Name().In("bare")))] = card.String(), card.String()
		for end := i + 2; rules.SuitsMatter() && end <= len(round.Hand) && round.Hand[end-1].Face() == card.Face(); end++ {
			names[plainly(p.Text(CardsName(rules, round.Hand[i:end])))] = round.Hand[i:end].String()
		}
	}
	return names
}
