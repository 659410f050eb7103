% C1.32, C1.54, C1.57, C1.72: the Blast Area of an FFE, and what it does by being there.

oba_calibre(Counter, Calibre) :- oba_round(Counter, _, _), counter_value(Counter, 1, Calibre), Calibre >= 20.
linear(Counter) :- oba_mission(Counter, (barrage; smoke_barrage; creeping_barrage)).
linear(Counter) :- counter(Counter, (barrage; creeping_barrage), _).
oba_explosive(Counter) :- oba_mission(Counter, (concentration; harassing; rockets)).

clause("C1.72", "Harassing Fire reaches every hex within two of its FFE, with a third of the FP. It places no SMOKE.").

% ring(Counter, Steps, Hex)
ring(Counter, 0, Hex) :- oba_round(Counter, Stage, Hex), Stage != sr.
radius(Counter, 1) :- oba_mission(Counter, (concentration; smoke; wp)).
radius(Counter, 2) :- oba_mission(Counter, (harassing; rockets)).
radius(Counter, 5) :- linear(Counter).
ring(Counter, 0, Hex) :- counter(Counter, (barrage; creeping_barrage), loc(Hex, _)).
ring(Counter, Steps + 1, hex(Column + Across, Row + Down)) :-
    ring(Counter, Steps, hex(Column, Row)), radius(Counter, Most), Steps < Most, offset(|Column| \ 2, _, Across, Down).
oba_blast(Counter, Hex) :- ring(Counter, _, Hex), not linear(Counter).

% A Barrage is a line of hexes whose direction is not stated, so whatever is near one is in doubt.
by_barrage(Hex, Clause) :-
    ring(Counter, _, Hex), oba_mission(Counter, Mission), rule_for(Manner, Clause),
    (Mission, Manner) = (barrage, for_a_barrage; smoke_barrage, for_a_smoke_barrage; creeping_barrage, for_a_creeping_barrage).
by_barrage(Hex, Clause) :-
    counter(Counter, Kind, _), Kind = (barrage; creeping_barrage), ring(Counter, _, Hex), rule_for(Kind, Clause).
%! There is no rule here for the Barrage that may reach {Hex}.
not_covered(Line, Clause) :- by_barrage(Hex, Clause), meets(Line, Hex, _), not obstacle_barred(Line).
%! There is no rule here for the Barrage that may reach {Unit}.
left_out(all, Clause) :- by_barrage(Hex, Clause), in_hex(Unit, Hex), involved(Unit).
%! There is no rule here for the Barrage that may reach {Hex}.
left_out(all, Clause) :- by_barrage(Hex, Clause), arrives(_, loc(Hex, _)), asks(move).
%! There is no rule here for a Barrage.
not_covered(all, Clause) :-
    oba_held(Counter, _, Hex), linear(Counter), by_barrage(Hex, Clause), not act(_, radio_contact).

clause("C1.57", "A HE Concentration of 70mm or more is a Hindrance two levels high, of +1 however many of its hexes a LOS meets.").

sight_ignores(ffe) :- counter(_, ffe, _).
dust_of(Counter) :- oba_mission(Counter, concentration), oba_calibre(Counter, Calibre), Calibre >= 70.
dust_of(Counter) :- oba_mission(Counter, concentration), not oba_calibre(Counter, _).
dust_of(Counter) :- oba_mission(Counter, rockets).
% dusty(Line, Counter, Hex, Top): the line meets a hex of it, and one end is below its top there.
dusty(Line, Counter, Hex, Base + 2) :-
    dust_of(Counter), oba_blast(Counter, Hex), meets(Line, Hex, _), base_level(Hex, Base), end_height(Line, _, Low),
    Low < Base + 2.

% Its height counts as that of SMOKE does (A24.4).
oba_bursts((Line, Counter), Hex) :-
    dusty(Line, Counter, Hex, Top), end_hex(Line, End, Hex), end_height(Line, End, Level), Level < Top.
oba_bursts((Line, Counter), Hex) :-
    dusty(Line, Counter, Hex, Top), top_halves(Line, High), 2 * Top - 4 <= High <= 2 * Top.
oba_bursts((Line, Counter), Hex) :-
    dusty(Line, Counter, Hex, Top), between(Line, Hex), looks_down(Line, _, High, Low), top_halves(Line, Halves),
    Halves > 2 * Top, ahead(Line, Hex, Out, Behind), Above = #max { 0; High - Top - 1 },
    Behind <= #max { 1; Top - Low + Out / 5 - Above }.

%! The line meets the Blast Area of a {Calibre}mm FFE: +1.
hindrance_says("C1.57", Line, Counter, 1) :- oba_bursts((Line, Counter), _), oba_calibre(Counter, Calibre).
hindered(Line) :- oba_bursts((Line, _), _).
%! The FFE hinders this line if it is a HE Concentration of 70mm or more. State its calibre, as in "ffe 100 in G8".
not_covered(Line, "C1.5") :- oba_bursts((Line, Counter), _), not oba_calibre(Counter, _), not obstacle_barred(Line).
%! The rulebook does not say whether rockets hinder a LOS as a Concentration does.
not_covered(Line, "C1.57") :-
    oba_bursts((Line, Counter), _), oba_mission(Counter, rockets), not obstacle_barred(Line), not oba_rockets.

clause("C1.54", "A unit in the Blast Area of its own side's HE or WP has one less morale, unless it is heroic or berserk, or is the Observer who placed it there Accurately.").

rattled(Unit, Counter) :-
    oba_blast(Counter, Hex), not oba_mission(Counter, smoke), nerve_asked(Unit), at(Unit, loc(Hex, Floor)), Floor != -1,
    not valiant(Unit), not state(Unit, berserk), not detail(Counter, aimed_by, Unit).
%! {Unit} is in the Blast Area of a friendly FFE: -1 to its morale.
nerve_says("C1.54", Unit, ffe, -1) :- rattled(Unit, Counter), oba_battery(Counter, (Camp, _)), camp(Unit, Camp).
%! assume: The FFE that reaches {Unit} is the enemy's. Write its nation before it if not.
under_enemy_fire(Unit) :- rattled(Unit, Counter), not oba_battery(Counter, _).
nerve_says(map, Unit, shell, 0) :- under_enemy_fire(Unit).
