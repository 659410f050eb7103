% B33: woods, brush and orchards beside a stream.

word(banks).

% overgrown(Hex, Growth, Floor)
overgrown(Hex, Growth, Floor) :-
    slit(Hex, Bed, Floor), Bed = (stream; dry_stream; shallow_stream; deep_stream), terrain(Hex, Growth),
    Growth = (woods; brush; orchard).

clause("B33.1", "Woods, brush or an orchard in a stream hex rise from its Crest level, and do not grow IN the stream.").

in_the_bed(Line, Hex) :- overgrown(Hex, _, Floor), between(Line, Hex), same_level(Line, Floor).
under_boughs(Line, patch(Hex, Art, Floors, Floor)) :-
    in_the_bed(Line, Hex), same_level(Line, Floor), patch(Line, patch(Hex, Art, Floors, Floor)).

%! The {Growth} in {Hex} stands on the banks, and not IN the stream.
obstacle_says("B33.1", Line, (Hex, banks), allowed) :- in_the_bed(Line, Hex), overgrown(Hex, Growth, _).

turns_in_stream(turn(loc(Hex, 0), any), Hex) :- overgrown(Hex, woods, _), cost_asked(turn(loc(Hex, 0), any)).
%! No woods grow IN the stream in {Hex}, so turning one hexspine costs 1 MP.
cost_says("B33.1", Step, turn, 2) :- turns_in_stream(Step, Hex).
%! No woods grow IN the stream in {Hex}, so turning calls for no Bog Check.
bogging_says("B33.1", Step, no) :- turns_in_stream(Step, Hex), not bog_hex(_, Hex).

overrides(cost, "B33.1", "D2.11").
overrides(bogging, "B33.1", "D8.2").

% growth_base(Line, Hex, Base): the level that an orchard or vineyard rises from.
growth_base(Line, Hex, Floor + 1) :- overgrown(Hex, _, Floor), inherent_base(Line, Hex, _).
growth_base(Line, Hex, Base) :- terrain(Hex, orchard), inherent_base(Line, Hex, Base), not overgrown(Hex, _, _).
growth_base(Line, Hex, Base) :- variety(Hex, vineyard), inherent_base(Line, Hex, Base), not overgrown(Hex, _, _).

clause("B33.11", "Along the stream, such a hex costs only what the stream does. From the side it costs the stream and the other terrain together.").

stream_side(Left, Side, Hex) :- overgrown(Hex, _, _), mover(_), depression_side(Side), borders(Hex, Side, Left).
possible(loc(Left, 0), loc(Hex, 0), terrain) :- stream_side(Left, _, Hex), origin(Left).

along_stream(Step, loc(Hex, 0)) :- stream_side(Left, Side, Hex), crosses(Step, Left, Side, Hex), Step = step(_, loc(Hex, 0), terrain).
pays_by_way(Step) :- along_stream(Step, _).
pays(Step, (Location, bed)) :- along_stream(Step, Location).
skirts_ban(Step, woods) :- along_stream(Step, _).

%! Along the stream, the {Growth} in {Hex} costs nothing.
cot_says("B33.11", (loc(Hex, 0), bed), Growth, 0) :- overgrown(Hex, Growth, _), cot_asked((loc(Hex, 0), bed)).
%! From the side, {Hex} costs both its stream and its {Growth}.
cot_says("B33.11", (loc(Hex, 0), Manner), banks, 0) :-
    overgrown(Hex, Growth, _), cot_asked((loc(Hex, 0), Manner)), Manner = (terrain; all).
%! By the Terrain Chart, the woods beside the stream in {Hex} add only 2 MF, for Cavalry as for Infantry.
cot_says("B33.11", (loc(Hex, 0), terrain), woods, 4) :-
    overgrown(Hex, woods, _), moves_as(cavalry), cot_asked((loc(Hex, 0), terrain)), not variety(Hex, pine_woods),
    not variety(Hex, forest).
overrides(cot, "B33.11", "B13.4").
on_its_floor((loc(Hex, 0), Manner)) :- overgrown(Hex, _, _), cot_asked((loc(Hex, 0), Manner)), Manner = (terrain; all; bed).

%! The woods in {Hex} line a stream, so like those of a gully they cannot be Bypassed.
entry_says(Clause, Step, bypass, barred) :- overgrown(Hex, woods, _), bypasses(Step, Hex, _), bypass_clause(Clause).

clause("B33.13", "A unit IN such a hex is in Open Ground to a LOS that starts there or comes in along the stream. To any other it has the TEM of the woods, brush or orchard.").

among_growth(Line, Hex) :- overgrown(Hex, _, _), at(Unit, loc(Hex, 0)), direct(Line, Unit), not state(Unit, crest).
by_the_stream(Line, Hex, Side) :- among_growth(Line, Hex), enters_by(Line, target, Side), depression_side(Side).

down_the_stream(Line, Hex) :- among_growth(Line, Hex), end_hex(Line, viewer, Hex).
down_the_stream(Line, Hex) :- by_the_stream(Line, Hex, _), not meets_rim(Line, Hex).
down_the_stream(Line, Hex) :- by_the_stream(Line, Hex, Side), art_at(Line, Side, Art), slit_terrain(Art).

%! The line keeps to the stream as it comes into {Hex}, so the target is in Open Ground.
cover_says("B33.13", Line, in_hex, 0) :- down_the_stream(Line, Hex).
bare_ground(Line) :- down_the_stream(Line, _).

overrides(cover, "B33.13", map).

%! The board's artwork does not show whether the line is within the stream as it crosses {Side}.
not_covered(all, "B33.13") :- by_the_stream(Line, Hex, Side), not down_the_stream(Line, Hex), not sketch.
