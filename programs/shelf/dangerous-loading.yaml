# The listing is Serge Anvarov's, and the screens below are those of his article.
name: dangerous-loading
title: Dangerous Loading (Опасная погрузка)
author: Serge Anvarov
summary: Row nine crates past a sea monster
help: |
  Nine crates wait on the pier at the left, and your ship lies at the right.
  Row them over, one at a time. You have three boats.

  Each move the monster (C) comes up where it last showed a tentacle (L). End
  a move on the monster or the tentacle, and the boat is lost, with its crate.

  The first digit counts the crates on the pier. A minus before it means that
  the boat is empty and bound left. On the ship you see the boats left: -03.

  ЕГГ0Г is a lost boat: make any move to launch the next. If it stays, the game
  is over, and Y holds the crates that you saved. В/О С/П starts a new game.

  On a real calculator, key a negative number to row left, a positive one to
  row right or 0 to wait, and then С/П.
code: "0D 44 45 4A A8 03 43 09 41 01 40 42 08 49 D4 6A 6B 4A 38 69 15 05 10 46 37 35 EE 6A 01 11 3A A8 39 66 14 39 58 46 63 42 0F 0C 01 0B 58 41 11 65 61 0F 14 25 0C 5D 56 0B 50 32 69 10 97 49 08 13 42 E7 5D 14 40 5B 14 6D 41 58 14 60 CD D5 61 CD 65 64 0C 0A 5A 78 8E 6C 01 01 12 20 10 35 4C 08 12 34 15 04 10 4B 52"
# R7, R8 and Re hold addresses. Rd is -Г0000009, which no digit keys can type.
setup: |
  7 3 x→П 7  8 7 x→П 8  8 0 x→П В↑
  1 5 0 0 0 0 0 1 В↑ 8 8 К /-/ К 8 ВП 8 x→П 0 К П→x 0 П→x 0 /-/ x→П Cx
start: В/О С/П
moves:
  - {name: row left, keys: 1 /-/ С/П, shortcut: left}
  - {name: row right, keys: 1 С/П, shortcut: right}
  - {name: wait, keys: 0 С/П, shortcut: down up}
legend:
  "-": your boat
  "L": a tentacle, where the monster will come up
  "C": the monster
  "8": the monster, which will stay there
  "E": a tentacle under your boat
  "Г": an empty pier
steps:
  - {keys: "В/О С/П", display: "-9.C   L  -03"}
  - {keys: "С/П", display: "-9.    CL-"}
  - {keys: "0 С/П", display: "-9. L   C-"}
  - {keys: "0 С/П", display: "-9. 8    -"}
  - {keys: "С/П", display: "-9. C   -L"}
  - {keys: "С/П", display: "-9.    - 8"}
  - {keys: "С/П", display: "-9.L  -  C"}
  - {keys: "С/П", display: "-9.C -  L"}
  - {keys: "С/П", display: "-9.L-   C"}
  - {keys: "0 С/П", display: "-9.C-   L"}
  - {keys: "0 С/П", display: "-9. -  LC"}
  - {keys: "С/П", display: "-9.E   C"}
  - {keys: "С/П", display: " 8.C   L"}
  - {keys: "0 С/П", display: " 8.L   C"}
  - {keys: "0 С/П", display: " 8.C L"}
  - {keys: "0 С/П", display: " 8.  CL"}
  - {keys: "С/П", display: " 8.-  C  L"}
  - {keys: "С/П", display: " 8. -  L C"}
  - {keys: "С/П", display: " 8. L- C"}
  - {keys: "С/П", display: " 8. C - L"}
  - {keys: "С/П", display: " 8.    EC"}
  - {keys: "/-/ С/П", display: " 8.   -C"}
  - {keys: "0 С/П", display: " 8.   -L"}
  - {keys: "0 С/П", display: " 8.  L-C"}
  - {keys: "0 С/П", display: " 8.  CE"}
  - {keys: "С/П", display: " 8.  LC-"}
  - {keys: "С/П", display: " 8.  C  E"}
  - {keys: "С/П", display: " 8.  L  C-"}
  - {keys: "С/П", display: "-8.  CL   -03"}
  - {keys: "С/П", display: "-8.   C L-"}
  - {keys: "С/П", display: " EГГ0Г"}
  - {keys: "К 0", display: " 31."}
  - {keys: "С/П", display: "-8.   L C -02"}
