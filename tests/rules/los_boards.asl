# The rulebook's LOS examples, on the boards that they were printed for.

case "the A6.43 example"
board 2
ask los J4 to H2
expect los blocked
ask los J4 to H1
expect los blocked
hill 4 J4
ask los J4 to H1
expect los clear

case "the A6.7 example"
board 4
ask los V3 to W10
expect hindrance 5
wreck V7
ask los V3 to W10
expect los blocked

case "the B9.2 example"
board 6
ask los Z9 to X6
expect los clear
hedge Y8-Y9
ask los Z9 to X6
expect los blocked

case "the B10.2 example"
board 3
ask los F9 to G9
expect los clear
ask los F9 to H7
expect los clear
ask los F9 to F7
expect los blocked
ask los F9 to H8
expect los blocked

case "the B14.2 example"
board 6
ask los J8 to G7
expect hindrance 2
ask los J8 level 1 to G7
expect los blocked
ask los J8 level 2 to G7
expect los blocked
ask los J8 to H9
expect hindrance 1
ask los J8 level 1 to H9
expect los blocked
month november
ask los J8 level 1 to H9
expect hindrance 1
ask los J8 level 2 to H9
expect hindrance 1

case "the B23.25 examples"
board 1
ask los W4 level 1 to X3
expect los blocked
ask los M5 to N3
expect los clear

case "a drawing replaces what is printed"
board 1
ask los H6 to H8
expect los blocked
open ground H7
ask los H6 to H8
expect los clear

case "a board turned round, beside another"
boards 4 1r
ask los 1H6 to 1H8
expect los blocked
ask los 1M5 to 1N3
expect los clear
