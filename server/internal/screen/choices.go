package screen

import "president/lobby"

// changeChoices changes the player's choices. They show at once, ahead of the next view.
func (e *env) changeChoices(change func(*lobby.Choices)) {
	change(&e.view.Choices)
	_ = e.session.Do(lobby.Choose{Choices: e.view.Choices})
}

func (e *env) switchBell() { e.changeChoices(func(c *lobby.Choices) { c.Silent = !c.Silent }) }

func (e *env) switchCounter() { e.changeChoices(func(c *lobby.Choices) { c.Counter = !c.Counter }) }

func (e *env) switchAutoPass() { e.changeChoices(func(c *lobby.Choices) { c.AutoPass = !c.AutoPass }) }

func (e *env) switchSuits() { e.changeChoices(func(c *lobby.Choices) { c.FourColour = !c.FourColour }) }
