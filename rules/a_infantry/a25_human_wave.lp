% A25.23 and A13.62: declaring a Human Wave or Cavalry Wave, and what it does to those in it. The key `wave` holds its
% Hex Grain until the Movement Phase ends. It moves by a25_impulse.lp.

clause("A25.23", "Russians may start a Human Wave with a leader and MMC that average two a hex, in a chain of three or more ADJACENT hexes. All are in Good Order, unmoved and not ADJACENT to an enemy, and one sees an enemy within eight hexes. While in it they are exempt from pins and Heat of Battle. For the Player Turn they have one more morale, and are Lax.").
clause("A25.933", "Ethiopians may make a Human Wave as Russians do.").
clause("A13.62", "Cavalry of any nation may make a Cavalry Wave, at the Gallop and with no rise in morale. It takes a squad in each hex and a leader, none within three hexes of an enemy, and one that sees an enemy within 16 MF. Infantry cannot join it.").
clause("A25.231", "A wave follows a Hex Grain, plain or alternate, through its target. That must pass as close as any can to a unit in the wave which sees the target.").

ruled_verb(human_wave).
timing(human_wave, movement, attacker, any).
phrase(human_wave, "start a wave").
handles(human_wave, any).
job((sight; moving)) :- act(_, human_wave).
word(wave; chain; grain; target; strength).

lawful_asked(Act) :- act(Act, human_wave).
member(Act, Unit) :- act(Act, human_wave), doer(Act, Unit).
on_horseback(Act) :- member(Act, Unit), unit(Unit, cavalry).
afoot(Act) :- act(Act, human_wave), not on_horseback(Act).
% The clause that sets the terms of this wave.
terms(Act, "A25.23", 8) :- afoot(Act).
terms(Act, "A13.62", 16) :- on_horseback(Act).

% Who may.

may_asked((Unit, move)) :- member(_, Unit), not underway.
lawful_says(map, Act, (Unit, move, Key), barred) :- member(Act, Unit), may_part((Unit, move), Key, barred), Key != phase.
%! {Unit} is {State}, so it cannot be in a wave.
lawful_says("A25.23", Act, (Unit, State), barred) :-
    member(Act, Unit), state(Unit, State), State = (berserk; moved; moving; human_wave; riders; passengers; dummy).
%! {Unit} has begun its move, so it cannot be in a wave.
lawful_says("A25.23", Act, (Unit, spent), barred) :- member(Act, Unit), begun(Unit).
%! {Unit} guards prisoners, so it cannot be in a wave.
lawful_says("A25.23", Act, (Unit, guard), barred) :- member(Act, Unit), guards(Unit, _).
%! {Unit} is not Infantry or Cavalry, so it cannot be in a wave.
lawful_says("A25.23", Act, (Unit, kind), barred) :- member(Act, Unit), not personnel(Unit).
%! {Unit} is {Nation:title}, and only Russians, Chinese and Ethiopians make a Human Wave.
lawful_says("A25.23", Act, (Unit, nation), barred) :-
    afoot(Act), member(Act, Unit), nation(Unit, Nation), Nation != russian, not unsure_nation(Nation),
    not state(Unit, ethiopian).
unsure_nation(chinese; japanese; allied).
%! There is no rule here for a Human Wave by {Unit}, whose nation is {Nation:title}.
not_covered(Act, Clause) :-
    afoot(Act), member(Act, Unit), nation(Unit, Nation), not state(Unit, ethiopian),
    (Nation, Clause) = (chinese, "G18.5"; japanese, "G1.5"; allied, "a statement of its nation").
%! No nation is stated for {Unit}, and only some can make a Human Wave.
not_covered(Act, "a statement of its nation") :- afoot(Act), member(Act, Unit), not nation(Unit, _), not state(Unit, ethiopian).
%! {Unit} is Ethiopian, so it can be in a Human Wave.
lawful_says("A25.933", Act, (Unit, nation), allowed) :- state(Unit, ethiopian), afoot(Act), member(Act, Unit).
%! {Unit} is on foot, so it cannot join a Cavalry Wave.
lawful_says("A13.62", Act, (Unit, kind), barred) :- on_horseback(Act), member(Act, Unit), mmc(Unit).
%! {Unit} is CX, or was as the phase began, so it cannot Gallop.
lawful_says("A13.36", Act, (Unit, hurry), barred) :- member(Act, Unit), unit(Unit, cavalry), old_cx(Unit).
%! There is no rule here for a wave at night.
not_covered(Act, "E1.423") :- condition(night), act(Act, human_wave).
%! There is no rule here for a wave with {Unit} off the ground level, or in a pillbox.
not_covered(Act, "A25.232") :- member(Act, Unit), at(Unit, loc(_, Floor)), Floor != 0.

% The chain.

link(Act, Hex) :- member(Act, Unit), in_hex(Unit, Hex).
troop(Act, Unit, Hex) :- member(Act, Unit), in_hex(Unit, Hex), personnel(Unit), not smc(Unit).
length(Act, Count) :- act(Act, human_wave), Count = #count { Hex : link(Act, Hex) }.
steps_from(Location) :- member(_, Unit), at(Unit, Location).
joined_up(Act, First) :- act(Act, human_wave), First = #min { Hex : link(Act, Hex) }.
joined_up(Act, Next) :- joined_up(Act, Hex), link(Act, Next), one_step(loc(Hex, 0), loc(Next, 0)).

%! A wave takes a chain of at least three hexes, and this has {Count}.
lawful_says("A25.23", Act, length, barred) :- length(Act, Count), Count < 3.
%! {Hex} is not linked to the rest by a chain of ADJACENT Locations.
lawful_says("A25.23", Act, chain, barred) :- link(Act, Hex), not joined_up(Act, Hex).
%! No MMC in {Hex} takes part, and each hex of the chain needs one.
lawful_says("A25.23", Act, chain, barred) :- link(Act, Hex), not troop(Act, _, Hex).
%! {Count} hexes take an average of two MMC each, and only {Troops} take part.
lawful_says("A25.23", Act, strength, barred) :-
    afoot(Act), length(Act, Count), Troops = #count { Unit : troop(Act, Unit, _) }, Troops < 2 * Count.
%! {Hex} has less than a squad of Cavalry that takes part.
lawful_says("A13.62", Act, strength, barred) :-
    on_horseback(Act), link(Act, Hex), #sum { Size, Unit : troop(Act, Unit, Hex), bulk(Unit, Size) } < 2.
%! A wave takes at least one leader.
lawful_says(Clause, Act, leader, barred) :- terms(Act, Clause, _), not leading(Unit) : member(Act, Unit).
%! assume: {Leader} is mounted.
saddled(Act) :- on_horseback(Act), member(Act, Leader), smc(Leader).
lawful_says(map, Act, saddle, allowed) :- saddled(Act).
word(length; saddle).

enemy(Act, Other, Hex) :-
    member(Act, Unit), camp(Unit, Camp), camp(Other, Theirs), opposed(Camp, Theirs), in_hex(Other, Hex), not hidden(Other),
    not state(Other, prisoner).
ranged(Hex, Far) :- link(Act, Hex), enemy(Act, _, Far).
%! {Other} is ADJACENT to {Hex}, or in it.
lawful_says("A25.23", Act, enemy, barred) :- afoot(Act), link(Act, Hex), enemy(Act, Other, Hex).
%! {Other} is ADJACENT to {Hex}, or in it.
lawful_says("A25.23", Act, enemy, barred) :-
    afoot(Act), link(Act, Hex), enemy(Act, Other, _), at(Other, Location), one_step(loc(Hex, 0), Location).
%! {Other} is within three hexes of {Hex}.
lawful_says("A13.62", Act, enemy, barred) :- on_horseback(Act), link(Act, Hex), enemy(Act, Other, Far), range(Hex, Far, 0..3).

% The target.

target(Act, Other, Hex) :- enemy(Act, Other, Hex), given(Act, at, 1, Other).
target(Act, Other, Hex) :- enemy(Act, Other, Hex), given(Act, at, 1, Location), at(Other, Location).
%! A wave needs an enemy unit for its target.
lawful_says("A25.23", Act, target, barred) :- act(Act, human_wave), not target(Act, _, _).
in_range(Act, Unit, Other) :-
    member(Act, Unit), in_hex(Unit, Hex), target(Act, Other, Far), range(Hex, Far, Range), terms(Act, _, Most), Range <= Most,
    Unit = #min { Each : member(Act, Each), in_hex(Each, Hex) }.
look(Unit, Other) :- in_range(_, Unit, Other).
spots(Act, Hex) :-
    in_range(Act, Unit, Other), in_hex(Unit, Hex), sightline(Unit, Other, Line), sight(Line, clear), not doubt(Line).
unsure_sight(Act) :- in_range(Act, Unit, Other), sightline(Unit, Other, Line), doubt(Line).
doubt(Act) :- unsure_sight(Act), not spots(Act, _).
%! No unit in the chain is within {Most} hexes of the target and has a LOS to it.
lawful_says(Clause, Act, los, barred) :- terms(Act, Clause, Most), target(Act, _, _), not spots(Act, _), not unsure_sight(Act).
%! The chain is whole, and sees its target from {Hex}.
lawful_says(Clause, Act, los, allowed) :- terms(Act, Clause, _), spots(Act, _), Hex = #min { Each : spots(Act, Each) }.
%! assume: The target is within 16 MF of a unit that sees it.
within_a_ride(Act) :- on_horseback(Act), spots(Act, _).
lawful_says(map, Act, ride, allowed) :- within_a_ride(Act).
word(ride).

% The Hex Grain is named by the one or two hexes on it that come before the target.

before(Act, Position, Hex) :- act(Act, human_wave), given(Act, from, Position, loc(Hex, _)).
approach(Act, Near, Near, Far) :- before(Act, 1, Near), not before(Act, 2, _), target(Act, _, Far).
approach(Act, Back, Near, Far) :- before(Act, 1, Back), before(Act, 2, Near), not before(Act, 3, _), target(Act, _, Far).
grain_way_asked(Back, Near; Near, Far) :- approach(_, Back, Near, Far).
wave_grain(Act, grain(Far, Way, Way)) :- approach(Act, Near, Near, Far), grain_way(Near, Far, Way).
wave_grain(Act, grain(Far, First, Second)) :-
    approach(Act, Back, Near, Far), grain_way(Back, Near, First), grain_way(Near, Far, Second), (First - Second + 7) \ 6 <= 2.
%! Name the Hex Grain by the hex before the target, or the two before it if it is alternate, as in "from P1, P2".
lawful_says("A25.231", Act, grain, barred) :- before(Act, 1, _), target(Act, _, _), not wave_grain(Act, _).
%! The wave needs a direction. Add the one or two hexes of its Hex Grain before the target, as in "from P1, P2".
not_covered(deed, "a statement of the Hex Grain") :- doing(human_wave), not before(_, 1, _).

grain_gap_asked(Hex, grain(Far, First, (First + Turn) \ 6), before) :-
    wave_grain(Act, grain(Far, _, _)), spots(Act, Hex), First = 0..5, Turn = (5; 0; 1).
closest(Hex, Least) :- spots(_, Hex), wave_grain(_, _), Least = #min { Range : grain_gap(Hex, _, before, Range) }.
grain_suits(Act, Least) :- wave_grain(Act, Grain), closest(Hex, Least), grain_gap(Hex, Grain, before, Least).
%! The Hex Grain passes as close as any can to a unit that sees the target.
lawful_says("A25.231", Act, grain, allowed) :- grain_suits(Act, _).
%! Another Hex Grain through the target passes closer to each unit that sees it.
lawful_says("A25.231", Act, grain, barred) :- wave_grain(Act, _), spots(Act, _), not grain_suits(Act, _), not unsure_sight(Act).
doubt(Act) :- wave_grain(Act, _), unsure_sight(Act), not grain_suits(Act, _).
%! Another Hex Grain passes closer to another unit, and it is not settled here whether that one must be taken.
not_covered(Act, "A25.231") :- grain_suits(Act, _), closest(_, Less), Less < Least : grain_suits(Act, Least).

%! say: LEGAL: the wave can start.
verdict(Act) :- act(Act, human_wave).

%! {Unit} joins the wave.
next_says("A25.23", state(Unit, human_wave), yes) :- doing(human_wave), member(_, Unit).
next_says(map, wave, Grain) :- doing(human_wave), wave_grain(_, Grain).
%! A25.23: {Unit} loses its concealment by joining the wave.
unmasked(Unit) :- doing(human_wave), member(_, Unit), covert(Unit).
discreet(human_wave; impulse).
%! There is no rule here for moving {Leader} on horseback, so the Cavalry Wave cannot be played out.
not_covered(deed, "A13.32") :- doing(human_wave), on_horseback(Act), member(Act, Leader), smc(Leader).

% What it does to those in it.

in_wave(Unit) :- state(Unit, human_wave), not state(Unit, broken), not move_over(Unit), not outside_the_mph.
%! {Unit} has been in a Human Wave: +1 to its morale.
nerve_says("A25.23", Unit, wave, 1) :- state(Unit, human_wave), nerve_asked(Unit), infantry(Unit), not state(Unit, broken).
pin_proof(Unit) :- in_wave(Unit).
heat_proof(Unit) :- in_wave(Unit).
%! A25.23: {Unit} is in a Human Wave, so it cannot be pinned.
cites(Unit) :- in_wave(Unit), doing(check, Unit, (ptc; lltc(_))).
%! A25.23: {Unit} has been in a wave, and so is Lax.
lax(Unit) :- state(Unit, human_wave), stealth_asked(Unit).

next_says(map, wave, none) :- now(wave, _), ending(movement).
next_says(map, state(Unit, human_wave), none) :- state(Unit, human_wave), ending(close_combat).
