name: primes
title: Primes
summary: List the primes from any number on
help: |
  Key a number and press В/О С/П for the first prime above it, and С/П for each
  next one. At any stop you may key another number first.

  The last that fits in eight digits is 99999989; after it comes ЕГГ0Г.
listing: |
  ; R1 the candidate, R2 the divisor
  new:    К [x] x→П 1  2 -  F x≥0 first
          П→x 1  2 ÷  К [x]  2 ×  П→x 1 -  ; 0 if even, -1 if odd
          F x=0 next
          П→x 1  1 -  x→П 1
  next:   П→x 1  2 +  x→П 1
          8  F 10ˣ -  F x<0 full
          1 x→П 2
  divide: П→x 2  2 +  x→П 2
          F x²  П→x 1  ↔ -  F x≥0 prime    ; no divisor up to the square root
          ; Eight digits may leave no room for a fraction, so multiply back.
          П→x 1  П→x 2 ÷  К [x]  П→x 2 ×  П→x 1 -
          F x=0 divide
          БП next
  prime:  П→x 1
  show:   С/П
          БП new
  full:   К -
          К НОП                            ; С/П after an error skips a step
  first:  2  БП show
start: 0 В/О С/П
moves:
  - {name: next prime, keys: С/П, shortcut: right}
steps:
  - {keys: "0 В/О С/П", display: " 2."}
  - {keys: "С/П", display: " 3."}
  - {keys: "С/П", display: " 5."}
  - {keys: "С/П", display: " 7."}
  - {keys: "С/П", display: " 11."}
  - {keys: "89 С/П", display: " 97."}
  - {keys: "1000 С/П", display: " 1009."}
  - {keys: "0 С/П", display: " 2."}
  - {keys: "99999999 С/П", display: " EГГ0Г"}
  - {keys: "С/П", display: " 2."}
