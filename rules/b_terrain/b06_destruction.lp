% B6.33: bringing a bridge down. The Arnhem bridge cannot be damaged (R1.1).

word(destroyed_bridge).

clause("B6.33", "HE destroys a bridge hex if the Original DR of the attack, with +3 for a stone bridge or +2 for a wooden one, is a Final KIA. Everything on it or beneath it is eliminated.").
clause("B6.331", "A destroyed bridge leaves rubble beneath it, except in deep water.").

% built_of(Material, Tem, Rubble)
%! B6.1: A bridge is of stone, whatever its colour, unless a special rule says that bridges are wooden.
built_of(stone, 3, stone_rubble) :- deck(_, _), not condition(wooden_bridges).
built_of(wood, 2, wooden_rubble) :- condition(wooden_bridges).
word(stone; wood).

at_bridge(Attempt, Hex) :- deck(Hex, _), target_at(Attempt, loc(Hex, _)), not condition(arnhem), attack(Attempt).
shelled_bridge(Attempt, Hex, Tem + 1) :- at_bridge(Attempt, Hex), built_of(_, Tem, _), fires_he(Attempt), from_above(Attempt).
shelled_bridge(Attempt, Hex, Tem) :-
    at_bridge(Attempt, Hex), fires_he(Attempt), not from_above(Attempt), not area_type(Attempt), deck(Hex, Floor),
    target_at(Attempt, loc(Hex, Floor)), built_of(_, Tem, _).

%! The same DR attacks the bridge in {Hex}, taken to be of {Material}, at {Drm:+}. Only a KIA destroys it.
permit_says("B6.33", Attempt, bridge, allowed) :- exposed_bridge(Attempt, Hex, Drm), built_of(Material, _, _).
exposed_bridge(Attempt, Hex, Tem + Above) :-
    deck(Hex, Floor), target_at(Attempt, loc(Hex, Floor)), not condition(arnhem), means(Attempt, (gun; mortar; oba)),
    built_of(_, Tem, _), Above = #count { 1 : from_above(Attempt) }.

blast(Attempt, Hex, Total, Final) :-
    shelled_bridge(Attempt, Hex, Tem), primary(Attempt), rolled(effect, Total), not critical_hit(Attempt),
    Payload = #sum { Drm : heavy(Attempt, Drm) }, Final = Total + Tem + Payload.
critical_hit(Attempt) :- shelled_bridge(Attempt, _, _), reached(Attempt, effect(critical)).

%! B6.33: An Original {Total} is a Final {Final} against the bridge in {Hex}: a KIA, which destroys it.
brought_down(Hex) :- blast(Attempt, Hex, Total, Final), column(Attempt, ordinary, Index), ift(Index, Final, kia(_)).

next_says(map, bridge(Hex), destroyed_bridge) :- brought_down(Hex).
%! {Piece} is lost with the bridge.
next_says("B6.33", gone(Piece), yes) :- brought_down(Hex), piece_at(Piece, loc(Hex, _)).
overrides(next, "B6.33", "A10.62").
%! The bridge leaves rubble in {Hex}.
next_says("B6.331", rubble(loc(Hex, 0)), Rubble) :- brought_down(Hex), built_of(_, _, Rubble), not drowned(Hex).
drowned(Hex) :- brought_down(Hex), terrain(Hex, deep_stream).
drowned(Hex) :- brought_down(Hex), water_hex(Hex, _), not variety(Hex, fordable_river).
%! say: The bridge in {Hex} is destroyed.
news((1, Hex)) :- brought_down(Hex).

%! What this attack does to the bridge in {Hex} is not resolved.
left_out(Attempt, "B6.33") :- at_bridge(Attempt, Hex), means(Attempt, dc), not set_beneath(Attempt, Hex).
%! A Set DC harms those on or beneath the bridge in {Hex} only if it destroys the bridge, and there is no rule here for that.
not_covered(Attempt, "A23.71") :- attempt(Attempt, set), at_bridge(Attempt, Hex), at_unit(Attempt, Unit), not stand_in(Unit).
%! What a Critical Hit does to the bridge in {Hex} is not resolved.
left_out(Attempt, "B6.33") :- critical_hit(Attempt), at_bridge(Attempt, Hex).
%! What a Critical Hit does to the bridge in {Hex} is not resolved.
left_out(Attempt, "B6.33") :- blast(Attempt, Hex, 2, _), means(Attempt, oba), not brought_down(Hex).
%! There is no rule here for HE that may destroy the {Kind} in {Hex}.
not_covered(all, "B6.332") :- terrain(Hex, Kind), Kind = (pontoon_bridge; foot_bridge; underwater_bridge), target_at(Attempt, loc(Hex, _)), fires_he(Attempt).
