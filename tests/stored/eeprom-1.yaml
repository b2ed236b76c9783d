format: pmk-eeprom
version: 1
check: "41F46C60" # delete this line if you edit the file
items:
  - {word: 1000007, memory: program, name: "square"}
  - {word: 1001614, memory: data, name: "constants"}
cells:
  "0000": "0515000000002200"
  "0016": "0000018900000000"
  "0032": "0000510799000000"
