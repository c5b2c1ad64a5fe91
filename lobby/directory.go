package lobby

import (
	"fmt"
	"strings"

	"president/table"
)

// directory finds profiles.
type directory struct {
	byID   map[table.PlayerID]*profile
	byName map[string]*profile // in lower case
	byKey  map[credential]*profile
}

func newDirectory() directory {
	return directory{map[table.PlayerID]*profile{}, map[string]*profile{}, map[credential]*profile{}}
}

func (d directory) add(p *profile) {
	d.byID[p.tableID()], d.byName[strings.ToLower(p.Name)] = p, p
	for _, c := range p.Credentials {
		if !p.Guest {
			d.byKey[c] = p
		}
	}
}

func (d directory) remove(p *profile) {
	delete(d.byID, p.tableID())
	delete(d.byName, strings.ToLower(p.Name))
	for _, c := range p.Credentials {
		delete(d.byKey, c)
	}
}

func (d directory) named(name string) *profile { return d.byName[strings.ToLower(table.Clean(name))] }

// find is named, with an error for the one who asked.
func (d directory) find(name string) (*profile, error) {
	if p := d.named(name); p != nil {
		return p, nil
	}
	return nil, fmt.Errorf("%w called %.32q", ErrNoSuchPlayer, name)
}
