package lobby

import (
	"errors"
	"testing"

	"president/lobby/internal/accounts"
)

func TestALinkTheWrongWayRoundNeedsAYes(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		old, fresh := keyed(t, l, "ann"), keyed(t, l, "phone")
		check(t, old.QuickPlay(), old.Deal())
		playRounds(t, 1, old)
		code, err := fresh.LinkCode()
		check(t, err, old.Leave())
		if got, _ := errors.AsType[LastKeyError](old.Link(code, false)); got != (LastKeyError{Name: "ann", Rounds: 1}) || len(old.history(t, "")) != 1 {
			t.Errorf("the link gave %+v", got)
		}
		if check(t, old.Link(code, true)); old.look().Name != "phone" {
			t.Errorf("after a yes the key plays as %s", old.look().Name)
		}
	})
}

func TestUnlinkingADevice(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		code, err := keyed(t, l, "ann").LinkCode()
		phone := keyed(t, l, "phone")
		check(t, err, phone.Link(code, false))
		spare, err := phone.LinkCode()
		laptop := keyed(t, l, "ann")
		devices, listErr := laptop.Devices()
		if check(t, err, listErr); len(devices) != 2 || devices[0] != (Device{"key-of-ann", "ann", true}) || devices[1] != (Device{"key-of-phone", "phone", false}) {
			t.Fatalf("the devices are %+v", devices)
		}
		if err := laptop.Unlink(devices[0]); !errors.Is(err, errThisDevice) {
			t.Errorf("unlinking the device in use: %v", err)
		}
		if check(t, laptop.Unlink(devices[1])); !errors.Is(laptop.Unlink(devices[1]), ErrNoSuchDevice) {
			t.Error("a device was unlinked twice")
		}
		phone = keyed(t, l, "phone")
		if err := phone.Link(spare, false); phone.look().Name != "phone" || !errors.Is(err, accounts.ErrBadLink) {
			t.Errorf("the phone is %s, and its old code gives %v", phone.look().Name, err)
		}
	})
}
