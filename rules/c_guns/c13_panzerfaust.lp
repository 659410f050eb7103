% C13.3: the Panzerfaust and PFk. One that is on its firer's line is taken as found. Any other takes a PF Check.

clause("C13.3", "Any German Infantry may have a Panzerfaust from October 1943. From August a special rule can give it the PFk.").
clause("C13.31", "A unit in Good Order finds a Panzerfaust on a dr of 3 or less, and an Original 6 pins it. That uses a support weapon. The shot harms one unit only, and a side has only so many.").
clause("C13.35", "A leader can add his modifier to the To Hit DR of one Panzerfaust.").

faust_kind(panzerfaust; pfk).
no_residue(pfk).
fausts(Attempt, Unit) :- launches(Attempt, Unit, Weapon), faust_kind(Weapon).

in_hand(Attempt) :- with(Attempt, Weapon), faust_kind(Weapon), actor(Attempt, Unit), weapon(Unit, _, Weapon).
would_look(Attempt, Unit, Weapon) :- with(Attempt, Weapon), faust_kind(Weapon), not in_hand(Attempt), first_hand(Attempt, Unit).
%! C13.3: {Unit} is German Infantry, and may have a Panzerfaust.
looks_for(Attempt, Unit, panzerfaust) :- would_look(Attempt, Unit, panzerfaust), nation(Unit, german), personnel(Unit).
%! assume: A special rule gives the Germans the PFk.
looks_for(Attempt, Unit, pfk) :- would_look(Attempt, Unit, pfk), nation(Unit, german), personnel(Unit).
%! The PF Check of {Unit} is its nation's own, and has no rule here. If it has passed one, state it "with panzerfaust".
not_covered(Attempt, Clause) :- foreign_check(Attempt, Unit, Clause).
foreign_check(Attempt, Unit, Clause) :-
    would_look(Attempt, Unit, panzerfaust), nation(Unit, Nation), (Nation, Clause) = (finnish, "A25.76"; (romanian; hungarian), "A25.85").
built_in(Attempt, panzerfaust) :- foreign_check(Attempt, _, _).

searches(Attempt, Unit) :- looks_for(Attempt, Unit, Weapon), faust_kind(Weapon).
%! Whether {Unit} can have a Panzerfaust turns on the date. State the year.
not_covered(Attempt, "C13.3") :- searches(Attempt, Unit), not year(_).
date_asked(1943, 10) :- searches(_, _), year(1943).
date_asked(1943, 8) :- looks_for(_, _, pfk), year(1943).
impossible :- searches(_, _), dated_from(1943, 10), dated_before(1943, 8).
%! There is no {Weapon} before {Month}/1943.
permit_says("C13.3", Attempt, date(Weapon), barred) :-
    looks_for(Attempt, _, Weapon), (Weapon, Month) = (panzerfaust, 10; pfk, 8), dated_before(1943, Month).

check_clause(Attempt, "C13.31") :- searches(Attempt, _).
%! {Unit} must first find one, on a Final dr of 3 or less. An Original 6 pins it.
permit_says("C13.31", Attempt, weapon_check, allowed) :- searches(Attempt, Unit).
%! It is August or September 1943: +1.
finding_says("C13.31", Attempt, date, 1) :- searches(Attempt, _), year(1943), dated_before(1943, 10).
%! It is 1945: -1.
finding_says("C13.31", Attempt, date, -1) :- searches(Attempt, _), year(1945).
found_leads(Attempt, to_hit) :- searches(Attempt, _).
lacking_leads(Attempt, no_shot) :- searches(Attempt, _).
%! say: the PF Check
called(weapon_check) :- searches(_, _), underway.

fumbles(Unit) :- searches(Attempt, Unit), primary(Attempt), rolled(weapon_check, 6).
dauntless(Unit) :- fumbles(Unit), unit(Unit, hero).
dauntless(Unit) :- fumbles(Unit), state(Unit, (berserk; heroic)).
%! An Original 6 on its PF Check pins {Unit}.
next_says("C13.31", state(Unit, pinned), yes) :- fumbles(Unit), not state(Unit, pinned).
newsworthy(state(Unit, pinned)) :- fumbles(Unit).
%! C13.31: {Unit} is pinned already, so an Original 6 on its PF Check breaks it.
due((1, 0), break(Unit)) :- fumbles(Unit), state(Unit, pinned), not dauntless(Unit).
%! C13.31: {Unit} is pinned already and cannot break, so an Original 6 on its PF Check Reduces it.
due((1, 0), reduce(Unit)) :- dauntless(Unit), state(Unit, pinned).

% The side's stock, if it is stated.
handles(panzerfausts, any).
stock(Attempt, Nation, Left) :- now(panzerfausts(Nation), Left), searches(Attempt, Unit), nation(Unit, Nation).
%! The side has fired all its Panzerfausts.
permit_says("C13.31", Attempt, stock, barred) :- stock(Attempt, _, 0).
next_says("C13.31", panzerfausts(Nation), Left - 1) :- stock(Attempt, Nation, Left), primary(Attempt), reached(Attempt, to_hit).
%! The side's Panzerfaust shots are not counted. State how many are left, as in "german panzerfausts 6".
left_out(all, "C13.31") :- playing, searches(Attempt, _), primary(Attempt), reached(Attempt, to_hit), not stock(Attempt, _, _).
%! The {Weapon} of {Unit} has one shot, and is used up.
next_says("C13.36", weapon(Unit, Number), none) :-
    playing, fausts(Attempt, Unit), primary(Attempt), wields(Attempt, Unit, Number, Weapon), weapon(Unit, Number, Weapon).

%! The leader helps the Panzerfaust to hit, and that is all that he directs.
permit_says("C13.35", Attempt, leadership, allowed) :- fausts(Attempt, _), directed(Attempt).

clause("C13.32", "A Panzerfaust reaches one hex, two from June 1944, and three in 1945.").

faust_reach(1) :- year(Year), Year < 1944.
faust_reach(1) :- year(1944), season(Month), Month < 6.
faust_reach(2) :- year(1944), season(Month), Month >= 6.
faust_reach(3) :- year(Year), Year > 1944.
faust_reach(Reach) :- supposing(faust, Reach).
word(faust).

%! the date gives a Panzerfaust a range of {Reach}
unknown(faust, Reach) :-
    launches(Attempt, Unit, panzerfaust), fire_range(Attempt, Unit, Range), Range > 1, not year(_), Reach = 1..3.

%! At this date a Panzerfaust has a range of only {Reach}.
permit_says("C13.32", Attempt, range, barred) :-
    launches(Attempt, Unit, panzerfaust), fire_range(Attempt, Unit, Range), faust_reach(Reach), Range > Reach.

%! A Panzerfaust harms only one unit.
permit_says("C13.31", Attempt, aim, barred) :-
    fausts(Attempt, _), incidental(Attempt), at_unit(Attempt, _).

%! {Target} mans no weapon, so Random Selection decides whether a hit harms it or {Other}. It is taken to fall on {Target}.
left_out(all, "C13.31") :-
    fausts(Attempt, _), attack(Attempt), at_unit(Attempt, Target), infantry(Target), not singled_out(Target), at(Target, Location),
    at(Other, Location), infantry(Other), friends(Target, Other), Other != Target.
singled_out(Target) :- fausts(Attempt, _), at_unit(Attempt, Target), known(Target), weapon(Target, _, _).
singled_out(Target) :- fausts(Attempt, _), at_unit(Attempt, Target), known(Target), mans(Target, _).

clause("C13.36", "A Panzerfaust's Original To Hit DR of 12, or 11 if Inexperienced, misses and Reduces its firer. An Original 12 for effect does nothing.").

misfires(Attempt, 12) :- fausts(Attempt, _).
misfires(Attempt, 11) :- fausts(Attempt, Unit), inexperienced(Unit).
%! C13.36: The Panzerfaust goes wrong, and {Unit} suffers Casualty Reduction.
due((1, 0), reduce(Unit)) :-
    primary(Attempt), threw(Attempt, to_hit, dr(Total, _)), misfires(Attempt, Total), fausts(Attempt, Unit).

fizzles(Attempt, 12) :- attack(Attempt), fausts(Attempt, _).
%! C13.36: An Original 12 for effect is a dud.
falls(Attempt, Grade, dr(12, yes), dud) :-
    attack(Attempt), fausts(Attempt, _), column(Attempt, Grade, _).
marks(Attempt, dud, result(dud)) :- attack(Attempt), fausts(Attempt, _), at_unit(Attempt, _).
