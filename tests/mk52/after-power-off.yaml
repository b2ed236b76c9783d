# Rows 116-148 of the MK-52 factory manual's self-test, with the manual's displays.
# They need the EEPROM that tests/traces/mk52-factory-test.yaml leaves: the program
# is read back, copied through the rest of the EEPROM, and run again.
name: the manual's check after the power has been off
model: mk52
angle: deg
steps:
  - eeprom: erase
    keys: "1000098 A↑ ↑↓ Cx 1021084 A↑ ↑↓ Cx 1063098 A↑ ↑↓ Cx 1084098 A↑ ↑↓"
    display: " 1084098."
  - eeprom: read
    keys: "F π A↑ ↑↓"
    display: " 3.1415926"
  - {eeprom: write, keys: "Cx 1000098 A↑ ↑↓"}
  - {eeprom: read, keys: "↑↓", display: " 1000098."}
  - {eeprom: write, keys: "Cx 1021084 A↑ ↑↓"}
  - {eeprom: read, keys: "↑↓", display: " 1021084."}
  - {eeprom: write, keys: "Cx 1063098 A↑ ↑↓"}
  - {eeprom: read, keys: "↑↓", display: " 1063098."}
  - {eeprom: write, keys: "Cx 1084098 A↑ ↑↓"}
  - {eeprom: read, keys: "↑↓", display: " 1084098."}
  - keys: "Cx 6 1 x→П d 5 /-/ ×"
    display: "-305."
  - keys: "F Вx БП 2 3 С/П"
    display: " 1."
  - keys: "2 В/О С/П"
    display: " 8.00001"
