% C13.8: the backblast of a SCW. b30_pillbox_fire.lp and d06_mounted_fire.lp guard it in a pillbox and on a vehicle.

clause("C5.34", "A SCW with a backblast adds 2 when fired from the ground floor of a building, or from rubble.").
clause("C13.8", "A SCW with a backblast fires from a building or rubble only in Desperation, unless it is on the ground floor and unpinned. A Factory and a roof are open enough. It cannot fire steeply upward.").
clause("C13.81", "Desperation spares the To Hit DRM, but the coloured die attacks all in the firer's Location on the 1 FP column.").

handles(in_desperation, firing).
word(scorch).

blasts(Attempt, Unit) :- launches(Attempt, Unit, Weapon), Weapon != piat.
indoors(Attempt, Unit, Floor) :-
    blasts(Attempt, Unit), at(Unit, loc(Hex, Floor)), footing(loc(Hex, Floor), Terrain), masonry(Terrain), Floor != roof,
    not hall(Hex).

%! C13.8: {Unit} is above the ground floor, so it can fire only in Desperation.
desperate(Attempt, Unit) :- indoors(Attempt, Unit, Floor), Floor != 0.
%! C13.8: {Unit} is pinned, so it cannot step outside, and can fire only in Desperation.
desperate(Attempt, Unit) :- indoors(Attempt, Unit, _), state(Unit, pinned).
desperate(Attempt, Unit) :- indoors(Attempt, Unit, _), in_manner(Attempt, in_desperation).

%! {Unit} must mind its backblast: +2.
drm_says("C5.34", Attempt, backblast, 2) :- indoors(Attempt, Unit, 0), not desperate(Attempt, Unit), not state(Unit, opportunity_fire).
%! {Unit} is an Opportunity Firer, so it has had time to find room for its backblast.
drm_says("C13.8", Attempt, backblast, 0) :- indoors(Attempt, Unit, 0), not desperate(Attempt, Unit), state(Unit, opportunity_fire).
%! {Unit} fires in Desperation: no DRM, but the coloured die attacks all in its Location on the 1 FP column.
drm_says("C13.81", Attempt, backblast, 0) :- desperate(Attempt, Unit).

%! The backblast keeps {Unit} from firing so steeply upward.
permit_says("C13.8", Attempt, height, barred) :-
    blasts(Attempt, Unit), fire_range(Attempt, Unit, Range), fire_rise(Attempt, Unit, Rise), Range <= 1, Rise > Range.

blown_back(Attempt, Location) :- desperate(Attempt, Unit), primary(Attempt), rolled(to_hit, _), at(Unit, Location).
minds_color(to_hit) :- blown_back(_, _), playing.
minds_color(to_hit) :- blown_back(Attempt, _), in_manner(Attempt, in_desperation).
due((4, 0), scorch(Location, Face)) :- blown_back(_, Location), colored(to_hit, Face).
%! The backblast's attack on {Location} is not made. Give the To Hit DR by its dice, as in "4+3".
left_out(all, "C13.81") :- blown_back(_, Location), not colored(to_hit, _).

ift_wanted :- doing(scorch, _, _).
%! C13.81: The coloured die is {Face}, so the backblast gives {Unit}: {Result:ift}.
scorched_by(Unit, Result) :- doing(scorch, Location, Face), at(Unit, Location), personnel(Unit), ift(1, Face, Result).
news((0, Unit)) :- scorched_by(Unit, _).
next_says(map, during(result(Unit)), Result) :- scorched_by(Unit, Result).
due(1, suffer(Hex, First)) :- doing(scorch, loc(Hex, _), _), scorched_by(_, _), First = #min { Unit : scorched_by(Unit, _) }.
