// Examplebot plays its smallest legal move, in the arena or at a real table. It reads
// states on standard input and writes commands on standard output.
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
)

type message struct {
	Type, Phase    string
	Position, Give int
	Hand           []string
	Legal          [][]string
}

func main() {
	answered := -1 // a position can come twice, as when somebody joins the queue
	for in := json.NewDecoder(os.Stdin); ; {
		var m message
		if in.Decode(&m) != nil {
			return
		}
		switch {
		case m.Type != "state":
		case m.Phase == "lobby":
			answered = -1
			fmt.Println("queue")
		case m.Position == answered:
		case m.Give > 0:
			answered = m.Position
			fmt.Println("give", strings.Join(m.Hand[:m.Give], " "))
		case len(m.Legal) > 0 && len(m.Legal[0]) == 0:
			answered = m.Position
			fmt.Printf("pass @%d\n", m.Position)
		case len(m.Legal) > 0:
			answered = m.Position
			fmt.Printf("play %s @%d\n", strings.Join(m.Legal[0], " "), m.Position)
		}
	}
}
