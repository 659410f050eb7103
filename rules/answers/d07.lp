% The publisher's answers on Overrun, Bog and smoke dispensers (D7 to D13).

clause("Q&A on D7.1 (wreck)", "The smoke of a vehicle that burns as it comes in does not hinder its own Overrun.").

%! The smoke of its own burning wreck does not hinder the Overrun.
drm_says("Q&A on D7.1 (wreck)", Attempt, own_pyre, 0) :- own_pyre(_), attempt(Attempt, run_over), attack(Attempt).
word(own_pyre).

clause("Q&A on D7.1 (Bog)", "A vehicle that bogs before it enters the hex makes no Overrun.").

%! Q&A on D7.1 (Bog): {Unit} has bogged short of the Location, so it makes no attack, not even at half FP.
cites(short(Unit)) :-
    doing(run_down, _), overrunner(Unit), state(Unit, bogged), not now(during(overrun(entered)), yes).
word(entered).

clause("Q&A on D7.15 (haze)", "Low Visibility that hinders within a hex hinders an Overrun too.").

%! The heavy rain hinders the Overrun: +1.
drm_says("Q&A on D7.15 (haze)", Attempt, low_visibility, 1) :-
    condition(heavy_rain), attempt(Attempt, run_over), attack(Attempt), target_at(Attempt, loc(Hex, _)), not building(Hex).

clause("Q&A on D7.221 (unused)", "A unit marked with Final Fire can answer an Overrun with an ordnance SW or flamethrower that has not fired.").

one_shot(Kind) :- state(_, overrunning), scw_kind(Kind).
one_shot(atr; flamethrower) :- state(_, overrunning).
in_reserve(Attempt, Unit, Number, Kind) :-
    state(Unit, final_fired), reaction_shot(Attempt, Unit, _), brings(Attempt, Unit, Number), weapon(Unit, Number, Kind),
    one_shot(Kind), not arm_used(Unit, Number).
held_back(Attempt, Unit, Number, Kind) :- in_reserve(Attempt, Unit, Number, Kind), detail(Unit, used(_), yes).
%! assume: The {Kind} of {Unit} has not itself been fired in this phase.
held_back(Attempt, Unit, Number, Kind) :- in_reserve(Attempt, Unit, Number, Kind), not detail(Unit, used(_), yes).
%! The {Kind} of {Unit} has not fired, so it can answer the Overrun.
arm_says("Q&A on D7.221 (unused)", (Attempt, (Unit, Number)), weapon, allowed) :- held_back(Attempt, Unit, Number, Kind).
overrides(arm, "Q&A on D7.221 (unused)", "A8.3").
permit_says(map, Attempt, unused, allowed) :-
    held_back(Attempt, Unit, Number, _), arm_part((Attempt, (Unit, Number)), weapon, allowed).
word(unused).

clause("Q&A on D8.3 (leader)", "A bogged vehicle's own Armor Leader modifies its Bog Removal, though no other AFV helps.").

%! The Armor Leader of {Unit} counts although no other AFV helps.
unbog_drm_says("Q&A on D8.3 (leader)", Unit, armor_leader, Modifier) :-
    act(Act, unbog), not given(Act, by, _, _), unbog_drm_says("D8.3", Unit, armor_leader, Modifier).

clause("Q&A on D13.32 (stopped)", "A vehicle that has moved adds 2 to its Smoke Mortar's DR even after it has stopped.").

usage_drm_says("Q&A on D13.32 (stopped)", Act, moving, 2) :-
    act(Act, smoke), doer(Act, Unit), not state(Unit, moving), usage_drm_says("D13.32", Act, moving, 2).
