package screen

import (
	"slices"

	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/day"
)

// dailyPage is a finished daily deal: the result, the boards, and where each round
// parted from a rival's.
type dailyPage struct {
	listCursor
	boards lobby.DailyPage
	rival  string // a friend, or with no name the expert
	rounds []day.Round
}

// open starts at the first round that fell behind par, unless the page has been open before.
func (p *dailyPage) open(e *env) {
	first := p.rounds == nil
	if !p.compare(e, p.rival) && !p.compare(e, "") {
		return
	}
	if first {
		p.cursor = max(0, slices.IndexFunc(p.rounds, day.Round.Behind))
	}
	e.open(p)
}

// compare reports whether the player's rounds could be set against a rival's.
func (p *dailyPage) compare(e *env, rival string) bool {
	archive := e.archive()
	boards := archive.Daily() // first, as midnight between the two would leave it without a result
	compared, err := archive.Compare(rival)
	if !e.try(err) || boards.Own == nil {
		return false
	}
	rounds, err := day.Rounds(compared)
	if e.try(err) {
		p.boards, p.rival, p.rounds = boards, rival, rounds
	}
	return err == nil
}

// rivals is the expert, and then the others who have finished the same day.
func (p *dailyPage) rivals(e *env) []string {
	names := []string{""}
	for _, entry := range p.boards.Board.Entries {
		if entry.Name != e.view.Name && p.boards.Board.Date == p.boards.Own.Date {
			names = append(names, entry.Name)
		}
	}
	return names
}

func (p *dailyPage) bindings(e *env) []binding {
	round, rivals := p.rounds[p.cursor], p.rivals(e)
	return []binding{
		{key: "enter", offer: named, label: say("keys.try").In("you"), do: command(lobby.TryAgain{From: round.From})},
		p.scrolling(len(p.rounds), spare),
		{key: "right", also: []key{"left"}, offer: spare.when(len(rivals) > 1), label: say("day.key-rival"), do: func(e *env) {
			p.compare(e, cycle(rivals, p.rival, either(e.pressed == "left", -1, +1)))
		}},
		{key: "g", offer: named, label: say("keys.standings"), do: openDailyBoards},
		{key: "c", offer: spare, label: say("day.key-copy"), do: func(e *env) {
			e.clipboard, e.copied = e.words.Text(narrate.Share(*p.boards.Own)), true
		}},
		{key: "r", offer: spare, label: say("keys.review"), do: func(e *env) { e.reviewRound(round.Own, round.From.Titles, round.Seat) }},
		goBack(),
	}
}

func (p *dailyPage) draw(e *env, f *frame) {
	own := *p.boards.Own
	f.title(say("home.daily"), string(own.Date))
	switch {
	case e.copied:
		f.Right(f.header, e.words.Word(canvas.Good, "day.copied"))
	case e.view.Guest:
		f.Right(f.header, e.words.StressToFit(f.header.W/2, canvas.Info, canvas.Info, say("day.unranked")))
	}
	sheet := day.Sheet{
		Boards: dailyBoards(e, p.boards), Result: own,
		Rounds: p.rounds, Chosen: p.cursor, Rival: p.rival, Problem: e.problem,
	}
	p.rows = len(p.rounds)
	for i, row := range sheet.Draw(&f.Canvas, f.body) {
		f.onClick(row, func() { p.cursor = i })
	}
}

func dailyBoards(e *env, boards lobby.DailyPage) day.Boards {
	return day.Boards{Words: e.words, Reader: e.view.Name, Board: boards.Board, Month: boards.Month}
}

// dailyBoardsPage is the day's board and the last 30 days, in full.
type dailyBoardsPage struct {
	scroller
	boards lobby.DailyPage
}

func openDailyBoards(e *env) { e.open(&dailyBoardsPage{boards: e.archive().Daily()}) }

func (p *dailyBoardsPage) bindings(*env) []binding {
	return []binding{p.scrolling(), goBack(), {key: "g", label: say("keys.standings"), do: (*env).back}}
}

func (p *dailyBoardsPage) draw(e *env, f *frame) {
	f.title(say("home.daily-boards"), string(p.boards.Board.Date))
	r := f.sheet()
	p.show(f, r, dailyBoards(e, p.boards).Full(r.W))
}
