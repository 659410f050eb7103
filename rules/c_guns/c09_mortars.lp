% C9: mortars, whether stated as ordnance or carried as a weapon.

handles((light_mortar; range; min_range; weapon((calibre; min_range))), firing).
ignores(weapon(calibre), (sight; cover; moving; setup)).

clause("C9.1", "A mortar rolls To Hit on the Area Target Type, but its effect is that of Indirect Fire.").

%! {Unit} rolls To Hit, and its shell falls as Indirect Fire.
permit_says("C9.1", Attempt, range, allowed) :- means(Attempt, mortar), shooter(Attempt, Unit), in_band(Attempt).

clause("C9.4", "A mortar cannot fire at less than the least range on its counter, nor beyond the greatest.").

% reach(Attempt, Key, Hexes): Key is min_range or range.
reach(Attempt, Key, Hexes) :-
    unit(Unit, mortar), armed_with_gun(Attempt, Unit), rated(Unit, Key, Hexes), Key = (min_range; range).
reach(Attempt, min_range, Hexes) :- lobs(Attempt, Unit, Number), rated(Unit, weapon(Number, min_range), Hexes).
reach(Attempt, range, Hexes) :- lobs(Attempt, Unit, Number), detail(Unit, weapon(Number, range), Hexes).
%! assume: The mortar of {Unit} reaches {Hexes} hexes, as its nation's usual one does. Check the counter.
reach(Attempt, range, Hexes) :-
    lobs(Attempt, Unit, Number), rated(Unit, weapon(Number, range), Hexes), not detail(Unit, weapon(Number, range), _).

%! C9.4: The mortar's range is {Least} to {Most} hexes.
in_band(Attempt) :- reach(Attempt, min_range, Least), reach(Attempt, range, Most).
%! assume: The target is within the least and greatest ranges on the counter of {Unit}.
in_band(Attempt) :- means(Attempt, mortar), shooter(Attempt, Unit), #count { Key : reach(Attempt, Key, _) } < 2.
%! The target is {Range} hexes away, and the mortar cannot fire at less than {Least}.
permit_says("C9.4", Attempt, least, barred) :- reach(Attempt, min_range, Least), fire_range(Attempt, _, Range), Range < Least.
%! The target is {Range} hexes away, and the mortar reaches only {Most}.
permit_says("C9.4", Attempt, least, barred) :- reach(Attempt, range, Most), fire_range(Attempt, _, Range), Range > Most.
word(least).

clause("C9.5", "A mortar scores a Critical Hit only on an Original 2, which doubles its FP instead of halving it.").

%! C9.5: An Original 2 is a Critical Hit, with double the mortar's full FP.
figure(Attempt, critical, yes) :- means(Attempt, mortar), critical(Attempt, yes).

clause("C9.2", "A mortar of 60mm or less is a support weapon. It has no Covered Arc, any MMC fires it with no penalty, and a leader can direct it. It can gain Area Acquisition. A lone SMC loses its rate of fire.").

means(Attempt, mortar) :- attempt(Attempt, fire), with(Attempt, light_mortar).
lobs(Attempt, Unit, Number) :- with(Attempt, light_mortar), wields(Attempt, Unit, Number, light_mortar).
lobbed(Line) :- using(light_mortar), firer(Line, _).
takes_direction(Attempt) :- lobs(Attempt, _, _).

%! The mortar of {Unit} is a support weapon, with no Covered Arc.
permit_says("C9.2", Attempt, arc, allowed) :- lobs(Attempt, Unit, _).
%! {Unit} is a support weapon, with no Covered Arc.
permit_says("C9.2", Attempt, arc, allowed) :- light_piece(Unit), unit(Unit, mortar), armed_with_gun(Attempt, Unit).

calibre(Attempt, Calibre) :- lobs(Attempt, Unit, Number), rated(Unit, weapon(Number, calibre), Calibre).
%! The calibre of the mortar of {Unit} is not known. State it, as in "with mortar calibre 50".
not_covered(Attempt, "C9.2") :- lobs(Attempt, Unit, _), not calibre(Attempt, _).

% Every light mortar that reaches beyond 12 hexes has a short barrel.
long_lob(Attempt, Range) :- lobs(Attempt, _, _), gun_range(Attempt, _, Range), Range > 12.
%! At {Range} hexes the mortar's short barrel takes 1 off the TH#.
to_hit_says("C4.1", Attempt, barrel, -1) :- long_lob(Attempt, Range).
%! At {Range} hexes a {Calibre}mm shell changes the TH# by {Change:+}.
to_hit_says("C4.2", Attempt, calibre, Change) :-
    long_lob(Attempt, Range), calibre(Attempt, Calibre), Calibre <= 57, Small = #count { 1 : Calibre <= 40 },
    Change = -((Range - 1) / 12) - Small.

% A second SMC who is named helps to work it.
loader(Attempt, Other) :-
    lobs(Attempt, Unit, _), smc(Unit), actor(Attempt, Other), smc(Other), Other != Unit, at(Unit, Location),
    at(Other, Location), not shooter(Attempt, Other).

% Its rate of fire, breakdown and Acquisition, as a Gun's.

lobbing(Attempt, Unit, Number) :- lobs(Attempt, Unit, Number), primary(Attempt).
breakdown_roll(Unit, Number, Total) :- lobbing(_, Unit, Number), rolled(to_hit, Total).

last_round(Attempt, Unit) :- lobbing(Attempt, Unit, _), state(Unit, pinned).
last_round(Attempt, Unit) :- lobbing(Attempt, Unit, _), late_shot(Attempt, Unit).
last_round(Attempt, Unit) :- lobbing(Attempt, Unit, _), in_manner(Attempt, leaving_residual).
last_round(Attempt, Unit) :- lobbing(Attempt, Unit, _), smc(Unit), not loader(Attempt, _).
last_round(Attempt, Gun) :- light_piece(Gun), round_fired(Attempt, Gun), mans(Unit, Gun), smc(Unit), not two_hands(Gun).
two_hands(Gun) :- mans(Unit, Gun), smc(Unit), at(Gun, Location), at(Other, Location), smc(Other), Other != Unit,
    friends(Unit, Other), not not_good_order(Other).

lob_rate(Attempt, Unit, Number, Rate - Less) :-
    playing, lobbing(Attempt, Unit, Number), rated(Unit, weapon(Number, rof), Rate), not last_round(Attempt, Unit),
    Less = #count { 1 : spotted(Attempt, _) }, Rate > Less.
minds_color(to_hit) :- lob_rate(_, _, _, _).
%! C9.2: The coloured die is {Face}, within a ROF of {Rate}, so the mortar of {Unit} can fire again.
keeps_rate(Unit, Number) :- lob_rate(_, Unit, Number, Rate), colored(to_hit, Face), Face <= Rate, not jams(Unit, Number).

%! The mortar of {Unit} has spent its rate of fire, and a support weapon has no Intensive Fire.
arm_says("C5.6", (Attempt, (Unit, Number)), weapon, barred) :- lobs(Attempt, Unit, Number), arm_marker(Unit, Number, (first; final)).

has_the_range(Attempt, Unit) :- lobs(Attempt, Unit, _), state(Unit, (acquired_once; acquired_twice)), attack(Attempt).
shoots(Attempt, Unit) :- lobbing(Attempt, Unit, _).
ranges_in(Attempt, Unit) :- lobbing(Attempt, Unit, Number), not jams(Unit, Number), not gains_no_acquisition(Attempt).
loses_acquisition(Unit) :- weapon(Unit, _, light_mortar), discharged(Attempt, Unit, _), not lobs(Attempt, Unit, _).
%! {Unit} has Bore Sighted the target's Location: -2.
drm_says("C6.4", Attempt, acquired, -2) :- lobs(Attempt, Unit, _), bored(Attempt, Unit).

clause("C9.3", "A Spotter in Good Order, in or next to a mortar's hex, lets it fire at what he sees, with the Hindrances of his LOS. If he is pinned, so is that fire. Spotting counts as using a support weapon. He can serve several mortars in one hex, against one target.").
clause("C9.31", "Spotted Fire adds 2 To Hit, and has 1 less ROF.").

handles(spotter, any).

% A mortar that sees its target has no need of him.
blind_shot(Attempt, Unit, Eye) :-
    detail(Unit, spotter, Eye), means(Attempt, mortar), shooter(Attempt, Unit), usable(Attempt, Unit, _),
    sight(Line, blocked) : usable(Attempt, Unit, Line).
at_his_post(Unit, Eye) :-
    detail(Unit, spotter, Eye), friends(Unit, Eye), personnel(Eye), not not_good_order(Eye), not state(Eye, ti).
hands_free(Unit, Eye) :-
    at_his_post(Unit, Eye), in_hex(Unit, Hex), Hands = #count { 1; 2 : unit(Eye, squad) },
    #count { Arm : detail(Eye, used(Arm), yes), Arm != spotting(Hex) } < Hands.
on_watch(Attempt, Unit, Eye) :- blind_shot(Attempt, Unit, Eye), hands_free(Unit, Eye).

look(Eye, Target) :- on_watch(Attempt, _, Eye), aim(Attempt, Target).
eye_line(Attempt, Eye, Line) :- on_watch(Attempt, _, Eye), aim(Attempt, Target), sightline(Eye, Target, Line).
doubt(Attempt) :- eye_line(Attempt, _, Line), doubt(Line).
spots(Attempt, Eye, Line) :- eye_line(Attempt, Eye, Line), not sight(Line, blocked).
%! C9.3: The mortar cannot see its target, but {Eye}, its Spotter, can.
spotted(Attempt, Eye) :- spots(Attempt, Eye, _).
in_view(Attempt, Unit, Line) :- spotted(Attempt, _), usable(Attempt, Unit, Line).

%! {Eye} cannot spot for {Unit}: he must be in Good Order, in or next to its hex, and not busy with other fire.
permit_says("C9.3", Attempt, spotter, barred) :- blind_shot(Attempt, Unit, Eye), not on_watch(Attempt, Unit, Eye).
%! {Eye}, the Spotter, has no LOS to the target either.
permit_says("C9.3", Attempt, spotter, barred) :- eye_line(Attempt, Eye, _), not spotted(Attempt, Eye).

%! {Eye} spots for this shot: +2.
drm_says("C9.31", Attempt, spotter, 2) :- spotted(Attempt, Eye), attack(Attempt).
%! The Hindrance to {Eye}, the Spotter, is {Least:+}.
drm_says("C9.3", Attempt, hindrance, Least) :-
    spotted(Attempt, Eye), attack(Attempt), Least = #min { Each : spots(Attempt, Eye, Line), hindrance(Line, Each) }, Least != #sup.
overrides(drm, "C9.3", "C6.9").
hindered(Own) :- spots(Attempt, _, Line), hindrance(Line, Total), Total > 0, usable(Attempt, _, Own).
%! There is no rule here for FFMO when the mortar's own line is hindered and its Spotter's is not.
not_covered(Attempt, "C9.3") :-
    spots(Attempt, _, Line), hindrance(Line, 0), usable(Attempt, _, Own), hindrance(Own, Total), Total > 0, on_the_move(Attempt, _).
%! {Eye}, the Spotter, is pinned: +2.
drm_says("C5.4", Attempt, pinned, 2) :- spotted(Attempt, Eye), attack(Attempt), state(Eye, pinned).
last_round(Attempt, Unit) :- spotted(Attempt, Eye), state(Eye, pinned), shooter(Attempt, Unit).
%! Spotted Fire has 1 less ROF.
gun_rate_says("C9.31", Attempt, spotter, -1) :- spotted(Attempt, _), gun_rate_asked(Attempt).

spotting(Eye, Hex) :- spotted(Attempt, Eye), primary(Attempt), playing, shooter(Attempt, Unit), in_hex(Unit, Hex).
reviewed(Eye) :- detail(Unit, spotter, Eye), underway, doer(_, Unit).
uses_up(Eye, spotting(Hex)) :- spotting(Eye, Hex).

spots_for(Attempt, Eye, Unit, Hex) :- spotted(Attempt, Eye), shooter(Attempt, Unit), aim(Attempt, Piece), piece_at(Piece, loc(Hex, _)).
next_says(map, detail(Eye, spotted_for(Unit)), Hex) :- spots_for(Attempt, Eye, Unit, Hex), primary(Attempt), playing.
next_says(map, detail(Eye, spotted_for(Unit)), none) :- detail(Eye, spotted_for(Unit), _), ending(close_combat).
quiet_detail(spotted_for(Unit)) :- detail(_, spotted_for(Unit), _).
%! {Eye} has spotted for another mortar at {Other} in this Player Turn, and can serve two only against one target.
permit_says("C9.3", Attempt, spotter, barred) :-
    detail(Eye, spotted_for(First), Other), spots_for(Attempt, Eye, Unit, Hex), First != Unit, Other != Hex.

% The detail shot_spotted_by is whoever spotted a mortar's last shot.
spotted_by(Attempt, Unit, Eye) :- spotted(Attempt, Eye), shooter(Attempt, Unit).
next_says(map, detail(Unit, shot_spotted_by), Eye) :- spotted_by(Attempt, Unit, Eye), primary(Attempt).
next_says(map, detail(Unit, shot_spotted_by), none) :-
    detail(Unit, shot_spotted_by, _), shoots(Attempt, Unit), not spotted(Attempt, _).
word(shot_spotted_by).
quiet_detail(shot_spotted_by) :- detail(_, spotter, _).
%! {Eye} spots for {Unit}, which loses its Acquisition by this if he was spotting its target.
left_out(all, "C9.31") :-
    detail(Unit, spotter, Eye), state(Unit, (acquired_once; acquired_twice)), doing(Verb), Verb = (fire; move; advance), doer(_, Eye),
    not detail(Unit, shot_spotted_by, _).

% The Vehicle Listings have no other 81* Gun, nor any other 76* that lacks both AP and a turret.
has_a_mortar(Unit) :- unit(Unit, mortar).
%! C9.1: The MA of {Unit} is a mortar.
has_a_mortar(Unit) :- gun(Unit, 81, short), vehicle(Unit).
%! C9.1: The MA of {Unit} is a mortar.
has_a_mortar(Unit) :- gun(Unit, 76, short), vehicle(Unit), rated(Unit, fires_ap, no), rated(Unit, turret, none).
