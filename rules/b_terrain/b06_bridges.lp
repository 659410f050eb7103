% B6: bridges. The deck is a Location of its own, above the ground of its hex.

clause("B6.1", "A bridge is a Location apart from the ground beneath it, and continues the road that it points to. Every bridge that is printed on a board is of stone, and has two lanes.").

on_deck(loc(Hex, Floor)) :- deck(Hex, Floor).
location(Location) :- on_deck(Location).
deck_level(Hex, Level + Floor) :- deck(Hex, Floor), base_level(Hex, Level).

% deck_rubble(Location, Kind) is for other clauses to derive.
footing(Location, open_ground) :- on_deck(Location), not deck_rubble(Location, _).
footing(Location, Kind) :- deck_rubble(Location, Kind).

% deckway(Side, Hex, Location): where the deck's road runs on either side of a hexside. At its ends, that is on land.
deckway(Side, Hex, loc(Hex, Floor)) :- deck_side(Side), borders(Hex, Side, _), deck(Hex, Floor).
deckway(Side, Hex, loc(Hex, 0)) :- deck_side(Side), borders(Hex, Side, _), not deck(Hex, _).

% roadway(Side, yes or no): whether the deck has a road hexside there.
topic(roadway, single).

%! The bridge carries its road across {Side}.
roadway_says("B6.1", Side, yes) :- deck_side(Side).

% A roadblock on the deck. Bridges are not among the places that bar one, and B9.32 provides for it.
deck_block(Side) :- counter(Counter, roadblock, Location), counter_side(Counter, Side), deckway(Side, _, Location).
side_levels(Side, Level, Level) :- deck_block(Side), borders(Hex, Side, _), deck_level(Hex, Level).
overlooks(Unit, Side) :- deck_block(Side), walled_hex(Unit, Side), at(Unit, Location), deckway(Side, _, Location).

% An AFV or wreck on the deck hinders and gives cover up there, and not on the ground.
deck_hull(Piece, Hex) :- hull(Piece, Hex), piece_at(Piece, loc(Hex, Floor)), deck(Hex, Floor).
hull_level(Line, Piece, Hex) :-
    deck_hull(Piece, Hex), branch(Line, Piece, _), same_level(Line, Level), deck_level(Hex, Level).
beside_hull(Unit, Piece) :-
    job(cover), infantry(Unit), at(Unit, Deck), deck_hull(Piece, _), counter(Piece, wreck, Deck).
beside_hull(Unit, Piece) :-
    job(cover), infantry(Unit), at(Unit, Deck), deck_hull(Piece, _), at(Piece, Deck), friends(Unit, Piece).

%! The line passes beneath the bridge in {Hex}, and {Piece} is on it.
hex_hindrance_says("B6.1", (Line, Hex), hull, 0) :-
    hull_on(Line, Piece, Hex), deck_hull(Piece, Hex), same_level(Line, Level), base_level(Hex, Level),
    deck_hull(Each, Hex) : hull_on(Line, Each, Hex).
%! {Piece} is on the bridge, so it gives no cover to {Unit} beneath.
cover_says("B6.1", Shot, hull(Piece), none) :-
    shot(Shot, Unit), beside_hull(Unit, Piece), deck_hull(Piece, Hex), at(Unit, loc(Hex, 0)).

overrides(hex_hindrance, "B6.1", "D9.4").
overrides(cover, "B6.1", "D9.3").

%! No entrenchment can be on a bridge.
placement_says("B6.6", Unit, state, barred) :-
    placement_asked(Unit), state(Unit, entrenched), at(Unit, Deck), on_deck(Deck).
%! No entrenchment can be on a bridge.
placement_says("B6.6", Counter, terrain, barred) :-
    placement_asked(Counter), counter(Counter, (foxhole; trench), Deck), on_deck(Deck).

% A paved road that runs beneath a bridge is as hard as any other.
hard_surface(loc(Hex, 0), paved_road, "B3.5") :-
    surveyed(loc(Hex, 0)), deck(Hex, _), borders(Hex, Side, _), road(Side, paved), not deck_side(Side).

clause("B6.2", "A bridge blocks LOS between its deck and the ground beneath. It hinders any other LOS across it that is level with it or has one end below it, unless the line keeps to its road.").

end_on_deck(Line, End, Hex) :- end_hex(Line, End, Hex), deck_level(Hex, Level), end_height(Line, End, Level).
end_beneath(Line, End, Hex) :- end_location(Line, End, loc(Hex, 0)), deck(Hex, _).

%! One end is on the bridge and the other beneath it, in {Hex}.
obstacle_says("B6.2", Line, (Hex, bridge), barred) :-
    end_on_deck(Line, _, _), end_beneath(Line, _, Hex), not off_deck(Line, _),
    deck(Each, _) : meets(Line, Each, entered).

athwart(Line, Hex) :- between(Line, Hex), over_deck(Line, Hex), off_deck(Line, Hex).

%! The line crosses the bridge in {Hex}, on its level.
hex_hindrance_says("B6.2", (Line, Hex), bridge, 1) :-
    athwart(Line, Hex), deck_level(Hex, Level), same_level(Line, Level).
%! The line crosses the bridge in {Hex}, with one end below it.
hex_hindrance_says("B6.2", (Line, Hex), bridge, 1) :-
    athwart(Line, Hex), deck_level(Hex, Level), looks_down(Line, _, High, Low), Low < Level <= High.

%! The line passes beneath the bridge, and the roadblock on {Side}.
obstacle_says("B6.2", Line, (Side, Name), allowed) :-
    deck_block(Side), fence_too_high(Line, Side), fence_name(Side, Name), fence_level(Side, Level),
    top_height(Line, High), High < Level.

overrides(obstacle, "B6.2", "B9.2").

% rubble_in_line(Line, Hex, yes or no): whether rubble on a deck is on the line. A line below the deck never meets it.
topic(rubble_in_line, single).

by_deck_rubble(Line, Hex, Kind, Level) :-
    deck_rubble(loc(Hex, _), Kind), fills(Line, Hex), deck_level(Hex, Level), top_height(Line, High), High >= Level.

%! The line meets {Hex}, which has {Kind} on its bridge.
rubble_in_line_says("B24.2", (Line, Hex), yes) :- by_deck_rubble(Line, Hex, Kind, _).

half_level(Line, Hex, Kind, Level) :- by_deck_rubble(Line, Hex, Kind, Level), rubble_in_line((Line, Hex), yes).
obstacle_says(map, Line, (Hex, rubble, clear), allowed) :- rubble_in_line((Line, Hex), no).

clause("B6.3", "A unit on a bridge is in Open Ground to Direct Fire that comes along its road.").

%! The fire comes along the road of the bridge in {Hex}, so that is Open Ground.
cover_says("B6.3", Line, bridge, 0) :- on_bare_deck(Line, _, Hex), direct(Line, _), not broadside(Line, Hex).

clause("B6.31", "A unit on a bridge has +1 TEM against Direct Fire that does not come along its road.").

on_bare_deck(Shot, Unit, Hex) :-
    shot(Shot, Unit), at(Unit, loc(Hex, Floor)), deck(Hex, Floor), not deck_rubble(loc(Hex, Floor), _).
broadside(Line, Hex) :- on_bare_deck(Line, _, Hex), direct(Line, _), off_deck(Line, Hex).

%! The fire reaches the bridge in {Hex} from the side, not along its road: +1.
cover_says("B6.31", Line, bridge, 1) :- broadside(Line, Hex).

%! The firer is so far above the bridge in {Hex} that it gives no TEM.
cover_says("B9.33", Line, bridge, 0) :-
    broadside(Line, Hex), deck_level(Hex, Level), end_height(Line, viewer, High), line_range(Line, Range),
    High - Level > Range.

overrides(cover, "B9.33", "B6.31").

%! The bridge's TEM does not apply to a Snap Shot.
cover_says("A8.15", Line, bridge, 0) :- snap_line(Line, _, _), broadside(Line, _).

overrides(cover, "A8.15", "B6.31").

clause("B6.32", "A unit on or beneath a bridge has +1 TEM against Indirect Fire.").

%! The bridge in {Hex} gives +1 against Indirect Fire.
cover_says("B6.32", Shot, bridge, 1) :- indirect(Shot, Unit), in_hex(Unit, Hex), deck(Hex, _).

clause("B6.4", "A bridge is entered and left only across its road hexsides, or by Scaling.").

% A step to or from a deck spans a hexside. It does not cross it, and meets nothing down on the ground.
off_ground(step(From, To, Manner)) :- step(step(From, To, Manner)), on_deck((From; To)).
spans(step(From, To, Manner), Left, Side, Entered) :-
    off_ground(step(From, To, Manner)), spot_hex(From, Left), spot_hex(To, Entered), borders(Left, Side, Entered).
along_deck(Step, Side) :-
    spans(Step, Left, Side, Entered), Step = step(From, To, _), deck_spot(Side, Left, From), deck_spot(Side, Entered, To).
deck_spot(Side, Hex, Location) :- mover(_), deckway(Side, Hex, Location).
deck_spot(Side, Hex, on_road(Location)) :- deckway(Side, Hex, Location), woods_road(Location).

possible(From, To, Manner) :-
    origin(Left), deck_spot(Side, Left, From), deckway(Side, Entered, To), Left != Entered, not woods_road(To),
    Manner = (terrain; road).
possible(From, on_road(To), road) :- origin(Left), deck_spot(Side, Left, From), deck_spot(Side, _, on_road(To)), on_deck(From).
possible(loc(Left, Floor), loc(Next, NextFloor), terrain) :-
    tried(loc(Left, Floor), loc(Next, NextFloor)), neighbor(Left, _, Next),
    on_deck(loc(Left, Floor); loc(Next, NextFloor)), not pillbox(_, loc(Left, Floor), _),
    not pillbox(_, loc(Next, NextFloor), _).

one_step(From, To) :- steps_from(From), deckway(Side, Left, From), deckway(Side, Entered, To), Left != Entered.

%! {From} and {To} are not joined by the bridge's road.
entry_says("B6.4", Step, way, barred) :- spans(Step, _, _, _), not along_deck(Step, _), Step = step(From, To, _), not adrift(Step).
adrift(Step) :- roadless_deck(Hex), spans(Step, Left, _, Entered), Hex = (Left; Entered).

%! The bridge has no road hexside at {Side}, so it cannot be entered or left there.
entry_says("B6.4", Step, way, barred) :- along_deck(Step, Side), roadway(Side, no).
entry_says(map, Step, road, barred) :- along_deck(Step, Side), roadway(Side, no), Step = step(_, _, road).

%! A vehicle enters and leaves a bridge only by its road.
entry_says("B6.4", Step, road, barred) :- shuns_the_roadway(Step).
shuns_the_roadway(Step) :-
    driving, along_deck(Step, Side), roadway(Side, yes), Step = step(_, To, terrain), To = loc(Hex, _),
    not deck_rubble(To, _), not scarred(To), not buried_end(To).
buried_end(loc(Hex, 0)) :- deckway(_, Hex, loc(Hex, 0)), holds_rubble(Hex).
buried_end(loc(Hex, 0)) :- deckway(_, Hex, loc(Hex, 0)), terrain(Hex, debris).
%! The debris in {Hex} buries the road.
entry_says("B37.61", Step, road, barred) :- terrain(Hex, debris), along_deck(Step, _), Step = step(_, loc(Hex, 0), road).

roadless_deck(Hex) :- deck(Hex, _), not deckway(_, Hex, _).
%! No road is drawn to the bridge in {Hex}, so it is not known which way it lies.
not_covered(Step, "a road through that hex") :- roadless_deck(Hex), neighbor(Hex, _, Near), crosses(Step, Near, _, Hex).
%! No road is drawn to the bridge in {Hex}, so it is not known which way it lies.
not_covered(Step, "a road through that hex") :- roadless_deck(Hex), spans(Step, Left, _, Entered), Hex = (Left; Entered).
%! No road is drawn to the bridge in {Hex}, so it is not known which way it lies.
not_covered(Line, "a road through that hex") :- roadless_deck(Hex), meets(Line, Hex, _), not obstacle_barred(Line).

%! B6.4: Only Scaling leads between a bridge and the ground beneath it.
no_way(Number) :-
    leg(Number, loc(Hex, Floor), _, _), before(Number, loc(Hex, Last)), deck(Hex, Deck),
    (Floor, Last) = (0, Deck; Deck, 0).

bonus_asked(Step) :- walking, along_deck(Step, _).
bonus_says(map, Step, road, barred) :- walking, along_deck(Step, Side), roadway(Side, no).
starts_on_road(Unit) :- mover(Unit), at(Unit, Location), deckway(_, _, Location).

meets_fence(Step, Side) :- along_deck(Step, Side), deck_block(Side).

% Vehicles on the deck.

vehicle_pose(Location, Location, Heading, Gear, to(Heading, Gear)) :-
    driving, on_deck(Location), Heading = 0..5, gear(Gear).
turning_place(loc(Hex, Floor)) :- origin(Hex), deck(Hex, Floor), not tried(_, _).
opposite(Location, Heading, Location, (Heading + 3) \ 6) :-
    driving, on_deck(Location), turning_place(Location), Heading = 0..5.
bearing(Step, Manner, Direction) :-
    driving, spans(Step, Left, _, Hex), Step = step(_, _, Manner), neighbor(Left, Direction, Hex).

swing(turn(loc(Hex, Floor), Side), loc(Hex, Floor), One, Other) :-
    driving, deck(Hex, Floor), turning_place(loc(Hex, Floor)), neighbor(Hex, Direction, Next), borders(Hex, Side, Next),
    (One, Other) = (Direction, (Direction + 5) \ 6; (Direction + 5) \ 6, Direction).
deck_turn(turn(Location, Side), Location, Side) :- cost_asked(turn(Location, Side)), on_deck(Location).

%! Turning one hexspine costs 1 MP.
cost_says("D2.11", Step, turn, 2) :- deck_turn(Step, _, _).
%! Turning inside the rubble in {Location} costs double: 1 MP more.
cost_says("D2.11", Step, rubble, 2) :- deck_turn(Step, Location, _), deck_rubble(Location, _).
%! Turning in the rubble in {Location} calls for a Bog Check.
bogging_says("D8.2", Step, yes) :- deck_turn(Step, Location, _), deck_rubble(Location, _).

clause("B6.43", "On a bridge, passing a vehicle or wreck and turning across a hexside with no road cost double.").

%! On a bridge, turning across {Side}, which has no road, costs double: 1 MP more.
cost_says("B6.43", Step, bridge, 2) :- deck_turn(Step, _, Side), not roadway(Side, yes).

traffic_rate(Step, Hex, Other, Cost) :-
    in_the_way(loc(Hex, Floor), Other), spans(Step, _, _, Hex), arrives(Step, loc(Hex, Floor)), Step = step(_, _, Manner),
    (Manner, Cost) = (road, 4; terrain, 2).

%! Passing {Other} costs double on a bridge: {Cost:halves} MP more.
cost_says("B6.43", Step, squeeze(Other), Cost) :-
    traffic_rate(Step, Hex, Other, Cost), arrives(Step, loc(Hex, Floor)), deck(Hex, Floor).
