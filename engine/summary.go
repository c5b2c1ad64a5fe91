package engine

import (
	"strconv"
	"strings"
)

// phrases is each value of a setting that is no number, as players say it.
var phrases = map[string]map[string]string{
	"jokers":          {"none": "no jokers", "high": "jokers", "wild": "wild jokers", "trump": "jokers beat all", "top": "jokers wild and highest"},
	"joker-duel":      {"off": "no joker duel", "on": "joker duel"},
	"twos":            {"plain": "plain twos", "plus-one": "one 2 beats a pair", "clear": "twos clear at the same count", "bomb": "twos clear the pile"},
	"lead-twos":       {"off": "no leading twos", "on": "twos may lead"},
	"trips":           {"many": "tricks go round again", "one": "one chance to beat"},
	"passing":         {"free": "play after passing", "final": "no play after passing"},
	"equal":           {"no": "no matching", "skip": "skipping", "match": "equal is enough", "force": "match or miss"},
	"flying":          {"off": "no flying", "on": "flying"},
	"blind-swap":      {"off": "open swap", "on": "blind swap"},
	"first-lead":      {"random": "anyone starts", "3C": "three of clubs starts", "3S": "three of spades starts", "3D": "three of diamonds starts", "QH": "queen of hearts starts"},
	"next-lead":       {"president": "winner leads", "last": "scum leads", "card": "every round opens alike"},
	"order":           {"down": "seated top down", "up": "seated bottom up"},
	"titles":          {"proletario": "proletario titles", "classic": "classic titles", "vice-scum": "a vice-scum", "full": "all titles", "tycoon": "tycoon titles"},
	"more-cards":      {"no": "same number of cards", "higher": "more cards allowed", "any": "a pair beats any single"},
	"quads":           {"plain": "plain four of a kind", "clear": "four of a kind clears"},
	"spade-three":     {"off": "plain 3 of spades", "on": "3 of spades beats a joker"},
	"runs":            {"off": "no runs", "overlap": "overlapping runs", "above": "runs"},
	"revolution":      {"off": "no revolution", "sets": "revolution", "all": "revolution by runs too"},
	"jacks":           {"plain": "no jack back", "reverse": "jack back"},
	"eights":          {"plain": "plain eights", "clear": "eight cuts"},
	"suit-lock":       {"off": "no suit lock", "on": "suit lock"},
	"foul-finish":     {"off": "go out on anything", "on": "no going out on a 2"},
	"president-falls": {"off": "no bankruptcy", "on": "bankruptcy"},
	"first-card":      {"free": "open with any card", "must": "first card must be played"},
	"scoring":         {"top-two": "points for the top two", "places": "points for every place"},
}

// Summary is r at a glance, with house rules by name: "classic, 6 seats, flying".
func (r Rules) summaryInEnglish() string {
	parts := []string{r.Preset.String()}
	usual := r.Preset.rules(r.Seats)
	usual.Seats = usualSeats
	moreRanks := r.has("titles=full swap=1,2") // the one house rule of two settings
	for _, s := range settings {
		switch value := s.get(&r); {
		case moreRanks && s.name == "titles":
			parts = append(parts, "more ranks")
		case moreRanks && s.name == "swap", value == s.get(&usual):
		default:
			parts = append(parts, phrase(s.name, value))
		}
	}
	return strings.Join(parts, ", ")
}

func phrase(setting, value string) string {
	n, _ := strconv.Atoi(value)
	switch setting {
	case "seats", "decks":
		return counted(n, strings.TrimSuffix(setting, "s"))
	case "joker-count":
		return counted(n, "joker") + " per deck"
	case "swap":
		if value == "0" {
			return "no swap"
		}
		return "swap " + strings.ReplaceAll(value, ",", " and ")
	case "target":
		if n == 0 {
			return "no score to reach"
		}
		return "play to " + value
	case "rounds":
		if n == 0 {
			return "no last round"
		}
		return counted(n, "round")
	}
	return phrases[setting][value]
}

// counted is "1 round" or "3 rounds".
func counted(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return strconv.Itoa(n) + " " + thing + "s"
}
