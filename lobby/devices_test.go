package lobby

import (
	"errors"
	"reflect"
	"testing"

	"president/lobby/internal/accounts"
	"president/table"
)

func TestALinkTheWrongWayRoundNeedsAYes(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		old, fresh := keyed(t, l, "ann"), keyed(t, l, "phone")
		check(t, old.Do(QuickPlay{}), old.Act(table.Deal{}))
		playRounds(t, 1, old)
		code, err := fresh.LinkCode()
		check(t, err, old.Do(Leave{}))
		if got := old.Do(Link{Code: code}); !reflect.DeepEqual(got, ErrLastKey.Text("name", "ann").Count(1)) || len(old.history(t, "")) != 1 {
			t.Errorf("the link gave %+v", got)
		}
		if check(t, old.Do(Link{Code: code, Abandon: true})); old.look().Name != "phone" {
			t.Errorf("after a yes the key plays as %s", old.look().Name)
		}
	})
}

func TestUnlinkingADevice(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		code, err := keyed(t, l, "ann").LinkCode()
		phone := keyed(t, l, "phone")
		check(t, err, phone.Do(Link{Code: code}))
		spare, err := phone.LinkCode()
		laptop := keyed(t, l, "ann")
		devices, listErr := laptop.Devices()
		if check(t, err, listErr); len(devices) != 2 || devices[0] != (Device{"key-of-ann", "ann", true}) || devices[1] != (Device{"key-of-phone", "phone", false}) {
			t.Fatalf("the devices are %+v", devices)
		}
		if err := laptop.Do(Unlink{Device: devices[0]}); !errors.Is(err, errThisDevice) {
			t.Errorf("unlinking the device in use: %v", err)
		}
		if check(t, laptop.Do(Unlink{Device: devices[1]})); !errors.Is(laptop.Do(Unlink{Device: devices[1]}), ErrNoSuchDevice) {
			t.Error("a device was unlinked twice")
		}
		phone = keyed(t, l, "phone")
		if err := phone.Do(Link{Code: spare}); phone.look().Name != "phone" || !errors.Is(err, accounts.ErrBadLink) {
			t.Errorf("the phone is %s, and its old code gives %v", phone.look().Name, err)
		}
	})
}
