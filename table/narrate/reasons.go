package narrate

// shortReasons is the expert's longer reasons, for a phone's one row.
var shortReasons = map[string]string{
	"what your hand will miss least":          "missed least",
	"goes out first, whatever the answers":    "a sure way out",
	"going out that way would be a foul":      "avoids a foul",
	"keeps your sets together":                "keeps sets whole",
	"saves your good cards for later":         "saves good cards",
	"flies, and takes the trick":              "takes the trick",
	"turns the order round":                   "turns the order",
	"sheds cards that you may not go out on":  "avoids a foul",
	"sure to take the trick":                  "takes the trick",
	"skips the next player":                   "skips a player",
	"makes the next player match or pass":     "forces a match",
	"too many cards for the shortest hand":    "blocks a rival",
	"a good chance to take the trick":         "hard to beat",
	"sheds cards that are hard to play later": "hard to shed later",
	"sheds cards cheaply":                     "sheds cheaply",
}
