name: battleship
title: Battleship gunner
summary: Find shots that leave a four-deck ship nowhere to hide
help: |
  В/О С/П shows 0, which asks for a row of the map. Key the ten rows from the
  top, each as two numbers of five digits:

    left half В↑ right half С/П

  1 is an unknown cell, 0 a miss and 2 a hit. So 11011 В↑ 11112 С/П is a row
  with a miss in column 3 and a hit in column 10.

  A number from 1 to 10 is a shot at that column of the row BEFORE the one just
  keyed: the gunner looks a row ahead, since a ship cannot touch a hit. Press
  С/П for the next shot, until 0 asks for a row again.

  After the tenth row key an eleventh of misses, 0 В↑ 0 С/П, for the last shots.
  The gunner is then ready for another map.
listing: |
  ; R0      the free cells still needed for four in the row; the column compared
  ; R1..Ra  for each column, how many free cells in a line end at the row being
  ;         shot at, if nothing in the next row touches it; -1 beside a hit
  ; Rb      the row just keyed, from the column before Re on: d.dddddd
  ; Rc      the column of the last shot or closed cell
  ; Rd      the right half of the row, until Rb has room for it
  ; Re      the column

  ask:    Cx  x→П e  x→П c  С/П
          x→П d  ↔  5 F 10ˣ  ÷  x→П b
  closed: П→x c  П→x e  -  4 +  x→П 0
  next:   П→x e  1 +  x→П e  x→П c
          1 1 -  F x≠0 ask
          6 +  F x=0 look                     ; column 5 needs the right half
          П→x d  6 F 10ˣ  ÷  П→x b  +  x→П b

  look:   П→x b  1 0 +  1 2 2 2  К ∧  К {x}   ; a hit among the three cells below?
          П→x b  К {x}  1 0 ×  x→П b  К [x]   ; the cell straight below
          ↔  F x≠0 count
          К ЗН  /-/  К x→П e  БП closed       ; the column is closed for three rows

  count:  ↔  К П→x e  1 +  ×  К x→П e         ; a miss below starts the count anew
          F Вx  2 -  F x≥0 closed
          3 -  F x≠0 fire                     ; four in the column
          F L0 next

  ; Four in the row. Any of them will do, so take the one that also cuts the
  ; longest line down its column, and of equals the last.
          П→x e  x→П 0
  choose: К П→x c  К П→x 0  -  F x<0 pass
          П→x 0  x→П c
  pass:   П→x e  П→x 0  -  3 -  F x=0 choose

  fire:   К П→x c  К ЗН  К x→П c
          П→x c  С/П
          БП closed
start: В/О С/П
moves:
  - {name: next shot, keys: С/П}
  - {name: unknown row, keys: 11111 В↑ 11111 С/П}
  - {name: closing row, keys: 0 В↑ 0 С/П}
legend:
  "0": key the next row
steps:
  - {keys: В/О С/П, display: " 0."}
  - {keys: 11111 В↑ 11111 С/П, display: " 0."}
  # The hit closes columns 7 to 9 of the first row, so one shot is enough there.
  - {keys: 11111 В↑ 11211 С/П, display: " 4."}
  - {keys: С/П, display: " 0."}
  # In the second row, a shot at column 3 also cuts the line down that column.
  - {keys: 11111 В↑ 11111 С/П, display: " 3."}
  - {keys: С/П, display: " 0."}
