% A4: how many MF a unit or stack has.

handles(weapon(pp), moving).

% allotment(Unit): its MF before portage.
topic(allotment, additive).

reckoned(Unit) :- mover(Unit).
reckoned(Unit) :- sized_up(Unit).
allotment_asked(Unit) :- reckoned(Unit), personnel(Unit).

clause("A4.11", "A MMC has 4 MF, or 3 if Inexperienced. A SMC has 6.").

%! [aside] {Unit} has 4 MF.
allotment_says("A4.11", Unit, basic, 8) :- reckoned(Unit), mmc(Unit), not inexperienced(Unit).
%! {Unit} is Inexperienced, and has 3 MF.
allotment_says("A4.11", Unit, basic, 6) :- reckoned(Unit), mmc(Unit), inexperienced(Unit).
%! [aside] {Unit} has 6 MF.
allotment_says("A4.11", Unit, basic, 12) :- reckoned(Unit), smc(Unit).

clause("A19.3", "A Green MMC is not Inexperienced while it is stacked with an unbroken leader.").

%! {Unit} is Green, but has its full 4 MF with {Leader}.
allotment_says("A19.3", Unit, basic, 8) :- reckoned(Unit), mmc(Unit), rated(Unit, class, green), leads(Leader, Unit).

overrides(allotment, "A19.3", "A4.11").

clause("A4.12", "A MMC that moves all phase with a leader of its own nationality has 2 MF more.").

goes_with(Other, Unit) :- mover(Other), mover(Unit).
goes_with(Other, Unit) :-
    sized_up(Unit), at(Unit, Location), at(Other, Location), expended(Unit, Halves), expended(Other, Halves), not move_over(Other).
leads(Leader, Unit) :- goes_with(Leader, Unit), leading(Leader), not state(Unit, berserk), mmc(Unit), not foreign(Leader, Unit).
foreign(Leader, Unit) :-
    goes_with(Leader, Unit), nation(Leader, Nation), nation(Unit, Other), Nation != Other,
    not one_army(Nation, Other).
one_army(Nation, Other) :- reckoned(Unit), nation(Unit, Other), commonwealth(Other), commonwealth(Nation).

%! {Unit} has 2 MF more for moving with a leader.
allotment_says("A4.12", Unit, leader, 4) :- leads(_, Unit).

% short_by(Plan, Halves): 5 stands for any more than 4.
unled(Unit) :- mover(Unit), infantry(Unit), mmc(Unit), not leads(_, Unit), not state(Unit, berserk).
%! A4.12: [absent] No leader of its own nationality moves with {Unit} all phase, which would add 2 MF.
short_by(Plan, 1..4) :- unled(Unit), plan(Plan, _).
%! A4.12: [absent aside] No leader of its own nationality moves with {Unit} all phase, which would add 2 MF.
short_by(Plan, 5) :- unled(Unit), plan(Plan, _).

clause("A4.5", "Infantry that declares Double Time at the start has 2 MF more, or later 1, and becomes CX. A unit that is already CX cannot.").

%! {Unit} has 2 MF more for Double Time.
allotment_says("A4.5", Unit, double_time, 4) :- reckoned(Unit), double_timing(Unit), not detail(Unit, hurried, late).
%! {Unit} declared Double Time after it had begun to move, which adds only 1 MF.
allotment_says("A4.5", Unit, double_time, 2) :- reckoned(Unit), double_timing(Unit), detail(Unit, hurried, late).
%! {Unit} is already CX, or was as the phase began, so it cannot Double Time.
allotment_says("A4.5", Unit, double_time, 0) :- reckoned(Unit), declares_double_time(Unit), old_cx(Unit).

%! {Unit} is using Assault Movement, so it must leave at least half a MF unspent.
allotment_says("A4.61", Unit, assault, -1) :- assaulting(Unit).

clause("A13.34", "A horse has 12 MF.").

%! {Unit} has 12 MF.
allotment_says("A13.34", Unit, basic, 24) :-
    reckoned(Unit), unit(Unit, cavalry), not state(Unit, berserk), not state(Unit, cloaked).
%! Only Infantry goes berserk, so no rule says how {Unit} moves while it is berserk and mounted.
not_covered(all, "A15.4") :- unit(Unit, cavalry), state(Unit, berserk), reckoned(Unit).

clause("A13.36", "A Gallop declared at the start adds 8 MF, or later 4. It rules out Bypass, woods off the road, crags, graveyards, marsh, deep water, One-Lane bridges and abrupt slopes.").

galloping :- mover(Unit), gallops(Unit).

%! {Unit} has 8 MF more at the Gallop.
allotment_says("A13.36", Unit, gallop, 16) :- reckoned(Unit), gallops(Unit), not detail(Unit, hurried, late).
%! {Unit} began its Gallop after it had begun to move, which adds only 4 MF.
allotment_says("A13.36", Unit, gallop, 8) :- reckoned(Unit), gallops(Unit), detail(Unit, hurried, late).
%! {Unit} is already CX, so it cannot Gallop.
allotment_says("A13.36", Unit, gallop, 0) :- reckoned(Unit), unit(Unit, cavalry), state(Unit, gallop), old_cx(Unit).

%! Galloping Cavalry cannot Bypass.
entry_says("A13.36", Step, gallop, barred) :- galloping, bypasses(Step, _, _).
%! Galloping Cavalry cannot enter the woods in {Location} off the road.
entry_says("A13.36", Step, gallop, barred) :- galloping, pays(Step, (Location, terrain)), footing(Location, woods).
%! Galloping Cavalry cannot cross an Abrupt Elevation Change.
entry_says("A13.36", Step, gallop, barred) :- galloping, rise(Step, Levels), |Levels| > 1.

clause("A4.42", "A MMC carries 3 PP freely and a SMC 1; each further PP costs 1 MF. A SMC can lend what it does not use to one unit, and never carries more than 2.").
clause("A4.52", "A CX unit carries 1 PP less freely.").

% burden(Unit, Points): the PP that it is said to carry, or else those of its weapons.
load_stated(Unit) :- portage(Unit, _).
load_stated(Unit) :- detail(Unit, carrying, 0).
burden(Unit, Points) :- portage(Unit, Points).
burden(Unit, Points) :-
    personnel(Unit), weapon(Unit, _, _), not load_stated(Unit), Points > 0, not detail(Unit, borne, _),
    Points = #sum { Each, Number : rated(Unit, weapon(Number, pp), Each) }.
%! A4.4: {Unit} has carried {Borne} PP in this move that it has since dropped, and they still count.
burden(Unit, Points + Borne) :-
    detail(Unit, borne, Borne), Points = #sum { Each, Number : rated(Unit, weapon(Number, pp), Each) }.
unweighed(Unit, Weapon) :-
    personnel(Unit), weapon(Unit, Number, Weapon), not load_stated(Unit), not rated(Unit, weapon(Number, pp), _).

free_load(Unit, 3) :- reckoned(Unit), personnel(Unit), not smc(Unit).
free_load(Unit, 1) :- reckoned(Unit), smc(Unit), not state(Unit, wounded).

% A CX counter comes off as the Movement Phase starts (A4.51), so an old one counts only in an advance.
winded(Unit) :- reckoned(Unit), double_timing(Unit).
winded(Unit) :- mover(Unit), state(Unit, cx), asks(advance).
%! A4.5: {Unit} has used Double Time, so it is CX.
winded(Unit) :- mover(Unit), infantry(Unit), state(Unit, double_time), asks(advance).

capacity(Unit, Points) :- free_load(Unit, Points), not winded(Unit).
%! A4.52: {Unit} is CX, so it carries 1 PP less freely.
capacity(Unit, Points - 1) :- free_load(Unit, Points), winded(Unit), Points > 0.
capacity(Unit, 0) :- free_load(Unit, 0).

overload(Unit, Points - Capacity) :- burden(Unit, Points), capacity(Unit, Capacity), Points > Capacity, infantry(Unit).
unaided(Unit, Total - 2 * Excess) :- overload(Unit, Excess), allotment(Unit, Total).

% Each SMC with a hand free helps one of the slowest units.
spare_hands(Count) :-
    overload(_, _), Count = #count { Unit : smc(Unit), capacity(Unit, 1), not laden(Unit) }.
laden(Unit) :- mover(Unit), burden(Unit, Points), Points > 0.
aided(Unit) :-
    unaided(Unit, Left), spare_hands(Count), mover(Unit),
    #count { Other : unaided(Other, Less), (Less, Other) < (Left, Unit) } < Count.
aided(Unit) :- sized_up(Unit), goes_with(Other, Unit), Other != Unit, smc(Other), not burden(Other, _), not double_timing(Other).

lent_a_hand(Unit) :- aided(Unit), mover(Unit).
borrows_ipc(Unit, Left) :- lent_a_hand(Unit), unaided(Unit, Left).
can_lend(Unit) :- lent_a_hand(_), smc(Unit), capacity(Unit, 1), not laden(Unit).

allowance(Unit, Total) :- allotment(Unit, Total), not overload(Unit, _), load_known(Unit).
%! A4.42: {Unit} loses {Excess} MF for what it carries.
allowance(Unit, Left) :- unaided(Unit, Left), overload(Unit, Excess), not aided(Unit).
%! A4.42: {Unit} is {Excess} PP over its capacity, at 1 MF each, and a SMC takes one of them.
allowance(Unit, Left + 2) :- unaided(Unit, Left), overload(Unit, Excess), aided(Unit).

load_known(Unit) :- reckoned(Unit), not unweighed(Unit, _).
%! assume: The {Weapon} of {Unit} weighs nothing. If it does, add its PP, as in "with mmg pp 4", or "carrying 5 pp".
load_known(Unit) :- reckoned(Unit), unweighed(Unit, Weapon).

%! {Unit} is a SMC, and cannot carry {Points} PP.
entry_says("A4.42", Step, burden, barred) :- mover(Unit), smc(Unit), burden(Unit, Points), Points > 2, attempt(Step).

clause("A13.33", "Cavalry cannot carry more than its free capacity. It can transfer a weapon, but not Recover one, nor possess a Gun.").

%! {Unit} cannot carry {Points} PP on horseback.
entry_says("A13.33", Step, burden, barred) :-
    mover(Unit), unit(Unit, cavalry), burden(Unit, Points), capacity(Unit, Capacity), Points > Capacity, attempt(Step).

% A stack goes as far as its slowest unit.
full_allowance(Least) :- mover(Unit), allowance(Unit, _), Least = #min { Left : allowance(_, Left) }.
