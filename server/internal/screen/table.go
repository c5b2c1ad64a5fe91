package screen

import (
	"cmp"
	"errors"
	"time"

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
	question question
	saidYes  time.Time // to a question
	ahead    choiceAhead
	memo     board.Memo
	summary  rulesSummary
	moveSent bool   // a move has been accepted, and its news has yet to be read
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
	p.takeUpChoice(t)
	return p
}

func (*tablePage) showsTalk(view lobby.View) bool { return !view.Table.Scripted() }

func (p *tablePage) drawBackdrop(e *env, f *frame, chatting bool) { p.drawBoard(e, f, chatting) }

func (p *tablePage) away(e *env) bool {
	t := e.view.Table
	return t.You != engine.NoSeat && t.Seats[t.You].Away
}

func (p *tablePage) press(e *env, k key) {
	t := e.view.Table
	if p.answerQuestion(e, k) {
		return
	}
	if !p.away(e) && p.state.stray.catches(e, k) {
		return
	}
	if p.pressInTry(e, k) {
		return
	}
	p.lapsed = nil
	actions := actionsAt(e)
	if i := indexOfKey(actions, k); i >= 0 && !actions[i].menuOnly {
		actions[i].do(e)
		return
	}
	switch {
	case k == "m":
		e.open(&tableMenuPage{})
	case k == "/":
		openChat(e)
	case k == "c":
		e.switchCounter()
	case k == "r":
		p.state.last.review(e)
	case k == "esc" && p.state.recall.recent(e.now()):
	case k == "esc" && (p.picker.ByHand() || p.picker.Chosen()):
		p.lowerChoice()
	case k == "esc":
		leave(e)
	case p.away(e):
		e.try(e.session.Resume())
	case k == "enter" && t.Phase == table.Gathering && (seated(t) || t.Hosting):
		e.try(e.session.Deal())
	case k == "enter" && t.Where == table.Watching:
		askForSeat(e)
	case k == "enter" && mayBeReady(t):
		e.try(e.session.Ready())
	case t.PausedBy != "": // the prompt says why nothing can be played
	case k == "y" && seated(t) && t.Phase == table.Playing:
		p.passTrick(e)
	case k == "n" && seated(t) && (t.Phase == table.Between || t.Phase == table.Playing && len(t.Round.Hand) == 0):
		e.try(e.session.Skip())
	case k == "f" && t.Rules.Flying && len(t.Round.Hand) > 0:
		p.fly(e)
	case k == "h" && (mustAct(t) || canFly(t)):
		p.askAdvice(e)
	case k == "enter" && canFly(t) && !mustAct(t):
		e.refuse("Not your turn. Press f to fly.")
	case mustAct(t), canFly(t) && k != "space":
		p.choose(e, k)
	case waitsForTurn(t), canFly(t):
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
		p.tryMove(e, e.session.Give(p.picker.Cards()))
	case k == "enter" && p.picker.Fault() != "":
		e.refuse(p.picker.Fault())
	case k == "enter":
		if cards := p.picker.Cards(); !p.asksAboutFoul(e, cards) {
			p.play(e, cards)
		}
	case k == "space" && !giving:
		p.play(e, nil)
	case k == "v" && !giving:
		if p.state.question.menu = p.picker.Menu(); p.state.question.menu == nil {
			e.refuse("You can only pass")
		}
	case !p.picker.Press(picker.Key(k)):
		p.refuseKey(e, k)
	}
}

func (p *tablePage) refuseKey(e *env, k key) {
	switch value, isValue := picker.Key(k).Value(); {
	case isValue && p.picker.ByHand() && len(p.picker.Cards()) > 0:
		e.refuse("No " + value.String() + " to add. Backspace takes a card back.")
	case isValue && p.picker.IsAhead():
		e.refuse("You have no " + value.String() + " to raise")
	case isValue:
		p.refuseValue(e, value)
	case e.view.Table.Round.Give > 0:
		e.refuse("You have that value in no other suit")
	case k == "n" && len(p.picker.Cards()) == 0:
		e.refuse("Nothing to skip while you hold cards")
	case k == "w":
		e.refuse("You have no run to play")
	default:
		e.refuse("There is no other way to play these")
	}
}

// play sends a move. If it is accepted, its news is read before the next frame.
func (p *tablePage) play(e *env, cards engine.Cards) {
	p.state.moveSent = p.tryMove(e, e.session.Play(cards, e.view.Table.Position))
}

// tryMove shows why a move was refused. A lesson then raises its own, so that Enter goes on.
func (p *tablePage) tryMove(e *env, err error) bool {
	if errors.Is(err, table.ErrOffScript) {
		p.picker.Raise(e.view.Table.Guide.Cards)
	}
	return e.try(err)
}

func (p *tablePage) point(e *env, index int) {
	round := e.view.Table.Round
	p.advice.shown, p.state.question, p.lapsed = false, question{}, nil
	switch {
	case p.away(e):
		e.try(e.session.Resume())
	case waitsForTurn(e.view.Table):
		p.chooseAhead(e.view.Table, func() bool { return p.picker.Point(index) })
	case (round.Give > 0 || len(round.Legal) > 0) && !p.picker.Point(index):
		p.refuseCard(e, picker.InOrder(round)[index])
	}
}

func (p *tablePage) refuseCard(e *env, card engine.Card) {
	if round := e.view.Table.Round; round.Rules.SuitsMatter() && !round.Legal[0].IsPass() {
		e.refuse("Not the " + narrate.English.Text(card.Name()) + ". Wanted: " + narrate.English.Text(round.Rules.Wanted(round.Trick)))
		return
	}
	p.refuseValue(e, min(card.Value(), engine.Joker))
}

func (p *tablePage) refuseValue(e *env, value engine.Value) {
	e.refuse(narrate.Unplayable(e.view.Table.Round, value).Long.String())
}

func (p *tablePage) draw(e *env, f *frame) {
	for i, card := range p.drawBoard(e, f, false) {
		f.onClick(card, func() { p.point(e, i) })
	}
	if menu := p.state.question.menu; menu != nil {
		drawPlayMenu(f, e.view.Table.Round, menu)
	}
	f.hintsAround(p.footer(e, make([]hint, 0, maxHints)), "/", "?", "m", "esc")
}

// drawBoard draws all but the footer, and returns where the hand's cards are.
func (p *tablePage) drawBoard(e *env, f *frame, chatting bool) []canvas.Rect {
	tableHeader(f, e.view.Table, p.state.summary.of(e.view.Table.Rules))
	var invitation board.Invitation
	if e.view.Table.Phase == table.Gathering {
		invitation = board.Invitation{Command: e.invitation(), Fingerprint: e.venue.Fingerprint, Copied: e.copied}
	}
	return board.Draw(&f.Canvas, f.body, board.Scene{
		Invitation: invitation, Memo: &p.state.memo,
		View: e.view.Table, Reader: e.view.Name, Picker: &p.picker, Now: e.now(), Talk: e.talk.remarks, Chatting: chatting, Problem: cmp.Or(e.problem, p.lapsedChoice(e.view.Table.Rules)),
		Advice: p.advice.onShow(), Counting: e.view.Choices.Counter, Ratings: p.state.last.ratings(e.view.Table),
		AskingHint: p.state.question.hint, AskingFoul: p.state.question.foul != nil,
	})
}
