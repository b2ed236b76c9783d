package main

import (
	"fmt"
	"html"
	"strconv"
	"strings"
)

// The size of a cell in the picture.
const cellWidth, cellHeight = 9, 18

// A pen is a cell's look. The colours are those of xterm's palette, from 16 on.
type pen struct {
	ink, paper int
	bold       bool
}

// A stretch is neighbouring cells in one pen: a word, blanks, or blocks of one shape.
type stretch struct {
	pen
	x, y int
	text []rune
}

func parse(screen string) (stretches []stretch) {
	var now pen
	for y, line := range strings.Split(screen, "\n") {
		x := 0
		for i, piece := range strings.Split(line, "\x1b[") {
			if i > 0 {
				var codes string
				codes, piece, _ = strings.Cut(piece, "m")
				now.apply(strings.Split(codes, ";"))
			}
			for j, r := range []rune(piece) {
				if last := len(stretches) - 1; j > 0 && alike(stretches[last].text[0], r) {
					stretches[last].text = append(stretches[last].text, r)
				} else {
					stretches = append(stretches, stretch{now, x, y, []rune{r}})
				}
				x++
			}
		}
	}
	return stretches
}

func alike(a, b rune) bool { return a == b || !strings.ContainsAny(string(a)+string(b), " ▀▄█") }

func (p *pen) apply(codes []string) {
	for ; len(codes) > 0; codes = codes[1:] {
		switch codes[0] {
		case "0", "1":
			p.bold = codes[0] == "1"
		case "38":
			p.ink, _ = strconv.Atoi(codes[2])
			codes = codes[2:]
		case "48":
			p.paper, _ = strconv.Atoi(codes[2])
			codes = codes[2:]
		}
	}
}

func colour(index int) string {
	const cube, greys = 16, 232
	if index >= greys {
		return "#" + strings.Repeat(fmt.Sprintf("%02x", 8+10*(index-greys)), 3)
	}
	levels, n := [...]string{"00", "5f", "87", "af", "d7", "ff"}, max(index-cube, 0)
	return "#" + levels[n/36] + levels[n/6%6] + levels[n%6]
}

// svg draws blocks as rectangles, so that the picture depends on no font for them.
func svg(stretches []stretch) string {
	var shapes, words strings.Builder
	fill := func(s stretch, top, height, index int) {
		fmt.Fprintf(&shapes, "<path d=\"M%d %dh%dv%dH%[1]dz\" fill=%[5]q/>\n",
			s.x*cellWidth, s.y*cellHeight+top, len(s.text)*cellWidth, height, colour(index))
	}
	paper := stretch{}
	for i, s := range stretches {
		if paper.text = append(paper.text, s.text...); i+1 == len(stretches) || stretches[i+1].paper != s.paper || stretches[i+1].y != s.y {
			paper.x, paper.y = s.x+len(s.text)-len(paper.text), s.y
			fill(paper, 0, cellHeight, s.paper)
			paper = stretch{}
		}
	}
	for _, s := range stretches {
		switch s.text[0] {
		case ' ':
		case '█':
			fill(s, 0, cellHeight, s.ink)
		case '▀':
			fill(s, 0, cellHeight/2, s.ink)
		case '▄':
			fill(s, cellHeight/2, cellHeight/2, s.ink)
		default:
			weight := map[bool]string{true: ` font-weight="bold"`}[s.bold]
			fmt.Fprintf(&words, "<text x=\"%d\" y=\"%d\" fill=%q%s>%s</text>\n",
				s.x*cellWidth, s.y*cellHeight+14, colour(s.ink), weight, html.EscapeString(string(s.text)))
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d">
<!-- Made by go run ./docs/picture. Do not edit. -->
<g shape-rendering="crispEdges">
%s</g>
<g font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="15">
%s</g>
</svg>
`, columns*cellWidth, rows*cellHeight, &shapes, &words)
}
