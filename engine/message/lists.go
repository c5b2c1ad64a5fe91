package message

import "time"

// And lists things that all hold: "a, b and c".
func And[V Value](items ...V) Message { return join("list.comma", "list.and", items) }

// Or lists things to choose from: "a, b or c".
func Or[V Value](items ...V) Message { return join("list.comma", "list.or", items) }

// Commas lists things with nothing more before the last: "a, b, c".
func Commas[V Value](items ...V) Message { return join("list.comma", "list.comma", items) }

// Sentences puts whole sentences one after another.
func Sentences(all ...Message) Message { return join("list.sentences", "list.sentences", all) }

// join leaves out the messages that say nothing.
func join[V Value](between, beforeLast Key, items []V) Message {
	said := make([]Value, 0, 8) // most lists fit, and then it stays off the heap
	for _, item := range items {
		if m, ok := Value(item).(Message); !ok || !m.IsZero() {
			said = append(said, item)
		}
	}
	switch len(said) {
	case 0:
		return Message{}
	case 1:
		return Just(said[0])
	}
	list := said[0]
	for _, item := range said[1 : len(said)-1] {
		list = pair(between, list, item)
	}
	return pair(beforeLast, list, said[len(said)-1])
}

func pair(key Key, first, last Value) Message {
	return Message{Key: key, Values: []Named{{"first", first}, {"last", last}}}
}

// Just is a value on its own, where a message is wanted.
func Just(v Value) Message { return New("list.just").With("it", v) }

// Texts makes values of names or codes.
func Texts[S ~string](all []S) []Text {
	texts := make([]Text, len(all))
	for i, s := range all {
		texts[i] = Text(s)
	}
	return texts
}

// Wait is a time in whole hours or minutes, or else in seconds, rounded up.
func Wait(d time.Duration) Message {
	switch {
	case d > time.Hour && d%time.Hour == 0:
		return New("count.hours").Count(int(d / time.Hour))
	case d > 0 && d%time.Minute == 0:
		return New("count.minutes").Count(int(d / time.Minute))
	}
	return New("count.seconds").Count(int((d + time.Second - 1) / time.Second))
}
