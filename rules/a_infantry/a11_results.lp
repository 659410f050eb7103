% A11.11 to A11.22, A18.12: a Close Combat attack that is carried out.
%
% The acts: cc, which takes the DR; any promote; cc_result(Site, Camp), which applies it; and cc_smash(Unit, Number,
% Kill) for a weapon. What the first act has reckoned is handed on under keys during(cc(...)).

rolls(cc, two) :- doing(cc).
dispensable(cc) :- doing(cc), not playing.
%! say: the Close Combat attack
called(cc) :- doing(cc).
%! The Close Combat DR is not given. End the line with it, as in "rolling 4+3".
not_covered(deed, "the DR") :- doing(cc), unrolled(cc).

cast(Total) :- doing(cc), rolled(cc, Total).
side(Site, Camp) :- doing(cc), given(_, unit, 1, Unit), cc_site(Unit, Site), camp(Unit, Camp).
due((2, 0), cc_result(Site, Camp)) :- cast(_), side(Site, Camp).

next_says(map, during(cc(weights)), (Attack, Defence)) :- doing(cc), cc_weighs(Attack, Defence).
next_says(map, during(cc(at(Unit))), (Position, Drm)) :-
    doing(cc), cc_drm(Unit, Drm), Position = #min { Each : cc_defender(Unit, Each) }.
next_says(map, during(cc(led)), Modifier) :- doing(cc), cc_led(Modifier).
next_says(map, during(cc(halved)), yes) :- doing(cc), cc_halved.
next_says(map, during(cc(by(Unit))), yes) :- doing(cc), cc_attacker(Unit), not fell(Unit, _).
word(weights; led; halved).

% What the rest of the phase must know.

noting :- doing(cc), playing.
next_says(map, cc(struck(Unit)), yes) :- noting, cc_attacker(Unit), not vehicle(Unit).
next_says(map, cc(attacked(Unit)), yes) :- noting, cc_defender(Unit, _), not vehicle(Unit), not cc_by_vehicle(_).
next_says(map, cc(with(Man, Unit)), yes) :- noting, cc_attacker(Man), smc(Man), cc_attacker(Unit), mmc(Unit).
next_says(map, cc(alone(Man)), yes) :- noting, cc_attacker(Man), smc(Man), not mmc(Unit) : cc_attacker(Unit).
next_says(map, cc(alone(Man)), yes) :-
    noting, cc_defender(Man, _), smc(Man), not cc_sequential, not mmc(Unit) : cc_defender(Unit, _).

answerable(Unit) :- noting, not cc_sequential, cc_defender(Unit, _).
next_says(map, cc(stood(Unit)), Points) :- answerable(Unit), cc_points(Unit, Points).
next_says(map, cc(had(Unit, State)), yes) :-
    answerable(Unit), cc_is(Unit, State),
    State = (pinned; cx; double_time; ti; broken; dm; disrupted; wounded; unarmed; berserk; fanatic; withdrawing; guard).
next_says(map, cc(lurked(Unit)), yes) :- answerable(Unit), cc_halved, not known(Unit).
next_says(map, cc(crowd(Location, Camp)), Squads) :- answerable(_), cc_crowd(Location, Camp, Squads).
%! No phase is stated, so the result stands at once and no Melee is marked. With "phase close combat", {Unit} strikes back as it stood.
left_out(all, "A11.12") :- doing(cc), not playing, not cc_sequential, cc_defender(Unit, 1), not state(Unit, broken).

% Concealment. An Ambusher keeps it if he leaves no target standing.

shows_itself(Unit) :- doing(cc), cc_attacker(Unit), not fell(Unit, _), not cc_ambusher(Unit).
shows_itself(Unit) :- doing(cc_result, _, _), now(during(cc(by(Unit))), yes), now(during(cc(at(Other))), _), not finished(Other).
shows_itself(Unit) :- cc_lot(Unit), not finished(Unit).
%! {Unit} loses its concealment.
next_says("A11.19", state(Unit, State), none) :-
    shows_itself(Unit), state(Unit, State), State = (concealed; hidden; hidden_by_purchase).
newsworthy(state(Unit, concealed)) :- shows_itself(Unit).

clause("A18.12", "A MMC that rolls an Original 2 in Close Combat may create a leader, who joins that attack with his FP and modifier.").

lucky(Unit) :- cast(2), cc_attacker(Unit), mmc(Unit).
lucky(Unit) :- lucky_reaction(Unit).
worth(Unit, (Points, Range, Morale)) :- lucky(Unit), strength(Unit, Points, Range, Morale).
worth(Unit, (0, 0, 0)) :- lucky(Unit), not strength(Unit, _, _, _).
worth_less(Unit) :- worth(Unit, Figures), worth(Other, Each), (Figures, Other) < (Each, Unit).
parent(Unit) :- lucky(Unit), not worth_less(Unit).
%! assume: Of the MMC that attack, {Unit} has the highest BPV.
parent(Unit) :- parent(Unit), lucky(Other), Other != Unit.
tested(Unit) :- parent(Unit).
long_odds(Kill - 5) :- parent(_), cc_column(Kill), Kill < 5.
long_odds(-1) :- parent(_), cc_at_vehicle(Vehicle), afv(Vehicle).
%! A18.12: {Unit} has rolled an Original 2, so a leader may be created.
due((1, 0), promote(Unit, Morale, Drm)) :-
    parent(Unit), not fell(Unit, _), not state(Unit, prisoner), morale_level(Unit, Morale), Drm = #sum { Each : long_odds(Each) }.
next_says(map, during(cc(veteran(Leader))), yes) :- parent(Unit), at(Unit, Location), at(Leader, Location), leading(Leader).
next_says(map, during(cc(parent)), Unit) :- parent(Unit).
word(parent).
%! {Unit} was attacked first. If it creates a leader, that attack is to be figured again with him, which is not done here.
left_out(all, "A18.12") :- parent(Unit), cc_then(Unit).

cc_recruit(Leader) :-
    doing(cc_result, _, _), now(during(cc(parent)), Unit), at(Unit, Location), at(Leader, Location), leading(Leader),
    not now(during(cc(veteran(Leader))), yes).
heeded(Leader) :- cc_recruit(Leader), not state(Unit, berserk) : now(during(cc(by(Unit))), yes).
%! A18.12: {Leader} joins the attack, which takes his modifier of {Modifier:+} in place of any other leader's.
cc_recruit_drm(Modifier - Before) :- heeded(Leader), leadership(Leader, Modifier), now(during(cc(led)), Before).
cc_recruit_drm(0) :- doing(cc_result, _, _), not heeded(_).
next_says(map, cc(struck(Leader)), yes) :- cc_recruit(Leader), phase(close_combat).
next_says(map, cc(with(Leader, Unit)), yes) :- cc_recruit(Leader), phase(close_combat), now(during(cc(parent)), Unit).

% The result. cc_hit(Unit, Margin): how far the Final DR against it is under the Kill Number.

cc_cast(Total) :- doing(cc_result, _, _), rolled(cc, Total).
added(8) :- cc_recruit(_), now(during(cc(halved)), yes).
added(16) :- cc_recruit(_), not now(during(cc(halved)), yes).
added(0) :- doing(cc_result, _, _), not cc_recruit(_).
cc_weighs(Attack + More, Defence) :- added(More), now(during(cc(weights)), (Attack, Defence)).

final(Unit, Total + Drm + More) :- cc_cast(Total), now(during(cc(at(Unit))), (_, Drm)), cc_recruit_drm(More).
cc_hit(Unit, Number - Final) :- final(Unit, Final), cc_kill_number(Number).

% cc_lot(Unit): it bears a result that equals the Kill Number.
up_for(cc, (Position, Unit), Unit) :- cc_hit(Unit, 0), personnel(Unit), now(during(cc(at(Unit))), (Position, _)), not cc_capturing.
picks(cc, 1) :- up_for(cc, _, _).
cc_lot(Unit) :- selected(cc, Unit).

finished(Unit) :- cc_hit(Unit, Margin), Margin > 0.
finished(Unit) :- cc_lot(Unit), unit(Unit, (half_squad; crew)).
slain(Unit) :- finished(Unit), personnel(Unit), not cc_capturing.

%! A11.11: The Final DR against {Unit} is {Final}, under the Kill Number of {Number}.
due((2, Unit), eliminate(Unit)) :- slain(Unit), final(Unit, Final), cc_kill_number(Number), Final < Number.
%! A11.11: The Final DR against {Unit} is {Final}, which equals the Kill Number.
due((2, Unit), reduce(Unit)) :- cc_lot(Unit), final(Unit, Final), not cc_capturing.
%! A11.11: The Final DR against {Unit} is {Final}, over the Kill Number of {Number}.
cites(Unit) :- final(Unit, Final), cc_kill_number(Number), Final > Number, personnel(Unit).
%! A11.141: Nobody takes a LLMC for {Unit}, who falls in Close Combat.
cites(Unit) :- slain(Unit), leading(Unit).
next_says(map, cc(stopped(Unit)), yes) :- cc_lot(Unit), playing.

told :- cc_hit(Unit, Margin), Margin >= 0, personnel(Unit).
outcome(success, yes) :- told.
outcome(success, no) :- cc_hit(Unit, _), personnel(Unit), not told.
%! say: SUCCESS: the Close Combat attack takes effect, on a DR of {Total}.
headline(cc) :- told, cc_cast(Total).
%! say: NO SUCCESS: the Close Combat attack has no effect, on a DR of {Total}.
headline(cc) :- cc_hit(Unit, _), personnel(Unit), not told, cc_cast(Total).

due((8, 0), cc_release(Site)) :- doing(cc_result, Site, _), told, not playing, state(_, melee).

% A11.13: the weapons of the fallen.

%! A11.13: The coloured die is a 1, so the {Weapon} of {Unit} may be lost with it.
due((1, (Unit, Number)), cc_smash(Unit, Number, Kill)) :- slain(Unit), weapon(Unit, Number, Weapon), colored(cc, 1), cc_column(Kill).
%! If the coloured die is a 1, the weapons of {Unit} may be lost with it. Give the two dice, coloured first.
left_out(all, "A11.13") :- slain(Unit), weapon(Unit, _, _), cc_cast(Total), Total <= 7, not colored(cc, _).

rolls(smash(Unit, Number), one) :- doing(cc_smash, Unit, Number, _).
dispensable(smash(Unit, Number)) :- doing(cc_smash, Unit, Number, _), may_skip.
%! say: the {Weapon} of {Unit}
called(smash(Unit, Number)) :- doing(cc_smash, Unit, Number, _), weapon(Unit, Number, Weapon).
%! The dr for the {Weapon} of {Unit} is not given, so it is taken to survive.
left_out(all, "A11.13") :- unrolled(smash(Unit, Number)), weapon(Unit, Number, Weapon).
%! The dr is {Face}, so the {Weapon} of {Unit} is destroyed.
next_says("A11.13", weapon(Unit, Number), none) :-
    doing(cc_smash, Unit, Number, Kill), rolled(smash(Unit, Number), Face), Face <= Kill, weapon(Unit, Number, Weapon).
newsworthy(weapon(Unit, Number)) :- doing(cc_smash, Unit, Number, _).

clause("A11.22", "Infantry that rolls an Original 2 in Close Combat, or survives an Original 12 against it, may withdraw at once, unless it is pinned.").

next_says(map, cc(slip(Unit)), none) :- doing(cc), now(cc(slip(Unit)), yes).
may_slip(Unit) :- cc_cast(2), now(during(cc(by(Unit))), yes).
may_slip(Unit) :- cc_cast(12), now(during(cc(at(Unit))), _), not finished(Unit).
may_slip(Leader) :- heeded(Leader).
rooted(Unit) :- may_slip(Unit), state(Unit, (pinned; berserk; disrupted; prisoner)).
slips(Unit) :- may_slip(Unit), infantry(Unit), not rooted(Unit).
%! {Unit} may withdraw at once by Infiltration.
next_says("A11.22", cc(slip(Unit)), yes) :- slips(Unit).
newsworthy(cc(slip(Unit))) :- slips(Unit).
