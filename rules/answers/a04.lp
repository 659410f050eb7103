% The publisher's answers on Infantry movement.

clause("Q&A on A4.15 (dash)", "A unit that is Dashing cannot make an Infantry OVR.").

%! {Unit} is Dashing, so it cannot OVR.
may_says("Q&A on A4.15 (dash)", (Unit, infantry_overrun), dash, barred) :-
    state(Unit, dashing), may_asked((Unit, infantry_overrun)).

clause("Q&A on A4.133 (shellholes)", "Moving uphill into shellholes doubles only the ground's own cost, and not the MF that is paid for their cover.").

%! The climb into {Location} doubles the cost of its ground, and not the 1 MF for the shellholes.
cost_says("Q&A on A4.133 (shellholes)", Step, climb, Cot - 2) :-
    takes_cover(Location), footing(Location, shellholes), moves_as(infantry), uphill(Step),
    pays(Step, (Location, terrain)), cot((Location, terrain), Cot).
overrides(cost, "Q&A on A4.133 (shellholes)", "B10.4").

clause("Q&A on A4.14 (truck)", "Infantry can move into a Location where the only enemy is an unarmed vehicle.").

%! {Other} is unarmed or abandoned, so it keeps nobody out.
entry_says("Q&A on A4.14 (truck)", Step, transport, allowed) :- unarmed_in(Step, Other).

clause("Q&A on A4.3 (across)", "A unit cannot begin its Bypass along the very hexside by which it enters the hex.").

%! Bypass cannot begin along {Side}, the hexside that is being crossed.
entry_says("Q&A on A4.3 (across)", Step, across, barred) :-
    walking, bypasses(Step, Hex, Side), Step = step(loc(Left, _), _, _), borders(Left, Side, Hex).

clause("Q&A on A4.3 (upstairs)", "An enemy that is only on an upper floor does not keep Infantry from Bypassing the building.").

%! {Other} is upstairs, so it does not prevent a Bypass of {Hex}.
entry_says("Q&A on A4.3 (upstairs)", Step, floor, allowed) :-
    walking, bypasses(Step, Hex, _), foe(Other, loc(Hex, Floor)), known(Other), Floor = Floor + 0, Floor > 0.

clause("Q&A on A4.44 (dc)", "A DC that one unit has carried in this phase cannot be Placed by another that Recovers it.").

%! The DC of {Unit} has been carried by another unit in this phase, and Placing it would carry it again.
permit_says("Q&A on A4.44 (dc)", Attempt, portaged, barred) :-
    detail(Unit, weapon(Number, portaged), yes), weapon(Unit, Number, dc), phase(movement), attempt(Attempt, place),
    actor(Attempt, Unit), detail(Unit, weapon(Each, portaged), yes) : weapon(Unit, Each, dc).

clause("Q&A on A4.41 (any MF)", "A weapon has moved if its owner spent any MF while possessing it, even without leaving the Location.").

%! {Unit} spent MF while it possessed its {Weapon}, which has therefore moved.
arm_says("Q&A on A4.41 (any MF)", (Attempt, (Unit, Number)), hauled, barred) :-
    hauled_out(Attempt, Unit, Number), weapon(Unit, Number, Weapon).

clause("Q&A on A4.42 (withdrawal)", "A SMC can add his IPC to that of a MMC with which he withdraws.").

shares_the_load(Unit) :- act(_, withdraw), lent_a_hand(Unit), burden(Unit, Most + 1), free_load(Unit, Most).
%! A SMC who goes with {Unit} carries the 1 PP that is beyond its IPC.
lawful_says("Q&A on A4.42 (withdrawal)", Act, burden, allowed) :- act(Act, withdraw), shares_the_load(Unit).

clause("Q&A on A4.63 (shellholes)", "A Dash cannot pay for the cover of shellholes, so they do not make its last hex other than Open Ground.").

%! A Dash cannot take the cover of the shellholes in {Location}.
lawful_says("Q&A on A4.63 (shellholes)", Act, cover, barred) :-
    act(Act, dash), dash_in_vain(Location), footing(Location, shellholes).
