title: The stack
summary: Reverse Polish notation, or why there is no = key
exercises:
  - text: |
      This calculator has no = key. You give it the numbers first, and then
      say what to do with them. В↑ (Enter) parts one number from the next.

      So 2 + 3 is keyed as

        2  В↑  3  +
    task: Add 12 and 30.
    hint: Type 12, press В↑, type 30, and only then press +.
    solution: 12 В↑ 30 +
    goal: {x: 42}
    uses: [+]
    success: Right. The + acted at once, because both its numbers were already there.
    mistakes:
      - when: {x: 30, x1: 12}
        example: 12 + 30
        say: You pressed + between the numbers, so it added 12 to the 0 before it. Here + comes last, so press it now.
      - when: {x: 1230}
        example: 1230
        say: The two numbers ran together. Clear with Cx, and press В↑ between them.

  - text: |
      Numbers wait on a stack of four registers: X, which the display shows,
      and Y, Z and T above it. В↑ pushes X up into Y. An operation takes Y and
      X, in that order, and leaves its result in X.
    task: Divide 100 by 8.
    hint: The numbers go in as you would say them, 100 first.
    solution: 100 В↑ 8 ÷
    goal: {x: 12.5}
    uses: [÷]
    success: Right. Y was divided by X.
    mistakes:
      - when: {x: 0.08}
        example: 8 В↑ 100 ÷
        say: That is 8 ÷ 100, shown as 8 times ten to the -02. The number to be divided goes in first.

  - text: |
      A result is ready for the next operation. When you start a new number,
      the result moves up to Y by itself, so no В↑ is needed.
    task: Work out (2 + 3) × 4.
    hint: Begin inside the brackets. When 5 is on the display, type 4 and multiply.
    solution: 2 В↑ 3 + 4 ×
    goal: {x: 20}
    uses: [+, ×]
    success: Right, and without brackets. The order of the keys is the order of the work.
    mistakes:
      - when: {x: 14}
        example: 2 В↑ 3 В↑ 4 × +
        say: That is 2 + 3 × 4. Add first, and then multiply.

  - text: |
      The stack also keeps a result while you work out another. Watch the
      first sum ride up to Z and come down again just when it is needed.
    task: Work out (1 + 2) × (3 + 4), without writing anything down.
    hint: Do 1 + 2. Leave it there, and do 3 + 4. Now both sums are on the stack.
    solution: 1 В↑ 2 + 3 В↑ 4 + ×
    goal: {x: 21}
    uses: [+, ×]
    success: Right. Nearly any formula fits in four registers if you start from its innermost brackets.
    mistakes:
      - when: {x: 13}
        example: 1 В↑ 2 + 3 × 4 +
        say: That is (1 + 2) × 3 + 4. Finish the second sum before you multiply.

  - text: |
      ↔ swaps X and Y, for when they are the wrong way round. The yellow F
      key gives the next key its yellow meaning: F √ is F and then the minus.

      Somebody has left 9 in X.
    setup: 9 К НОП
    task: Work out 12 ÷ √9, without typing the 9 again.
    hint: Take the root, type 12, swap, divide.
    solution: F √ 12 ↔ ÷
    goal: {x: 4}
    uses: [F √, ↔]
    success: Right. That is all there is to reverse Polish notation.
    mistakes:
      - when: {x: 0.25}
        example: F √ 12 ÷
        say: That is 3 ÷ 12. Undo the move, and swap with ↔ before you divide.
