% D5.6: the acts that eliminate a vehicle, wreck(Unit), wreck(Unit, no_survivors) and burn(Unit), and Crew Survival.

handles(crew_survival, firing).
word(survival).

leaves_wreck(Unit, wreck) :- doing(wreck, Unit), vehicle(Unit).
leaves_wreck(Unit, wreck) :- doing(wreck, Unit, no_survivors), vehicle(Unit).
leaves_wreck(Unit, burning_wreck) :- doing(burn, Unit), vehicle(Unit).

%! {Unit} is eliminated, and leaves a {Kind}.
next_says("D10.1", gone(Unit), yes) :- leaves_wreck(Unit, Kind), not doing(cc_result, _, _), not leaves_no_wreck(Unit).
next_says(map, during(halted(Unit)), yes) :- leaves_wreck(Unit, _).
%! {Passenger} is lost with {Unit}.
next_says("C7.42", gone(Passenger), yes) :- doing(wreck, Unit, no_survivors), conveyed(Passenger, Unit).

clause("D5.6", "The crew of an eliminated vehicle gets out on a DR of its Crew Survival number or less, at +1 if it was broken, Shocked or stunned. There is no roll after a fire or Close Combat, or if the number is in lower case.").

%! D5.6: {Unit} burns, so there is no Crew Survival DR.
cites(Unit) :- doing(burn, Unit), inherent_crew(Unit).

trapped(Unit) :- doing(wreck, Unit), inherent_crew(Unit), not declared(cc), not waterborne(Unit).
%! D5.6: The number on {Unit} is only for its Passengers, so its crew has no Survival DR.
cites(Unit) :- trapped(Unit), rated(Unit, passenger_survival_only, yes).
has_a_chance(Unit) :- trapped(Unit), not rated(Unit, passenger_survival_only, yes).
way_out(Unit, Number) :- has_a_chance(Unit), rated(Unit, crew_survival, Number).
%! The Crew Survival number of {Unit} is not known, so its crew is not rolled for. State it, as in "cs 5".
left_out(all, "D5.6") :- has_a_chance(Unit), not rated(Unit, crew_survival, _).
%! The crew of {Unit} has no nation, and so no counter. It is not rolled for.
left_out(all, "D5.6") :- way_out(Unit, _), not crew_grade(Unit, _, _, _).

scrambles(Unit, Number) :- way_out(Unit, Number), crew_grade(Unit, _, _, _).
rolls(survival(Unit), two) :- scrambles(Unit, _).
dispensable(survival(Unit)) :- scrambles(Unit, _), may_skip.
%! say: the Survival of the crew of {Unit}
called(survival(Unit)) :- scrambles(Unit, _).
%! No DR is given for the Survival of the crew of {Unit}, so it is not made.
left_out(all, "D5.6") :- scrambles(Unit, _), unrolled(survival(Unit)).

groggy(Unit) :- scrambles(Unit, _), state(Unit, (broken; shocked)).
groggy(Unit) :- scrambles(Unit, _), stun_penalty(Unit).
escape(Unit, Total, Drm, Number) :- scrambles(Unit, Number), rolled(survival(Unit), Total), Drm = #count { 1 : groggy(Unit) }.
%! D5.6: The crew of {Unit} rolls {Total}, at {Drm:+}, against its Crew Survival number of {Number}, and gets out.
survives(Unit) :- escape(Unit, Total, Drm, Number), Total + Drm <= Number.
news((2, Unit)) :- survives(Unit).
crew_climbs_out(Unit, forced) :- survives(Unit).
%! D5.6: The crew of {Unit} rolls {Total}, at {Drm:+}, against its Crew Survival number of {Number}, and is lost.
news((2, Unit)) :- escape(Unit, Total, Drm, Number), Total + Drm > Number.
