name: quadratic
title: Quadratic Equation
summary: Solve ax² + bx + c = 0, with real or complex roots
help: |
  Key a В↑ b В↑ c and press В/О С/П. X and Y hold the two roots: ↔ shows the
  other. It starts with x² - 5x + 6.

  ЕГГ0Г means that the roots are complex. Press С/П: X holds their real part and
  Y the imaginary one. (It also comes if a is 0, which is no quadratic.)

  The school formula loses the small root of x² - 100000x + 1 in a subtraction.
  This program finds the large root first, and divides c/a by it.
listing: |
  ; x² - 2px + q = 0, with p in R1 and q in R2
  new:    x→П 2  F ↻  x→П 1  F ↻  x→П 0
          П→x 2  П→x 0 ÷  x→П 2
          П→x 1  П→x 0 ÷  2 /-/ ÷  x→П 1
          F x²  П→x 2 -  x→П 3  F x≥0 complex
          F √  П→x 1  F x<0 add
          ↔ /-/                            ; the same sign as p, so that nothing cancels
  add:    +  В↑  F x≠0 show                ; both roots are 0
          П→x 2 ↔ ÷
  show:   С/П
          БП new
  complex:
          К -
          К НОП                            ; С/П after an error skips a step
          П→x 3 /-/  F √  П→x 1
          БП show
start: 1 В↑ 5 /-/ В↑ 6 В/О С/П
moves:
  - {name: the other root, keys: ↔, shortcut: right}
legend:
  "ЕГГ0Г": complex roots; press С/П
steps:
  - {keys: "1 В↑ 5 /-/ В↑ 6 В/О С/П", display: " 2.", y: 3}
  - {keys: "1 В↑ 100000 /-/ В↑ 1 С/П", display: " 1.       -05", y: 100000}
  - {keys: "2 В↑ 3 В↑ 2 /-/ С/П", display: " 5.       -01", y: -2}
  - {keys: "1 В↑ 2 В↑ 5 С/П", display: " EГГ0Г"}
  - {keys: "С/П", display: "-1.", y: 2}
  - {keys: "1 В↑ 0 В↑ 0 С/П", display: " 0.", y: 0}
  - {keys: "1 В↑ 0 В↑ 2 /-/ С/П", display: "-1.4142136", y: 1.4142135}
