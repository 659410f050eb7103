% The publisher's answers on shellholes, roads, runways and sewers (B2 to B8).

clause("Q&A on B2 (boulevard)", "Shellholes in a runway or boulevard do not let a Gun set up Emplaced there.").

%! Q&A on B2 (boulevard): The shellholes in {Hex} leave it a runway, where {Gun} cannot be Emplaced.
hard_ground(Gun) :- state(Gun, emplaced), at(Gun, loc(Hex, 0)), terrain(Hex, shellholes), borders(Hex, Side, _), road(Side, runway).

clause("Q&A on B2.4 (foxhole)", "Infantry that comes out of a foxhole in a shellhole hex has the cover of the shellholes.").

%! {Unit} comes out into the cover of the shellholes in {Hex}.
next_says("Q&A on B2.4 (foxhole)", detail(Unit, holed), yes) :-
    doing(come_out), doer(_, Unit), at(Unit, loc(Hex, 0)), terrain(Hex, shellholes).

clause("Q&A on B3.42 (bridge)", "A vehicle cannot decline the road rate as it enters or leaves a bridge, even to pass a wreck more cheaply.").

%! The bridge is part of the road, so the road rate cannot be declined.
entry_says("Q&A on B3.42 (bridge)", Step, road, barred) :- shuns_the_roadway(Step).

clause("Q&A on B7 (aboard)", "A runway's -1 TEM applies to Riders, but not to the exposed crew or Passengers of an AFV.").

%! {Unit} is inside {Vehicle}, which is armored, so the -1 of a runway or boulevard does not apply.
tem_says("Q&A on B7 (aboard)", Shot, runway, 0) :-
    aboard(Unit, Vehicle), afv(Vehicle), shot(Shot, Unit), tem_says(("B7.3"; "R1.2"), Shot, runway, -1).
overrides(tem, "Q&A on B7 (aboard)", ("B7.3"; "R1.2")).

clause("Q&A on B8.4 (4TC)", "No other leader helps with the 4TC to enter a sewer. The stack is formed first, and if he fails, the rest of it can still move above the ground.").

%! {Leader} takes the 4TC with no other leader's help, once the stack is formed.
lawful_says("Q&A on B8.4 (4TC)", Act, leader, allowed) :- sewer_guide(Act, Leader).

clause("Q&A on B8.42 (First Fire)", "There is no First Fire from above the ground at a unit in a sewer, even one that has just been discovered.").

first_fire_down(Attempt, Unit) :-
    below(Unit, _), at_unit(Attempt, Unit), fire_phase(Attempt, movement), shooter(Attempt, Other), not below(Other, _).
%! {Unit} is in a sewer, so there is no First Fire at it from above.
permit_says("Q&A on B8.42 (First Fire)", Attempt, underground, barred) :- first_fire_down(Attempt, Unit).

clause("Q&A on B20.8 (road)", "A bridge that is changed to a ford leaves no road in its hex.").

%! No road leads INTO the ford in {Hex}.
entry_says("Q&A on B20.8 (road)", Step, road, barred) :- into_ford(Step, Hex), Step = step(_, _, road).
%! No road leads INTO the ford in {Hex}, so it has no road rate.
cost_says("Q&A on B20.8 (road)", Step, ford(Hex), 0) :- into_ford(Step, Hex), crosses(Step, _, Side, Hex), road(Side, _), cost_asked(Step).
into_ford(Step, Hex) :- terrain(Hex, ford), slit(Hex, _, _), crosses(Step, _, _, Hex).
