name: bulls-and-cows
title: Bulls and Cows
summary: Work out four secret digits from the hits that your guesses score
help: |
  The calculator thinks of four different digits; the first may be 0. When it
  shows 0, key a guess and press С/П.

  The answer 8.1 2 means one bull and two cows (the 8 is only a frame). A bull
  is a right digit in the right place, and a cow a right digit in the wrong one.

  Four bulls light all the segments, and Y holds the number of guesses. Seven
  are always enough. С/П then thinks of a new secret.

  A calculator that has just been switched on always starts with the same
  secret. To shuffle, store any fraction in register c before В/О С/П.
listing: |
  ; R1..R4 the secret, R5 the score, R6 guesses, R7 a digit, R8 its place,
  ; R9 the guess; Ra 10, Rb 1000, Rc the random seed.
  new:    1 /-/  x→П 1 x→П 2 x→П 3 x→П 4
          4 x→П 8
  draw:   П→x c  11 ×  F π +  К {x}  x→П c
          П→x a ×  К [x]
          ПП find  F x=0 draw              ; a digit that is not taken
          П→x 7  К x→П 8
          П→x 8  1 -  x→П 8  F x=0 draw
          x→П 6
  ask:    С/П

          К |x|  x→П 9  К П→x 6            ; only to count the guess
          П→x b x→П 5  4 x→П 8
  digit:  П→x 9  К [x]  П→x a ÷  x→П 9  К {x}  П→x a ×
          ПП find  F x≠0 next
          П→x 8 -  К ЗН  F x²  F x=0 score ; 1 for a cow,
          П→x a  F x²                      ; 100 for a bull
  score:  П→x 5 +  x→П 5
  next:   П→x 8  1 -  x→П 8  F x=0 digit
          П→x 5  П→x d  К ∨                ; a blank between bulls and cows
          П→x 5  1400 -  F x≠0 won
          ↔  БП ask
  won:    П→x 6  П→x e  С/П
          БП new

  ; The place of the digit X in the secret, or 0.
  find:   x→П 7  5 x→П 0
  look:   К П→x 0  П→x 7 -  F x≠0 found
          П→x 0  1 -  F x=0 look
          В/О
  found:  П→x 0  В/О
# Rd is 8.0F0F: 7 or 8 is F, which the display leaves blank.
setup: |
  10 x→П a; 1000 x→П b; 88888888 x→П e
  10707 В↑ 10808 К ∨ x→П d
start: В/О С/П
legend:
  "8.1 2": one bull and two cows
  "88888888": four bulls
steps:
  - {keys: "В/О С/П", display: " 0."}
  - {keys: "1234 С/П", display: " 8.0 2"}
  - {keys: "5678 С/П", display: " 8.0 2"}
  - {keys: "2816 С/П", display: " 8.2 2"}
  - {keys: "2861 С/П", display: " 88888888.", y: 4}
  - {keys: "С/П", display: " 0."}
