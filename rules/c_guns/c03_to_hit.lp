% C3: ordnance, and the number that it needs to hit.

% to_hit(Attempt): the Modified TH#.
topic(to_hit, additive).
% after_hit(Attempt): the DRM on the effect DR of an ordinary hit.
topic(after_hit, additive).

to_hit_asked(Attempt) :- attack(Attempt), rolls_to_hit(Attempt).
to_hit_needs(Attempt, basic) :- to_hit_asked(Attempt), fire_range(Attempt, _, _).
after_hit_asked(Attempt) :- to_hit_asked(Attempt).
effect_drm(Attempt, ordinary, Drm) :- after_hit(Attempt, Drm).

clause("C3.3", "Ordnance hits if its Final To Hit DR is no more than the Modified TH#. Beyond six hexes the best-trained crews use black numbers, and the rest red.").
clause("C3.32", "The Infantry Target Type aims at one Location. Its TEM goes on the To Hit DR, and a hit has full FP.").
clause("C3.33", "The Area Target Type aims HE at a whole hex, and mortars always use it. Its TEM goes on the effect DR, and a hit has half FP.").

% hit_chart(Band, Infantry black, Infantry red, Area): a Band is six hexes of range.
hit_chart(0, 8, 8, 7; 1, 7, 6, 7; 2, 6, 5, 8; 3, 5, 4, 8; 4, 4, 3, 7; 5, 3, 2, 7; 6, 2, 1, 6; 7, 1, 0, 6; 8, 0, -1, 5; 9, -1, -2, 5).

gun_range(Attempt, Unit, Range) :- means(Attempt, (gun; mortar)), fire_range(Attempt, Unit, Range).
band(Attempt, Band) :- gun_range(Attempt, _, Range), Band = #min { 9; (Range - 1) / 6 }.

% a25_ordnance.lp gives each nation's colour/2.
%! {Unit} uses the {Colour} To Hit numbers
unknown(colour(Unit), Colour) :-
    gun_range(Attempt, Unit, Range), Range > 6, attack(Attempt), not area_type(Attempt), not colour(Unit, _),
    not ill_served(Attempt, Unit, _), Colour = (black; red).

hit_colour(Unit, Colour) :- colour(Unit, Colour), not ill_served(_, Unit, _).
%! C5.8: {Unit} is in strange hands, so it uses the red To Hit numbers.
hit_colour(Unit, red) :- ill_served(_, Unit, _).
hit_colour(Unit, Colour) :- supposing(colour(Unit), Colour).

%! At range {Range} the Infantry Target Type has a Basic TH# of {Number}.
to_hit_says("C3.32", Attempt, basic, Number) :-
    gun_range(Attempt, _, Range), band(Attempt, 0), hit_chart(0, Number, _, _), not area_type(Attempt),
    not on_vehicle_type(Attempt).
%! At range {Range} the Infantry Target Type has a {Colour} Basic TH# of {Number}.
to_hit_says("C3.32", Attempt, basic, Number) :-
    gun_range(Attempt, Unit, Range), band(Attempt, Band), Band > 0, hit_chart(Band, Black, Red, _),
    not area_type(Attempt), not on_vehicle_type(Attempt),
    hit_colour(Unit, Colour), (Colour, Number) = (black, Black; red, Red).
%! At range {Range} the Area Target Type has a Basic TH# of {Number}.
to_hit_says("C3.33", Attempt, basic, Number) :-
    gun_range(Attempt, _, Range), band(Attempt, Band), hit_chart(Band, _, _, Number), area_type(Attempt).

chart_read(Attempt, area, none, Range) :- gun_range(Attempt, _, Range), area_type(Attempt).
chart_read(Attempt, Type, none, Range) :- gun_range(Attempt, _, Range), Range <= 6, aimed_type(Attempt, Type).
chart_read(Attempt, Type, Colour, Range) :-
    gun_range(Attempt, Unit, Range), Range > 6, aimed_type(Attempt, Type), hit_colour(Unit, Colour).
aimed_type(Attempt, vehicle) :- on_vehicle_type(Attempt).
aimed_type(Attempt, infantry) :- gun_range(Attempt, _, _), not area_type(Attempt), not on_vehicle_type(Attempt).
word(vehicle; infantry).

%! C3.33: On the Area Target Type a hit has half FP.
strikes(Attempt, ordinary, 8 * Points) :- attack(Attempt), full_power(Attempt, Points), area_type(Attempt), not muffled(Attempt).

%! The target's TEM, {Tem:+}, goes on the effect DR.
after_hit_says("C3.33", Attempt, tem, Tem) :- area_type(Attempt), target_tem(Attempt, Tem).

%! The Area Target Type cannot be used in the firer's own hex.
permit_says("C3.33", Attempt, range, barred) :- area_type(Attempt), fire_range(Attempt, _, 0).
%! The Area Target Type takes HE or SMOKE.
permit_says("C3.33", Attempt, ammunition, barred) :- with(Attempt, area_target_type), with(Attempt, (ap; heat; apcr; apds)).
%! {Unit} is out of the mortar's LOS, and is not attacked here. It is hit too if the hardest enemy to hit in its hex was.
left_out(all, "C3.33") :-
    means(Attempt, mortar), incidental(Attempt), at_unit(Attempt, Unit), usable(Attempt, Firer, _), not in_view(Attempt, Firer, _).
%! A mortar fires only HE or SMOKE, on the Area Target Type.
permit_says("C3.33", Attempt, ammunition, barred) :-
    means(Attempt, mortar), with(Attempt, (ap; heat; infantry_target_type; vehicle_target_type)).

%! {Unit} cannot fire from inside a building.
permit_says("B23.423", Attempt, terrain, barred) :-
    means(Attempt, mortar), shooter(Attempt, Unit), at(Unit, Location), footing(Location, Terrain),
    building_terrain(Terrain).

figure(Attempt, to_hit_number, Number) :- to_hit(Attempt, Number).

% The tree. hits_on(Attempt, Highest): the highest Original DR that hits.
%! C3.3: With a Modified TH# of {Number} and a DRM of {Drm:+}, it takes an Original {Highest} or less to hit.
hits_on(Attempt, Highest) :- to_hit(Attempt, Number), drm(Attempt, Drm), Highest = Number - Drm.

figure(Attempt, hit, Shown) :-
    hits_on(Attempt, Highest), not out_of_hope(Attempt),
    Shown = #min { 12; Highest; Total - 1 : misfires(Attempt, Total) }.
figure(Attempt, hit, none) :- out_of_hope(Attempt).
out_of_hope(Attempt) :- hits_on(Attempt, Highest), Highest < 2.
out_of_hope(Attempt) :- hits_on(Attempt, 2), doubles_lower_die(Attempt).

opens(Attempt, to_hit) :- to_hit_asked(Attempt), not checked_first(Attempt).
% by_faces(Attempt): its To Hit DR is read die by die, in c03_vehicle_hits.lp, c03_area_hull_down.lp or c05_motion_fire.lp.
by_faces(Attempt) :- tries_to_kill(Attempt).
by_faces(Attempt) :- doubles_lower_die(Attempt).
by_faces(Attempt) :- shells_turret(Attempt).
calls(Attempt, to_hit, to_hit, two) :- to_hit_asked(Attempt), not by_faces(Attempt).

lands(Attempt, dr(Total, Doubles)) :-
    hits_on(Attempt, Highest), roll(dr(Total, Doubles)), Total <= Highest, not misfires(Attempt, Total),
    not runs_dry(Attempt, Total),
    not by_faces(Attempt).

%! C3.3: An Original {Total} hits.
leads(Attempt, to_hit, dr(Total, Doubles), Next) :-
    ordinary_hit(Attempt, dr(Total, Doubles), Next), not special_hit(Attempt, dr(Total, Doubles)).
%! C3.3: An Original {Total} misses.
leads(Attempt, to_hit, dr(Total, Doubles), missed) :-
    hits_on(Attempt, _), roll(dr(Total, Doubles)), Total > 2, not lands(Attempt, dr(Total, Doubles)),
    not by_faces(Attempt).

marks(Attempt, effect(Grade), hit) :- to_hit_asked(Attempt), Grade = (ordinary; critical; twice).
marks(Attempt, missed, result(missed)) :- to_hit_asked(Attempt), at_unit(Attempt, _).

clause("C3.6", "If even a 2 would miss, an Original 2 earns a dr: 1 is a Critical Hit, and 2 or 3 an ordinary one.").

%! C3.6: Even a 2 misses, so only an Improbable Hit is possible: an Original 2, then a dr of 3 or less.
long_shot(Attempt) :- out_of_hope(Attempt), not tries_to_kill(Attempt).
figure(Attempt, improbable, yes) :- long_shot(Attempt).

leads(Attempt, to_hit, dr(2, yes), improbable) :- long_shot(Attempt), not by_faces(Attempt).
leads(Attempt, to_hit, dice(1, 1), improbable) :- long_shot(Attempt), by_faces(Attempt).
calls(Attempt, improbable, confirm, one) :- long_shot(Attempt).
leads(Attempt, improbable, die(1), Next) :- long_shot(Attempt), critical_stage(Attempt, Next).
leads(Attempt, improbable, die(Face), effect(ordinary)) :- long_shot(Attempt), Face = 2..3, not shells_turret(Attempt).
leads(Attempt, improbable, die(2), effect(ordinary); Attempt, improbable, die(3), missed) :-
    shells_turret(Attempt), long_shot(Attempt).
leads(Attempt, improbable, die(Face), missed) :- long_shot(Attempt), Face = 4..6.

clause("C3.8", "A Gun of 15 to 40mm that hits on doubles, and not critically, rolls twice for effect and takes the better.").

%! C3.8: A hit on doubles with this {Calibre}mm Gun rolls twice for effect, and takes the better.
rapid(Attempt) :-
    to_hit_asked(Attempt), means(Attempt, gun), calibre(Attempt, Calibre), 15 <= Calibre <= 40, not area_type(Attempt),
    not tries_to_kill(Attempt), not with(Attempt, heat).
figure(Attempt, twice, yes) :- rapid(Attempt).

ordinary_hit(Attempt, dr(Total, yes), effect(twice)) :- lands(Attempt, dr(Total, yes)), rapid(Attempt).
ordinary_hit(Attempt, dr(Total, no), effect(ordinary)) :- lands(Attempt, dr(Total, no)).
ordinary_hit(Attempt, dr(Total, yes), effect(ordinary)) :- lands(Attempt, dr(Total, yes)), not rapid(Attempt).

calls(Attempt, effect(twice), effect, two) :- rapid(Attempt).
leads(Attempt, effect(twice), Roll, again(Roll)) :- rapid(Attempt), roll(Roll).
calls(Attempt, again(Roll), twice, two) :- rapid(Attempt), roll(Roll).
leads(Attempt, again(First), Second, Next) :-
    rapid(Attempt), roll(First), roll(Second), Better = #min { First; Second }, falls(Attempt, ordinary, Better, Next).

