% A7.307 to A7.309: the IFT against a vehicle itself. d05_collateral.lp has what it does to those aboard.

% ift_at_vehicle(Attempt, Unit): the attacks that are ruled here. Shells against armor are not among them.
light_fire(Attempt) :- means(Attempt, small_arms).
light_fire(Attempt) :- attempt(Attempt, unaimed), lingering(_).
ift_at_vehicle(Attempt, Unit) :- vehicle(Unit), at_unit(Attempt, Unit), light_fire(Attempt), not tries_to_kill(Attempt).
ift_at_vehicle(Attempt, Unit) :- vehicle(Unit), not afv(Unit), at_unit(Attempt, Unit), area_type(Attempt).
ift_at_vehicle(Attempt, Unit) :- vehicle(Unit), not afv(Unit), at_unit(Attempt, Unit), means(Attempt, oba).
handles((mg; main_armament; crew_survival), firing).

clause("A7.307", "Small arms do nothing to armor, but attack whoever is Vulnerable in it or on it.").
clause("A7.308", "Fire on the IFT destroys an unarmored vehicle if the Final DR is under its column's Kill Number, burns it at half that or less, and immobilizes it on the number. One DR affects no more vehicles than the column's highest KIA.").
clause("A7.309", "After an Original 2 on the vehicle line, a dr of 1 burns the vehicle, 2 destroys it and 3 immobilizes it, if that is worse than what the DR did.").
clause("A9.51", "Spraying Fire does nothing to an AFV, but attacks unarmored vehicles and Vulnerable men as small arms do.").
clause("D6.7", "A truck and all aboard are open to every attack. One DR on the IFT serves for both.").

%! A7.308: {Unit} is unarmored, so the attack is read on the vehicle line.
on_vehicle_line(Attempt, Unit) :- ift_at_vehicle(Attempt, Unit), not afv(Unit).
%! D5.311: The firer looks down into {Unit}, which therefore counts as unarmored.
on_vehicle_line(Attempt, Unit) :- ift_at_vehicle(Attempt, Unit), looked_into(Attempt, Unit, _).

shrugs_off(Attempt, Unit) :-
    ift_at_vehicle(Attempt, Unit), not on_vehicle_line(Attempt, Unit), not crew_vulnerable(Attempt, Unit).
% hits_no_men(Attempt): the rows of the IFT are not what it comes to.
hits_no_men(Attempt) :- on_vehicle_line(Attempt, _).
hits_no_men(Attempt) :- shrugs_off(Attempt, _).

%! The attack cannot harm {Unit} itself, only those who are Vulnerable in it or on it.
permit_says("A7.307", Attempt, armor, allowed) :- ift_at_vehicle(Attempt, Unit), not on_vehicle_line(Attempt, Unit).
%! Spraying Fire attacks {Unit} as any small arms do.
permit_says("A9.51", Attempt, spraying, allowed) :- ift_at_vehicle(Attempt, Unit), in_manner(Attempt, spraying).
%! A7.307: The armor of {Unit} stops it.
falls(Attempt, Grade, Roll, no_effect) :- shrugs_off(Attempt, Unit), column(Attempt, Grade, _), roll(Roll).

% line_roll(Attempt, Grade, Roll, Final, Index): Index is the column after any cowering, and 0 is off the table.
line_roll(Attempt, Grade, dr(Total, Doubles), Final, (Index - Columns + |Index - Columns|) / 2) :-
    on_vehicle_line(Attempt, _), reading(Attempt, Grade, dr(Total, Doubles), Final, _), column(Attempt, Grade, Index),
    shift(Attempt, dr(Total, Doubles), Columns), not buries(Attempt, Grade, Total).
% The Kill Number is two more than the column's index.
against(Attempt, Grade, Roll, Final, Index + 2) :- line_roll(Attempt, Grade, Roll, Final, Index), Index > 0.

%! A7.308: A Final {Final} is half the Kill Number of {Number} or less, which burns the vehicle.
line_fate(Attempt, Grade, Roll, burning_wreck) :- against(Attempt, Grade, Roll, Final, Number), 2 * Final <= Number.
%! A7.308: A Final {Final} is under the Kill Number of {Number}, which destroys the vehicle.
line_fate(Attempt, Grade, Roll, wreck) :- against(Attempt, Grade, Roll, Final, Number), Final < Number < 2 * Final, not fiery(Attempt, Grade).
%! A7.308: A Final {Final} equals the Kill Number, which immobilizes the vehicle.
line_fate(Attempt, Grade, Roll, immobilization) :- against(Attempt, Grade, Roll, Final, Final), not fiery(Attempt, Grade).
%! A7.308: A Final {Final} is over the Kill Number of {Number}, so the vehicle is unharmed.
line_fate(Attempt, Grade, Roll, no_effect) :- against(Attempt, Grade, Roll, Final, Number), Final > Number.
line_fate(Attempt, Grade, Roll, no_effect) :- line_roll(Attempt, Grade, Roll, _, 0).

harm_rank(burning_wreck, 0; wreck, 1; immobilization, 3; no_effect, 6).
long_shot(Attempt, Grade, Fate) :-
    line_fate(Attempt, Grade, dr(2, yes), Fate), against(Attempt, Grade, dr(2, yes), _, _), Fate != burning_wreck.
falls(Attempt, Grade, dr(2, yes), unlikely(Fate)) :- long_shot(Attempt, Grade, Fate).
falls(Attempt, Grade, dr(2, yes), Fate) :- line_fate(Attempt, Grade, dr(2, yes), Fate), not long_shot(Attempt, Grade, _).
falls(Attempt, Grade, Roll, Fate) :- line_fate(Attempt, Grade, Roll, Fate), Roll != dr(2, yes).

wheels_hidden(Attempt) :-
    on_vehicle_line(Attempt, Unit), blow(Attempt, Line), direct(Line, Unit), fenced(Line, Unit, Side, _),
    counts_as(tem, Side, wall), fence_tem((Line, Side), Tem), Tem > 0.
unlikely_row(Attempt, 1, burning_wreck; Attempt, 2, wreck; Attempt, 4..6, no_effect) :- on_vehicle_line(Attempt, _).
unlikely_row(Attempt, 3, immobilization) :- on_vehicle_line(Attempt, _), not wheels_hidden(Attempt).
unlikely_row(Attempt, 3, no_effect) :- wheels_hidden(Attempt).

calls(Attempt, unlikely(Fate), unlikely_kill, one) :- long_shot(Attempt, _, Fate).
%! A7.309: After the Original 2, a dr of {Face} for an Unlikely Kill makes it: {Worst}.
leads(Attempt, unlikely(Fate), die(Face), Worst) :-
    long_shot(Attempt, _, Fate), unlikely_row(Attempt, Face, Other),
    (_, Worst) = #min { (Rank, Fate) : harm_rank(Fate, Rank); (Rank, Other) : harm_rank(Other, Rank) }.
dispensable(unlikely_kill) :- long_shot(_, _, _), may_skip.
reached(Attempt, Fate) :- reached(Attempt, unlikely(Fate)), unrolled(unlikely_kill).
%! say: the Unlikely Kill dr
called(unlikely_kill) :- not not rolls(unlikely_kill, _), underway.
%! No dr is given for an Unlikely Kill, so none is tried.
left_out(all, "A7.309") :- underway, unrolled(unlikely_kill).
word(unlikely_kill; kill_number; soft_fate).

marks(Attempt, (burning_wreck; wreck), success) :- on_vehicle_line(Attempt, _).
marks(Attempt, Fate, fate(Rank, Fate)) :- hits_no_men(Attempt), attack(Attempt), harm_rank(Fate, Rank).
kills(Attempt, Total) :- line_fate(Attempt, ordinary, dr(Total, _), (burning_wreck; wreck)).
%! A7.308: That column has a Kill Number of {Number}.
figure(Attempt, kill_number, Number) :- on_vehicle_line(Attempt, _), column(Attempt, ordinary, Index), Index > 0, Number = Index + 2.
%! A7.309: An Original 2 that does not burn it allows a dr for an Unlikely Kill, which is in the odds.
figure(Attempt, unlikely_kill, yes) :- on_vehicle_line(Attempt, _), not not long_shot(Attempt, _, _), not underway,
    not to_be_rolled.

% do. Each vehicle's fate is noted. Then soft_losses(Hex) destroys them, before the men suffer, and soft_halts(Hex) follows.

noted(Attempt, Unit, Fate, Most) :-
    underway, on_vehicle_line(Attempt, Unit), reached(Attempt, Fate), harm_rank(Fate, _), not passed_by(Attempt),
    threw(Attempt, Stage, Roll), graded(Attempt, Stage, Roll, Grade), not not line_roll(Attempt, Grade, Roll, _, Index),
    not not ift(Index, 0, kia(Most)), Index = 1..11, Most = 1..7.
next_says(map, during(soft_fate(Unit)), (Fate, Most)) :- noted(_, Unit, Fate, Most).

under_fire(Hex) :- vehicle(Unit), resolving(Attempt), in_hex(Unit, Hex), not not lands_in(Attempt, loc(Hex, _)), not tries_to_kill(Attempt).
under_fire(Hex) :- vehicle(Unit), assailed(Unit), doing(assail, _, _, loc(Hex, _)), rolled(unaimed, _).
due((3, -1), soft_losses(Hex); (3, 1), soft_halts(Hex)) :- under_fire(Hex).

exposed_to(Unit, Fate, Most) :- doing(soft_losses, _), now(during(soft_fate(Unit)), (Fate, Most)), vehicle(Unit).
next_says(map, during(soft_fate(Unit)), none) :- exposed_to(Unit, _, _).
up_for(soft_fate, Unit, Unit) :- exposed_to(Unit, _, _), exposed_to(_, Fate, _), Fate != no_effect.
picks(soft_fate, Least) :- up_for(soft_fate, _, _), Least = #min { Most : exposed_to(_, _, Most) }.
chosen_for(Unit, Fate) :- exposed_to(Unit, Fate, _), selected(soft_fate, Unit).
%! A7.308: But one DR can affect only so many vehicles, and Random Selection spares {Unit}.
news((0, Unit)) :- exposed_to(Unit, Fate, _), Fate != no_effect, not selected(soft_fate, Unit).
due((1, Unit), burn(Unit)) :- chosen_for(Unit, burning_wreck).
due((1, Unit), wreck(Unit)) :- chosen_for(Unit, wreck).
next_says(map, during(lamed(Unit)), yes) :- chosen_for(Unit, immobilization).
lamed(Unit) :- doing(soft_halts, _), now(during(lamed(Unit)), yes).
next_says(map, during(lamed(Unit)), none) :- lamed(Unit).
due((1, Unit), immobilize(Unit)) :- lamed(Unit), not checked_after_collateral(Unit).
stays_until_attacked(Unit) :- lamed(Unit), inherent_crew(Unit).
due((1, Unit), immobilize(Unit)) :- checked_after_collateral(Unit), lamed(Unit).
