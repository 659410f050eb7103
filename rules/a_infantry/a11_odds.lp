% A11.11: the odds, DRM and Kill Number of an attack on Personnel. FP is counted in sixteenths.

clause("A11.11", "The odds of attacking to defending FP are rounded down to a column. A Final DR under its Kill Number eliminates the defenders, and one equal to it Reduces one of them.").
clause("A11.16", "A broken unit cannot attack. It defends at full strength, at -2. In Melee it must try to withdraw, unless Disrupted or a Guard, and is eliminated if it cannot.").
clause("A11.19", "An attack on a concealed unit is halved. A unit loses its concealment in Close Combat by attacking or by being Reduced.").

on_foot :- cc_live, not cc_at_vehicle(_), not cc_by_vehicle(_).

% cc_points(Unit, Points)
cc_points(Unit, Points) :- cc_party(Unit), now(cc(stood(Unit)), Points).
fresh(Unit) :- cc_party(Unit), not cc_then(Unit).
%! A11.14: {Unit} is a SMC, with 1 FP.
cc_points(Unit, 1) :- fresh(Unit), smc(Unit).
%! A20.5: {Unit} is unarmed, and has 1 FP.
cc_points(Unit, 1) :- fresh(Unit), mmc(Unit), state(Unit, unarmed).
cc_points(Unit, Points) :- fresh(Unit), mmc(Unit), strength(Unit, Points, _, _), not state(Unit, unarmed).
%! The figures of {Unit} are not stated: give them, as in "squad 4-6-7".
not_covered(all, "A1.2") :- on_foot, cc_party(Unit), mmc(Unit), not cc_points(Unit, _).

% cc_halving(Unit): how often its own attack is halved.
topic(cc_halving, additive).
cc_halving_asked(Unit) :- on_foot, cc_attacker(Unit).
%! {Unit} is pinned, so it attacks at half strength.
cc_halving_says("A7.8", Unit, pinned, 1) :- cc_halving_asked(Unit), cc_is(Unit, pinned).
%! {Unit} guards prisoners, so it attacks at half strength.
cc_halving_says("A20.52", Unit, guard, 1) :- cc_halving_asked(Unit), cc_is(Unit, guard).
cc_halving_says(map, Unit, concealed, 1) :- cc_halving_asked(Unit), cc_halved.
%! A11.19: {Unit} is concealed, so the attack is halved.
cc_halved :- cc_live, cc_defender(Unit, _), not known(Unit), not cc_boxed(Unit), not ambushed(Unit).
ambushed(Unit) :- cc_defender(Unit, _), cc_site(Unit, Site), cc_ambush_in(Site), not cc_ambusher(Unit).
%! assume: {Unit} declines to attack, and so stays concealed. If it attacks, put its line first.
cc_halved :- cc_halved, cc_defender(Unit, _), not known(Unit), not cc_sequential.

cc_weighs(Attack, Defence) :-
    on_foot, Defence > 0,
    Attack = #sum { 16 * Points / 2 ** Times, Unit : cc_halving(Unit, Times), cc_points(Unit, Points) },
    Defence = #sum { 16 * Points, Unit : cc_defender(Unit, _), cc_points(Unit, Points) }.

% odds_row(Attack, Defence, Kill): the black Kill Numbers.
odds_row(1, 8, 1; 1, 6, 2; 1, 4, 3; 1, 2, 4; 1, 1, 5; 3, 2, 6; 2, 1, 7; 3, 1, 8; 4, 1, 9; 6, 1, 10; 8, 1, 11; 10, 1, 12).
cc_column(13) :- cc_weighs(Attack, Defence), Attack > 10 * Defence.
cc_column(Best) :-
    cc_weighs(Attack, Defence), Attack <= 10 * Defence,
    Best = #max { 0; Kill : odds_row(Top, Bottom, Kill), Attack * Bottom >= Defence * Top }.
%! A11.11: [decides] The odds round down to {Top}-{Bottom}.
ratio(dashed(Top, Bottom)) :- cc_column(Kill), odds_row(Top, Bottom, Kill).
%! A11.11: [decides] The odds are worse than 1-8.
ratio(under(dashed(1, 8))) :- cc_column(0).
%! A11.11: [decides] The odds are better than 10-1.
ratio(over(dashed(10, 1))) :- cc_column(13).
cc_kill_number(Kill) :- cc_column(Kill), not cc_hand.
cc_kill_number(Kill + 2) :- cc_column(Kill), cc_hand.

% cc_drm(Unit): the DRM against each defender, whether Personnel or a vehicle.
topic(cc_drm, additive).
cc_aimed(Unit) :- cc_live, cc_defender(Unit, _).
cc_drm_asked(Unit) :- cc_aimed(Unit).
word(tired; wire; crowd; ambush).

%! {Unit} is broken: -2 against it.
cc_drm_says("A11.16", Unit, broken, -2) :- cc_aimed(Unit), state(Unit, broken).
%! {Unit} is CX: -1 against it.
cc_drm_says("A4.51", Unit, cx, -1) :- cc_aimed(Unit), state(Unit, (cx; double_time)).
%! {Attacker} is CX: +1.
cc_drm_says("A4.51", Unit, tired, 1) :- cc_aimed(Unit), cc_attacker(Attacker), cc_is(Attacker, (cx; double_time)).
%! {Unit} is TI: -1 against it.
cc_drm_says("A4.8", Unit, ti, -1) :- cc_aimed(Unit), state(Unit, ti).
%! {Attacker} is TI: +1.
cc_drm_says("A4.8", Unit, own(ti), 1) :- cc_aimed(Unit), cc_attacker(Attacker), cc_is(Attacker, ti).
minds_wire(Unit) :- cc_live, cc_party(Unit).
%! {Unit} is on the wire: -1 against it.
cc_drm_says("B26.31", Unit, wire, -1) :- cc_aimed(Unit), on_wire(Unit).
%! {Attacker} is on the wire: +1.
cc_drm_says("B26.31", Unit, own(wire), 1) :- cc_aimed(Unit), cc_attacker(Attacker), on_wire(Attacker).
%! The attackers have made an Ambush: -1.
cc_drm_says("A11.4", Unit, ambush, -1) :- cc_aimed(Unit), cc_attacker(Attacker), cc_ambusher(Attacker).
%! The side of {Unit} has made an Ambush: +1 against it.
cc_drm_says("A11.4", Unit, ambush, 1) :- cc_aimed(Unit), cc_ambusher(Unit).

% cc_crowd(Location, Camp, Squads): by how much that side is overstacked, or was when simultaneous attacks began.
cc_crowd(Location, Camp, Squads) :- cc_live, now(cc(crowd(Location, Camp)), Squads).
cc_crowd(Location, Camp, (Halves + Men / 5 - 5) / 2) :-
    cc_live, cc_scene(Location), cc_fighter(_, Location, Camp), not now(cc(crowd(Location, Camp)), _), Halves + Men / 5 > 6,
    Halves = #sum { Size, Unit : cc_fighter(Unit, Location, Camp), bulk(Unit, Size), not cc_boxed(Unit) },
    Men = #count { Unit : cc_fighter(Unit, Location, Camp), smc(Unit), not cc_boxed(Unit) }.
crowded(Unit, Squads) :- cc_crowd(Location, Camp, Squads), cc_party(Unit), personnel(Unit), at(Unit, Location), camp(Unit, Camp).
%! The attackers are overstacked: {Squads:+}.
cc_drm_says("A5.12", Unit, own(crowd), Squads) :- cc_aimed(Unit), cc_attacker(Attacker), crowded(Attacker, Squads).
%! The side of {Unit} is overstacked: {Drm:+} against it.
cc_drm_says("A5.131", Unit, crowd, Drm) :- cc_aimed(Unit), crowded(Unit, Squads), Drm = -Squads.
%! There is no rule here for how {Gun} and its crew count toward overstacking in Close Combat.
not_covered(all, "A5.5") :- cc_crowd(Location, Camp, _), cc_fighter(Gun, Location, Camp), manned_weapon(Gun).

clause("A11.141", "One leader who does not attack alone, or with a berserk unit, may add his modifier to the attack. Nobody in Close Combat takes a LLMC or LLTC.").

raging :- cc_attacker(Unit), cc_is(Unit, berserk).
follower(Leader, Unit) :- cc_live, cc_attacker(Leader), leading(Leader), cc_attacker(Unit), Unit != Leader.
sway_asked((Leader, Unit)) :- follower(Leader, Unit).
% Partisans and regulars do not heed each other's leaders (A25.24).
foreign(Leader) :- follower(Leader, Unit), is_partisan(Unit), not is_partisan(Leader), not unit(Leader, commissar).
foreign(Leader) :- follower(Leader, Unit), is_partisan(Leader), not is_partisan(Unit).
% A wound from a simultaneous attack does not count yet.
just_wounded(Leader) :- follower(Leader, _), state(Leader, wounded), not cc_is(Leader, wounded).
offers(Leader, Worst - Wound) :-
    follower(Leader, _), not raging, not foreign(Leader), not cc_is(Leader, pinned), Worst > -9,
    Worst = #max { -9; Modifier : follower(Leader, Unit), sway((Leader, Unit), Modifier) },
    Wound = #count { 1 : just_wounded(Leader) }.
% A heroic leader gives his modifier or a hero's -1, but not both.
of_use(Leader, Modifier) :- offers(Leader, Modifier), Modifier < 0, not valiant(Leader).
of_use(Leader, Modifier) :- offers(Leader, Modifier), Modifier < -1.
bettered(Leader) :- of_use(Leader, Modifier), of_use(Other, Each), (Each, Other) < (Modifier, Leader).
directs(Leader, Modifier) :- of_use(Leader, Modifier), not bettered(Leader).
cc_led(Modifier) :- directs(_, Modifier).
cc_led(0) :- cc_live, not directs(_, _).

%! {Leader} directs the attack: {Modifier:+}.
cc_drm_says("A11.141", Unit, leadership, Modifier) :- cc_aimed(Unit), directs(Leader, Modifier).
%! {Leader} attacks alone, so his modifier does not apply.
cc_drm_says("A11.141", Unit, leadership, 0) :- cc_aimed(Unit), cc_attacker(Leader), leading(Leader), not follower(Leader, _).
%! A berserk unit attacks with {Leader}, so his modifier does not apply.
cc_drm_says("A11.141", Unit, leadership, 0) :- cc_aimed(Unit), follower(Leader, _), raging.
%! {Leader} is pinned, so his modifier does not apply.
cc_drm_says("A7.831", Unit, unheard(Leader), 0) :- cc_aimed(Unit), follower(Leader, _), cc_is(Leader, pinned).
%! {Hero} is heroic: -1.
cc_drm_says("A15.24", Unit, hero(Hero), -1) :- cc_aimed(Unit), cc_attacker(Hero), valiant(Hero), not directs(Hero, _).

% The answer. Where the defenders' DRM differ, `drm` and `kill` hold for all of them, and `reduce` for at least one.

% cc_terms(Kill, Reduce): the highest Original DR for each, which may lie outside 2 to 12.
hardest(Drm) :- cc_aimed(_), Drm = #max { -99; Each : cc_drm(_, Each) }, Drm > -99.
easiest(Drm) :- cc_aimed(_), Drm = #min { 99; Each : cc_drm(_, Each) }, Drm < 99.
cc_terms(Number - Most - 1, Number - Least) :- cc_kill_number(Number), hardest(Most), easiest(Least).
mixed_drm :- hardest(Most), easiest(Least), Most != Least.

% cc_roll(Name, Need): a field that is a roll.
cc_roll(kill, Kill; reduce, Reduce) :- cc_terms(Kill, Reduce).
cc_roll(of(Unit, kill), Number - Drm - 1; of(Unit, reduce), Number - Drm) :- mixed_drm, cc_kill_number(Number), cc_drm(Unit, Drm).
field(Act, Name, Need) :- act(Act, cc), cc_roll(Name, Need), 2 <= Need <= 12.
field(Act, Name, 12) :- act(Act, cc), cc_roll(Name, Need), Need > 12.
field(Act, Name, none) :- act(Act, cc), cc_roll(Name, Need), Need < 2.
field(Act, ratio, Ratio) :- act(Act, cc), ratio(Ratio).
field(Act, firepower, sixteenths(Attack); Act, defence, sixteenths(Defence)) :- act(Act, cc), cc_weighs(Attack, Defence).
field(Act, kill_number, Number) :- act(Act, cc), cc_kill_number(Number).
field(Act, drm, Drm) :- act(Act, cc), hardest(Drm).
field(Act, of(Unit, drm), Drm) :- act(Act, cc), mixed_drm, cc_drm(Unit, Drm).
field(Act, odds, chance(success); Act, reduce_odds, chance(casualty)) :- act(Act, cc), not not cc_terms(_, _).
word(ratio; defence; kill_number; reduce; reduce_odds; odds; dice).

opens(Act, dice) :- act(Act, cc), cc_terms(_, _), not underway.
calls(Act, dice, dice, two) :- act(Act, cc), opens(Act, dice).
leads(Act, dice, dr(Total, Doubles), total(Total)) :- act(Act, cc), opens(Act, dice), roll(dr(Total, Doubles)).
marks(Act, total(Total), success) :- act(Act, cc), opens(Act, dice), cc_terms(Kill, _), Total = 2..12, Total <= Kill.
marks(Act, total(Total), casualty) :- act(Act, cc), opens(Act, dice), cc_terms(_, Reduce), Total = 2..12, Total <= Reduce.

%! The odds leave out the leader that an Original 2 may create, who could change the result of that DR.
left_out(all, "A18.12") :- cc_terms(Kill, _), Kill <= 2, cc_attacker(Unit), mmc(Unit), not underway.

deed(capture) :- cc_capturing.
deed(eliminate) :- cc_live, not cc_capturing.
lesser_deed(partial_capture) :- cc_capturing.
lesser_deed(casualty_reduction) :- cc_live, not cc_capturing.
word(eliminate; partial_capture; casualty_reduction).
%! say: LEGAL: <firepower> to <defence> is <ratio>, Kill Number {Number}, DRM {Drm:+}. It takes an Original DR of <kill> or less to {Deed}: <odds>. {Less:title} or better takes <reduce> or less: <reduce_odds>.
verdict(Act) :- act(Act, cc), ratio(_), cc_kill_number(Number), hardest(Drm), cc_terms(Kill, _), Kill >= 2, deed(Deed), lesser_deed(Less).
%! say: LEGAL: <firepower> to <defence> is <ratio>, Kill Number {Number}, DRM {Drm:+}. No DR will {Deed} all the defenders. {Less:title} takes an Original DR of <reduce> or less: <reduce_odds>.
verdict(Act) :-
    act(Act, cc), ratio(_), cc_kill_number(Number), hardest(Drm), cc_terms(Kill, Reduce), Kill < 2, Reduce >= 2, deed(Deed),
    lesser_deed(Less).
%! say: LEGAL: <firepower> to <defence> is <ratio>, Kill Number {Number}, DRM {Drm:+}. No DR has any effect.
verdict(Act) :- act(Act, cc), ratio(_), cc_kill_number(Number), hardest(Drm), cc_terms(_, Reduce), Reduce < 2.
