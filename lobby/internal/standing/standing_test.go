package standing

import (
	"strings"
	"testing"

	"president/table"
)

func TestANameIsLettersOfAnyScriptAndNeverACode(t *testing.T) {
	for typed, want := range map[string]table.Name{
		"大富豪": "大富豪", "été": "été", "e\u0301te\u0301": "été", " Fridays ": "Fridays", "ｆｒｉｄａｙｓ": "fridays",
		"": "", "club": "", "ｃｌｕｂ": "", "two words": "", strings.Repeat("富", MaxName+1): "",
	} {
		if got, err := ParseName(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("ParseName(%q) = %q, %v; want %q", typed, got, err, want)
		}
	}
}
