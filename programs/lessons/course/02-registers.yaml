title: Registers
summary: Fifteen places to keep a number, and one that keeps the last X
exercises:
  - text: |
      The stack forgets as it works. To keep a number, copy it to a register:
      x→П ("X to memory") and then the register's key. There are fifteen, R0
      to R9 and Ra to Re.
    task: Store 9.81 in R1.
    hint: Type the number, press x→П, and then press 1.
    solution: 9.81 x→П 1
    goal: {r1: 9.81}
    success: Stored. X still has it too, for storing only makes a copy.
    mistakes:
      - when: {y: 9.81}
        uses: [П→x 1]
        example: 9.81 П→x 1
        say: That was П→x, which fetches from the register. The key beside it, x→П, stores. Undo the move.

  - text: |
      П→x and a register's key bring a copy back. It arrives like a newly
      typed number and pushes X up, so no В↑ is needed.

      R1 holds 9.81, the pull of gravity, and R2 a mass of 70 kg.
    setup: 9.81 x→П1 70 x→П2 Cx В↑ В↑ В↑
    task: Multiply R1 by R2 to get the weight.
    hint: Recall one, recall the other, multiply.
    solution: П→x 1 П→x 2 ×
    goal: {x: 686.7}
    uses: [П→x 1, П→x 2]
    success: 686.7 newtons. Both registers are unchanged, and can be used again.
    mistakes:
      - when: {r1: 0}
        example: x→П 1
        say: x→П has overwritten R1 with the 0 from X. Undo the move, and use П→x.

  - text: |
      The registers a to e have no keys of their own. They borrow the bottom
      row, where the letters are printed in white:

        a  b    c   d   e
        .  /-/  ВП  Cx  В↑

      F π is F and then the plus.
    task: Store π in Rd.
    hint: After x→П, the red Cx key means d, and clears nothing.
    solution: F π x→П d
    goal: {rd: 3.1415926}
    success: Right. What a key means depends on the key before it; that is how 30 keys give some 200 commands.

  - text: |
      One more register fills itself. Each function saves the old X in X1, and
      F Вx (F and then В↑) recalls it.

      You meant to add 17 to 1234.5, but pressed × instead.
    setup: 1234.5 В↑ 17 ×
    task: Without typing a digit, undo the product and get the sum.
    hint: Recall the 17 and divide. That saves the 17 in X1 again.
    solution: F Вx ÷ F Вx +
    goal: {x: 1251.5}
    uses: [F Вx ÷]
    success: Right. Programs use X1 as a free register, since a step of memory is precious.

  - text: |
      The stack and the registers work together. R1 holds 11 and R2 holds 22.
    setup: 11 x→П1 22 x→П2 Cx В↑ В↑ В↑
    task: Swap the two registers, without typing either number.
    hint: Recall both before you store either. ↔ brings the other one down.
    solution: П→x 1 П→x 2 x→П 1 ↔ x→П 2
    goal: {r1: 22, r2: 11}
    success: Swapped. The stack held one number while its register was overwritten.
    mistakes:
      - when: {r1: 22, r2: 22, x: 22, y: 0}
        example: П→x 2 x→П 1
        say: R1 is overwritten, and its 11 is nowhere else. Undo the move, and recall both first.
      - when: {r1: 11, r2: 11, x: 11, y: 0}
        example: П→x 1 x→П 2
        say: R2 is overwritten, and its 22 is nowhere else. Undo the move, and recall both first.
