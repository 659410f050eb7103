% The publisher's answers on night, weather and skis.

clause("Q&A on E1.43 (unseen)", "A Cloaked unit that fires where no enemy can see it loses its Cloaking, but stays concealed.").

next_says("Q&A on E1.43 (unseen)", state(Unit, cloaked), none) :-
    state(Unit, cloaked), next_says("E1.43", state(Unit, concealed), yes), not next_says("A12.14", state(Unit, concealed), none).

clause("Q&A on E1.54 (Disrupted)", "At night too, a Disrupted unit routs only from Open Ground or water, or from beside an armed Known enemy.").

benighted(Unit) :- condition(night), state(Unit, disrupted), rout_judged(Unit), may_asked((Unit, rout)).
driven_out(Unit) :- benighted(Unit), hard_by(Unit, Foe), rout_threat(Foe).
driven_out(Unit) :- benighted(Unit), rout_exposed(Unit, _).
driven_out(Unit) :- benighted(Unit), rout_must(Unit).
driven_out(Unit) :- benighted(Unit), in_hex(Unit, Hex), water_hex(Hex, _).
driven_out(Unit) :- benighted(Unit), at(Unit, Location), open_ground = Terrain : footing(Location, Terrain).
%! {Unit} is Disrupted, and is neither in the open nor beside an armed Known enemy.
may_says("Q&A on E1.54 (Disrupted)", (Unit, rout), disrupted, barred) :- benighted(Unit), not driven_out(Unit).

clause("Q&A on E1.6 (Search)", "In a Search at night each unit is Stealthy or Lax on its own account, and a Good Order SMC is Stealthy.").

night_searcher(Act, Unit) :- condition(night), act(Act, search), doer(Act, Unit).
%! Q&A on E1.6 (Search): At night {Unit}, a SMC in Good Order, is Stealthy.
stealthy(Unit) :- night_searcher(_, Unit), smc(Unit), not not_good_order(Unit), not lax(Unit).
chaperoned(Unit) :- night_searcher(_, Unit), at(Unit, Location), at(Man, Location), friends(Unit, Man), smc(Man), not not_good_order(Man).
unrated_by_night(Act, Unit) :-
    night_searcher(Act, Unit), mmc(Unit), not chaperoned(Unit), not lax(Unit), not state(Unit, stealthy).
%! {Unit} may be Lax at night, which is not worked out. If it is, write "lax".
not_covered(Act, "E1.62") :- unrated_by_night(Act, Unit), nation(Unit, german), year(Year), Year < 1943.
%! {Unit} may be Lax at night, which is not worked out. If it is, write "lax".
not_covered(Act, "E1.62") :-
    unrated_by_night(Act, Unit), nation(Unit, (axis_minor; hungarian; romanian; bulgarian; slovakian; croatian)).
%! assume: It is 1943 or later. Before then {Unit} would be Lax at night.
undated_night(Act) :- unrated_by_night(Act, Unit), nation(Unit, german), not year(_).
search_drm_says(map, Act, night, 0) :- undated_night(Act).
%! {Unit} is with a SMC, which at night may keep it from being Lax. That is not worked out.
not_covered(Act, "E1.63") :- night_searcher(Act, Unit), chaperoned(Unit), lax(Unit), not state(Unit, lax).

clause("Q&A on E3.741 (radio)", "A radio is a weapon, whose B# Extreme Winter lowers.").

feels_the_cold(Unit) :- condition(extreme_winter), act(Act, radio_contact), doer(Act, Unit), weapon(Unit, _, radio).
%! Q&A on E3.741 (radio): The cold lowers the B# of the radio of {Unit} by {Drop}.
radio_chill(Unit, Drop) :- chill(Unit, Drop), weapon(Unit, _, radio), act(_, radio_contact).

clause("Q&A on E4.31 (Depression)", "The side of a Depression is no Crest Line, so a Skier gains no MF by going down it.").

descends(Left, Hex) :- ski_descent(Left, Hex).
descends(Left, Hex) :- ski_slope(Left, Hex).
sunk(Hex) :- descends(Left, Entered), Hex = (Left; Entered),
    terrain(Hex, (gully; stream; dry_stream; shallow_stream; deep_stream; sunken_road)).
%! Q&A on E4.31 (Depression): The side of the Depression in {Hex} is no Crest Line, and gives a Skier no MF.
ski_drop(Left, Hex, High - Low - 1) :-
    descends(Left, Hex), sunk(Hex), not sunk(Left), base_level(Left, High), base_level(Hex, Low).
allotment_says(map, Unit, skis, 0) :- ski_drop(_, _, _), allotment_asked(Unit).
