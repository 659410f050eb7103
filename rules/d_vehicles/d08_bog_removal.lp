% D8.3 and D8.31: ask unbog, and do unbog.

% unbog_drm(Unit): on the coloured dr.
topic(unbog_drm, additive).

clause("D8.3", "As its Movement Phase starts, a bogged vehicle can try to start for the product of two dice in MP, doubled if it has no tracks. A Final coloured dr of 4 or less frees it, 5 mires it and more immobilizes it. A heavy enough AFV can help.").
clause("D8.31", "A mired vehicle adds 1 to the coloured dr of its later tries at Bog Removal.").

handles(mired, moving).
%! D8.31: {Unit} is mired, which is a worse state of Bog.
state(Unit, bogged) :- state(Unit, mired).

ruled_verb(unbog).
moves_unit(unbog).
lawful_asked(Act) :- act(Act, unbog).
word(assist).

digger(Act, Unit) :- act(Act, unbog), doer(Act, Unit).
outlay_here(Act, Unit, 0, "D8.3") :- digger(Act, Unit).

%! {Unit} is bogged, and can try to get free.
may_says("D8.3", (Unit, move), unit, allowed) :-
    digger(_, Unit), may_asked((Unit, move)), state(Unit, bogged), not state(Unit, immobilized), not state(Unit, ti),
    not crew_unfit(Unit, _).
overrides(may, "D8.3", "D8.2").
%! {Unit} is not bogged.
lawful_says("D8.3", Act, bogged, barred) :- digger(Act, Unit), not state(Unit, bogged).
%! {Unit} has spent MP already, and can try only as its Movement Phase starts.
lawful_says("D8.3", Act, spent, barred) :- digger(Act, Unit), begun(Unit).

% Help.

tug(Act, Other) :- act(Act, unbog), given(Act, by, 1, Other).
fit_to_tug(Other) :-
    tug(Act, Other), digger(Act, Unit), Other != Unit, at(Unit, Location), at(Other, Location), afv(Other),
    not enemies(Unit, Other), crew_exposed(Other), not held_fast(Other, _), not state(Other, moving),
    not state(Other, prep_fired), not state(Other, ti), not begun(Other), not move_over(Other).
%! {Other} cannot help. That takes a Mobile AFV in the same Location, CE and stopped, that has not fired or spent any MP.
lawful_says("D8.3", Act, assist, barred) :- tug(Act, Other), not fit_to_tug(Other).
%! assume: {Other} weighs at least 90% of what {Unit} does. Check their listings.
tugged(Unit, Other) :- fit_to_tug(Other), digger(_, Unit).

unbog_drm_asked(Unit) :- digger(_, Unit).
%! {Other} helps: -1.
unbog_drm_says("D8.3", Unit, assist, -1) :- tugged(Unit, Other).
%! An Armor Leader, in {Unit} or its helper, modifies the dr: {Least:+}.
unbog_drm_says("D8.3", Unit, armor_leader, Least) :- bossed(Unit, Least), Least <= Other : bossed(Unit, Other).
bossed(Unit, Modifier) :- digger(_, Unit), armor_leader(Unit, _, Modifier).
bossed(Unit, Modifier) :- tugged(Unit, Other), armor_leader(Other, _, Modifier), Modifier < 0.
%! {Unit} is mired: +1.
unbog_drm_says("D8.31", Unit, mired, 1) :- digger(_, Unit), state(Unit, mired).

free_on(Act, Need) :- digger(Act, Unit), unbog_drm(Unit, Drm), Need = #min { 6; 4 - Drm }.
field(Act, drm, Drm) :- digger(Act, Unit), unbog_drm(Unit, Drm).
%! D8.3: A Final coloured dr of 4 or less frees it, 5 mires it, and more immobilizes it.
field(Act, need, Need) :- free_on(Act, Need).
field(Act, odds, chance(success)) :- free_on(Act, _).
dr_within(Act, Need) :- free_on(Act, Need).
%! say: LEGAL: {Unit} gets free on a coloured dr of {Need} or less (<odds>).
verdict(Act) :- digger(Act, Unit), free_on(Act, Need).

% Carrying it out.

rolls(unbog, two) :- doing(unbog).
minds_color(unbog) :- doing(unbog).
%! say: the Bog Removal DR
called(unbog) :- doing(unbog).

heave(Unit, Face + Drm) :- doing(unbog), colored(unbog, Face), unbog_drm(Unit, Drm).
effort(Unit, 1) :- doing(unbog), doer(_, Unit), class(Unit, (fully_tracked; halftrack)).
effort(Unit, 2) :- doing(unbog), doer(_, Unit), not class(Unit, fully_tracked), not class(Unit, halftrack).
%! D8.3: The try costs {Unit} {Points} MP, or all that it has.
heave_cost(Unit, Halves) :-
    effort(Unit, Times), rolled(unbog, Total), colored(unbog, Face), Points = Times * Face * (Total - Face),
    mp_in_all(Unit, All), Halves = #min { 2 * Points; All }.
spends(Unit, Halves) :- heave_cost(Unit, Halves).
spends(Other, All) :- doing(unbog), tugged(_, Other), mp_in_all(Other, All).
outcome(cost, halves(Halves)) :- heave_cost(_, Halves).

freed(Unit) :- heave(Unit, Final), Final <= 4.
%! The Final coloured dr is 4 or less, so {Unit} is free.
next_says("D8.3", state(Unit, bogged), none) :- freed(Unit).
next_says(map, state(Unit, mired), none) :- freed(Unit).
next_says(map, state(Unit, moving), yes) :- freed(Unit), playing, not tugged(Unit, _).
outcome(success, yes) :- freed(_).
%! The Final coloured dr is 5, so {Unit} is mired.
next_says("D8.31", state(Unit, mired), yes) :- heave(Unit, 5).
outcome(success, no) :- heave(_, 5).
newsworthy(state(Unit, (bogged; mired))) :- heave(Unit, _).
%! D8.3: The Final coloured dr is {Final}, which is 6 or more.
due(1, break_down(Unit)) :- heave(Unit, Final), Final >= 6.
due(2, turn_over(Unit)) :- heave(Unit, Final), Final < 6, unreliable(Unit).

%! {Unit} and {Other} are both TI, whatever came of it.
next_says("D8.3", state((Unit; Other), ti), yes) :- doing(unbog), tugged(Unit, Other).

clause("D8.32", "A Gun can be unhooked from a bogged or immobilized vehicle as from any other.").

left_hitched(Act, Vehicle, State) :-
    act(Act, unhook), towed(Gun, Vehicle), involved((Gun; Vehicle)), state(Vehicle, State), State = (bogged; immobilized).
works_in_place(Vehicle) :- left_hitched(_, Vehicle, _).
%! {Vehicle} is {State}, which makes it no harder to unhook.
lawful_says("D8.32", Act, mobile, allowed) :- left_hitched(Act, Vehicle, State).
%! {Gun} can be unhooked from {Vehicle}, which is abandoned, but there is no rule here for doing it.
not_covered(all, "D8.32") :- act(_, unhook), towed(Gun, Vehicle), involved((Gun; Vehicle)), state(Vehicle, abandoned).
