% B3 and B7: roads and runways.

road_side(Side) :- road(Side, _).
road_hex(Hex) :- road_side(Side), borders(Hex, Side, _).

clause("A4.132", "Infantry that crosses a road hexside pays either the road rate or the cost of the other terrain, as it chooses.").

% A road is an offer: the step at the cost of the other terrain is still there.
possible(From, loc(Hex, 0), road) :-
    walking, possible_on_ground(From, Left, Hex), borders(Left, Side, Hex), road_side(Side).
possible_on_ground(loc(Left, 0), Left, Hex) :- origin(Left), road_hex(Left), neighbor(Left, _, Hex), area(Hex).

%! The road rate can be paid into {Hex}, in place of its {Terrain}.
entry_says("A4.132", Step, road, allowed) :- road_behind_block(Step, Hex, Terrain).

% The road rate matters behind a roadblock only where the other terrain costs more.
road_behind_block(Step, Hex, Terrain) :-
    walking, roadblock(Side), meets_fence(Step, Side), crosses(Step, _, Side, Hex), Step = step(_, _, road), not holds_rubble(Hex),
    listed_cost(loc(Hex, 0), Terrain, _, Cost), Cost > 2.

clause("B3.4", "Infantry and Cavalry cross a road hexside for 1 MF. They have 1 MF more if they cross nothing else all phase, and meet no roadblock, rubble, mines, wire or SMOKE.").

%! The road into {Location} costs 1 MF.
cot_says("B3.4", (Location, road), road, 2) :- walking, cot_asked((Location, road)).

clause("B3.41", "A vehicle crosses a road hexside for half a MP, and pays 2 MP rather than 4 to climb a level.").

%! The road into {Location} costs half a MP.
cot_says("B3.41", (Location, road), road, 1) :- driving, cot_asked((Location, road)).

clause("B3.42", "At the road rate, each vehicle or wreck in the hex costs 2 MP rather than 1.").

%! At the road rate, passing {Other} costs double.
cost_says("B3.42", Step, traffic(Other), 4) :- traffic_rate(Step, _, Other, 4).

clause("D2.16", "An AFV that is buttoned up pays 1 MP on a road.").

%! {Unit} is buttoned up, so the road into {Location} costs it 1 MP.
cot_says("D2.16", (Location, road), road, 2) :- driver(Unit), afv(Unit), not crew_exposed(Unit), cot_asked((Location, road)).

overrides(cot, "D2.16", "B3.41").

clause("B7.4", "A runway is a paved road across its own hexsides, and Open Ground across the others. No Dash crosses it.").

%! The runway on {Side} counts as a road.
entry_says("B7.4", Step, runway, allowed) :- road(Side, runway), crosses(Step, _, Side, _), Step = step(_, _, road).

%! {Hex} is a runway, which no Dash can cross.
lawful_says("B7.4", Act, runway, barred) :- road(Side, runway), act(Act, dash), dash_spot(1, loc(Hex, 0)), borders(Hex, Side, _).

clause("B3.43", "Rubble or debris buries a road. Taking the cover of shellholes, woods or an orchard gives up the road bonus.").

%! The rubble in {Hex} buries the road.
entry_says("B3.43", Step, road, barred) :- holds_rubble(Hex), crosses(Step, _, _, Hex), Step = step(_, _, road).

% bonus(Step): whether a step over a road hexside keeps the road bonus.
topic(bonus, prohibitive).

bonus_asked(Step) :- walking, crosses(Step, _, Side, Hex), road_side(Side), Step = step(loc(_, 0), loc(Hex, 0), _).
bonus_asked(step(From, To, stairs)) :- step(step(From, To, stairs)).

%! There is rubble in {Hex}, so the road bonus is lost.
bonus_says("B3.4", Step, terrain, barred) :- holds_rubble(Hex), step_hex(Step, Hex), bonus_asked(Step).

%! Crossing the roadblock on {Side} loses the road bonus.
bonus_says("B3.4", Step, roadblock, barred) :- roadblock(Side), meets_fence(Step, Side), bonus_asked(Step), not stays_hidden(Side).

%! {Hex} holds a roadblock, so entering it loses the road bonus.
bonus_says("B3.4", Step, counter(Side), barred) :- passes_roadblock(Step, Side, Hex).
passes_roadblock(Step, Side, Hex) :-
    counter(Counter, roadblock, loc(Hex, 0)), counter_side(Counter, Side), crosses(Step, _, Other, Hex), Other != Side,
    bonus_asked(Step), not stays_hidden(Side).

%! Taking the cover of the {Terrain} in {Location} gives up the road bonus.
bonus_says("B3.43", Step, terrain, barred) :-
    bonus_asked(Step), pays(Step, (Location, terrain)), footing(Location, Terrain), Terrain = (woods; orchard).

%! B3.4: A move that keeps to the road has 1 MF more.
plan(road, Allowance + 2) :-
    walking, plan(ordinary, Allowance), full_allowance(Total), Total > 0, starts_on_road(_), not left_the_road.
starts_on_road(Unit) :- mover(Unit), in_hex(Unit, Hex), road_hex(Hex).
confined(road).
%! B3.4: [absent] There is no road bonus, which takes an unobstructed road across every hexside of the move.
short_by(ordinary, 1..2) :- walking, starts_on_road(_).
%! B3.4: [absent aside] There is no road bonus, which takes an unobstructed road across every hexside of the move.
short_by(ordinary, 3..5) :- walking, starts_on_road(_).
%! B3.4: [absent aside] The move does not start on a road, so there is no road bonus.
short_by(ordinary, 1..5) :- walking, not starts_on_road(_).

serves(road, Place, Pose, Next, NextPose, How) :- bonus(Step, allowed), takes(Step, Place, Pose, Next, NextPose, How).
forfeits(road, Place, Pose, Next, NextPose, How) :- bonus_barred(Step), takes(Step, Place, Pose, Next, NextPose, How).
