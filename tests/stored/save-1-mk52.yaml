format: pmk-save
version: 1
check: "D5EAE289" # delete this line if you edit the file
program: ""
engine: native
display: " 1001614."
angle: deg
mode: automatic
prefix: F
pc: "00"
returns: "00 00 00 00 00"
steps: 0
words: 0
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
  x1: "000000000000"
  x: "010016140006"
  y: "000000000000"
  z: "000000000000"
  t: "000000000000"
  x2: "010016140006"
code: |
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00 00 00 00 00 00
  00 00 00 00 00
mk52:
  eeprom: read
  memory: data
  bank: "off"
  latch: 1001614
  items:
    - {word: 1000007, memory: program, name: "square"}
    - {word: 1001614, memory: data, name: "constants"}
  cells:
    "0000": "0515000000002200"
    "0016": "0000018900000000"
    "0032": "0000510799000000"
inner:
  display: "FFFF1001614F"
  display-exponent: "FFF"
  display-point: "6"
  entry-digits: "7"
  entry-exponent: "000"
  entry-lifts: "0"
  entry-point: "6"
  entry-point-copy: "6"
  keys-digit: "0"
  keys-due: "0"
  random: "000000000000"
  ring-answer: "0000000000000000"
  ring-counted: "000000000000000"
  ring-step: "000000000000000"
  ring-turn: "0000000000006B"
  ring-word: "006"
