% A12.152 to A12.154: Searching and Mopping Up. Both end in the act comb, which is told its Locations by during(combed(Hex)).

clause("A12.152", "A Good Order MMC, or a stack with one, that is not pinned or Assault Moving can end its move by Searching, for 1 MF, and is then TI. The Final dr is how many of the hexes around it go unsearched.").

ruled_verb(search; mop_up).
timing(search, movement, attacker, any).
timing(mop_up, prep_fire, attacker, any).
phrase(search, "Search"; mop_up, "Mop Up").
moves_unit(search).
lawful_asked(Act) :- act(Act, (search; mop_up)).
job(moving) :- act(_, search).
word(comb; rummage; casualties; searchers; party; building; secured).

seeker(Act, Unit) :- act(Act, (search; mop_up)), doer(Act, Unit).
clause_for(search, "A12.152"; mop_up, "A12.153").
%! {Unit} is marked "{State}", so it cannot take part.
may_says(Clause, (Unit, Verb), State, barred) :-
    may_asked((Unit, Verb)), clause_for(Verb, Clause), state(Unit, State), State = (broken; berserk; melee; prisoner; pinned; ti).
%! {Unit} is neither Infantry nor Cavalry.
may_says(Clause, (Unit, Verb), kind, barred) :- may_asked((Unit, Verb)), clause_for(Verb, Clause), vehicle(Unit).

% Searching.

searcher(Act, Unit, Location) :- act(Act, search), doer(Act, Unit), at(Unit, Location).
on_the_spot(Act, Unit, 2, "A12.152") :- searcher(Act, Unit, _), personnel(Unit).
%! {Unit} is using Assault Movement, so it cannot Search.
may_says("A12.152", (Unit, search), assault, barred) :- may_asked((Unit, search)), by_assault(Unit).
with_mmc(Act) :- seeker(Act, Unit), unit(Unit, (squad; half_squad; crew; cavalry)).
%! A Search needs a MMC.
lawful_says("A12.152", Act, party, barred) :- act(Act, search), not with_mmc(Act).
%! The stack has a MMC, so it can Search.
lawful_says("A12.152", Act, party, allowed) :- act(Act, search), with_mmc(Act).
%! {Unit} and {Other} are not in one Location.
lawful_says("A4.2", Act, stack, barred) :- searcher(Act, Unit, Here), searcher(Act, Other, There), Here < There.

steps_from(Location) :- searcher(_, _, Location).
accessible(Next) :- searcher(_, _, loc(Hex, 0)), neighbor(Hex, _, Next), one_step(loc(Hex, 0), loc(Next, 0)).
%! There is no rule here for which hexes are Accessible from {Location}.
not_covered(Act, "A12.152") :- searcher(Act, _, Location), Location = loc(_, Floor), Floor != 0.
%! There is no rule here for whether the {Terrain} of {Next} is Accessible.
not_covered(Act, "A12.152") :-
    act(Act, search), accessible(Next), terrain(Next, Terrain),
    Terrain = (water; shallow_water; river; shallow_river; canal; ocean; fordable_river; marsh; uncharted).

% wish(Hex, Position): the hexes that it names, in the order in which it wants them Searched.
wish(Hex, Position) :- searcher(Act, _, loc(Home, _)), given(Act, in, Position, loc(Hex, _)), Hex != Home.
%! {Hex} is not Accessible to the stack.
lawful_says("A12.152", Act, Hex, barred) :- searcher(Act, _, loc(_, 0)), wish(Hex, _), not accessible(Hex).

topic(search_drm, additive).
search_drm_asked(Act) :- act(Act, search).
fieldcraft_asked(Unit) :- searcher(_, Unit, _).
halves_in(Unit, 2) :- fieldcraft_asked(Unit), unit(Unit, (squad; cavalry)).
halves_in(Unit, 1) :- fieldcraft_asked(Unit), unit(Unit, (half_squad; crew)).
%! Each half-squad's worth after the first takes off 1: {Drm:+}.
search_drm_says("A12.152", Act, size, Drm) :-
    act(Act, search), Count = #sum { Size, Unit : doer(Act, Unit), halves_in(Unit, Size) }, Drm = #min { 0; 1 - Count }.
%! {Unit} is Stealthy or Lax: {Drm:+}.
search_drm_says("A12.152", Act, (fieldcraft, Unit), Drm) :- searcher(Act, Unit, _), fieldcraft(Unit, Drm).
%! {Unit} is CX: +1.
search_drm_says("A12.152", Act, (cx, Unit), 1) :- searcher(Act, Unit, _), state(Unit, (cx; double_time)).
sway_asked((Leader, Unit)) :- searcher(Act, Leader, _), leading(Leader), searcher(Act, Unit, _), halves_in(Unit, _).
%! The best leader gives {Best:+}.
search_drm_says("A12.152", Act, leadership, Best) :- act(Act, search), sway(_, Best), Best <= Other : sway(_, Other).
survey(everyone) :- act(_, search).
%! There is no rule here for a Search against the Japanese.
not_covered(Act, "G1.63") :- searcher(Act, Unit, _), camp(Unit, allies), nation(_, japanese).

field(Act, drm, Drm) :- search_drm(Act, Drm).
%! say: LEGAL: for 1 MF the stack Searches its own hex, and the {Count} around it but for a dr {Drm:+} of them. It is then TI.
verdict(Act) :- search_drm(Act, Drm), Count = #count { Hex : accessible(Hex) }.

rolls(rummage, one) :- doing(search).
%! say: the Search dr
called(rummage) :- doing(search).
%! A12.152: The Final dr is {Final}, which is how many hexes go unsearched.
skips(Final) :- doing(search), search_drm(_, Drm), rolled(rummage, Face), Final = Face + Drm.
quota(Count - Final) :- skips(Final), Count = #count { Hex : accessible(Hex) }.
ahead_of(Hex, Count) :-
    wish(Hex, Position), Position <= Each : wish(Hex, Each); Count = #count { Other : wish(Other, Less), Less < Position }.
covered(Hex) :- skips(_), searcher(_, _, loc(Hex, _)).
covered(Hex) :- skips(Final), Final <= 0, accessible(Hex).
covered(Hex) :- quota(Most), ahead_of(Hex, Count), Count < Most.
%! The dr allows {Most} hexes to be Searched besides its own, but fewer are named. Add them after "in", the most wanted first.
left_out(all, "A12.152") :- skips(Final), Final > 0, quota(Most), Most > Named, Named = #count { Hex : wish(Hex, _) }.
due(9, stand_fast(Unit)) :- doing(search), doer(_, Unit).

clause("A12.153", "In its Prep Fire Phase an armed, unpinned Good Order MMC can become TI to Mop Up a building of several Locations that holds no unconcealed unbroken enemy. Hidden enemies there become concealed, and Dummies go. If none is left concealed, the broken ones surrender.").

mopper(Act, Unit, Hex) :- act(Act, mop_up), doer(Act, Unit), in_hex(Unit, Hex).
premises(Hex) :- act(Act, mop_up), given(Act, unit, 1, Unit), in_hex(Unit, Hex), building(Hex).
premises(Next) :- premises(Hex), borders(Hex, Side, Next), joined(Side), building(Next), not side_drawn(Side, rowhouse_wall).
survey(Hex) :- premises(Hex).
roomy :- premises(Hex), premises(Other), Hex < Other.
roomy :- premises(Hex), floors(Hex, _).

%! Only an Infantry MMC can Mop Up, and {Unit} is not one.
may_says("A12.153", (Unit, mop_up), party, barred) :- may_asked((Unit, mop_up)), not mmc(Unit).
%! {Unit} is marked "{State}", so it cannot Mop Up.
may_says("A12.153", (Unit, mop_up), State, barred) :-
    may_asked((Unit, mop_up)), state(Unit, State), State = (unarmed; prep_fired; opportunity_fire).
%! The side of {Unit} has used No Quarter, so it can no longer Mop Up.
may_says("A12.153", (Unit, mop_up), no_quarter, barred) :-
    may_asked((Unit, mop_up)), now(no_quarter(Nation), _), camp_for(Nation, Camp), camp(Unit, Camp).
%! {Unit} is not in the building.
lawful_says("A12.153", Act, (Unit, building), barred) :- mopper(Act, Unit, Hex), not premises(Hex).
%! The building has one hex and one level, so it cannot be Mopped Up.
lawful_says("A12.153", Act, building, barred) :- act(Act, mop_up), premises(_), not roomy.
%! The building has several Locations, so it can be Mopped Up.
lawful_says("A12.153", Act, building, allowed) :- act(Act, mop_up), roomy.
%! This building has been Mopped Up once in this Player Turn.
lawful_says("A12.153", Act, secured, barred) :- act(Act, mop_up), premises(Hex), now(mopped(Hex), yes).
holds_out(Act, Other) :-
    mopper(Act, Unit, _), premises(Hex), in_hex(Other, Hex), camp(Unit, Camp), camp(Other, Theirs), opposed(Camp, Theirs),
    not bypassing(Other, _), not state(Other, prisoner).
%! {Other}, an unbroken enemy, is in the building and not concealed.
lawful_says("A12.153", Act, enemy, barred) :- holds_out(Act, Other), known(Other), not state(Other, broken).
ranged(Hex, Far) :- mopper(_, _, Hex), premises(Far).
within_two(Far) :- mopper(_, _, Hex), premises(Far), range(Hex, Far, 0..2).
%! {Far} is more than two hexes from those who Mop Up, so their side must Control it. That is not checked here.
not_covered(Act, "A26.11") :- act(Act, mop_up), premises(Far), not within_two(Far).
%! say: LEGAL: the building can be Mopped Up, by units that become TI.
verdict(Act) :- act(Act, mop_up).

covered(Hex) :- doing(mop_up), premises(Hex).
next_says(map, mopped(Hex), yes) :- doing(mop_up), premises(Hex), playing.
next_says(map, mopped(Hex), none) :- ending(prep_fire), now(mopped(Hex), _).
resists :- doing(mop_up), holds_out(_, Other), covert(Other), not state(Other, dummy).
% After the act comb, so that the DEFENDER's Casualty dr comes first.
%! A12.153: The building is secured, so {Other} surrenders.
due((6, Other), mop_in(Other)) :- doing(mop_up), holds_out(_, Other), state(Other, broken), not resists.
survey(everyone) :- doing(mop_in, _).
warder(Position, Unit) :- doing(mop_in, _), given(_, unit, Position, Unit), unit(Unit, _).
%! assume: The ATTACKER chooses {Unit} to receive {Other}.
due(1, yield_to(Other, Unit)) :- doing(mop_in, Other), warder(Position, Unit), Position <= Each : warder(Each, _).
%! Those who Mopped Up are lost, so choose another unit in the building to receive {Other}, as in "guarded by A".
left_out(all, "A12.153") :- doing(mop_in, Other), not warder(_, _).
%! say: The building is secured.
news((1, secured)) :- doing(mop_up), not resists.

% What is found.

next_says(map, during(combed(Hex)), yes) :- covered(Hex).
due(5, comb) :- covered(_).
combed(Hex) :- doing(comb), now(during(combed(Hex)), yes).
survey(Hex) :- combed(Hex).
our_camp(Camp) :- doing(comb), doer(_, Unit), camp(Unit, Camp).
found(Other) :-
    combed(Hex), in_hex(Other, Hex), camp(Other, Theirs), our_camp(Camp), opposed(Camp, Theirs), not state(Other, sewer).

%! A12.152: The Search finds {Other}.
unmasked(Other) :- declared(search), found(Other), state(Other, concealed).
%! A12.153: Mopping Up finds that {Other} is a Dummy.
unmasked(Other) :- declared(mop_up), found(Other), state(Other, dummy).
%! {Other} is found, and is put on the map, concealed.
next_says(Clause, state(Other, concealed), yes) :- found(Other), hidden(Other), declared(Verb), clause_for(Verb, Clause).
reveals(Other, State) :- found(Other), state(Other, State), State = (hidden; hidden_by_purchase).
ours(Counter) :- our_camp(Camp), owner_camp(Counter, Camp).
%! A12.152: The Search finds {Counter} in {Hex}.
reveals(Counter, hidden) :-
    declared(search), combed(Hex), counter(Counter, Kind, loc(Hex, _)), counter_state(Counter, hidden), not ours(Counter),
    Kind != tunnel.
%! {Unit} is TI for the rest of the Player Turn.
next_says(Clause, state(Unit, ti), yes) :- doing(comb), doer(_, Unit), unit(Unit, _), playing, declared(Verb), clause_for(Verb, Clause).

clause("A12.154", "If what is Searched or Mopped Up holds an armed Good Order enemy, mines or Residual FP, the DEFENDER may roll a dr, helped by his concealed units there. A Final 1 or less Reduces a searcher.").

peril :- found(Other), not not_good_order(Other), not toothless(Other), not state(Other, dummy).
peril :- combed(Hex), counter(_, (mines; anti_tank_mines; residual_fp; ffe), loc(Hex, _)).
peril :- doing(comb), present(booby_traps).
in_wait(Other) :- found(Other), covert(Other), personnel(Other), not state(Other, dummy).
fieldcraft_asked(Other) :- in_wait(Other).
sway_asked((Leader, Other)) :- in_wait(Leader), leading(Leader), found(Other), at(Leader, Location), at(Other, Location), Other != Leader.
trap_drm(Size + Craft + Best) :-
    peril, Count = #sum { Each, Other : in_wait(Other), halves_in(Other, Each) }, Size = #min { 0; 1 - Count },
    Craft = #sum { Each, Other : in_wait(Other), fieldcraft(Other, Each) }, trap_leader(Best).
trap_leader(Best) :- peril, sway(_, Best), Best <= Other : sway(_, Other).
trap_leader(0) :- peril, not sway(_, _).

rolls(casualties, one) :- peril.
dispensable(casualties) :- peril, may_skip, not seeded.
%! say: the DEFENDER's Casualty dr
called(casualties) :- peril.
%! The DEFENDER may make a Casualty dr, and none is given.
left_out(all, "A12.154") :- peril, unrolled(casualties).
%! A12.154: The Casualty dr is {Face}, at {Drm:+}, which does no harm.
cites(casualties) :- trap_drm(Drm), rolled(casualties, Face), Face + Drm > 1.
%! A12.154: The Casualty dr is {Face}, at {Drm:+}, which causes Casualty Reduction.
picks(searchers, 1) :- trap_drm(Drm), rolled(casualties, Face), Face + Drm <= 1.
up_for(searchers, Position, Unit) :- picks(searchers, _), given(_, unit, Position, Unit), unit(Unit, _).
due((2, Unit), reduce(Unit)) :- selected(searchers, Unit).
