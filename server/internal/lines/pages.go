package lines

import (
	"strings"

	"president/engine"
	"president/server/internal/frontend"
	"president/server/internal/narrate"
)

// HelpPage lists the commands of the line modes. It has no final newline.
func HelpPage() string {
	return helpPage(textCommands(nil)) + "\nIn text, cards alone play or give them, as in 9 9, and p passes."
}

func helpPage(all frontend.Table[action]) string {
	return "Type one command on each line.\n" + all.Help()
}

// RulesPage explains a rule line, or the rules in force if the line is empty. It has
// no final newline.
func RulesPage(line string, inForce engine.Rules) (string, error) {
	rules := inForce
	if line != "" {
		if err := rules.UnmarshalText([]byte(line)); err != nil {
			return "", err
		}
	}
	page := []string{"Rules: " + rules.String() + "."}
	for _, topic := range narrate.English.Explain(rules) {
		page = append(page, topic.Name+": "+topic.Text)
		if topic.Example != "" {
			page = append(page, "Example: "+topic.Example)
		}
	}
	return strings.Join(page, "\n"), nil
}
