package screen

import (
	"slices"

	"president/engine"
	"president/lobby"
	"president/table"
)

// An action is something to do at a table, other than a move.
type action struct {
	key          key
	label, about string
	offered      bool // the menu lists it now; if not, its key still says why
	menuOnly     bool // at the table its key means something else, or nothing
	social       bool // a practice table does not have it
	do           func(*env)
}

// actionsAt is every action, in the order of the menu.
func actionsAt(e *env) []action {
	t, company := e.view.Table, !e.venue.Solo
	all := []action{
		{key: "d", label: "Deal", about: "Start the game.", offered: mayDeal(t), do: command(session.Deal)},
		{key: "g", label: "Standings", about: "This game and the whole evening.", offered: true, do: openStandings},
		pauseAction(t),
		seatAction(t),
		{
			key: "l", label: "Leave after this round", about: "Play the round out, and then go to the lobby.",
			offered: mayLeaveAfter(t), do: leaveAfter,
		},
		{key: "i", label: "Copy the invitation", about: "The command that brings a friend here.", offered: company, social: true, do: copyInvitation},
		{key: "p", label: "People", about: "Mute someone or, as the host, remove them.", offered: company, social: true, do: openPeople},
		{key: "e", label: "Change the table", about: "Rules, seats, clock, pace and titles.", offered: t.Hosting, social: true, do: changeTable},
		keepAction(t),
		{
			key: "x", label: "Stop keeping this table", about: "End its name and its all-time standings.",
			offered: t.Keeping, menuOnly: true, do: confirmUnkeeping,
		},
		{key: "s", label: "Settings", about: "Suits, bell, card counter and auto-pass.", offered: true, do: func(e *env) { e.open(&settingsPage{}) }},
		{key: "?", label: "Rules and keys", about: "How this table plays.", offered: true, do: func(e *env) { e.open(&helpPage{rules: t.Rules}) }},
	}
	if t.Guide != nil {
		all = slices.DeleteFunc(all, func(a action) bool { return a.social })
	}
	return all
}

// command sends one of the session's commands, and shows why if it is refused.
func command(send func(session) error) func(*env) {
	return func(e *env) { e.try(send(e.session)) }
}

func seated(t *table.View) bool { return t.You != engine.NoSeat }

func inRound(t *table.View) bool { return t.Phase == table.Swapping || t.Phase == table.Playing }

func mayDeal(t *table.View) bool {
	return (t.Phase == table.Gathering || t.AwaitsHost) && (t.Hosting || seated(t) && !t.Options.Hosted)
}

func mayPause(t *table.View) bool { return seated(t) || t.Hosting }

func pauseAction(t *table.View) action {
	if t.PausedBy != "" {
		return action{key: "z", label: "Unpause", about: "Play goes on, with the time that was left.", offered: mayPause(t), do: command(session.Unpause)}
	}
	return action{key: "z", label: "Pause", about: "Stop the clock and the bots for everyone.", offered: mayPause(t) && t.Pausable, do: command(session.Pause)}
}

// seatAction gives up a seat, or undoes that.
func seatAction(t *table.View) action {
	a := action{key: "o", offered: true, social: true, do: command(session.Resume)}
	switch {
	case t.Where == table.SittingOut:
		a.label, a.about = "Play again", "Go to the front of the queue."
	case t.Where == table.Watching:
		a.label, a.about, a.do = "Ask for a seat", "Join the queue.", askForSeat
	case seated(t) && t.Seats[t.You].Plan != table.PlaysOn:
		a.label, a.about = "Play on", "Keep your seat after this round."
	default:
		a.label, a.about, a.do = "Sit out", "Give up your seat at the next deal, and keep your points.", command(session.SitOut)
	}
	return a
}

// changeTable refuses at once, rather than after the form has been filled in.
func changeTable(e *env) {
	switch t := e.view.Table; {
	case t.Hosting:
		openChangeForm(e)
	case t.Host == "":
		e.refuse("Quick play cannot be changed; set up a table of your own")
	default:
		e.refuse("Only the host, " + t.Host + ", can change the table")
	}
}

func askForSeat(e *env) { e.try(e.session.Join(string(e.view.Table.Code))) }

func keepAction(t *table.View) action {
	a := action{
		key: "k", label: "Keep this table", about: "Name it, and open it again next week with its standings.",
		offered: t.Hosting && t.Name == "" || t.Keeping, menuOnly: true, do: askTableName,
	}
	if t.Keeping {
		a.label, a.about = "Rename this table", "It is kept as "+string(t.Name)+"."
	}
	return a
}

func askTableName(e *env) {
	e.ask(prompt{
		title: "Keep this table", question: "Under what name?", action: "keep",
		about:   "5 to 16 letters or digits. Joining by that name opens it again, with its rules and standings.",
		initial: string(e.view.Table.Name), limit: lobby.MaxTableName,
	}, e.session.Keep)
}

func confirmUnkeeping(e *env) {
	e.confirm(confirmation{
		question: "Stop keeping " + string(e.view.Table.Name) + "?",
		detail:   "Play goes on, but its standings end when the table closes.",
		yes:      "stop keeping", no: "keep",
	}, func() error { return e.session.Unkeep("") })
}
