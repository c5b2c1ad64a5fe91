package admin

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"charm.land/log/v2"

	"president/lobby"
	"president/server/internal/access"
	"president/server/internal/frontend"
)

const (
	everyoneGetsIn = "This server asks for no key or password, so everyone who reaches it gets in. " +
		"The list counts once it is started with --allow or --password-file."
	expiryLayout = "2006-01-02 15:04 MST"
)

// Door is what the commands about who gets in need besides the lobby.
type Door struct {
	Guard       *access.Guard
	Caller      lobby.Arrival          // the admin who asks
	Address     frontend.Address       // where friends reach the server
	Fingerprint string                 // of the host key
	Input       func() (string, error) // standard input
	Banned      func(lobby.Arrival) bool
}

func (d Door) allow(host lobby.Admin, text string) (answer string, err error) {
	if text == "" || text == "-" {
		if text, err = d.Input(); err != nil {
			return "", err
		}
	}
	keys, err := access.ParsePasted(text)
	if err != nil {
		return "", frontend.UsageError{Why: err}
	}
	var said []string
	for i, key := range keys {
		if err := host.Allow(key.Fingerprint, key.Comment); err != nil {
			if len(keys) > 1 {
				err = fmt.Errorf("stopped at key %d of %d: %w", i+1, len(keys), err)
			}
			return "", err
		}
		said = append(said, "Allowed "+key.Fingerprint+".")
		if d.Banned(lobby.Arrival{Key: key.Fingerprint}) {
			said = append(said, "It is banned, and stays out until admin unban.")
		}
	}
	return d.withCaveat(said), nil
}

func (d Door) withCaveat(lines []string) string {
	if d.Guard.IsOpen() {
		lines = append(lines, everyoneGetsIn)
	}
	return strings.Join(lines, "\n")
}

func (d Door) disallow(host lobby.Admin, target string) (string, error) {
	if keys, err := access.ParsePasted(target); err == nil {
		target = keys[0].Fingerprint
	}
	ended, err := host.Disallow(target)
	if err != nil {
		return "", err
	}
	if len(ended) == 0 {
		if file := d.fileOf(target); file != "" {
			return "", fmt.Errorf("that key is in the %s, which only the host edits; admin ban keeps it from playing", file)
		}
		return "", errors.New("no key or invitation has that fingerprint, name or code; admin allowed lists them")
	}
	var said []string
	for _, p := range ended {
		switch file := d.fileOf(p.Key); {
		case p.Key == "":
			said = append(said, "Withdrew the invitation for "+p.Name+".")
		case file != "":
			said = append(said, "Took "+p.Key+" off the list, but it is in the "+file+" too, and still gets in.")
		default:
			said = append(said, "Disallowed "+p.Key+".")
		}
		for _, here := range host.Players() {
			if p.Key != "" && here.Key == p.Key {
				said = append(said, here.Name+" stays connected with it; admin kick ends that.")
			}
		}
	}
	return d.withCaveat(said), nil
}

// fileOf names the file that lets in the key with this fingerprint or name, if one does.
func (d Door) fileOf(target string) string {
	letsIn := func(l access.Listing) bool {
		return !l.Expired && (l.Key == target || strings.EqualFold(l.Comment, target))
	}
	switch allowed, admins := d.Guard.InFiles(); {
	case slices.ContainsFunc(admins, letsIn):
		return "admins file"
	case slices.ContainsFunc(allowed, letsIn):
		return "allow file"
	}
	return ""
}

func (d Door) allowed(host lobby.Admin, _ string) (string, error) {
	rows := [][]string{{"Key", "From", "Name"}}
	add := func(key, from, name string) {
		rows = append(rows, []string{marked(cmp.Or(key, "invitation"), d.Banned(lobby.Arrival{Key: key}), "banned"), from, name})
	}
	allowed, admins := d.Guard.InFiles()
	for _, l := range admins {
		add(l.Key, marked("admins file"+l.Terms, l.Expired, "expired"), l.Comment)
	}
	for _, l := range allowed {
		add(l.Key, marked("allow file"+l.Terms, l.Expired, "expired"), l.Comment)
	}
	for _, p := range host.Admissions() {
		if p.Key == "" {
			add("", "until "+p.Expires.Local().Format(time.DateOnly), p.Name)
		} else {
			add(p.Key, "added "+p.Since.Format(time.DateOnly), p.Name)
		}
	}
	return d.withCaveat([]string{grid(rows)}), nil
}

func (d Door) invite(host lobby.Admin, name string) (string, error) {
	if d.Guard.IsOpen() {
		return "", fmt.Errorf("this server asks for no key or password, so a friend needs no code, only %s; "+
			"to make it by invitation, start it with --allow FILE, which may be empty", d.Address.Command())
	}
	code, invitation, err := host.Invite(name)
	return fmt.Sprintf("Send this to %s:\n\n    %s\n    The server's fingerprint: %s\n    Invitation code: %s\n\n"+
		"It lets in one SSH key for good, if it is used by %s.\nIt is not shown again. To take it back: admin disallow %[1]s",
		invitation.Name, d.Address.Command(), d.Fingerprint, code, invitation.Expires.Local().Format(expiryLayout)), err
}

func (d Door) reload(host lobby.Admin, _ string) (string, error) {
	var warnings strings.Builder
	if err := d.Guard.ReloadFor(d.Caller.Key, d.Caller.Addr, log.New(&warnings)); err != nil {
		return "", fmt.Errorf("%w\na file that cannot be used admits nobody until a reload works; any other was reloaded", err)
	}
	host.Log().Info("admin reloaded the files")
	allowed, admins := d.Guard.InFiles()
	return warnings.String() + fmt.Sprintf("Reloaded. Keys in the allow file: %d. In the admins file: %d.",
		len(access.InForce(allowed)), len(access.InForce(admins))), nil
}
