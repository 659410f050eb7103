% C7.35 to C7.7: what a To Kill DR does. The tree goes on from struck(Grade, Spot) to one of the fates below.

word(brews; burning_wreck; wreck; shock; immobilization; possible_shock; stun; no_effect; dud; to_kill; shot; blast).

% severity(Fate, Rank): the lowest does most harm.
severity(burning_wreck, 0; wreck, 1; shock, 2; immobilization, 3; stun, 4; possible_shock, 5; no_effect, 6; dud, 7).

% The column of the AFV Destruction Table.
column_of(Attempt, shot) :- quarry(Attempt, _), ammunition(Attempt, (ap; apcr; apds; heat)).
column_of(Attempt, blast) :- quarry(Attempt, _), ammunition(Attempt, (he; dc)).
column_of(Attempt, Type) :- quarry(Attempt, _), ammunition(Attempt, Type), Type = (mg; flame).

% throw(Attempt, (Grade, Spot), Total, Number), and fate(Attempt, (Grade, Spot), Total, Fate): each To Kill DR.
throw(Attempt, (Grade, Spot), Total, Number) :-
    final_kill((Attempt, Grade, Spot), Number), not at_the_tracks(Attempt), Total = 2..11,
    not fizzles(Attempt, Total).

clause("C7.35", "An Original To Kill DR of 12 is a dud.").

%! C7.35: [aside] An Original To Kill DR of 12 is a dud.
duds(Attempt) :- quarry(Attempt, _), not at_the_tracks(Attempt).
fate(Attempt, (Grade, Spot), 12, dud) :- duds(Attempt), final_kill_asked((Attempt, Grade, Spot)).
figure(Attempt, dud, 12) :- duds(Attempt), not ammunition(Attempt, dc).

clause("C7.6", "A To Kill DR of half the Final TK# or less burns the vehicle, with all aboard. So does any flame attack that is under the number.").
clause("D5.7", "A red Crew Survival number takes 1 off the To Kill DR, only to see whether the wreck burns.").

handles(red_crew_survival, any).
%! D5.7: {Unit} has a red Crew Survival number, so it burns on a roll that is 1 higher.
brews(Attempt, 1) :- quarry(Attempt, Unit), rated(Unit, red_crew_survival, yes).
brews(Attempt, 0) :- quarry(Attempt, Unit), rated(Unit, red_crew_survival, no).
brews(Attempt, 0) :- quarry(Attempt, Unit), not afv(Unit), not rated(Unit, red_crew_survival, _).
%! assume: The Crew Survival number of {Unit} is not red. If it is, state "red crew survival yes".
brews(Attempt, 0) :- quarry(Attempt, Unit), afv(Unit), not rated(Unit, red_crew_survival, _).
figure(Attempt, brews, Drm) :- brews(Attempt, Drm), not at_the_tracks(Attempt).

%! C7.6: A To Kill DR of {Total}, against a Final TK# of {Number}, burns it.
burns(Attempt, Hit, Total) :-
    throw(Attempt, Hit, Total, Number), Total < Number, brews(Attempt, Drm), 2 * (Total - Drm) <= Number.
%! C7.6: A flame attack's {Total} is under its TK# of {Number}, which burns it.
burns(Attempt, Hit, Total) :- column_of(Attempt, flame), throw(Attempt, Hit, Total, Number), Total < Number.
%! D5.7: A flame attack's {Total} equals its TK#, which burns it because its Crew Survival number is red.
burns(Attempt, Hit, Total) :- column_of(Attempt, flame), brews(Attempt, 1), throw(Attempt, Hit, Total, Total).
fate(Attempt, Hit, Total, burning_wreck) :- burns(Attempt, Hit, Total).
%! C7.1: A To Kill DR of {Total} is under the Final TK# of {Number}, which destroys it.
fate(Attempt, Hit, Total, wreck) :- throw(Attempt, Hit, Total, Number), Total < Number, not burns(Attempt, Hit, Total), not at_a_wreck(Attempt).
%! D10.1: A To Kill DR of {Total} does not burn it, and it is a wreck already.
fate(Attempt, Hit, Total, no_effect) :- at_a_wreck(Attempt), throw(Attempt, Hit, Total, _), not burns(Attempt, Hit, Total).

clause("C7.41", "A turret hit Shocks an AFV if the To Kill DR equals the Final TK#. At 1 over, HE does too, and any other hit does if the crew fails a Task Check.").
clause("C7.5", "A hull hit immobilizes if the To Kill DR equals the Final TK#, or for HE is 1 over. Flame destroys on the number, and a machine gun never immobilizes.").
clause("C7.343", "HE Shocks or immobilizes on a roll 1 higher than other rounds do.").

% near(Attempt, Hit, Total, Number, Part): a roll that nearly kills. Part is hull, turret, or none for no armor.
part(Attempt, Spot, none) :- plate(Attempt, Spot, none).
part(Attempt, Spot, Aspect) :- aspect(Attempt, Spot, Aspect, _), Aspect != belly, not plate(Attempt, Spot, none).
part(Attempt, belly, turret) :- belly_as_turret(Attempt).
near(Attempt, (Grade, Spot), Total, Number, Part) :-
    throw(Attempt, (Grade, Spot), Total, Number), Number <= Total <= Number + 1, part(Attempt, Spot, Part),
    not at_a_wreck(Attempt).

%! C7.5: A To Kill DR of {Total} equals the Final TK# on the hull, which immobilizes it.
tells(Attempt, Hit, Total, immobilization) :- near(Attempt, Hit, Total, Total, hull), column_of(Attempt, (shot; blast)).
%! C7.41: A To Kill DR of {Total} equals the Final TK# on the turret, which Shocks it.
tells(Attempt, Hit, Total, shock) :- near(Attempt, Hit, Total, Total, turret), column_of(Attempt, (shot; blast)).
%! C7.343: A blast tells on a roll 1 over the Final TK#.
jarring(Attempt, Hit, Total, Part) :- column_of(Attempt, blast), near(Attempt, Hit, Total, Total - 1, Part).
%! C7.5: A To Kill DR of {Total} on the hull immobilizes it.
tells(Attempt, Hit, Total, immobilization) :- jarring(Attempt, Hit, Total, hull).
%! C7.41: A To Kill DR of {Total} on the turret Shocks it.
tells(Attempt, Hit, Total, shock) :- jarring(Attempt, Hit, Total, turret).
%! C7.41: A To Kill DR of {Total} is 1 over the Final TK#, so the crew must pass a Task Check or be Shocked.
tells(Attempt, Hit, Total, possible_shock) :- column_of(Attempt, shot), near(Attempt, Hit, Total, Total - 1, (hull; turret)).
%! C7.5: A flame attack's {Total} equals its TK#, which destroys it without burning it.
tells(Attempt, Hit, Total, wreck) :- column_of(Attempt, flame), near(Attempt, Hit, Total, Total, _), not brews(Attempt, 1).

clause("C7.7", "The AFV Destruction Table sums up what each kind of attack does at, under and just over its number.").

%! C7.7: A machine gun's To Kill DR of {Total} equals the Final TK#, which Stuns the crew.
tells(Attempt, Hit, Total, stun) :- column_of(Attempt, mg), near(Attempt, Hit, Total, Total, (hull; turret)).
%! C7.7: A To Kill DR of {Total} equals the Final TK# where there is no armor, which immobilizes it.
tells(Attempt, Hit, Total, immobilization) :-
    column_of(Attempt, (shot; blast)), near(Attempt, Hit, Total, Total, none), not turret_only(Attempt).
fate(Attempt, Hit, Total, Fate) :- tells(Attempt, Hit, Total, Fate).
%! C7.7: A To Kill DR of {Total}, against a Final TK# of {Number}, does nothing.
fate(Attempt, Hit, Total, no_effect) :-
    throw(Attempt, Hit, Total, Number), Total >= Number, not tells(Attempt, Hit, Total, _), not burns(Attempt, Hit, Total).

clause("C7.345", "A mortar never uses a To Kill table.").

%! A mortar's hit on {Unit} is resolved on the IFT, and not on a To Kill table.
permit_says("C7.345", Attempt, shell, allowed) :- means(Attempt, mortar), at_unit(Attempt, Unit), vehicle(Unit).
%! A mortar's fire is Indirect, and so never has a To Kill number.
permit_says("C7.345", Attempt, ammunition, barred) :- means(Attempt, mortar), with(Attempt, (vehicle_target_type; apcr; apds)).


% The tree.

calls(Attempt, struck(Grade, Spot), to_kill, two) :- fate(Attempt, (Grade, Spot), 12, dud), not skirted(Attempt, Spot).
leads(Attempt, struck(Grade, Spot), dr(Total, Doubles), Fate) :-
    fate(Attempt, (Grade, Spot), Total, Fate), roll(dr(Total, Doubles)), not skirted(Attempt, Spot).

% Multiple Hits: second(Fate, Spot) is the second hit, after the first has come to Fate.
calls(Attempt, struck(twice, Spot), to_kill, pair) :- blow_on(Attempt, twice, Spot).
%! C3.8: The first To Kill DR, {Coloured} and {White}, also places the second hit, on the {Aspect}.
leads(Attempt, struck(twice, Spot), dice(Coloured, White), second(Fate, Next)) :-
    second_spot(Attempt, Spot, Aspect, Next), Coloured = 1..6, White = 1..6, Lower = #count { 1 : Coloured < White },
    (Lower, Aspect) = (0, hull; 1, turret), fate(Attempt, (ordinary, Spot), Coloured + White, Fate).
after_first(Attempt, Fate, Next) :-
    second_spot(Attempt, Spot, _, Next), severity(Fate, _), not not fate(Attempt, (ordinary, Spot), _, Fate).
calls(Attempt, second(Fate, Spot), twice, two) :- after_first(Attempt, Fate, Spot).
better(Attempt, First, Second, Second) :- after_first(Attempt, First, _), severity(First, Rank), severity(Second, Less), Less < Rank, (Rank, Less) != (3, 2).
better(Attempt, First, Second, First) :- after_first(Attempt, First, _), severity(First, Rank), severity(Second, More), More >= Rank.
%! assume: Of the two hits the firer takes the Shock, and not the immobilization.
better(Attempt, immobilization, shock, shock) :- after_first(Attempt, immobilization, _).
leads(Attempt, second(First, Spot), dr(Total, Doubles), Fate) :-
    after_first(Attempt, First, Spot), fate(Attempt, (ordinary, Spot), Total, Second), better(Attempt, First, Second, Fate),
    roll(dr(Total, Doubles)).

marks(Attempt, (burning_wreck; wreck), success) :- quarry(Attempt, _), not at_the_tracks(Attempt).
marks(Attempt, Fate, fate(Rank, Fate)) :- quarry(Attempt, _), severity(Fate, Rank).
marks(Attempt, missed, fate(8, missed)) :- quarry(Attempt, _).

minds_color(to_kill) :- blow_on(_, twice, _), rolled(to_hit, Total), Total \ 2 = 0, not uneven_dice.
uneven_dice :- thrown(to_hit, Number, Total), thrown_color(Number, Face), Total != 2 * Face.
%! say: the To Kill DR
called(to_kill) :- not not rolls(to_kill, _), underway.

% With no phase, a line may stop at the To Hit DR.
pending(Slot) :- underway, quarry(_, _), not playing, Slot = (confirm; to_kill; twice).
dispensable(Slot) :- pending(Slot).
%! A roll that this hit calls for is not given, so what it does to {Unit} is not carried out.
left_out(all, "C7.1") :- pending(Slot), unrolled(Slot), quarry(_, Unit).
%! say: What it does to {Unit} is still to be rolled.
news((0, Unit)) :- pending(Slot), unrolled(Slot), quarry(_, Unit).
outcome(result, hit) :- pending((to_kill; twice)), unrolled((to_kill; twice)).

%! Any Residual FP that this hit leaves is not placed.
left_out(all, "A8.2") :-
    phase(movement), befalls(Attempt, Unit, _), phasing(Unit), ammunition(Attempt, (he; heat)), not reached(Attempt, dud).

% do. befalls(Attempt, Unit, Fate)
befalls(Attempt, Unit, Fate) :- underway, quarry(Attempt, Unit), reached(Attempt, Fate), severity(Fate, _).
due((2, (-1, Unit)), Act) :-
    befalls(_, Unit, Fate),
    (Fate, Act) = (burning_wreck, burn(Unit); wreck, wreck(Unit); shock, shock(Unit); possible_shock, jolt(Unit);
                   immobilization, immobilize(Unit); stun, stun(Unit)).
