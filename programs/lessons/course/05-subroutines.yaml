title: Subroutines
summary: ПП, В/О and the five returns that the machine remembers
exercises:
  - text: |
      In a program, ПП and an address call a subroutine, and В/О returns to the
      step after the call. Here the part at 07 cubes X, and is used twice:

        00 ПП 07     07 F x²
        02 ↔         08 F Вx
        03 ПП 07     09 ×
        05 +         10 В/О
        06 С/П
    listing: &cubes ПП 07  ↔  ПП 07  +  С/П  F x²  F Вx  ×  В/О
    task: Find 9³ + 10³.
    hint: Put the two numbers in Y and X, and start from 00.
    solution: 9 В↑ 10 В/О С/П
    goal: {x: 1729}
    uses: [С/П]
    success: 1729, which is also 1³ + 12³. The subroutine took its argument in X and left its answer there.

  - text: |
      Pressed by hand, ПП does something else: it runs one step. That was the
      only debugger that the calculator had.

      The same program is ready at 00, with 1 in Y and 12 in X.
    listing: *cubes
    setup: 1 В↑ 12 В/О
    task: Press ПП until the subroutine has returned for the first time.
    hint: The call, three commands and the return make five presses.
    solution: ПП ПП ПП ПП ПП
    goal: {x: 1728, pc: 02}
    success: Back at 02, with 12³ in X. The call had left its address on the return stack, which holds five.
    mistakes:
      - when: {pc: 07, x: 1729}
        example: С/П
        say: С/П ran the whole program. Undo the move, and use ПП.

  - text: |
      The main program below adds f(Y) and f(X), but its subroutine is missing.
      A subroutine must leave the number in Y where it is.

        00 ПП 07     05 +
        02 ↔         06 С/П
        03 ПП 07
    listing: ПП 07  ↔  ПП 07  +  С/П
    task: Write f(x) = 1/x at step 07, and run the program on 2 В↑ 4.
    hint: БП 0 7, F ПРГ, two commands, F АВТ. F 1/x is F and then ÷.
    solution: БП 07 F ПРГ F 1/x В/О F АВТ 2 В↑ 4 В/О С/П
    goal: {x: 0.75}
    trials:
      - {keys: 2 В↑ 4 В/О С/П, x: 0.75}
      - {keys: 5 В↑ 10 В/О С/П, x: 0.3}
    success: 1/2 + 1/4. Published root finders work this way, with a gap where you key in your own function.

  - text: |
      With 105 steps in all, programmers squeezed. Call the very next step, and
      the code there runs twice: once as a subroutine, and once more when it
      returns to its own start.

        00 ПП 03     05 F x²
        02 С/П       06 В/О
        03 ПП 05
    listing: ПП 03  С/П  ПП 05  F x²  В/О
    task: Guess what it makes of 3, and then run it.
    solution: 3 В/О С/П
    goal: {x: 81}
    uses: [С/П]
    success: 81, for 3 was squared twice. One В/О served both calls.
