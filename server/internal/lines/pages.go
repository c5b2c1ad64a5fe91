package lines

import (
	"strings"

	"president/engine"
	"president/engine/message"
	"president/server/internal/frontend"
	"president/server/internal/narrate"
)

// HelpPage lists the commands of the line modes. It has no final newline.
func HelpPage(p *narrate.Printer) string {
	return helpPage(p, textCommands(nil)) + "\n" + p.Key("text-help.short-moves")
}

func helpPage(p *narrate.Printer, all frontend.Table[action]) string {
	return p.Key("text-help.one-a-line") + "\n" + all.Help(p)
}

// RulesPage explains a rule line, or the rules in force if the line is empty. It has
// no final newline.
func RulesPage(p *narrate.Printer, line string, inForce engine.Rules) (string, error) {
	rules := inForce
	if line != "" {
		if err := rules.UnmarshalText([]byte(line)); err != nil {
			return "", err
		}
	}
	page := []string{p.Text(message.New("text-help.rules").Text("line", rules.String()))}
	for _, topic := range p.Explain(rules) {
		page = append(page, p.Text(message.New("text-help.topic").Text("name", topic.Name).Text("text", topic.Text)))
		if topic.Example != "" {
			page = append(page, p.Text(message.New("text-help.example").Text("text", topic.Example)))
		}
	}
	return strings.Join(page, "\n"), nil
}
