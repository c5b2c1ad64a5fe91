package screen

import (
	"fmt"

	"president/engine"
	"president/engine/bot"
	"president/server/internal/screen/board"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/picker"
	"president/table"
)

var valueKeys = map[key]engine.Value{
	"3": engine.Three, "4": engine.Four, "5": engine.Five, "6": engine.Six, "7": engine.Seven,
	"8": engine.Eight, "9": engine.Nine, "t": engine.Ten, "0": engine.Ten, "j": engine.Jack,
	"q": engine.Queen, "k": engine.King, "a": engine.Ace, "2": engine.Two, "x": engine.Joker,
}

// tablePage is a table in any phase. Each new choice gets a new one.
type tablePage struct {
	*model
	picker picker.Picker

	advice  *bot.Advice // nil until it has been asked for and has come
	asking  bool
	heeding bool // the advice is raised and on show
}

func newTablePage(m *model) *tablePage {
	return &tablePage{model: m, picker: picker.New(m.view.Table.Round)}
}

func (p *tablePage) away() bool {
	t := p.view.Table
	return t.You != engine.NoSeat && t.Seats[t.You].Away
}

func (p *tablePage) press(k key) {
	t := p.view.Table
	switch _, isValue := valueKeys[k]; {
	case k == "?":
		p.open(&helpPage{model: p.model, rules: t.Rules})
	case k == "/":
		p.open(&chatPage{model: p.model, field: field{limit: table.MaxChat}})
	case k == "c":
		p.switchCounter()
	case k == "s":
		p.open(&settingsPage{model: p.model})
	case k == "p":
		p.openPeople()
	case k == "r":
		p.reviewLast()
	case k == "esc" && p.justRecalled():
	case k == "esc" && t.You != engine.NoSeat && t.Phase != table.Gathering:
		p.open(leavePage{p.model})
	case k == "esc":
		p.try(p.session.Leave())
	case p.away():
		p.try(p.session.Resume())
	case k == "enter" && t.You == engine.NoSeat && t.Place == 0:
		p.try(p.session.Join(string(t.Code)))
	case k == "enter" && t.Phase == table.Gathering:
		p.try(p.session.Deal())
	case k == "f" && t.Rules.Flying && len(t.Round.Hand) > 0:
		p.fly()
	case k == "h" && (mustAct(t) || canFly(t)):
		p.askAdvice()
	case k == "enter" && canFly(t) && !mustAct(t):
		p.problem = "Not your turn. Press f to fly."
	case mustAct(t), canFly(t) && k != "space":
		p.choose(k)
	case t.Phase == table.Playing && len(t.Round.Hand) > 0 && (isValue || k == "space" || k == "h"):
		p.problem = "Not yet: it is " + t.Seats[t.Round.Turn].Name + "'s turn"
	}
}

// choose handles a key while there is a play or a gift to make.
func (p *tablePage) choose(k key) {
	t := p.view.Table
	giving := t.Round.Give > 0
	p.heeding = p.heeding && (k == "enter" || k == "space" && !giving) // it stays up until the move shows
	switch value, isValue := valueKeys[k]; {
	case isValue && !p.picker.Type(value):
		p.refuse(value)
	case k == "left":
		p.picker.Step(-1)
	case k == "right":
		p.picker.Step(+1)
	case k == "down":
		p.picker.Resize(-1)
	case k == "up", k == "space" && giving:
		p.picker.Resize(+1)
	case k == "tab":
		p.picker.Pair()
	case k == "space":
		p.play(nil)
	case k == "enter" && giving:
		p.try(p.session.Give(p.picker.Cards()))
	case k == "enter":
		p.play(p.picker.Cards())
	}
}

// play leaves the frame to the news that an accepted move brings.
func (p *tablePage) play(cards engine.Cards) {
	p.moved = p.try(p.session.Play(cards, p.view.Table.Position))
}

func (p *tablePage) point(index int) {
	round := p.view.Table.Round
	p.heeding = false
	switch {
	case p.away():
		p.try(p.session.Resume())
	case (round.Give > 0 || len(round.Legal) > 0) && !p.picker.Point(index):
		p.refuse(min(round.Hand[index].Value(), engine.Joker))
	}
}

// refuse says why a value cannot be raised, and what can.
func (p *tablePage) refuse(value engine.Value) {
	round := p.view.Table.Round
	switch {
	case round.Give > 0:
		p.problem = fmt.Sprintf("You have no %v left to give", value)
	case round.Legal[0].IsPass():
		p.problem = "You cannot beat " + round.Rules.Describe(round.Trick.Top) + ", so pass"
	default:
		p.problem = fmt.Sprintf("No %v to play. Wanted: %s", value, round.Rules.Wanted(round.Trick))
	}
}

func (p *tablePage) draw(f *frame) {
	for i, card := range p.drawBoard(f, false) {
		f.onClick(card, func() { p.point(i) })
	}
	f.hintsAround(p.footer(), "/", "?", "esc")
}

// drawBoard draws all but the footer, and returns where the hand's cards are.
func (p *tablePage) drawBoard(f *frame, chatting bool) []canvas.Rect {
	tableHeader(f, p.view.Table)
	return board.Draw(&f.Canvas, f.body, board.Scene{
		View: p.view.Table, Picker: &p.picker, Now: p.now(), Talk: p.talk, Chatting: chatting, Problem: p.problem,
		Advice: p.heeded(), Counting: p.view.Choices.Counter, Ratings: p.ratings(),
	})
}
