% A24: SMOKE as a Hindrance.

handles((mud; heavy_winds), sight).

word(smoke; dispersed_smoke; wp; outgoing; mud; heavy_winds).

sight_ignores(smoke; dispersed_smoke; wp; dispersed_wp; grenade_smoke; grenade_wp).

clause("A24.5", "Smoke hinders by +3 at full strength. Dispersed Smoke, smoke from grenades and full-strength WP hinder by +2, and other WP by +1.").

%! assume: The smoke in {Hex} is at full strength, +3. For grenades or Dispersed Smoke, write "dispersed smoke".
smoke_strength(Counter, 3) :- counter(Counter, smoke, loc(Hex, _)).
%! A24.5: The Dispersed Smoke in {Hex} hinders by +2.
smoke_strength(Counter, 2) :- counter(Counter, dispersed_smoke, loc(Hex, _)).
%! assume: The WP in {Hex} is at full strength, +2.
smoke_strength(Counter, 2) :- counter(Counter, wp, loc(Hex, _)).
%! A24.5: The smoke from grenades in {Hex} hinders by +2.
smoke_strength(Counter, 2) :- counter(Counter, grenade_smoke, loc(Hex, _)).
%! A24.5: The {Kind} in {Hex} hinders by +1.
smoke_strength(Counter, 1) :- counter(Counter, Kind, loc(Hex, _)), Kind = (dispersed_wp; grenade_wp).

clause("A24.4", "Smoke rises two levels from its Location, and WP four. From higher up, it hinders a LOS to the hexes that an obstacle so high would hide. It thins in each of its owner's Prep Fire Phases.").

% plume(Counter, Hex, Bottom, Top): it fills the levels from Bottom up to, but not including, Top.
plume(Counter, Hex, Level + Floor, Level + Floor + 2) :-
    counter(Counter, (smoke; dispersed_smoke; grenade_smoke), loc(Hex, Floor)), base_level(Hex, Level).
plume(Counter, Hex, Level + Floor, Level + Floor + 4) :-
    counter(Counter, (wp; dispersed_wp; grenade_wp), loc(Hex, Floor)), base_level(Hex, Level).

in_plume(Line, End, Counter) :- plume(Counter, Hex, Bottom, Top), end_hex(Line, End, Hex), end_height(Line, End, Level), Bottom <= Level < Top.
% by_plume(Line, Counter, Bottom, Top): the line meets its hex, and one end is below its top.
by_plume(Line, Counter, Bottom, Top) :-
    plume(Counter, Hex, Bottom, Top), meets(Line, Hex, _), not stops_short(Line, Hex), end_height(Line, _, Low), Low < Top.

shrouds(Line, Counter) :- in_plume(Line, _, Counter).
shrouds(Line, Counter) :- dives_through(Line, Counter).
%! A24.4: The line is not above the SMOKE in {Hex}, whose top is at level {Top}.
shrouds(Line, Counter) :-
    by_plume(Line, Counter, Bottom, Top), plume(Counter, Hex, _, _), top_halves(Line, High), 2 * Bottom <= High <= 2 * Top.
%! A24.4: The lower end is in a hex that the SMOKE in {Hex} would hide if it were an obstacle.
shrouds(Line, Counter) :-
    by_plume(Line, Counter, Bottom, Top), plume(Counter, Hex, _, _), between(Line, Hex), looks_down(Line, _, High, Low),
    top_halves(Line, Halves), Halves > 2 * Top, ahead(Line, Hex, Out, Behind), Above = #max { 0; High - Top - 1 },
    Behind <= #max { 1; Top - Low + Out / 5 - Above }.

%! The line passes clear of the SMOKE in {Hex}.
hindrance_says("A24.4", Line, Counter, 0) :- plume(Counter, Hex, _, _), meets(Line, Hex, _), not shrouds(Line, Counter).

clause("A24.2", "SMOKE fills its hex, and hinders a LOS into, through or out of it, besides any terrain. One Location's SMOKE counts for no more than +3.").

smoked_hex(Line, Hex) :- shrouds(Line, Counter), plume(Counter, Hex, _, _).

%! The SMOKE in {Hex} hinders by {Total:+}.
hex_hindrance_says("A24.2", (Line, Hex), smoke, Total) :-
    smoked_hex(Line, Hex), Total = #min { 3; Sum },
    Sum = #sum { Each, Counter : shrouds(Line, Counter), plume(Counter, Hex, _, _), smoke_strength(Counter, Each) }.

clause("A24.8", "A LOS out of or within a Location with SMOKE is hindered by +1 more, so it may be blocked one way only.").

%! The viewer is in the SMOKE in {Hex}, which adds +1.
hex_hindrance_says("A24.8", (Line, Hex), outgoing, 1) :- in_plume(Line, viewer, Counter), plume(Counter, Hex, _, _).

% Weather can undo it (A24.6), and a roof or a pillbox has no level here.
unsure(Line, Weather, Hex) :- smoked_hex(Line, Hex), condition(Weather), Weather = (mud; heavy_winds).
unsure(Line, Kind, Hex) :-
    counter(Counter, Kind, loc(Hex, _)), smoke_strength(Counter, _), not plume(Counter, _, _, _), meets(Line, Hex, _).
