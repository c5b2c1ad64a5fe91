package lobby

import (
	"president/engine/message"
	"president/lobby/internal/accounts"
	"president/table"
)

var partingKeys = map[accounts.PartingCause]message.Key{
	accounts.GoneTooLong:  "notice.gone-too-long",
	accounts.TableClosed:  "notice.closed-meanwhile",
	accounts.PauseExpired: "notice.pause-expired",
	accounts.WasRemoved:   "notice.removed-meanwhile",
}

// part tells a player why they are being sent to the lobby: now, or on their return.
func (l *Lobby) part(p *player, why message.Message, cause accounts.PartingCause) {
	if p.event != nil && cause != accounts.WasRemoved && (p.session == nil || cause == accounts.TableClosed) {
		return // they go back to their tournament's board
	}
	if p.notify(why); p.session == nil {
		p.Parting.Cause = cause
		l.accounts.Keep(p.Account)
	}
}

// tellForfeit is for a player who has left, and so will not see the round's result.
func (l *Lobby) tellForfeit(a *accounts.Account, change table.RatingChange) {
	switch p := l.players[a.TableID()]; {
	case change.After == change.Before:
	case p != nil && p.session != nil:
		p.notify(forfeited(change.Before, change.After))
	default:
		a.Parting.Before, a.Parting.After = change.Before, change.After
		l.accounts.Keep(a)
	}
}

func forfeited(before, after int) message.Message {
	return message.New("notice.forfeited").Int("before", before).Int("after", after)
}

// tellParting tells someone who has connected what became of their place.
func (l *Lobby) tellParting(p *player) {
	parting := p.Parting
	if parting == (accounts.Parting{}) {
		return
	}
	if p.notify(message.New(partingKeys[parting.Cause])); parting.Before != parting.After {
		p.notify(forfeited(parting.Before, parting.After))
	}
	p.Parting = accounts.Parting{}
	l.accounts.Save(p.Account)
}

// makeRoom closes the paused table that has fewest players, if all of them have dropped.
// Otherwise such tables could use up the limit for hours.
func (l *Lobby) makeRoom() {
	var least *room
	for _, r := range l.rooms.byAge() {
		if r.listed && r.summary.Paused && len(r.members.sessions()) == 0 && (least == nil || len(r.members) <= len(least.members)) {
			least = r
		}
	}
	if least != nil {
		l.close(least, message.Message{}, accounts.PauseExpired)
	}
}
