% B9.32: Wall Advantage.

handles((unarmed; ti), cover).

% claim(Unit): whether it is able to claim Wall Advantage, enemies across the wall aside.
topic(claim, prohibitive).

clause("B9.32", "An armed, unbroken unit at ground level can claim Wall Advantage over the walls and hedges of its hex on its own level. In Bypass it has only its own hexside and the two that join it.").

walled_hex(Unit, Side) :- job(cover), in_hex(Unit, Hex), borders(Hex, Side, _), counts_as(tem, Side, _).
walled_hex(Unit, Side) :- stated_advantage(Unit, yes), in_hex(Unit, Hex), borders(Hex, Side, _), counts_as(tem, Side, _).

within_reach(Unit, Side) :- walled_hex(Unit, Side), not bypassing(Unit, _).
within_reach(Unit, Side) :- walled_hex(Unit, Side), bypassing(Unit, Lane), side_end(Lane, Vertex, _), side_end(Side, Vertex, _).

% overlooks(Unit, Side): Wall Advantage, if the unit has it, covers this hexside.
overlooks(Unit, Side) :- within_reach(Unit, Side), at(Unit, loc(Hex, 0)), base_level(Hex, Level), fence_level(Side, Level).

claim_asked(Unit) :- walled_hex(Unit, _).
claim_asked(Unit) :- stated_advantage(Unit, yes).

%! {Unit} has no wall or hedge on its own level that it could claim.
claim_says("B9.32", Unit, fence, barred) :- claim_asked(Unit), not overlooks(Unit, _).

%! {Unit} is a vehicle in terrain with a TEM, so it cannot claim Wall Advantage.
claim_says("B9.32", Unit, terrain, barred) :- claim_asked(Unit), vehicle(Unit), in_cover(Unit).

%! {Unit} is entrenched, so it cannot claim Wall Advantage.
claim_says("B9.32", Unit, state, barred) :- claim_asked(Unit), state(Unit, entrenched).

%! {Unit} is a Gun in a Fortified Location, so it cannot claim Wall Advantage.
claim_says("B9.32", Unit, fortified, barred) :- fortified(Location), at(Unit, Location), manned_weapon(Unit), claim_asked(Unit).

minds_wire(Unit) :- wired(Location), at(Unit, Location), overlooks(Unit, _).
%! {Unit} is on the wire, so it cannot claim Wall Advantage.
claim_says("B9.32", Unit, state, barred) :- on_wire(Unit), claim_asked(Unit).

%! {Unit} shares its Location with an enemy, {Other}, so it cannot claim Wall Advantage.
claim_says("B9.32", Unit, enemy, barred) :-
    claim_asked(Unit), at(Unit, Location), at(Other, Location), enemies(Unit, Other), not hidden(Other), not state(Other, prisoner),
    not on_its_way(Other).
word(prisoner).

harmless(Unit) :- state(Unit, (broken; unarmed)).
harmless(Unit) :- unit(Unit, (truck; bulldozer)), not gun(Unit, _, _), not weapon(Unit, _, _), not mg_armed(Unit).
escorted(Unit) :-
    harmless(Unit), at(Unit, Location), at(Other, Location), friends(Unit, Other),
    not harmless(Other), not hidden(Other), not stated_advantage(Other, no).

%! {Unit} is broken or unarmed, and has no companion whose claim it could share.
claim_says("B9.32", Unit, unit, barred) :- claim_asked(Unit), harmless(Unit), not escorted(Unit).

placement_says(map, Unit, fence, barred) :- placement_asked(Unit), stated_advantage(Unit, yes), claim_barred(Unit).

% in_cover(Unit): its hex gives it +1 or more.
in_cover(Unit) :- at(Unit, Location), shelter(Location, Tem), Tem > 0, not bypassing(Unit, _).
in_cover(Unit) :- beside_hull(Unit, Piece), counter(Piece, wreck, _).

clause("B9.321", "A unit has Wall Advantage over all the hexsides that it can, or none. Enemies on either side of one never both have it.").

able(Unit) :- claim(Unit, allowed), not harmless(Unit).
rivals(Unit, Other, Side) :-
    overlooks(Unit, Side), overlooks(Other, Side), enemies(Unit, Other), in_hex(Unit, Hex), not in_hex(Other, Hex).

%! {Unit} and {Other} cannot both have Wall Advantage over {Side}.
placement_says("B9.321", Unit, enemy, barred) :-
    placement_asked(Unit), rivals(Unit, Other, Side), stated_advantage(Unit, yes), stated_advantage(Other, yes),
    not blamed_instead(Other, Unit).
% Of two that are checked together, the fault is reported once.
blamed_instead(Other, Unit) :- rivals(Unit, Other, _), placement_asked(Other), Unit < Other.

%! B9.32: {Unit} has claimed Wall Advantage.
advantage(Unit) :- stated_advantage(Unit, yes).

denied(Unit) :- rivals(Unit, Other, Side), stated_advantage(Other, yes).

clause("B9.323", "A unit whose hex gives it less than +1 TEM must claim Wall Advantage whenever it can.").

clause("B9.324", "A concealed unit can claim Wall Advantage. A hidden one may leave it to an enemy and stay hidden, even if it would have to claim it.").

%! B9.324: {Other} is hidden, and is taken to lie low and leave {Side} to {Unit}.
unopposed(Unit) :- unopposed(Unit), rivals(Unit, Other, Side), hidden(Other), abstains(Other).

% A Location that stands for a firer lacks Wall Advantage, and a hidden unit may lie low (B9.324).
abstains(Unit) :- stated_advantage(Unit, no).
abstains(Unit) :- stand_in(Unit), firer(_, Unit).
abstains(Unit) :- hidden(Unit), not involved(Unit).

undeclared(Unit) :- able(Unit), not stated_advantage(Unit, _), not abstains(Unit), not denied(Unit).
obliged(Unit) :- undeclared(Unit), not in_cover(Unit).
free_to_claim(Unit) :- undeclared(Unit), in_cover(Unit).

%! B9.323: Neither {Unit} nor {Other} has TEM from its hex, so whichever reached {Side} first had to claim Wall Advantage.
contest(Unit, Other) :- obliged(Unit), rivals(Unit, Other, Side), obliged(Other), Unit < Other.
contested(Unit; Other) :- contest(Unit, Other).

%! assume: {Other} could have claimed Wall Advantage first, but is not said to have.
unopposed(Unit) :- obliged(Unit), not contested(Unit), rivals(Unit, Other, _), free_to_claim(Other).
free_of_rivals(Unit) :- obliged(Unit), not contested(Unit).
unopposed(Unit) :- free_of_rivals(Unit).

%! B9.323: {Unit} has no TEM from its hex, so it must claim Wall Advantage.
advantage(Unit) :- unopposed(Unit).

%! B9.32: {Unit} shares the Wall Advantage of {Other}.
shares_advantage(Unit) :- escorted(Unit), claim(Unit, allowed), at(Unit, Location), at(Other, Location), friends(Unit, Other), advantage(Other).

% Between enemies who both must claim it, whoever came first has it. That is unstated, and tried only where it matters.
at_stake(Unit) :- involved(Unit).
at_stake(Unit) :- asks_advantage(Side), overlooks(Unit, Side).
at_stake(Other) :- at_stake(Unit), rivals(Unit, Other, _), undeclared(Unit), undeclared(Other).

pressed(Unit) :- rivals(Unit, Other, _), unopposed(Other).
open_question(Unit) :- contested(Unit), at_stake(Unit).
open_question(Unit) :- free_to_claim(Unit), firer(Line, Unit), not pressed(Unit), fenced(Line, _, Side, _), overlooks(Unit, Side).

%! {Unit} has Wall Advantage
unknown(advantage(Unit), yes) :- open_question(Unit).
%! {Unit} lacks Wall Advantage
unknown(advantage(Unit), no) :- open_question(Unit).

advantage(Unit) :- supposing(advantage(Unit), yes).

%! B9.321: {Unit} cannot have Wall Advantage while {Other} holds it over {Side}.
beaten_to_it(Unit) :- rivals(Unit, Other, Side), advantage(Other).
impossible :- supposing(advantage(Unit), yes), beaten_to_it(Unit).
impossible :- supposing(advantage(Unit), no), obliged(Unit), not beaten_to_it(Unit).

%! There is no rule here for Wall Advantage with panjis in {Hex}.
not_covered(all, "G9") :- counter(_, panji, loc(Hex, _)), at_stake(Unit), walled_hex(Unit, _), in_hex(Unit, Hex).

% An enemy that must claim Wall Advantage has done so before a mover comes to its wall. The act is claim_wall(Hex).

due((Number, 0, 0), claim_wall(Hex)) :-
    doing((move; advance)), comes_into(Number, Hex), borders(Hex, Side, Beyond), counts_as(tem, Side, _),
    foe(Other, loc(Beyond, 0)), not stated_advantage(Other, _).
comes_into(Number, Hex) :- leg_due(Number, Place, _, Next, _, _), Next = (loc(Hex, 0); bypass(Hex, _)), Place != Next.
comes_into(1, Hex) :- advance_to(loc(Hex, 0)).

job(cover) :- doing(claim_wall, _).
% A unit that the mover leaves behind claims it first: see answers/b09.lp.
on_its_way(Unit) :- doing(claim_wall, _), doer(_, Unit), not halted(Unit).
survey(Beyond) :- doing(claim_wall, Hex), neighbor(Hex, _, Beyond), in_hex(_, Beyond).
survey(Unit) :- doing(claim_wall, _), doer(_, Unit).
%! {Other} was at the wall first, and keeps Wall Advantage as {Unit} comes up to it.
next_says("B9.323", stated_advantage(Other), yes) :-
    doing(claim_wall, Hex), unopposed(Other), overlooks(Other, Side), borders(Hex, Side, Beyond), in_hex(Other, Beyond),
    doer(_, Unit), not halted(Unit), camp(Unit, Camp), camp(Other, Enemy), opposed(Camp, Enemy).
