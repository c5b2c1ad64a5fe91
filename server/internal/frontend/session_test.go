package frontend

import (
	"context"
	"log/slog"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"president/engine"
	"president/lobby"
	"president/table"
)

// light is the methods that cost no more than the key or the line that calls them.
var light = []string{"Changed", "Close", "Devices", "Done", "Err", "HasNews", "Neighbours", "Next"}

// A method that is added to lobby.Session fails this test until its cost is chosen.
func TestEveryMethodIsHeavyOrListedAsLight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		games, err := lobby.Open(lobby.Config{Rules: engine.DefaultRules(), Log: slog.New(slog.DiscardHandler)})
		if err != nil {
			t.Fatal(err)
		}
		defer games.Close()
		player, err := games.Connect(t.Context(), lobby.Arrival{User: "ann", Key: "ann"})
		if err != nil {
			t.Fatal(err)
		}
		player.Close() // so that the calls change nothing

		s := NewSession(player)
		if _, _ = s.Act(table.Play{}), s.Do(lobby.Say{}); !s.Pacer.paidAt.IsZero() {
			t.Error("a move or a line of chat is charged as heavy")
		}

		for method := range reflect.TypeFor[*lobby.Session]().Methods() {
			if slices.Contains(light, method.Name) {
				continue
			}
			s := NewSession(player)
			callWithZeros(t.Context(), reflect.ValueOf(s).MethodByName(method.Name))
			if time.Until(s.Pacer.paidAt) != HeavyCost {
				t.Errorf("%s is not paced: give it a line in heavy.go, or list it as light", method.Name)
			}
		}
	})
}

func callWithZeros(ctx context.Context, method reflect.Value) {
	var args []reflect.Value
	for param := range method.Type().Ins() {
		arg := reflect.Zero(param)
		if param == reflect.TypeFor[context.Context]() {
			arg = reflect.ValueOf(ctx)
		}
		args = append(args, arg)
	}
	method.Call(args)
}
