% A11.15, A11.16: Melee. As the Close Combat Phase ends, those who withdraw leave, and then the act cc_lock(Location)
% holds those who remain. The act cc_release(Location) only frees them.

clause("A11.15", "Known Infantry that still shares a Location with a Known enemy when the Close Combat Phase ends is held in Melee. It can then only fight or withdraw.").
clause("A11.7", "A vehicle is never held in Melee, but while it is stopped and manned it holds the Known enemy Infantry in its Location.").

next_says(map, cc(Key), none) :- ending(close_combat), now(cc(Key), _).
next_says(map, state(Unit, State), none) :- ending(close_combat), state(Unit, State), State = (ambushing; solo).

stays_in(Location, Camp) :- ending(close_combat), at(Unit, Location), camp(Unit, Camp), not state(Unit, prisoner).
contested(Location) :- stays_in(Location, Camp), stays_in(Location, Other), opposed(Camp, Other).
contested(Location) :- ending(close_combat), state(Unit, (melee; withdrawing)), at(Unit, Location).
due((0, 3, Location), cc_lock(Location)) :- contested(Location).
due((0, 3, Location), cc_release(Location)) :- ending(Phase), Phase != close_combat, state(Unit, melee), at(Unit, Location).
% A vehicle that starts, or drives off, no longer holds anyone.
due((9, 3, Location), cc_release(Location)) :-
    state(Unit, melee), doing(start), doer(_, Vehicle), at(Vehicle, Location), at(Unit, Location).
due((9, 3, Location), cc_release(Location)) :-
    state(Unit, melee), doing(step, Location, _, _, _, _), stepping(Vehicle), vehicle(Vehicle), at(Unit, Location).

judged(Location) :- doing((cc_lock; cc_release), Location).
there(Unit) :- judged(Location), at(Unit, Location), not state(Unit, prisoner).
grips(Unit) :- there(Unit), known(Unit), personnel(Unit).
grips(Unit) :- there(Unit), known(Unit), own_crew(Unit).
%! A11.7: {Unit} is stopped, so it holds enemy Infantry in Melee, though it is not held itself.
grips(Unit) :- there(Unit), known(Unit), vehicle(Unit), not soft_transport(Unit), not state(Unit, abandoned), not state(Unit, moving).
engaged(Unit) :- there(Unit), known(Unit), infantry(Unit), not state(Unit, skis), enemies(Unit, Other), grips(Other).

% Those who were in Melee already, and broken, have had their chance to leave.
cornered(Unit) :- doing(cc_lock, _), engaged(Unit), state(Unit, melee), state(Unit, broken), not guards(Unit, _).
steps_from(Location) :- cornered(Unit), at(Unit, Location).
barred_way(Unit, Next) :- cornered(Unit), enemies(Unit, Other), known(Other), at(Other, Next), not state(Other, prisoner).
way_out(Unit) :-
    cornered(Unit), at(Unit, Location), one_step(Location, Next), not barred_way(Unit, Next), not state(Unit, disrupted),
    not now(during(cc(stopped(Unit))), yes).
next_says(map, during(cc(stopped(Unit))), yes) :- ending(close_combat), now(cc(stopped(Unit)), yes).
%! A11.16: {Unit} is broken and has been unable to withdraw from Melee.
due(1, eliminate(Unit)) :- cornered(Unit), not way_out(Unit), not state(Unit, disrupted).
%! A19.12: {Unit} is Disrupted and still in Melee.
due(1, eliminate(Unit)) :- cornered(Unit), state(Unit, disrupted).
due(2, cc_release(Location)) :- cornered(Unit), not way_out(Unit), at(Unit, Location).
%! {Unit} is broken and must withdraw from Melee, but is left there. Say where it goes, with "do withdraw {Unit} to ...", before the phase ends.
left_out(all, "A11.16") :- way_out(Unit).
%! {Unit} is marked as withdrawing, but is left in Melee. Say where it goes, with "do withdraw {Unit} to ...", before the phase ends.
left_out(all, "A11.2") :-
    doing(cc_lock, _), engaged(Unit), state(Unit, withdrawing), not cornered(Unit), not now(during(cc(stopped(Unit))), yes).

%! {Unit} is held in Melee.
next_says("A11.15", state(Unit, melee), yes) :- doing(cc_lock, _), engaged(Unit), not state(Unit, melee).
%! No enemy holds {Unit}, so it is free of Melee.
next_says("A11.15", state(Unit, melee), none) :- there(Unit), state(Unit, melee), not engaged(Unit).
newsworthy(state(Unit, melee)) :- there(Unit).
next_says(map, state(Unit, withdrawing), none) :- doing(cc_lock, _), there(Unit), state(Unit, withdrawing).
next_says(map, hand_to_hand(Location), none) :- judged(Location), now(hand_to_hand(Location), yes), not engaged(_).
next_says(map, hand_to_hand(Location), none) :- ending(close_combat), now(hand_to_hand(Location), yes), not contested(Location).

%! {Unit} is held in Melee, and can only fight or withdraw.
may_says("A11.15", (Unit, Verb), held, barred) :-
    state(Unit, melee), infantry(Unit), may_asked((Unit, Verb)), not open_in_melee(Verb).
% Each of these has its own rule for Melee.
open_in_melee(cc; withdraw; drop; rout; seize; tank_flip).
word(held).

% One that has sat out a Close Combat Phase concealed, beside a Melee. A newcomer joins only as that phase ends.
sits_out(Unit) :-
    doing(cc_lock, _), there(Unit), infantry(Unit), not known(Unit), friends(Unit, Other), engaged(Other).
next_says(map, detail(Unit, beside_melee), Location) :- sits_out(Unit), at(Unit, Location).
next_says(map, detail(Unit, beside_melee), none) :- ending(advance), detail(Unit, beside_melee, _).
quiet_detail(beside_melee).
word(beside_melee).
%! {Unit} has lost its concealment in a Melee Location, so it is held at once.
next_says("A11.15", state(Unit, melee), yes) :-
    detail(Unit, beside_melee, Location), at(Unit, Location), next_says(_, state(Unit, concealed), none),
    state(Other, melee), at(Other, Location), enemies(Unit, Other).

%! {Unit} is a stopped, unarmed vehicle. If it is alone with enemy Infantry it is captured, which is not carried out.
left_out(all, "A11.52") :-
    doing(cc_lock, _), there(Unit), soft_transport(Unit), not state(Unit, moving), enemies(Unit, Other), there(Other), infantry(Other).
%! {Unit} is abandoned, and enemy Infantry may capture it, which is not carried out.
left_out(all, "A11.52") :-
    doing(cc_lock, _), there(Unit), vehicle(Unit), state(Unit, abandoned), enemies(Unit, Other), there(Other), infantry(Other).
%! There is no rule here for whether {Unit}, which is mounted or manning a Gun, is held in Melee.
left_out(all, "A11.71") :- doing(cc_lock, _), grips(Unit), not infantry(Unit), not vehicle(Unit), enemies(Unit, Other), grips(Other).

%! {Unit} is a Dummy, and has no strength to show in Close Combat, so it is removed.
next_says("A11.19", gone(Unit), yes) :- state(Unit, dummy), doing(cc_lock, _), there(Unit), enemies(Unit, Other), there(Other).

% As the phase begins.

confronted(Unit) :-
    covert(Unit), beginning(close_combat), at(Unit, Location), at(Other, Location), enemies(Unit, Other),
    not state(Other, prisoner), not state(Unit, sewer), not state(Other, sewer).
%! {Unit} is a Dummy, and has no strength to show in Close Combat, so it is removed.
next_says("A11.19", gone(Unit), yes) :- state(Unit, dummy), confronted(Unit).
%! A11.19: {Unit} is hidden, and shares its Location with an enemy.
unhidden(Unit) :- confronted(Unit), hidden(Unit).
next_says(map, cc(surfaced(Unit)), yes) :- confronted(Unit), hidden(Unit).
