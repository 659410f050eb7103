% The publisher's answers on Demolition Charges.

clause("Q&A on A23.2 (set)", "A Set DC has the penalties for a user that is not elite, or for being captured. An attempt to fire it is a use of a support weapon, even if the Task Check fails.").

%! The penalties of {Unit} apply to a Set DC as to any other.
permit_says("Q&A on A23.2 (set)", Attempt, unqualified, allowed) :-
    attempt(Attempt, set), shooter(Attempt, Unit), skilled(Unit, Penalty), Penalty > 0.
%! Firing a Set DC is a use of a support weapon, and {Unit} has none left for it.
permit_says("Q&A on A23.2 (set)", Attempt, hands, barred) :- no_hand_to_detonate(Attempt, Unit).

clause("Q&A on A23.3 (smoke)", "SMOKE that is thick enough to block the LOS does not keep a DC out of an ADJACENT Location.").

%! Q&A on A23.3 (smoke): Only Hindrances block the LOS of {Unit}, and they do not stop a DC.
in_view(Attempt, Unit, Line) :-
    attempt(Attempt, (place; throw)), usable(Attempt, Unit, Line), line_range(Line, 0..1), hindrance(Line, Total), Total >= 6,
    not obstacle_barred(Line).

clause("Q&A on A23.3 (concealment)", "Placing or Throwing a DC can cost a unit its concealment, but setting off one that was Placed or Set does not.").

%! Q&A on A23.3 (concealment): Setting off its DC does not cost {Unit} its concealment.
cites(Unit) :- doing((place; set)), doer(_, Unit), covert(Unit), phase(Phase), Phase != movement.

clause("Q&A on A23.3 (breach)", "A unit can try to Breach a building Location without knowing that it is Fortified. If it is not, the DC attacks as Area Fire and makes no Breach.").

%! The attempt can be made although {Location} is not Fortified.
lawful_says("Q&A on A23.3 (breach)", Act, way, allowed) :- futile_breach(Act, Location).
field(Act, need, none) :- futile_breach(Act, _), lawful(Act, allowed).
%! say: LEGAL: the DC can be Placed, but {Location} is not Fortified, so it can make no Breach.
verdict(Act) :- futile_breach(Act, Location), lawful(Act, allowed).

clause("Q&A on A23.5 (others)", "A DC that is aimed at an AFV harms nobody else in the Location, unless its Final Position DR is 12 or more.").

%! The DC is aimed at {Unit}, so it spares the others there unless it falls wide.
permit_says("Q&A on A23.5 (others)", Attempt, aim, allowed) :-
    ammunition(Attempt, dc), at_unit(Attempt, Unit), at(Unit, Location), at(Other, Location), Other != Unit.

clause("Q&A on A23.5 (motion)", "A DC is Placed before any Motion attempt that its MF allow, so it meets the AFV stopped, and facing as it was.").

word(stood_as).
next_says(map, stood_as(Unit), Front) :- charge_laid_in(Location), at(Unit, Location), afv(Unit), not state(Unit, moving), facing(Unit, Front).
next_says(map, stood_as(Unit), none) :- now(stood_as(Unit), _), ending(advancing_fire).
charged_at_rest(Attempt, Unit) :- now(stood_as(Unit), _), sets_off(Attempt, _, _), attempt(Attempt, place), at_unit(Attempt, Unit).
%! {Unit} went into Motion only after the DC was Placed, so that adds nothing.
permit_says("Q&A on A23.5 (motion)", Attempt, moving_target, allowed) :- charged_at_rest(Attempt, Unit), state(Unit, moving).
%! {Unit} has turned since the DC was Placed. The facing that it had then counts, and there is no rule here for that.
not_covered(Attempt, "C7.346") :- charged_at_rest(Attempt, Unit), now(stood_as(Unit), Front), not facing(Unit, Front).

clause("Q&A on A23.6 (moving)", "No unit Throws a DC in its own Movement Phase, even from a vehicle, a sidecar or a horse.").

thrown_on_the_move(Attempt, Unit) :- attempt(Attempt, throw), phase(movement), actor(Attempt, Unit), phasing(Unit).
%! {Unit} cannot Throw a DC in its own Movement Phase.
permit_says("Q&A on A23.6 (moving)", Attempt, thrown, barred) :- thrown_on_the_move(Attempt, Unit).

clause("Q&A on A23.71 (bridge)", "A Set DC destroys a bridge only if it is Set on the bridge, and not beneath it.").

set_beneath(Attempt, Hex) :- attempt(Attempt, set), deck(Hex, _), target_at(Attempt, loc(Hex, 0)).
%! The DC is Set beneath the bridge in {Hex}, so it cannot destroy it.
permit_says("Q&A on A23.71 (bridge)", Attempt, bridge, allowed) :- set_beneath(Attempt, Hex).
