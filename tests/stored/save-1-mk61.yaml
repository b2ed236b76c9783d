format: pmk-save
version: 1
check: "0732EAC3" # delete this line if you edit the file
program: "nested"
engine: native
display: " 2.50"
angle: rad
mode: automatic
prefix: none
pc: "09"
returns: "04 01 00 00 00"
steps: 4
words: 496
raw:
  r0: "000000000000"
  r1: "000000000000"
  r2: "000000000000"
  r3: "000000000000"
  r4: "000000000000"
  r5: "000000000000"
  r6: "000000000000"
  r7: "000000000000"
  r8: "000000000000"
  r9: "000000000000"
  ra: "000000000000"
  rb: "000000000000"
  rc: "000000000000"
  rd: "000000000000"
  re: "000000000000"
  x1: "040000000000"
  x: "025000000000"
  y: "040406700999"
  z: "000000000000"
  t: "000000000000"
  x2: "025000000000"
code: |
  53 03 50 53 07 10 52 3B 50 10
  52 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00
inner:
  display: "FFFF250FFFFF"
  display-exponent: "FFF"
  display-point: "0"
  drift-page-9: "3F0000000000"
  entry-digits: "3"
  entry-exponent: "F00"
  entry-lifts: "0"
  entry-point: "0"
  entry-point-copy: "0"
  keys-digit: "0"
  keys-due: "0"
  random: "999040406700"
  ring-answer: "0000000000000068"
  ring-counted: "000000000000000"
  ring-step: "000000000000000"
  ring-turn: "00000000000096"
  ring-word: "006"
