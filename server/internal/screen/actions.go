package screen

import (
	"errors"

	"president/engine"
	"president/lobby"
	"president/table"
)

func seated(t *table.View) bool { return t.You != engine.NoSeat }

func inRound(t *table.View) bool { return t.Phase == table.Swapping || t.Phase == table.Playing }

func mayDeal(t *table.View) bool {
	return (t.Phase == table.Gathering || t.AwaitsHost) && (t.Hosting || seated(t) && !t.Options.Hosted)
}

// mayAskForDeal reports whether the player waits for a host, whose role passes on if they do not answer.
func mayAskForDeal(t *table.View) bool {
	return (t.Phase == table.Gathering || t.AwaitsHost) && seated(t) && !mayDeal(t)
}

func mayPause(t *table.View) bool { return seated(t) || t.Hosting }

// deal deals, or asks a host who is connected to, which the table then announces.
func deal(e *env) {
	if err := e.session.Act(table.Deal{}); !errors.Is(err, table.ErrNotHost) || e.view.Table.HostGone {
		e.try(err)
	}
}

func resume(e *env) { e.send(table.Resume{}) }

func askForSeat(e *env) { e.try(e.session.Do(lobby.Join{Table: string(e.view.Table.Code)})) }

func askTableName(e *env) {
	e.ask(prompt{
		title: "tablemenu.keep", question: "dialog.keep", action: "keys.keep",
		about:   "dialog.keep-about",
		initial: string(e.view.Table.Name), limit: lobby.MaxTableName,
	}, func(name string) error { return e.session.Do(lobby.Keep{Name: name}) })
}

func confirmUnkeeping(e *env) {
	e.confirm(confirmation{
		question: say("dialog.unkeep").Text("table", string(e.view.Table.Name)),
		detail:   say("dialog.unkeep-about"),
		yes:      "keys.unkeep", no: "keys.keep",
	}, func() error { return e.session.Do(lobby.Unkeep{}) })
}
