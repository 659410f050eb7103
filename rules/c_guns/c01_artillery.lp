% C1.5 and C.6: Offboard Artillery, and the firepower of shells.

clause("C1.5", "An FFE attacks everything in each hex of its blast with one DR, on its calibre's column.").

%! The FFE attacks the hex, and needs no LOS.
permit_says("C1.5", Attempt, ffe, allowed) :- means(Attempt, oba).

clause("C1.52", "TEM applies to an FFE, but for Height Advantage and Crest status. Hindrances and SMOKE do not.").
clause("C1.53", "An FFE's Original 2 is a Critical Hit.").
clause("C1.56", "An FFE is not halved against a concealed unit.").

%! C1.52: {Unit} has its TEM against the FFE, and no Hindrance counts.
shell_terms(Attempt) :- means(Attempt, oba), at_unit(Attempt, Unit), not stand_in(Unit).
%! C1.56: The FFE has its full FP against {Unit}, though that is concealed.
shell_terms(Attempt) :- means(Attempt, oba), at_unit(Attempt, Unit), not known(Unit).
permit_says(map, Attempt, shell, allowed) :- shell_terms(Attempt).
cites(shell(Attempt)) :- underway, shell_terms(Attempt), not permit_barred(Attempt).
%! C1.53: The FFE's Original 2 is a Critical Hit.
cites(critical(Attempt)) :- means(Attempt, oba), rolled(effect, 2), critical(Attempt, yes).

calibre(Attempt, Calibre) :- shell(Attempt, Calibre).
calibre(Attempt, Calibre) :- armed_with_gun(Attempt, Unit), gun(Unit, Calibre, _), not with(Attempt, ife).

clause("C.6", "HE uses the highest IFT column whose calibre it reaches.").

he_column(Attempt, Index) :-
    calibre(Attempt, Calibre), Index = #max { 0; Each : ift_column(Each, _, Least), Least <= Calibre }.

% full_power(Attempt, Points): before any halving or doubling.
fires_he(Attempt) :- calibre(Attempt, _), not ammunition(Attempt, Other) : Other = (ap; heat; apcr; apds; smoke; wp; canister).
%! C.6: {Calibre}mm HE has {Points} FP.
full_power(Attempt, Points) :-
    fires_he(Attempt), calibre(Attempt, Calibre), he_column(Attempt, Index), ift_column(Index, Points, _).

%! There is no rule here for a shell of under 20mm, which has no IFT column.
not_covered(Attempt, "C2.21") :- he_column(Attempt, 0), not tries_to_kill(Attempt).

strikes(Attempt, ordinary, 16 * Points) :- attack(Attempt), full_power(Attempt, Points), not area_type(Attempt), not muffled(Attempt),
    not oba_diluted(Attempt).
%! C1.72: Harassing Fire has a third of the {Points} FP.
strikes(Attempt, ordinary, 16 * (Points / 3)) :- oba_diluted(Attempt), attack(Attempt), full_power(Attempt, Points).

clause("C.7", "OBA of over 200mm takes -1 for each full 50mm more. So does a Critical Hit for each full 8 FP over 36.").

%! C.7: A {Calibre}mm shell gives {Drm:+} on the effect DR.
heavy(Attempt, Drm) :- shell(Attempt, Calibre), Calibre >= 250, Drm = (200 - Calibre) / 50.

drm_says(map, Attempt, payload, Drm) :- heavy(Attempt, Drm).

clause("C8.31", "AP has 2 FP against Personnel, or 1 under 37mm, and HEAT one column less than HE. HEAT can be aimed only at a vehicle, a Gun, or Personnel behind a wall or in a building, rubble or pillbox.").

%! C8.31: [aside] {Calibre}mm AP has {Points} FP.
full_power(Attempt, Points) :- ammunition(Attempt, ap), calibre(Attempt, Calibre), Points = #count { 1; 2 : Calibre >= 37 }.
%! C8.31: {Type} has 1 FP.
full_power(Attempt, 1) :- ammunition(Attempt, Type), Type = (apcr; apds), not tries_to_kill(Attempt).
no_residue(apcr; apds).
collateral_column(Attempt, 1) :- ammunition(Attempt, (apcr; apds)), befalls(Attempt, _, _).
%! C8.31: {Calibre}mm HEAT has {Points} FP.
full_power(Attempt, Points) :-
    has_heat(Attempt), calibre(Attempt, Calibre), he_column(Attempt, Index), ift_column(Index - 1, Points, _).
%! assume: The Gun has a HEAT round: the odds leave out its Depletion Number (C8.9).
has_heat(Attempt) :- with(Attempt, heat), not depletion_known(Attempt).
has_heat(Attempt) :- with(Attempt, heat), depletion_known(Attempt).
%! There is no rule here for HEAT of under 30mm, which has no IFT column.
not_covered(Attempt, "C8.31") :- with(Attempt, heat), he_column(Attempt, 1).

fires_heat(Attempt) :- with(Attempt, heat).
fires_heat(Attempt) :- means(Attempt, scw).

hard_target(Attempt) :- at_unit(Attempt, Unit), not personnel(Unit).
hard_target(Attempt) :-
    blow(Attempt, Line), cover_part(Line, fence(Side), Tem), Tem != none, Tem > 0, counts_as(tem, Side, wall),
    not bocage(Side).
hard_target(Attempt) :-
    blow(Attempt, Line), cover_part(Line, in_hex, Tem), Tem > 0, target_at(Attempt, Location),
    footing(Location, Terrain), masonry(Terrain).
masonry(stone_building; wooden_building; lumberyard; stone_rubble; wooden_rubble).

%! HEAT can be aimed only at a vehicle, a Gun, or Personnel with the TEM of a wall, building, rubble or pillbox.
permit_says("C8.31", Attempt, ammunition, barred) :-
    fires_heat(Attempt), sighted(Attempt, _, _), not hard_target(Attempt), not incidental(Attempt).
