package main

import (
	"strings"

	"president/lobby"
	"president/server"
)

// door is what the flags say of who gets in.
type door struct {
	public, allow, password, admins bool
	admissions                      bool // admins have let in keys, or invited some

	local string // the networks of --local
}

func (c *serveCommand) door(admissions []lobby.Admission) door {
	return door{
		public: c.Public, allow: c.Allow != "", password: c.PasswordFile != "", admins: c.Admins != "",
		admissions: len(admissions) > 0, local: listNetworks(networks(c.Local)),
	}
}

func (d door) String() string {
	if d.public || d.local == "" {
		return d.rule()
	}
	return d.rule() + "\nThe local network is " + d.local + "."
}

func (d door) rule() string {
	var proofs []string
	if d.allow {
		proofs = append(proofs, "a key in --allow")
	}
	if d.password {
		proofs = append(proofs, "the password")
	}
	if d.admins && len(proofs) > 0 {
		proofs = append(proofs, "an admin's key")
	}
	if d.admissions && len(proofs) > 0 {
		proofs = append(proofs, "a key that an admin allowed or invited")
	}
	proof := strings.Join(proofs, " or ")

	switch {
	case d.public && proof == "":
		return "Everyone who can reach this port gets in."
	case d.public:
		return "Any address gets in, but only with " + proof + "."
	case proof == "":
		return "Only the local network gets in; --public lets everyone in."
	default:
		return "Only the local network gets in, and only with " + proof + "."
	}
}

func listNetworks(networks server.Networks) string {
	var words []string
	for _, network := range networks {
		words = append(words, network.String())
	}
	return strings.Join(words, ", ")
}
