package picker

import (
	"cmp"
	"slices"

	"president/engine"
)

// menuKeys name a menu's entries. The bell and ASCII keep b and u on every page.
const menuKeys = "acdefghijklmnopqrstvwxyz"

// menuSize is the most entries in a menu.
const menuSize = len(menuKeys)

// Menu puts every legal play behind a letter or two.
type Menu []Entry

// Entry is one play, or several that a further menu tells apart.
type Entry struct {
	Key   Key
	Plays []engine.Play
}

// Menu lists all the legal plays: the sets by value, and then the runs by suit.
func (p *Picker) Menu() Menu {
	plays := slices.Clone(p.plays)
	slices.SortStableFunc(plays, func(a, b engine.Play) int { return cmp.Compare(p.family(a), p.family(b)) })
	if len(plays) <= menuSize {
		return menuOf(slices.Collect(slices.Chunk(plays, 1)))
	}
	var groups [][]engine.Play
	for i, play := range plays {
		if i == 0 || p.family(play) != p.family(plays[i-1]) || len(groups[len(groups)-1]) == menuSize {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], play)
	}
	if len(groups) > menuSize {
		return Entry{Plays: plays}.Menu()
	}
	return menuOf(groups)
}

// family numbers the sets of each value, and after them the runs of each suit.
func (p *Picker) family(play engine.Play) int {
	if play.IsRun() {
		return 1<<8 + int(play.Suits())
	}
	return int(p.view.Trick.Strength(play.Value))
}

// Menu divides an entry's plays evenly.
func (e Entry) Menu() Menu {
	return menuOf(slices.Collect(slices.Chunk(e.Plays, (len(e.Plays)+menuSize-1)/menuSize)))
}

func menuOf(groups [][]engine.Play) Menu {
	var menu Menu
	for i, plays := range groups {
		menu = append(menu, Entry{Key(menuKeys[i : i+1]), plays})
	}
	return menu
}
