package engine

import (
	"cmp"
	"slices"
)

// rule is a setting and all that follows from it. Each is in a file rule_NAME.go, which
// registers it. Only its id, its setting and a menu entry are needed.
type rule struct {
	id      ruleID
	setting setting
	menu    []Option
	powers  func(*Rules) powers // what it makes cards do
	topics  []topic             // its paragraphs in the rules in force
	events  []event             // what is told when it acts
	tips    func(Rules) []Tip
}

// ruleID is a rule's place in a rule line, and where a [stored] setting keeps its value.
type ruleID uint8

const maxRules = 48

// ruleBook is every rule, by its id. It and the lists made from it are complete once the package is loaded.
var (
	ruleBook []rule
	settings []*setting
)

func register(r rule) {
	i, taken := slices.BinarySearchFunc(ruleBook, r.id, func(r rule, id ruleID) int { return cmp.Compare(r.id, id) })
	if taken || r.id >= maxRules {
		panic("the rule " + r.setting.name + " needs a free id") // any test finds this
	}
	ruleBook, settings = slices.Insert(ruleBook, i, r), slices.Insert(settings, i, &r.setting)
	options, events = append(options, r.menu...), append(events, r.events...)
	slices.SortFunc(options, func(a, b Option) int { return cmp.Or(cmp.Compare(a.group, b.group), a.order-b.order) })
	slices.SortFunc(events, func(a, b event) int { return a.order - b.order })
}
