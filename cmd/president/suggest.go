package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"president/engine/spelling"
)

// otherWords is what else hosts call a setting, and its flag.
var otherWords = map[string]string{
	"port": "listen", "bind": "listen", "host": "listen", "addr": "listen", "ip": "listen",
	"password": "password-file", "passwd": "password-file", "pass": "password-file", "pwd": "password-file",
	"pw": "password-file", "passphrase": "password-file", "secret": "password-file", "token": "password-file",
	"allowed": "allow", "allowlist": "allow", "whitelist": "allow", "key": "allow", "keys": "allow",
	"auth": "allow", "authorized": "allow", "users": "allow", "admin": "admins",
	"private": "public", "lan": "local", "network": "local", "networks": "local", "subnet": "local", "subnets": "local",
	"proxy": "proxy-from", "proxies": "proxy-from", "dir": "data", "db": "data", "database": "data",
}

// meantFlag is the flag that an unknown name most likely stands for, or nil. It goes
// by spelling, and then by each word of the name.
func meantFlag(name string, flags []*kong.Flag) *kong.Flag {
	var names []string
	for _, flag := range flags {
		names = append(names, flag.Name)
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("-_. ", r) })
	for _, word := range slices.Concat([]string{name}, words) {
		meant, found := otherWords[spelling.Fold(word)]
		if !found {
			meant = spelling.Nearest(word, names)
		}
		if meant == "" && spelling.Nearest(word, []string{"password"}) != "" {
			meant = "password-file"
		}
		if flag := flagNamed(flags, meant); flag != nil {
			return flag
		}
	}
	return nil
}

func unknownKey(key string, settings []*kong.Flag) error {
	switch meant := meantFlag(key, settings); {
	case meant == nil:
		return fmt.Errorf("unknown key %q; the keys are the flags of president serve --help", key)
	case meant.Name == "listen":
		return fmt.Errorf("unknown key %q; did you mean listen, as in listen = %q?", key, meant.Default)
	default:
		return fmt.Errorf("unknown key %q; did you mean %s?", key, meant.Name)
	}
}
