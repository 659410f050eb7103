% C13.5: the MOL-Projector. Its To Hit table is on its counter, and the player states it.

clause("C13.5", "A MOL-Projector is Russian ordnance with a To Hit table of its own, for any target.").
clause("C13.51", "Only a Russian crew or two Russian SMC fire a MOL-Projector without penalty. It has no backblast and no leadership, cannot fire steeply or from a vehicle, and in a fire phase fires with the SMOKE.").
clause("C13.52", "A MOL-Projector's Critical Hit is an Original 2.").
clause("C13.53", "A MOL-Projector's hit is much like a MOL's, but no small arms go with it.").
clause("C13.54", "Against an AFV a MOL-Projector has a MOL's TK#, changed only by 1 for an open top, 1 for the rear, and a Critical Hit. It attacks the exposed with 4 FP.").
clause("C13.55", "Against what has no armor a MOL-Projector has a Kill Number of 9.").
clause("C13.56", "Against Infantry or a Gun a MOL-Projector's hit is 4 FP of HE.").
clause("C13.57", "A MOL-Projector's hit starts a Flame on a coloured die of 1.").
clause("C13.58", "A MOL-Projector's hit leaves Dispersed Smoke.").
clause("C13.59", "A MOL-Projector malfunctions on 11. On 12 it is removed, and sets its own Location alight.").

handles((mol_projector; weapon(to_hit_table)), firing).
% The table matters only to its own shot.
ignores(weapon(to_hit_table), any).
word(projector; projected).

means(Attempt, projector) :- attempt(Attempt, fire), with(Attempt, mol_projector).
alone(Attempt) :- means(Attempt, projector).
smoke_first(Attempt) :- means(Attempt, projector), not first_firing(Attempt), not fire_phase(Attempt, advancing_fire).
lobs(Attempt, Unit, Number) :- wields(Attempt, Unit, Number, mol_projector).

table_entry(Attempt, Range, Entry) :-
    lobs(Attempt, Unit, Number), detail(Unit, weapon(Number, to_hit_table), (A, B, C, D, E, F)), fire_range(Attempt, Unit, Range),
    (Range, Entry) = (0, A; 1, B; 2, C; 3, D; 4, E; 5, F), Entry > 0.
%! At range {Range} the MOL-Projector has a TH# of {Entry}.
to_hit_says("C13.5", Attempt, basic, Entry) :- table_entry(Attempt, Range, Entry).
%! The MOL-Projector cannot reach {Range} hexes.
permit_says("C13.5", Attempt, range, barred) :-
    lobs(Attempt, Unit, Number), detail(Unit, weapon(Number, to_hit_table), _), fire_range(Attempt, Unit, Range), not table_entry(Attempt, _, _).
%! The table of the MOL-Projector of {Unit} is on its counter. State each TH# from range 0 up, after "to hit table", with a / between them.
not_covered(Attempt, "C13.5") :- lobs(Attempt, Unit, Number), not detail(Unit, weapon(Number, to_hit_table), _).

loader(Attempt, Other) :- lobs(Attempt, Unit, _), smc(Unit), actor(Attempt, Other), smc(Other), Other != Unit, at(Unit, Location), at(Other, Location).
trained(Attempt) :- lobs(Attempt, Unit, _), unit(Unit, crew).
trained(Attempt) :- lobs(Attempt, _, _), loader(Attempt, _).
%! {Unit} is no crew, so its use of the MOL-Projector is not qualified: +2.
drm_says("C13.51", Attempt, unqualified, 2) :- lobs(Attempt, Unit, _), attack(Attempt), not trained(Attempt).
%! {Unit} is no crew, which lowers the B# by 2.
breakdown_says("C13.51", (Unit, Number), unqualified, -2) :- lobs(Attempt, Unit, Number), breakdown_roll(Unit, Number, _), not trained(Attempt).
%! There is no rule here for a MOL-Projector in the hands of {Unit}, which is a hero or not Russian.
not_covered(Attempt, "C13.51") :- lobs(Attempt, Unit, _), not nation(Unit, russian).
%! There is no rule here for a MOL-Projector in the hands of {Unit}, which is a hero or not Russian.
not_covered(Attempt, "C13.51") :- lobs(Attempt, _, _), actor(Attempt, Unit), unit(Unit, hero).
%! A MOL-Projector cannot fire across more levels than hexes.
permit_says("C13.51", Attempt, height, barred) :- lobs(Attempt, Unit, _), fire_range(Attempt, Unit, Range), fire_rise(Attempt, Unit, Rise), |Rise| > Range.
%! A MOL-Projector cannot be fired from a vehicle.
permit_says("C13.51", Attempt, conveyed, barred) :- lobs(Attempt, Unit, _), conveyed(Unit, _).
%! There is no rule here for a MOL-Projector against {Piece}.
not_covered(Attempt, "C13.53") :- means(Attempt, projector), aim(Attempt, Piece), counter(Piece, _, _), not incidental(Attempt).
%! The hit is like a MOL's, with no small arms.
permit_says("C13.53", Attempt, shell, allowed) :- means(Attempt, projector).
%! Only an Original 2 is a Critical Hit.
permit_says("C13.52", Attempt, critical, allowed) :- means(Attempt, projector).

ammunition(Attempt, flame) :- means(Attempt, projector), tries_to_kill(Attempt).
%! A MOL-Projector has a Basic TK# of 6.
basic_kill_says("C13.54", Attempt, 6) :- means(Attempt, projector), tries_to_kill(Attempt).
%! {Unit} is open-topped: +1 to the TK#.
final_kill_says("C13.54", (Attempt, Grade, Spot), open_top, 1) :- means(Attempt, projector), quarry(Attempt, Unit), open_top(Unit), plated(Attempt, Grade, Spot).
%! Where there is no armor a MOL-Projector has a Kill Number of 9.
soft_kill_says("C13.55", Attempt, 9) :- means(Attempt, projector), tries_to_kill(Attempt).
collateral_column(Attempt, Index) :- means(Attempt, projector), befalls(Attempt, _, _), ift_column(Index, 4, _).
%! C13.56: A MOL-Projector's hit has 4 FP.
full_power(Attempt, 4) :- means(Attempt, projector), not tries_to_kill(Attempt).

bursts_in(Attempt, Location) :- means(Attempt, projector), primary(Attempt), reached(Attempt, Stage), marks(Attempt, Stage, hit), target_at(Attempt, Location).
minds_color(to_hit) :- means(_, projector), underway.
%! C13.57: The coloured die of the hit is a 1.
due((8, 1), spill_flame(Location, Total - 1)) :- bursts_in(_, Location), colored(to_hit, 1), rolled(to_hit, Total).
%! C13.58: The hit leaves Dispersed Smoke.
due((8, 2), screen(loc(Hex, 0), dispersed_smoke, russian)) :- bursts_in(_, loc(Hex, _)), not smokeless(Hex).
%! A24.6: In {Weather} the hit leaves no Smoke.
smokeless(Hex) :- bursts_in(_, loc(Hex, _)), condition(Weather), Weather = (mud; deep_snow; rain; heavy_rain; heavy_winds).
%! Any Smoke that the hit leaves inside the building in {Hex}, out of the weather, is not placed.
left_out(all, "C13.58") :- smokeless(Hex), building(Hex).

%! A MOL-Projector malfunctions on an Original 11.
breakdown_says("C13.59", (Unit, Number), base, 11) :- lobs(_, Unit, Number), breakdown_roll(Unit, Number, _).
overrides(breakdown, "C13.59", map).
%! C13.59: The DR reaches the X# of the MOL-Projector of {Unit}, which bursts.
bursts(Unit, Number) :- lobs(_, Unit, Number), breakdown_roll(Unit, Number, Total), breakdown((Unit, Number), Lowest), Total > Lowest.
ruined(Unit, Number) :- bursts(Unit, Number).
due((8, 1), spill_flame(Location, 6)) :- bursts(Unit, _), at(Unit, Location).
