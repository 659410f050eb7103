% A4.63: Dash. Once it is found lawful, it is carried out as the act `move`, along the route that is given here.

clause("A4.63", "Infantry that has spent no MF can Dash from cover on one side of a road straight to cover on the other, at the least cost, and ends its move there. Small arms fire at it in the road is Area Fire.").

ruled_verb(dash).
timing(dash, movement, attacker, any).
offered(dash).
travels(dash).
handles(dashing, (moving; firing)).
ignores(dashing, (sight; cover; setup; morale)).
word(dash_to; dash_seen; dash_hurt; cover; across; points).

dasher(Unit) :- act(_, dash), doer(_, Unit).
dasher(Unit) :- declared(dash), doing(move), doer(_, Unit).
mover(Unit) :- dasher(Unit).
job(moving) :- act(_, dash).
lawful_asked(Act) :- act(Act, dash).

% dash_spot(Number, Location): where it starts, the road, and where it ends.
dash_spot(0, Location) :- dasher(Unit), given(_, unit, 1, Unit), at(Unit, Location).
dash_spot(Number, Location) :- dasher(_), given(_, to, Number, Location), Location = loc(_, _).
survey(Location) :- dash_spot(_, Location).
origin(Hex) :- dash_spot(0..1, loc(Hex, _)).
tried(From, To) :- dash_spot(Number - 1, From), dash_spot(Number, To).

%! {Unit} is not Infantry, so it cannot Dash.
may_says("A4.63", (Unit, dash), kind, barred) :- may_asked((Unit, dash)), not infantry(Unit).
%! {Unit} has spent MF, on something other than SMOKE, so it cannot Dash.
may_says("A4.63", (Unit, dash), spent, barred) :- may_asked((Unit, dash)), begun(Unit), not only_smoke(Unit).
only_smoke(Unit) :-
    may_asked((Unit, dash)), since(detail(Unit, spent), _), not detail(Unit, entered_at, _), not detail(Unit, groped(_), _).
%! {Unit} has declared Assault Movement, which allows only one Location.
may_says("A4.61", (Unit, dash), assault, barred) :- may_asked((Unit, dash)), by_assault(Unit).

%! There is no road next to {Unit} to Dash across.
may_says("A4.63", (Unit, dash), road, barred) :- act(_, options), may_asked((Unit, dash)), not by_a_road(Unit).
by_a_road(Unit) :- act(_, options), may_asked((Unit, dash)), in_hex(Unit, Hex), neighbor(Hex, _, Next), road_hex(Next).

% The two steps.

dash_step(Number, step(From, To, Manner)) :- dash_spot(Number - 1, From), dash_spot(Number, To), step(step(From, To, Manner)).
dash_price(Number, Cost, Manner) :- dash_step(Number, Step), taken(Step, Cost), Step = step(_, _, Manner), Manner != stairs.
% Of two rates that cost alike, it takes the road into the road hex, and the cover beyond it.
outdone_at(Number, Cost, Manner) :- dash_price(Number, Cost, Manner), dash_price(Number, Less, _), Less < Cost.
outdone_at(Number, Cost, Manner) :-
    dash_price(Number, Cost, Manner), dash_price(Number, Cost, Other), (Number, Manner, Other) = (1, terrain, road; 2, road, terrain).
dash_leg(Number, Cost, Manner) :- dash_price(Number, Cost, Manner), not outdone_at(Number, Cost, Manner).
dash_cost(First + Second) :- dash_leg(1, First, _), dash_leg(2, Second, _).

two_hexes :- dash_spot(0, loc(From, _)), dash_spot(1, loc(Road, _)), dash_spot(2, loc(To, _)), not dash_spot(3, _),
    neighbor(Road, _, From), neighbor(Road, _, To), dash_step(1, _), dash_step(2, _).
%! A Dash is two steps from hex to hex: into the road, and out on its other side.
lawful_says("A4.63", Act, way, barred) :- act(Act, dash), not two_hexes.
lawful_says(map, Act, way(Number), barred) :-
    act(Act, dash), dash_step(Number, Step), entry_barred(Step), not dash_price(Number, _, _), shut(Number).
shut(Number) :- dash_step(Number, _), entry_barred(Step) : dash_step(Number, Step).
doubt(Act) :- act(Act, dash), dash_step(_, Step), doubt(Step), not entry_barred(Step).

%! {Unit} is in Bypass, and cannot Dash from there.
lawful_says("A4.63", Act, way(Unit), barred) :- act(Act, dash), dasher(Unit), bypassing(Unit, _).

%! The Dash takes {Cost:halves} MF, and there are only {Left:halves}.
lawful_says("A4.63", Act, points, barred) :- act(Act, dash), dash_cost(Cost), plan(ordinary, Left), Cost > Left.
%! The Dash takes {Cost:halves} MF, of {Left:halves}.
lawful_says("A4.63", Act, points, allowed) :- act(Act, dash), dash_cost(Cost), plan(ordinary, Left), Cost <= Left.

% The road. One that ends in the hex is taken to run on straight.

road_arm(Direction) :- dash_spot(1, loc(Hex, 0)), neighbor(Hex, Direction, Next), borders(Hex, Side, Next), road_side(Side).
road_line(Direction) :- road_arm(Direction).
road_line((Direction + 3) \ 6) :- road_arm(Direction), #count { Each : road_arm(Each) } = 1.
lies_toward(Number, Direction) :-
    dash_spot(1, loc(Hex, _)), dash_spot(Number, loc(Next, _)), neighbor(Hex, Direction, Next), Number = (0; 2).
% parted(From, To): going clockwise from the one to the other, the road comes between.
parted(From, To) :-
    lies_toward(From, Start), lies_toward(To, End), road_line(Arm), 0 < (Arm - Start + 6) \ 6 < (End - Start + 6) \ 6.
over_the_road :- parted(0, 2), parted(2, 0).

%! There is no road in {Location} to Dash across.
lawful_says("A4.63", Act, road, barred) :- act(Act, dash), dash_spot(1, Location), not road_arm(_).
%! {From} and {To} are not on opposite sides of the road.
lawful_says("A4.63", Act, across, barred) :-
    act(Act, dash), two_hexes, road_arm(_), dash_spot(0, From), dash_spot(2, To), not over_the_road.
%! The rubble in {Hex} buries the road, so there is none to Dash across.
lawful_says("B3.43", Act, rubble, barred) :- act(Act, dash), dash_spot(1, loc(Hex, _)), road_arm(_), holds_rubble(Hex).
%! There is no rule here for a Dash across {Location}, where the road is on a bridge or off the level of the ground beside it.
not_covered(Act, "A4.63") :- act(Act, dash), dash_spot(1, Location), Location = loc(Hex, _), odd_road(Hex).
odd_road(Hex) :- dash_spot(1, loc(Hex, _)), deck(Hex, _).
odd_road(Hex) :- dash_spot(1, loc(Hex, _)), terrain(Hex, (sunken_road; elevated_road)).

% The cover at each end. Shellholes are none at the far end, since they cost more than the least.

open_footing(0, (open_ground; plowed_field); 2, (open_ground; plowed_field; shellholes)).
in_the_open(Number, Location) :-
    dash_spot(Number, Location), open_footing(Number, _), footing(Location, _), not smoky(Location),
    not counter(_, wreck, Location), open_footing(Number, Terrain) : footing(Location, Terrain).
in_the_open(2, Location) :- dash_spot(2, Location), dash_leg(2, _, road), not smoky(Location).

judged_by_sight :- act(_, dash), in_the_open(_, _), over_the_road.
survey(everyone) :- judged_by_sight.
job(sight) :- judged_by_sight.
watcher(Other) :- judged_by_sight, dasher(Unit), camp(Unit, Camp), camp(Other, Enemy), opposed(Camp, Enemy), not harmless(Other).
look(Other, Location) :- watcher(Other), in_the_open(_, Location).
bare_to(Other, Location, Line) :-
    watcher(Other), in_the_open(_, Location), sightline(Other, Location, Line), sight(Line, clear), not veiled(Line).
veiled(Line) :- judged_by_sight, hindrance(Line, Total), Total > 0.
fooled(Other) :- watcher(Other), not bare_to(Other, _, _).
doubt(Act) :- act(Act, dash), watcher(Other), sightline(Other, _, Line), doubt(Line).

% A wall, a height, an entrenchment or an AFV may give a TEM there against some firers and not others.
part_covered(Other, Location) :- bare_to(Other, Location, Line), enters_by(Line, target, Side), fence(Side).
part_covered(Other, Location) :-
    bare_to(Other, Location, Line), enters_by(Line, target, Vertex), side_end(Side, Vertex, _), fence(Side).
part_covered(Other, Location) :-
    bare_to(Other, Location, _), at(Other, From), elevation(From, Low), elevation(Location, High), Low < High.
part_covered(Other, Location) :- bare_to(Other, Location, _), at(Vehicle, Location), afv(Vehicle).
part_covered(Other, Location) :-
    bare_to(Other, Location, _), in_the_open(0, Location), dasher(Unit), state(Unit, entrenched).
undeceived(Other) :- bare_to(Other, Location, _), not part_covered(Other, Location).
%! There is no rule here for whether {Location} is Open Ground to {Other}, for a Dash.
not_covered(Act, "A10.531") :- act(Act, dash), part_covered(Other, Location), not undeceived(Other).

%! {Location} is Open Ground, and no enemy is kept from seeing it as such.
lawful_says("A4.63", Act, cover, barred) :-
    act(Act, dash), over_the_road, in_the_open(_, Location), not fooled(_), not unclear_cover.
dash_in_vain(Location) :- act(_, dash), over_the_road, in_the_open(2, Location), not fooled(_), not unclear_cover.
unclear_cover :- part_covered(Other, _), not undeceived(Other).
unclear_cover :- watcher(Other), sightline(Other, _, Line), doubt(Line).
%! Neither end is Open Ground to {Other}, so the Dash counts against its fire.
lawful_says("A4.63", Act, cover(Other), allowed) :- act(Act, dash), fooled(Other).

field(Act, cost, halves(Cost)) :- act(Act, dash), dash_cost(Cost).
%! say: LEGAL: a Dash through {Road} to {To} takes <cost> MF, and ends the move.
verdict(Act) :- act(Act, dash), dash_spot(1, Road), dash_spot(2, To).

% Carrying it out. With `pausing` it stops in the road for First Fire, and a `do move` ends it.

due((1, 0, 0), move) :- doing(dash).
carried_out :- declared(dash), doing(move).
route(Number, From, on_foot, To, on_foot, go(Manner, forward), Cost, Manner) :-
    carried_out, dash_leg(Number, Cost, Manner), dash_spot(Number - 1, From), dash_spot(Number, To), not put_off(Number).
put_off(2) :- given(_, manner, _, pausing).

next_says(map, detail(Unit, dash_to), Location) :- doing(dash), dasher(Unit), dash_spot(2, Location).
next_says(map, detail(Unit, dash_seen), yes) :- doing(dash), dasher(Unit), judged_by_sight.
next_says(map, detail(Unit, dash_seen(Other)), no) :- doing(dash), dasher(Unit), fooled(Other).
next_says(map, detail(Unit, dash_hurt), yes) :- doing(dash), dasher(Unit), state(Unit, wounded).
quiet_detail(dash_hurt).

dashes_on(Unit, Next, End) :- detail(Unit, dash_to, End), stepping(Unit), doing(step, _, Next, _, _, _).
%! {Unit} is Dashing in {Next}.
next_says("A4.63", state(Unit, (dashing; moving)), yes) :- dashes_on(Unit, Next, End), Next != End.
dash_done(Unit) :- dashes_on(Unit, End, End).
dash_done(Unit) :- state(Unit, dashing), stepping(Unit), not detail(Unit, dash_to, _).
next_says(map, detail(Unit, pace), done) :- dash_done(Unit), playing.
next_says(map, state(Unit, moving), none) :- dash_done(Unit), not playing.
dash_over(Unit) :- dash_done(Unit).
dash_over(Unit) :- move_ends(Unit), state(Unit, dashing).
next_says(map, (state(Unit, dashing); detail(Unit, (dash_to; dash_seen; dash_hurt))), none) :- dash_over(Unit).
next_says(map, detail(Unit, dash_seen(Other)), none) :- dash_over(Unit), detail(Unit, dash_seen(Other), _).

%! {Unit} is Dashing to {End}, and can go nowhere else.
entry_says("A4.63", step(From, To, Manner), dash, barred) :-
    state(Unit, dashing), detail(Unit, dash_to, End), mover(Unit), step(step(From, To, Manner)), not dash_way(From, To).
dash_way(From, End) :- state(Unit, dashing), detail(Unit, dash_to, End), at(Unit, From).
%! There is no rule here for the rest of the Dash of {Unit}, whose end is not known. Declare it with "do dash".
not_covered(all, "A4.63") :- state(Unit, dashing), mover(Unit), not detail(Unit, dash_to, _), not underway.

% Fire at it.

in_full_flight(Attempt, Unit) :-
    state(Unit, dashing), at_unit(Attempt, Unit), not other_phase, not state(Unit, pinned), not state(Unit, broken),
    not state(Unit, berserk), not cut_down(Unit).
% Only a wound that it takes in the road ends the Dash.
cut_down(Unit) :- state(Unit, dashing), since(state(Unit, wounded), _), not detail(Unit, dash_hurt, yes).
% dashes_past(Attempt, Firer): the Dash counts against that firer. outrun/2 adds that the attack can be made.
dashes_past(Attempt, Firer) :- in_full_flight(Attempt, Unit), shooter(Attempt, Firer), not detail(Unit, dash_seen, _).
dashes_past(Attempt, Firer) :- in_full_flight(Attempt, Unit), shooter(Attempt, Firer), detail(Unit, dash_seen(Firer), no).
outrun(Attempt, Firer) :- dashes_past(Attempt, Firer), in_full_flight(Attempt, Unit), on_the_move(Attempt, Unit).

%! The target is Dashing across the road: half FP.
halves_says("A4.63", (Attempt, (Firer, Arm)), dash, 1) :- outrun(Attempt, Firer), halves_asked((Attempt, (Firer, Arm))).
%! There is no rule here for this weapon of {Firer} against a Dashing unit.
not_covered(Attempt, "A4.63") :- outrun(Attempt, Firer), not halves_asked((Attempt, (Firer, _))), not permit_barred(Attempt), not rolls_to_hit(Attempt).
%! There is no rule here for the Covered Arc of {Firer} against a Dashing unit.
not_covered(Attempt, "A4.63") :- outrun(Attempt, Firer), vehicle(Firer), not armed_with_gun(Attempt, Firer).
