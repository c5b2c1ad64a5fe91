package lines

import (
	"strings"

	"president/engine"
	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/protocol"
	"president/table"
)

var coachSettings = map[string]lobby.Coach{"on": lobby.CoachOn, "off": lobby.CoachOff, "auto": lobby.AutoCoach}

var coachStates = [...]message.Key{
	lobby.AutoCoach: "confirmed.coach-auto",
	lobby.CoachOn:   "confirmed.coach-on",
	lobby.CoachOff:  "confirmed.coach-off",
}

func (g *game) setCoach(c protocol.Command) error {
	choices := g.view.Choices
	if c.Args != "" {
		setting, ok := coachSettings[strings.ToLower(c.Args)]
		if !ok {
			return message.New("input.coach")
		}
		choices.Coach = setting
		_ = g.player.Do(lobby.Choose{Choices: choices}) // fails only once the session has ended
	}
	g.notify(message.New(coachStates[choices.Coach]))
	return nil
}

// coach says tips, unless the listener is away and would miss them.
func (n *narrator) coach(tips []narrate.Tip) {
	if n.table == nil || isAway(n.table) || n.daily != nil && n.table.Phase == table.Between { // those are of points
		return
	}
	for _, tip := range tips {
		n.tell(tip.Words)
		n.untold &^= tip.Rule
		n.told |= tip.Rule
	}
}

func (n *narrator) coached() (told engine.Tips) {
	told, n.told = n.told, 0
	return told
}

// coached is empty, as a program is not coached.
func (*reporter) coached() engine.Tips { return 0 }
