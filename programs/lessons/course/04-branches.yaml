title: Branches and loops
summary: Tests that jump when they fail, and loops that count down
exercises:
  - text: |
      A test takes two steps: the test, and an address. If the test holds the
      program goes on. If it FAILS, the program jumps to the address.

        00 F x<0 03  03 С/П
        02 /-/

      Read it as: "if X < 0 change its sign; else go to 03".
    listing: F x<0 03  /-/  С/П
    task: Run it on -8. Type the 8 first, and then /-/.
    solution: 8 /-/ В/О С/П
    goal: {x: 8, pc: 04}
    uses: [/-/]
    success: The test held, so step 02 ran. For a positive number it would have been jumped over.

  - text: |
      The four tests are F and a key of the top row: x<0, x=0, x≥0 and x≠0.
      After one of them, the next two digits together make the address step.

      This program turns any negative number into 0:

        00 F x<0 03  03 С/П
        02 Cx
    task: Key in F x<0 03, Cx, С/П.
    hint: F ПРГ, then F and ШГ→, then 0 and 3, then Cx and С/П.
    solution: F ПРГ F x<0 03 Cx С/П
    memory: F x<0 03  Cx  С/П
    success: Stored. The address shows as a code of its own, 03.

  - text: |
      БП jumps without asking. A jump backwards makes a loop. This one doubles
      a number and stops to show it; the next С/П jumps back to do it again.

        00 В↑        02 С/П
        01 +         03 БП 00
    listing: В↑  +  С/П  БП 00
    task: Start it on 1, and go round until it shows 32.
    hint: Only the first time needs В/О.
    solution: 1 В/О С/П С/П С/П С/П С/П
    goal: {x: 32}
    uses: [С/П С/П]
    success: Games are built like this, as one endless loop with a stop for each move.

  - text: |
      F L0 counts for you. Unless R0 is 1, it lowers R0 by 1 and jumps. So the
      loop runs with R0 = n, n-1, … 1. F L1 to F L3 do the same for R1 to R3.

        00 x→П 0     03 +
        01 Cx        04 F L0 02
        02 П→x 0     06 С/П
    listing: x→П 0  Cx  П→x 0  +  F L0 02  С/П
    task: Use it to add the numbers from 1 to 100.
    hint: It takes n from X.
    solution: 100 В/О С/П
    goal: {x: 5050}
    uses: [С/П]
    success: 5050. A real MK-61 needs a minute and a half for that; young Gauss was quicker.

  - text: |
      The same program is in memory. A factorial is the same loop with a
      product in place of the sum.

        00 x→П 0     03 +
        01 Cx        04 F L0 02
        02 П→x 0     06 С/П
    listing: x→П 0  Cx  П→x 0  +  F L0 02  С/П
    task: Change two steps so that it gives n!, and find 10!.
    hint: A product must start from 1, not from 0. Overwrite steps 01 and 03.
    solution: БП 01 F ПРГ 1 ШГ→ × F АВТ 10 В/О С/П
    goal: {x: 3628800}
    trials:
      - {keys: 5 В/О С/П, x: 120}
      - {keys: 1 В/О С/П, x: 1}
    success: 3628800. The largest that fits on the display is 69!.
