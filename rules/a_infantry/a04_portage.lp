% A4.41: what having moved does to a unit's fire.

word(stationary).

clause("A4.41", "A MMG, HMG, mortar or Gun that has moved cannot fire in the Advancing Fire Phase.").

stirred(Unit) :- state(Unit, moved), fire_phase(_, advancing_fire).
stirred(Unit) :- phase(advancing_fire), detail(Unit, spent, Halves), Halves > 0.
% hauled(Unit, Number): that weapon cannot fire. One that was Recovered where it lay is `stationary`.
hauled(Unit, Number) :-
    stirred(Unit), weapon(Unit, Number, (mmg; hmg; light_mortar)), not detail(Unit, weapon(Number, stationary), yes).
hauled(Unit, Number) :- phase(advancing_fire), detail(Unit, weapon(Number, portaged), yes), weapon(Unit, Number, (mmg; hmg; light_mortar)).

%! The {Weapon} of {Unit} moved in the Movement Phase, so it cannot fire in this one.
arm_says("A4.41", (Attempt, (Unit, Number)), hauled, barred) :-
    hauled(Unit, Number), brings(Attempt, Unit, Number), weapon(Unit, Number, Weapon).
%! {Unit} moved in the Movement Phase, so it cannot fire in this one.
permit_says("A4.41", Attempt, hauled, barred) :- stirred(Unit), manned_weapon(Unit), actor(Attempt, Unit), attempt(Attempt, fire).
hauled_out(Attempt, Unit, Number) :- hauled(Unit, Number), brings(Attempt, Unit, Number).
word(hauled).
