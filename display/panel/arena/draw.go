package arena

import (
	"fmt"

	"github.com/gdamore/tcell/v2"

	"pmk/display"
	"pmk/programs/snake"
)

// The pane beside the field.
const (
	gap        = 2
	paneWidth  = display.LinesWidth + 2
	paneHeight = 13
)

// draw reports whether the arena fits on the screen.
func (a *Arena) draw(screen tcell.Screen) bool {
	screen.Clear()
	defer screen.Show()
	width, height := screen.Size()
	var needWidth, needHeight int
	// A cell of the field is two columns of one row, or else half a character.
	for scale := 2; scale > 0; scale-- {
		fieldWidth, fieldHeight := (a.Field.Width+2)*scale, ((a.Field.Height+2)*scale+1)/2
		needWidth, needHeight = fieldWidth+gap+paneWidth, max(fieldHeight, paneHeight)
		if needWidth <= width && needHeight <= height {
			left, top := (width-needWidth)/2, (height-needHeight)/2
			for y := range fieldHeight {
				for x := range fieldWidth {
					glyph, style := halves(a.dot(x, 2*y, scale), a.dot(x, 2*y+1, scale), screen.Colors() > 0)
					screen.PutStrStyled(left+x, top+y, glyph, style)
				}
			}
			a.drawPane(screen, left+fieldWidth+gap, top)
			return true
		}
	}
	screen.PutStr(0, 0, fmt.Sprintf("The arena needs %dx%d.", needWidth, needHeight))
	screen.PutStr(0, 1, "Enlarge it, or q quits.")
	return false
}

// dot returns what one square dot of the picture shows. The picture has a wall round it.
func (a *Arena) dot(x, y, scale int) snake.Thing {
	cell := snake.Point{Y: y/scale - 1, X: x/scale - 1}
	if cell.Y > a.Field.Height {
		return snake.Ground
	}
	return a.Game.At(cell)
}

// halves returns the character that shows two dots, one over the other.
func halves(upper, lower snake.Thing, coloured bool) (string, tcell.Style) {
	colours := [...]tcell.Color{
		snake.Apple: tcell.ColorRed, snake.Wall: tcell.ColorGray, snake.Body: tcell.ColorGreen, snake.Head: tcell.ColorLime,
	}
	style := tcell.StyleDefault.Foreground(colours[upper])
	switch {
	case upper == snake.Ground && lower == snake.Ground:
		return " ", tcell.StyleDefault
	case upper == snake.Ground:
		return "▄", style.Foreground(colours[lower])
	case lower == snake.Ground:
		return "▀", style
	case upper == lower || !coloured:
		return "█", style
	}
	return "▀", style.Background(colours[lower])
}

func (a *Arena) drawPane(screen tcell.Screen, left, top int) {
	plain := tcell.StyleDefault
	glass := plain.Foreground(tcell.ColorLime).Background(tcell.ColorBlack)
	put := func(text string, style tcell.Style) {
		screen.PutStrStyled(left, top, text, style)
		top++
	}
	put("An MK-61 plays Snake", plain.Bold(true))
	top++
	for _, line := range display.Light(a.robot.Display()).Lines() {
		put(" "+line+" ", glass)
	}
	top++
	if a.asked == "" {
		top += 2
	} else {
		put("keyed   "+a.asked, plain)
		put(fmt.Sprintf("shows  %v %v", a.robot.Display(), a.way), plain)
	}
	put(fmt.Sprintf("apples  %d   moves %d   seed %d", a.Game.Apples, a.Game.Moves, a.Seed), plain)
	put(fmt.Sprint("real    ", a.robot.Effort()), plain)
	put(a.status(), plain.Bold(true))
	top++
	put("space pause  s step  +/- speed  n new game  q quit", plain.Dim(true))
}

func (a *Arena) status() string {
	switch {
	case a.Game.Ending != snake.Unfinished:
		return fmt.Sprintf("The snake has %s.", a.Game.Ending)
	case a.paused:
		return "Paused."
	}
	return ""
}
