% ask tem, ask hull down and ask wall advantage

% Against a unit in Bypass the firer takes the line that suits it best, among those that are not blocked.
open_line(Line) :- aimed(Line), not sight(Line, blocked).
weighed(Line) :- open_line(Line).
weighed(Line) :- aimed(Line), not open_line(_), not obstacle_part(Line, (_, bypass), barred).
weighed(shell(Unit)) :- shelled(Unit).

merit(Shot, (Hull, Tem)) :- weighed(Shot), tem(Shot, Tem), Hull = #count { Shot : hull_down(Shot) }.
passed_over(Shot) :- merit(Shot, Merit), merit(Other, Better), (Better, Other) < (Merit, Shot).
chosen_shot(Shot) :- weighed(Shot), not passed_over(Shot).

answer(tem, Tem) :- asks(tem), chosen_shot(Shot), protection(Shot, Tem).

answer(los, blocked) :- aimed(_), not open_line(_).
answer(los, blocked) :- weighed(Line), sight(Line, blocked).
answer(los, clear) :- chosen_shot(Line), open_line(Line), not doubt(Line).

% A doubt about what lies between them matters only if the firer has a choice of lines.
doubt(all) :- open_line(Line), doubt(Line), open_line(Other), merit(Line, Merit), merit(Other, Worse), Merit < Worse.

answer(hull_down, yes) :- chosen_shot(Shot), hull_down(Shot).
answer(hull_down, no) :- chosen_shot(Shot), not hull_down(Shot), asks(hull_down), upright(Shot).

clause("D4.2", "Only a vehicle can be hull down, and only to Direct Fire. Only a turret hit then counts, and it has no TEM unless it takes that of its hex instead.").

%! D4.2: {Unit} is not a vehicle, so it cannot be hull down.
upright(Shot) :- shot(Shot, Unit), not vehicle(Unit).
%! D4.2: Nothing is hull down to Indirect Fire.
upright(Shot) :- indirect(Shot, _).
%! D4.21: No wall or roadblock would give {Unit} +1 TEM or more against this fire.
upright(Line) :- direct(Line, Unit), vehicle(Unit).
upright(Line) :- cover_part(Line, fence(_), _), direct(Line, Unit), vehicle(Unit).
%! B9.36: A hedge does not make a vehicle hull down.
upright(Line) :- fenced(Line, Unit, _, hedge), vehicle(Unit).
%! assume: {Unit} has made no hull down manoeuvre on its crest (D4.22).
upright(Line) :- above_firer(Line, Unit), vehicle(Unit), not on_causeway(Unit), not brow_marked(Unit, _).
%! B5.21: The crest of an Elevated Road never makes {Unit} hull down.
upright(Line) :- above_firer(Line, Unit), vehicle(Unit), on_causeway(Unit).
on_causeway(Unit) :- terrain(Hex, elevated_road), in_hex(Unit, Hex).

% standing(Unit, Claim): how each unit in the two hexes of the hexside stands.
beside_side(Unit) :- asks_advantage(Side), borders(Hex, Side, _), in_hex(Unit, Hex).
could_hold(Unit) :- asks_advantage(Side), overlooks(Unit, Side), claim(Unit, allowed).

standing(Unit, holds) :- could_hold(Unit), stated_advantage(Unit, yes), advantage(Unit).
standing(Unit, holds) :- could_hold(Unit), supposing(advantage(Unit), yes).
standing(Unit, must) :- could_hold(Unit), unopposed(Unit), advantage(Unit).
standing(Unit, must) :- could_hold(Unit), shares_advantage(Unit), not in_cover(Unit), not stated_advantage(Unit, _).
standing(Unit, cannot) :- beside_side(Unit), claim_barred(Unit).

standing(Unit, cannot) :- could_hold(Unit), beaten_to_it(Unit).

%! B9.32: {Side} has no wall or hedge that {Unit} could claim from where it is.
standing(Unit, cannot) :- beside_side(Unit), asks_advantage(Side), not overlooks(Unit, Side).

%! B9.32: {Unit} is broken or unarmed, and no companion has claimed it.
standing(Unit, cannot) :- could_hold(Unit), harmless(Unit), not shares_advantage(Unit), not stated_advantage(Unit, yes).

clause("B9.322", "Claiming Wall Advantage is otherwise voluntary, at set times. A pinned or TI unit cannot choose to claim it or give it up.").

unclaimed(Unit) :- could_hold(Unit), not advantage(Unit), not beaten_to_it(Unit), not harmless(Unit).
unclaimed(Unit) :- could_hold(Unit), not advantage(Unit), shares_advantage(Unit), in_cover(Unit).
frozen(Unit) :- state(Unit, (pinned; ti)).

%! B9.322: {Unit} may claim Wall Advantage, and has not.
standing(Unit, may) :- unclaimed(Unit), in_cover(Unit), not frozen(Unit).
%! B9.322: {Unit} is pinned or TI, so it cannot choose to claim Wall Advantage.
standing(Unit, cannot) :- unclaimed(Unit), in_cover(Unit), frozen(Unit).
%! B9.323: {Unit} has not claimed Wall Advantage, but has no TEM from its hex and must as soon as it can.
standing(Unit, must) :- unclaimed(Unit), not in_cover(Unit).

holder(Unit) :- could_hold(Unit), advantage(Unit).
holder(Unit) :- standing(Unit, must), shares_advantage(Unit).

%! B9.32: Hexside {Side} has no wall, hedge or roadblock to hold.
answer(holder, none) :- asks_advantage(Side), not counts_as(tem, Side, _), not side_drawn(Side, _).
%! B9.32: There is no unit in either hex of {Side}.
answer(holder, none) :- asks_advantage(Side), not beside_side(_).

lacking(Feature) :- asks_advantage(Side), side_drawn(Side, Feature), not fence_kind(Feature).
%! There is no rule here for the {Feature} on {Side}.
not_covered(all, Clause) :- asks_advantage(Side), side_drawn(Side, Feature), not no_cover(Feature), missing_rule(Feature, Clause).

lacking(Terrain) :- strange_footing(_, Terrain).
strange_footing(Hex, Terrain) :-
    job(cover), at_stake(Unit), walled_hex(Unit, _), in_hex(Unit, Hex), terrain(Hex, Terrain),
    not tem_chart(_, Terrain, _), not conditional_tem(Terrain).
%! There is no rule here for Wall Advantage in {Hex} ({Terrain}).
not_covered(all, Clause) :- strange_footing(Hex, Terrain), missing_rule(Terrain, Clause).
