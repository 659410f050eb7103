% C2: what a Gun's counter and its place allow it to fire at.

handles((range; min_range), firing).

clause("C2.21", "A Gun's calibre shows whether it has AP and HE. Unless told otherwise it fires AP at armor and HE at anything else.").

own_round(Attempt, Unit, Type) :- means(Attempt, gun), armed_with_gun(Attempt, Unit), ammunition(Attempt, Type).
rationed(Unit, Type) :- own_round(_, Unit, Type), rated(Unit, ammunition(Type), _).
rationed(Unit, Type) :- own_round(_, Unit, Type), rated(Unit, undated(ammunition(Type)), yes).

%! {Unit} has no AP.
permit_says("C2.21", Attempt, ammunition, barred) :-
    with(Attempt, ap), own_round(Attempt, Unit, ap), rated(Unit, fires_ap, no), not rationed(Unit, ap).
%! {Unit} has no HE. To fire AP instead, write "using ap".
permit_says("C2.21", Attempt, ammunition, barred) :-
    own_round(Attempt, Unit, he), rated(Unit, fires_he, no), not rationed(Unit, he).

clause("C2.25", "A Gun fires only within any least and greatest range on its counter.").
clause("C3.52", "Ordnance has no Long Range Fire.").

%! C3.52: Ordnance has no Long Range Fire, so {Limit} hexes is as far as {Unit} reaches.
too_far(Attempt, Unit, Range) :- means(Attempt, gun), fire_range(Attempt, Unit, Range), rated(Unit, range, Limit), Range > Limit.
%! The target is {Range} hexes away, which is beyond the range of {Unit}.
permit_says("C2.25", Attempt, range, barred) :- too_far(Attempt, Unit, Range).
%! {Unit} cannot fire at less than {Limit} hexes.
permit_says("C2.25", Attempt, range, barred) :-
    means(Attempt, gun), fire_range(Attempt, Unit, Range), rated(Unit, min_range, Limit), Range < Limit.

clause("C2.22", "A Gun's type does not limit what it fires at, but an AA Gun can raise its barrel further.").
clause("C2.6", "A Gun or mortar, or a vehicle's flamethrower, BMG or CMG, can fire at another level only if the range is at least the difference in height. A mortar or AA Gun can fire upward regardless, but within its own building hex only an AA Gun of 40mm or less.").

steep(Attempt, Unit, Range, Rise) :-
    armed_with_gun(Attempt, Unit), fire_range(Attempt, Unit, Range), fire_rise(Attempt, Unit, Rise), |Rise| > Range.
steep(Attempt, Unit, Range, Rise) :-
    means(Attempt, mortar), fire_range(Attempt, Unit, Range), fire_rise(Attempt, Unit, Rise), |Rise| > Range.
steep(Attempt, Unit, Range, Rise) :-
    mount_flame(Attempt, Unit), fire_range(Attempt, Unit, Range), fire_rise(Attempt, Unit, Rise), |Rise| > Range.
elevates(Attempt, Unit) :- means(Attempt, mortar), steep(Attempt, Unit, _, Rise), Rise > 0.
up_the_stairs(Attempt, Unit) :- steep(Attempt, Unit, 0, _), in_hex(Unit, Hex), building(Hex), gun(Unit, Calibre, _), Calibre > 40.
%! C2.22: {Unit} is an AA Gun.
elevates(Attempt, Unit) :-
    steep(Attempt, Unit, _, Rise), Rise > 0, rated(Unit, gun_type, anti_aircraft), not up_the_stairs(Attempt, Unit).

%! assume: The MA of {Unit} is not capable of AA fire. If it is, add "gun type anti aircraft".
earthbound(Attempt, Unit) :- steep(Attempt, Unit, _, Rise), Rise > 0, vehicle(Unit), not rated(Unit, gun_type, _).
%! assume: The MA of {Unit} is not capable of AA fire. If it is, add "gun type anti aircraft".
earthbound(Attempt, Unit) :- steep_mount(Attempt, Unit, cmg, Rise), Rise > 0, not rated(Unit, gun_type, _).
%! {Unit} cannot fire that steeply upward.
permit_says("C2.6", Attempt, height, barred) :- earthbound(Attempt, Unit), steep(Attempt, Unit, _, _).
%! {Unit} cannot raise or lower its barrel that far at range {Range}.
permit_says("C2.6", Attempt, height, barred) :-
    steep(Attempt, Unit, Range, _), not elevates(Attempt, Unit), not earthbound(Attempt, Unit).
%! {Unit} can fire upward at any range.
permit_says("C2.6", Attempt, height, allowed) :- elevates(Attempt, Unit).

steep_mount(Attempt, Unit, Arm, Rise) :-
    seat(Attempt, Unit, Arm, _), Arm = (bmg; cmg), fire_range(Attempt, Unit, Range), fire_rise(Attempt, Unit, Rise),
    |Rise| > Range.
skyward(Attempt, Unit, cmg) :- steep_mount(Attempt, Unit, cmg, Rise), Rise > 0, rated(Unit, gun_type, anti_aircraft).
%! {Unit} cannot raise or lower its {Name} that far.
arm_says("C2.6", (Attempt, (Unit, Arm)), height, barred) :-
    steep_mount(Attempt, Unit, Arm, _), not skyward(Attempt, Unit, Arm), arm_name(Unit, Arm, Name),
    not earthbound(Attempt, Unit) : Arm = cmg.
%! {Unit} cannot raise its CMG that far.
arm_says("C2.6", (Attempt, (Unit, cmg)), height, barred) :- earthbound(Attempt, Unit), steep_mount(Attempt, Unit, cmg, _).

clause("C2.8", "Only a Gun on a vehicle can fire in a Player Turn in which it has entered a new Location.").

%! {Unit} has entered a new Location in this Player Turn, so it cannot fire.
permit_says("C2.8", Attempt, moved, barred) :- state(Unit, moved), full_gun(Unit), armed_with_gun(Attempt, Unit).

clause("C2.7", "A Gun cannot be upstairs, unless Fortified or a mortar on a roof, nor in water, marsh or, but for a mortar, a crag. In a building or rubble it has to be small, or an AT or INF Gun that is not large.").

handles((size; gun_type), setup).
sited(Unit, Location) :- setup_asked(Unit), full_gun(Unit), at(Unit, Location), not towed(Unit, _), not state(Unit, passengers).
indoors(Unit, Location) :- sited(Unit, Location), footing(Location, Terrain), masonry(Terrain), not fortified(Location), Location != loc(Hex, roof), in_hex(Unit, Hex).
handy(Unit) :- indoors(Unit, _), rated(Unit, size, small).
handy(Unit) :- indoors(Unit, _), rated(Unit, gun_type, (anti_tank; infantry)), rated(Unit, size, average).
unwieldy(Unit) :- indoors(Unit, _), rated(Unit, size, large).
unwieldy(Unit) :- indoors(Unit, _), rated(Unit, size, average), rated(Unit, gun_type, _), not handy(Unit).
unwieldy(Unit) :- indoors(Unit, _), rated(Unit, size, average), unit(Unit, mortar).

%! {Unit} cannot be on an upper level that is not Fortified.
setup_says("C2.7", Unit, height, barred) :- indoors(Unit, loc(_, Floor)), Floor = 1..4.
%! Of Guns, only a mortar can be on a roof.
setup_says("C2.7", Unit, height, barred) :- sited(Unit, loc(_, roof)), not unit(Unit, mortar).
%! {Unit} cannot be in the {Terrain}.
setup_says("C2.7", Unit, terrain, barred) :-
    sited(Unit, Location), footing(Location, Terrain), Terrain = (marsh; crag; water; shallow_water; river; shallow_river; canal; ocean),
    not unit(Unit, mortar) : Terrain = crag.
%! {Unit} is too big for a building or rubble.
setup_says("C2.7", Unit, size, barred) :- unwieldy(Unit).
%! assume: {Unit} is a small target, or an AT or INF Gun that is not large, so it fits in {Location}.
fits_in(Unit) :- indoors(Unit, Location), not handy(Unit), not unwieldy(Unit).
setup_says(map, Unit, size, allowed) :- fits_in(Unit).
