title: Hex digits and bit masks
summary: Six digits that no key types, and the logic that makes them
exercises:
  - text: |
      Each digit is stored in four bits, so there are six more than the keys
      can type. The display draws them as best it can:

        10 11 12 13 14 15
        -  L  C  Г  E  blank

      К ИНВ (К, then Cx) turns each digit into 15 less itself. The first digit
      is not looked at, and always becomes 8.
    task: Invert 154321.
    solution: 154321 К ИНВ
    goal: {shows: 8.-LCГE}
    success: 5 4 3 2 1 became - L C Г E. The zeros after them became blanks.

  - text: |
      So the display can show words, of a sort. To get a sign, type 15 less
      its number:

        type  5 4 3 2 1
        get   - L C Г E
    task: Make the display read 8.CELL
    hint: Any first digit, then one digit for each letter, then К ИНВ.
    solution: 13144 К ИНВ
    goal: {shows: 8.CELL}
    success: Right. With - L C Г E, a blank and ten digits, people wrote whole adventures.
    mistakes:
      - when: {shows: 8.ELL}
        example: 3144 К ИНВ
        say: The first digit became the 8, and your C with it. Put any digit in front.

  - text: |
      К ∧, К ∨ and К ⊕ (К, then the point, /-/ or ВП) combine Y and X bit by
      bit, in the seven places after the first digit. That makes a number a
      row of seven cells, and 10ⁿ + 4 puts a 4 in cell n:

        1004     a 4 in cell 3
        100004   a 4 in cell 5
    task: Join those two with К ∨, into one row with both cells marked.
    solution: 1004 В↑ 100004 К ∨
    goal: {x: 8.00404}
    uses: [К ∨]
    success: The digits are lined up from the left, whatever the exponent. That is why 10ⁿ places them.
    mistakes:
      - when: {x: 101008}
        example: 1004 В↑ 100004 +
        say: Addition lines numbers up from the right. Undo the move, and use К ∨.

  - text: |
      To ask whether a cell is marked, К ∧ the row with that cell's mask. Then
      К {x} (К, then 8) drops the leading 8, and 0 means "no".

      R1 holds a row with one mine, in cell 2, 3 or 4.
    setup: 10004 В↑ К ∨ x→П1 Cx В↑ В↑ В↑ КНОП
    task: Probe with the masks 104, 1004 and 10004 until you get something other than 0.
    hint: П→x 1, the mask, К ∧, К {x}.
    solution: П→x 1 104 К ∧ К {x} П→x 1 1004 К ∧ К {x} П→x 1 10004 К ∧ К {x}
    goal: {x: 0.0004}
    uses: [К ∧, "К {x}"]
    success: Cell 4. In a program, F x=0 would come next, and that is a collision test in three steps.

  - text: |
      К ⊕ flips the bits that the mask has, so it can draw on a blank row. A
      blank is 15, and 15 ⊕ 4 is 11: an L. Do it again, and the L is gone.

      X holds a row of blanks.
    setup: 1 К ИНВ
    task: Draw an L in cell 3.
    hint: The mask is 10³ + 4.
    solution: 1004 К ⊕
    goal: {display: " 8.  L"}
    uses: [К ⊕]
    success: That is a sprite. A 5 in the mask would draw a minus, and a 3 a C.
