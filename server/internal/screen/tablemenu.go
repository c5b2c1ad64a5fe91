package screen

import (
	"president/engine/message"
	"president/table"
)

func openTableMenu(e *env) {
	e.open(&menuPage{closes: true, entries: func(e *env) []binding { return e.table().ownKeys(e) }, title: func(e *env, f *frame) {
		if t := e.view.Table; t.Guide != nil {
			f.title(t.Guide.Title, "")
		} else {
			f.title(say("tablemenu.title").Text("table", tableName(t)), e.words.Text(hostedBy(t)))
		}
	}})
}

func hostedBy(t *table.View) message.Message {
	if t.Host == "" {
		return message.Message{}
	}
	return say("tablemenu.host").Who(message.Person{Name: t.Host, You: t.Hosting})
}
