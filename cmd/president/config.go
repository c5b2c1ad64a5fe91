package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/alecthomas/kong"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const configFlag = "config"

// installation is the flags by which a command finds a server's files.
type installation struct {
	Config string `type:"path" default:"" placeholder:"FILE" help:"Settings in TOML, named like the flags. Flags and variables outrank it."`
	Data   string `type:"path" default:"" placeholder:"DIR" help:"Folder for the host key and the database (default: president in your data folder)."`
}

// BeforeResolve is called by kong, to read the config file. [kong.ConfigFlag] would
// miss one that only the environment names.
func (installation) BeforeResolve(ctx *kong.Context) error {
	path := ctx.FlagValue(flagNamed(ctx.Flags(), configFlag)).(string)
	if path == "" {
		return nil
	}
	file, err := readConfig(path, settings(ctx.Model))
	if err != nil {
		return fmt.Errorf("config file %s: %w", path, err)
	}
	ctx.AddResolver(kong.ResolverFunc(file.resolve))
	return nil
}

// settings is the flags that a config file may set: those of serve, whichever
// command reads it.
func settings(app *kong.Application) []*kong.Flag {
	return slices.DeleteFunc(slices.Clone(app.DefaultCmd.Flags), func(flag *kong.Flag) bool { return flag.Name == configFlag })
}

func flagNamed(flags []*kong.Flag, name string) *kong.Flag {
	if i := slices.IndexFunc(flags, func(flag *kong.Flag) bool { return flag.Name == name }); i >= 0 {
		return flags[i]
	}
	return nil
}

// config is a config file's values, by the names of their flags.
type config map[string]configValue

// configValue is a TOML string, number, boolean or list as text, so that its flag can
// read it as it would an argument.
type configValue struct {
	text   string
	isList bool
}

var errNotOneValue = errors.New("a setting is one string, number or boolean, and the file has no [sections]")

func (v *configValue) UnmarshalTOML(value any) error {
	switch value := value.(type) {
	case string, int64, float64, bool:
		v.text = fmt.Sprint(value)
		return nil
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = fmt.Sprint(item)
		}
		v.text, v.isList = strings.Join(items, ","), true
		return nil
	}
	return errNotOneValue
}

// readConfig checks every value, so that a bad one does not lie in wait behind a flag.
func readConfig(path string, settings []*kong.Flag) (config, error) {
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(raw)) // PowerShell writes UTF-16
	if err != nil {
		return nil, err
	}
	var file config
	if _, err := toml.Decode(text, &file); err != nil {
		// The library quotes a bad value, which for a key such as password is a secret.
		if syntax, ok := errors.AsType[toml.ParseError](err); ok && flagNamed(settings, syntax.LastKey) == nil && meantFlag(syntax.LastKey, settings) != nil {
			return nil, unknownKey(syntax.LastKey, settings)
		}
		return nil, fmt.Errorf("%w\nwrite each setting in TOML, as in turn-time = \"30s\", public = true or local = [\"10.0.0.0/8\"]", err)
	}
	for _, key := range slices.Sorted(maps.Keys(file)) {
		flag := flagNamed(settings, key)
		if flag == nil {
			return nil, unknownKey(key, settings)
		}
		if file[key].isList && !flag.IsSlice() {
			return nil, fmt.Errorf("%s = [%s]: %w", key, file[key].text, errNotOneValue)
		}
		if flag.Tag.Type == "path" {
			file[key] = file[key].startingAt(filepath.Dir(path))
		}
		if err := file[key].check(flag); err != nil {
			return nil, fmt.Errorf("%s: %w", key, err)
		}
	}
	return file, nil
}

// startingAt anchors a relative path, as a service's working folder is no use for that.
func (v configValue) startingAt(dir string) configValue {
	if v.text == "" || filepath.IsAbs(v.text) || strings.HasPrefix(v.text, "~/") {
		return v
	}
	return configValue{text: filepath.Join(dir, v.text)}
}

func (v configValue) check(flag *kong.Flag) error {
	argument := kong.Scan().PushTyped(v.text, kong.FlagValueToken)
	scratch := reflect.New(flag.Target.Type()).Elem()
	return flag.Mapper.Decode(&kong.DecodeContext{Value: flag.Value, Scan: argument}, scratch)
}

// resolve gives way to the environment, which kong would rank below the file.
func (c config) resolve(_ *kong.Context, _ *kong.Path, flag *kong.Flag) (any, error) {
	value, inFile := c[flag.Name]
	if !inFile || slices.ContainsFunc(flag.Envs, inEnvironment) {
		return nil, nil
	}
	return value.text, nil
}

func inEnvironment(name string) bool {
	_, set := os.LookupEnv(name)
	return set
}
