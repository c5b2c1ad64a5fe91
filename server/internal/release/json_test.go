package release

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
)

// object is a JSON object whose fields are not known in advance.
type object = map[string]any

func parse[T any](t *testing.T, line string) T {
	t.Helper()
	var value T
	if err := json.Unmarshal([]byte(line), &value); err != nil {
		t.Fatalf("%v in %q", err, line)
	}
	return value
}

// addFields adds the path and type of each value, as in "state.seats[].name string".
func (n names) addFields(path string, value any) {
	switch value := value.(type) {
	case object:
		for key, field := range value {
			n.addFields(path+"."+key, field)
		}
	case []any:
		for _, item := range value {
			n.addFields(path+"[]", item)
		}
	case float64:
		n[path+" number"] = true
	case string, bool:
		n[fmt.Sprintf("%s %T", path, value)] = true
	}
}

// includes reports whether got is want, apart from any fields that were added since.
func includes(got, want any) bool {
	switch want := want.(type) {
	case object:
		fields, ok := got.(object)
		for key, value := range want {
			if field, has := fields[key]; !has || !includes(field, value) {
				return false
			}
		}
		return ok
	case []any:
		items, ok := got.([]any)
		return ok && slices.EqualFunc(items, want, includes)
	}
	return got == want
}

func wantLines(t *testing.T, what string, got, want []string) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s has %d lines, want %d", what, len(got), len(want))
	}
	for i := range want {
		if !includes(parse[object](t, got[i]), parse[object](t, want[i])) {
			t.Errorf("line %d of %s is\n%s\nwant\n%s", i+1, what, got[i], want[i])
		}
	}
}

func TestOnlyAddedFieldsAreIgnored(t *testing.T) {
	want := parse[object](t, `{"turn":null,"seats":[{"cards":1}]}`)
	for line, included := range map[string]bool{
		`{"turn":null,"seats":[{"cards":1,"new":2}],"new":3}`: true,
		`{"seats":[{"cards":1}]}`:                             false,
		`{"turn":null,"seats":[{"cards":2}]}`:                 false,
		`{"turn":null,"seats":[{"cards":"1"}]}`:               false,
		`{"turn":null,"seats":[]}`:                            false,
	} {
		if got := includes(parse[object](t, line), want); got != included {
			t.Errorf("%s: got %v, want %v", line, got, included)
		}
	}
}
