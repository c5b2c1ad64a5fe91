package engine

import "strings"

// The topics about what may be played, and what a play sets off. One without text is left out.

func (r Rules) explainMatch() Topic {
	const match = "You may also answer with as many cards of the same value."
	switch {
	case r.EqualSkips:
		return Topic{"Skipping", match + " That skips the next player.", "On a 7, play a 7: the player after you loses their turn."}
	case r.EqualForces:
		return Topic{
			"Matching",
			match + " The next player must then match too, or pass" + when(r.FinalPass && !r.OneTrip, "; that pass does not put them out of the trick") + ".",
			"After a 7 on a 7, the next player plays a third 7 or nothing. If they pass, the one after is free.",
		}
	}
	return Topic{Name: "Matching", Text: when(r.EqualMatches, match)}
}

func (r Rules) explainMoreCards() Topic {
	t := Topic{Name: "More cards"}
	switch r.MoreCards {
	case NoMoreCards:
	case MoreCardsIfHigher:
		t.Text = "A set may have more cards than the one it answers, if its value is higher" + when(r.allowsMatch(), " or the same") + "."
		t.Example = "9 9 beats a 7, and the next answer needs two cards or more."
	case MoreCardsOfAnyValue:
		t.Text = "A set with more cards answers a smaller one, whatever its value" + when(r.jokersAbove(), ", unless that one is only jokers") + "."
		t.Example = "4 4 beats a K."
	}
	t.Text += when(t.Text != "" && (r.EqualSkips || r.EqualForces), " More cards never count as a match.")
	return t
}

func (r Rules) explainRuns() Topic {
	t := Topic{Name: "Runs"}
	switch r.Runs {
	case NoRuns:
		return t
	case RunsOverlap:
		t.Text, t.Example = "starts higher", "4 5 6 of clubs beats 3 4 5 of hearts."
	case RunsAbove:
		t.Text, t.Example = "lies wholly above it", "On 3 4 5 of hearts, 6 7 8 of clubs will do, but 5 6 7 will not."
	}
	t.Text = "You may lead three or more cards in a row of one suit. The answer is a run of the same length that " + t.Text +
		". A run never answers a set." + when(r.jokersJoin(), " A joker may stand for a card, beside at least two real ones.")
	return t
}

func (r Rules) explainLock() Topic {
	if !r.SuitLock {
		return Topic{}
	}
	return Topic{
		Name: "Suit lock",
		Text: "An answer in exactly the suits of the play before it locks the trick: every later answer must keep to those suits." +
			when(r.Jokers != NoJokers, " A joker"+when(r.jokersJoin() && r.Runs != NoRuns, " outside a run")+" fits any lock, and starts none.") +
			when(r.Flying, " Flying ignores the lock.") + when(r.spadeThreeAnswers(), " The 3 of spades may still beat a joker."),
		Example: "After the 9 of hearts on the 5 of hearts, the K of hearts may follow, but not the K of clubs.",
	}
}

func (r Rules) explainTwos() Topic {
	t := Topic{Name: "2s"}
	switch r.Twos {
	case PlainTwos:
	case PlusOneTwos:
		t.Text = "2s also beat a set with one card more. They never answer other 2s."
		t.Example = "One 2 beats A A, and 2 2 beats 9 9 9."
	case ClearTwos:
		t.Text = "A set of 2s takes the trick at once. A lone 2 does not beat a pair."
		t.Example = "On 9 9, play 2 2 and lead again."
	case BombTwos:
		t.Text = "A set of 2s takes the trick at once, and a lone 2 beats a lower set of any size."
		t.Example = "On K K K, play one 2 and lead again."
	}
	if !r.LeadTwos {
		t.Text = strings.TrimSpace(t.Text + " You may not lead 2s unless you have nothing else.")
	}
	return t
}

func (r Rules) explainJokers() Topic {
	t := Topic{Name: "Jokers"}
	switch r.Jokers {
	case NoJokers:
	case HighJokers:
		t.Text = "A joker is one more value, above the 2."
		t.Example = "A joker beats an A, but one joker does not beat A A."
	case WildJokers:
		t.Text = "A joker joins any set and takes its value, up to " + numberWords[r.maxSet()] + " cards in all. Jokers alone count as 2s."
		t.Example = "9 and a joker are a pair of 9s."
	case TrumpJokers:
		t.Text = "A joker is played alone, beats any set" + when(r.Runs != NoRuns, " or run") + " and takes the trick."
		t.Example = "One joker beats K K K."
		if r.JokerCount == 2 && r.JokerDuel {
			t.Text += " Only the colour joker can answer the black one, from a player who is still to act."
		}
	case TopJokers:
		t.Text = "A joker joins any set and takes its value, even a full one. Jokers alone are a value above the 2."
		t.Example = "9 and a joker are a pair of 9s. A joker alone beats an A."
	}
	if r.spadeThreeAnswers() {
		t.Text += " On your turn, the 3 of spades beats a lone joker and takes the trick."
	}
	return t
}

// spadeThreeAnswers reports whether spade-three has a joker to act on (10.5).
func (r *Rules) spadeThreeAnswers() bool { return r.SpadeThree && r.jokersAbove() }

func (r Rules) explainEights() Topic {
	return Topic{Name: "Eight cuts", Text: when(r.EightsClear,
		"One or more 8s"+when(r.Runs != NoRuns, ", or a run through the 8,")+" take the trick at once, as a lead or as a legal answer.")}
}

func (r Rules) explainQuads() Topic {
	if !r.QuadsClear {
		return Topic{}
	}
	return Topic{
		"Four alike", "A set that leaves four or more cards of its value together on top of the pile takes the trick at once.",
		when(r.allowsMatch(), "On 6 6, play the other 6 6 and lead again."),
	}
}

func (r Rules) explainFlying() Topic {
	if !r.Flying {
		return Topic{}
	}
	return Topic{
		"Flying", "If you can bring the top value to exactly four cards, you may fly: play them at once, " +
			"even out of turn or after passing, and take the trick. You cannot fly on your own play" + when(r.Runs != NoRuns, ", or on a run") + ".",
		"Someone plays 6 6 and you hold the other two. Fly, and lead.",
	}
}

func (r Rules) explainRevolution() Topic {
	if r.Revolution == NoRevolution {
		return Topic{}
	}
	return Topic{
		"Revolution", "A set of four or more cards" + when(r.Revolution == RevolutionByAll && r.Runs != NoRuns, ", or a run of five or more,") +
			" reverses the order until the round ends, or until the next revolution.",
		"After 9 9 9 9, a 4 beats a K.",
	}
}

func (r Rules) explainJackBack() Topic {
	if !r.JacksReverse {
		return Topic{}
	}
	return Topic{
		"Jack back", "One or more jacks" + when(r.Runs != NoRuns, ", or a run through the jack,") + " reverse the order until the trick ends, or until the next such play." +
			when(r.Revolution != NoRevolution, " In a revolution, that brings back the usual order."),
		"On a J, a 5 will do and a K will not" + when(r.Revolution != NoRevolution, ", unless there is a revolution") + ".",
	}
}

func (r Rules) explainReversed() Topic {
	if r.Revolution == NoRevolution && !r.JacksReverse {
		return Topic{}
	}
	twosAreSpecial := r.Twos != PlainTwos || !r.LeadTwos || r.Jokers == WildJokers || r.FoulFinish
	return Topic{Name: "Reversed", Text: "From low to high is then 2 A K Q J 10 9 8 7 6 5 4 3." +
		when(r.jokersAbove() || r.Jokers == TrumpJokers, " A joker stays on top.") +
		when(twosAreSpecial, " What these rules say of 2s is then true of 3s instead.") + " Each round starts in the usual order."}
}
