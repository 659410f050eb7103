% A12.12 and A12.34: ask setup, for a unit that is concealed, a Dummy, or a hidden Gun.

word(concealed; watched_at_setup).

% At night Chapter E decides.
veiled(Unit) :- state(Unit, concealed), setup_asked(Unit), unit(Unit, _), not condition(night), not during_play.
terrain_asked_for(Unit) :- veiled(Unit).
bare_start(Unit) :- veiled(Unit), not in_concealment_terrain(Unit), not placement_barred(Unit).
hedged(Unit) :- bare_start(Unit), at(Unit, loc(Hex, 0)), bocage(Side), fence_hex(Side, Hex).

%! assume: The order of battle gives a "?" for {Unit}, or no unbroken enemy within 16 hexes sees it.
provided(Unit) :- veiled(Unit), in_concealment_terrain(Unit), not state(Unit, dummy).
%! assume: The order of battle gives the "?" counters for {Unit}.
provided(Unit) :- veiled(Unit), in_concealment_terrain(Unit), state(Unit, dummy).
%! {Unit} is in Concealment Terrain, where a "?" from the order of battle may be placed.
setup_says("A12.12", Unit, concealed, allowed) :- provided(Unit).
%! {Unit} is a Dummy, made of "?" from the order of battle, and those set up only in Concealment Terrain.
setup_says("A12.12", Unit, concealed, barred) :- bare_start(Unit), state(Unit, dummy), not hedged(Unit).
%! There is no rule here for whether the bocage lets {Unit} set up as if in Concealment Terrain.
not_covered(all, "B9.55") :- hedged(Unit).

%! {Unit} {Is} in the LOS of an unbroken enemy within 16 hexes once both sides have set up
unknown(watched_at_setup, Option) :-
    bare_start(Unit), not state(Unit, dummy), not hedged(Unit), (Option, Is) = (yes, is; no, is_not).
%! {Unit} is outside Concealment Terrain, and an unbroken enemy within 16 hexes sees it.
setup_says("A12.12", Unit, concealed, barred) :- bare_start(Unit), supposing(watched_at_setup, yes).
%! No unbroken enemy within 16 hexes sees {Unit}, so it gets a "?" once both sides have set up.
setup_says("A12.12", Unit, concealed, allowed) :- bare_start(Unit), supposing(watched_at_setup, no).

% A mortar of up to 60mm is no Gun.
emplaceable(Unit) :- state(Unit, hidden), setup_asked(Unit), unit(Unit, gun).
emplaceable(Unit) :- state(Unit, hidden), setup_asked(Unit), unit(Unit, mortar), gun(Unit, Calibre, _), Calibre > 60.
terrain_asked_for(Unit) :- emplaceable(Unit).
%! assume: {Unit} is Emplaced, and its crew has no other weapon.
starts_emplaced(Unit) :-
    emplaceable(Unit), at(Unit, loc(Hex, 0)), in_concealment_terrain(Unit), not road_hex(Hex), not state(Unit, limbered),
    not towed(Unit, _).
%! An Emplaced Gun in Concealment Terrain may always start hidden.
hip_says("A12.34", Unit, yes) :- starts_emplaced(Unit).
