% A4.15: Infantry Overrun. The Task Check and the entry are ruled. The SMC's answer and the CC are the players' next lines.

clause("A4.15", "A MMC can move in on a lone Known enemy SMC at twice the cost, if it, or a leader who moves with it, passes a Task Check that is modified by that Location's TEM and Hindrance.").

ruled_verb(infantry_overrun).
timing(infantry_overrun, movement, attacker, any).
offered(infantry_overrun).
travels(infantry_overrun).
moves_unit(infantry_overrun).
word(alone; points; nerve; need; odds; drm; success; passed; failed; rush).

rusher(Unit) :- act(_, infantry_overrun), doer(_, Unit).
mover(Unit) :- rusher(Unit).
job((moving; cover)) :- act(_, infantry_overrun).
lawful_asked(Act) :- act(Act, infantry_overrun).

prize(Location) :- rusher(_), given(_, at, 1, Other), at(Other, Location).
prize(Location) :- rusher(_), given(_, at, 1, Location), Location = loc(_, _).
origin(Hex) :- rusher(Unit), in_hex(Unit, Hex).
tried(From, To) :- rusher(Unit), at(Unit, From), prize(To), not bypassing(Unit, _).
overrun_declared(Location) :- prize(Location).

%! An Infantry OVR takes a MMC.
lawful_says("A4.15", Act, kind, barred) :- act(Act, infantry_overrun), not mmc(Unit) : rusher(Unit).
%! {Unit} is not Infantry.
may_says("A4.15", (Unit, infantry_overrun), kind, barred) :- may_asked((Unit, infantry_overrun)), not infantry(Unit).
%! There is no lone Known enemy SMC next to {Unit}.
may_says("A4.15", (Unit, infantry_overrun), alone, barred) :- act(_, options), may_asked((Unit, infantry_overrun)), not tempted(Unit).
tempted(Unit) :-
    act(_, options), may_asked((Unit, infantry_overrun)), enemies(Unit, Other), smc(Other), known(Other), at(Other, Location),
    not at(Unit, Location), #count { Each : at(Each, Location), known(Each), enemies(Unit, Each) } = 1.

lone_smc(Other) :- prize(Location), foe(Other, Location), smc(Other), #count { Each : foe(Each, Location), known(Each) } = 1, known(Other).
unseen_there :- prize(Location), foe(Other, Location), not known(Other).
%! {Location} does not hold one Known enemy SMC alone.
lawful_says("A4.15", Act, alone, barred) :- act(Act, infantry_overrun), prize(Location), not lone_smc(_), not unseen_there.
%! There is no rule here for an OVR of {Location}, where something is concealed.
not_covered(Act, "A12.15") :- act(Act, infantry_overrun), prize(Location), unseen_there.
%! There is no rule here for an OVR by {Unit} out of Bypass.
not_covered(Act, "A4.15") :- act(Act, infantry_overrun), rusher(Unit), bypassing(Unit, _).
%! There is no rule here for an OVR of {Other}, which is {State}.
not_covered(Act, "A4.152") :- act(Act, infantry_overrun), lone_smc(Other), state(Other, State), State = (melee; disrupted; unarmed).

rush_step(step(From, To, Manner)) :- prize(To), step(step(From, To, Manner)).
rush_price(Cost, Manner) :- rush_step(Step), taken(Step, Cost), Step = step(_, _, Manner).
dearer(Cost, Manner) :- rush_price(Cost, Manner), rush_price(Less, Other), (Less, Other) < (Cost, Manner).
rush_cost(2 * Cost, Manner) :- rush_price(Cost, Manner), not dearer(Cost, Manner).
doubt(Act) :- act(Act, infantry_overrun), rush_step(Step), doubt(Step), not entry_barred(Step).

%! {Location} is not one step away.
lawful_says("A4.15", Act, way, barred) :- act(Act, infantry_overrun), prize(Location), not rush_step(_), not bypassing(Unit, _) : rusher(Unit).
lawful_says(map, Act, way, barred) :- act(Act, infantry_overrun), rush_step(Step), entry_barred(Step), shut_out.
shut_out :- rush_step(_), entry_barred(Step) : rush_step(Step).
%! At twice the usual cost it takes {Cost:halves} MF, and there are only {Left:halves}.
lawful_says("A4.15", Act, points, barred) :-
    act(Act, infantry_overrun), rush_cost(Cost, _), plan(ordinary, Left), Cost > Left, not by_bonus, part_way.
by_bonus :- rush_cost(Cost, Manner), rush_step(Step), Step = step(_, _, Manner), bonus(Step, allowed), plan(road, Most), Cost <= Most.
%! There is no rule here for an OVR that only a Minimum Move would pay for.
not_covered(Act, "A4.134") :-
    act(Act, infantry_overrun), rush_cost(Cost, _), plan(ordinary, Left), Cost > Left, not part_way, not by_bonus.

% The Task Check: one leader's for all, or else each MMC's own.

rush_drm(Location, Tem + Growth) :-
    prize(Location), shelter(Location, Tem), Growth = #count { 1 : footing(Location, (orchard; grain; brush)) }.
%! There is no rule here for what the hexside, SMOKE, height or fortification adds to the Task Check in {Location}.
not_covered(Act, "A4.15") :- act(Act, infantry_overrun), prize(Location), odd_cover(Location).
odd_cover(Location) :- prize(Location), smoky(Location).
odd_cover(Location) :- prize(Location), rush_step(Step), meets_fence(Step, _).
odd_cover(Location) :- prize(Location), rush_step(Step), uphill(Step), shelter(Location, 0).
odd_cover(Location) :- prize(Location), Location = loc(Hex, _), counter(_, (wreck; foxhole; pillbox), loc(Hex, _)).
odd_cover(Location) :- prize(Location), footing(Location, (graveyard; marsh; crag; shellholes)).
odd_cover(Location) :- prize(Location), rush_cost(_, road), shelter(Location, Tem), Tem > 0.

spokesman(Leader) :- rusher(Leader), leading(Leader), given(_, unit, First, Leader), First = #min { Each : given(_, unit, Each, Other), leading(Other) }.
on_trial(Unit) :- spokesman(Unit).
on_trial(Unit) :- rusher(Unit), mmc(Unit), not spokesman(_).
tested(Unit) :- on_trial(Unit).
%! With no leader, each MMC needs a Task Check of its own: ask for them one at a time.
not_covered(Act, "A4.15") :- act(Act, infantry_overrun), on_trial(Unit), on_trial(Other), Unit < Other.
unheeded(Unit, Leader) :- on_trial(Unit), beside(Unit, Leader), not rusher(Leader).

%! A4.15: {Unit} takes a Task Check, at {Drm:+} for the TEM and Hindrance of {Location}.
trial(Unit, Drm + Help, Morale - Drm - Help) :-
    on_trial(Unit), rush_drm(Location, Drm), morale_level(Unit, Morale), leader_help(Unit, Help).

field(Act, cost, halves(Cost)) :- act(Act, infantry_overrun), rush_cost(Cost, _).
field(Act, drm, Drm) :- act(Act, infantry_overrun), trial(_, Drm, _).
field(Act, need, Shown) :- act(Act, infantry_overrun), trial(_, _, Need), Need >= 2, Shown = #min { 12; Need }.
field(Act, need, none) :- act(Act, infantry_overrun), trial(_, _, Need), Need < 2.
field(Act, odds, chance(success)) :- act(Act, infantry_overrun).
%! say: LEGAL: {Location} can be Overrun for <cost> MF, if {Unit} passes a Task Check: <odds>.
verdict(Act) :- act(Act, infantry_overrun), prize(Location), on_trial(Unit).

opens(Act, rush) :- act(Act, infantry_overrun), trial(_, _, _).
calls(Act, rush, rush, two) :- opens(Act, rush).
leads(Act, rush, dr(Total, Doubles), passed) :- opens(Act, rush), trial(_, _, Need), roll(dr(Total, Doubles)), Total <= Need.
leads(Act, rush, dr(Total, Doubles), failed) :- opens(Act, rush), trial(_, _, Need), roll(dr(Total, Doubles)), Total > Need.
marks(Act, passed, success) :- opens(Act, rush).
%! say: the Task Check
called(rush) :- doing(infantry_overrun).

%! A4.15: The Task Check is passed, on {Total}.
goes_in :- doing(infantry_overrun), trial(_, _, Need), rolled(rush, Total), Total <= Need.
%! A4.15: The Task Check is failed, on {Total}, so they can do nothing more in this phase.
holds_back :- doing(infantry_overrun), trial(_, _, Need), rolled(rush, Total), Total > Need.
outcome(success, yes) :- goes_in.
outcome(success, no) :- holds_back.
next_says(map, detail(Unit, move_ended), yes) :- holds_back, rusher(Unit), playing, not mid_move(Unit).
next_says(map, detail(Unit, pace), done) :- holds_back, rusher(Unit), playing, mid_move(Unit).
next_says(map, detail(Unit, overruns), Other) :- goes_in, rusher(Unit), lone_smc(Other), playing.
word(overruns).

due((1, 2, 0), step(From, To, stand(To, none, none, none), Cost, Rate)) :-
    goes_in, prize(To), tried(From, To), rush_cost(Cost, Manner), (Manner, Rate) = (road, road; (terrain; stairs; door), terrain).

%! {Other} may fire at them, or if it is able to move may instead slip away to a Location of their choice.
left_out(all, "A4.151") :- prize(_), lone_smc(Other).
%! If {Other} stays, CC follows at once, and they can go on only if they win it.
left_out(all, "A4.152") :- prize(_), lone_smc(Other).
%! There is no rule here for the CC of {Unit} with {Other}, which it has Overrun, and which must be settled first.
not_covered(all, "A4.152") :- detail(Unit, overruns, Other), mover(Unit), at(Unit, Location), at(Other, Location), not underway.
next_says(map, detail(Unit, overruns), none) :- ending(close_combat), detail(Unit, overruns, _).
