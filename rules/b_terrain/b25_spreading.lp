% B25.15 and B25.6: a Flame that grows, and a Blaze that spreads.
%
% As the Advancing Fire Phase ends, the act `fires` makes due spread_to(Location) for each Location that a Blaze
% threatens, and then grow(Flame) for each Flame. The verb `spread` asks about, or does, one Location's roll.

word(fires; aged; attached; spreading).

clause("B25.15", "Fire starts as a Flame, which units can enter. It cannot grow in the Player Turn in which it appears, nor while Hampered.").

%! The Flame does not close {Location}.
entry_says("B25.15", Step, flame, allowed) :- counter(_, flame, Location), arrives(Step, Location).

% A fire that a `do` has made is young until its Player Turn ends.
young(Counter) :- fire_in(Counter, _, _), counter_state(Counter, hampered).
young(Counter) :- fire_in(Counter, _, _), since(kind(Counter), _), not detail(Counter, aged, yes), playing.
next_says(map, detail(Counter, aged), yes) :- fire_in(Counter, _, _), ending(close_combat), since(kind(Counter), _).
next_says(map, state(Counter, hampered), none) :- counter_state(Counter, hampered), ending(close_combat).
quiet_detail(aged).
active(Counter, Kind, Location) :- fire_in(Counter, Kind, Location), not young(Counter).

due((5, 0), fires) :- active(_, _, _), ending(advancing_fire).
survey(everyone) :- doing(fires).
survey(Counter) :- doing(fires), active(Counter, _, _).
weighs_climate(Location) :- doing(fires), threat(_, Location).
due((1, Location), spread_to(Location)) :- doing(fires), not not threat(_, Location), burnable(Location, _, _).
due((2, Counter), grow(Counter)) :- doing(fires), active(Counter, flame, _).

% Spreading.

clause("B25.6", "As each Advancing Fire Phase ends, a Blaze that is not new may start a Flame in each burnable Location beside, above or below it. Each has one DR, its best, which must reach its Spread number.").
clause("B25.61", "Fire spreads at +1 to a higher Location, and at -1 to a lower.").
clause("B25.62", "Fire spreads at -2 to terrain that is not directly attached to what burns. The EC and the wind apply too.").
clause("B25.63", "In Heavy Winds fire spreads by itself to the three hexes downwind, and to no other. A burning wreck lights its own Location. Wind does not matter within a building.").
clause("B25.64", "The wind blows toward one of the six hexsides.").

% threat(Source, Location): fire can pass from the one to the other.
ablaze(Location) :- active(_, blaze, Location).
reaches(loc(Hex, 0), loc(Next, 0)) :- ablaze(loc(Hex, 0)), borders(Hex, Side, Next), area(Next), not joined(Side).
reaches(loc(Hex, Floor), loc(Next, Other)) :-
    ablaze(loc(Hex, Floor)), borders(Hex, Side, Next), joined(Side), elevation(loc(Hex, Floor), Level), elevation(loc(Next, Other), Level).
reaches(loc(Hex, Floor), loc(Next, Other)) :-
    ablaze(loc(Hex, Floor)), Floor > 0, building(Hex), borders(Hex, _, Next), elevation(loc(Hex, Floor), Level),
    elevation(loc(Next, Other), Level).
reaches(loc(Hex, Floor), loc(Hex, Other)) :-
    ablaze(loc(Hex, Floor)), building(Hex), floors(Hex, Top), Other = 0..Top, |Floor - Other| = 1.
reaches(Location, Location) :- active(_, burning_wreck, Location).
threat(Source, Location) :- reaches(Source, Location), not counter(_, blaze, Location).

exposed_to(Location) :- doing(spread_to, Location).
exposed_to(Location) :- act(Act, spread), given(Act, in, _, Location), not growing(_, _).
weighs_climate(Location) :- exposed_to(Location).
risk(Source, Location) :- exposed_to(Location), threat(Source, Location), burnable(Location, _, _).

within(loc(Hex, Floor), loc(Hex, Other)) :- risk(loc(Hex, Floor), loc(Hex, Other)), Floor != Other.
within(loc(Hex, Floor), loc(Next, Other)) :- risk(loc(Hex, Floor), loc(Next, Other)), borders(Hex, Side, Next), joined(Side).
%! B24.6: The rubble in {Source} and {Location} counts as one building.
within(Source, Location) :- risk(Source, Location), Source != Location, in_ruins(Source), in_ruins(Location).
in_ruins(Location) :- risk(_, _), footing(Location, Terrain), rubble_terrain(Terrain).
in_the_wind(Source, Location) :- risk(Source, Location), not within(Source, Location).

% attached(Source, Location)
attached(Source, Location) :- within(Source, Location).
attached(Location, Location) :- risk(Location, Location).
attached(Source, Location) :- risk(Source, Location), inherent(Source), inherent(Location).
attached(Source, Location) :- supposing(attached(Source, Location), yes).
inherent(Location) :- risk(_, _), footing(Location, (orchard; olive_grove; cactus_patch; stone_rubble; wooden_rubble)).
apart(loc(Hex, 0), loc(Next, 0)) :-
    in_the_wind(loc(Hex, 0), loc(Next, 0)), borders(Hex, Side, Next), Either = (Hex; Next), only_obstacle(Either), clearance(Either, Side, Gap), Gap > 0,
    not sketch.
apart(loc(Hex, Floor), loc(Next, Other)) :-
    in_the_wind(loc(Hex, Floor), loc(Next, Other)), Hex != Next, building(Hex), building(Next).
only_obstacle(Hex) :- risk(_, _), woods_or_building(Hex), 1 = #count { Terrain : terrain(Hex, Terrain), chart_fire(Terrain, _, _) }.
survey(Source) :- risk(Source, _).
%! what burns in {Source} {Is} directly attached to the terrain in {Location}
unknown(attached(Source, Location), Option) :-
    rolls_for(Source, Location), in_the_wind(Source, Location), Source != Location, not apart(Source, Location),
    not both_inherent(Source, Location), (Option, Is) = (yes, is; no, is_not).
both_inherent(Source, Location) :- risk(Source, Location), inherent(Source), inherent(Location).

% The wind.

% SMOKE apart, which has guards of its own, Heavy Winds bear on no attack but this.
handles(heavy_winds, firing).
%! There is no rule here for whether the flamethrower of {Unit} fires with the wind, as it must at Long Range, unless it is Infantry's and a "wind direction" is stated.
not_covered(Attempt, "B25.63") :-
    condition(heavy_winds), flames(Attempt, Unit), flame_rating(Unit, _, Normal), fire_range(Attempt, Unit, Normal + 1),
    not flame_in_wind(Attempt, Unit, _).

%! the wind blows toward {Direction}, counting clockwise from 1 for up the map
unknown(wind_direction, Direction) :-
    condition(heavy_winds), in_the_wind(Source, Location), Source != Location, not now(wind_direction, _), Direction = 1..6.
blows(Direction) :- now(wind_direction, Direction).
blows(Direction) :- supposing(wind_direction, Direction).
%! B25.64: The wind blows toward {Direction}, so {Next} is downwind of {Hex}.
downwind(loc(Hex, Floor), loc(Next, Other)) :-
    in_the_wind(loc(Hex, Floor), loc(Next, Other)), neighbor(Hex, Way, Next), blows(Direction), Way = (Direction + (4; 5; 6)) \ 6.
%! B25.63: Heavy Winds carry the fire to {Location}, with no roll.
carried(Location) :- condition(heavy_winds), downwind(_, Location).
%! B25.63: In Heavy Winds the burning wreck lights {Location}, with no roll.
carried(Location) :- condition(heavy_winds), risk(Location, Location).
rolls_for(Source, Location) :- risk(Source, Location), not condition(heavy_winds).
rolls_for(Source, Location) :- within(Source, Location), not carried(Location).
catches(Location) :- rolls_for(_, Location).

%! There is no rule here for the Wind Direction DRM, in a Mild Breeze, on fire that spreads to {Location}.
not_covered(all, "B25.64") :- condition(wind), in_the_wind(Source, Location), Source != Location.
%! There is no rule here for what Gusts do to fire.
not_covered(all, "B25.651") :- condition(gusts), risk(_, _).
%! There is no rule here for what Gusts do to fire.
left_out(all, "B25.651") :- condition(gusts), doing(fires).
%! No Wind Change DR is made. State any change of wind, and any Gusts.
left_out(all, "B25.65") :- beginning(rally), fire_in(_, _, _).
%! No Wind Change DR is made, so the burning building in {Location} does not collapse.
left_out(all, "B25.66") :- beginning(rally), counter(_, blaze, Location), Location = loc(Hex, _), building(Hex).
survey(Counter) :- beginning(rally), counter(Counter, blaze, _).

% spreading((Source, Location)): the DRM.
topic(spreading, additive).
spreading_asked((Source, Location)) :- rolls_for(Source, Location).
spreading_says(map, (Source, Location), ec, Drm) :- rolls_for(Source, Location), climate(Location, Drm), not within(Source, Location).
%! The EC do not apply within a building.
spreading_says("B25.5", (Source, Location), ec, 0) :- rolls_for(Source, Location), within(Source, Location).
%! {Location} is not on the level of {Source}: {Drm:+}.
spreading_says("B25.61", (Source, Location), height, Drm) :-
    rolls_for(Source, Location), elevation(Source, From), elevation(Location, To), From != To, Drm = (To - From) / |To - From|.
%! What burns in {Source} is not directly attached to {Location}: -2.
spreading_says("B25.62", (Source, Location), attached, -2) :- rolls_for(Source, Location), not attached(Source, Location).
%! {Location} is Fortified: -1.
spreading_says("B25.6", (Source, Location), fortified_building, -1) :- rolls_for(Source, Location), counter(_, fortified_building, Location).
%! The wreck burns in {Location} itself, and is taken not to be in Bypass.
spreading_says("B25.14", (Location, Location), wreck, 0) :- rolls_for(Location, Location).
%! assume: There is no wind. State one as in "wind force heavy".
calm(Source, Location) :- rolls_for(Source, Location), in_the_wind(Source, Location), not now(wind, _).
spreading_says(map, (Source, Location), wind, 0) :- calm(Source, Location).

% The table lists a woods-road hex with wooden buildings.
woods_road_hex(loc(Hex, 0)) :- weighs_climate(loc(Hex, 0)), terrain(Hex, woods), road_hex(Hex), not building(Hex).
spread_number(Location, Spread) :- burnable(Location, _, Spread), not woods_road_hex(Location).
spread_number(Location, 8) :- woods_road_hex(Location).

best_drm(Location, Best) :- rolls_for(_, Location), Best = #max { Drm : spreading((_, Location), Drm) }, Best != #inf.
%! B25.6: The Spread number of {Location} is {Spread}, so it takes an Original {Least} or more.
spreads_on(Location, Least) :- best_drm(Location, Drm), spread_number(Location, Spread), Least = Spread - Drm.

% Growing.

clause("B25.151", "A Flame that is not new or Hampered becomes a Blaze on a Final DR that reaches its terrain's Spread number, and goes out on 2 or less.").

growing(Counter, Location) :- doing(grow, Counter), counter(Counter, flame, Location).
growing(Counter, Location) :-
    act(Act, spread), given(Act, in, _, Location), Counter = #min { Each : active(Each, flame, Location) }, Counter != #sup.
catches(Location) :- growing(_, Location).
growth(Location, Drm - Walls) :- growing(_, Location), climate(Location, Drm), Walls = #count { 1 : counter(_, fortified_building, Location) }.
%! B25.151: The Spread number of {Location} is {Spread}, so the Flame becomes a Blaze on an Original {Least} or more.
grows_on(Location, Least) :- growth(Location, Drm), spread_number(Location, Spread), Least = Spread - Drm.

% The rolls.

rolling(Location) :- doing(spread_to, Location), rolls_for(_, Location).
rolling(Location) :- doing(grow, _), growing(_, Location), burnable(Location, _, _).
rolls(spreading, two) :- rolling(_).
dispensable(spreading) :- rolling(_), declared(next_phase), not dice_left.
%! say: the fire in {Location}
called(spreading) :- rolling(Location).
%! No DR is given for the fire in {Location}, so it stays as it is.
left_out(all, "B25.6") :- rolling(Location), unrolled(spreading).

lights(Location) :- doing(spread_to, Location), carried(Location).
%! B25.6: The Spreading Fire DR for {Location} is {Total}, which is enough.
lights(Location) :- doing(spread_to, Location), spreads_on(Location, Least), rolled(spreading, Total), Total >= Least.
%! B25.6: The Spreading Fire DR for {Location} is {Total}, which is too low.
fizzled(Location) :- doing(spread_to, Location), spreads_on(Location, Least), rolled(spreading, Total), Total < Least.

%! B25.151: The DR is {Total}, so the Flame in {Location} becomes a Blaze.
blazes_up(Location) :- doing(grow, _), grows_on(Location, Least), rolled(spreading, Total), Total >= Least.
%! B25.151: The DR is {Total}, so the Flame in {Location} does not become a Blaze.
fizzled(Location) :- doing(grow, _), grows_on(Location, Least), rolled(spreading, Total), Total < Least.
%! The Final DR is 2 or less, so the Flame in {Location} goes out.
next_says("B25.151", gone(Counter), yes) :-
    doing(grow, Counter), growth(Location, Drm), rolled(spreading, Total), Total + Drm <= 2.
next_says(map, Key, Value) :-
    blazes_up(Location), Blaze = new(counter, Location), (Key, Value) = (kind(Blaze), blaze; at(Blaze), Location).
next_says(map, gone(Counter), yes) :- blazes_up(Location), fire_in(Counter, (flame; burning_wreck), Location).
news((3, Location)) :- blazes_up(Location).
cites(fire(Location)) :- fizzled(Location).
outcome(success, no) :- fizzled(_), declared(spread).

% The verb.

ruled_verb(spread).
lawful_asked(Act) :- act(Act, spread).
asked_about(Act, Location) :- act(Act, spread), given(Act, in, _, Location).
odds_on(Act, Least, Drm) :- asked_about(Act, Location), spreads_on(Location, Least), best_drm(Location, Drm).
odds_on(Act, Least, Drm) :- asked_about(Act, Location), grows_on(Location, Least), growth(Location, Drm).

%! There is no rule here for fire that spreads to {Location}.
not_covered(all, "B25.6") :- asked_about(_, Location), fire_unruled(Location).
%! No DR is made for fire that spreads to or from {Location}.
left_out(all, "B25.6") :- doing(fires), ablaze(loc(Hex, _)), tower_top(Location), Location = loc(Hex, _).
%! No DR is made for fire that spreads to or from the roof of {Hex}.
left_out(all, "B25.6") :- doing(fires), ablaze(loc(Hex, _)), location(loc(Hex, roof)).
%! Nothing in {Location} can burn.
lawful_says("B25.1", Act, terrain, barred) :- asked_about(Act, Location), not burnable(Location, _, _), not fire_unruled(Location).
%! No Blaze that is old enough threatens {Location}, and it has no Flame that can grow.
lawful_says("B25.6", Act, fire, barred) :- asked_about(Act, Location), not threat(_, Location), not growing(_, Location),
    not fire_unruled(Location).
%! In Heavy Winds fire does not spread upwind, to {Location}.
lawful_says("B25.63", Act, wind, barred) :- asked_about(Act, Location), risk(_, Location), not rolls_for(_, Location), not carried(Location).
%! Fire spreads only as the Advancing Fire Phase ends, and "do next phase" rolls for it then.
lawful_says("B25.6", Act, phase, barred) :- act(Act, spread), phase(Phase), Phase != advancing_fire.
%! This roll is made again by "do next phase", if that line gives any.
left_out(all, "B25.6") :- doing(spread), playing.

field(Act, least, Least; Act, drm, Drm) :- odds_on(Act, Least, Drm).
field(Act, least, 2) :- asked_about(Act, Location), carried(Location).
catches_on(Act, Least) :- field(Act, least, Least), act(Act, spread), not underway.
field(Act, odds, chance(success)) :- act(Act, spread).
opens(Act, spreading) :- act(Act, spread), not underway.
calls(Act, spreading, spreading, two) :- opens(Act, spreading).
leads(Act, spreading, dr(Total, Doubles), lit) :- catches_on(Act, Least), roll(dr(Total, Doubles)), Total >= Least.
leads(Act, spreading, dr(Total, Doubles), unlit) :- catches_on(Act, Least), roll(dr(Total, Doubles)), Total < Least.
marks(Act, lit, success) :- opens(Act, spreading).

%! say: A Flame starts in {Location} on an Original DR of {Least} or more: <odds>.
verdict(Act) :- asked_about(Act, Location), spreads_on(Location, Least).
%! say: A Flame starts in {Location}, with no roll.
verdict(Act) :- asked_about(Act, Location), carried(Location).
%! say: The Flame in {Location} becomes a Blaze on an Original DR of {Least} or more: <odds>.
verdict(Act) :- asked_about(Act, Location), grows_on(Location, Least).

due(1, spread_to(Location)) :- doing(spread), exposed_to(Location).
due(1, grow(Counter)) :- doing(spread), growing(Counter, _).
