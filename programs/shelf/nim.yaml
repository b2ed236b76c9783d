name: nim
title: Nim
summary: Take the last stone, against an opponent that makes no mistakes
help: |
  Three heaps hold 3, 5 and 7 stones: 8.3 5 7 (the 8 is only a frame). You and
  the calculator take turns to take any number of stones from one heap. Whoever
  takes the last stone wins.

  Key two digits, the heap and the number to take, and press С/П: 23 takes three
  stones from the second heap. You then see the heaps after the calculator's
  answer. A move that cannot be made changes nothing.

  All the segments light if you win; 8.0 0 0 means that you have lost. В/О С/П
  starts again. For other heaps, store 0 to 7 in registers a, b and c first.

  The calculator adds the heaps in binary without carries, which is what К ⊕
  does, and makes that sum zero. Do so first, and it cannot stop you.
listing: |
  ; R1..R3 heaps, R5 their sum without carries, R7 a heap's number; R8 10, R9 100.
  ; К ⊕ ignores a number's first digit, so a heap of h goes in as 10 + h, and
  ; comes out as 8.h.
  new:    П→x a x→П 1  П→x b x→П 2  П→x c x→П 3
  show:   П→x 1  П→x 8 +  П→x 9 ×  П→x 2 +  П→x 9 ×  П→x 3 +
          П→x d  К ∨  С/П                  ; put blanks between the heaps

          К [x] x→П 0  П→x 8 ÷  К [x] x→П 7
          2 -  К |x|  2 -  F x<0 show      ; heap 1, 2 or 3?
          П→x 7  П→x 8 ×  П→x 0 -  F x≠0 show
          К П→x 7 +  F x≥0 show            ; enough stones?
          К x→П 7
          П→x 1  П→x 2 +  П→x 3 +  F x=0 think
          П→x e  С/П
          БП new

  think:  П→x 1  П→x 8 +  П→x 2  П→x 8 +  К ⊕  П→x 3  П→x 8 +  К ⊕
  try:    x→П 5  3 x→П 0
  heap:   П→x 0 x→П 7
          К П→x 7  П→x 8 +  П→x 5  К ⊕  К {x}  П→x 8 ×  x→П 6
          К П→x 7 -  F x≥0 take            ; smaller than the heap: leave that many
          F L0 heap
          П→x 5  П→x 8  F 1/x +  БП try    ; no good move: try for any other sum
  take:   П→x 6  К x→П 7
          БП show
# Rd is 8.0F0F0F: 7 or 8 is F, which the display leaves blank.
setup: |
  3 x→П a; 5 x→П b; 7 x→П c; 10 x→П 8; 100 x→П 9; 88888888 x→П e
  1070707 В↑ 1080808 К ∨ x→П d
start: В/О С/П
legend:
  "8.3 5 7": the three heaps
  "88888888": you have won
  "8.0 0 0": you have lost
steps:
  - {keys: "В/О С/П", display: " 8.3 5 7"}
  - {keys: "45 С/П", display: " 8.3 5 7"}
  - {keys: "19 С/П", display: " 8.3 5 7"}
  - {keys: "20 С/П", display: " 8.3 5 7"}
  - {keys: "11 С/П", display: " 8.2 5 6"}
  - {keys: "31 С/П", display: " 8.0 5 5"}
  - {keys: "21 С/П", display: " 8.0 4 4"}
  - {keys: "24 С/П", display: " 8.0 0 0"}
  - {keys: "В/О С/П", display: " 8.3 5 7"}
  - {keys: "11 С/П", display: " 8.2 5 6"}
  - {keys: "21 С/П", display: " 8.2 4 4"}
  - {keys: "12 С/П", display: " 8.0 4 0"}
  - {keys: "24 С/П", display: " 88888888."}
