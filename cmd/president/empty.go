package main

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/alecthomas/kong"
)

// neverEmpty is the flags for which an empty value, as a shell makes of a variable
// that is not set, would silently take away a lock or lead to another server's files.
var neverEmpty = []string{"allow", "password-file", "admins", "local", "proxy-from", "data", configFlag}

// refuseEmpty refuses those flags when they are empty. An empty variable or line of the
// config file counts as unset, and is refused only where that would let more people in.
func refuseEmpty(ctx *kong.Context, emptyVariables []string) error {
	isUnset := func(name string) bool {
		flag := flagNamed(ctx.Flags(), name)
		return flag != nil && isEmpty(flag.Target)
	}
	asksNothing, public := isUnset("allow") && isUnset("password-file"), !isUnset("public")

	for _, step := range ctx.Path {
		if step.Flag == nil || !slices.Contains(neverEmpty, step.Flag.Name) || !isUnset(step.Flag.Name) {
			continue
		}
		switch name := step.Flag.Name; {
		case !step.Resolved:
			return fmt.Errorf("--%s is empty; give it a value, or leave it out", name)
		case public && asksNothing && (name == "allow" || name == "password-file"):
			return fmt.Errorf("%s is empty in the config file, so everyone would get in; name a file, or delete the line", name)
		}
	}

	widens := map[string]bool{"allow": asksNothing, "password-file": asksNothing, "local": !public, configFlag: true}
	for _, flag := range ctx.Flags() {
		if widens[flag.Name] && isUnset(flag.Name) && slices.Contains(emptyVariables, flag.Envs[0]) {
			return fmt.Errorf("%s is empty, which could let in more people than you meant; give it a value, or unset it", flag.Envs[0])
		}
	}
	return nil
}

func isEmpty(value reflect.Value) bool {
	return value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0
}
