% A11.2, A11.21, A11.41: withdrawal. The way out is judged as an advance. The act is cc_leave(Unit, Location).

clause("A11.2", "Infantry in Melee that is not pinned, berserk or Disrupted may declare, before any attack, that it withdraws. It makes no attack, and those against it take off 2, but add 1 for each friend that stays. It leaves unless it is eliminated, Reduced or captured.").
clause("A11.21", "A unit withdraws, with no more than its IPC, to a Location that it could advance to and that holds no Known enemy. If it meets a concealed enemy there it is eliminated.").
clause("A11.41", "Infantry that has made an Ambush may withdraw before any attack, or after all those by and against it, unless it is pinned, berserk or Disrupted.").

cc_leaving(Unit) :- cc_on, state(Unit, withdrawing).
%! A11.16: {Unit} is broken and in Melee, so it must try to withdraw.
cc_leaving(Unit) :- cc_on, state(Unit, melee), state(Unit, broken), not state(Unit, disrupted), not guards(Unit, _).

%! {Unit} is withdrawing: -2 against it.
cc_drm_says("A11.2", Unit, withdrawing, -2) :- cc_aimed(Unit), cc_leaving(Unit).
covering(Other, Site, Camp) :- cc_leaving(_), cc_fighter(Other, Site, Camp), personnel(Other), not cc_leaving(Other), not cc_boxed(Other).
covering(Other, Site, Camp) :- cc_leaving(_), now(cc(covers(Other)), (Site, Camp)).
next_says(map, cc(covers(Other)), (Site, Camp)) :- doing(cc), playing, not cc_sequential, covering(Other, Site, Camp), cc_defender(Other, _).
%! {Other} stays, and covers {Unit}: +1.
cc_drm_says("A11.2", Unit, cover(Other), 1) :- cc_aimed(Unit), cc_leaving(Unit), cc_fighter(Unit, Site, Camp), covering(Other, Site, Camp).
%! There is no rule here for whether {Other}, which is not in the Melee, covers a withdrawal.
not_covered(all, "A11.2") :-
    cc_aimed(Unit), cc_leaving(Unit), state(Unit, melee), cc_fighter(Unit, Site, Camp), cc_fighter(Other, Site, Camp),
    not state(Other, melee), not cc_boxed(Other).

ruled_verb(withdraw).
offered(withdraw).
timing(withdraw, close_combat, either, any).
lawful_asked(Act) :- act(Act, withdraw).
word(way; enemy; place; burden).

% way(Unit, Clause): what lets it go.
wishing(Unit) :- may_asked((Unit, withdraw)).
at_once(Unit, "A11.22") :- wishing(Unit), now(cc(slip(Unit)), yes).
at_once(Unit, "A11.41") :- wishing(Unit), cc_ambusher(Unit).
at_once(Unit, "A11.8") :- wishing(Unit), now(cc(returns(Unit)), _), not state(Unit, broken), not state(Unit, on_wire).
from_melee(Unit) :- wishing(Unit), state(Unit, melee), not at_once(Unit, _).

%! {Unit} may withdraw at once.
may_says(Clause, (Unit, withdraw), way, allowed) :- at_once(Unit, Clause).
%! {Unit} is in Melee, so it may try to withdraw.
may_says("A11.2", (Unit, withdraw), way, allowed) :- from_melee(Unit).
%! {Unit} is not in Melee, and has no Ambush, Infiltration or Street Fighting to let it withdraw.
may_says("A11.2", (Unit, withdraw), way, barred) :- wishing(Unit), not at_once(Unit, _), not from_melee(Unit).
%! {Unit} is {State}, so it cannot withdraw.
may_says("A11.2", (Unit, withdraw), unit, barred) :- wishing(Unit), state(Unit, State), State = (pinned; berserk; disrupted).
%! {Unit} is a vehicle, which leaves by moving in its Movement Phase.
may_says("A11.7", (Unit, withdraw), unit, barred) :- wishing(Unit), vehicle(Unit).
%! A withdrawal from Melee is declared before any attack in {Site}.
may_says("A11.2", (Unit, withdraw), late, barred) :-
    from_melee(Unit), cc_site(Unit, Site), now(cc(last(Site)), _), not cc_leaving(Unit).
%! {Unit} has been Reduced, so its withdrawal has failed.
may_says("A11.2", (Unit, withdraw), late, barred) :- from_melee(Unit), now(cc(stopped(Unit)), yes).
word(late).
%! {Unit} cannot withdraw from a pillbox while an enemy is in its hex.
may_says("B30.6", (Unit, withdraw), pillbox, barred) :- wishing(Unit), cc_boxed(Unit), cc_site(Unit, Site), camp(Unit, Camp), cc_facing(Site, Camp).

going(Act, Unit, To) :- act(Act, withdraw), doer(Act, Unit), given(Act, to, 1, To), To = loc(_, _).
%! Name the one Location that it withdraws to, as in "withdraw A to G6".
not_covered(all, "A11.21") :- act(Act, withdraw), not going(Act, _, _), not lawful_barred(Act).
%! A withdrawal is to one adjacent Location.
lawful_says("A11.21", Act, way, barred) :- act(Act, withdraw), given(Act, to, 2, _).
%! {Unit} and {Other} are not in one Location.
lawful_says("A11.21", Act, way, barred) :- going(Act, Unit, _), doer(Act, Other), at(Unit, From), not at(Other, From), Unit < Other.
%! {Unit} can return only to {From}, which it came from.
lawful_says("A11.8", Act, way, barred) :-
    going(Act, Unit, To), now(cc(returns(Unit)), From), From != To, not at_once(Unit, "A11.22"), not at_once(Unit, "A11.41").
%! {Other} is a Known enemy in {To}.
lawful_says("A11.21", Act, enemy, barred) :-
    going(Act, Unit, To), at(Other, To), enemies(Unit, Other), known(Other), not state(Other, prisoner).

% The rules for an advance are asked about the step.
stepping_out(Unit, From, To) :- going(_, Unit, To), infantry(Unit), at(Unit, From).
asks(advance) :- stepping_out(_, _, _).
mover(Unit) :- stepping_out(Unit, _, _).
origin(Hex) :- stepping_out(_, loc(Hex, _), _).
tried(From, To) :- stepping_out(_, From, To).
advance_to(To) :- stepping_out(_, _, To).
lawful_says(map, Act, advance, Verdict) :- going(Act, _, To), advance(To, Verdict).
%! {To} is open to an advance.
lawful_says("A11.21", Act, place, allowed) :- going(Act, _, To), advance(To, allowed).
overloaded(Unit, Points) :- stepping_out(Unit, _, _), burden(Unit, Points), free_load(Unit, Most), Points > Most, not at_once(Unit, "A11.8"),
    not shares_the_load(Unit).
%! {Unit} carries {Points} PP, which is more than its IPC. It must drop something first.
lawful_says("A11.21", Act, burden, barred) :- act(Act, withdraw), overloaded(Unit, Points).

field(Act, cx, yes) :- act(Act, withdraw), ends_cx(_).
field(Act, cx, no) :- act(Act, withdraw), not ends_cx(_).
%! say: LEGAL: {Unit} can withdraw to {To} at once.
verdict(Act) :- going(Act, Unit, To), at_once(Unit, _).
%! say: LEGAL: {Unit} can try to withdraw to {To}. It leaves as the phase ends, unless it is eliminated, Reduced or captured.
verdict(Act) :- going(Act, Unit, To), from_melee(Unit).
%! assume: The enemy has made any attack that it means to make on {Unit}.
verdict(Act) :- going(Act, Unit, _), now(cc(struck(Unit)), yes), at_once(Unit, _), not at_once(Unit, "A11.22").

% do

tiring(Unit, yes) :- doing(withdraw), going(_, Unit, _), strained(Unit, _).
tiring(Unit, no) :- doing(withdraw), going(_, Unit, _), not strained(Unit, _).
waits(Unit, To) :- doing(withdraw), going(_, Unit, To), from_melee(Unit), playing.
%! {Unit} will withdraw to {To} as the phase ends, if it can.
next_says("A11.2", state(Unit, withdrawing), yes) :- waits(Unit, To).
newsworthy(state(Unit, withdrawing)) :- waits(Unit, _).
next_says(map, cc(bound(Unit)), (To, Tired)) :- waits(Unit, To), tiring(Unit, Tired).
due((1, Unit), cc_leave(Unit, To, Tired)) :- tiring(Unit, Tired), going(_, Unit, To), not waits(Unit, To).
%! No phase is stated, so {Unit} is taken to have come through any attack on it.
left_out(all, "A11.2") :- doing(withdraw), from_melee(Unit), not playing.
due((2, 0), cc_release(Site)) :- doing(withdraw), not playing, cc_scene(Site), state(_, melee).

%! A11.2: {Unit} has come through the Melee.
due((0, 1, Unit), cc_leave(Unit, To, Tired)) :-
    ending(close_combat), now(cc(bound(Unit)), (To, Tired)), unit(Unit, _), not state(Unit, prisoner), not now(cc(stopped(Unit)), yes).

lurker(Unit, Other) :- doing(cc_leave, Unit, To, _), at(Other, To), enemies(Unit, Other), not known(Other), real(Other).
real(Unit) :- doing(cc_leave, _, _, _), personnel(Unit), not state(Unit, dummy).
real(Unit) :- doing(cc_leave, _, _, _), vehicle(Unit).
real(Unit) :- doing(cc_leave, _, _, _), manned_weapon(Unit).
%! There is no rule here for whether what is concealed in {To} is real.
not_covered(deed, "A11.21") :- doing(cc_leave, Unit, To, _), at(Other, To), enemies(Unit, Other), not real(Other).
%! A11.21: {Unit} withdraws onto a concealed enemy in {To}.
due(1, eliminate(Unit)) :- doing(cc_leave, Unit, To, _), lurker(Unit, _).
up_for(cc_leave, Other, Other) :- lurker(_, Other).
picks(cc_leave, 1) :- lurker(_, _).
word(cc_leave).
%! {Other} loses its concealment.
next_says("A11.21", state(Other, State), none) :-
    selected(cc_leave, Other), state(Other, State), State = (concealed; hidden; hidden_by_purchase).

%! {Unit} withdraws to {To}.
next_says("A11.21", at(Unit), To) :- doing(cc_leave, Unit, To, _).
newsworthy(at(Unit)) :- doing(cc_leave, Unit, _, _).
next_says(map, state(Unit, cx), yes) :- doing(cc_leave, Unit, _, yes).
next_says(map, state(Unit, State), none) :-
    doing(cc_leave, Unit, _, _), state(Unit, State), State = (melee; withdrawing; ambushing; entrenched; on_wire; beneath_wire).
next_says(map, stated_advantage(Unit), none) :- doing(cc_leave, Unit, _, _), stated_advantage(Unit, _).
next_says(map, cc(Key), none) :- doing(cc_leave, Unit, _, _), now(cc(Key), _), Key = (slip(Unit); returns(Unit)).
betrays(Unit, creep) :- doing(cc_leave, Unit, _, _), covert(Unit), not lurker(Unit, _), not condition(night).
%! {Unit} stays concealed, though withdrawing at night may cost it that.
left_out(all, "A12.14") :- doing(cc_leave, Unit, _, _), covert(Unit), condition(night).
%! Any attack by mines on {Unit} as it withdraws is not made.
left_out(all, "B28.41") :- doing(cc_leave, Unit, To, _), at(Unit, From), counter(_, Kind, (From; To)), mine_kind(Kind).
