name: weekday
title: Day of the Week
summary: Find the day of the week of any Gregorian date
help: |
  Key the day В↑ the month В↑ the year, and press В/О С/П; for further dates С/П
  is enough. 1 is Monday and 7 is Sunday.

  It starts with 12 April 1961, when Gagarin flew: a Wednesday.
listing: |
  ; Zeller's rule. R1 day, R2 month, R3 year
  new:    x→П 3  F ↻  x→П 2  F ↻  x→П 1
          П→x 2  3 -  F x<0 count
          П→x 2  12 +  x→П 2               ; January and February end the year before,
          П→x 3  1 -  x→П 3                ; so that a leap day comes last
  count:  П→x 2  1 +  2,6 ×  К [x]         ; the months' days beyond whole weeks
          П→x 1 +  П→x 3 +
          П→x 3  4 ÷  К [x] +              ; leap years
          П→x 3  100 ÷  К [x] -
          П→x 3  400 ÷  К [x] +
          5 +  В↑ В↑  7 ÷  К [x]  7 × -  1 +
          С/П
          БП new
start: 12 В↑ 4 В↑ 1961 В/О С/П
legend:
  "1": Monday
  "2": Tuesday
  "3": Wednesday
  "4": Thursday
  "5": Friday
  "6": Saturday
  "7": Sunday
steps:
  - {keys: "12 В↑ 4 В↑ 1961 В/О С/П", display: " 3."}
  - {keys: "4 В↑ 10 В↑ 1957 С/П", display: " 5."}
  - {keys: "29 В↑ 2 В↑ 2000 С/П", display: " 2."}
  - {keys: "1 В↑ 3 В↑ 1900 С/П", display: " 4."}
  - {keys: "31 В↑ 12 В↑ 2023 С/П", display: " 7."}
