name: adventure-judge
title: Adventure judge
summary: Referee a text adventure of ten rooms, 26 items and ten recipes
help: |
  You start in room 0 and win by entering room 9. Items A..J are the keys to
  rooms 0..9. On the calculator room 0 is called 10, and an item is its code.

    pick up   item БП 44 С/П
    drop      item БП 39 С/П
    combine   item В↑ item В/О С/П
    go        room БП 54 С/П

  Go shows the room that you enter, and 9 is the win. The others show how many
  more items you can carry. П→x b shows your room at any time.

  The start keys lay out this level: C lies in room 0, X in room 2, Y and Z in
  room 3; C and X make D, Y and Z make J; you can carry two items.

        code product       code product
    A 10.001  82388    N  4.596  37134
    B  1.052  10514    O  5.614  45120
    C  2.082  18500    P  6.619  53106
    D  3.089  26486    Q  7.628  61092
    E  4.092  34472    R  1.696  15838
    F  5.154  42458    S  2.775  23824
    G  6.251  50444    T  3.808  31810
    H  7.257  58430    U  4.867  39796
    I  8.259  66416    V  5.868  47782
    J  9.320  74402    W  6.879  55768
    K  1.433  13176    X  7.892  63754
    L  2.518  21162    Y  8.962  71740
    M  3.539  29148    Z  9.966  79726

  ЕГГ0Г means that the command is impossible and has changed nothing. В↑ then
  shows 0 for full hands, no such recipe or a game already won, and another
  number for an item that is not where it must be.

  To find an item, combine it with itself and press В↑: 0 is your hands, -1 is
  room 1, and so on; -9 is nowhere.

  For a level of your own, make the move "new level". Then key each recipe into
  a register r of its own, 1..9 or a; then each item; and last the capacity:

    item В↑ item + К {x} product + x→П r
    room В↑ item БП 34 С/П
    capacity x→П c
listing: |
  ; R0      the register that the recipe search has reached; an item's weight
  ; R1..Ra  three items and a recipe each:
  ;           1331 × product + 121 × place + 11 × place + place + pair
  ;         A place is 0 for the hands, 1..8 or 10 for a room, 9 for nowhere.
  ;         The pair is the fraction of the sum of the two inputs' codes.
  ; Rb      the player's room
  ; Rc      how many more items the player can carry
  ; Rd      the second item of a combination
  ; Re      the first item of a combination; an item's register
  ;
  ; The whole part of a code is the item's register, and the third in which its
  ; fraction falls picks one of the three places there. The fractions come from
  ; a Golomb ruler, so no two pairs have the same sum, and a sum has no order.
  ; The key to a room has the room's number for its whole part.

  combine:  x→П d  ПП find  F √          ; the root of a place is an error, but for 0
            +  x→П e
            1 1 x→П 0
  search:   К П→x 0  F x≠0 refuse        ; below R1 the search reads R0 itself: 0
            П→x d  -  П→x e  -
            К {x}  F x=0 search
            F Вx  9 F eˣ  ÷              ; this scale turns a product into its code
            9  П→x e  ПП give
            F ↻  9  П→x d  ПП give
            Cx  ↔                        ; the product goes to place 0

  place:    ПП find                      ; Y the new place, X the item
  finish:   ПП move  С/П

  drop:     П→x b  ↔  ПП give  С/П

  pick:     ПП find  В↑  П→x b  +        ; 0 if it lies here
            П→x c  ÷                     ; an error if the hands are full
            F x≠0 finish
  refuse:   К ÷

  go:       ПП find  F √
            9  П→x b  -  F 1/x           ; nobody leaves room 9, so a win stays a win
            П→x e  x→П b  С/П

  ; Put item X, which must be in the hands, in place Y.
  give:     ПП find  F √
  ; Add X + Y to the place of the item last found. Every move is into the hands
  ; or out of them, so its sign is what it adds to Rc.
  move:     +  К ЗН
            F Вx  П→x 0  ×  К П→x e  +  К x→П e
            F ↻  П→x c  +  x→П c  В/О

  ; Turn item X into minus its place, and keep Y and Z.
  find:     x→П e  К {x}  3 ×  К [x]
            2 . 4 ×  F eˣ  К [x]  x→П 0  ; 1, 11 or 121
            К П→x e  ↔  ÷
            1 1 ÷  К {x}  1 1 ×  К [x]   ; ÷ rounds down; the pair makes up for it
            /-/  В/О
start: &level |
  1197.5 x→П 1 x→П 2 x→П 3 x→П 4 x→П 5 x→П 6 x→П 7 x→П 8 x→П 9 x→П a 10 x→П b
  2.082 В↑ 7.892 + К {x} 26486 + x→П 1
  8.962 В↑ 9.966 + К {x} 74402 + x→П 2
  10 В↑ 2.082 БП 34 С/П
  2 В↑ 7.892 БП 34 С/П
  3 В↑ 8.962 БП 34 С/П
  3 В↑ 9.966 БП 34 С/П
  2 x→П c
moves:
  - {name: pick up, keys: БП 44 С/П, shortcut: t}
  - {name: drop, keys: БП 39 С/П, shortcut: d}
  - {name: combine, keys: В/О С/П, shortcut: m}
  - {name: go, keys: БП 54 С/П, shortcut: w}
  - {name: place, keys: БП 34 С/П}
  - {name: new level, keys: 1197.5 x→П 1 x→П 2 x→П 3 x→П 4 x→П 5 x→П 6 x→П 7 x→П 8 x→П 9 x→П a 10 x→П b}
steps:
  - {keys: *level, display: " 2."}
  - {keys: 2 БП 54 С/П, display: " EГГ0Г"}                # G2, without the key
  - {keys: 2.082 БП 44 С/П, display: " 1."}               # PC
  - {keys: 2 БП 54 С/П, display: " 2."}                   # G2
  - {keys: 7.892 БП 44 С/П, display: " 0."}               # PX
  - {keys: 7.892 В↑ 2.082 В/О С/П, display: " 1."}        # CXC
  - {keys: 8.962 В↑ 8.962 В/О С/П В↑, display: "-3."}     # where is Y?
  - {keys: 3 БП 54 С/П, display: " 3."}                   # G3
  - {keys: 8.962 БП 44 С/П, display: " 0."}               # PY
  - {keys: 9.966 БП 44 С/П, display: " EГГ0Г"}            # PZ, with full hands
  - {keys: 3.089 БП 39 С/П, display: " 1."}               # DD
  - {keys: 9.966 БП 44 С/П, display: " 0."}               # PZ
  - {keys: 8.962 В↑ 9.966 В/О С/П, display: " 1."}        # CYZ
  - {keys: 9 БП 54 С/П, display: " 9."}                   # G9
