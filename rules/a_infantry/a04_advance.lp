% A4.7: the Advance Phase.

clause("A4.7", "Infantry that is not broken, pinned, TI or in Melee can advance one hex or one floor, once, even onto an enemy.").

topic(advance, prohibitive).

advance_asked(Location) :- advance_to(Location).

advance_step(step(From, Location, Manner)) :- advance_to(Location), step(step(From, Location, Manner)), start(From, _).
advance_cost(Least) :- advance_step(Step), taken(Step, _), Least = #min { Cost : advance_step(Each), taken(Each, Cost) }.

%! {Location} is one hex or one floor away, so {Unit} can advance there.
advance_says("A4.7", Location, way, allowed) :- advance_to(Location), advance_cost(_), mover(Unit).

%! {Location} is not one hex or one floor away from {Unit}.
advance_says("A4.7", Location, way, barred) :- advance_to(Location), mover(Unit), infantry(Unit), not advance_step(_),
    not digs_in_place(Location).

advance_says(map, Location, way, barred) :- advance_to(Location), advance_step(Step), entry_barred(Step), not advance_cost(_).

%! {Unit} shares its Location with {Other}, so it may be under a CC counter, which bars an advance. None is kept here.
not_covered(all, "A4.7") :-
    advance_to(_), mover(Unit), at(Unit, Location), foe(Other, Location), personnel(Other), known(Other),
    not no_threat(Other), not helpless(Other), not grounded, not act(_, withdraw).

clause("A4.72", "An advance that would cost 4 MF, or all that the unit has, makes it CX, and is closed to one that is CX already. A unit with no MF left after portage cannot advance.").

strained(Unit, Cost) :- advance_cost(Cost), allowance(Unit, _), Cost >= 8.
strained(Unit, Cost) :- advance_cost(Cost), allowance(Unit, Left), Cost >= Left.

%! A4.72: The advance would cost {Cost:halves} MF, which is Difficult Terrain for {Unit}: it becomes CX.
ends_cx(Unit) :- strained(Unit, Cost).
ends_cx(Unit) :- advance_to(_), winded(Unit).

%! The advance would cost {Cost:halves} MF, which is Difficult Terrain, and {Unit} is CX already.
advance_says("A4.72", Location, burden, barred) :- advance_to(Location), strained(Unit, Cost), winded(Unit).

%! {Unit} has no MF left after portage.
advance_says("A4.72", Location, burden, barred) :- advance_to(Location), allowance(Unit, Left), Left <= 0.

clause("A4.71", "A MMC must pass a PAATC, at +1 if Inexperienced, before it advances onto a manned Known enemy AFV. If it fails it is pinned. Fanatic and berserk units need none.").

armor_in(Location, Other) :- advance_to(Location), foe(Other, Location), afv(Other), known(Other), not state(Other, abandoned).
daunted(Unit) :- armor_in(_, _), mover(Unit), mmc(Unit), not state(Unit, fanatic), not state(Unit, berserk).
%! There is no rule here for whether {Unit}, which is Japanese, takes a PAATC.
not_covered(all, "G1") :- daunted(Unit), nation(Unit, japanese), not grounded.
raw(Unit) :- daunted(Unit), inexperienced(Unit), not led_green(Unit).
paatc_asked(Unit) :- daunted(Unit).
raw(Unit) :- daunted(Unit), tank_shy(Unit).
led_green(Unit) :-
    daunted(Unit), rated(Unit, class, green), at(Unit, Location), at(Leader, Location), leading(Leader), friends(Unit, Leader),
    not state(Leader, broken).
faces_armor(Unit, 1) :- raw(Unit).
faces_armor(Unit, 0) :- daunted(Unit), not raw(Unit).

%! {Other} is an AFV, so {Unit} must first pass a PAATC, at {Modifier:+}.
advance_says("A4.71", Location, enemy, allowed) :- armor_in(Location, Other), faces_armor(Unit, Modifier).

answer(legal, yes) :- advance(_, allowed).
answer(legal, no) :- advance(_, barred).
answer(cx, yes) :- advance(_, allowed), ends_cx(_).
answer(cx, no) :- advance(_, allowed), not ends_cx(_).
answer(cost, Cost) :- advance(_, allowed), advance_cost(Cost).

doubt(all) :- advance_step(Step), doubt(Step), not entry_barred(Step), not grounded.
grounded :- may_part((_, advance), _, barred).

% Carrying it out: the acts paatc(Unit, Modifier) before the step, and tire(Unit) after it.

due((0, 1, Unit), paatc(Unit, Modifier)) :- doing(advance), faces_armor(Unit, Modifier).
due((2, 0, Unit), tire(Unit)) :- doing(advance), strained(Unit, _).
next_says(map, state(Unit, cx), yes) :- doing(tire, Unit), not halted(Unit).

nerves(Unit, Modifier) :- doing(paatc, Unit, Modifier).
tested(Unit) :- nerves(Unit, _).
rolls(paatc(Unit), two) :- nerves(Unit, _).
dispensable(paatc(Unit)) :- nerves(Unit, _), not dice_left, not playing.
%! say: the PAATC of {Unit}
called(paatc(Unit)) :- nerves(Unit, _).
%! No DR is given for the PAATC of {Unit}, so it is taken as passed.
left_out(all, "A4.71") :- nerves(Unit, _), unrolled(paatc(Unit)).

margin(Unit, Total, Morale - Total - Modifier - Help) :-
    nerves(Unit, Modifier), rolled(paatc(Unit), Total), morale_level(Unit, Morale), leader_help(Unit, Help).
%! A4.71: {Unit} rolls {Total} on its PAATC, and passes.
cites(Unit) :- margin(Unit, Total, Margin), Margin >= 0.
%! A4.71: {Unit} rolls {Total} on its PAATC, and fails: it is pinned where it is.
balks(Unit) :- margin(Unit, Total, Margin), Margin < 0.
due(1, pin(Unit)) :- balks(Unit).
next_says(map, during(halted(Unit)), yes) :- balks(Unit).
outcome(success, no) :- balks(_).
%! There is no rule here for whether the nation of {Unit} makes its PAATC one harder.
not_covered(deed, "G18") :- nation(Unit, chinese), margin(Unit, _, 0), nerves(Unit, 0), not rated(Unit, class, elite).
