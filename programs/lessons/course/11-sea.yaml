title: Drawing the sea
summary: Build a screen of Dangerous Loading by hand
exercises:
  - text: |
      Dangerous Loading shows a strip of sea seven cells wide:

        -9.C  - L

      C is a monster, L the tentacle where it will come up next, and the minus
      your boat. You now know all that it takes to draw it.

      Each place is kept as a mask, 10ⁿ + 4. Ra says that the monster is in
      cell 1: it holds 14. A C is the inverse of 3.
    setup: 14 x→Пa 1000004 x→Пb 4 x→П9 9 x→П1 Cx В↑ В↑ В↑
    task: Make the monster on an empty sea from Ra, as steps 27 to 30 do.
    hint: Recall Ra, take 1 away, and invert.
    solution: П→x a 1 - К ИНВ
    goal: {display: " 8.C"}
    uses: [П→x a]
    success: One inversion drew the monster and turned all the zeros into blank water.
    mistakes:
      - when: {display: " 8.L"}
        example: П→x a К ИНВ
        say: The inverse of 4 is L, a tentacle. Take 1 from the mask first.

  - text: |
      The monster is in X. Rb holds the tentacle's mask, 1000004, and flipping
      the 4 out of a blank leaves an L.
    setup: 1000004 x→Пb 13 К ИНВ
    task: Add the tentacle, as step 32 does.
    hint: Recall Rb, and use К ⊕.
    solution: П→x b К ⊕
    goal: {display: " 8.C    L"}
    success: Had both been in one cell, C ⊕ 4 would give 8. The game's sign for that costs no step at all.

  - text: |
      R9 holds the boat's cell, 4. Its mask has a 5, since 15 ⊕ 5 is the minus.
      F 10ˣ is F and then 0.
    setup: 4 x→П9 13 К ИНВ 1000004 К ⊕
    task: Make the boat's mask from R9, and draw it on the sea in X.
    hint: П→x 9, F 10ˣ, 5, +, and then К ⊕.
    solution: П→x 9 F 10ˣ 5 + К ⊕
    goal: {display: " 8.C  - L"}
    uses: [П→x 9]
    success: And 5 has the bit 4 in it, so one К ∧ with the monster's mask tells whether the boat is sunk.

  - text: |
      The 8 in front should be the number of crates, which is in R1. Here are
      steps 50 to 52 of the game, the graft from the lesson on X2:

        00 ↔         02 ВП
        01 F ↻       03 С/П

      The sea is in R2.
    listing: ↔  F ↻  ВП  С/П
    setup: 9 x→П1 13 К ИНВ 1000004 К ⊕ 10005 К ⊕ x→П2 Cx В↑ В↑ В↑
    task: Recall the crates and then the sea, run the program, and change the sign.
    solution: П→x 1 П→x 2 В/О С/П /-/
    goal: {display: "-9.C  - L"}
    success: That is the game's screen. Now play it, with "pmk play dangerous-loading", and step through a move.
