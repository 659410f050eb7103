% D9.31: Armored Assault, and D9.5, which is guarded.
%
% `do armored assault` ties Infantry to an AFV, with the status armored_assault and the detail assault_with. They then
% move by turns, the Infantry first, and neither ends the other's move. The store keeps each step that the Infantry takes.

clause("D9.31", "Infantry that begins its Movement Phase with a friendly AFV can move as a stack with it. It has the AFV's +1 TEM, and so escapes FFMO, and keeps that in the Defensive Fire Phase if the AFV has stopped. The AFV can go no farther than the Infantry could have.").

ruled_verb(armored_assault).
timing(armored_assault, movement, attacker, any).
travels(armored_assault).
phrase(armored_assault, "use Armored Assault").
handles(armored_assault, any).
lawful_asked(Act) :- act(Act, armored_assault).
word(assault_with; escorted; kind; place; stack).

partner(Act, Unit) :- act(Act, armored_assault), doer(Act, Unit).
lead_afv(Act, Unit) :- partner(Act, Unit), afv(Unit).
follower(Act, Unit) :- partner(Act, Unit), infantry(Unit), not conveyed(Unit, _).

%! Armored Assault takes one AFV, and Infantry on foot.
lawful_says("D9.31", Act, kind, barred) :- act(Act, armored_assault), #count { Unit : lead_afv(Act, Unit) } != 1.
%! Armored Assault takes one AFV, and Infantry on foot.
lawful_says("D9.31", Act, kind, barred) :- act(Act, armored_assault), not follower(Act, _).
%! {Unit} is neither an AFV nor Infantry on foot.
lawful_says("D9.31", Act, (kind, Unit), barred) :- partner(Act, Unit), not lead_afv(Act, Unit), not follower(Act, Unit).
together(Unit, Vehicle) :- follower(Act, Unit), lead_afv(Act, Vehicle), friends(Unit, Vehicle), at(Unit, Location), at(Vehicle, Location).
%! {Unit} is not a friend in the Location of {Vehicle}.
lawful_says("D9.31", Act, (place, Unit), barred) :- follower(Act, Unit), lead_afv(Act, Vehicle), not together(Unit, Vehicle).
%! {Unit} begins its move with {Vehicle}, so they can go as one stack.
lawful_says("D9.31", Act, (place, Unit), allowed) :- follower(Act, Unit), together(Unit, Vehicle).
%! {Unit} has begun its move, so it is too late.
lawful_says("D9.31", Act, (spent, Unit), barred) :- partner(Act, Unit), begun(Unit).
%! say: LEGAL: the Infantry can move with {Vehicle} by Armored Assault. Move the Infantry a hex or more, and then {Vehicle} after it.
verdict(Act) :- lead_afv(Act, Vehicle).

%! {Unit} uses Armored Assault with {Vehicle}.
next_says("D9.31", state(Unit, armored_assault), yes) :- doing(armored_assault), together(Unit, Vehicle).
next_says(map, detail(Unit, assault_with), Vehicle; map, detail(Vehicle, escorted), yes) :- doing(armored_assault), together(Unit, Vehicle).

keeps_step(Vehicle) :- detail(Unit, assault_with, Vehicle), doer(_, Unit).
keeps_step(Unit) :- detail(Unit, assault_with, Vehicle), doer(_, Vehicle).

% The AFV is known to be within its limit while it follows in the Infantry's steps.
next_says(map, trodden(Vehicle, Left, Hex), yes) :-
    detail(Unit, assault_with, Vehicle), stands_in(Unit, loc(Hex, _), _, _, _), in_hex(Unit, Left), Left != Hex.
leg_hex(0, Hex) :- detail(Unit, escorted, yes), driver(Unit), in_hex(Unit, Hex).
leg_hex(Number, Hex) :- detail(Unit, escorted, yes), driver(Unit), leg(Number, loc(Hex, _), _, _).
leg_hex(Number, Hex) :- detail(Unit, escorted, yes), driver(Unit), leg(Number, bypass(Hex, _), _, _).
strays(Unit) :- leg_hex(Number - 1, Left), leg_hex(Number, Hex), Left != Hex, driver(Unit), not now(trodden(Unit, Left, Hex), yes).
strays(Unit) :- detail(Unit, escorted, yes), driver(Unit), asks((moves; route; seal)).
%! {Unit} can go no farther than its Infantry could have gone with it, and that is known here only for the steps that the Infantry has taken. Move the Infantry first.
not_covered(all, "D9.31") :- strays(Unit).
%! {Unit} could go no farther than its Infantry could have gone with it, which is not checked for its Overrun.
left_out(all, "D9.31") :- detail(Unit, escorted, yes), driver(Unit), act(_, overrun).
%! {Unit} follows its Infantry, so it goes no farther than that could.
entry_says("D9.31", Step, escorted, allowed) :- leg_hex(1, _), driver(Unit), not strays(Unit), step(Step).

next_says(map, trodden(Vehicle, Left, Hex), none) :- ending(movement), now(trodden(Vehicle, Left, Hex), _).
next_says(map, detail(Unit, escorted), none) :- ending(movement), detail(Unit, escorted, _).
next_says(map, (state(Unit, armored_assault); detail(Unit, assault_with)), none) :- ending(advancing_fire), state(Unit, armored_assault).
quiet_detail(assault_with; escorted).

% The cover.

alongside_armor(Unit, Vehicle) :-
    state(Unit, armored_assault), job(cover), at(Unit, Location), at(Vehicle, Location), afv(Vehicle), friends(Unit, Vehicle),
    Named = Vehicle : detail(Unit, assault_with, Named).
behind_armor(Unit, Vehicle) :- alongside_armor(Unit, Vehicle), not state(Vehicle, moving).
behind_armor(Unit, Vehicle) :- alongside_armor(Unit, Vehicle), moving_target(Unit), not other_phase.
%! {Unit} moves with {Vehicle} by Armored Assault: +1, if it has nothing better.
cover_says("D9.31", Shot, hull(Vehicle), 1) :- behind_armor(Unit, Vehicle), shot(Shot, Unit), not point_blank(Shot).
overrides(cover, "D9.31", "D9.3").
overrides(cover, ("B9.31"; "A8.15"), "D9.31").

% An Armored Cupola, or a Dug-In AFV.

ignores((armored_cupola; dug_in_afv), sight).
%! There is no rule here for {Unit}, an Armored Cupola.
not_covered(all, ("D9.51"; "D9.52"; "D9.53")) :- state(Unit, armored_cupola), involved(Unit), not asks(los).
