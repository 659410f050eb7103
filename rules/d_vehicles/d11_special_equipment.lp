% D11: Gyrostabilizers and Schuerzen. A Stabilized Gun's To Hit DRM and Acquisition are with Chapter C's.

clause("D11.1", "An AFV has a Gyrostabilizer in use only if a special rule or a purchase says so.").
clause("D11.11", "A Stabilized Gun pays Case B and 1 more as Case C, and another 1 if it has not stopped.").
clause("D11.12", "A Stabilized Gun can use Acquisition without stopping, while it keeps its target in sight.").
clause("D11.13", "The CMG of a Stabilized Gun is not halved for Bounding First Fire or Motion, against a target that the Gun has acquired.").

word(stabilizer; bounding; motion; hull; turret; side; rear; dud; to_kill; pair).

%! D11.1: {Unit} is said to have a Gyrostabilizer in use.
stabilized(Unit) :- state(Unit, gyrostabilizer), actor(_, Unit).
%! D11.11: The Gun of {Unit} is Stabilized, which lessens its Case C.
case_c(Attempt, Unit) :- stabilized(Unit), case_c(Attempt, Unit).

holds_aim(Attempt, Unit) :- stabilized(Unit), actor(Attempt, Unit), attack(Attempt), state(Unit, (acquired_once; acquired_twice)).
%! {Unit} has not stopped, but its Stabilized Gun keeps its Acquisition.
drm_says("D11.12", Attempt, stabilizer, 0) :- holds_aim(Attempt, Unit), on_the_go(Attempt, Unit).

steady_cmg(Attempt, Unit) :- holds_aim(Attempt, Unit), not detail(Unit, laid_on(_), _).
steady_cmg(Attempt, Unit) :- holds_aim(Attempt, Unit), at_unit(Attempt, Target), detail(Unit, laid_on(Target), _).
%! The Stabilized Gun of {Unit} has acquired this target, so its CMG is not halved for moving.
halves_says("D11.13", (Attempt, (Unit, cmg)), (bounding; motion), 0) :- steady_cmg(Attempt, Unit), halves_asked((Attempt, (Unit, cmg))).
overrides(halves, "D11.13", ("D3.31"; "D2.42")).
%! There is no rule here for whether the Stabilized CMG of {Unit} is halved in the Advancing Fire Phase.
not_covered(Attempt, "D11.13") :-
    steady_cmg(Attempt, Unit), halves_asked((Attempt, (Unit, cmg))), phase(advancing_fire), state(Unit, (moved; moving)).

clause("D11.2", "Schuerzen cover the sides of an AFV's hull and turret or superstructure, and the rear of a turret.").
clause("D11.21", "Only some German AFV have Schuerzen, by special rule or purchase, and none before July 1943.").
clause("D11.22", "Schuerzen are lost on entering rubble, a building or woods, other than by a road or trail break.").
clause("D11.23", "HEAT that hits Schuerzen counts the lower die of its To Kill DR twice.").

handles(schuerzen, (firing; moving; setup)).
% They change no LOS, TEM or check.
ignores(schuerzen, (sight; cover; morale; fighting)).

too_early :- state(_, schuerzen), year(Year), Year < 1943.
too_early :- state(_, schuerzen), year(1943), month(1..6).
%! {Unit} cannot have Schuerzen before July 1943.
setup_says("D11.21", Unit, schuerzen, barred) :- state(Unit, schuerzen), setup_asked(Unit), too_early.
%! {Unit} is not a fully tracked AFV, so it cannot have Schuerzen.
setup_says("D11.21", Unit, schuerzen, barred) :- state(Unit, schuerzen), setup_asked(Unit), not unit(Unit, tank).
%! Only the PzKpfw IIIJ, L and N, IVF2, H and J, StuG IIIG, StuH 42, Brummbaer and JgdPz IV can have Schuerzen. The model of {Unit} is not checked.
left_out(all, "D11.21") :- state(Unit, schuerzen), setup_asked(Unit).

scrapes_through(Unit, Hex) :-
    state(Unit, schuerzen), stands_in(Unit, loc(Hex, 0), none, _, _), doing(step, Place, Next, _, _, Rate), Place != Next,
    Rate != road, hemmed_in(Hex).
%! {Unit} loses its Schuerzen in {Hex}.
next_says("D11.22", state(Unit, schuerzen), none) :- scrapes_through(Unit, Hex), not trail_break(loc(Hex, 0), _).
newsworthy(state(Unit, schuerzen)) :- scrapes_through(Unit, _).
%! {Unit} keeps its Schuerzen in {Hex} only if it follows the trail break there, which is not checked.
left_out(all, "D11.22") :- scrapes_through(Unit, Hex), trail_break(loc(Hex, 0), _).

aproned(Attempt, Unit) :- state(Unit, schuerzen), quarry(Attempt, Unit), ammunition(Attempt, heat).
%! D11.2: Schuerzen cover the side of the {Aspect} of {Unit}.
skirted(Attempt, Spot) :- aproned(Attempt, Unit), aspect(Attempt, Spot, Aspect, side), Aspect = (hull; turret).
%! D11.2: Schuerzen cover the rear of the turret of {Unit}.
skirted(Attempt, Spot) :- aproned(Attempt, Unit), aspect(Attempt, Spot, turret, rear), not rated(Unit, turret, none).
%! There is no rule here for Multiple Hits on Schuerzen.
not_covered(Attempt, "D11.23") :- skirted(Attempt, _), blow_on(Attempt, twice, _).

%! HEAT that hits the Schuerzen counts the lower die of its To Kill DR twice.
permit_says("D11.23", Attempt, schuerzen, allowed) :- state(Unit, schuerzen), at_unit(Attempt, Unit), ammunition(Attempt, heat).
throw(Attempt, (Grade, Spot), Total, Number) :-
    skirted(Attempt, Spot), final_kill((Attempt, Grade, Spot), Number), not at_the_tracks(Attempt), Total = 12..16.
skirt_hit(Attempt, Grade, Spot) :- skirted(Attempt, Spot), fate(Attempt, (Grade, Spot), 12, dud).
calls(Attempt, struck(Grade, Spot), to_kill, pair) :- skirt_hit(Attempt, Grade, Spot).
%! D11.23: With the lower die counted twice, {Coloured} and {White} come to {Total}.
leads(Attempt, struck(Grade, Spot), dice(Coloured, White), Fate) :-
    skirt_hit(Attempt, Grade, Spot), Coloured = 1..6, White = 1..6, Coloured + White < 12,
    Total = Coloured + White + (Coloured + White - |Coloured - White|) / 2, fate(Attempt, (Grade, Spot), Total, Fate), Fate != dud.
leads(Attempt, struck(Grade, Spot), dice(6, 6), dud) :- skirt_hit(Attempt, Grade, Spot).
minds_color(to_kill) :- skirted(Attempt, Spot), reached(Attempt, struck(_, Spot)).
