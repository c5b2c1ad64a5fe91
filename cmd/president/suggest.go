package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/alecthomas/kong"

	"president/internal/spelling"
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

// looseSetting matches a setting as in TOML, YAML, a file of variables or a command line.
var looseSetting = regexp.MustCompile(`^\s*(?:--)?([\w-]+)\s*[=: ]\s*(.*?)(?:\s+#.*)?\s*$`)

// explainSyntax shows how to write the line that TOML refused, if its meaning is plain.
func explainSyntax(syntax toml.ParseError, text string, settings []*kong.Flag) error {
	lines := strings.Split(text, "\n")
	number := syntax.Position.Line
	if number < 1 || number > len(lines) { // a dotted key has no line
		return fmt.Errorf("%s: %s", syntax.LastKey, syntax.Message)
	}
	line := strings.TrimSpace(lines[number-1])
	if strings.Contains(line, "\r") {
		return errors.New("its lines end in CR alone; save it with LF or CRLF")
	}
	spaced := strings.ReplaceAll(line, "\u00a0", " ") // as pasted from a web page
	// A line that is good by itself has another fault, such as a key that is set twice.
	if parts := looseSetting.FindStringSubmatch(spaced); parts != nil && toml.Unmarshal([]byte(line), new(config)) != nil {
		flag := flagNamed(settings, parts[1])
		if flag == nil {
			return fmt.Errorf("line %d: %w", number, unknownKey(parts[1], settings))
		}
		if value, ok := tomlValue(parts[2], flag); ok {
			shown := strings.ReplaceAll(line, "\u00a0", "<no-break space>")
			return fmt.Errorf("line %d: %s is not TOML; write\n%s = %s", number, shown, flag.Name, value)
		}
	}
	return fmt.Errorf("line %d: %s\n%s", number, syntax.Message, line)
}

// tomlValue is a loosely typed value in TOML, if the flag would take it.
func tomlValue(typed string, flag *kong.Flag) (string, bool) {
	const quotes = "\"'“”‘’"
	text := strings.Trim(typed, quotes)
	switch {
	case flag.IsBool():
		value, ok := map[string]string{
			"true": "true", "yes": "true", "on": "true", "false": "false", "no": "false", "off": "false",
		}[strings.ToLower(text)]
		return value, ok
	case flag.IsSlice():
		items := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(quotes+"[], ", r) })
		text = strings.Join(items, ",")
		return `["` + strings.Join(items, `", "`) + `"]`, text != "" && configValue{text: text}.check(flag) == nil
	}
	return strconv.Quote(text), text != "" && configValue{text: text}.check(flag) == nil
}
