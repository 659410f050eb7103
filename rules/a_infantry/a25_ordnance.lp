% A25: each nation's To Hit colour, batteries and Panzerfausts.

clause("A25.242", "Partisans' ordnance uses the red To Hit numbers.").
clause("A25.32", "American-built ordnance, whoever has it, uses the red To Hit numbers before 1944 and the black from then on.").
clause("A25.52", "French vehicles use the red To Hit numbers, and other French ordnance the black.").
clause("A25.6", "Italian ordnance uses the red To Hit numbers.").
clause("A25.79", "Finnish ordnance uses the red To Hit numbers.").
clause("A25.83", "Axis Minors use the red To Hit numbers, but Romanians, Hungarians and Slovaks use the black with German or Czech equipment.").
word(czech; supply; plentiful; date; class).

far_gun(Unit) :- gun_range(_, Unit, Range), Range > 6.
make_of(Unit, Maker) :- far_gun(Unit), rated(Unit, maker, Maker).
american_built(Unit) :- far_gun(Unit), nation(Unit, american).
american_built(Unit) :- make_of(Unit, american), not nation(Unit, partisan).
own_make(Unit, Nation) :- far_gun(Unit), nation(Unit, Nation), not american_built(Unit).

colour(Unit, black) :- own_make(Unit, german).
colour(Unit, black) :- own_make(Unit, Nation), commonwealth(Nation).
colour(Unit, red) :- own_make(Unit, russian).
%! A25.32: {Unit} is American-built, and from 1944 uses the black To Hit numbers.
colour(Unit, black) :- american_built(Unit), year(Year), Year >= 1944.
%! A25.32: {Unit} is American-built, and before 1944 uses the red To Hit numbers.
colour(Unit, red) :- american_built(Unit), year(Year), Year < 1944.
%! A25.242: {Unit} is in Partisan hands, and uses the red To Hit numbers.
colour(Unit, red) :- own_make(Unit, partisan).
%! A25.6: {Unit} is Italian, and uses the red To Hit numbers.
colour(Unit, red) :- own_make(Unit, italian).
%! A25.79: {Unit} is Finnish, and uses the red To Hit numbers.
colour(Unit, red) :- own_make(Unit, finnish).
%! A25.52: {Unit} is a French vehicle, and uses the red To Hit numbers.
colour(Unit, red) :- own_make(Unit, french), vehicle(Unit), not state(Unit, free_french).
%! A25.52: {Unit} is a French Gun, and uses the black To Hit numbers.
colour(Unit, black) :- own_make(Unit, french), not vehicle(Unit), not state(Unit, free_french).

well_supplied(romanian; hungarian; slovakian).
imported(Unit) :- make_of(Unit, (german; czech)).
% A described Gun may be an imported one, and "axis minor" may be any of the nations.
home_made(Unit) :- far_gun(Unit), rated(Unit, dates, _), not imported(Unit).
home_made(Unit) :- make_of(Unit, _), not imported(Unit).
%! A25.83: {Unit} is German or Czech equipment, and uses the black To Hit numbers.
colour(Unit, black) :- own_make(Unit, Nation), well_supplied(Nation), imported(Unit).
%! A25.83: {Unit} is of an Axis Minor, and uses the red To Hit numbers.
colour(Unit, red) :- own_make(Unit, Nation), axis_minor_nation(Nation), home_made(Unit).
%! A25.83: {Unit} is of an Axis Minor, and uses the red To Hit numbers.
colour(Unit, red) :- own_make(Unit, (bulgarian; croatian)).

% OBA.

clause("A25.33", "An American battery has Plentiful Ammunition, unless a scenario says otherwise.").
clause("A25.78", "A Finnish Draw Pile has six black chits and three red until 1940, and seven black from 1941. From 1943 it has Plentiful Ammunition, except against Germans.").

%! A25.33: The battery is American, so it has Plentiful Ammunition unless its "supply" is stated.
ammunition_supply(plentiful) :- oba_nation(american), not oba_figure(supply, _).
finnish_pile :- oba_nation(finnish), act(_, battery_access), not oba_figure(chits, _).
finnish_pile :- oba_nation(finnish), oba_draws(_), not oba_figure(chits, _).
%! A25.78: In {Year} a Finnish battery has six black chits and three red.
national_pile(finnish, 6, 3) :- finnish_pile, year(Year), Year <= 1940.
%! A25.78: In {Year} a Finnish battery has seven black chits and three red.
national_pile(finnish, 7, 3) :- finnish_pile, year(Year), Year > 1940.
%! A25.78: From 1943 a Finnish battery has Plentiful Ammunition, unless it faces Germans or its "supply" is stated.
ammunition_supply(plentiful) :- finnish_pile, year(Year), Year >= 1943, not oba_figure(supply, _).
%! A25.53: The battery is Free French, and so has the British Draw Pile.
national_pile(french, 8, 2) :- state(Unit, free_french), oba_caller(_, Unit).
%! The Early War Doctrine denies Russian OBA its Accuracy dr, and there is no rule here for that.
not_covered(Act, "A25.212") :-
    now(early_war_doctrine, yes), oba_nation(russian), oba_caller(Act, _), oba_aim(Hex), not oba_registered(Hex).
%! The radio of {Unit} is captured, so it cannot be used.
lawful_says("A21.1", Act, captured, barred) :- captured_arm(Unit, Number), weapon(Unit, Number, radio), oba_caller(Act, Unit).

% Panzerfausts.

clause("A25.76", "Elite and first line Finnish MMC have Panzerfausts from July 1944, with a range of one hex.").
clause("A25.85", "Romanian squads and half-squads have Panzerfausts from March 1944, and Hungarian ones from June. The range is one hex until June 1944, and then two.").

% faust_issue(Nation, Clause, Month of 1944)
faust_issue(finnish, "A25.76", 7; romanian, "A25.85", 3; hungarian, "A25.85", 6).
faust(Attempt, Unit, Clause, Month) :- launches(Attempt, Unit, panzerfaust), nation(Unit, Nation), faust_issue(Nation, Clause, Month).
date_asked(1944, Month) :- faust(_, _, _, Month).
date_asked(1944, 6) :- faust(Attempt, Unit, "A25.85", _), fire_range(Attempt, Unit, 2).
impossible :- faust(_, _, _, _), dated_from(1944, Late), dated_before(1944, Early), Early < Late.

%! The nation of {Unit} has no Panzerfausts before {Month}/1944.
permit_says(Clause, Attempt, date, barred) :- faust(Attempt, Unit, Clause, Month), dated_before(1944, Month).
%! The nation of {Unit} has Panzerfausts from {Month}/1944.
permit_says(Clause, Attempt, date, allowed) :- faust(Attempt, Unit, Clause, Month), dated_from(1944, Month).
issued_to(Unit) :- faust(_, Unit, "A25.76", _), mmc(Unit), not rated(Unit, class, Class) : Class = (second_line; green; conscript).
issued_to(Unit) :- faust(_, Unit, "A25.85", _), unit(Unit, (squad; half_squad)).
%! {Unit} is not one of the units of its nation that have Panzerfausts.
permit_says(Clause, Attempt, class, barred) :- faust(Attempt, Unit, Clause, _), not issued_to(Unit).
faust_range(Attempt, Unit, "A25.76", 1) :- faust(Attempt, Unit, "A25.76", _).
faust_range(Attempt, Unit, "A25.85", 1) :- faust(Attempt, Unit, "A25.85", _), dated_before(1944, 6).
faust_range(Attempt, Unit, "A25.85", 2) :- faust(Attempt, Unit, "A25.85", _), not dated_before(1944, 6).
%! A Panzerfaust of this nation's has a range of only {Reach} at this date.
permit_says(Clause, Attempt, range(nation), barred) :- faust_range(Attempt, Unit, Clause, Reach), fire_range(Attempt, Unit, Range), Range > Reach.
%! The PF Check of {Unit} needs a Final dr of 2 or less, with its nation's drm, and its side's shots are limited. Neither is checked.
left_out(all, Clause) :- faust(Attempt, Unit, Clause, _), attack(Attempt).

%! From July 1943 {Unit} could first try for an anti-tank magnetic mine, which is not offered here.
left_out(all, "A25.87") :-
    nation(Unit, romanian), cc_live, cc_at_vehicle(_), cc_attacker(Unit), unit(Unit, (squad; half_squad)),
    rated(Unit, class, (elite; first_line)), not year(Year) : Year = 1930..1942.
