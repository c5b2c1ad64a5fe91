package screen

import (
	"context"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"president/engine/spelling"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/keyboard"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
)

// newsMsg says that the session has news, or that a clock in view must be redrawn.
type newsMsg struct{}

// model is one connection's screen. It reads the session's news, passes input to
// the page on top, and paints it.
type model struct {
	env
	atTable tableState
	escaped lastEscape

	ctx  context.Context     // releases the commands that wait
	next func() lobby.Update // empties the mailbox
	tick *time.Timer         // runs while a clock is in view

	palette *canvas.Palette
	display canvas.Display
	ringing bool                // the next frame rings the bell
	undrawn bool                // a frame was put off
	charge  func(time.Duration) // to the connection's pacer

	standingIn bool // the last key stood in for another
}

func newModel(ctx context.Context, s *frontend.Session, size Size) *model {
	_ = s.Do(lobby.FollowTables{}) // these fail only once the session has ended
	_ = s.Do(lobby.UseChoices{})
	m := &model{
		env: env{
			stack: stack{parent: ctx}, words: phrase.For(s.Printer), size: size, now: time.Now,
			session: s, archive: func() archive { return s.Reader() }, expert: s, venue: s.Venue,
		},
		next: s.Next, charge: s.Pacer.Charge,
		ctx: ctx, tick: time.NewTimer(time.Second), palette: canvas.PaletteFor(colorprofile.ASCII),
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
	case tea.MouseWheelMsg:
		m.swipe(msg.Button)
	case tea.CursorPositionMsg:
		m.symbols = either(msg.X > 1, wideSymbols, narrowSymbols)
	case keyboard.FalseEscape:
		m.undoEscape()
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseClickMsg:
		if m.fits() || m.typesBlind(msg) {
			m.problem, m.talk.notice, m.copied = "", "", false
			m.escaped, m.atTable.flight.told = lastEscape{}, false
			m.input(msg)
			m.refuseLatePage()
			m.catchUp()
		}
	}
	if m.quitting {
		return tea.Quit
	}
	m.reportCover()
	m.recallIfDue()
	m.reportCover() // a recall closes the pages
	m.ringWarning()
	m.turnTips()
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
	f := m.draw()
	defer spareFrames.Put(f)
	m.noteSight()
	if m.charset() == canvas.WideSymbols && m.symbols == unmeasured {
		out, m.symbols = append(out, measureSymbols...), measuring
		m.display.Forget()
	}
	out = m.display.Show(out, &f.Canvas, m.colours(), m.charset())
	if m.clipboard != "" {
		out, m.clipboard = append(out, ansi.SetSystemClipboard(m.clipboard)...), ""
	}
	if m.ringing {
		out, m.ringing = append(out, '\a'), false
	}
	return out
}

// draw is the screen as it stands, in one of the [spareFrames].
func (m *model) draw() *frame {
	f := spareFrames.Get().(*frame)
	m.undrawn = false
	f.reset(m.size, m.largestFrame(), m.words, m.press)
	f.standIns = takesStandIns(m.top())
	if m.fits() {
		m.top().draw(&m.env, f)
		f.drawFooter(m.bindingsOf(m.top(), f), m.top())
		m.drawAlerts(f)
	} else {
		f.tooSmall()
	}
	return f
}

// click draws the screen to learn what is under the pointer.
func (m *model) click(x, y int) {
	m.charge(frontend.DrawCost)
	f := m.draw()
	defer spareFrames.Put(f)
	f.click(x, y)
}

// largestFrame keeps a page of words together in a large window, which only cards can fill.
func (m *model) largestFrame() Size {
	_, reviewing := m.top().(*reviewPage)
	if _, showsTable := m.top().(talkShower); reviewing || showsTable && (m.view.Table != nil || m.view.Tournament != nil) {
		return Size{Width: maxWidth, Height: maxHeight}
	}
	if _, reading := m.top().(*helpPage); reading {
		return Size{Width: sheetWidth + 2, Height: maxHeight - 4}
	}
	return Size{Width: sheetWidth + 2, Height: sheetHeight}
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
		if msg.Button == tea.MouseLeft && !m.strayTap() {
			m.click(msg.X, msg.Y)
		}
	case tea.PasteMsg:
		if typing {
			field.write(msg.Content)
		}
	case tea.KeyPressMsg:
		switch k := keyOf(msg); {
		case m.standIn(k):
		case typing && msg.Text != "":
			field.write(msg.Text)
		case msg.Code == tea.KeyEscape:
			m.escape()
		default:
			m.press(k)
		}
	}
}

// typesBlind reports whether msg is text for an open field, which takes it even while
// the window is too small, as when a phone's keyboard has come up.
func (m *model) typesBlind(msg tea.Msg) bool {
	_, typing := m.top().(typingHolder)
	press, _ := msg.(tea.KeyPressMsg)
	_, pasted := msg.(tea.PasteMsg)
	return typing && (pasted || press.Text != "" || press.Code == tea.KeyBackspace)
}

func (m *model) strayTap() bool {
	return m.atTable.recall.recent(m.now()) || len(m.layers) == 1 && m.atTable.stray.catchesTap(m.view.Table, m.now())
}

func keyOf(msg tea.KeyPressMsg) key {
	name := spelling.Narrow(msg.String())
	if name == " " { // an input method's
		return "space"
	}
	if len(name) == 1 {
		return key(unicode.ToLower(rune(name[0])))
	}
	return key(name)
}

// press gives a key to the page on top, unless it asks for a repaint.
func (m *model) press(k key) {
	if k == "ctrl+l" {
		m.display.Forget()
	} else {
		if _, atTable := m.top().(*tablePage); atTable && inRound(m.view.Table) && len(m.view.Table.Round.Hand) > 0 {
			k = m.cardKey(k)
		}
		m.catchUpToScroll(k)
		m.pressOn(m.top(), k)
	}
}
