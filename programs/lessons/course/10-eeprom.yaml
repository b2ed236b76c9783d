title: The MK-52's EEPROM
summary: Keep a program when the power is off
model: mk52
exercises:
  - text: |
      The MK-61 forgets everything when it is switched off. The MK-52 has an
      EEPROM of 1024 cells, two for each step. A number in X names a stretch:

        1     any digit but 0
        0000  the first cell
        07    how many steps

      A↑ takes that address, and ↑↓ does what the С-З-СЧ switch says: erase,
      write or read. The steps should be a multiple of 7. A program that
      squares X is already stored at cell 0.
    listing: F x²  С/П
    prepare:
      - {eeprom: write, keys: 1000007 A↑ ↑↓}
      - {eeprom: read, keys: Cx}
    task: Read its 7 steps, and run it on 9.
    hint: The switch is at СЧ already. 1000007, A↑, ↑↓, and then Cx 9 В/О С/П.
    solution: 1000007 A↑ ↑↓ Cx 9 В/О С/П
    goal: {x: 81}
    uses: [↑↓, С/П]
    success: The program came out of the EEPROM, and would have done so after years without power.

  - text: |
      Writing has a surprise: it MOVES the steps, and leaves zeros behind in
      the calculator. So you read a program back after writing it.

      A program that cubes X is in memory. The EEPROM is blank.
    listing: В↑  F x²  ×  С/П
    task: Write 7 steps at cell 16, read them back, and run the program on 4.
    hint: 1001607 A↑. Then ↑↓ with the switch at З, and ↑↓ again at СЧ.
    solution:
      - {eeprom: write, keys: 1001607 A↑ ↑↓}
      - {eeprom: read, keys: ↑↓ Cx 4 В/О С/П}
    goal: {x: 64}
    uses: [A↑, ↑↓, ↑↓]
    success: The address stays latched, so one A↑ serves for both.

  - text: |
      The Д-П switch chooses data or program. With it at Д the registers
      travel, from R0 up, and each counts as 7 steps.

      R0 and R1 hold 1985 and 52.
    setup: 1985 x→П0 52 x→П1 Cx
    task: Write those two registers at cell 32, read them back, and recall R0.
    hint: Two registers are 14 steps, so the address is 1003214.
    solution:
      - {memory: data, eeprom: write, keys: 1003214 A↑ ↑↓}
      - {eeprom: read, keys: ↑↓ П→x 0}
    goal: {x: 1985, r1: 52}
    uses: [A↑, ↑↓, ↑↓]
    success: That is how a game in progress could be put aside for the night.

  - text: |
      A write can only set bits, so cells that were used must be erased first,
      with the switch at С. Erasing, too, clears that much of the calculator.
      The way round it is to erase at Д, and so lose a register in place of
      the program.

      Cell 0 holds an old program. Yours, which doubles X, is in memory.
    listing: F x²  С/П
    prepare:
      - {eeprom: write, keys: 1000007 A↑ ↑↓}
      - {eeprom: read, code: 0E 10 50, keys: Cx}
    task: Put yours in its place, read it back, and run it on 21.
    hint: 1000007 A↑. Then ↑↓ three times, at С and Д, at З and П, and at СЧ.
    solution:
      - {eeprom: erase, memory: data, keys: 1000007 A↑ ↑↓}
      - {eeprom: write, memory: program, keys: ↑↓}
      - {eeprom: read, keys: ↑↓ Cx 21 В/О С/П}
    goal: {x: 42}
    uses: [A↑, ↑↓, ↑↓, ↑↓]
    success: Erase, write, read back. In any other order, an evening's typing would be gone.
