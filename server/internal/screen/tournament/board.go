// Package tournament draws a tournament's board: who has come, the standings, each
// table's progress and the podium. It reads no keys, and keeps nothing.
package tournament

import (
	"slices"
	"strconv"
	"time"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	felt "president/server/internal/screen/board"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
)

// Scene is everything that is drawn.
type Scene struct {
	*lobby.TournamentView
	Invitation felt.Invitation
	Words      *phrase.Printer
	Reader     string // the name of the person who looks
	Now        time.Time
	Talk       []felt.Remark
	Chatting   bool
	Problem    string // why the last key was refused
	Chosen     int    // the table under the cursor, from 1; else 0
	ASCII      bool   // there are no blocks to make large letters of
}

// The room at which the layout changes.
const (
	wideFrom              = 70      // the tables are beside the standings
	largeWidth, largeRows = 120, 34 // letters are large, to be read across a room
)

// pageTime is how long a list that is too long shows each of its pages.
const pageTime = 8 * time.Second

type board struct {
	Scene
	c     *canvas.Canvas
	roomy bool
}

// Draw paints a scene in r, and returns where each table in sight is, by its number.
func Draw(c *canvas.Canvas, r canvas.Rect, scene Scene) map[int]canvas.Rect {
	b := &board{Scene: scene, c: c, roomy: r.W >= largeWidth && r.H >= largeRows}
	b.foot(&r)
	if b.Stage == lobby.OverStage {
		b.podium(r)
		return nil
	}
	b.headline(r.CutTop(1))
	if r.H > 12 {
		r.CutTop(1)
	}
	if b.Stage == lobby.GatherStage {
		b.gathering(r)
		return nil
	}
	var side canvas.Rect
	switch {
	case r.W < wideFrom && b.Stage == lobby.BreakStage && b.Seat > 0: // the foot says where the reader sits
	case r.W < wideFrom:
		side = r.CutBottom(min(len(b.Tables), r.H/3))
		r.CutBottom(min(1, r.H/8))
	default:
		side = r.CutRight(max(32, r.W*3/10, min(r.W/2, canvas.Width(b.Invitation.Command))))
		r.CutRight(3)
		b.wayIn(&side)
	}
	b.standings(r, 0)
	return b.tables(side)
}

// UntilChange is how long until the countdown moves or a page turns.
func UntilChange(t *lobby.TournamentBoard, now time.Time) time.Duration {
	if left := t.BreakEnds.Sub(now); left > 0 {
		return (left-1)%time.Second + 1
	}
	return now.Truncate(pageTime).Add(pageTime).Sub(now)
}

// page is the part of a list that is on show now.
func (b *board) page(length, room int) (from, to int) {
	if room < 1 || length == 0 {
		return 0, 0
	}
	from = int(b.Now.Unix()/int64(pageTime.Seconds())) % ceilDiv(length, room) * room
	return from, min(length, from+room)
}

func ceilDiv(n, by int) int { return (n + by - 1) / by }

// headline is a band with the stage, and what is left of a break.
func (b *board) headline(r canvas.Rect) {
	style, stage := canvas.Felt, narrate.TournamentStage(b.TournamentBoard, b.Reader)
	if b.PausedBy != "" {
		style, stage = canvas.Sign, message.New("tournament.paused").Text("name", b.PausedBy)
	}
	b.c.Fill(r, style, " ")
	if !b.BreakEnds.IsZero() && b.PausedBy == "" {
		left := ceilDiv(max(0, int(b.BreakEnds.Sub(b.Now).Milliseconds())), 1000)
		b.c.Right(r.CutRight(6), canvas.Sign.Text(" "+b.Words.Counted("felt.seconds", left)+" "))
	}
	b.c.Centre(r, b.filled(style, stage))
}

// foot takes the bottom of r for the talk, and for what the reader most needs to know.
func (b *board) foot(r *canvas.Rect) {
	talk, prompt := 1, 2
	switch {
	case b.Chatting:
		talk = r.H / 3
	case b.roomy:
		prompt = 1
	case r.W < wideFrom && r.H > 12:
		prompt = 3
	}
	felt.DrawTalk(b.c, r.CutBottom(talk), b.Talk)
	rows := r.CutBottom(prompt)
	lines := b.prompt().Balance(r.W)
	write(b.c.Centre, rows.CutBottom(len(lines)), lines)
}

func (b *board) prompt() canvas.Line {
	own := slices.IndexFunc(b.Standings, func(s lobby.TournamentStanding) bool { return s.Name == b.Reader })
	next := narrate.NextSeat(b.TournamentView, b.Reader)
	if b.Role == lobby.Directs && !next.IsZero() {
		next = message.New("tournament-board.sitting-out")
	}
	switch {
	case b.Problem != "":
		return canvas.Bad.Text(b.Problem)
	case b.Stage == lobby.GatherStage:
		start := message.New("tournament-board.start").Who(message.Person{Name: b.Host, You: b.Hosting})
		return b.Words.Stress(canvas.Plain, canvas.Accent, message.Sentences(next, start))
	case b.Stage == lobby.BreakStage && own >= 0 && b.Standings[own].Ready:
		return b.Words.Say(canvas.Muted, message.Sentences(next, message.New("tournament-board.ready")))
	case !next.IsZero():
		return b.Words.Say(canvas.Strong, next)
	case own < 0 || b.Standings[own].Rounds == 0:
		return nil
	}
	place := message.New("tournament-board.own-place").If(b.Stage == lobby.OverStage, "over")
	return b.Words.Stress(canvas.Plain, canvas.Strong, place.With("place", message.Ordinal(own+1)).Count(len(b.Standings)))
}

// gathering is how to join, over the names of those who have.
func (b *board) gathering(r canvas.Rect) {
	caption := b.Words.StressToFit(r.W, canvas.Muted, canvas.Strong, message.New("felt.invite").Text("key", narrate.InviteKey))
	if b.Invitation.Copied {
		caption = b.Words.Word(canvas.Good, "felt.copied")
	}
	lines := append([]canvas.Line{caption}, canvas.Info.Text(b.Invitation.Command).Wrap(r.W)...)
	if proof := b.Words.Say(canvas.Muted, message.New("felt.fingerprint").Text("fingerprint", b.Invitation.Fingerprint)); proof.Width() <= r.W {
		lines = append(lines, proof)
	}
	if command := b.largeCommand(r.W); b.roomy && command != nil {
		lines = slices.Concat(lines, []canvas.Line{nil}, command)
	} else if r.H >= 12 && !b.ASCII {
		lines = append(b.large(canvas.Strong, string(b.Code), r.W), lines...)
	}
	if r.H >= 12 {
		format := message.Sentences(narrate.TournamentFormat(b.Format), narrate.TournamentLength(b.Format))
		lines = slices.Concat(lines, []canvas.Line{nil}, b.Words.Say(canvas.Plain, format).Balance(r.W), []canvas.Line{nil})
	}
	write(b.c.Centre, r.CutTop(len(lines)), lines)
	b.arrivals(r)
}

// arrivals is everyone who has come, in a grid.
func (b *board) arrivals(r canvas.Rect) {
	width, height, largeCell := 0, 1, 1
	for _, s := range b.Standings {
		width = max(width, min(r.W, b.name(s).Width()+3))
		if b.roomy {
			largeCell = max(largeCell, b.large(canvas.Plain, s.Name, r.W)[1].Width()+4)
		}
	}
	if b.roomy && len(b.Standings) <= r.W/largeCell*(r.H/(letterRows+1)) {
		width, height = largeCell, letterRows+1
	}
	columns := max(1, min(len(b.Standings), r.W/max(1, width)))
	from, to := b.page(len(b.Standings), columns*(r.H/height))
	r = r.Middle(columns*width, r.H)
	for i, s := range b.Standings[from:to] {
		cell := canvas.Rect{X: r.X + i%columns*width, Y: r.Y + i/columns*height, W: width, H: height}
		if height == 1 {
			b.c.Centre(cell, b.name(s))
		} else {
			write(b.c.Centre, cell, b.large(b.styleOf(s), s.Name, width-2))
		}
	}
}

// wayIn takes the bottom of r to tell latecomers how to join, while a match is still to come.
func (b *board) wayIn(r *canvas.Rect) {
	if b.Match >= b.Format.Matches {
		return
	}
	lines := append([]canvas.Line{nil, b.Words.Word(canvas.Muted, "tournament-board.late")}, canvas.Info.Text(b.Invitation.Command).Wrap(r.W)...)
	if b.roomy && !b.ASCII {
		lines = slices.Concat(lines, []canvas.Line{nil}, b.large(canvas.Info, string(b.Code), r.W))
	}
	write(b.c.Left, r.CutBottom(min(len(lines), r.H/2)), lines)
}

func number(style canvas.Style, n int) canvas.Line { return style.Text(strconv.Itoa(n)) }

// filled is a sentence on a background of its own.
func (b *board) filled(style canvas.Style, m message.Message) canvas.Line {
	return style.Text(b.Words.Text(m))
}
