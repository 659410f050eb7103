% C8.12 and C8.3: when a Gun can have APCR, APDS and HEAT at all.

clause("C8.3", "A Gun can have HEAT from May 1942 if it is German, and from 1943 if it is American, British or Russian.").

rare_round(Attempt, Unit, Type) :- with(Attempt, Type), Type = (heat; apcr; apds), armed_with_gun(Attempt, Unit), not stated(Unit, ammunition(Type)).
too_early(Unit) :- rare_round(_, Unit, heat), nation(Unit, german), year(Year), Year < 1942.
too_early(Unit) :- rare_round(_, Unit, heat), nation(Unit, german), year(1942), month(Month), Month < 5.
too_early(Unit) :- rare_round(_, Unit, heat), nation(Unit, (american; british; russian)), year(Year), Year < 1943.
%! At this date the nation of {Unit} has no HEAT.
permit_says("C8.3", Attempt, ammunition, barred) :- rare_round(Attempt, Unit, heat), too_early(Unit).

clause("C8.12", "The Ammunition Supply Chart says which Guns have APCR or APDS, and in which years.").

% supply(Type, Nation, Calibre, Barrel, First month, Last month)
supply(
    apcr, german, (37; 47; 50; 88), long, 194101, 194412; apcr, german, 50, normal, 194101, 194412;
    apcr, german, (75; 76), long, 194201, 194412; apcr, german, (28; 40), very_long, 193901, 194512;
    apcr, american, 76, long, 194408, 194512; apcr, american, 90, long, 194501, 194512;
    apcr, russian, (45; 76), (long; very_long), 194201, 194512; apcr, russian, 57, very_long, 194301, 194512;
    apcr, russian, 85, long, 194301, 194512; apds, british, 57, long, 194406, 194512;
    apds, british, 76, very_long, 194409, 194512
).
date(100 * Year + Month) :- rare_round(_, _, _), year(Year), month(Month).
date(100 * Year + Month) :- rare_round(_, _, _), year(Year), not month(_), Month = 1..12.
listed_for(Attempt, First, Last) :-
    rare_round(Attempt, Unit, Type), nation(Unit, Nation), gun(Unit, Calibre, Barrel), supply(Type, Nation, Calibre, Barrel, First, Last).
in_season(Attempt) :- listed_for(Attempt, First, Last), date(Date), First <= Date <= Last.
in_season(Attempt) :- listed_for(Attempt, _, _), not year(_).
in_season(Attempt) :- rare_round(Attempt, Unit, Type), rated(Unit, ammunition(Type), _).
%! At this date {Unit} has no {Type}.
permit_says("C8.12", Attempt, ammunition, barred) :- rare_round(Attempt, Unit, Type), listed_for(Attempt, _, _), not in_season(Attempt).
%! The Ammunition Supply Chart gives {Unit} no {Type}. If it has some, state its Depletion Number, as in "apcr depletion 5".
not_covered(Attempt, "C8.12") :- rare_round(Attempt, Unit, Type), Type != heat, not listed_for(Attempt, _, _), not in_season(Attempt).

%! assume: The Gun has an {Type} round at this date: the odds leave out its Depletion Number (C8.9).
has_round(Attempt) :- with(Attempt, Type), Type = (apcr; apds), not depletion_known(Attempt).
permit_says(map, Attempt, weapon(0), allowed) :- has_round(Attempt).

%! {Unit} is stated to have no {Type}.
permit_says("C8.12", Attempt, ammunition, barred) :-
    with(Attempt, Type), armed_with_gun(Attempt, Unit), stated(Unit, supplied(Type)), Type = (heat; apcr; apds).

handles((apcr_depletion; apds_depletion; heat_depletion), firing).

%! There is no rule here for firing an Illuminating Round.
not_covered(all, "C8.7") :- act(_, illuminate).
