package admissions

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode"

	"president/engine/spelling"
)

// Code is an invitation's secret, as shown or as typed.
type Code string

// lookalikes reads digits that no code has as the letters that they resemble.
var lookalikes = strings.NewReplacer("0", "O", "1", "I", "8", "B")

// newCode has 80 random bits, too many to search for even with its digest in hand.
func newCode() Code {
	text := rand.Text() // base 32
	return Code(strings.Join([]string{text[:4], text[4:8], text[8:12], text[12:16]}, "-"))
}

// digest is the same in any letter case, and with any spaces or punctuation.
func (c Code) digest() string {
	groups := strings.FieldsFunc(spelling.Narrow(string(c)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	sum := sha256.Sum256([]byte(lookalikes.Replace(strings.ToUpper(strings.Join(groups, "")))))
	return hex.EncodeToString(sum[:])
}
