% The frame of movement: who moves, which steps there are, and the topics that decide each one.

% entry(Step): whether the step may be taken.
topic(entry, prohibitive).
% cot((Location, Manner)): the Cost of Terrain of a Location.
topic(cot, additive).
% cost(Step): all that a step costs.
topic(cost, additive).
% bogging(Step, yes or no): whether a step calls for a Bog Check.
topic(bogging, single).

bog(Step) :- bogging(Step, yes), not never_bogs.

class(Unit, infantry) :- infantry(Unit).
class(Unit, cavalry) :- unit(Unit, cavalry).
class(Unit, Class) :- unit(Unit, Kind), vehicle_class(Kind, Class).

moves_as(Class) :- mover(Unit), class(Unit, Class).
walking :- mover(Unit), personnel(Unit).
driving :- mover(Unit), vehicle(Unit).
driver(Unit) :- mover(Unit), vehicle(Unit).

place_of(loc(Hex, Floor), loc(Hex, Floor)) :- location(loc(Hex, Floor)).
place_of(on_road(Location), Location) :- woods_road(Location).
place_of(along(Hex, Side, Vertex), bypass(Hex, Side)) :- lane(Hex, Side, _, Vertex).

spot_hex(Spot, Hex) :- place_of(Spot, loc(Hex, _)).
spot_hex(Spot, Hex) :- place_of(Spot, bypass(Hex, _)).

% Each kind of movement offers its steps as possible/3. The question may want only some of them.
step(step(From, To, Manner)) :- possible(From, To, Manner), not tried(_, _).
step(step(From, To, Manner)) :- possible(From, To, Manner), place_of(From, Place), place_of(To, Next), tried(Place, Next).

% attempt(Step): what a ban on the mover itself falls on. "way" is the player's path, even where it is no step at all.
attempt(Step) :- step(Step).
attempt(way) :- leg(1, _, _, _).
no_way(1) :- entry_barred(way).

% crosses(Step, From, Side, To): the step goes from one hex to another.
crosses(step(From, To, Manner), Left, Side, Entered) :-
    step(step(From, To, Manner)), spot_hex(From, Left), spot_hex(To, Entered), borders(Left, Side, Entered),
    not on_deck(From), not on_deck(To).
% meets_fence(Step, Side): whatever stands on that hexside is in the step's way.
meets_fence(Step, Side) :- crosses(Step, _, Side, _), fence(Side), not deck_block(Side).

% arrives(Step, Location): the step brings the mover into a Location, in Bypass or not.
arrives(step(From, loc(Hex, Floor), Manner), loc(Hex, Floor)) :-
    step(step(From, loc(Hex, Floor), Manner)), From != on_road(loc(Hex, Floor)).
arrives(step(From, on_road(Location), road), Location) :- step(step(From, on_road(Location), road)).
arrives(step(From, along(Hex, Side, Vertex), Manner), loc(Hex, 0)) :-
    crosses(step(From, along(Hex, Side, Vertex), Manner), _, _, Hex).

% pays(Step, (Location, Manner)): the Cost of Terrain that a step pays.
pays(step(From, loc(Hex, Floor), Manner), (loc(Hex, Floor), Manner)) :-
    step(step(From, loc(Hex, Floor), Manner)), Manner != stairs, Manner != door,
    not pays_by_way(step(From, loc(Hex, Floor), Manner)).
pays(step(From, on_road(Location), road), (Location, road)) :- step(step(From, on_road(Location), road)).
pays(step(From, along(Hex, Side, Vertex), Manner), (loc(Hex, 0), bypass)) :-
    step(step(From, along(Hex, Side, Vertex), Manner)), not through_woods(step(From, along(Hex, Side, Vertex), Manner)).

cot_asked(Subject) :- pays(_, Subject).
% A clause that sets the usual cost aside owes every mover one of its own.
cot_needs(Subject, Key) :- repriced(Subject, Key).
cost_asked(Step) :- step(Step), not entry_barred(Step).

% The Cost of Terrain speaks through the clauses that made it up.
cost_says(map, Step, terrain, Cot) :- pays(Step, Subject), cot(Subject, Cot).

% taken(Step, Cost): an open step, with the permissions that opened it.
taken(Step, Cost) :- cost(Step, Cost), not exit_doubled(Step).
taken(Step, Cost) :- entry_part(Step, _, allowed), cost(Step, Cost), not exit_doubled(Step).

% A doubt about one step matters only if the answer turns on that step.
affects(Topic, Subject, none) :- unsettled(Topic, Subject), Topic = (entry; cot; cost; bonus; breach; bogging), mover(_).
affects(Topic, Step, Step) :- unsettled(Topic, Step), Topic = (entry; cost; bonus; bogging).
affects(cot, Subject, Step) :- unsettled(cot, Subject), pays(Step, Subject).
affects(breach, (movement, Side), Step) :- unsettled(breach, (movement, Side)), meets_fence(Step, Side).
word(entry; cot; cost; bonus; breach; bogging).

% What a step meets that has no rule here.
charted(Terrain) :- entry_chart(_, Terrain, _, _).
% step_hex(Step, Hex): it starts or ends there. Only for hexes that have something odd in them.
watched(Hex) :- strange_hex(Hex, _).
watched(Hex) :- holds_rubble(Hex).
watched_spot(Spot, Hex) :- watched(Hex), spot_hex(Spot, Hex), not on_deck(Spot).
step_hex(step(From, To, Manner), Hex) :- watched_spot(From, Hex), step(step(From, To, Manner)).
step_hex(step(From, To, Manner), Hex) :- watched_spot(To, Hex), step(step(From, To, Manner)).

strange_hex(Hex, Terrain) :- mover(_), terrain(Hex, Terrain), not charted(Terrain), not water_hex(Hex, Terrain).
strange_counter(Location, Kind) :- mover(_), counter(_, Kind, Location), not no_bar_to_movement(Kind).
strange_hex(Hex, Kind) :- strange_counter(loc(Hex, _), Kind).
no_bar_to_movement(marker; roadblock; wreck; pillbox; blockhouse; sewer; tunnel; cellar; residual_fp; ffe).
strange_side(Side, Feature) :- mover(_), side_drawn(Side, Feature), not fence_kind(Feature), not side_ruled(Side, Feature).
word(sewer; tunnel; cellar; residual_fp; ffe).

lacking(Word) :- strange_hex(_, Word).
lacking(Word) :- strange_side(_, Word).

%! There is no rule here for moving through the {Word} in {Hex}.
not_covered(Step, Clause) :-
    strange_hex(Hex, Word), step_hex(Step, Hex), missing_rule(Word, Clause), not why_uncharted(Hex, _).
wants_map(Step, Hex) :- strange_hex(Hex, uncharted), step_hex(Step, Hex).

%! There is no rule here for moving through the {Word} in {Deck}.
not_covered(step(From, To, Manner), Clause) :-
    strange_counter(Deck, Word), on_deck(Deck), step(step(From, To, Manner)), Deck = (From; To), missing_rule(Word, Clause).

%! There is no rule here for crossing the {Word} on {Side}.
not_covered(Step, Clause) :- strange_side(Side, Word), crosses(Step, _, Side, _), missing_rule(Word, Clause).

%! There is no rule here for pushing {Unit} in this kind of move.
not_covered(all, "C10.3") :- mover(Unit), full_gun(Unit), not pushed(Unit), not asks(advance), not act(_, pivot), not asks(turn).
%! {Unit} is a support weapon. To carry it, give it to a unit, as in "squad 4-6-7 with mortar".
not_covered(all, "C9.2") :- mover(Unit), light_piece(Unit).

%! {Unit} and {Other} cannot be moved on one line. For Armored Assault, declare it with "do armored assault" and move them by turns.
not_covered(all, "D9.31") :- driver(Unit), mover(Other), Unit != Other.

%! There is no rule here for Infantry and Cavalry that move as one stack.
not_covered(all, "A13.3") :- moves_as(infantry), moves_as(cavalry).
