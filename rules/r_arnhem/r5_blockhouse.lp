% R5: the Arnhem Blockhouse. Each exception overrides a general rule of B6, B24, B28 or B30.
% Its counter stays on the map throughout, with the state destroyed or cleared.

clause("R5.1", "The Blockhouse, on the bridge in R21, is a 2+5+7 pillbox with a 360-degree Covered Arc. Its occupants see lower levels only across the R20, Q21 and Q22 hexsides, and see into their own hex. It is a Setup Area for the side in Control, and gives no free HIP.").

blockhouse(Counter, Deck) :- counter(Counter, blockhouse, Deck).
fallen(Counter) :- blockhouse(Counter, _), counter_state(Counter, (destroyed; cleared)).
word(destroyed; cleared; scar; crosses; misses).

%! R5.1: The Blockhouse stands in {Deck}, and is a pillbox.
pillbox(Counter, loc(Hex, blockhouse), Deck) :- blockhouse(Counter, Deck), Deck = loc(Hex, _), not fallen(Counter).
%! R5.1: The Blockhouse is a 2+5+7.
rating(Counter, 2, 5, 7) :- blockhouse(Counter, _).

%! The Blockhouse has a 360-degree Covered Arc.
arc_says("R5.1", (Counter, Hex), yes) :- blockhouse(Counter, _), arc_asked((Counter, Hex)).
overrides(arc, "R5.1", "B30.1").

% It looks down only to the north, south-west and north-west.
embrasure(Hex, Side) :- blockhouse(_, loc(Hex, _)), neighbor(Hex, (0; 4; 5), Next), borders(Hex, Side, Next).
peers_down(Line, Hex, Gate) :-
    end_location(Line, End, loc(Hex, blockhouse)), looks_down(Line, End, _, _), enters_by(Line, End, Gate).
% How many of the three the line leaves by: a vertex is on two hexsides.
embrasures(Line, Hex, Gate, Count) :-
    peers_down(Line, Hex, Gate),
    Count = #count { Side : embrasure(Hex, Side), side_end(Side, Gate, _);
                     Gate, Each : embrasure(Hex, Gate), Each = 1..2 }.

%! The Blockhouse sees lower ground only across the R20, Q21 and Q22 hexsides, and this line leaves across {Gate}.
obstacle_says("R5.1", Line, (Hex, blockhouse), Verdict) :-
    embrasures(Line, Hex, Gate, Count), (Count, Verdict) = (2, allowed; 0, barred).
%! The line runs through {Gate}, at the very edge of the Blockhouse's view downward, which R5.1 leaves open.
not_covered(Line, "R5.1") :- embrasures(Line, _, Gate, 1), not obstacle_barred(Line).

%! Those in the Blockhouse have a LOS to units in their own hex.
obstacle_says("R5.1", Line, (Hex, bridge), allowed) :-
    looks_out(Line, _, Counter, Hex), blockhouse(Counter, loc(Hex, _)).

garrison(Unit, Counter) :- setup_asked(Unit), occupant(Counter, Unit), blockhouse(Counter, _).
controller(Counter, Camp) :- owner_camp(Counter, Camp).
controller(Counter, Camp) :- supposing(control(Counter), Camp).
%! the {Camp} side Controls the Blockhouse
unknown(control(Counter), Camp) :- garrison(_, Counter), not counter_nation(Counter, _), Camp = (axis; allies).

%! The side of {Unit} Controls the Blockhouse, so it is a Setup Area for it.
setup_says("R5.1", Unit, location, allowed) :- garrison(Unit, Counter), controller(Counter, Camp), camp(Unit, Camp).
%! The side of {Unit} does not Control the Blockhouse, so it is no Setup Area for it.
setup_says("R5.1", Unit, location, barred) :- garrison(Unit, Counter), controller(Counter, Camp), not camp(Unit, Camp).

%! The Blockhouse and its contents are never hidden for free.
hip_says("R5.1", Unit, no) :- garrison(Unit, _), state(Unit, hidden).
%! HIP can be purchased for the contents of the Blockhouse.
hip_says("R5.1", Unit, yes) :- garrison(Unit, _), state(Unit, hidden_by_purchase).
overrides(hip, "R5.1", "B30.7").

clause("R5.2", "A destroyed Blockhouse leaves stone rubble on the deck only, which does not fall, and leaves R21's deck no road hexside. It is a half-level obstacle only within the bridge's artwork. Clearance has -1 more, and a trail break along the bridge removes it, leaving an ordinary bridge hex.").

%! The Blockhouse is replaced by stone rubble, on the deck only.
remains_says("R5.2", Attempt, rubble) :- attack(Attempt), on_pillbox(Attempt, Counter), blockhouse(Counter, _).
overrides(remains, "R5.2", "B30.92").
makes_rubble(Attempt, Deck) :- remains(Attempt, rubble), blockhouse(_, Deck).
%! None of the Blockhouse's rubble falls, to the ground or into another hex.
falls_away_says("R5.2", Attempt, no) :- remains(Attempt, rubble).
overrides(falls_away, "R5.2", "B24.12").
next_says(map, state(Counter, destroyed), yes) :-
    reached(Attempt, removed), on_pillbox(Attempt, Counter), remains(Attempt, rubble), falls_away(Attempt, no).

%! R5.2: The Blockhouse has been destroyed, and its stone rubble lies on the deck, in {Deck}.
deck_rubble(Deck, stone_rubble) :- blockhouse(Counter, Deck), has_state(Counter, destroyed).

%! R5.2: The Blockhouse's rubble has been cleared, so {Deck} is an ordinary bridge Location, but for its entry cost.
swept(Deck) :- blockhouse(Counter, Deck), has_state(Counter, cleared).
answer(terrain, bridge) :- asks_terrain(Deck), swept(Deck).

%! R5.2: The Blockhouse has been destroyed, so nothing can be inside it.
no_location(loc(Hex, blockhouse)) :- mentioned(loc(Hex, blockhouse)), fallen(_).
placement_says(map, Unit, location, barred) :- at(Unit, loc(Hex, blockhouse)), no_location(loc(Hex, blockhouse)).
%! The Blockhouse has already been destroyed, and no attack does more to it.
permit_says("R5.2", Attempt, state, barred) :- aim(Attempt, Counter), fallen(Counter), not attempt(Attempt, clear).

%! While the rubble lies, {Side} is not a road hexside.
roadway_says("R5.2", Side, no) :- blockhouse(_, Deck), deck_rubble(Deck, _), deckway(Side, _, Deck).
overrides(roadway, "R5.2", "B6.1").
% A roadblock can no longer be set up there, but one from before the fall stays.
on_its_road(Deck, Side) :-
    roadblock_site(Counter, Deck, Side), deckway(Side, _, Deck), roadway(Side, no), not setup_asked(Counter).

%! The line {Verb} the bridge's artwork in {Hex}, and the Blockhouse's rubble lies only within that.
rubble_in_line_says("R5.2", (Line, Hex), Within) :-
    by_deck_rubble(Line, Hex, _, _), blockhouse(_, loc(Hex, _)), Count = #count { 1 : over_deck(Line, Hex) },
    (Count, Within, Verb) = (1, yes, crosses; 0, no, misses).
overrides(rubble_in_line, "R5.2", "B24.2").

%! The Blockhouse's rubble is easier to clear: -1.
drm_says("R5.2", (Attempt, Deck), blockhouse, -1) :- on_rubble(Attempt, Deck), blockhouse(_, Deck).

%! One success lays the trail break along the bridge, and that removes the rubble.
cleared_to_says("R5.2", Attempt, removed) :- on_rubble(Attempt, Deck), blockhouse(_, Deck).
overrides(cleared_to, "R5.2", "B24.71").
next_says(map, state(Counter, State), Value) :-
    reached(Attempt, removed), task(Attempt, Counter), cleared_to(Attempt, removed),
    (State, Value) = (destroyed, none; cleared, yes).

clause("R5.21", "Once the Blockhouse has fallen, even after Clearance, R21's deck costs Infantry 2 MF, a fully tracked vehicle 3 MP and any other half its allotment. Scaling is unaffected, turns are not doubled, and there is no Bog Check.").

scarred(Deck) :- blockhouse(Counter, Deck), fallen(Counter), counter_state(Counter, State), has_state(Counter, State).
onto_scar((Deck, Manner), Deck) :- scarred(Deck), cot_asked((Deck, Manner)).
repriced(Subject, scar) :- onto_scar(Subject, _).

%! Since the Blockhouse fell, {Deck} costs Infantry 2 MF.
cot_says("R5.21", Subject, scar, 4) :- onto_scar(Subject, Deck), moves_as(infantry).
%! Since the Blockhouse fell, {Deck} costs a fully tracked vehicle 3 MP.
cot_says("R5.21", Subject, scar, 6) :- onto_scar(Subject, Deck), moves_as(fully_tracked).
%! Since the Blockhouse fell, {Deck} costs {Unit} half its MP: {Points:halves}.
cot_says("R5.21", Subject, scar, Points) :-
    onto_scar(Subject, Deck), driver(Unit), mp(Unit, Points), not moves_as(fully_tracked).
%! The usual cost of entering {Deck} does not apply.
cot_says("R5.21", Subject, Key, 0) :-
    repriced(Subject, scar), Subject = (Deck, _), Key = (stone_rubble; open_ground; road).
overrides(cot, "R5.21", ("B24.4"; "B1.1"; "B3.4"; "D2.16"; "E3.724"; "E3.7331")).

%! Infantry and every kind of vehicle can enter {Deck} from the bridge.
entry_says("R5.21", Step, Key, allowed) :-
    scarred(Deck), along_deck(Step, _), arrives(Step, Deck), not moves_as(cavalry), Key = (way; stone_rubble).
overrides(entry, "R5.21", "B24.4").
%! Any vehicle can be in {Deck}.
placement_says("R5.21", Unit, terrain, allowed) :- scarred(Deck), at(Unit, Deck), vehicle(Unit).
overrides(placement, "R5.21", "B24.4").

%! Turning in {Deck} is not doubled.
cost_says("R5.21", Step, Key, 0) :- scarred(Deck), deck_turn(Step, Deck, _), Key = (rubble; bridge).
overrides(cost, "R5.21", "D2.11").
%! Turning a turret in {Deck} is not doubled.
traverse_cost_says("R5.21", Unit, 2) :- scarred(Deck), at(Unit, Deck), traverse_cost_asked(Unit).
overrides(traverse_cost, "R5.21", "D3.12").

%! No Bog Check is made in {Deck}.
bogging_says("R5.21", Step, no) :- driving, scarred(Deck), arrives(Step, Deck).
%! No Bog Check is made in {Deck}.
bogging_says("R5.21", Step, no) :- scarred(Deck), deck_turn(Step, Deck, _).
overrides(bogging, "R5.21", "D8.2").

%! The Blockhouse's rubble has no effect on Scaling in {Hex}.
scaling_says("R5.21", (Unit, Vertex), rubble, allowed) :- scales_at(Unit, Hex, Vertex), scarred(loc(Hex, _)).

clause("R5.22", "Hidden mines can be laid on R21's deck while the Blockhouse's rubble lies there. When it is cleared they become a Known minefield of the same type and strength. Dummy minefields are not allowed.").

mined_deck(Mines, Deck) :- blockhouse(_, Deck), minefield(Mines, Deck), not counter(Mines, dummy_mines, _).

%! Hidden mines can be laid in the Blockhouse's rubble, in {Deck}.
placement_says("R5.22", Mines, terrain, allowed) :-
    mined_deck(Mines, Deck), deck_rubble(Deck, _), counter_state(Mines, hidden).
%! Mines that lay in the Blockhouse's rubble stay in {Deck} as a Known minefield.
placement_says("R5.22", Mines, terrain, allowed) :-
    mined_deck(Mines, Deck), scarred(Deck), not counter_state(Mines, hidden), not setup_asked(Mines).
%! No dummy minefield can be in {Deck}.
placement_says("R5.22", Mines, dummy_mines, barred) :- counter(Mines, dummy_mines, Deck), blockhouse(_, Deck).
overrides(placement, "R5.22", ("B28.1"; "B6.6"; "B24.5")).

%! With the rubble cleared, the mines in {Deck} are a Known minefield, of the same type and strength.
secrecy_says("R5.22", Mines, known) :- mined_deck(Mines, Deck), swept(Deck).
overrides(secrecy, "R5.22", map).

clause("R5.3", "The Blockhouse's CA TEM applies to all Direct Fire but a flamethrower's and AP, and its NCA TEM to Indirect Fire. Its rubble has the TEM of stone rubble.").

%! The Blockhouse's CA TEM, {Tem:+}, applies to Direct Fire from any side.
armor_says("R5.3", Line, Tem) :-
    direct_strike(Line, Counter, _), blockhouse(Counter, _), rating(Counter, _, Tem, _), not round(Line, flamethrower),
    not round(Line, ap), not backwash(Line).
%! The Blockhouse's NCA TEM, {Tem:+}, applies to Indirect Fire.
armor_says("R5.3", Strike, Tem) :- falling(Strike, Counter), blockhouse(Counter, _), rating(Counter, _, _, Tem).
%! The Blockhouse's rubble has the TEM of stone rubble, {Tem:+}, until it is cleared.
shelter_says("R5.3", Deck, Kind, Tem) :-
    blockhouse(_, Deck), deck_rubble(Deck, Kind), tem_chart(_, Kind, Tem), shelter_asked(Deck).
