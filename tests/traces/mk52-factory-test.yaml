# The self-test of the MK-52 factory manual (table 1a), rows 1-114. What must show
# in rows 111-114 is the manual's; tests/mk52/after-power-off.yaml has the rest.
name: the manual's check of the EEPROM
model: mk52
steps:
  - keys: "6 1 x→П Cx 3 1 5 . 0 7 F +"
    display: " 3.1415926"
  - eeprom: erase
    memory: program
    keys: "A↑ ↑↓"
    display: " 3.1415926"
  - keys: "ВП 2 ↔ -"
    display: "-9.1074   -01"
  - angle: rad
    keys: "F 8"
    display: " 6.131614 -01"
  - angle: grad
    keys: "F 4"
    display: " 42.020499"
  - angle: deg
    keys: >-
      /-/ 9 ÷ К x→П 6 F В↑ П→x 1 × F ВП В/О F . П→x 0 F БП 0 6 2 4 + К x→П 1 F П→x 0 1 - F ÷ F
      В/О 7 0 П→x ВП + F 6 F - F 3 F 0 F ШГ→ 7 7 1 3 x→П 0 x→П 1 F . 4 x→П 2 БП 0 1 F 2 F × F 7
      F 5 F 9 П→x Cx 6 1 - F С/П 4 5 ↔ С/П К /-/ К ↔ К 8 - К 4 К + П→x 5 К 5 + К 3 F 1 В↑ К 6 К
      9 К 7 × К ВП К Cx К . К 0 С/П F /-/ БП 7 0 F ВП К ПП . ↔ F . К 1 К 2 F ↔ К ШГ← 7 К 2 К 1
      П→x 0 С/П 7 2 F /-/ БП 2 4 ШГ← С/П ШГ→ ПП В/О С/П
    display: " 8.60005"
  - eeprom: write
    memory: program
    keys: "F π A↑ ↑↓"
    display: " 3.1415926"
  - eeprom: read
    memory: data
    keys: "↑↓"
    display: " 3.1415926"
  - keys: "П→x 9"
    display: " 0.0005054"
