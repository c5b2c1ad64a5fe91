package screen

import (
	"cmp"

	tea "charm.land/bubbletea/v2"

	"president/lobby"
	"president/server/internal/narrate"
	"president/table"
)

func (m *model) awaitNews() tea.Msg {
	for {
		select {
		case <-m.session.Changed():
			if m.session.HasNews() { // the key that made it may have read it already
				return newsMsg{}
			}
		case <-m.tick.C:
			return newsMsg{}
		case <-m.session.Done():
			return tea.Quit()
		case <-m.ctx.Done():
			return nil
		}
	}
}

// catchUp reads the news after a key. The next key must go to the page that this one has led
// to, and a move's frame must not wait behind those of the others at the table. If the key
// came too late, the player is still told.
func (m *model) catchUp() {
	problem := m.problem
	m.readNews()
	m.problem = cmp.Or(m.problem, problem)
}

// readNews empties the session's mailbox, and has the next frame ring for your
// turn or a chance to fly.
func (m *model) readNews() {
	update, before := m.next(), m.view.Table
	if update.View != nil {
		m.view = *update.View
		m.follow(before)
		m.atTable.coach.follow(m.words, before, m.view.Table, m.view.Untold, m.now())
		m.atTable.flight.update(before, m.view.Table)
		m.atTable.stray.update(before, m.view.Table, m.now())
		m.atTable.toggles.update(before, m.view.Table, m.now())
		m.startNextTry()
	}
	m.talk.retract(update.Retracted)
	for _, event := range update.Events {
		switch event := event.(type) {
		case table.Chat:
			m.talk.addChat(event, m.now())
		case table.Notice:
			m.talk.addNotice(event, m.words.Text(event.Message), m.now())
		case table.News:
			if t := m.view.Table; before != nil || t == nil || t.Phase != table.Gathering || event.Who.ID != m.view.ID { // they see where they sit
				m.talk.addNotice(event, m.words.Text(narrate.News(event, m.view.ID)), m.now())
			}
		case table.Result:
			m.atTable.last = &lastRound{Result: event}
		case lobby.DailyResult:
			if m.view.Table == nil || m.view.Daily != nil {
				m.dailyDue = &dailyPage{}
			}
		}
	}
	m.openDailyIfDue()
	if !m.view.Choices.Silent && (turnHasCome(before, m.view.Table) || flightHasCome(before, m.view.Table)) {
		m.ringing = true
	}
}

// follow keeps the bottom page in step with where the player is.
func (m *model) follow(before *table.View) {
	top := m.top()
	_, atBoard := m.bottom().(*tournamentPage)
	if _, typing := top.(typingHolder); typing && (before != nil || atBoard) {
		defer m.keepOpen(top)
	}
	switch now := m.view.Table; {
	case now == nil && before == nil && atBoard == (m.view.Tournament != nil):
	case now == nil && m.view.Tournament != nil:
		m.arrive(&tournamentPage{})
	case now == nil:
		m.arrive(&lobbyPage{})
	case before == nil || before.Code != now.Code:
		m.noteDailyPage(now)
		m.arrive(newTablePage(now, &m.atTable))
		if before.Retry() != nil && now.Guide == nil { // a key may be on its way for the try
			m.atTable.recall = recall{m.now()}
			m.atTable.stray.startle("keyrefusal.back-from-try", m.now())
		}
	case !sameChoice(before, now):
		m.atTable.question.lapse(m.now())
		page := newTablePage(now, &m.atTable)
		if m.replaceBottom(page); page.lapsed != nil {
			m.atTable.stray.startle("keyrefusal.other-cards", m.now())
		}
		m.refuse(m.atTable.flight.problemAfterMove(now))
	}
}

// arrive starts afresh in the lobby, at a table or at a tournament's board.
func (m *model) arrive(p bottomPage) {
	m.startOver(p)
	m.escaped, m.atTable.covered = lastEscape{}, false
	m.talk.remarks, m.atTable.last, m.atTable.question = nil, nil, question{}
}

// sameChoice reports whether two views ask the same of the player. In the swap
// the position moves on with the other pair's gift, and the choice does not.
func sameChoice(a, b *table.View) bool {
	return a.Rounds == b.Rounds && a.Round.Give == b.Round.Give && len(a.Round.Legal) == len(b.Round.Legal) && a.Passing == b.Passing &&
		(a.Position == b.Position || a.Round.Give > 0)
}

func turnHasCome(before, now *table.View) bool {
	return now != nil && mustAct(now) && (before == nil || !sameChoice(before, now))
}

func mustAct(v *table.View) bool {
	return v.Round.Give > 0 || len(v.Round.Legal) > 0 && v.Round.Turn == v.You && !v.Passing
}
