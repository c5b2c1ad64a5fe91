package lines

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"president/engine"
	"president/engine/rulestest"
	"president/lobby"
	"president/server/internal/narrate"
	"president/table"
)

// listener keeps what both modes would say to one person.
type listener struct {
	player     *lobby.Session
	view       *table.View
	json, text bytes.Buffer
	voices     []voice
}

func listen(player *lobby.Session) *listener {
	l := &listener{player: player}
	l.voices = []voice{&reporter{out: &l.json}, &narrator{printer: narrate.English, out: &l.text}}
	return l
}

func (l *listener) hear() {
	u := l.player.Next()
	if u.View != nil {
		l.view = u.View.Table
	}
	for _, v := range l.voices {
		v.update(lobby.Update{Events: slices.Clone(u.Events), View: u.View})
	}
}

// evening has four play the smallest moves for three rounds, while a fifth queues and a
// sixth watches. The watcher is last, and hears only after every so many moves.
func evening(t *testing.T, rules string, watcherLag int) []*listener {
	t.Helper()
	games := newLobby(t, rules, table.Timing{})
	var all []*listener
	for _, name := range []string{"ann", "bob", "cat", "dan", "eve", "fay"} {
		all = append(all, listen(connect(t, games, name)))
	}
	ann, players, watcher := all[0], all[:5], all[5]
	must(t, ann.player.Do(lobby.SetUp{Setup: table.Setup{Rules: rulestest.Parse(t, rules)}}))
	ann.hear()
	for _, l := range players[1:] {
		must(t, l.player.Do(lobby.Join{Table: string(ann.view.Code)}))
	}
	must(t, watcher.player.Do(lobby.Watch{Table: string(ann.view.Code)}))
	watcher.hear()
	must(t, ann.player.Act(table.Deal{}))

	for moves := 0; ann.view.Rounds <= 3; moves++ {
		for _, l := range players {
			l.hear()
		}
		if moves%watcherLag == 0 {
			watcher.hear()
		}
		i := slices.IndexFunc(players, func(l *listener) bool {
			return l.view.Round.Give > 0 || l.view.Phase == table.Playing && l.view.Round.Turn == l.view.You
		})
		switch {
		case i < 0:
			<-ann.player.Changed() // the results are showing
		case players[i].view.Round.Give > 0:
			must(t, players[i].player.Act(table.Give{Cards: players[i].view.Round.Smallest()}))
		default:
			must(t, players[i].player.Act(table.Play{Cards: players[i].view.Round.Smallest(), At: table.AnyPosition}))
		}
	}
	for _, l := range all {
		l.hear()
	}
	return all
}

var cardName = regexp.MustCompile(`\b(?:(?:10|[2-9JQKA])[CDHS]|X[BR])\b`)

// known is the cards that the reader of a state may know, by the round's record.
func known(m received, record *engine.Record) engine.Cards {
	var cards engine.Cards
	for _, move := range record.Moves[:len(m.Moves)] {
		cards = append(cards, move.Cards...)
	}
	if m.You == nil {
		return cards
	}
	cards = append(cards, record.Hands[*m.You]...)
	var given, got engine.Cards
	for _, swap := range record.Swaps {
		switch *m.You {
		case swap.From:
			given = swap.Cards
		case swap.To:
			got = swap.Cards
		}
	}
	if len(got) > 0 && record.Rules.BlindSwap && slices.Contains(m.Hand, given[0]) {
		return cards
	}
	return append(cards, got...)
}

func TestNoMessageHoldsAHiddenCard(t *testing.T) {
	for _, rules := range []string{"proletario", "schoolyard target=0 swap=2,1"} {
		blind := 0
		for _, l := range evening(t, rules, 1) {
			messages := decode(t, l.json.String())
			records := map[int]*engine.Record{}
			for _, m := range messages {
				if m.Type == "result" {
					records[m.Round] = m.Record
				}
			}
			if len(records) != 3 {
				t.Fatalf("%s: got %d results, want 3", rules, len(records))
			}
			for _, m := range messages {
				var allowed engine.Cards
				switch record := records[m.Round]; {
				case m.Type == "result", m.Round > 3:
					continue
				case m.Phase == "between":
					continue // the round is over, and its record is out
				case record != nil:
					allowed = known(m, record)
					blind += m.Give
				}
				for _, name := range cardName.FindAllString(m.line, -1) {
					if !slices.Contains(strings.Fields(allowed.String()), name) {
						t.Fatalf("%s: %s is given away in %s", rules, name, m.line)
					}
				}
			}
		}
		if blind == 0 {
			t.Errorf("%s: no state was checked before its reader's gift", rules)
		}
	}
}

var (
	cardInWords = regexp.MustCompile(`\b(an?|of|three|four) (\d+|jack|queen|king|ace|joker)s?\b|(black|colour) joker`)
	toldMove    = regexp.MustCompile(`(?m)^\w+ (plays? |pass(es)?\.)`)
)

func TestWithoutASeatOnlyPlayedCardsAreSpoken(t *testing.T) {
	all := evening(t, "proletario", 1)
	queued, _, _ := strings.Cut(all[4].text.String(), "Round 2.")
	for line := range strings.Lines(queued + all[5].text.String()) {
		if cardInWords.MatchString(line) && !toldMove.MatchString(line) {
			t.Errorf("someone without a seat heard %q", line)
		}
	}
	if !cardInWords.MatchString(queued) {
		t.Errorf("the queue heard no card at all:\n%s", queued)
	}
}

func TestEveryMoveIsToldOnceHoweverManyViewsAreSkipped(t *testing.T) {
	for _, lag := range []int{1, 7, 1000} {
		watcher := evening(t, "classic equal=skip", lag)[5]
		want := 0
		for _, m := range decode(t, watcher.json.String()) {
			if m.Type == "result" {
				want += len(m.Record.Moves)
			}
		}
		story, _, _ := strings.Cut(watcher.text.String(), "Round 3 is over.")
		if got := len(toldMove.FindAllString(story, -1)); got != want || want == 0 {
			t.Errorf("hearing every %d moves, %d were told, want %d", lag, got, want)
		}
	}
}
