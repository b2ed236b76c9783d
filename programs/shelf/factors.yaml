name: factors
title: Prime Factors
summary: Split a whole number into primes
help: |
  Key a whole number of up to eight digits and press В/О С/П. Each stop shows a
  prime factor, smallest first, and Y what is left to split; С/П gives the next.

  0 means that there are no more. Key another number and press С/П.
listing: |
  ; R1 what is left, R2 the divisor
  new:    К |x|  К [x]  x→П 1  2 x→П 2
  again:  П→x 1  2 -  F x≥0 done
  divide: П→x 1  П→x 2  F x² -  F x<0 try
          П→x 1 x→П 2                      ; past the square root: what is left is prime
  ; Eight digits may leave no room for a fraction, so multiply back.
  try:    П→x 1  П→x 2 ÷  К [x]  x→П 3  П→x 2 ×  П→x 1 -  F x=0 next
          П→x 3 x→П 1  П→x 2  С/П
          БП again
  next:   П→x 2  2 -  К ЗН  1 +            ; 2, 3, and then the odd numbers
          П→x 2 +  x→П 2
          БП divide
  done:   Cx  С/П
          БП new
start: 360 В/О С/П
moves:
  - {name: next factor, keys: С/П, shortcut: right}
steps:
  - {keys: "360 В/О С/П", display: " 2.", y: 180}
  - {keys: "С/П", display: " 2."}
  - {keys: "С/П", display: " 2."}
  - {keys: "С/П", display: " 3."}
  - {keys: "С/П", display: " 3."}
  - {keys: "С/П", display: " 5."}
  - {keys: "С/П", display: " 0."}
  - {keys: "1961 С/П", display: " 37.", y: 53}
  - {keys: "С/П", display: " 53."}
  - {keys: "С/П", display: " 0."}
  - {keys: "1 С/П", display: " 0."}
  - {keys: "97 С/П", display: " 97."}
