% A10.1: the target's check in an attack's tree of odds. a10_checks.lp carries checks out.
%
% A leader who can help the target checks first. The target's own check is then the stage after(Stage, Aid).

tested(Unit) :- at_unit(Attempt, Unit), not tries_to_kill(Attempt).
word(whole; worn; aided; alone).

% In a `do` the checks are acts of their own, so the tree stops at the result.
weighing(Attempt, Unit) :- at_unit(Attempt, Unit), not underway.

% due_check(Attempt, Stage, Modifier, Shape): the unit is worn if a K result has just Reduced it, and otherwise whole.
due_check(Attempt, result(mc(Modifier)), Modifier, whole) :- result(Attempt, mc(Modifier)).
due_check(Attempt, result(k(Modifier)), Modifier, whole) :- result(Attempt, k(Modifier)), not reduced(Attempt, _, Modifier).
due_check(Attempt, result(k(Modifier)), Modifier, worn) :- reduced(Attempt, _, Modifier), not wiped_out(Attempt, Modifier).

% mentor(Attempt, Leader, Lapse): the one leader who matters, and what the target loses if he breaks or is pinned.
bears_on_it(Attempt, Leader) :- weighing(Attempt, Unit), helped_by(Unit, Leader, Modifier), Modifier != 0.
bears_on_it(Attempt, Leader) :- weighing(Attempt, Unit), under_commissar(Unit, Leader).
another_leader(Attempt) :-
    weighing(Attempt, Unit), beside(Unit, Leader), beside(Unit, Other), Leader < Other, not state(Leader, broken),
    not state(Other, broken).
out_of_the_fire(Attempt, Leader) :- bears_on_it(Attempt, Leader), weighing(Attempt, Unit), in_the_stack(Unit), not in_the_stack(Leader).
out_of_the_fire(Attempt, Leader) :- bears_on_it(Attempt, Leader), valiant(Leader).
mentor(Attempt, Leader, Boost - Help) :-
    bears_on_it(Attempt, Leader), not another_leader(Attempt), not out_of_the_fire(Attempt, Leader), weighing(Attempt, Unit),
    leader_help(Unit, Help), Boost = #count { 1 : under_commissar(Unit, Leader), nerve(Unit, Level), Level <= 10 }.
nerve_asked(Leader) :- bears_on_it(_, Leader).

%! assume: In the odds {Leader} takes the same check first, and helps {Unit} if he passes unpinned. Any LLMC or Heat of Battle is left out.
reckoning(Attempt) :- mentor(Attempt, Leader, _), weighing(Attempt, Unit).
%! assume: In the odds {Leader} stays unharmed and unpinned, and so helps {Unit}.
reckoning(Attempt) :- bears_on_it(Attempt, Leader), not mentor(Attempt, _, _), weighing(Attempt, Unit).
%! assume: The odds leave out any LLMC for the loss of {Leader}.
reckoning(Attempt) :-
    weighing(Attempt, Unit), beside(Unit, Leader), not bears_on_it(Attempt, _), morale_level(Unit, Own), morale_level(Leader, His),
    Own < His.
figure(Attempt, morale, Morale) :- attack(Attempt), reckoning(Attempt), weighing(Attempt, Unit), morale_level(Unit, Morale).
figure(Attempt, morale, Morale) :-
    attack(Attempt), bears_on_it(Attempt, _), weighing(Attempt, Unit), morale_level(Unit, Morale), leader_help(Unit, _).

% The leader's check. He must do better than just pass, and a 12 never does.
calls(Attempt, Stage, morale(Leader), two) :- due_check(Attempt, Stage, _, _), mentor(Attempt, Leader, _).
steadies(Attempt, Stage, Total) :-
    mentor(Attempt, Leader, _), due_check(Attempt, Stage, Modifier, _), morale_level(Leader, Morale), Total = 2..10,
    Total + Modifier < Morale.
leads(Attempt, Stage, dr(Total, Doubles), after(Stage, aided)) :- steadies(Attempt, Stage, Total), roll(dr(Total, Doubles)).
leads(Attempt, Stage, dr(Total, Doubles), after(Stage, alone)) :-
    mentor(Attempt, _, _), due_check(Attempt, Stage, _, _), roll(dr(Total, Doubles)), not steadies(Attempt, Stage, Total).

% checks(Attempt, Stage, Drm, Shape): the target's own.
checks(Attempt, Stage, Modifier + Help, Shape) :-
    due_check(Attempt, Stage, Modifier, Shape), at_unit(Attempt, Unit), leader_help(Unit, Help), not mentor(Attempt, _, _).
checks(Attempt, after(Stage, Aid), Modifier + Help + Loss, Shape) :-
    mentor(Attempt, _, Lapse), due_check(Attempt, Stage, Modifier, Shape), weighing(Attempt, Unit), leader_help(Unit, Help),
    (Aid, Loss) = (aided, 0; alone, Lapse).
calls(Attempt, Stage, morale(Unit), two) :- checks(Attempt, Stage, _, _), at_unit(Attempt, Unit).

margin(Attempt, Stage, dr(Total, Doubles), Morale - Total - Drm, Shape) :-
    weighing(Attempt, Unit), checks(Attempt, Stage, Drm, Shape), morale_level(Unit, Morale), roll(dr(Total, Doubles)), Total < 12.
leads(Attempt, Stage, Roll, passed) :- margin(Attempt, Stage, Roll, Margin, _), Margin >= 0.
leads(Attempt, Stage, Roll, failed(Shape)) :- margin(Attempt, Stage, Roll, Margin, Shape), Margin < 0.
leads(Attempt, Stage, dr(12, yes), failed(Shape)) :- weighing(Attempt, _), checks(Attempt, Stage, _, Shape).

marks(Attempt, failed((whole; worn)), casualty) :- weighing(Attempt, _).
