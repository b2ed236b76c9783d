title: A first program
summary: Key a program in, run it, and put a wrong step right
exercises:
  - text: |
      A program is keys that the calculator remembers, one command to a step.
      This one, already in memory, finds the area of a circle:

        00 F x²      02 ×
        01 F π       03 С/П

      В/О goes to step 00. С/П starts the program, and as a step it stops it.
    listing: F x²  F π  ×  С/П
    task: Find the area of a circle of radius 5.
    hint: Type the radius, and then press В/О and С/П.
    solution: 5 В/О С/П
    goal: {x: 78.539815}
    uses: [С/П]
    success: Right. Always press В/О first, or the program goes on from where it stopped.

  - text: |
      After F ПРГ (F, then ВП) commands are stored and not executed. The
      display then shows the codes of the last three, and at the right the
      next step's address. F АВТ (F, then /-/) goes back to calculating.
    task: Key in the four steps В↑, F x², × and С/П, and watch the codes go by.
    hint: Begin with F ПРГ. F x² is F and then ×.
    solution: F ПРГ В↑ F x² × С/П
    memory: В↑  F x²  ×  С/П
    success: Stored. 50 12 22 are С/П, × and F x², the latest first; 04 is the next free step.
    mistakes:
      - when: {pc: 00}
        uses: [В↑ F x²]
        example: В↑ F x²
        say: These commands were executed, not stored. Press F ПРГ first.

  - text: |
      The program that you keyed in makes a copy of X, squares the copy and
      multiplies. The calculator is still in programming mode, so a digit now
      would become step 04.
    listing: В↑  F x²  ×  С/П
    setup: БП 04 F ПРГ
    task: Leave programming mode, and find the cube of 7.
    hint: F АВТ, the number, В/О, С/П.
    solution: F АВТ 7 В/О С/П
    goal: {x: 343}
    uses: [С/П]
    success: 343. Try other numbers if you like; the program stays until the power goes.
    mistakes:
      - when: {shows: 07 50 12 05}
        example: "7"
        say: The 7 was stored as step 04. It does no harm after the С/П. Now press F АВТ.

  - text: |
      Nothing can be inserted or deleted: a wrong step is overwritten. БП and
      two digits go to a step, and ШГ→ and ШГ← move by one.

      This should turn °C into °F, but step 04 has a minus for ×:

        00 В↑        05 3
        01 1         06 2
        02 .         07 +
        03 8         08 С/П
        04 -
    listing: В↑  1  .  8  -  3  2  +  С/П
    task: Correct step 04, and convert 100 °C.
    hint: БП 0 4, F ПРГ, the right key, F АВТ. Then run it.
    solution: БП 04 F ПРГ × F АВТ 100 В/О С/П
    memory: В↑  1  .  8  ×  3  2  +  С/П
    goal: {x: 212}
    success: 212 °F. Note that each digit of a number takes a step of its own.

  - text: |
      Now write your own. Work out by hand which keys do the job, then store
      the same keys, and end with С/П.

      Two sides of a right triangle will be in Y and X.
    task: Program the hypotenuse, √(X² + Y²), and run it on 3 В↑ 4.
    hint: Square, swap, square, add, and take the root.
    solution: F ПРГ F x² ↔ F x² + F √ С/П F АВТ 3 В↑ 4 В/О С/П
    goal: {x: 5}
    trials:
      - {keys: 3 В↑ 4 В/О С/П, x: 5}
      - {keys: 5 В↑ 12 В/О С/П, x: 13}
    success: It works, and for 5 and 12 too. You are a programmer of the MK-61.
