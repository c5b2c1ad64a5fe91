package screen

import (
	"context"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"president/server/internal/screen/canvas"
	"president/table"
)

// newsMsg says that the session has news, or that a clock in view must be redrawn.
type newsMsg struct{}

// model is one connection's screen. It reads the session's news, passes input to
// the page on top, and paints it.
type model struct {
	env
	atTable tableState

	ctx  context.Context // releases the commands that wait
	tick *time.Timer     // runs while a clock is in view

	size    Size
	palette *canvas.Palette
	frame   frame
	display canvas.Display
	ringing bool // the next frame rings the bell
}

func newModel(ctx context.Context, s session, size Size, now func() time.Time) *model {
	m := &model{
		env: env{stack: stack{parent: ctx}, session: s, now: now, utf8: true},
		ctx: ctx, tick: time.NewTimer(time.Second), size: size, palette: canvas.PaletteFor(colorprofile.ASCII),
	}
	m.atTable.readNews = m.readNews
	m.startOver(&lobbyPage{})
	return m
}

func (m *model) Init() tea.Cmd { return m.Update(newsMsg{}) }

func (m *model) Update(msg tea.Msg) tea.Cmd {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case newsMsg:
		m.readNews()
		cmd = m.awaitNews
	case taskDoneMsg:
		msg()
	case tea.WindowSizeMsg:
		m.size = Size(msg)
		m.display.Forget() // a terminal may cut or reflow what it shows
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseClickMsg:
		if m.fits() {
			m.problem, m.talk.notice, m.copied = "", "", false
			m.input(msg)
			// The next key must go to the page that this one has led to.
			if m.view.Table == nil || m.view.Table.Phase == table.Gathering {
				m.readNews()
			}
		}
	}
	if m.quitting {
		return tea.Quit
	}
	m.recallIfDue()
	if wait := m.untilTick(); wait > 0 {
		m.tick.Reset(wait)
	} else {
		m.tick.Stop()
	}
	cmd, m.tasks = tea.Batch(append(m.tasks, cmd)...), nil
	return cmd
}

// Paint appends what brings the terminal up to date.
func (m *model) Paint(out []byte) []byte {
	if m.atTable.moveSent {
		return out
	}
	m.draw()
	out = m.display.Show(out, &m.frame.Canvas, m.colours(), m.ascii())
	if m.clipboard != "" {
		out, m.clipboard = append(out, ansi.SetSystemClipboard(m.clipboard)...), ""
	}
	if m.ringing {
		out, m.ringing = append(out, '\a'), false
	}
	return out
}

func (m *model) draw() {
	m.frame.reset(m.size, m.press)
	if m.fits() {
		m.top().draw(&m.env, &m.frame)
		m.drawAlerts(&m.frame)
	} else {
		m.frame.tooSmall()
	}
}

func (m *model) fits() bool { return m.size.Width >= minWidth && m.size.Height >= minHeight }

func (m *model) colours() *canvas.Palette {
	if m.view.Choices.FourColour {
		return m.palette
	}
	return m.palette.RedAndBlack()
}

func (m *model) input(msg tea.Msg) {
	field, typing := m.top().(textTaker)
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft && !m.atTable.recall.recent(m.now()) {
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
		m.top().press(&m.env, k)
	}
}
