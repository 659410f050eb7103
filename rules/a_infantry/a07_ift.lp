% A7.3: the Infantry Fire Table, and what its results do to Personnel.

clause("A7.3", "An attack uses the highest IFT column that its firepower reaches, and reads the Final DR there.").

% ift_column(Index, Firepower, Calibre)
ift_column(1, 1, 20; 2, 2, 30; 3, 4, 37; 4, 6, 50; 5, 8, 60; 6, 12, 70; 7, 16, 80; 8, 20, 100; 9, 24, 120; 10, 30, 150;
           11, 36, 200).

%   Final  1       2       4       6       8       12      16      20      24      30      36+
ift_row(
    0,  kia(1), kia(2), kia(2), kia(3), kia(3), kia(3), kia(4), kia(4), kia(5), kia(6), kia(7);
    1,  k(1),   kia(1), kia(1), kia(2), kia(2), kia(2), kia(3), kia(3), kia(4), kia(5), kia(6);
    2,  mc(1),  k(1),   k(2),   kia(1), kia(1), kia(1), kia(2), kia(2), kia(3), kia(4), kia(5);
    3,  mc(1),  mc(1),  mc(2),  k(2),   k(2),   k(3),   kia(1), kia(1), kia(2), kia(3), kia(4);
    4,  mc(0),  mc(1),  mc(1),  mc(2),  mc(2),  mc(3),  k(3),   k(4),   kia(1), kia(2), kia(3);
    5,  ptc,    mc(0),  mc(1),  mc(1),  mc(2),  mc(2),  mc(3),  mc(4),  k(4),   kia(1), kia(2);
    6,  none,   ptc,    mc(0),  mc(1),  mc(1),  mc(2),  mc(2),  mc(3),  mc(4),  k(4),   kia(1);
    7,  none,   none,   ptc,    mc(0),  mc(1),  mc(1),  mc(2),  mc(2),  mc(3),  mc(4),  k(4);
    8,  none,   none,   none,   ptc,    mc(0),  mc(1),  mc(1),  mc(2),  mc(2),  mc(3),  mc(4);
    9,  none,   none,   none,   none,   ptc,    mc(0),  mc(1),  mc(1),  mc(2),  mc(2),  mc(3);
    10, none,   none,   none,   none,   none,   ptc,    mc(0),  mc(1),  mc(1),  mc(2),  mc(2);
    11, none,   none,   none,   none,   none,   none,   ptc,    mc(0),  mc(1),  mc(1),  mc(2);
    12, none,   none,   none,   none,   none,   none,   none,   ptc,    mc(0),  mc(1),  mc(1);
    13, none,   none,   none,   none,   none,   none,   none,   none,   ptc,    mc(0),  mc(1);
    14, none,   none,   none,   none,   none,   none,   none,   none,   none,   ptc,    mc(0);
    15, none,   none,   none,   none,   none,   none,   none,   none,   none,   none,   ptc
).

ift_wanted :- attack(Attempt), not tries_to_kill(Attempt).

% ift(Index, Row, Result). Index 0 is off the left of the table.
ift(Index, Row, Result) :-
    ift_wanted, ift_row(Row, A, B, C, D, E, F, G, H, I, J, K),
    (Index, Result) = (0, none; 1, A; 2, B; 3, C; 4, D; 5, E; 6, F; 7, G; 8, H; 9, I; 10, J; 11, K).

% strikes(Attempt, Grade, Sixteenths): the firepower of an ordinary or a critical hit, in sixteenths of a point.
reaches(Attempt, Grade, Index) :-
    strikes(Attempt, Grade, Sixteenths), not tries_to_kill(Attempt),
    Index = #max { 0; Each : ift_column(Each, Points, _), 16 * Points <= Sixteenths }.

%! A7.3: {Sixteenths:/16} FP attacks on the {Points} column.
column(Attempt, ordinary, Index) :-
    reaches(Attempt, ordinary, Index), strikes(Attempt, ordinary, Sixteenths), ift_column(Index, Points, _).
%! A7.3: {Sixteenths:/16} FP is too little for any column.
column(Attempt, ordinary, 0) :- reaches(Attempt, ordinary, 0), strikes(Attempt, ordinary, Sixteenths).
%! A7.3: {Sixteenths:/16} FP is too little for any column.
too_weak(Attempt, Sixteenths) :-
    reaches(Attempt, ordinary, 0), strikes(Attempt, ordinary, Sixteenths), means(Attempt, small_arms), at_unit(Attempt, _),
    not stronger_elsewhere(Attempt), not doubt(Attempt), not underway.
stronger_elsewhere(Attempt) :- in_manner(Attempt, spraying).
stronger_elsewhere(Attempt) :-
    at_unit(Attempt, Target), not known(Target), at(Target, Location), at(Other, Location), friends(Target, Other),
    known(Other).
column(Attempt, critical, Index) :- reaches(Attempt, critical, Index).

figure(Attempt, column, Points) :- column(Attempt, ordinary, Index), ift_column(Index, Points, _).
figure(Attempt, column, 0) :- column(Attempt, ordinary, 0).

% effect_drm(Attempt, Grade, Drm): for ordnance see c03_to_hit.lp, and for a Critical Hit c03_critical_hits.lp.
effect_drm(Attempt, ordinary, Drm) :- drm(Attempt, Drm), attack(Attempt), not rolls_to_hit(Attempt).

% shift(Attempt, Roll, Columns): how far left that roll moves the attack.
shift(Attempt, dr(Total, yes), Columns) :- cowers(Attempt, Columns), roll(dr(Total, yes)).
shift(Attempt, dr(Total, Doubles), 0) :- attack(Attempt), roll(dr(Total, Doubles)), not cowers(Attempt, _).
shift(Attempt, dr(Total, no), 0) :- attack(Attempt), not not cowers(Attempt, _), roll(dr(Total, no)).

% reading(Attempt, Grade, Roll, Final, Result): each roll, put through the table.
reading(Attempt, Grade, dr(Total, Doubles), Total + Drm, Result) :-
    column(Attempt, Grade, Index), effect_drm(Attempt, Grade, Drm), shift(Attempt, dr(Total, Doubles), Columns),
    not reread(Attempt), not fizzles(Attempt, Total), Shifted = (Index - Columns + |Index - Columns|) / 2,
    Row = (|Total + Drm| - |Total + Drm - 15| + 15) / 2, ift(Shifted, Row, Result).

% The tree. An attack that needs no To Hit DR opens at its effect.

opens(Attempt, effect(ordinary)) :- attack(Attempt), not rolls_to_hit(Attempt), not tries_to_kill(Attempt), not checked_first(Attempt).

% graded(Attempt, Stage, Roll, Grade): the Grade at which a roll of an effect Stage is read.
graded(Attempt, effect(Grade), Roll, Grade) :- column(Attempt, Grade, _), roll(Roll), not shell_strikes(Attempt, Roll).
graded(Attempt, effect(ordinary), Roll, critical) :- shell_strikes(Attempt, Roll).

effect_slot(Attempt, blowback) :- attempt(Attempt, blowback).
effect_slot(Attempt, unaimed) :- attempt(Attempt, unaimed).
effect_slot(Attempt, effect) :- attack(Attempt), not attempt(Attempt, blowback), not attempt(Attempt, unaimed).
calls(Attempt, effect(Grade), Slot, two) :- column(Attempt, Grade, _), effect_slot(Attempt, Slot).

% falls(Attempt, Grade, Roll, Stage): where an effect roll leads. Each kind of target has its own.
leads(Attempt, Stage, Roll, Next) :- graded(Attempt, Stage, Roll, Grade), falls(Attempt, Grade, Roll, Next).

%! A7.3: An Original {Total} is a Final {Final}: {Result:ift}.
falls(Attempt, Grade, dr(Total, Doubles), result(Result)) :-
    at_unit(Attempt, _), reading(Attempt, Grade, dr(Total, Doubles), Final, Result), not buries(Attempt, Grade, Total),
    not hits_no_men(Attempt).

% What a result does rests on the roll that gave it, and not on every roll that might have.
possible_result(Attempt, Result) :- at_unit(Attempt, _), reading(Attempt, _, _, _, Result), not hits_no_men(Attempt).
ift_result(Result) :- ift(_, _, Result).
result(Attempt, Result) :- at_unit(Attempt, _), ift_result(Result), not not possible_result(Attempt, Result).
marks(Attempt, result(Result), result(Result)) :- result(Attempt, Result).

% kills(Attempt, Total): an ordinary effect DR that eliminates the target.
kills(Attempt, Total) :- at_unit(Attempt, _), reading(Attempt, ordinary, dr(Total, _), _, kia(_)), not hits_no_men(Attempt).
best_kill(Attempt, Best) :- attack(Attempt), Best = #max { 0; Total : kills(Attempt, Total) }.

clause("A7.301", "A #KIA eliminates that many units in the Location, at random, and breaks the rest.").

marks(Attempt, result(kia(Count)), (success; casualty)) :- result(Attempt, kia(Count)).

% Random Selection is not rolled: the unit that the player aimed at is taken to be picked first.
companion(Attempt, Other) :-
    at_unit(Attempt, Unit), at(Unit, Location), at(Other, Location), friends(Unit, Other), personnel(Other).
queue_place(Attempt, 0) :- at_unit(Attempt, _), not incidental(Attempt).
queue_place(Attempt, Place) :-
    incidental(Attempt), at_unit(Attempt, Unit),
    Place = #count { Other : companion(Attempt, Other), aimed_first(Other); Other : companion(Attempt, Other), Other < Unit, not stand_in(Other) }.

%! assume: For the odds, Random Selection picks {Unit} first.
singled_out(Attempt) :- by_lot(Attempt), at_unit(Attempt, Unit).
singled_out(Attempt) :- at_unit(Attempt, _).
% A `do` says for itself whom it picks, if its result calls for that.
by_lot(Attempt) :-
    companion(Attempt, _), not incidental(Attempt), not to_be_rolled, not underway,
    not not possible_result(Attempt, Result), ift_result(Result), picks_some(Result).
picks_some(kia(1..7); k(1..4)).

clause("A7.302", "A K/# Reduces one unit at random, and the survivors take a #MC. That makes a squad a half-squad, eliminates a half-squad or crew, and wounds a SMC.").

word(wounded).

reduced(Attempt, Unit, Modifier) :- result(Attempt, k(Modifier)), at_unit(Attempt, Unit), queue_place(Attempt, 0).
wiped_out(Attempt, Modifier) :- reduced(Attempt, Unit, Modifier), unit(Unit, (half_squad; crew)).

marks(Attempt, result(k(Modifier)), casualty) :- wiped_out(Attempt, Modifier).
marks(Attempt, result(k(Modifier)), casualty) :- reduced(Attempt, Unit, Modifier), not harm(Unit, break).

% harm(Unit, Harm): the least that counts as a casualty.
harm(Unit, wound) :- at_unit(_, Unit), smc(Unit).
harm(Unit, reduce) :- at_unit(_, Unit), state(Unit, broken), not smc(Unit), not vehicle(Unit).
harm(Unit, break) :- at_unit(_, Unit), not state(Unit, broken), not smc(Unit), not vehicle(Unit).
figure(Attempt, harm, Harm) :- attack(Attempt), at_unit(Attempt, Unit), harm(Unit, Harm).
word(harm; wound; reduce; break).

% What the chance to break or kill rests on.
figure(Attempt, morale, Morale) :-
    attack(Attempt), at_unit(Attempt, Unit), morale_level(Unit, Morale), singled_out(Attempt), not unattended(Unit).
