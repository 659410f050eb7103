% The publisher's answers on Heat of Battle, heroes and berserk units.

clause("Q&A on A15.1 (order)", "A leader's Heat of Battle is settled before the next unit checks. If he goes berserk he still helps the others against that attack, and their Berserk TC come after it.").

%! Q&A on A15.1 (order): {Leader} has just gone berserk, but helps until this attack has been resolved.
leader_help(Unit, Modifier) :- state(Leader, berserk), helped_by(Unit, Leader, Modifier).

clause("Q&A on A15.23 (captured)", "A hero who fires a captured Gun has the penalties of captured use twice.").

%! Q&A on A15.23 (captured): {Hero} is a hero and {Gun} is captured, so the penalties apply twice.
ill_served(Attempt, Gun, unqualified) :-
    state(Gun, captured), mans(Hero, Gun), valiant(Hero), ill_served(Attempt, Gun, unqualified).

clause("Q&A on A15.4 (new leader)", "A leader whom a berserk unit creates in Close Combat is not berserk. He gives that attack no modifier, and cannot withdraw without the unit.").

%! Q&A on A15.4 (new leader): {Leader} is not berserk, but gives {Unit} no modifier, and cannot withdraw without it.
cites(Leader) :- state(Unit, berserk), now(during(cc(by(Unit))), yes), cc_recruit(Leader).

clause("Q&A on A15.42 (mol)", "A berserk unit that would be broken by its own MOL is not Reduced instead.").

%! Q&A on A15.42 (mol): The coloured 6 voids the fire of {Unit}, which is berserk, but neither breaks nor Reduces it.
cites(Unit) :- state(Unit, berserk), dropped_by(_, Unit).

clause("Q&A on A15.431 (last seen)", "A berserk unit with no Known enemy in its LOS charges the Location where it last saw one, in either side's turn.").

%! Q&A on A15.431 (last seen): {Unit} last saw a Known enemy in {Location}.
last_seen(Unit, Location) :- state(Unit, berserk), detail(Unit, charging, Location).

clause("Q&A on A15.431 (armored assault)", "Berserk Infantry cannot use Armored Assault. If it goes berserk during one, it charges at once.").

%! {Unit} is berserk and must charge, so it cannot use Armored Assault.
may_says("Q&A on A15.431 (armored assault)", (Unit, armored_assault), berserk, barred) :-
    state(Unit, berserk), may_asked((Unit, armored_assault)).
%! {Unit} leaves the Armored Assault, and must charge before the others go on.
next_says("Q&A on A15.431 (armored assault)", state(Unit, armored_assault), none) :-
    state(Unit, armored_assault), maddened(Unit), phase(movement).
next_says(map, detail(Unit, assault_with), none) :- state(Unit, armored_assault), maddened(Unit), phase(movement).
newsworthy(state(Unit, armored_assault)) :- state(Unit, armored_assault), maddened(Unit).

clause("Q&A on A15.432 (prep fire)", "A unit that goes berserk after it has Prep Fired neither charges in that turn nor Prep Fires again.").

%! {Unit} has Prep Fired, so although it is berserk it does not charge.
may_says("Q&A on A15.432 (prep fire)", (Unit, move), fired, barred) :-
    state(Unit, berserk), state(Unit, prep_fired), may_asked((Unit, move)).

clause("Q&A on A15.46 (group)", "Only the fire group, or the one Close Combat attack, that a berserk unit is part of can return it to Good Order.").

% In sequential Close Combat, an attack that comes after the others may still eliminate all who are left.
aside(Unit) :-
    state(Unit, berserk), doing(cc), playing, not doer(_, Unit), doer(_, Other), friends(Unit, Other),
    at(Unit, Location), cc_defender(Enemy, _), at(Enemy, Location), known(Enemy).
next_says(map, detail(Unit, outshone), yes) :- aside(Unit), not cc_sequential.
next_says(map, detail(Unit, outshone), yes) :- aside(Unit), detail(Unit, at_grips, yes).
next_says(map, detail(Unit, outshone), none) :- ending(close_combat), detail(Unit, outshone, _).
quiet_detail(outshone).
word(outshone).
%! Q&A on A15.46 (group): The attack of {Unit} was not on every Known enemy there, so it stays berserk.
cites(Unit) :- ending(close_combat), detail(Unit, outshone, yes), detail(Unit, at_grips, yes), state(Unit, berserk).

clause("Q&A on A15.46 (mol)", "To destroy an AFV with a MOL does not return a berserk unit to Good Order.").

%! Q&A on A15.46 (mol): A MOL against an AFV is not TPBF, so {Unit} stays berserk.
cites(Unit) :- rages_at_armor(Unit, mol).
