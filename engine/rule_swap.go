package engine

import (
	"strconv"
	"strings"

	"president/engine/message"
)

func init() {
	register(rule{
		id:      12,
		setting: setting{name: "swap", values: swaps(), choices: message.New("rule-line.swaps"), get: getSwap, set: setSwap},
		menu:    []Option{swapOption().at(underMore, 40)},
		topics:  []topic{{190, "swap", explainSwap}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onPosition(46, "second-swap", r.Swap[1] > 0, rankedDeal),
			}
		},
	})
}

func explainSwap(r *Rules) (text, example message.Message) {
	var sentences []message.Message
	ranks := r.Ranks()
	for _, p := range r.Pairs(ranks) {
		low := r.Title(ranks[p.Low])
		sentences = append(sentences, says("swap").If(r.GiveLowest, "lowest").If(low.Key == "title.citizen", "untitled").
			With("high", r.Title(ranks[p.High])).With("low", low).Count(p.Cards).With("count", inWords(p.Cards)))
	}
	if len(sentences) == 0 {
		return says("swap-none"), example
	}
	return message.Sentences(append(sentences, says("swap-seen").If(r.BlindSwap, "blind").If(r.GiveLowest, "lowest"), when(r.Jokers != NoJokers, says("swap-jokers")))...), example
}

func swaps() []string {
	all := numerals(0, maxSwap)
	for _, outer := range numerals(0, maxSwap) {
		for _, inner := range numerals(1, maxSwap) {
			all = append(all, outer+","+inner)
		}
	}
	return all
}

func getSwap(r *Rules) string {
	if r.Swap[1] == 0 {
		return strconv.Itoa(r.Swap[0])
	}
	return strconv.Itoa(r.Swap[0]) + "," + strconv.Itoa(r.Swap[1])
}

func setSwap(r *Rules, text string) (ok bool) {
	r.Swap = [2]int{}
	for i, part := range strings.SplitN(text, ",", len(r.Swap)) {
		if r.Swap[i], ok = parseNumber(part, 0, maxSwap); !ok {
			break
		}
	}
	return ok
}

func swapOption() Option {
	o := kinds("cards-swapped", menuChoice{shown: message.New("rule-menu.no-swap"), changes: "swap=0"})
	for _, value := range swaps()[1:] {
		o.choices = append(o.choices, menuChoice{shown: swapCounts(value), changes: "swap=" + value})
	}
	return o
}

func swapCounts(value string) message.Message {
	return message.And(message.Texts(strings.Split(value, ","))...)
}
