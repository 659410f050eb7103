% A10.5: the steps that a routing unit can take, and the notes on each Location that a10_rout_ways.lp searches.

% The steps are those of the movement frame, under asks(rout). The search itself keeps the unit from its enemies.
fleeing(Unit) :- asks(rout), mover(Unit).
job(moving) :- asks(rout), not rout_for(_).
outside_the_mph :- asks(rout).

on_the_run(Unit) :- fleeing(Unit).
on_the_run(Unit) :- router(Unit).
on_the_run(Unit) :- rout_for(Unit).
%! A10.5: [aside] {Unit} has 6 MF to rout with.
rout_mf(Unit, 12) :- on_the_run(Unit), not lame(Unit), not rout_outlay(Unit, _).
%! A17.2: {Unit} is wounded, and has 3 MF to rout with.
rout_mf(Unit, 6) :- on_the_run(Unit), lame(Unit), not rout_outlay(Unit, _).
rout_mf(Unit, 12 - Paid) :- rout_outlay(Unit, Paid), on_the_run(Unit), not lame(Unit).
rout_mf(Unit, 6 - Paid) :- rout_outlay(Unit, Paid), lame(Unit).
lame(Unit) :- on_the_run(Unit), smc(Unit), state(Unit, wounded).
allotment_says("A10.5", Unit, basic, Halves) :- fleeing(Unit), rout_mf(Unit, Halves).
overrides(allotment, "A10.5", ("A4.11"; "A19.3")).

entry_says("A10.5", Step, bypass, barred) :- fleeing(_), bypasses(Step, _, _).
% It leaves behind what it cannot carry.
entry_says("A10.4", Step, burden, allowed) :- fleeing(Unit), smc(Unit), burden(Unit, _), step(Step).
overrides(entry, "A10.4", "A4.42").
%! There is no rule here for a rout into marsh with a load.
not_covered(Step, "B16.4") :-
    fleeing(Unit), rout_mf(Unit, Halves), not full_allowance(Halves), arrives(Step, Location), footing(Location, marsh).

% Notes on the ground.

rout_remark(Location, haven) :- rout_site(Location), footing(Location, (woods; forest; pine_woods; light_woods)).
rout_remark(Location, haven) :- indoors(Location).
rout_remark(Inside, haven) :- rout_site(Inside), pillbox(_, Inside, _).
indoors(loc(Hex, Floor)) :-
    rout_site(loc(Hex, Floor)), footing(loc(Hex, Floor), Kind), building_terrain(Kind), Floor != roof, Floor != pillbox,
    not terrain(Hex, lumberyard), not tower(Hex, _, _).

% Each rowhouse is a building of its own (B23.71).
rout_remark(loc(Hex, Floor), house(Hex)) :- indoors(loc(Hex, Floor)).
rout_remark(loc(Hex, Floor), house(Next)) :-
    indoors(loc(Hex, Floor)), borders(Hex, Side, Next), joined(Side), not side_drawn(Side, rowhouse_wall), not rubble(Next).
rout_remark(loc(Hex, 0), bar(Next)) :- indoors(loc(Hex, 0)), borders(Hex, Side, Next), side_drawn(Side, rowhouse_wall).

rout_remark(Location, craters) :- rout_site(Location), footing(Location, shellholes).
rout_remark(Location, dugout) :- rout_site(Location), counter(_, foxhole, Location).
rout_remark(Location, trenches) :- rout_site(Location), counter(_, (trench; anti_tank_ditch), Location).
rout_remark(Location, wet) :-
    rout_site(Location), footing(Location, (marsh; stream; shallow_stream; deep_stream; flooded_stream)).
rout_remark(loc(Hex, 0), wet) :- rout_site(loc(Hex, 0)), water_hex(Hex, _).

rout_remark(Location, hazard) :-
    rout_site(Location), counter(Counter, (mines; dummy_mines), Location), not counter_state(Counter, hidden).
blast(Hex) :- rout_for(_), oba_blast(Counter, Hex), not oba_mission(Counter, smoke).
rout_remark(loc(Hex, Floor), hazard) :- rout_site(loc(Hex, Floor)), blast(Hex).

% Notes on the unit, kept under its own Location.

setting_off(Unit, Home) :- rout_for(Unit), at(Unit, Home), rout_site(Home).
resolve_asked(Unit) :- setting_off(Unit, _).
rout_remark(Home, mf(Halves)) :- setting_off(Unit, Home), rout_mf(Unit, Halves).
rout_remark(Home, disrupted) :- setting_off(Unit, Home), state(Unit, disrupted).
rout_remark(Home, armed(Foe)) :- setting_off(_, Home), rout_heeds(Foe), not toothless(Foe).
rout_remark(Home, threat(Foe)) :- setting_off(_, Home), rout_heeds(Foe), rout_threat(Foe).
rout_remark(Home, captor(Foe)) :- setting_off(_, Home), rout_heeds(Foe), rout_takes_prisoners(Foe), not rout_spared.

% Notes on the enemy.

rout_watched(Unit) :- rout_for(Unit), rout_site(_).
rout_heeds(Foe) :- rout_for(Unit), rout_foe(Unit, Foe).
watchful(Ghost) :- rout_ghost(Ghost), rout_site(_).
rout_remark(Location, beside(Foe)) :- rout_ghost(Ghost), hard_by(Ghost, Foe), rout_heeds(Foe), at(Ghost, Location).

rout_watched(Ghost) :- rout_ghost(Ghost), sightline(_, Ghost, _).
in_sight(Ghost, Foe) :- rout_ghost(Ghost), sightline(Foe, Ghost, Line), sight(Line, clear), not doubt(Line).
rout_remark(Location, sees(Foe)) :- in_sight(Ghost, Foe), at(Ghost, Location).
rout_remark(Location, interdicts(Foe, When)) :- rout_interdicts(Ghost, Foe, When), at(Ghost, Location).
