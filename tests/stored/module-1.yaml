format: pmk-module
version: 1
check: "DC1F9FDC" # delete this line if you edit the file
title: "Geometry"
booklet:
  - {bank: 1, word: 1000014, name: "hypotenuse"}
  - {bank: 1, word: 1002807, name: "square"}
bank1:
  "0000": "4122011205152200000000000000051500000000220000000000000000000000"
bank2: {}
