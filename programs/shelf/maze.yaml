name: maze
title: Maze
summary: Find the way down through a maze drawn in hex digits
help: |
  The maze is seven cells wide and eight rows deep, and you see only the row
  that you are in. You stand in the cell just left of the decimal point.

  An 8 is a wall. In an open cell, L shows a way up, Г a way down, and C both; a
  blank has neither. Y holds the row's number. The way out is below row 8.

  Key 4, 6, 8 or 2 for left, right, up or down, and press С/П. Outside, all the
  segments light, and С/П takes you back to the start.

  Rows 1 to 8 are in registers 2 to 9, so you can build your own maze: after
  "1." comes a digit for each cell, 1 if it is open.
listing: |
  ; R1 the roof, R2..R9 the rows, Ra the open air. You are in the row of
  ; register Rb, at column Rc. Rd and Re are where you try to go.
  new:    Cx                               ; or a digit just keyed would run on
          2 x→П b  1 x→П c

  ; All seven cells are drawn at once. К ИНВ turns the digits 0 2 3 4 7 into
  ; a blank, Г, C, L and 8: so make 4·above + 2·below - 3·both, and 7 for a wall.
  show:   П→x c x→П 0
          П→x b  1 +  x→П e  2 -  x→П d
          К П→x d  К П→x e  К ∧  7 -  3 ×
          К П→x d  4 ×  ↔ -  К П→x e  2 × +
          П→x a  К П→x b -  7 ×  1 +  К ∨  К ИНВ
  point:  x→П e  П→x d  П→x e              ; ВП works on X2, which П→x renews
          ВП 1  F L0 point                 ; move the point to your cell
          С/П

          x→П 0  П→x b x→П d  П→x c x→П e
          П→x 0  5 -  x→П 0  F x²  1 -  F x=0 upright
          П→x c  П→x 0 +  x→П e  F x≠0 show
          БП try
  upright:
          П→x b  П→x 0  К ЗН -  x→П d
  try:    К П→x d  П→x e  F 10ˣ ×  К [x]  2 ÷  К {x}  F x≠0 show
          П→x e x→П c  П→x d x→П b
          10 -  F x=0 show
          П→x a  8 ВП 7 ×  С/П
          БП new
setup: |
  1 x→П 1
  1.1110111 x→П 2
  1.0011101 x→П 3
  1.1110001 x→П 4
  1.1000111 x→П 5
  1.1110100 x→П 6
  1.0100111 x→П 7
  1.1101101 x→П 8
  1.0001001 x→П 9
  1.1111111 x→П a
start: В/О С/П
moves:
  - {name: left, keys: 4 С/П, shortcut: left}
  - {name: right, keys: 6 С/П, shortcut: right}
  - {name: up, keys: 8 С/П, shortcut: up}
  - {name: down, keys: 2 С/П, shortcut: down}
legend:
  ".": you are in the cell before the point
  "8": a wall
  "L": a way up
  "Г": a way down
  "C": ways up and down
steps:
  - {keys: "В/О С/П", display: " 8 . Г8Г Г", y: 1}
  - {keys: "4 С/П", display: " 8 . Г8Г Г"}
  - {keys: "8 С/П", display: " 8 . Г8Г Г"}
  - {keys: "2 С/П", display: " 8 . Г8Г Г"}
  - {keys: "6 С/П", display: " 8  .Г8Г Г"}
  - {keys: "6 С/П", display: " 8  Г.8Г Г"}
  - {keys: "2 С/П", display: " 888C. L8C", y: 2}
  - {keys: "6 С/П", display: " 888C .L8C"}
  - {keys: "6 С/П", display: " 888C L.8C"}
  - {keys: "8 С/П", display: " 8  Г8Г. Г"}
  - {keys: "6 С/П", display: " 8  Г8Г .Г"}
  - {keys: "6 С/П", display: " 8  Г8Г Г."}
  - {keys: "2 С/П", display: " 888C L8C."}
  - {keys: "2 С/П", display: " 8Г L888C."}
  - {keys: "2 С/П", display: " 8C888Г L."}
  - {keys: "4 С/П", display: " 8C888Г .L"}
  - {keys: "4 С/П", display: " 8C888Г. L"}
  - {keys: "2 С/П", display: " 8LГ 8C.88"}
  - {keys: "2 С/П", display: " 88C88C. Г"}
  - {keys: "2 С/П", display: " 8 L8ГL.8C"}
  - {keys: "4 С/П", display: " 8 L8Г.L8C"}
  - {keys: "2 С/П", display: " 8888C.88C", y: 8}
  - {keys: "2 С/П", display: " 88888888."}
  - {keys: "С/П", display: " 8 . Г8Г Г"}
