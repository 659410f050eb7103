% A13.36: the ground on which Cavalry cannot Gallop. Woods, slopes and Bypass are with its MF, in a04_allowance.lp.

% too_rough(Step, Location, Terrain)
spurred(Step, Location) :- galloping, pays(Step, (Location, terrain)).
too_rough(Step, Location, Terrain) :- spurred(Step, Location), footing(Location, Terrain), Terrain = (crag; graveyard).
too_rough(Step, Location, Terrain) :- spurred(Step, Location), sodden(Location, Terrain).

trodden(Location) :- spurred(_, Location).
trodden(Location) :- spurs(_, Unit), at(Unit, Location).
sodden(Location, marsh) :- trodden(Location), footing(Location, marsh), not varied(Location, marsh, mudflat).
sodden(Location, deep_stream) :- trodden(Location), footing(Location, deep_stream), not footing(Location, ford).
sodden(loc(Hex, 0), water) :- trodden(loc(Hex, 0)), variety(Hex, fordable_river).

%! Galloping Cavalry cannot enter the {Terrain} in {Location}.
entry_says("A13.36", Step, gallop, barred) :- too_rough(Step, Location, Terrain).
%! Galloping Cavalry cannot ride onto the One-Lane bridge in {Hex}.
entry_says("A13.36", Step, gallop, barred) :-
    condition(one_lane_bridges), galloping, deck(Hex, Floor), arrives(Step, loc(Hex, Floor)).

% Declaring one, as such or by a Charge or a Cavalry Wave.
spurs(Act, Unit) :- act(Act, (gallop; charge; human_wave)), doer(Act, Unit), unit(Unit, cavalry), not state(Unit, gallop).
%! {Unit} is in the {Terrain}, where it cannot declare a Gallop.
lawful_says("A13.36", Act, (Unit, terrain), barred) :- spurs(Act, Unit), at(Unit, Location), sodden(Location, Terrain).
