package tournament

import (
	"slices"
	"strings"

	"president/server/internal/screen/canvas"
)

// letterRows is the height of large letters: five dots and a gap, at two dots to a cell.
const letterRows = 3

// letters has five rows of dots for each character, and a sixth for a tail. The small
// letters are those of an invitation, which fails if it is typed in capitals.
var letters = map[rune]string{
	'A': ".#. #.# ### #.# #.#", 'B': "##. #.# ##. #.# ##.", 'C': ".## #.. #.. #.. .##", 'D': "##. #.# #.# #.# ##.",
	'E': "### #.. ##. #.. ###", 'F': "### #.. ##. #.. #..", 'G': ".### #... #.## #..# .##.", 'H': "#.# #.# ### #.# #.#",
	'I': "### .#. .#. .#. ###", 'J': "..# ..# ..# #.# .#.", 'K': "#..# #.#. ##.. #.#. #..#", 'L': "#.. #.. #.. #.. ###",
	'M': "#...# ##.## #.#.# #...# #...#", 'N': "#..# ##.# #.## #..# #..#", 'O': ".##. #..# #..# #..# .##.",
	'P': "##. #.# ##. #.. #..", 'Q': ".##. #..# #..# #.#. .#.#", 'R': "##. #.# ##. #.# #.#", 'S': ".## #.. .#. ..# ##.",
	'T': "### .#. .#. .#. .#.", 'U': "#..# #..# #..# #..# .##.", 'V': "#...# #...# .#.#. .#.#. ..#..",
	'W': "#...# #...# #.#.# ##.## #...#", 'X': "#.# #.# .#. #.# #.#", 'Y': "#.# #.# .#. .#. .#.", 'Z': "### ..# .#. #.. ###",
	'0': "### #.# #.# #.# ###", '1': ".#. ##. .#. .#. ###", '2': "### ..# ### #.. ###", '3': "### ..# .## ..# ###",
	'4': "#.# #.# ### ..# ..#", '5': "### #.. ### ..# ###", '6': "### #.. ### #.# ###", '7': "### ..# ..# ..# ..#",
	'8': "### #.# ### #.# ###", '9': "### #.# ### ..# ###",
	's': ".... .### ##.. ..## ###.", 'h': "#.. #.. ##. #.# #.#", 't': ".#. ### .#. .#. .##", 'p': "... ##. #.# #.# ##. #..",
	'j': ".# .. .# .# .# #.", 'o': ".... .##. #..# #..# .##.", 'i': "# . # # #", 'n': "... ##. #.# #.# #.#",
	'-': ".. .. ## .. ..", '_': "... ... ... ... ###", '.': ". . . . #", ' ': ". . . . .",
}

// large is text in large letters. Text that has none, or is too wide for them, stays as it is on the middle row.
func (b *board) large(style canvas.Style, text string, width int) []canvas.Line {
	if rows := b.inDots(style, strings.ToUpper(text), width); rows != nil {
		return rows
	}
	return []canvas.Line{nil, style.Text(text), nil}
}

// largeCommand is the invitation in one or two lines of large letters, or nil if it is too wide.
func (b *board) largeCommand(width int) []canvas.Line {
	ssh, code, _ := strings.Cut(b.Invitation.Command, " join ")
	host := strings.LastIndex(ssh, " ") + 1
	ssh, join := ssh[:host]+strings.ToUpper(ssh[host:]), "join "+code
	if rows := b.inDots(canvas.Info, ssh+"  "+join, width); rows != nil {
		return rows
	}
	if rows := b.inDots(canvas.Info, ssh, width); rows != nil {
		return slices.Concat(rows, []canvas.Line{nil}, b.inDots(canvas.Info, join, width))
	}
	return nil
}

// inDots is nil for text that cannot be drawn in width.
func (b *board) inDots(style canvas.Style, text string, width int) []canvas.Line {
	var rows [letterRows]string
	for _, character := range text {
		dots := strings.Fields(letters[character])
		if len(dots) == 0 || b.ASCII {
			return nil
		}
		dots = append(dots, strings.Repeat(".", len(dots[0])))
		for i := range rows {
			for x := range dots[0] {
				rows[i] += halves[[2]byte{dots[2*i][x], dots[2*i+1][x]}]
			}
			rows[i] += " "
		}
	}
	if canvas.Width(rows[0]) > width {
		return nil
	}
	return []canvas.Line{style.Text(rows[0]), style.Text(rows[1]), style.Text(rows[2])}
}

var halves = map[[2]byte]string{{'.', '.'}: " ", {'#', '.'}: "▀", {'.', '#'}: "▄", {'#', '#'}: "█"}

// write puts lines down r, each by one of the canvas's alignments.
func write(align func(canvas.Rect, canvas.Line), r canvas.Rect, lines []canvas.Line) {
	for i, line := range canvas.Within(r.H, lines) {
		align(r.Row(i), line)
	}
}
