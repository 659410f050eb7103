% C11.2, C11.3 and C11.5: Emplacement and gunshields.

handles((emplaced; gunshield; gun_type), cover).
handles((emplaced; gunshield; gun_type), firing).
handles(emplaced, (moving; setup)).
word(emplacement; arc; inside; outside).

% with_gun(Unit, Gun): it is that Gun, or mans it.
with_gun(Gun, Gun) :- full_gun(Gun).
with_gun(Unit, Gun) :- mans(Unit, Gun), full_gun(Gun).
gun_shot(Shot, Gun) :- with_gun(Unit, Gun), shot(Shot, Unit).
ad_hoc(Gun, Unit) :- mans(Unit, Gun), not unit(Unit, crew).

% A Gun has the cover that its crew has.
beside_hull(Gun, Piece) :- mans(Unit, Gun), beside_hull(Unit, Piece).
beside_hull(Gun, Piece) :- own_crew(Gun), job(cover), at(Gun, loc(Hex, 0)), hull(Piece, Hex), not enemies(Gun, Piece).

clause("C11.2", "A Gun that set up with a crew and has not moved is Emplaced: +2 TEM in place of any other, but not on a paved road, bridge, runway or roof. Its size counts To Hit, except in a pillbox.").
clause("C11.3", "A Gun loses its Emplacement for good if it moves, or its crew gives up Wall Advantage. A RCL never has any.").

hard_ground(Gun) :- state(Gun, emplaced), at(Gun, loc(_, roof)).
hard_ground(Gun) :- state(Gun, emplaced), at(Gun, Location), on_deck(Location), not counter(_, blockhouse, Location).
hard_ground(Gun) :-
    state(Gun, emplaced), at(Gun, loc(Hex, 0)), borders(Hex, Side, _), road(Side, (paved; runway)),
    footing(loc(Hex, 0), open_ground), not terrain(Hex, shellholes).

% undug(Gun, Clause): it is said to be Emplaced, and cannot be.
undug(Gun, "C11.2") :- hard_ground(Gun).
%! {Gun} cannot be Emplaced on so hard a surface.
setup_says("C11.2", Gun, emplacement, barred) :- hard_ground(Gun), setup_asked(Gun).
undug(Gun, "C11.3") :- state(Gun, emplaced), rated(Gun, gun_type, recoilless).
undug(Gun, "C11.3") :- state(Gun, emplaced), state(Gun, moved).
% A push that fails leaves it where it was.
undug(Gun, "C11.3") :- state(Gun, emplaced), state(Gun, (moving; hazardous)), not detail(Gun, heaving, yes).
undug(Gun, "C11.3") :- state(Gun, emplaced), towed(Gun, _).
undug(Gun, "C9.2") :- state(Gun, emplaced), light_piece(Gun).

%! {Gun} is Emplaced: +2, in place of any other TEM.
cover_says("C11.2", Shot, emplacement, 2) :-
    state(Gun, emplaced), gun_shot(Shot, Gun), not undug(Gun, _), not ad_hoc(Gun, _).
%! {Gun} cannot be Emplaced as it stands.
cover_says(Clause, Shot, emplacement, none) :- undug(Gun, Clause), shot(Shot, Gun).
%! {Gun} cannot be Emplaced as it stands.
cover_says(Clause, Shot, emplacement, none) :- undug(Gun, Clause), mans(Unit, Gun), shot(Shot, Unit).
%! {Unit} is not a crew, so it has no Emplacement TEM with {Gun}.
cover_says("C11.2", Shot, emplacement, none) :- gun_shot(Shot, Gun), no_crew_to_dig(Gun, Unit).
%! assume: {Gun} is not Emplaced. If it set up with its crew and has not moved, add "emplaced".
in_the_clear(Shot) :-
    gun_shot(Shot, Gun), not state(Gun, emplaced), not since(at(Gun), _), not state(Gun, moved), not ad_hoc(Gun, _),
    not state(Gun, hazardous), not rated(Gun, gun_type, recoilless), cover(Shot, Tem), Tem < 2, not using(flamethrower).
protection(Shot, Tem) :- in_the_clear(Shot), tem(Shot, Tem).

%! {Gun} cannot be Emplaced as it stands.
setup_says(Clause, Gun, emplacement, barred) :- undug(Gun, Clause), setup_asked(Gun).
%! {Gun} is manned by {Unit}, which is not a crew, so it cannot set up Emplaced.
setup_says("C11.3", Gun, emplacement, barred) :- state(Gun, emplaced), ad_hoc(Gun, Unit), setup_asked(Gun).

uprooted(Gun) :- state(Gun, emplaced), stepping(Gun).
uprooted(Gun) :- state(Gun, emplaced), doing(forfeit_wall_advantage), doer(_, Unit), with_gun(Unit, Gun).
%! {Gun} is no longer Emplaced.
next_says("C11.3", state(Gun, emplaced), none) :- uprooted(Gun).

clause("C11.5", "The gunshield of an AT or INF Gun gives its Good Order crew +2 on the IFT, in place of any TEM, against fire from within its Covered Arc and outside its hex. It never counts To Hit, nor while the Gun is pushed.").

has_shield(Gun) :- full_gun(Gun), rated(Gun, gunshield, yes).
has_shield(Gun) :- detail(Gun, gun_type, (anti_tank; infantry)).
astir(Gun) :- crew_state(Gun, (broken; berserk; melee; moving; assault_moving)).
astir(Gun) :- crew_state(Gun, hazardous), not other_phase.
astir(Gun) :- ad_hoc(Gun, _).
astir(Gun) :- unattended(Gun).

% shield_line(Line, Gun, Hex, From): Direct Fire from another hex at a crew that is at its post.
shield_line(Line, Gun, Hex, From) :-
    gun_shot(Line, Gun), direct(Line, _), not astir(Gun), in_hex(Gun, Hex), end_hex(Line, viewer, From), From != Hex,
    not using(flamethrower).
bearing_asked(Hex, From) :- shield_line(_, _, Hex, From).
%! {From} is {Where} the Covered Arc of {Gun}
unknown(fronted(Gun, From), Where) :-
    shield_line(_, Gun, _, From), has_shield(Gun), not facing(Gun, _), Where = (inside; outside).
from_ahead(Line, Gun) :-
    shield_line(Line, Gun, Hex, From), facing(Gun, Vertex), corner(Hex, Direction, Vertex),
    sector(Hex, From, Direction, _, _).
from_ahead(Line, Gun) :- shield_line(Line, Gun, _, From), supposing(fronted(Gun, From), inside).

% shield(Shot, Gun, Drm)
shield(Line, Gun, 2) :- from_ahead(Line, Gun), has_shield(Gun).
shield(Shot, Gun, 1) :- gun_shot(Shot, Gun), indirect(Shot, _), has_shield(Gun), not astir(Gun).

% A shell or a charge meets the gunshield only in a Near Miss: see c11_hits.lp.
bursting(Line) :- gun_shot(Line, _), fire_line(Attempt, _, Line), shells(Attempt).
bursting(Line) :- gun_shot(Line, _), ordnance(Line), not attempt(_, _).

%! The fire comes from within the Covered Arc of {Gun}, so its gunshield gives +2, in place of any TEM.
cover_says("C11.5", Line, gunshield, 2) :- shield(Line, Gun, 2), not bursting(Line).
%! The gunshield of {Gun} is no help against this fire.
cover_says("C11.5", Line, gunshield, none) :-
    gun_shot(Line, Gun), has_shield(Gun), not shield(Line, Gun, _).
%! assume: {Gun} has no gunshield. If it is an AT or INF Gun, add "with gunshield".
unshielded(Line) :-
    shield_line(Line, Gun, _, _), unit(Gun, gun), not has_shield(Gun), not rated(Gun, gun_type, _),
    from_ahead(Line, Gun) : facing(Gun, _).
protection(Line, Tem) :- unshielded(Line), tem(Line, Tem).

%! {Unit} has the +2 of {Other}, which is Emplaced, but {Gun} has not. There is no rule here for a shot that hits one and misses the other.
not_covered(Attempt, "C11.2") :-
    state(Other, emplaced), mans(Unit, Other), mans(Unit, Gun), not state(Gun, emplaced), aim(Attempt, Gun),
    rolls_to_hit(Attempt), not area_type(Attempt), not incidental(Attempt), unit(Unit, crew).
