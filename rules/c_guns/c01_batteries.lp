% C1.1 to C1.23: a battery and its Observer, Radio Contact and Battery Access.

word(artillery; black; red; module; chit; stale; radioed; finished; beyond; resolved; contact; access; observer).

oba_verb(radio_contact; battery_access; artillery_request; correct_oba; convert_oba; leave_oba; cancel_oba).
ruled_verb(Verb) :- oba_verb(Verb).
discreet(Verb) :- oba_verb(Verb).
timing(Verb, prep_fire, attacker, any; Verb, defensive_fire, defender, any) :- oba_verb(Verb).
phrase(Verb, "direct OBA") :- oba_verb(Verb).
lawful_asked(Act) :- act(Act, Verb), oba_verb(Verb).

% These words bear on a battery, and on nothing that its Observer does as a unit.
ignores((radio_contact; battery_access; pre_registered; also_pre_registered; ar_points), any).
battery_figure(battery; module; contact_number; chits; reds_drawn; supply; battery_type).
ignores((Key; weapon(Key)), any) :- battery_figure(Key).

% Only an FFE has any effect on the map.
harmless_marker(Kind) :- counter(_, Kind, _), Kind = (sr; offboard_observer; offboard_round).
sight_ignores(Kind) :- harmless_marker(Kind).
no_cover(Kind) :- harmless_marker(Kind).
no_bar_to_movement(Kind) :- harmless_marker(Kind).
%! The attack does nothing to {Counter}.
permit_says("A7.4", Attempt, aim, barred) :- aim(Attempt, Counter), counter(Counter, Kind, _), harmless_marker(Kind).

% Rounds. One that is off the map is kept in the hex of its AR.

oba_round(Counter, sr, Hex) :- counter(Counter, sr, loc(Hex, _)).
oba_round(Counter, Stage, Hex) :- counter(Counter, ffe, loc(Hex, _)), detail(Counter, stage, Stage).
oba_round(Counter, one, Hex) :- counter(Counter, ffe, loc(Hex, _)), not detail(Counter, stage, _).
oba_round(Counter, Stage, hex(Column, Row)) :-
    counter(Counter, offboard_round, _), detail(Counter, stage, Stage), detail(Counter, beyond, (Column, Row)).
quiet_detail(beyond; stale; resolved).

clause("C1.1", "Each radio stands for one battery, and no other radio can call that battery.").

set_of(Unit, Number) :- act(_, Verb), oba_verb(Verb), weapon(Unit, Number, (radio; phone)).
set_of(Unit, Number) :- minded(Unit, _), weapon(Unit, Number, (radio; phone)).
gunnery(Unit, Nation) :- set_of(Unit, _), nation(Unit, Nation).
gunnery(Unit, Nation) :- ending(_), state(Unit, radio_contact), nation(Unit, Nation).
gunnery(Counter, Nation) :-
    counter(Counter, (sr; ffe; offboard_observer; offboard_round), _), counter_nation(Counter, Nation).
numbered(Piece, Module) :- gunnery(Piece, _), detail(Piece, (module; weapon(_, module)), Module).
module_of(Piece, Module) :- numbered(Piece, Module).
module_of(Piece, 1) :- gunnery(Piece, _), not numbered(Piece, _).
oba_battery(Piece, (axis, Module)) :- gunnery(Piece, Nation), axis_nation(Nation), module_of(Piece, Module).
oba_battery(Piece, (allies, Module)) :- gunnery(Piece, Nation), not axis_nation(Nation), module_of(Piece, Module).

% Who is calling. With no unit named it is an Offboard Observer, picked out by his nation or his module's number.

calling(Act) :- act(Act, Verb), oba_verb(Verb).
afield(Act, Counter) :-
    calling(Act), not doer(Act, _), counter(Counter, offboard_observer, _),
    counter_nation(Counter, Nation) : given(Act, side, _, Nation);
    module_of(Counter, Module) : given(Act, number, _, Module).
candidate(Act, Counter) :- afield(Act, Counter).
candidate(Act, Unit) :- calling(Act), doer(Act, Unit).
oba_caller(Act, Observer) :- candidate(Act, Observer), 1 = #count { Each : candidate(Act, Each) }.
oba_offboard :- oba_caller(Act, Counter), afield(Act, Counter).
oba_nation(Nation) :- oba_caller(_, Observer), gunnery(Observer, Nation).
his_battery(Battery) :- oba_caller(_, Observer), oba_battery(Observer, Battery).
oba_held(Counter, Stage, Hex) :- his_battery(Battery), oba_battery(Counter, Battery), oba_round(Counter, Stage, Hex).
his_set(Unit, Number) :- oba_caller(_, Unit), set_of(Unit, Number).

%! Name one Observer: a leader with a radio, or for an Offboard Observer his nation and his module's number.
not_covered(all, "C1.2") :- calling(Act), not oba_caller(Act, _).
%! The nation of {Observer} is not stated.
not_covered(Act, "C1.1") :- oba_caller(Act, Observer), not oba_nation(_).
%! It is not stated whose {Counter} is. Write its nation before it.
not_covered(Act, "C1.1") :- oba_caller(Act, _), oba_round(Counter, _, _), not counter_nation(Counter, _).
%! {Observer} and {Other} have two batteries of one side. Number them and their counters, as in "with radio module 2".
not_covered(Act, "C1.1") :-
    oba_caller(Act, Observer), his_battery(Battery), oba_battery(Other, Battery), Other != Observer,
    not oba_round(Other, _, _).
%! A battery has one SR or FFE at a time. Number the others, as in "module 2".
not_covered(Act, "C1.1") :- oba_caller(Act, _), oba_held(Counter, _, _), oba_held(Other, _, _), Counter < Other.
%! {Unit} has two radios, and there is no rule here for choosing between them.
not_covered(Act, "C1.6") :- oba_caller(Act, Unit), his_set(Unit, Number), his_set(Unit, Other), Number < Other.
%! There is no rule here for a vehicle as an Observer.
not_covered(all, "H1.46") :- oba_caller(_, Unit), vehicle(Unit).
%! There is no rule here for an Aerial Observer.
not_covered(all, "E7.6") :- oba_caller(_, Unit), unit(Unit, aircraft).

% A battery's figures go with its radio.

on_the_set(Key, Value) :- his_set(Unit, Number), detail(Unit, weapon(Number, Key), Value), battery_figure(Key).
oba_figure(Key, Value) :- on_the_set(Key, Value).
oba_figure(Key, Value) :-
    oba_caller(_, Observer), detail(Observer, Key, Value), battery_figure(Key), not on_the_set(Key, _).
next_says(map, detail(Unit, weapon(Number, Key)), Value) :- oba_sets(Key, Value), his_set(Unit, Number).
next_says(map, detail(Counter, Key), Value) :- oba_sets(Key, Value), oba_offboard, oba_caller(_, Counter).
oba_rockets :- oba_figure(battery_type, (rockets; spent_rockets)).

oba_marked(Word) :- oba_caller(_, Unit), state(Unit, Word), Word = (radio_contact; battery_access).
oba_marked(battery_access) :- oba_caller(_, Counter), counter_state(Counter, battery_access).
next_says(map, state(Observer, Word), Value) :- oba_flags(Word, Value), oba_caller(_, Observer).
next_says(map, gone(Counter), yes) :- oba_lifts, oba_held(Counter, _, _).

% Who may be an Observer.

clause("C1.2", "An Observer is a Good Order leader with a working radio, who is no Rider. At the start of his side's Prep Fire or Defensive Fire Phase he makes Radio Contact on a DR within the radio's number. All else needs Contact.").

on_foot(Act, Unit) :- oba_caller(Act, Unit), doer(Act, Unit), not vehicle(Unit), not unit(Unit, aircraft).
%! Only a leader can be an Observer, and {Unit} is none.
lawful_says("C1.2", Act, observer, barred) :- on_foot(Act, Unit), not leading(Unit).
%! {Unit} has no radio or Field Phone.
lawful_says("C1.2", Act, weapon, barred) :- on_foot(Act, Unit), not his_set(Unit, _).
%! The radio of {Unit} has broken down.
lawful_says("C1.2", Act, weapon, barred) :- on_foot(Act, Unit), his_set(Unit, Number), out_of_order(Unit, Number).
%! {Unit} is a Rider.
lawful_says("C1.2", Act, observer, barred) :- on_foot(Act, Unit), state(Unit, riders).
%! {Unit} is TI, and can take on no other task.
lawful_says("A4.8", Act, ti, barred) :- on_foot(Act, Unit), state(Unit, ti).
%! {Unit} cannot be an Observer if he guards prisoners who outnumber him, and it is not stated who guards {Other}.
not_covered(Act, "C1.2") :-
    on_foot(Act, Unit), at(Unit, Place), at(Other, Place), state(Other, prisoner), Other != Unit.
%! There is no rule here for an Observer who is a Passenger, or who has directed First Fire.
not_covered(Act, "C1.6") :- on_foot(Act, Unit), state(Unit, (passengers; first_fired)).
%! [aside] {Unit} calls the battery by his own radio.
lawful_says("C1.1", Act, battery, allowed) :- on_foot(Act, Unit), his_set(Unit, _).

clause("C1.61", "An Observer who is not in Good Order loses Radio Contact at once. He, or another leader, must make it afresh.").

%! {Unit} is not in Good Order, so he has no Radio Contact and cannot make it.
lawful_says("C1.61", Act, state, barred) :- on_foot(Act, Unit), not_good_order(Unit).
%! {Unit} loses Radio Contact.
next_says("C1.61", state(Unit, radio_contact), none) :- state(Unit, radio_contact), doing(break, Unit).
%! {Unit} has lost Radio Contact.
next_says("C1.61", state(Unit, radio_contact), none) :- state(Unit, radio_contact), ending(_), out_of_touch(Unit).
out_of_touch(Unit) :- state(Unit, radio_contact), not_good_order(Unit).
out_of_touch(Unit) :- state(Unit, radio_contact), not weapon(Unit, _, radio), not weapon(Unit, _, phone).

clause("C1.63", "An Offboard Observer sees from the hex and level that an SSR names. His Radio Contact is automatic, and he is Accurate only on a 1.").

% oba_turn(Camp): it is that side's phase for OBA.
oba_turn(axis) :-
    phase(Phase), now(attacker, Nation), (Phase, Axis) = (prep_fire, 1; defensive_fire, 0),
    Axis = #count { 1 : axis_nation(Nation) }.
oba_turn(allies) :- phase((prep_fire; defensive_fire)), now(attacker, _), not oba_turn(axis).
oba_turn((axis; allies)) :- phase((prep_fire; defensive_fire)), not now(attacker, _).
%! OBA is directed only in its side's Prep Fire or Defensive Fire Phase.
lawful_says("C1.2", Act, phase, barred) :-
    oba_offboard, calling(Act), playing, his_battery((Camp, _)), not oba_turn(Camp).
%! An Offboard Observer always has Radio Contact.
lawful_says("C1.63", Act, contact, allowed) :- oba_offboard, calling(Act).

% One go in each phase.

clause("C1.6", "Using a radio is all that an Observer does in that phase, and after Prep Fire he cannot move. It costs him no concealment. Concealed units that he sees outside Concealment Terrain are Known to him.").

after_contact(Act, Unit) :- on_foot(Act, Unit), not act(Act, radio_contact).
%! {Unit} has no Radio Contact.
lawful_says("C1.2", Act, contact, barred) :- after_contact(Act, Unit), not oba_marked(radio_contact).
%! {Unit} has yet to maintain Radio Contact in this phase.
lawful_says("C1.22", Act, contact, barred) :-
    after_contact(Act, Unit), oba_marked(radio_contact), detail(Unit, stale, yes).
%! {Unit} has made his one try for Radio Contact in this phase.
lawful_says("C1.2", Act, contact, barred) :-
    act(Act, radio_contact), doer(Act, Unit), phase(Phase), detail(Unit, radioed, Phase).
%! {Unit} has fired or directed fire already, and the radio must be his only action.
lawful_says("C1.6", Act, fired, barred) :-
    act(Act, radio_contact), doer(Act, Unit), state(Unit, (prep_fired; final_fired; opportunity_fire)),
    not detail(Unit, radioed, _).

clause("C1.322", "Placing or Correcting a SR ends the battery's actions for the phase, unless it was to be Converted.").

%! The battery's actions are over for this phase.
lawful_says("C1.322", Act, finished, barred) :- oba_caller(Act, Observer), detail(Observer, finished, yes).
%! The FFE has been resolved already in this phase.
lawful_says("C1.33", Act, finished, barred) :-
    calling(Act), oba_held(Counter, _, _), detail(Counter, resolved, yes), not act(Act, radio_contact).
next_says(map, detail(Observer, finished), yes) :- oba_finishes, playing, oba_caller(_, Observer).
next_says(map, detail(Piece, Key), none) :- ending(_), detail(Piece, Key, yes), Key = (finished; resolved).
next_says(map, state(Unit, battery_access), none) :- ending(_), state(Unit, battery_access).
next_says(map, state(Counter, battery_access), none) :- ending(_), counter_state(Counter, battery_access).
next_says(map, detail(Unit, stale), yes) :- ending(_), state(Unit, radio_contact).

next_says(map, detail(Unit, radioed), Phase) :- on_the_air(Unit), phase(Phase).
next_says(map, detail(Unit, stale), none) :- on_the_air(Unit).
next_says(map, detail(Unit, radioed), none) :- ending(advancing_fire), detail(Unit, radioed, _).
on_the_air(Unit) :- doing(Verb), oba_verb(Verb), on_foot(_, Unit).
%! {Unit} is marked as having fired.
next_says("C1.6", state(Unit, Marker), yes) :-
    on_the_air(Unit), known(Unit), phase(Phase), (Phase, Marker) = (prep_fire, prep_fired; defensive_fire, final_fired).
%! {Unit} has used his radio in this Player Turn's fire phase.
may_says("C1.6", (Unit, Verb), radio, barred) :-
    detail(Unit, radioed, _), may_asked((Unit, Verb)), phase((prep_fire; movement; defensive_fire)), not oba_verb(Verb).

% Radio Contact.

clause("C1.22", "Contact is maintained in each later fire phase at -1, or -2 for a battalion mortar. An Original 12 breaks the radio. Without Contact a SR stays put, and an FFE runs its course and goes at the end of the Rally Phase that finds it an FFE:C.").
clause("C1.23", "A Field Phone makes and maintains Contact on 11 or less. It cannot be moved or repaired, and its line can be cut.").

dialling(Act, Unit, Number, Kind) :- act(Act, radio_contact), his_set(Unit, Number), weapon(Unit, Number, Kind).
by_the_book(Act, Nation) :- dialling(Act, _, _, radio), oba_nation(Nation), not oba_figure(contact_number, _).
contact_value(Act, Value) :- dialling(Act, _, _, radio), oba_figure(contact_number, Value).
%! C1.2: A German radio has a Contact number of 8.
contact_value(Act, 8) :- by_the_book(Act, german).
months(Act, 12 * Year + Month) :- by_the_book(Act, russian), year(Year), month(Month).
months(Act, 12 * Year + 1) :- by_the_book(Act, russian), year(Year), not month(_), Year != 1942, Year != 1943.
%! C1.2: At this date a Russian radio has a Contact number of {Value}.
contact_value(Act, Value) :-
    months(Act, Date), Value = #sum { 6; 1, first : Date > 12 * 1942 + 6; 1, two : Date > 12 * 1943 + 6 }.
%! assume: The phone's line has not been cut, by an FFE's Original KIA or an enemy's Original 2 in its Security Area.
line_whole(Act) :- dialling(Act, _, _, phone).
%! C1.23: A Field Phone needs 11 or less.
contact_value(Act, 11) :- line_whole(Act).
%! The Contact number of the radio of {Unit} is not known: state it, as in "with radio contact 7".
not_covered(Act, "C1.2") :- dialling(Act, Unit, _, _), not contact_value(Act, _).

contact_drm(Act, 0) :- dialling(Act, _, _, _), not oba_marked(radio_contact).
%! C1.22: Contact with a battalion mortar is maintained at -2.
contact_drm(Act, -2) :- dialling(Act, _, _, _), oba_marked(radio_contact), oba_figure(battery_type, battalion_mortar).
%! C1.22: Contact is maintained at -1.
contact_drm(Act, -1) :-
    dialling(Act, _, _, _), oba_marked(radio_contact), not oba_figure(battery_type, battalion_mortar).

breaks_on(Act, Least - Drop) :-
    dialling(Act, Unit, Number, _), Drop = #sum { Cold : radio_chill(Unit, Cold) },
    Least = #min { 12; Each : rated(Unit, weapon(Number, breakdown), Each), Each = 2..12 }.
contact_need(Act, Need) :-
    contact_value(Act, Value), contact_drm(Act, Drm), breaks_on(Act, Least), Need = #min { Value - Drm; Least - 1 }.
%! assume: It is the start of the phase, before any other fire.
first_thing(Act) :- dialling(Act, _, _, _).
%! An Original DR of {Need} or less gives Radio Contact.
lawful_says("C1.2", Act, need, allowed) :- contact_need(Act, Need), first_thing(Act).
field(Act, need, Need; Act, drm, Drm; Act, odds, fraction(Ways, 36)) :-
    contact_need(Act, Need), contact_drm(Act, Drm),
    Ways = #count { One, Two : One = 1..6, Two = 1..6, One + Two <= Need }.
%! say: LEGAL: {Unit} has Radio Contact on an Original DR of {Need} or less: <odds>.
verdict(Act) :- contact_need(Act, Need), doer(Act, Unit).

rolls(contact, two) :- doing(radio_contact).
%! say: the Radio Contact DR
called(contact) :- doing(radio_contact).
%! C1.2: The Contact DR is {Total}.
gets_through(yes) :- doing(radio_contact), contact_need(_, Need), rolled(contact, Total), Total <= Need.
%! C1.2: The Contact DR is {Total}.
gets_through(no) :- doing(radio_contact), contact_need(_, Need), rolled(contact, Total), Total > Need.
outcome(success, Through) :- gets_through(Through).
oba_flags(radio_contact, yes) :- gets_through(yes).
oba_flags(radio_contact, none) :- gets_through(no).
oba_flags(battery_access, none) :- doing(radio_contact).
%! say: SUCCESS: {Unit} has Radio Contact.
headline(contact) :- gets_through(yes), doer(_, Unit).
%! say: NO SUCCESS: {Unit} has no Radio Contact.
headline(contact) :- gets_through(no), doer(_, Unit).
%! An Original {Total} breaks the {Kind} of {Unit}.
next_says("C1.22", detail(Unit, weapon(Number, jammed)), yes) :-
    doing(radio_contact), dialling(Act, Unit, Number, Kind), breaks_on(Act, Least), rolled(contact, Total),
    Total >= Least.
newsworthy(detail(Unit, weapon(Number, jammed))) :- doing(radio_contact), dialling(_, Unit, Number, _).

%! A Field Phone cannot be repaired.
lawful_says("C1.23", Act, weapon, barred) :- act(Act, repair), mending(Act, _, _, phone).
%! A Field Phone cannot be moved. {Unit} must leave it behind, which is not done here.
left_out(all, "C1.23") :- weapon(Unit, _, phone), mover(Unit), not underway.

in_touch(Battery) :- ending(rally), state(Unit, radio_contact), oba_battery(Unit, Battery), not out_of_touch(Unit).
in_touch(Battery) :- ending(rally), counter(Counter, offboard_observer, _), oba_battery(Counter, Battery).
%! The battery has no Radio Contact, so its FFE:C is Cancelled.
next_says("C1.22", gone(Counter), yes) :-
    ending(rally), oba_round(Counter, continuation, _), oba_battery(Counter, Battery), not in_touch(Battery).
%! {Unit} has not rolled to maintain Contact. If he has no LOS to the Blast Height, his Access and Fire Mission are lost.
left_out(all, "C1.22") :-
    silent(Unit), oba_battery(Unit, Battery), oba_battery(Counter, Battery), oba_round(Counter, _, _).
silent(Unit) :-
    ending(_), state(Unit, radio_contact), detail(Unit, stale, yes), oba_battery(Unit, (Camp, _)), oba_turn(Camp),
    now(attacker, _), not out_of_touch(Unit).
%! {Unit} has not maintained Radio Contact, so he loses it.
next_says("C1.22", state(Unit, radio_contact), none) :- silent(Unit).
%! {Unit} gives up Radio Contact by routing along. His Battery Access and Fire Mission are lost, which is not done here.
left_out(all, "C1.22") :- state(Unit, radio_contact), goes_to(Unit, _), not state(Unit, broken).

% The Draw Pile.

clause("C1.211", "A Draw Pile has its nation's black and red chits, with one more black for a Pre-Registered hex or Plentiful Ammunition, and one more red for Scarce. A chit that is drawn stays out, unless the draw was an extra one.").

% national_pile(Nation, Black, Red), with Normal Ammunition.
national_pile(german, 8, 3; russian, 5, 2; american, 9, 3).
national_pile(Nation, 8, 2) :- oba_nation(Nation), commonwealth(Nation).
ammunition_supply(Supply) :- oba_figure(supply, Supply).
registered_battery :- oba_caller(_, Observer), detail(Observer, (pre_registered; also_pre_registered), _).
marine_battery :- oba_caller(_, Unit), state(Unit, usmc).

%! C1.211: The Draw Pile holds {Black} black and {Red} red chits.
oba_pile(Black, Red) :- oba_figure(chits, (Black, Red)).
%! C1.211: The Draw Pile starts with {Black} black and {Red} red chits.
oba_pile(Black, Red) :-
    oba_nation(Nation), national_pile(Nation, Blacks, Reds), not oba_figure(chits, _), not marine_battery,
    Black = #sum { Blacks; 1, supply : ammunition_supply(plentiful); 1, pre_registered : registered_battery },
    Red = #sum { Reds; 1, supply : ammunition_supply(scarce) }.

% The chits that the line names, in order. One that it does not name may be either.
named_chit(Position, Color) :-
    calling(Act), given(Act, manner, Position, Manner), (Manner, Color) = (drawing_black, black; drawing_red, red).
told_chit(Number, Color) :-
    named_chit(Position, Color), Number = #count { Each : named_chit(Each, _), Each <= Position }.
used_up(black) :- oba_pile(0, _).
used_up(red) :- oba_pile(_, 0).
%! the chit is {Color} (end the line with "drawing {Color}")
unknown(chit(Number), Color) :- oba_draws(Number), not told_chit(Number, _), Color = (black; red), not used_up(Color).
oba_chit(Number, Color) :- oba_draws(Number), told_chit(Number, Color).
oba_chit(Number, Color) :- oba_draws(Number), supposing(chit(Number), Color).
%! The Draw Pile has no {Color} chit left.
lawful_says("C1.211", Act, chit, barred) :- calling(Act), told_chit(_, Color), used_up(Color).
%! The Draw Pile is empty.
lawful_says("C1.211", Act, chit, barred) :- act(Act, battery_access), used_up(black), used_up(red).

% Battery Access.

clause("C1.21", "A battery with no SR or FFE, or with an FFE:C, draws for Access. Black gives it. Red removes its counters and ends its phase, and a second red ends it for good. An extra draw is due where there are enemies in or next to the hex and the Observer Knows none of them.").

under_way :- oba_held(_, (sr; one; two), _).
%! The battery has Access already, and keeps it without a draw.
lawful_says("C1.21", Act, access, barred) :- act(Act, battery_access), under_way.
%! The battery has Access already, and keeps it without a draw.
lawful_says("C1.21", Act, access, barred) :- act(Act, battery_access), oba_marked(battery_access).
%! The battery has drawn its second red chit, and has no Access for the rest of the scenario.
lawful_says("C1.21", Act, reds_drawn, barred) :- calling(Act), oba_figure(reds_drawn, 2), not act(Act, radio_contact).
%! The battery must first draw for Access.
lawful_says("C1.21", Act, access, barred) :-
    oba_caller(Act, _), not act(Act, radio_contact), not act(Act, battery_access), not under_way,
    not oba_marked(battery_access).
%! The Draw Pile of this battery is not known: state what it holds, black first, as in "chits 7/3".
not_covered(Act, "C1.211") :- act(Act, battery_access), oba_caller(Act, _), not oba_pile(_, _).

%! A black chit gives Battery Access.
lawful_says("C1.21", Act, draw, allowed) :- act(Act, battery_access), oba_pile(_, _).
word(draw).
%! An FFE:C is on the map, so the battery must draw afresh, and its last Fire Mission ends either way.
lawful_says("C1.34", Act, mission, allowed) :- act(Act, battery_access), oba_held(_, continuation, _).
field(Act, odds, fraction(Black, Black + Red)) :- act(Act, battery_access), oba_pile(Black, Red), Black + Red > 0.
%! say: LEGAL: with {Black} black and {Red} red chits, the chance of Battery Access is <odds>.
verdict(Act) :- act(Act, battery_access), oba_pile(Black, Red).

oba_draws(1) :- doing(battery_access).
oba_sets(chits, (Black - 1, Red)) :- doing(battery_access), oba_chit(1, black), oba_pile(Black, Red).
oba_sets(chits, (Black, Red - 1)) :- doing(battery_access), oba_chit(1, red), oba_pile(Black, Red).
oba_sets(reds_drawn, Reds + 1) :-
    doing(battery_access), oba_chit(1, red), Reds = #sum { Each : oba_figure(reds_drawn, Each) }.
oba_flags(battery_access, yes) :- doing(battery_access), oba_chit(1, black).
outcome(success, yes) :- doing(battery_access), oba_chit(1, black).
%! say: SUCCESS: the chit is black, so the battery has Access.
headline(access) :- doing(battery_access), oba_chit(1, black).

%! C1.21: A red chit loses Battery Access, removes the battery's AR, SR or FFE, and ends its actions for the phase.
oba_denied :- oba_chit(_, red).
oba_lifts :- oba_denied.
oba_finishes :- oba_denied.
oba_flags(battery_access, none) :- oba_denied.
outcome(success, no) :- oba_denied.
%! say: NO SUCCESS: the chit is red, so the battery has no Access, and any counter of its comes off.
headline(access) :- oba_denied.
%! C1.21: That is its second red chit, so it has no Access for the rest of the scenario.
news((0, access)) :- oba_sets(reds_drawn, 2).

% ask options. What turns on a hex, or on the Observer's LOS, is left for the action itself.

offered(Verb) :- oba_verb(Verb).
minded(Unit, Verb) :- act(_, options), may_asked((Unit, Verb)), oba_verb(Verb).
equipped(Unit, Verb) :- minded(Unit, Verb), set_of(Unit, _).
round_of(Unit, Counter, Stage) :-
    equipped(Unit, _), oba_battery(Unit, Battery), oba_battery(Counter, Battery), oba_round(Counter, Stage, _).
has_access(Unit) :- round_of(Unit, _, (sr; one; two)).
has_access(Unit) :- equipped(Unit, _), state(Unit, battery_access).
in_touch(Unit) :- equipped(Unit, _), state(Unit, radio_contact), not detail(Unit, stale, yes).

%! {Unit} has no radio or Field Phone.
may_says("C1.2", (Unit, Verb), weapon, barred) :- minded(Unit, Verb), not set_of(Unit, _).
%! Only a leader can be an Observer, and {Unit} is none.
may_says("C1.2", (Unit, Verb), observer, barred) :- equipped(Unit, Verb), not leading(Unit), not vehicle(Unit).
%! The radio of {Unit} has broken down.
may_says("C1.2", (Unit, Verb), weapon, barred) :- minded(Unit, Verb), set_of(Unit, Number), out_of_order(Unit, Number).
%! {Unit} is {State}, so he cannot use his radio.
may_says(Clause, (Unit, Verb), State, barred) :-
    equipped(Unit, Verb), state(Unit, State), (State, Clause) = (riders, "C1.2"; ti, "A4.8").
%! {Unit} is not in Good Order, so he has no Radio Contact and cannot make it.
may_says("C1.61", (Unit, Verb), state, barred) :- equipped(Unit, Verb), not_good_order(Unit).
%! {Unit} has yet to make or maintain Radio Contact in this phase.
may_says("C1.2", (Unit, Verb), contact, barred) :- equipped(Unit, Verb), Verb != radio_contact, not in_touch(Unit).
%! {Unit} has made his one try for Radio Contact in this phase.
may_says("C1.2", (Unit, radio_contact), contact, barred) :- equipped(Unit, _), phase(Phase), detail(Unit, radioed, Phase).
%! {Unit} has fired or directed fire already, and the radio must be his only action.
may_says("C1.6", (Unit, radio_contact), fired, barred) :-
    equipped(Unit, _), state(Unit, (prep_fired; final_fired; opportunity_fire)), not detail(Unit, radioed, _).
%! The battery's actions are over for this phase.
may_says("C1.322", (Unit, Verb), finished, barred) :- equipped(Unit, Verb), detail(Unit, finished, yes).
%! The FFE has been resolved already in this phase.
may_says("C1.33", (Unit, Verb), finished, barred) :-
    equipped(Unit, Verb), Verb != radio_contact, round_of(Unit, Counter, _), detail(Counter, resolved, yes).
%! The battery has Access already, and keeps it without a draw.
may_says("C1.21", (Unit, battery_access), access, barred) :- has_access(Unit).
%! The battery must first draw for Access.
may_says("C1.21", (Unit, Verb), access, barred) :-
    equipped(Unit, Verb), Verb != radio_contact, Verb != battery_access, not has_access(Unit).
%! The battery has drawn its second red chit, and has no Access for the rest of the scenario.
may_says("C1.21", (Unit, Verb), reds_drawn, barred) :-
    equipped(Unit, Verb), Verb != radio_contact, detail(Unit, (reds_drawn; weapon(_, reds_drawn)), 2).
%! The battery has no SR or FFE on the map.
may_says("C1.33", (Unit, Verb), artillery, barred) :-
    equipped(Unit, Verb), Verb = (correct_oba; convert_oba; leave_oba; cancel_oba), not round_of(Unit, _, _).
%! The battery has an FFE on the map, which must be Corrected, left or Cancelled.
may_says("C1.33", (Unit, Verb), artillery, barred) :-
    equipped(Unit, Verb), Verb = (artillery_request; convert_oba), round_of(Unit, _, (one; two)).
doubt((Unit, Verb)) :- equipped(Unit, Verb), vehicle(Unit).
doubt((Unit, Verb)) :- equipped(Unit, Verb), state(Unit, (passengers; first_fired)).
