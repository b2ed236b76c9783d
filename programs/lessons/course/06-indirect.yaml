title: Indirect addressing
summary: Registers that point at other registers, and count as they do so
exercises:
  - text: |
      The blue К before П→x or x→П makes the command indirect: the register
      that you name holds the NUMBER of the register that is meant.

      R1, R2 and R3 hold 111, 222 and 333. R7 is free to point.
    setup: &table 111 x→П1 222 x→П2 333 x→П3 Cx В↑ В↑ В↑
    task: Put 2 in R7, and fetch the 222 through it.
    hint: 2 x→П 7, and then К П→x 7.
    solution: 2 x→П 7 К П→x 7
    goal: {x: 222}
    uses: [К П→x 7]
    success: Right. A program can now work out which register to use, which makes them an array.
    mistakes:
      - when: {x: 2, y: 2}
        uses: [П→x 7]
        example: 2 x→П 7 П→x 7
        say: That recalled R7 itself. Press the blue К first.

  - text: |
      Some registers count when they point, and they count FIRST:

        R0..R3  lowered by 1
        R4..R6  raised by 1
        R7..Re  left alone

      R1, R2 and R3 hold 111, 222 and 333 again.
    setup: *table
    task: Fetch the 222 with К П→x 4.
    hint: R4 will be raised before it is used, so it must start one short.
    solution: 1 x→П 4 К П→x 4
    goal: {x: 222}
    uses: [К П→x 4]
    success: Right. Press К П→x 4 again, and it moves on to R3 by itself.
    mistakes:
      - when: {x: 333, r4: 3}
        example: 2 x→П 4 К П→x 4
        say: R4 was raised from 2 to 3 before it was used, so you got R3. Start it at 1.

  - text: |
      Adding 1 to a register takes four steps: recall, 1, +, store. К П→x 5
      does it in one, if you ignore what it fetches. Games count moves so.
    task: Make R5 count to 3 in that way, and then recall it.
    hint: К П→x 5 three times, and then plain П→x 5.
    solution: К П→x 5 К П→x 5 К П→x 5 П→x 5
    goal: {shows: "00000003"}
    success: The leading zeros give the trick away. In arithmetic it is an ordinary 3.

  - text: |
      Jumps can be indirect too. К БП 7 goes to the address in R7, and takes
      one step where БП takes two. This program has two endings:

        00 К БП 7    03 F √
        01 F x²      04 С/П
        02 С/П
    listing: К БП 7  F x²  С/П  F √  С/П
    task: Without changing the program, make it take the root of 16.
    hint: Store the address of the right ending in R7 first.
    solution: 3 x→П 7 16 В/О С/П
    goal: {x: 4, pc: 05}
    success: Right. That is why a game's instructions have you store odd constants such as 73 and 87.
    mistakes:
      - when: {x: 256}
        example: 1 x→П 7 16 В/О С/П
        say: It jumped to the squaring at 01. The root is at 03.

  - text: |
      A pointer in a loop walks through a table. Here R4 points and R0 counts.
      R5 to R9 hold 10, 20, 30, 40 and 50.

        00 Cx        03 F L0 01
        01 К П→x 4   05 С/П
        02 +
    listing: Cx  К П→x 4  +  F L0 01  С/П
    setup: 10 x→П5 20 x→П6 30 x→П7 40 x→П8 50 x→П9 Cx В↑ В↑ В↑
    task: Set R0 and R4 so that it adds up all five, and run it.
    hint: R0 is how many. R4 is one less than the first register's number.
    solution: 5 x→П 0 4 x→П 4 В/О С/П
    goal: {x: 150}
    uses: [С/П]
    success: 150. Six steps add up any run of registers.
    mistakes:
      - when: {x: 140, pc: 06}
        example: 5 x→П 0 5 x→П 4 В/О С/П
        say: It began with R6, because R4 is raised first. Set both again, and start R4 at 4.
