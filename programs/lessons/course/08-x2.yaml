title: The hidden X2
summary: A register that the manual never mentions
exercises:
  - text: |
      The display does not show X, but a copy of it, which its finders named
      X2. By hand, each command renews the copy. A running program does not
      bother, except at a few commands: П→x, В↑, Cx, В/О, С/П.

      A point, when no number is being typed, copies X2 BACK to X.

        00 F x²      02 .
        01 x→П 1     03 С/П
    listing: &restore F x²  x→П 1  .  С/П
    task: Run it on 12, and look at X and R1.
    solution: 12 В/О С/П
    goal: {x: 12, r1: 144}
    success: 144 went to R1, and the 12 came back from X2 in one step, without moving the stack.

  - text: |
      Why did so few owners find it? Because it hides from anyone who looks.
      ПП shows each step's result, and to show it is to renew X2.

        00 F x²      02 .
        01 x→П 1     03 С/П
    listing: *restore
    setup: 12 В/О
    task: 12 is in X. Go through the first three steps with ПП.
    solution: ПП ПП ПП
    goal: {x: 144, pc: 03}
    success: Now it gives 144. The same program has another answer in slow motion. (pmk's own debugger leaves X2 alone.)

  - text: |
      ВП also brings X2 back, but with a new first digit: whatever the step
      before left lying about. After x→П that is 0, so the first digit is cut
      off. Games split a typed move this way.

        00 x→П 1     02 С/П
        01 ВП
    listing: x→П 1  ВП  С/П
    task: Run it on 742.
    solution: 742 В/О С/П
    goal: {x: 42}
    uses: [С/П]
    success: 42, in two steps and without a single calculation.

  - text: |
      After ↔, the digit left lying about is the first of the X that was
      swapped away. Twice ↔ therefore grafts Y's first digit onto X2:

        00 ↔         02 ВП
        01 ↔         03 С/П

      A picture made by logic always begins with 8. One is in R1.
    listing: ↔  ↔  ВП  С/П
    setup: 13144 К ИНВ x→П1 Cx В↑ В↑ В↑
    task: Use the program to turn 8.CELL into 3.CELL
    hint: The 3 goes in first, and then the picture.
    solution: 3 П→x 1 В/О С/П
    goal: {shows: 3.CELL}
    success: No arithmetic could do that, for it would wreck the hex digits. Dangerous Loading shows its crates so.
    mistakes:
      - when: {x: 8, pc: 04}
        example: П→x 1 3 В/О С/П
        say: The 8 of the picture was grafted onto your 3. Put them in the other way round.
