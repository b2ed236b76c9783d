name: lander
title: Lunar Lander
summary: Land on the Moon before the fuel runs out
help: |
  You are 200 m up and falling at 10 m/s, with 25 kg of fuel. Each second, key
  how much of it to burn, 0 to 4 kg, and press С/П. Gravity adds 2 m/s to your
  fall; each kilogram takes 2 m/s off it.

  The display shows the height, and after the point two digits of speed:
  -189.12 is 189 m up and falling at 12 m/s, and -200.1 falls at 10. Without the
  minus you hover or climb. Y holds the fuel.

  Touch down at 3 m/s or less and all the segments light; any faster is ЕГГ0Г.
  Either way Y holds your speed, and С/П starts a new flight.
listing: |
  ; R1 height, R2 speed upwards, R3 fuel, R4 burn, R5 half the acceleration
  new:    Cx                               ; or a digit just keyed would run on
          200 x→П 1  10 /-/ x→П 2  25 x→П 3
  show:   П→x 3
          П→x 2  К |x|  100 ÷  П→x 1 +     ; height.speed
          П→x 2  F x<0 ask
          ↔ /-/ ↔                          ; a minus for falling
  ask:    F ↻  С/П

          К [x]  F x<0 most  Cx            ; burn no less than nothing,
  most:   x→П 4  4 -  F x≥0 tank
          4 x→П 4                          ; no more than the engine takes,
  tank:   П→x 3  П→x 4 -  F x<0 fly
          П→x 3 x→П 4  Cx                  ; and no more than is left
  fly:    x→П 3
          П→x 4  1 -  x→П 5
          П→x 2 +  П→x 1 +  x→П 6          ; the height a second later
          1 -  F x≥0 ground
          П→x 6 x→П 1
          П→x 5  2 ×  П→x 2 +  x→П 2
          БП show

  ground: П→x 2  F x²  П→x 5  4 ×  П→x 1 × -  F √   ; v² = v₀² - 2ah
          x→П 2  3 ↔ -  F x≥0 crash
          П→x 2  П→x e  С/П
          БП new
  crash:  П→x 2  В↑  К -
          К НОП                            ; С/П after an error skips a step
          БП new
setup: 88888888 x→П e
start: В/О С/П
moves:
  - {name: coast, keys: 0 С/П, shortcut: down}
  - {name: burn 1, keys: 1 С/П, shortcut: left}
  - {name: burn 2, keys: 2 С/П, shortcut: right}
  - {name: burn 4, keys: 4 С/П, shortcut: up}
legend:
  "-189.12": 189 m up, falling at 12 m/s
  "88888888": a safe landing
  "ЕГГ0Г": a crash
steps:
  - {keys: "В/О С/П", display: "-200.1", y: 25}
  - {keys: "0 С/П", display: "-189.12"}
  - {keys: "0 С/П", display: "-176.14"}
  - {keys: "0 С/П", display: "-161.16"}
  - {keys: "0 С/П", display: "-144.18"}
  - {keys: "0 С/П", display: "-125.2"}
  - {keys: "0 С/П", display: "-104.22"}
  - {keys: "0 С/П", display: "-81.24"}
  - {keys: "0 С/П", display: "-56.26", y: 25}
  - {keys: "4 С/П", display: "-33.2"}
  - {keys: "4 С/П", display: "-16.14"}
  - {keys: "4 С/П", display: "-5.08", y: 13}
  - {keys: "4 С/П", display: " 88888888.", y: 2}
  - {keys: "С/П", display: "-200.1"}
  - {keys: "0 С/П", display: "-189.12"}
  - {keys: "0 С/П", display: "-176.14"}
  - {keys: "0 С/П", display: "-161.16"}
  - {keys: "0 С/П", display: "-144.18"}
  - {keys: "0 С/П", display: "-125.2"}
  - {keys: "0 С/П", display: "-104.22"}
  - {keys: "0 С/П", display: "-81.24"}
  - {keys: "0 С/П", display: "-56.26"}
  - {keys: "0 С/П", display: "-29.28"}
  - {keys: "0 С/П", display: " EГГ0Г", y: 30}
  - {keys: "С/П", display: "-200.1"}
