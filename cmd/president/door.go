package main

import (
	"log/slog"
	"net/netip"
	"strings"

	"president/lobby"
	"president/server"
)

// door is what the flags say of who gets in.
type door struct {
	public, allow, password, admins bool
	passes                          bool // admins have let in keys, or invited some

	local   string // the networks of --local
	exposed string // the public subnets that count as local without it
}

func (c *serveCommand) door(log *slog.Logger, passes []lobby.Pass) door {
	d := door{public: c.Public, allow: c.Allow != "", password: c.PasswordFile != "", admins: c.Admins != "", passes: len(passes) > 0}
	if d.local = listNetworks(prefixes(c.Local)); d.local == "" && !c.Listen.onLoopback() {
		d.exposed = listNetworks(server.PublicSubnets(log))
	}
	return d
}

func (d door) String() string {
	switch {
	case d.public:
		return d.rule()
	case d.local != "":
		return d.rule() + "\nThe local network is " + d.local + "."
	case d.exposed != "":
		return d.rule() + "\nWarning: this machine's public subnet counts as local: " + d.exposed +
			".\nOn a rented server that is other customers. Choose what counts with --local."
	}
	return d.rule()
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
	if d.passes && len(proofs) > 0 {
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

func listNetworks(networks []netip.Prefix) string {
	var words []string
	for _, network := range networks {
		words = append(words, network.String())
	}
	return strings.Join(words, ", ")
}
