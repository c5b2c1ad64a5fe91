package lines

import (
	"strings"

	"president/engine/message"
)

// withCode fills {code}, and {spelt}, which keeps a screen reader from pronouncing it as a word.
func withCode[Code ~string](m message.Message, code Code) message.Message {
	return m.Text("code", string(code)).Text("spelt", strings.Join(strings.Split(string(code), ""), " "))
}

func points(n int) message.Message { return message.New("count.points").Count(n) }
