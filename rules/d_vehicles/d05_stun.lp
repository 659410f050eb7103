% D5.34: Stun and Recall, and what else a check or an IFT result does to an inherent crew.
%
% The acts stun(Unit) and recall(Unit). The acts pin, break and reduce, of a vehicle, fall on its crew.

handles((stunned; stun_plus_one; recalled), any).

clause("D5.34", "A CE AFV crew that fails a Morale Check is stunned. The AFV stops and buttons up, and can do nothing for the rest of the Player Turn. From then on it adds 1 to its attacks and checks.").
clause("D5.341", "A CE AFV crew that suffers a K, a KIA or a Casualty MC is Recalled, as is a stunned one-man turret. It is stunned, and must then leave by the shortest way, or be abandoned if it cannot move.").
clause("D5.342", "A second Stun is a Recall.").

dazed(Unit) :- doing((stun; recall), Unit), vehicle(Unit), not state(Unit, abandoned).
once_stunned(Unit) :- dazed(Unit), state(Unit, (stunned; stun_plus_one)).

%! {Unit} is stunned.
next_says("D5.34", state(Unit, stunned), yes) :- dazed(Unit).
next_says(map, state(Unit, (ce; moving)), none) :- dazed(Unit).
next_says(map, detail(Unit, backing), none) :- dazed(Unit).
next_says(map, during(halted(Unit)), yes) :- dazed(Unit).
next_says(map, state(Unit, bu), yes) :- dazed(Unit), open_top(Unit), not carrier(Unit).
newsworthy(state(Unit, stunned)) :- dazed(Unit), not state(Unit, stunned).

%! {Unit} is Recalled.
next_says("D5.341", state(Unit, recalled), yes) :- dazed(Unit), doing(recall, Unit).
%! {Unit} has a one-man turret, so the Stun Recalls it.
next_says("D5.341", state(Unit, recalled), yes) :- dazed(Unit), doing(stun, Unit), rated(Unit, turret, one_man).
%! {Unit} has been stunned before, so it is Recalled.
next_says("D5.342", state(Unit, recalled), yes) :- once_stunned(Unit), doing(stun, Unit), not state(Unit, recalled).
newsworthy(state(Unit, recalled)) :- dazed(Unit), not state(Unit, recalled).

%! {Unit} is stunned, and can do nothing in this Player Turn.
may_says("D5.34", (Unit, Verb), stunned, barred) :- state(Unit, stunned), vehicle(Unit), may_asked((Unit, Verb)).

%! The Player Turn ends, so {Unit} is no longer stunned, but adds 1 to its rolls from now on.
next_says("D5.34", state(Unit, Status), Value) :-
    ending(close_combat), state(Unit, stunned), vehicle(Unit), (Status, Value) = (stunned, none; stun_plus_one, yes).

stun_penalty(Unit) :- state(Unit, (stunned; stun_plus_one)), vehicle(Unit).
%! {Unit} has been stunned: +1.
crew_drm_says("D5.34", Unit, stunned, 1) :- stun_penalty(Unit), crew_drm_asked(Unit).
%! {Unit} has been stunned: +1.
drm_says("D5.34", Attempt, stunned, 1) :- stun_penalty(Unit), actor(Attempt, Unit), attack(Attempt).

%! {Vehicle} has been stunned: +1.
cc_drm_says("D5.34", Unit, stunned, 1) :- stun_penalty(Vehicle), cc_by_vehicle(Vehicle), cc_aimed(Unit).

%! {Unit} is Recalled, and must make for a friendly edge in Motion, by the fewest MP. Its route is not checked.
left_out(all, "D5.341") :- state(Unit, recalled), mover(Unit).
%! {Unit} is Recalled and cannot move, so its crew must abandon it. That is left to the player.
left_out(all, "D5.341") :-
    beginning(movement), state(Unit, recalled), state(Unit, (immobilized; bogged)), inherent_crew(Unit), phasing(Unit).

% A crew behind its armor is stunned or Recalled. One that the attack found unprotected suffers as Infantry does.

befalls(Act, Unit) :- doing(Act, Unit), Act = (pin; break; reduce), inherent_crew(Unit).
unshielded(Unit) :- befalls(_, Unit), not afv(Unit).
unshielded(Unit) :- befalls(_, Unit), now(during(unprotected(Unit)), yes).

%! D5.34: The crew of {Unit} is behind armor, so it is stunned and does not break.
due(1, stun(Unit)) :- befalls(break, Unit), not unshielded(Unit), not now(during(recalled(Unit)), yes).
%! D5.341: The crew of {Unit} is behind armor, so the loss Recalls it.
due(1, recall(Unit)) :- befalls(reduce, Unit), not unshielded(Unit).
next_says(map, during(recalled(Unit)), yes) :- doing(recall, Unit).

clause("D5.311", "A crew that is attacked where it has no armor, or in an open top from higher than the range, is Vulnerable even if BU, with less or no CE DRM. It is not stunned, but breaks or dies as Infantry does. The vehicle then stops, and such an open top counts as unarmored.").

%! The crew of {Unit} breaks, and the vehicle stops.
next_says("D5.311", state(Unit, broken), yes) :- befalls(break, Unit), unshielded(Unit).
next_says(map, state(Unit, dm), yes) :- befalls(break, Unit), unshielded(Unit).
%! The crew of {Unit} is eliminated, which leaves it abandoned.
next_says("D5.311", state(Unit, abandoned), yes) :- befalls(reduce, Unit), unshielded(Unit).
next_says(map, state(Unit, (broken; dm; stun_plus_one)), none) :- befalls(reduce, Unit), unshielded(Unit).
next_says(map, Key, Value) :-
    befalls((break; reduce), Unit), unshielded(Unit),
    (Key, Value) = (state(Unit, (moving; pinned; ce)), none; during(halted(Unit)), yes).
newsworthy(state(Unit, abandoned)) :- befalls(_, Unit).

clause("A7.82", "A Pin makes the crew of a closed-topped AFV button up for the Player Turn. Any other crew stays exposed, but fires as pinned Infantry does. The vehicle can still move.").

%! {Unit} must button up for the rest of the Player Turn.
next_says("A7.82", state(Unit, ce), none) :- befalls(pin, Unit), not unshielded(Unit), not open_top(Unit).
next_says(map, detail(Unit, kept_down), yes) :- befalls(pin, Unit), not unshielded(Unit), not open_top(Unit), playing.
next_says(map, detail(Unit, kept_down), none) :- ending(close_combat), detail(Unit, kept_down, _).
newsworthy(state(Unit, ce)) :- befalls(pin, Unit).
%! The crew of {Unit} is pinned where it stands, though the vehicle can still move.
next_says("A7.82", state(Unit, pinned), yes) :- befalls(pin, Unit), unshielded(Unit).
%! The crew of {Unit} is pinned but stays CE, and the vehicle can still move.
next_says("A7.82", state(Unit, pinned), yes) :- befalls(pin, Unit), open_top(Unit).
word(kept_down).
