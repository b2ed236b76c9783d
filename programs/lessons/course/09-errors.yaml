title: ЕГГ0Г and beyond
summary: What hides under the error sign, and numbers too large to show
exercises:
  - text: |
      When a command has no answer, the display says ERROR as well as its
      signs allow: ЕГГ0Г. No harm is done. The sign only covers the display,
      and К НОП (К, then 0), which does nothing, uncovers it.
    task: Take the square root of -25, and then look under the sign.
    solution: 25 /-/ F √ К НОП
    goal: {shows: "-25", x1: -25}
    uses: [F √]
    expects-error: true
    success: The -25 was there all along. Games raise ЕГГ0Г on purpose when you lose, and leave the score under it.

  - text: |
      In a program, the error is noticed one step late, and that step is
      skipped. С/П goes on after it.

        00 F 1/x     02 7
        01 F π       03 С/П
    listing: F 1/x  F π  7  С/П
    task: Run it on 0, and then press С/П once more.
    solution: 0 В/О С/П С/П
    goal: {x: 7, y: 0, pc: 04}
    expects-error: true
    success: 7 is in X, but there is no π in Y. Step 01 never ran.
    mistakes:
      - when: {y: 3.1415926}
        example: 2 В/О С/П
        say: That number has a reciprocal, so all four steps ran and π is in Y. Try it with 0.

  - text: |
      ВП types the exponent: 1 ВП 50 is 10⁵⁰. The display has two places for
      it, so past 10⁹⁹ you get ЕГГ0Г. But the register has three, and the
      number under the sign is alive and well.
    task: Square 10⁶⁰, and then divide the ЕГГ0Г by 10⁹⁰.
    hint: 1 ВП 60, F x², 1 ВП 90, ÷.
    solution: 1 ВП 60 F x² 1 ВП 90 ÷
    goal: {x: 1e30}
    uses: [F x², ÷]
    expects-error: true
    success: 10¹²⁰ ÷ 10⁹⁰ is 10³⁰. Readers of the magazines explored these depths, and called it ЕГГ0Гology.

  - text: |
      A running program checks for overflow only when it renews X2. Between
      two such commands it may go past 10⁹⁹ unpunished. This one finds
      Y ÷ X², but the В↑ gives the game away:

        00 F x²      03 ÷
        01 В↑        04 С/П
        02 F ↻
    listing: F x²  В↑  F ↻  ÷  С/П
    task: Overwrite steps 01 and 02 with К НОП, and run it on 10⁹⁰ and 10⁶⁰.
    hint: БП 0 1, F ПРГ, К НОП twice, F АВТ. Then 1 ВП 90 В↑ 1 ВП 60 В/О С/П.
    solution: БП 01 F ПРГ К НОП К НОП F АВТ 1 ВП 90 В↑ 1 ВП 60 В/О С/П
    goal: {x: 1e-30}
    trials:
      - {keys: 1 ВП 90 В↑ 1 ВП 60 В/О С/П, x: 1e-30}
    success: No error, though X was 10¹²⁰ on the way.

  - text: |
      ВП takes its first digit from the display, and on ЕГГ0Г that is an Е:
      the hex digit 14. Owners of the older B3-34, which had no logic keys,
      got their letters this way. К and the minus raise the error.
    task: Type 1, raise ЕГГ0Г, press ВП, and then В↑.
    solution: 1 К - ВП В↑
    goal: {shows: E}
    expects-error: true
    success: A lone Е, which can be stored and recalled like any number.
