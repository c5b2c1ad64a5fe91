package screen

import (
	"president/engine/message"
)

func openTableMenu(e *env) {
	e.open(&menuPage{closes: true, entries: func(e *env) []binding { return e.table().ownKeys(e) }, title: func(e *env, f *frame) {
		if t := e.view.Table; t.Guide != nil {
			f.title(t.Guide.Title, "")
		} else {
			f.title(say("tablemenu.title").Text("table", tableName(t)), e.words.Text(hostedBy(t.Host, t.Hosting)))
		}
	}})
}

func hostedBy(host string, you bool) message.Message {
	if host == "" {
		return message.Message{}
	}
	return say("tablemenu.host").Who(message.Person{Name: host, You: you})
}
