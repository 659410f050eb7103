% C8.5 and C8.6: SMOKE from a Gun or mortar. A hit ends at effect(ordinary), and makes the act screen(Location, Kind, Nation) due.

clause("C8.5", "Ordnance fires Smoke only at the start of its Prep or Defensive Fire Phase, before its side fires anything else.").
clause("C8.51", "Smoke has its full strength only in the Prep Fire Phase, and is otherwise Dispersed.").
clause("C8.52", "SMOKE is fired on the Area Target Type, never in the firer's own hex, and lies at ground level in the hex that it hits.").
clause("C8.6", "WP can be fired in any friendly fire phase before anything but SMOKE, and is Dispersed but in the Prep Fire Phase.").
clause("C4.4", "SMOKE adds 2 to the TH# within 12 hexes.").

word(screen; other_fire; timing).

smoke_shot(Attempt, Unit, Type) :- with(Attempt, Type), Type = (smoke; wp), armed_with_gun(Attempt, Unit), not with(Attempt, ife).
named_round(Attempt, Type) :- smoke_shot(Attempt, _, Type).
%! C8.52: SMOKE is fired on the Area Target Type.
area_type(Attempt) :- smoke_shot(Attempt, _, _).
%! SMOKE is fired by itself, on the Area Target Type.
permit_says("C8.52", Attempt, ammunition, barred) :- smoke_shot(Attempt, _, Type), with(Attempt, Other), Other != Type, Other != area_target_type.
%! SMOKE attacks nothing.
permit_says("C8.52", Attempt, aim, barred) :- smoke_shot(Attempt, _, _), incidental(Attempt).
%! SMOKE can be laid on friends.
permit_says("C8.52", Attempt, friend, allowed) :- smoke_shot(Attempt, _, _), at_unit(Attempt, _).
permit_overrides("C8.52", "A7.4", Attempt) :- smoke_shot(Attempt, _, _).
%! There is no rule here for SMOKE that is fired at {Piece}. Aim at a unit or an empty hex.
not_covered(Attempt, "C8.52") :- smoke_shot(Attempt, _, _), aim(Attempt, Piece), counter(Piece, _, _).
%! There is no rule here for where SMOKE lies that is fired at a bridge, a roof or an upper floor within a building.
not_covered(Attempt, "C8.52") :- smoke_shot(Attempt, _, _), target_at(Attempt, loc(Hex, Floor)), Floor != 0, not outer(Hex).
outer(Hex) :- smoke_shot(Attempt, _, _), target_at(Attempt, loc(Hex, _)), building(Hex), borders(Hex, Side, _), not joined(Side).
%! SMOKE has no effect in {Weather}.
permit_says("A24.6", Attempt, weather, barred) :-
    smoke_shot(Attempt, _, _), condition(Weather), Weather = (mud; deep_snow; rain; heavy_rain; heavy_winds).
%! SMOKE cannot be placed in the marsh or water of {Hex}.
permit_says("A24.1", Attempt, terrain, barred) :- smoke_shot(Attempt, _, _), target_at(Attempt, loc(Hex, 0)), terrain(Hex, marsh).
%! SMOKE cannot be placed in the marsh or water of {Hex}.
permit_says("A24.1", Attempt, terrain, barred) :- smoke_shot(Attempt, _, _), target_at(Attempt, loc(Hex, 0)), water_hex(Hex, _).

%! Within 12 hexes SMOKE adds 2 to the TH#.
to_hit_says("C4.4", Attempt, ammunition, 2) :- smoke_shot(Attempt, Unit, _), fire_range(Attempt, Unit, Range), Range <= 12.
%! SMOKE makes no attack for a Critical Hit to double.
critical_says("C8.52", Attempt, no) :- smoke_shot(Attempt, _, _), attack(Attempt).
overrides(critical, "C8.52", "C3.71").
%! The DR for a Critical Hit by the WP is not made.
left_out(all, "C3.76") :- smoke_shot(Attempt, _, wp), primary(Attempt), rolled(to_hit, 2).

% When. A game keeps other_fire(Camp) for the phase.

%! Smoke is fired only in the Prep and Defensive Fire Phases.
permit_says("C8.5", Attempt, phase, barred) :- smoke_shot(Attempt, _, smoke), fire_phase(Attempt, (movement; advancing_fire)).
smoke_first(Attempt) :- smoke_shot(Attempt, _, _).
timing_clause(Attempt, "C8.5") :- smoke_shot(Attempt, _, smoke).
timing_clause(Attempt, "C8.6") :- smoke_shot(Attempt, _, wp).
timing_clause(Attempt, "C13.51") :- smoke_first(Attempt), means(Attempt, projector).
too_late(Attempt) :- smoke_first(Attempt), actor(Attempt, Unit), camp(Unit, Camp), now(other_fire(Camp), yes).
%! Its side has fired something other than SMOKE in this phase.
permit_says(Clause, Attempt, timing, barred) :- too_late(Attempt), timing_clause(Attempt, Clause).
%! Its side has fired nothing but SMOKE in this phase, as far as the file shows.
permit_says(Clause, Attempt, timing, allowed) :- timing_clause(Attempt, Clause), not too_late(Attempt).
%! assume: The units that are marked Prep Fire have fired only SMOKE. If one has not, it is too late.
still_first(Attempt) :- timing_clause(Attempt, _), phase(prep_fire), present(prep_fired), not too_late(Attempt).
permit_says(map, Attempt, timing, allowed) :- still_first(Attempt).
next_says(map, other_fire(Camp), yes) :-
    playing, primary(Attempt), attempt(Attempt, (fire; throw)), not smoke_first(Attempt), actor(Attempt, Unit), camp(Unit, Camp).
next_says(map, other_fire(Camp), none) :- ending(_), now(other_fire(Camp), _).

thin(smoke, dispersed_smoke; wp, dispersed_wp).
lays(Attempt, Type) :- smoke_shot(Attempt, _, Type), phase(prep_fire).
%! assume: It is the Prep Fire Phase, so the SMOKE is at full strength.
lays(Attempt, Type) :- smoke_shot(Attempt, _, Type), not fire_phase(Attempt, _).
%! C8.51: Outside the Prep Fire Phase, SMOKE is Dispersed.
lays(Attempt, Kind) :- smoke_shot(Attempt, _, Type), thin(Type, Kind), fire_phase(Attempt, Phase), Phase != prep_fire.
figure(Attempt, screen, Kind) :- lays(Attempt, Kind), attack(Attempt).
marks(Attempt, effect(ordinary), success) :- smoke_shot(Attempt, _, _), attack(Attempt).

% do.

screens(Attempt, Kind, loc(Hex, 0)) :- lays(Attempt, Kind), primary(Attempt), reached(Attempt, effect(ordinary)), target_at(Attempt, loc(Hex, _)).
shown_as_result(effect(ordinary)) :- smoke_shot(_, _, _).
shown(Attempt, Kind) :- screens(Attempt, Kind, _).
due((4, 0), screen(Location, Kind, Nation)) :- screens(Attempt, Kind, Location), actor(Attempt, Unit), nation(Unit, Nation).
due((4, 0), screen(Location, Kind, none)) :- screens(Attempt, Kind, Location), smoke_shot(Attempt, Unit, _), not nation(Unit, _).
due((4, 1), burn(Location)) :- screens(_, (wp; dispersed_wp), Location).
%! The NMC that the WP gives {Unit}, above the ground, is not made.
left_out(all, "A24.31") :- screens(_, (wp; dispersed_wp), loc(Hex, _)), at(Unit, loc(Hex, Floor)), Floor != 0.

next_says(map, kind(new(counter, screen)), Kind; map, nation(new(counter, screen)), Nation) :- doing(screen, _, Kind, Nation).
%! There is now {Kind} in {Location}.
next_says("C8.52", at(new(counter, screen)), Location) :- doing(screen, Location, Kind, _).
newsworthy(at(new(counter, screen))) :- doing(screen, _, _, _).
