name: root
title: Root Finder
summary: Solve f(x) = 0 for a function of your own, by halving
help: |
  Key two values of x at which f has opposite signs, as a В↑ b, and press В/О
  С/П. The program halves the interval until eight digits can do no better.
  ЕГГ0Г means that the signs are the same.

  It comes with f(x) = x³ - 2x - 5, and starts with 2 and 3.

  Your own f goes at step 62, finds x in X and in R0, and ends with В/О. It may
  use R5 to Re. For cos x - x, press:
  БП 62 F ПРГ   F cos П→x 0 - В/О   F АВТ
listing: |
  ; R1 and R2 the ends, R3 the sign of f at R1, R0 the point being tried
  new:    x→П 2  ↔  x→П 1
          ПП sign  x→П 3  F x≠0 here
          П→x 2  ПП sign  П→x 3 -  F x=0 halve
          К -
          К НОП                            ; С/П after an error skips a step
          БП new
  halve:  П→x 2  П→x 1 -  2 ÷  П→x 1 +  x→П 0
          П→x 1 -  F x≠0 done              ; no number lies between the ends
          П→x 0  П→x 2 -  F x≠0 done
          П→x 0  ПП sign  П→x 3 -  F x=0 upper
          П→x 0 x→П 1  БП halve
  upper:  П→x 0 x→П 2  БП halve
  done:   П→x 2 x→П 0
  here:   П→x 0  С/П
          БП new

  sign:   x→П 0  ПП f  К ЗН  В/О
  f:      F x²  2 -  П→x 0 ×  5 -  В/О
start: 2 В↑ 3 В/О С/П
legend:
  "ЕГГ0Г": f has the same sign at both ends
steps:
  - {keys: "2 В↑ 3 В/О С/П", display: " 2.0945515"}
  - {keys: "3 В↑ 4 С/П", display: " EГГ0Г"}
  - {keys: "БП 62 F ПРГ F cos П→x 0 - В/О F АВТ 0 В↑ 1 В/О С/П", display: " 7.3908514-01"}
  - {keys: "БП 62 F ПРГ F x² 4 - В/О F АВТ 5 В↑ 0 В/О С/П", display: " 2."}
  - {keys: "2 В↑ 5 С/П", display: " 2."}
