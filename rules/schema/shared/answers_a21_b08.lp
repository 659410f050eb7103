% What the publisher's answers on A21 to B8 share with the chapters.

% strange_crew(Vehicle, Who)           it is armed, and has not its own crew
% enemy_made(Unit, Number)             that weapon was made by the other side
% flame_in_wind(Attempt, Unit, Way)    Infantry's flamethrower at Long Range, in Heavy Winds that blow that way
shared(strange_crew/2; enemy_made/2; flame_in_wind/3).

% charge_laid_in(Location)             a DC is being Placed there
% charged_at_rest(Attempt, Vehicle)    it was stopped as the DC was Placed
% no_hand_to_detonate(Attempt, Unit)   it can use no more support weapons in this phase
% thrown_on_the_move(Attempt, Unit)    it would Throw a DC in its own Movement Phase
% futile_breach(Act, Location)         the DC is against a building Location that has nothing to Breach
% set_beneath(Attempt, Hex)            the DC is Set under the bridge there
shared(charge_laid_in/1; charged_at_rest/2; no_hand_to_detonate/2; thrown_on_the_move/2; futile_breach/2; set_beneath/2).

% lobbed_out_of_a_window(Act, To)      smoke grenades from an upper floor, to a next hex that is not ADJACENT
% shut_against_wp(Vehicle)             WP is placed where it is, and does nothing to it
% dives_through(Line, Counter)         the line starts above that SMOKE, in its hex, and goes down through it
shared(lobbed_out_of_a_window/2; shut_against_wp/1; dives_through/2).

% shuns_the_roadway(Step)              a vehicle enters or leaves a bridge other than at the road rate
% sewer_guide(Act, Leader)             he takes the 4TC to enter the sewer
% first_fire_down(Attempt, Unit)       First Fire from above the ground at that unit, in a sewer
shared(shuns_the_roadway/1; sewer_guide/2; first_fire_down/2).
