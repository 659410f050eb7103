% C8.9: Depletion Numbers. A round that has run out is one whose number is stated as 0.

clause("C8.1", "Special ammunition is declared before the To Hit DR, anew for each shot.").
clause("C8.11", "The Depletion Numbers of APCR and APDS go by the date.").
clause("C8.2", "An Elite force adds 1 to its Depletion Numbers.").
clause("C8.8", "Some AFV have a Depletion Number for AP or for HE.").
clause("C8.9", "An Original To Hit DR under the Depletion Number has the round, and one equal to it has the last. On a higher one the Gun had none, and has not fired unless it malfunctions.").
clause("C8.91", "A counter with several Depletion Numbers has one for each year.").
clause("C8.92", "Intensive Fire changes no Depletion Number.").

% depletion(Attempt): its Depletion Number.
topic(depletion, additive).
handles(elite_ammunition, any).
handles((smoke_depletion; wp_depletion; canister_depletion; ap_depletion; he_depletion), firing).
word(no_round; depletion; elite).

%! C8.1: [restates] {Unit} declares {Type} for this shot.
special_round(Attempt, Unit, Type) :- with(Attempt, Type), Type = (apcr; apds; heat; smoke; wp; canister), armed_with_gun(Attempt, Unit).
%! C8.8: {Unit} carries only a little {Type}.
special_round(Attempt, Unit, Type) :-
    rated(Unit, ammunition(Type), _), Type = (ap; he), armed_with_gun(Attempt, Unit), means(Attempt, gun), ammunition(Attempt, Type).
%! {Unit} has no {Type} left.
permit_says("C8.9", Attempt, ammunition, barred) :-
    stated(Unit, supplied(Type)), armed_with_gun(Attempt, Unit), ammunition(Attempt, Type), not with(Attempt, ife).
%! The counter of {Unit} shows no {Type} at this date. If it has some, state its Depletion Number, as in "{Type} depletion 7".
permit_says("C8.9", Attempt, ammunition, barred) :-
    special_round(Attempt, Unit, Type), Type = (smoke; wp; canister), printed(Unit, turret, _), not rated(Unit, ammunition(Type), _),
    not rated(Unit, undated(ammunition(Type)), yes).

% chart_number(Type, Nation, Calibre, Barrel, Year, Number): c08_supply.lp has the months.
chart_number(
    apcr, german, 50, long, (1941, 5; 1942, 6; 1943, 5; 1944, 4);
    apcr, german, (37; 47; 88), long, (1941, 4; 1942, 5; 1943, 4; 1944, 3); apcr, german, 50, normal, (1941, 4; 1942, 5; 1943, 4; 1944, 3);
    apcr, german, (75; 76), long, (1942, 5; 1943, 4; 1944, 3); apcr, american, 76, long, (1944, 4; 1945, 5); apcr, american, 90, long, (1945, 5);
    apcr, russian, (45; 76), (long; very_long), (1942, 4; 1943, 5; 1944, 6; 1945, 7);
    apcr, russian, 57, very_long, (1943, 4; 1944, 5; 1945, 6); apcr, russian, 85, long, (1943, 4; 1944, 5; 1945, 6);
    apds, british, 57, long, (1944, 6; 1945, 7); apds, british, 76, very_long, (1944, 5; 1945, 6)
).

by_year(Unit, Type) :- special_round(_, Unit, Type), printed_during(Unit, ammunition(Type), _, _, _), not stated(Unit, ammunition(Type)).
%! C8.9: The {Type} of {Unit} has a Depletion Number of {Number}.
base_number(Attempt, Number) :- special_round(Attempt, Unit, Type), rated(Unit, ammunition(Type), Number), not by_year(Unit, Type).
%! C8.91: At this date the {Type} of {Unit} has a Depletion Number of {Number}.
base_number(Attempt, Number) :- special_round(Attempt, Unit, Type), rated(Unit, ammunition(Type), Number), by_year(Unit, Type).
%! C8.11: In {Year} the Ammunition Supply Chart gives this {Type} a Depletion Number of {Number}.
base_number(Attempt, Number) :-
    special_round(Attempt, Unit, Type), nation(Unit, Nation), gun(Unit, Calibre, Barrel), year(Year),
    chart_number(Type, Nation, Calibre, Barrel, (Year, Number)), not rated(Unit, ammunition(Type), _).

depletion_known(Attempt) :- base_number(Attempt, _).
depletion_asked(Attempt) :- depletion_known(Attempt).
depletion_says(map, Attempt, base, Number) :- base_number(Attempt, Number).
%! The {Nation:title} force is Elite, which adds 1 to the Depletion Number.
depletion_says("C8.2", Attempt, elite, 1) :-
    now(elite_ammunition(Nation), yes), depletion_known(Attempt), special_round(Attempt, Unit, _), nation(Unit, Nation).
%! A25.11: {Unit} belongs to an SS formation, which is Elite.
of_the_ss(Unit) :- state(Unit, ss), special_round(_, Unit, _).
%! assume: {Unit} belongs to the SS formation that mans it, which is Elite (A25.11).
of_the_ss(Unit) :-
    state(Crew, ss), mans(Crew, Unit), special_round(_, Unit, _), nation(Unit, german), not state(Unit, ss),
    not state(Unit, captured).
%! That adds 1 to the Depletion Number of {Unit}.
depletion_says("C8.2", Attempt, elite, 1) :-
    of_the_ss(Unit), depletion_known(Attempt), special_round(Attempt, Unit, _), nation(Unit, Nation),
    not now(elite_ammunition(Nation), yes).
%! Intensive Fire does not change the Depletion Number.
depletion_says("C8.92", Attempt, intensive_fire, 0) :- depletion_known(Attempt), intensive(Attempt, _).

%! C8.9: [restates] It has the round only on an Original {Number} or less, which the odds allow for.
figure(Attempt, depletion, Number) :- depletion(Attempt, Number), attack(Attempt).
runs_dry(Attempt, Total) :- depletion(Attempt, Number), Total = 2..12, Total > Number.

%! assume: {Unit} has a round of {Type}: its Depletion Number is not known, so the odds leave that out (C8.9).
has_some(Attempt) :- special_round(Attempt, Unit, Type), Type = (smoke; wp; canister), not depletion_known(Attempt).
permit_says(map, Attempt, weapon(0), allowed) :- has_some(Attempt).
%! Whether the DR shows that {Unit} had this round, or was its last, is not checked. State the year, or "{Type} depletion" and a number.
left_out(all, "C8.9") :- special_round(Attempt, Unit, Type), primary(Attempt), not depletion_known(Attempt).

% do.

drawn_on(Attempt, Unit, Type, Total, Number) :-
    depletion(Attempt, Number), special_round(Attempt, Unit, Type), underway, goes_ahead(Attempt), not incidental(Attempt),
    opens(Attempt, Stage), calls(Attempt, Stage, Slot, _), rolled(Slot, Total).
%! {Unit} has no {Type} from now on.
next_says("C8.9", detail(Unit, Key), 0) :- drawn_on(_, Unit, Type, Total, Number), Total >= Number, depletion_key(Type, Key).
newsworthy(detail(Unit, Key)) :- drawn_on(_, Unit, Type, _, _), depletion_key(Type, Key).
depletion_key(apcr, apcr_depletion; apds, apds_depletion; heat, heat_depletion; smoke, smoke_depletion; wp, wp_depletion;
              canister, canister_depletion; ap, ap_depletion; he, he_depletion).

% A shot that reaches its B#, or its number for Low Ammo, counts even so.
failing_number(Attempt, Printed + Lowered) :-
    drawn_on(Attempt, Unit, _, _, _), Printed = #min { 12; Each : rated(Unit, breakdown, Each) },
    Lowered = #sum { -2, intensive_fire : intensive(Attempt, Unit); -2, Why : ill_served(Attempt, Unit, Why);
                     -1, inexperienced : mans(Other, Unit), inexperienced(Other) }.
unfired(Attempt) :- drawn_on(Attempt, _, _, Total, Number), Total > Number, failing_number(Attempt, Lowest), Total < Lowest.
outcome(success, no; result, no_round) :- unfired(_).
%! say: NO SHOT: {Unit} had no {Type}, and has not fired.
headline(no_round) :- unfired(Attempt), special_round(Attempt, Unit, Type).
