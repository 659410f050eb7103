% A25: the steps of quality that are a nation's own. The table of counters has them too, for those who read it.

clause("A25.1", "A German 5-4-8 falls straight to second line, so it is a Conscript after two Replacements.").
clause("A25.13", "Volksgrenadiers are second line, and become Fanatic if Battle Hardened. No other unit becomes one.").
clause("A25.4", "British rules cover the Commonwealth, the Free French and liberated forces.").
clause("A25.53", "The Free French follow British rules, but they cower, and their squads have Assault Fire from December 1943.").
clause("A25.62", "An Italian 3-4-7 is Replaced by a Conscript, and an Italian Conscript is Battle Hardened to a 3-4-6.").
clause("A25.84", "An Axis Minor 5-3-7 is Replaced by a Conscript, and becomes Fanatic if Battle Hardened. A Conscript is Battle Hardened to a 3-4-7.").
clause("A25.932", "An Ethiopian 3-3-7 is Replaced by a Conscript, which is Battle Hardened to a 2-3-7 if the order of battle has any.").

% sinks(Unit, Figures) and rises(Unit, Figures): a MMC with these figures takes a step that its line does not state.
sinks(Unit, (Points, Range, Morale)) :-
    doing(substitute, Unit, _), strength(Unit, Points, Range, Morale), rated(Unit, underlined_morale, no),
    not detail(Unit, lesser, _).
rises(Unit, (Points, Range, Morale)) :- doing(harden, Unit), strength(Unit, Points, Range, Morale), not detail(Unit, better, _).

%! A25.1: {Unit} passes over the first line.
national_lower(Unit, To) :-
    sinks(Unit, From), nation(Unit, german), (From, To) = ((5, 4, 8), (4, 4, 7); (2, 3, 8), (2, 3, 7)).
%! A25.13: {Unit} is a Volksgrenadier squad, and has no better counter.
national_higher(Unit, fanatic) :- rises(Unit, (5, 3, 7)), nation(Unit, german).
%! A25.25: {Unit} is NKVD, and has no better counter.
national_higher(Unit, fanatic) :- state(Unit, nkvd), rises(Unit, _), mmc(Unit).
%! A25.62: {Unit} is Bersaglieri, and falls straight to a Conscript.
national_lower(Unit, To) :-
    sinks(Unit, From), nation(Unit, italian), not state(Unit, eritrean), (From, To) = ((3, 4, 7), (3, 3, 6); (1, 3, 7), (1, 2, 6)).
%! A25.62: An Italian Conscript rises to the lesser of the first line counters.
national_higher(Unit, To) :-
    rises(Unit, From), nation(Unit, italian), rated(Unit, class, conscript), not state(Unit, eritrean),
    (From, To) = ((3, 3, 6), (3, 4, 6); (1, 2, 6), (1, 3, 6)).
%! A25.66: {Unit} is first line Eritrean, and has no better counter.
national_higher(Unit, fanatic) :- state(Unit, eritrean), rises(Unit, (3, 4, 7; 1, 3, 7)).
lesser_ally(Unit) :- sinks(Unit, _), nation(Unit, Nation), axis_minor_nation(Nation).
lesser_ally(Unit) :- rises(Unit, _), nation(Unit, Nation), axis_minor_nation(Nation).
%! A25.84: {Unit} is armed with SMG, and falls straight to a Conscript.
national_lower(Unit, To) :- sinks(Unit, From), lesser_ally(Unit), (From, To) = ((5, 3, 7), (3, 3, 6); (2, 2, 7), (1, 2, 6)).
%! A25.84: {Unit} is armed with SMG, and has no better counter.
national_higher(Unit, fanatic) :- rises(Unit, (5, 3, 7; 2, 2, 7)), lesser_ally(Unit), not unit(Unit, crew).
%! A25.932: {Unit} is first line Ethiopian, and falls straight to a Conscript.
national_lower(Unit, (2, 2, 6)) :- state(Unit, ethiopian), sinks(Unit, (3, 3, 7)).
%! assume: The Ethiopian order of battle has a 2-3-7. If not, state "hardens to 3-3-7" for {Unit}.
cites(Unit) :- state(Unit, ethiopian), rises(Unit, (2, 2, 6)).

%! A25.4: {Unit} is {Nation:title}, and so follows the British rules.
as_british(Unit) :- heat_drm_asked(Unit), nation(Unit, Nation), commonwealth(Nation), Nation != british.
%! A25.53: {Unit} is Free French, and so follows the British rules.
as_british(Unit) :- state(Unit, free_french), heat_drm_asked(Unit).

%! There is no rule here for the steps of Late War SS. Leave out "ss", and state "replaced by" and "hardens to" for {Unit}.
not_covered(deed, "A25.111") :- now(late_war_ss, yes), state(Unit, ss), unit(Unit, (squad; half_squad)), in_flux(Unit).
in_flux(Unit) :- now(late_war_ss, yes), fails_by(Unit, _), not strength(Unit, 8, 3, 8), not strength(Unit, 3, 3, 8).
in_flux(Unit) :- now(late_war_ss, yes), rises(Unit, Figures), Figures != (8, 3, 8), Figures != (3, 3, 8).

clause("A25.211", "Before 1941 a Russian Conscript is Battle Hardened to a 4-4-7, unless the Russian order of battle has a 6-2-8 or 5-2-7.").

survey(everyone) :- early_russian(_).
has_smg :- early_russian(_), nation(Unit, russian), strength(Unit, 6, 2, 8; Unit, 5, 2, 7; Unit, 3, 2, 8).
%! assume: No Russian 6-2-8 or 5-2-7 is stated, so the order of battle has none.
lacks_smg :- early_russian(_), not has_smg.
%! A25.211: It is before 1941, and the Russians have no SMG squads.
national_higher(Unit, Figures) :-
    early_russian(Unit), lacks_smg, unit(Unit, Kind), (Kind, Figures) = (squad, (4, 4, 7); half_squad, (2, 3, 7)).
%! A25.211: It is before 1941, but the Russians have SMG squads.
national_higher(Unit, Figures) :- early_russian(Unit), has_smg, rated(Unit, better, Figures).
%! assume: No year is stated, so it is 1941 or later.
cites(Unit) :- rises(Unit, _), nation(Unit, russian), rated(Unit, class, conscript), not year(_).

clause("A25.72", "Finnish leaders rise and fall through grades of their own: 8+1, 8-0, 9-0, 9-1, 10-0 and 10-1. A first line Finnish MMC becomes Fanatic if Battle Hardened.").

finnish_grade((8, 1), (8, 0); (8, 0), (9, 0); (9, 0), (9, -1); (9, -1), (10, 0); (10, 0), (10, -1)).
finnish_leader(Unit, (Morale, Modifier)) :-
    nation(Unit, finnish), unit(Unit, leader), morale(Unit, Morale), leadership(Unit, Modifier).
%! A25.72: {Unit} goes down one of the Finnish grades.
national_lower(Unit, Figures) :- doing(substitute, Unit, _), finnish_leader(Unit, Own), finnish_grade(Figures, Own).
%! A25.72: {Unit} is of the lowest Finnish grade.
national_lower(Unit, none) :- doing(substitute, Unit, _), finnish_leader(Unit, (8, 1)).
%! A25.72: {Unit} goes up one of the Finnish grades.
national_higher(Unit, Figures) :- doing(harden, Unit), finnish_leader(Unit, Own), finnish_grade(Own, Figures).
%! A25.72: {Unit} is of the highest Finnish grade.
national_higher(Unit, fanatic) :- doing(harden, Unit), finnish_leader(Unit, (10, -1)).
%! A25.72: {Unit} is first line Finnish, and does not become elite.
national_higher(Unit, fanatic) :- rises(Unit, _), nation(Unit, finnish), rated(Unit, class, first_line).
