name: snake
title: Snake robot
summary: Steer a snake that sees only the four cells round its head
help: |
  Tell the robot where the apple is and what lies round its head:

    dy В↑ dx В↑ cells С/П

  dy counts downward and dx to the right, from the head to the apple. cells is
  four digits, for above, right, below and left: 1 is an obstacle, and 0 is a
  free cell or the apple. So 10 /-/ В↑ 2 В↑ 0010 С/П is an apple 10 up and 2 to
  the right, with the snake's neck below its head.

  The answer points as the digit keys do: 8 up, 6 right, 2 down, 4 left.

  The robot remembers how it has been turning and on which side it has passed
  obstacles, so give it the moves of one game in their order.
listing: |
  ; R0  the way being scored: 4 up, 3 right, 2 down, 1 left
  ; R1  how far the apple lies that way      R2  and how far to the right of it
  ; R3  the four cells                       R4  the way of the last move
  ; R5  the coil: recent turns to the left, less those to the right
  ; R6  the wall: recent obstacles on the left, less those on the right
  ; R7  the address of turn                  R8  the address of digit
  ; Ra  the best score so far                Rc  its way
  ; Rb  the turn that the way in R0 takes
  ; Rd  0.94, by which the coil fades        Re  8624, the answers

  ask:    x→П 3  F ↻  x→П 2  F ↻  /-/  x→П 1
          4 x→П 0  П→x 6  7 ÷
  feel:   К ПП 7  П→x 3  К ПП 8  ×  +  F L0 feel
          x→П 6
          4 x→П 0  П→x e  /-/  x→П a

  ; On its way to the apple the snake keeps coiling, which packs its body close.
  ; Forced aside, it uncoils: the other turn would lead into its own loop.
  score:  П→x 5  П→x 1  2 F 1/x -  К ЗН  ×
          П→x 6  2 ×  +                  ; it keeps to a wall, not to split the field
          К ПП 7  x→П b  ×
          П→x b  F x²  7 ÷  -            ; all else equal, it goes straight on
          П→x 1  К ЗН                    ; toward the apple outweighs all that,
          П→x 3  К ПП 8  3 ×  -          ; and an obstacle outweighs the apple
          9 9 ×  +
          П→x a  -  F x≥0 rotate
          F Вx  +  x→П a  П→x 0  x→П c
  rotate: П→x 2  П→x 1  /-/  x→П 2  ↔  x→П 1
          F L0 score

          П→x c  x→П 0
          К ПП 7  П→x 5  +  П→x d  ×  x→П 5
          П→x c  x→П 4
          П→x e  К ПП 8  С/П
          БП ask

  ; The turn from the way in R4 to that in R0: 1 left, -1 right, 0 neither.
  turn:   П→x 4  П→x 0  -  В↑  F x²  4 -  ×  К ЗН  В/О

  ; The digit of X that belongs to the way in R0.
  digit:  П→x 0  F 10ˣ  ÷  К {x}  1 0 ×  К [x]  В/О
setup: 86 x→П 7  96 x→П 8  0.94 x→П d  8624 x→П e  4 x→П 4  В/О
start: 10 /-/ В↑ 2 В↑ 0010 С/П
legend:
  "8": up
  "6": right
  "2": down
  "4": left
steps:
  - {keys: 10 /-/ В↑ 2 В↑ 0010 С/П, display: " 8."}
  - {keys: 9 /-/ В↑ 2 В↑ 1010 С/П, display: " 6."}
  - {keys: 3 В↑ 0 В↑ 0001 С/П, display: " 2."}
  - {keys: 2 В↑ 0 В↑ 1110 С/П, display: " 4."}
