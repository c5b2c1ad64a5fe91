package screen

import (
	"context"
	"slices"
	"time"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"president/lobby"
	"president/server/internal/screen/board"
	"president/server/internal/screen/canvas"
	"president/table"
)

// A page is one screenful, or a question laid over one.
type page interface {
	draw(*frame)
	press(key)
}

// A key is named as Bubble Tea names it, with letters in lower case.
type key string

// maxTalk is how many lines of chat and notices are kept.
const maxTalk = 50

// newsMsg says that the session has news, or that a clock has lost a second.
type newsMsg struct{}

// model is one connection's screen.
type model struct {
	session session
	ctx     context.Context // releases the commands that wait
	now     func() time.Time
	tick    *time.Timer // runs while a clock is in view

	size    Size
	palette *canvas.Palette
	utf8    bool // the terminal says that it can show Unicode
	frame   frame
	display canvas.Display

	view    lobby.View
	talk    []board.Remark
	problem string     // why the last key was refused
	notice  string     // the latest, until the next key
	pages   []page     // the lobby or the table, then whatever is open over it
	errands []tea.Cmd  // slow work that the message in hand has asked for
	last    *lastRound // nil until a round has ended at this table

	missedFlight bool      // the last chance to fly has gone unused
	toldLate     bool      // the player has been told so since the last move
	recalled     time.Time // when the player was last brought back to the table
	ringing      bool      // the next frame rings the bell
	moved        bool      // a move has been accepted, and its news has yet to come
	quitting     bool
}

func newModel(ctx context.Context, s session, size Size, now func() time.Time) *model {
	m := &model{ctx: ctx, session: s, now: now, tick: time.NewTimer(time.Second), size: size, palette: canvas.PaletteFor(colorprofile.ASCII), utf8: true}
	m.pages = []page{&lobbyPage{model: m}}
	return m
}

func (m *model) Init() tea.Cmd { return m.Update(newsMsg{}) }

func (m *model) Update(msg tea.Msg) tea.Cmd {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case newsMsg:
		m.readNews()
		cmd = m.awaitNews
	case adviceMsg:
		m.takeAdvice(msg)
	case replyMsg:
		msg.deliver()
	case tea.WindowSizeMsg:
		m.size = Size(msg)
		m.display.Forget() // a terminal may cut or reflow what it shows
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseClickMsg:
		if m.fits() {
			m.problem, m.notice = "", ""
			m.input(msg)
			// The next key must meet the page that this one has led to.
			if m.view.Table == nil || m.view.Table.Phase == table.Gathering {
				m.readNews()
			}
		}
	}
	if m.quitting {
		return tea.Quit
	}
	m.recall()
	if wait := m.untilTick(); wait > 0 {
		m.tick.Reset(wait)
	} else {
		m.tick.Stop()
	}
	cmd, m.errands = tea.Batch(append(m.errands, cmd)...), nil
	return cmd
}

// Paint appends what brings the terminal up to date.
func (m *model) Paint(out []byte) []byte {
	if m.moved {
		return out
	}
	m.draw()
	out = m.display.Show(out, &m.frame.Canvas, m.colours(), m.ascii())
	if m.ringing {
		out, m.ringing = append(out, '\a'), false
	}
	return out
}

func (m *model) draw() {
	m.frame.reset(m.size, m.press)
	if m.fits() {
		m.top().draw(&m.frame)
		m.drawAlerts(&m.frame)
	} else {
		m.frame.tooSmall()
	}
}

func (m *model) fits() bool { return m.size.Width >= minWidth && m.size.Height >= minHeight }

func (m *model) top() page { return m.pages[len(m.pages)-1] }

func (m *model) open(p page) { m.pages = append(m.pages, p) }

func (m *model) back() { m.closeFrom(len(m.pages) - 1) }

// closeFrom closes every page from a depth up, and stops their errands.
func (m *model) closeFrom(depth int) {
	for _, p := range m.pages[depth:] {
		if p, ok := p.(interface{ stop() }); ok {
			p.stop()
		}
	}
	m.pages = slices.Delete(m.pages, depth, len(m.pages))
}

func (m *model) input(msg tea.Msg) {
	field, typing := m.top().(interface{ write(text string) })
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft && !m.justRecalled() {
			m.frame.click(msg.X, msg.Y)
		}
	case tea.PasteMsg:
		if typing {
			field.write(msg.Content)
		}
	case tea.KeyPressMsg:
		if typing && msg.Text != "" {
			field.write(msg.Text)
		} else {
			m.press(keyOf(msg))
		}
	}
}

func keyOf(msg tea.KeyPressMsg) key {
	switch name := msg.String(); {
	case name == "ctrl+j": // what some clients send for Enter
		return "enter"
	case name == "ctrl+h":
		return "backspace"
	case len(name) == 1:
		return key(unicode.ToLower(rune(name[0])))
	default:
		return key(name)
	}
}

// press handles the keys that work on every page, and passes on the rest.
func (m *model) press(k key) {
	switch k {
	case "b":
		m.switchBell()
	case "u":
		m.switchASCII()
	default:
		m.top().press(k)
	}
}

// try shows why a command was refused, and reports whether it worked.
func (m *model) try(err error) bool {
	if err != nil {
		m.problem = sentence(err)
	}
	return err == nil
}

func sentence(err error) string {
	first, size := utf8.DecodeRuneInString(err.Error())
	return string(unicode.ToUpper(first)) + err.Error()[size:]
}
