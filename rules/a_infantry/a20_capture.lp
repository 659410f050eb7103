% A20.2 to A20.24: capture in Close Combat. The acts: cc_seize(Unit, Guard), cc_seize_half(Unit, Guard), and
% cc_reckon(Site), which undoes the captures of a side that has been wiped out.

clause("A20.2", "A berserk unit neither takes prisoners nor is captured.").
clause("A20.22", "Infantry may declare its attack a capture attempt, at +1. A Final DR under the Kill Number captures the defenders. One equal to it captures one of them, or half of a squad, as the defender chooses.").
clause("A20.221", "The captures of a side that is itself wiped out in simultaneous Close Combat come to nothing.").
clause("A20.24", "A unit that is captured abandons its weapons.").
clause("A19.35", "An attempt to capture Inexperienced Personnel takes off 1, instead of adding 1.").
clause("A25.63", "An attempt to capture Italians who are not elite does not add 1. Italian prisoners never try to escape.").

cc_capturing :- act(Act, cc), given(Act, manner, _, capture).
cc_capturing :- doing(cc_result, _, _), given(_, manner, _, capture).

%! {Unit} is berserk, so it can neither capture nor be captured.
lawful_says("A20.2", Act, capture, barred) :- act(Act, cc), cc_capturing, cc_party(Unit), cc_is(Unit, berserk).
%! {Unit} is a vehicle, and takes no prisoners.
lawful_says("A20.22", Act, capture, barred) :- act(Act, cc), cc_capturing, cc_by_vehicle(Unit).
%! {Unit} is a manned AFV, which cannot be captured.
lawful_says("A20.22", Act, capture, barred) :- act(Act, cc), cc_capturing, cc_at_vehicle(Unit), afv(Unit), not state(Unit, abandoned).
%! There is no rule here for capturing {Unit}, which is a vehicle.
not_covered(all, "A11.52") :- cc_live, cc_capturing, cc_at_vehicle(Unit).

wanted(Unit) :- cc_capturing, cc_aimed(Unit).
%! It is an attempt to capture {Unit}: +1.
cc_drm_says("A20.22", Unit, capture, 1) :- wanted(Unit).
%! {Unit} is Italian and not elite, so the attempt to capture it adds nothing.
cc_drm_says("A25.63", Unit, capture, 0) :- wanted(Unit), cc_plain_italian(Unit), not inexperienced(Unit).
%! {Unit} is Inexperienced, so the attempt to capture it is at -1.
cc_drm_says("A19.35", Unit, capture, -1) :- wanted(Unit), inexperienced(Unit).
overrides(cc_drm, ("A25.63"; "A19.35"), "A20.22").

even(Unit, Position) :- cc_capturing, cc_hit(Unit, 0), now(during(cc(at(Unit))), (Position, _)).
given_up(Unit) :- even(Unit, Position), #count { Other : even(Other, Each), (Each, Other) < (Position, Unit) } = 0.
%! assume: The defender gives up {Unit}, which is named first.
given_up(Unit) :- given_up(Unit), even(Other, _), Other != Unit.
cc_lot(Unit) :- given_up(Unit).

% The first attacker that is left becomes the Guard, or else any friend.
warder((0, Position), Unit) :- doing(cc_result, _, _), cc_capturing, given(_, unit, Position, Unit), unit(Unit, _).
warder((1, 0), Unit) :- doing(cc_result, Site, Camp), cc_capturing, at(Unit, Site), camp(Unit, Camp), personnel(Unit).
free_warder(Rank, Unit) :- warder(Rank, Unit), not state(Unit, prisoner).
captor(Unit) :- free_warder(Rank, Unit), #count { Other : free_warder(Each, Other), (Each, Other) < (Rank, Unit) } = 0.

overpowered(Unit) :- cc_capturing, cc_hit(Unit, Margin), Margin > 0.
overpowered(Unit) :- given_up(Unit), not unit(Unit, squad).
%! A20.22: The Final DR is low enough to capture {Unit}.
due((2, Unit), cc_seize(Unit, Guard)) :- overpowered(Unit), captor(Guard).
%! A20.22: The Final DR equals the Kill Number, so half of {Unit} is captured.
due((2, Unit), cc_seize_half(Unit, Guard)) :- given_up(Unit), unit(Unit, squad), captor(Guard).
%! A20.221: The attackers' side has been wiped out, so the capture comes to nothing.
news((1, Site)) :- doing(cc_result, Site, _), cc_capturing, cc_hit(_, Margin), Margin >= 0, not captor(_).
% But their enemy's is wiped out in turn, if all of it would have been captured.
next_says(map, during(cc(overrun(Unit))), yes) :- overpowered(Unit), not captor(_).

%! {Unit} is captured, and {Guard} is its Guard.
next_says("A20.22", state(Unit, prisoner), yes) :- doing(cc_seize, Unit, Guard).
newsworthy(state(Unit, prisoner)) :- doing(cc_seize, Unit, _).
next_says(map, state(Unit, State), none) :-
    doing(cc_seize, Unit, _), state(Unit, State),
    State = (broken; dm; disrupted; pinned; cx; double_time; ti; melee; withdrawing; ambushing; fanatic; concealed;
             hidden; hidden_by_purchase; encircled).
seized(Unit, Guard) :- doing(cc_seize, Unit, Guard).
seized(new(unit, prisoner), Guard) :- doing(cc_seize_half, _, Guard).
next_says(map, Key, Value) :-
    seized(Unit, Guard), at(Guard, Location),
    (Key, Value) = (state(Unit, unarmed), yes; detail(Unit, guard), Guard; at(Unit), Location).
next_says(map, cc(taken(Unit)), Location) :- doing(cc_seize, Unit, _), playing, at(Unit, Location).
next_says(map, cc(split(Unit)), yes) :- doing(cc_seize_half, Unit, _), playing.

halved(Unit) :- doing(cc_seize_half, Unit, _).
loses_half(Unit) :- halved(Unit).
%! Half of {Unit} is captured, and {Guard} is its Guard.
next_says("A20.22", kind(Unit), half_squad) :- doing(cc_seize_half, Unit, Guard).
newsworthy(kind(Unit)) :- halved(Unit).
next_says(map, Key, Value) :-
    halved(Unit), half_of(Unit, Figures), New = new(unit, prisoner),
    (Key, Value) = (kind(New), half_squad; figures(New), Figures; name(New), (Unit, prisoner); state(New, prisoner), yes).
next_says(map, nation(new(unit, prisoner)), Nation) :- halved(Unit), nation(Unit, Nation).

% A capture may yet be undone, so in a stated phase the weapons fall as it ends.
%! A20.24: {Unit} abandons its weapons.
due((0, 0, Unit), shed(Unit)) :- doing(cc_seize, Unit, _), weapon(Unit, _, _), not playing.
%! A20.24: {Unit} has been captured, and abandons its weapons.
due((0, 0, Unit), shed(Unit)) :- ending(close_combat), now(cc(taken(Unit)), _), state(Unit, prisoner), weapon(Unit, _, _).

due((6, 0), cc_reckon(Site)) :- doing(cc_result, Site, _), state(_, prisoner).
left_standing(Camp) :-
    doing(cc_reckon, loc(Hex, _)), in_hex(Unit, Hex), camp(Unit, Camp), not state(Unit, prisoner),
    not now(during(cc(overrun(Unit))), yes).
unguarded(Unit) :-
    doing(cc_reckon, loc(Hex, _)), in_hex(Unit, Hex), state(Unit, prisoner), camp(Unit, Camp), opposed(Camp, Other),
    camp_fell(Other).
camp_fell(Other) :- doing(cc_reckon, _), declared(cc), opposed(_, Other), not left_standing(Other), Other != unnamed, not left_standing(unnamed).
restored(Unit) :- unguarded(Unit), now(cc(taken(Unit)), _), now(cc(stood(Unit)), _).
%! The captors of {Unit} have been wiped out, so it was never captured.
next_says("A20.221", state(Unit, prisoner), none) :- restored(Unit).
newsworthy(state(Unit, prisoner)) :- restored(Unit).
next_says(map, detail(Unit, guard), none) :- restored(Unit).
next_says(map, at(Unit), Location) :- restored(Unit), now(cc(taken(Unit)), Location).
next_says(map, state(Unit, unarmed), none) :- restored(Unit), not now(cc(had(Unit, unarmed)), yes).
next_says(map, state(Unit, State), yes) :- restored(Unit), now(cc(had(Unit, State)), yes), State != guard.
%! Half of {Unit} was captured by a side that has now been wiped out. There is no rule here for making it whole again.
not_covered(deed, "A20.221") :- unguarded(Prisoner), now(cc(split(Unit)), yes), friends(Prisoner, Unit).
due(1, cc_reassign(Site)) :- doing(cc_reckon, Site).

%! {Unit} is unarmed, and is rearmed by overcoming an armed enemy, which is not carried out.
left_out(all, "A20.551") :- cc_hit(_, Margin), Margin >= 0, now(during(cc(by(Unit))), yes), state(Unit, unarmed), not state(Unit, prisoner).
