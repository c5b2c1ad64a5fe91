package screen

import (
	"cmp"
	"errors"

	"president/engine"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/board"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/picker"
	"president/table"
)

// tableState is what outlasts one choice at a table. The model keeps it up to
// date, and shares it with each tablePage.
type tableState struct {
	last     *lastRound // nil until a round has ended at this table
	flight   missedFlight
	recall   recall
	coach    coach
	covered  bool // as the table was last told
	warned   bool // the turn is running out, and the bell has rung for it
	stray    strayGuard
	toggles  toggleGuard
	question question
	ahead    choiceAhead
	memo     board.Memo
	header   headerMemo
	readNews func() // brings the view up to date at once
}

// tablePage is a table in any phase. Each new choice gets a new one.
type tablePage struct {
	state  *tableState
	picker picker.Picker
	advice advice
	lapsed engine.Cards // chosen ahead and not legal now, until the next key
}

func newTablePage(t *table.View, state *tableState) *tablePage {
	p := &tablePage{state: state}
	if p.takeUpChoice(t); t.Scripted() && t.Guide.Asks {
		p.picker.Raise(t.Guide.Cards)
	}
	return p
}

func (*tablePage) showsTalk(view lobby.View) bool { return !view.Table.Scripted() }

func (p *tablePage) drawBackdrop(e *env, f *frame, chatting bool) { p.drawBoard(e, f, chatting) }

func (p *tablePage) away(e *env) bool {
	t := e.view.Table
	return t.You != engine.NoSeat && t.Seats[t.You].Away
}

// catches holds back the keys that were meant for what was there before.
func (p *tablePage) catches(e *env, k key) bool {
	if p.state.question.open() {
		return false
	}
	if p.state.question.catchesLateAnswer(e, k) || !p.away(e) && p.state.stray.catches(e, k) {
		return true
	}
	p.lapsed = nil
	return false
}

// escapeTable lowers the player's cards first.
func escapeTable(e *env) {
	switch p := e.table(); {
	case p.state.recall.recent(e.now()):
	case p.picker.ByHand() || p.picker.Chosen():
		p.lowerChoice()
	default:
		leave(e)
	}
}

// pickCards handles a key that chooses or plays cards.
func pickCards(e *env) {
	switch p, t, k := e.table(), e.view.Table, e.pressed; {
	case k == "enter" && canFly(t) && !mustAct(t):
		e.refuse(say("keyrefusal.only-flight").Text("key", narrate.FlyKey))
	case mustAct(t), canFly(t) && k != "space":
		p.choose(e, k)
	default:
		p.pressAhead(e, k)
	}
}

func mayBeReady(t *table.View) bool {
	return t.Phase == table.Between && !t.AwaitsHost && seated(t) && !t.Seats[t.You].Ready
}

// choose handles a key while there is a play or a gift to make.
func (p *tablePage) choose(e *env, k key) {
	t := e.view.Table
	giving := t.Round.Give > 0
	p.advice.shown = p.advice.shown && (k == "enter" || k == "space" && !giving) // it stays up until the move shows
	switch {
	case k == "enter" && giving:
		p.tryMove(e, e.session.Act(table.Give{Cards: p.picker.Cards()}))
	case k == "enter" && !p.picker.Fault().IsZero():
		e.refuse(p.picker.Fault())
	case k == "enter":
		if cards := p.picker.Cards(); !p.asksAboutFoul(e, cards) {
			p.play(e, cards)
		}
	case k == "backspace":
		p.picker.Reset()
	case k == "space" && !giving:
		p.play(e, nil)
	case !p.picker.Press(picker.Key(k)):
		p.refuseKey(e, k)
	}
}

func (p *tablePage) refuseKey(e *env, k key) {
	switch value, isValue := picker.Key(k).Face(); {
	case isValue && p.picker.IsAhead():
		e.refuse(say("keyrefusal.none-to-raise").With("value", value.Letter()))
	case isValue:
		p.refuseValue(e, value)
	case len(p.picker.Cards()) == 0:
	default:
		e.refuse(say("keyrefusal.no-other-way"))
	}
}

// play makes a move, on turn or as a flight, once the cards that go with it are chosen.
func (p *tablePage) play(e *env, cards engine.Cards) {
	if e.view.Table.Scripted() || !p.asksWhatGoes(cards) {
		either(mustAct(e.view.Table) || cards == nil, p.send, p.sendFlight)(e, cards, nil)
	}
}

// send sends a move. If it is accepted, its news is read before the next frame.
func (p *tablePage) send(e *env, cards, with engine.Cards) {
	p.tryMove(e, e.session.Act(table.Play{Cards: cards, With: with, At: e.view.Table.Position}))
}

// tryMove shows why a move was refused. A lesson then raises its own, so that Enter goes on.
func (p *tablePage) tryMove(e *env, err error) {
	if errors.Is(err, table.ErrOffScript) {
		p.picker.Raise(e.view.Table.Guide.Cards)
	}
	e.try(err)
}

func (p *tablePage) point(e *env, index int) {
	round := e.view.Table.Round
	p.advice.shown, p.state.question, p.lapsed = false, question{}, nil
	switch {
	case p.away(e):
		e.send(table.Resume{})
	case waitsForTurn(e.view.Table):
		p.chooseAhead(e.view.Table, func() bool { return p.picker.Point(index) })
	case (round.Give > 0 || len(round.Legal) > 0) && !p.picker.Point(index):
		p.refuseCard(e, p.picker.Hand(round)[index])
	}
}

func (p *tablePage) refuseCard(e *env, card engine.Card) {
	if round := e.view.Table.Round; round.Rules.SuitsMatter() && !round.Legal[0].IsPass() {
		e.refuse(say("keyrefusal.not-that-card").With("card", card.Name()).With("wanted", round.Rules.Wanted(round.Trick)))
		return
	}
	p.refuseValue(e, min(card.Face(), engine.Joker))
}

func (p *tablePage) refuseValue(e *env, value engine.Face) {
	e.problem = e.words.Unplayable(e.view.Table.Round, value).Long.String()
}

func (p *tablePage) draw(e *env, f *frame) {
	for i, card := range p.drawBoard(e, f, false) {
		f.onClick(card, func() { p.point(e, i) })
	}
}

// drawBoard draws all but the footer, and returns where the hand's cards are.
func (p *tablePage) drawBoard(e *env, f *frame, chatting bool) []canvas.Rect {
	tableHeader(e, f, &p.state.header)
	var invitation board.Invitation
	if e.view.Table.Phase == table.Gathering {
		invitation = board.Invitation{Command: e.invitation(), Fingerprint: e.venue.Fingerprint, Copied: e.copied}
	}
	return board.Draw(&f.Canvas, f.body, board.Scene{
		Invitation: invitation, Memo: &p.state.memo, Words: e.words,
		View: e.view.Table, Daily: e.view.Daily, Tournament: e.view.Tournament, Reader: e.view.Name, Picker: &p.picker, Now: e.now(), Talk: e.talk.remarks, Chatting: chatting, Problem: cmp.Or(e.problem, p.lapsedChoice(e)),
		Advice: p.advice.onShow(), Counting: e.view.Choices.Counter, Tip: p.state.coach.inFoot(f),
		AskingHint: p.state.question.hint, AskingFoul: p.state.question.foul != nil,
	})
}
