% D6.1, D6.2, D6.4 and D6.5: what a vehicle can carry, and the verbs load and unload.
%
% Until the Player Turn ends a unit keeps came_off, the vehicle that it left, and a vehicle loaded_for, the half MP
% that loading has taken.

ruled_verb(load; unload).
offered(unload).
transport_arises :- act(_, (load; unload)).
transport_arises :- vehicle(_).
timing((load; unload), movement, attacker, any) :- transport_arises.
lawful_asked(Act) :- act(Act, (load; unload)).
travels(load).
moves_unit(load; unload).
word(came_off; loaded_for; as_riders; capacity; mp_left; mf_left).

clause("D6.1", "Passengers ride inside, up to the vehicle's PP capacity: 10 for a squad, 5 for a half-squad or crew, nothing for four SMC, and their weapons. They fire at half strength, with no weapon but a LMG, PIAT or Thrown DC.").
clause("D6.2", "Up to 14 PP of Riders can go on a tank or the like: Russians from 1942, and others from 1943. In those years any other vehicle can take one SMC.").
clause("D6.81", "A Carrier can take 8 PP of Riders, besides any Passengers.").
clause("D6.4", "Infantry boards a stopped vehicle that has spent no MP, for 1 MF. The vehicle keeps a quarter of its MP for each MF that the slowest of them has left.").

boarding(Act, Unit, Vehicle) :- act(Act, load), doer(Act, Unit), given(Act, (in; to; at), 1, Vehicle).
ferry(Act, Vehicle) :- boarding(Act, _, Vehicle), vehicle(Vehicle).
%! Say which vehicle is to be boarded, as in "load A in Truck".
not_covered(all, "D6.4") :- act(Act, load), not boarding(Act, _, _).
%! There is no rule here for boarding {Vehicle}.
not_covered(all, Clause) :- boarding(_, _, Vehicle), unit(Vehicle, Kind), not ruled_kind(Kind), rule_for(Kind, Clause).
%! There is no rule here for loading {Unit}, which is a Gun, or for Cavalry.
not_covered(all, "D6.4") :- boarding(_, Unit, _), unit(Unit, (gun; mortar; cavalry)).
%! There is no rule here for loading {Unit}, which is {Status}.
not_covered(all, "D6.4") :-
    boarding(_, Unit, _), state(Unit, Status),
    Status = (double_time; wounded; berserk; prisoner; entrenched; crest; skis; climbing; sewer; encircled).
%! There is no rule here for boarding {Vehicle} in Bypass.
not_covered(all, "D2.34") :- ferry(_, Vehicle), bypassing(Vehicle, _).
%! There is no rule here for the room that a towed Gun's ammunition takes in {Vehicle}.
not_covered(all, "C10.13") :- seats(_, Vehicle, aboard), tows(Vehicle), not ammunition_load(Vehicle, _).
tows(Vehicle) :- ferry(_, Vehicle), state(Vehicle, towing).
tows(Vehicle) :- ferry(_, Vehicle), detail(_, towed_by, Vehicle).
%! Those whom {Vehicle} carries already are not named. Give each a line with "aboard" or "riding on".
not_covered(all, "D6.1") :- ferry(_, Vehicle), state(Vehicle, (passengers; riders)).

%! {Unit} is not Infantry, so it cannot board a vehicle.
may_says("D6.4", (Unit, load), kind, barred) :- may_asked((Unit, load)), vehicle(Unit).
lift_at_hand(Unit) :- may_asked((Unit, load)), at(Unit, Location), at(Vehicle, Location), vehicle(Vehicle).
%! There is no vehicle where {Unit} is.
may_says("D6.4", (Unit, load), vehicle, barred) :- may_asked((Unit, load)), not lift_at_hand(Unit).
%! {Vehicle} is not a vehicle.
lawful_says("D6.4", Act, vehicle, barred) :- boarding(Act, _, Vehicle), not vehicle(Vehicle).
%! {Unit} is not in the Location of {Vehicle}.
lawful_says("D6.4", Act, (Unit, at), barred) :- boarding(Act, Unit, Vehicle), at(Vehicle, Location), not at(Unit, Location).
%! {Vehicle} is the enemy's.
lawful_says("D6.4", Act, friend, barred) :- boarding(Act, Unit, Vehicle), enemies(Unit, Vehicle).
%! {Vehicle} is stunned.
lawful_says("D5.34", Act, stunned, barred) :- ferry(Act, Vehicle), state(Vehicle, stunned).

only_loaded(Vehicle) :- detail(Vehicle, loaded_for, Halves), detail(Vehicle, spent, Halves).
has_driven(Vehicle) :- ferry(_, Vehicle), state(Vehicle, (moving; moved)).
has_driven(Vehicle) :- ferry(_, Vehicle), begun(Vehicle), not only_loaded(Vehicle).
%! {Vehicle} is under way or has spent MP in this phase, so nobody can board it.
lawful_says("D6.4", Act, moved, barred) :- ferry(Act, Vehicle), has_driven(Vehicle).

% seats(Act, Vehicle, Key): whether they go inside or on top.
on_top(Act) :- ferry(Act, _), given(Act, manner, _, as_riders).
on_top(Act) :- ferry(Act, Vehicle), rated(Vehicle, passenger_capacity, 0).
on_top(Act) :-
    ferry(Act, Vehicle), unit(Vehicle, (tank; armored_car; bulldozer)), not rated(Vehicle, passenger_capacity, _),
    not carrier(Vehicle).
seats(Act, Vehicle, riding_on) :- ferry(Act, Vehicle), on_top(Act).
seats(Act, Vehicle, aboard) :- ferry(Act, Vehicle), not on_top(Act).

party(Act, Unit) :- boarding(Act, Unit, _).
party(Act, Unit) :- seats(Act, Vehicle, Key), detail(Unit, Key, Vehicle).
weight(Act, Units + Loads + Men / 5 * 5) :-
    seats(Act, _, _), Men = #count { Unit : party(Act, Unit), smc(Unit) },
    Units = #sum { 10, Unit : party(Act, Unit), unit(Unit, squad); 5, Unit : party(Act, Unit), unit(Unit, (half_squad; crew)) },
    Loads = #sum { Points, Unit : party(Act, Unit), burden(Unit, Points);
                   Points, Vehicle : seats(Act, Vehicle, aboard), ammunition_load(Vehicle, Points) }.
%! The PP of the {Kind} of {Unit} are not known. State them, as in "with mmg pp 4".
not_covered(all, "A4.4") :- party(_, Unit), weapon(Unit, Number, Kind), not load_stated(Unit), not rated(Unit, weapon(Number, pp), _).

room(Act, "D6.1", Points) :- seats(Act, Vehicle, aboard), rated(Vehicle, passenger_capacity, Points).
%! The capacity of {Vehicle} is not known. Name its counter, or add "passenger capacity 21" or the like.
not_covered(all, "a statement of its capacity") :-
    seats(Act, Vehicle, aboard), not room(Act, _, _), not lawful_barred(Act).
room(Act, "D6.81", 8) :- seats(Act, Vehicle, riding_on), carrier(Vehicle).
room(Act, "D6.2", 14) :-
    seats(Act, Vehicle, riding_on), unit(Vehicle, tank), afv(Vehicle), not carrier(Vehicle), not rated(Vehicle, tankette, yes).
%! They come to {Weight} PP, and {Vehicle} can take {Points}.
lawful_says(Clause, Act, capacity, barred) :- room(Act, Clause, Points), weight(Act, Weight), Weight > Points, ferry(Act, Vehicle).
%! They come to {Weight} PP, and {Vehicle} can take {Points}.
lawful_says(Clause, Act, capacity, allowed) :- room(Act, Clause, Points), weight(Act, Weight), Weight <= Points, ferry(Act, Vehicle).
lone_man(Act) :- seats(Act, _, riding_on), weight(Act, 0..2), #count { Unit : party(Act, Unit) } = 1.
%! {Vehicle} can take no Rider but one SMC, with 2 PP.
lawful_says("D6.2", Act, capacity, barred) :- seats(Act, Vehicle, riding_on), not room(Act, _, _), not lone_man(Act).

% riding_year(Act, Unit, Year): the first in which it can ride.
riding_year(Act, Unit, 1942) :- on_top(Act), doer(Act, Unit), nation(Unit, russian).
riding_year(Act, Unit, 1943) :- on_top(Act), doer(Act, Unit), not nation(Unit, russian).
%! the year {Is} {Year} or later
unknown(riders_from(Year), Option) :- riding_year(_, _, Year), not year(_), (Option, Is) = (yes, is; no, is_not).
too_early(Year) :- riding_year(_, _, Year), year(Now), Now < Year.
too_early(Year) :- supposing(riders_from(Year), no).
%! {Unit} cannot be a Rider before {Year}.
lawful_says("D6.2", Act, (Unit, dates), barred) :- riding_year(Act, Unit, Year), too_early(Year).

% legs(Unit, Halves): its MF in a phase in which it gets on or off. Any unit then has a basic 4 (A4.11), and no leader's bonus.
getting_on_or_off(Unit) :- act(Act, (load; unload)), doer(Act, Unit), infantry(Unit).
free_pp(Unit, 3) :- getting_on_or_off(Unit), mmc(Unit).
free_pp(Unit, 1) :- getting_on_or_off(Unit), smc(Unit).
laden_by(Unit, Points - Free) :- free_pp(Unit, Free), burden(Unit, Points), Points > Free.
empty_handed(Unit) :- free_pp(Unit, 1), not burden(Unit, _).
lent_a_hand(Unit) :-
    laden_by(Unit, Over), Hands = #count { Man : empty_handed(Man) },
    #count { Other : laden_by(Other, More), (More, Other) > (Over, Unit) } < Hands.
legs(Unit, 8 - 2 * Less) :-
    getting_on_or_off(Unit),
    Less = #sum { Over, pp : laden_by(Unit, Over); -1, smc : lent_a_hand(Unit) }.
word(smc).

spare(Unit, Legs - Gone - 2) :- boarding(_, Unit, _), legs(Unit, Legs), expended(Unit, Gone).
spare(Unit, Legs - 2) :- boarding(_, Unit, _), legs(Unit, Legs), not begun(Unit).
%! {Unit} does not have the 1 MF that it takes to board. No leader's bonus counts, and a SMC has only 4.
lawful_says("D6.4", Act, (Unit, spent), barred) :- boarding(Act, Unit, _), spare(Unit, Halves), Halves < 0.
quarters_kept(Act, Least / 2) :- ferry(Act, _), spare(_, _), Least = #min { Halves : spare(_, Halves) }, Least >= 0.

% loading_toll(Act, Halves): the MP that the vehicle has lost, with those lost to an earlier load.
loading_toll(Act, Most) :-
    ferry(Act, Vehicle), mp(Vehicle, Points), quarters_kept(Act, Quarters), quarters_rounded(Points * (4 - Quarters), Lost),
    Most = #max { 2 * Lost; Earlier : detail(Vehicle, loaded_for, Earlier) }.
quarters_rounded(Quarters, Quarters / 4) :- quarters_to_round(Quarters), Quarters \ 4 = 0.
quarters_to_round(Points * (4 - Quarters)) :- ferry(Act, Vehicle), mp(Vehicle, Points), quarters_kept(Act, Quarters).
field(Act, cost, 1) :- ferry(Act, _), not lawful_barred(Act).
%! D6.4: The slowest has {Quarters} MF left once aboard, so {Vehicle} keeps that many quarters of its {Points} MP.
field(Act, mp_left, halves(2 * Points - Toll)) :-
    loading_toll(Act, Toll), ferry(Act, Vehicle), mp(Vehicle, Points), quarters_kept(Act, Quarters), not lawful_barred(Act).
%! The MP of {Vehicle} are not known. Add "mp 16" or the like.
not_covered(all, "a statement of its MP") :- ferry(_, Vehicle), not mp(Vehicle, _).
%! say: LEGAL: they can board {Vehicle} for 1 MF, which leaves it <mp_left> MP.
verdict(Act) :- ferry(Act, Vehicle), not lawful_barred(Act).

% Residual FP attacks them before they are aboard.
spends(Unit, 2) :- doing(load), doer(_, Unit).
due((1, 0, 0), embark(Vehicle, Key, Toll)) :- doing(load), seats(Act, Vehicle, Key), loading_toll(Act, Toll).
embarks(Unit, Vehicle, Key) :-
    doing(embark, Vehicle, Key, _), doer(_, Unit), infantry(Unit), not state(Unit, pinned), not state(Unit, broken).
%! {Unit} is now on {Vehicle}.
next_says("D6.4", detail(Unit, Key), Vehicle) :- embarks(Unit, Vehicle, Key).
newsworthy(detail(Unit, Key)) :- embarks(Unit, _, Key).
next_says(map, state(Unit, Status), yes) :- embarks(Unit, _, Key), (Key, Status) = (aboard, passengers; riding_on, riders).
next_says(map, (state(Unit, (moving; assault_moving)); detail(Unit, (spent; spent_here; pace))), none) :- embarks(Unit, _, _).
next_says(map, stated_advantage(Unit), none) :- embarks(Unit, _, _).
next_says(map, Key, Value) :-
    doing(embark, Vehicle, _, Toll), phase(movement),
    (Key, Value) = (detail(Vehicle, (spent; spent_here; loaded_for)), Toll; detail(Vehicle, move_ended), none).

clause("D6.5", "A stopped vehicle that has spent no more than three quarters of its MP unloads a stack for a quarter. Each unit pays 1 MF, and 1 for each quarter spent before, and can then move on with what is left of 4. Units that have fired cannot unload.").

alighting(Unit, Vehicle) :- may_asked((Unit, unload)), conveyed(Unit, Vehicle).
alights(Act, Unit, Vehicle) :- act(Act, unload), doer(Act, Unit), conveyed(Unit, Vehicle).
unnamed_lift(Unit) :- may_asked((Unit, unload)), state(Unit, (passengers; riders)), not conveyed(Unit, _).
%! Give each Passenger or Rider its vehicle, with "aboard Truck" or "riding on Tank", and name those who unload.
not_covered((Unit, unload), "D6.5") :- unnamed_lift(Unit).
%! Name those who unload from {Vehicle}, as in "unload A, Sgt".
not_covered(all, "D6.5") :- act(Act, unload), doer(Act, Vehicle), conveyed(_, Vehicle).
%! There is no rule here for unloading from {Vehicle} in Bypass.
not_covered((Unit, unload), "A12.151") :- alighting(Unit, Vehicle), bypassing(Vehicle, _).
%! The MP of {Vehicle} are not known. Add "mp 16" or the like.
not_covered((Unit, unload), "a statement of its MP") :- alighting(Unit, Vehicle), not mp(Vehicle, _).
%! {Vehicle} has moved, but what it has spent is not stated. Add "spent 6 mp" or the like.
not_covered((Unit, unload), "a statement of what it has spent") :-
    alighting(Unit, Vehicle), state(Vehicle, moved), not detail(Vehicle, spent, _), not outside_the_mph.

%! {Unit} is neither a Passenger nor a Rider.
may_says("D6.5", (Unit, unload), kind, barred) :- may_asked((Unit, unload)), not conveyed(Unit, _), not unnamed_lift(Unit).
%! {Vehicle} has not stopped.
may_says("D6.5", (Unit, unload), moving, barred) :- alighting(Unit, Vehicle), state(Vehicle, moving).
%! {Vehicle} has spent more than three quarters of its {Points} MP.
may_says("D6.5", (Unit, unload), spent, barred) :-
    alighting(Unit, Vehicle), expended(Vehicle, Halves), mp(Vehicle, Points), 4 * Halves > 6 * Points.
%! The move of {Vehicle} is over.
may_says("D6.5", (Unit, unload), ended, barred) :- alighting(Unit, Vehicle), detail(Vehicle, move_ended, yes).
%! {Vehicle} has bogged in this phase, so nobody can unload.
may_says("D6.5", (Unit, unload), bogged, barred) :-
    alighting(Unit, Vehicle), state(Vehicle, bogged), state(Vehicle, moved), begun(Vehicle).
%! {Vehicle} is {Status}.
may_says("D5.34", (Unit, unload), stunned, barred) :- alighting(Unit, Vehicle), state(Vehicle, Status), Status = stunned.
%! {Vehicle} is shocked, and its Passengers with it.
may_says("C7.42", (Unit, unload), shocked, barred) :- alighting(Unit, Vehicle), aboard(Unit, Vehicle), state(Vehicle, shocked).
%! {Unit} has fired, so it cannot unload in this phase.
may_says("D6.5", (Unit, unload), fired, barred) :- alighting(Unit, _), state(Unit, (prep_fired; first_fired)).
%! {Unit} has fired, so it cannot unload in this phase.
may_says("D6.5", (Unit, unload), fired, barred) :- alighting(Unit, _), has_bounded(Unit).
%! {Unit} and {Other} are on different vehicles.
lawful_says("D6.5", Act, stack, barred) :- alights(Act, Unit, Vehicle), alights(Act, Other, Second), Vehicle < Second.

unloading_toll(Vehicle, (Points + 3) / 4) :- alights(_, _, Vehicle), mp(Vehicle, Points), not state(Vehicle, prep_fired).
%! D6.5: {Vehicle} has Prep Fired, so it spends no MP, and those who unload stay in its Location.
unloading_toll(Vehicle, 0) :- alights(_, _, Vehicle), state(Vehicle, prep_fired).
stays_put(Unit) :- alights(_, Unit, Vehicle), state(Vehicle, prep_fired).
stays_put(Unit) :- alights(_, Unit, _), state(Unit, (pinned; broken)).
%! {Unit} can unload from {Vehicle}, for 1 MF and {Gone} more for the MP that it has spent.
lawful_says("D6.5", Act, (Unit, capacity), allowed) :- alights(Act, Unit, Vehicle), mf_gone(Vehicle, Gone).
%! {Unit} is pinned. It can still unload, and is then pinned where it does.
lawful_says("A7.821", Act, (Unit, pinned), allowed) :- alights(Act, Unit, _), state(Unit, pinned).
left_to_walk(Unit, Halves) :-
    alights(_, Unit, Vehicle), legs(Unit, Legs), mf_gone(Vehicle, Gone), Halves = #max { 0; Legs - 2 * Gone - 2 : not stays_put(Unit) }.
field(Act, cost, Toll) :- alights(Act, _, Vehicle), unloading_toll(Vehicle, Toll), not lawful_barred(Act).
field(Act, mf_left, halves(Least)) :-
    act(Act, unload), left_to_walk(_, _), Least = #min { Halves : left_to_walk(_, Halves) }, not lawful_barred(Act).
%! say: LEGAL: {Vehicle} can unload them for <cost> MP, which leaves them <mf_left> MF.
verdict(Act) :- alights(Act, _, Vehicle), not lawful_barred(Act).

steps_off(Unit, Vehicle) :- doing(unload), alights(_, Unit, Vehicle).
sets_down(Unit) :- steps_off(Unit, _).
%! D6.5: {Unit} unloads from {Vehicle}.
news((0, Unit)) :- steps_off(Unit, Vehicle).
spends(Vehicle, 2 * Toll) :- steps_off(_, Vehicle), unloading_toll(Vehicle, Toll), Toll > 0.
exerts(Unit, Location) :- steps_off(Unit, _), phase(movement), at(Unit, Location).
next_says(map, Key, Value) :-
    steps_off(Unit, Vehicle), phase(movement), mf_gone(Vehicle, Gone),
    (Key, Value) = (detail(Unit, spent), 2 * Gone + 2; detail(Unit, spent_here), 2; state(Unit, moving), yes;
                    detail(Unit, came_off), Vehicle; detail(Unit, road_bonus), lost).
next_says(map, detail(Unit, pace), done) :- steps_off(Unit, Vehicle), phase(movement), state(Vehicle, prep_fired).
next_says(map, detail(Unit, Key), none) :- ending(movement), detail(Unit, Key, _), Key = (came_off; loaded_for).
quiet_detail(came_off; loaded_for).

% A vehicle and those who get on or off it share one move.
waits_for_party(Vehicle) :- doing(begin_move), doer(_, Unit), detail(Unit, came_off, Vehicle).
waits_for_party(Unit) :- doing(begin_move), doer(_, Vehicle), detail(Unit, came_off, Vehicle).
waits_for_party(Unit) :- doing(begin_move), declared(unload), doer(_, Other), detail(Other, came_off, Vehicle), detail(Unit, came_off, Vehicle).

%! {Unit} has unloaded, so it has only 4 MF in all.
allotment_says("D6.5", Unit, basic, 8) :- detail(Unit, came_off, _), allotment_asked(Unit), smc(Unit).
%! {Unit} has unloaded, so it has 4 MF in all though it is Inexperienced.
allotment_says("D6.5", Unit, basic, 8) :- detail(Unit, came_off, _), allotment_asked(Unit), inexperienced(Unit), mmc(Unit).
%! {Unit} or its leader has unloaded, so there is no leader's bonus.
allotment_says("D6.4", Unit, leader, 0) :- detail(Other, came_off, _), allotment_asked(Other), allotment_asked(Unit), mmc(Unit).
overrides(allotment, "D6.5", ("A4.11"; "A17.2"; "A19.31"); allotment, "D6.4", "A4.12").

%! {Unit} has just unloaded from an AFV, so FFMO does not apply.
exposure_says("D6.5", Attempt, ffmo, none) :-
    detail(Unit, came_off, Vehicle), afv(Vehicle), on_the_move(Attempt, Unit), not detail(Unit, entered_at, _).
overrides(exposure, "D6.5", "A4.6").
