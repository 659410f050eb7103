% A11.1: who meets whom in Close Combat, and the words that it reads.
%
% What a Close Combat Phase has to remember is kept under keys cc(...), which a11_melee.lp drops as the phase ends.

word(fighting).
job(fighting) :- act(_, (cc; ambush; withdraw)).

cc_on :- act(_, (cc; ambush; withdraw)).
cc_on :- may_asked((_, (cc; withdraw))).

% cc_site(Unit, Site): where it fights. For a pillbox's occupant that is the Location outside.
cc_boxed(Unit) :- cc_on, pillbox(_, Inside, _), at(Unit, Inside).
cc_site(Unit, Outside) :- cc_on, pillbox(_, Inside, Outside), at(Unit, Inside).
cc_site(Unit, Location) :- cc_on, at(Unit, Location), not cc_boxed(Unit).
cc_present(Unit, Site) :- cc_site(Unit, Site), not fell(Unit, _).
cc_fighter(Unit, Site, Camp) :- cc_present(Unit, Site), camp(Unit, Camp), not state(Unit, prisoner).
% cc_facing(Site, Camp): that side has an enemy there.
cc_facing(Site, Camp) :- cc_fighter(_, Site, Other), opposed(Camp, Other).
cc_facing(Site, Camp) :-
    state(Unit, prisoner), state(Unit, melee), cc_present(Unit, Site), camp(Unit, Other), opposed(Camp, Other).
cc_scene(Site) :- act(Act, (cc; ambush; withdraw)), given(Act, unit, 1, Unit), cc_site(Unit, Site).

% cc_defender(Unit, Position). To name a Location is to name all the enemy's Personnel there.
cc_attacker(Unit) :- act(Act, cc), doer(Act, Unit).
cc_defender(Unit, Position) :- act(Act, cc), given(Act, at, Position, Unit), unit(Unit, _).
cc_defender(Unit, Position) :-
    act(Act, cc), given(Act, at, Position, Location), at(Unit, Location), personnel(Unit), cc_fighter(Unit, _, Camp),
    given(Act, unit, 1, First), camp(First, Own), opposed(Own, Camp).
involved(Unit) :- cc_defender(Unit, _).
cc_party(Unit) :- cc_attacker(Unit).
cc_party(Unit) :- cc_defender(Unit, _).
cc_live :- act(Act, cc), not lawful_barred(Act).

% cc_is(Unit, State): as it stood before a simultaneous attack on it.
cc_then(Unit) :- cc_on, now(cc(stood(Unit)), _).
cc_is(Unit, State) :- cc_on, now(cc(had(Unit, State)), yes).
cc_is(Unit, State) :- cc_on, state(Unit, State), not cc_then(Unit).

cc_ambusher(Unit) :-
    state(Other, ambushing), not state(Other, melee), cc_site(Other, Site), camp(Other, Camp), cc_site(Unit, Site),
    camp(Unit, Camp).
cc_ambush_in(Site) :- cc_ambusher(Unit), cc_site(Unit, Site).

handles(
    (squad; half_squad; crew; leader; hero; commissar; tank; halftrack; armored_car; truck; broken; pinned; cx; ti;
     double_time; concealed; hidden; hidden_by_purchase; berserk; wounded; heroic; melee; disrupted; unarmed; prisoner;
     ambushing; withdrawing; solo; assault_engineer; stealthy; lax; commando; eritrean; elite; first_line; second_line;
     green; conscript; inexperienced; half_squad; moving; ce; open_topped; immobilized; bogged; mired; stunned; shocked;
     abandoned; malfunctioned; mg; ife; armor; turret_armor; nahverteidigungswaffe; hand_to_hand_allowed), fighting
).
handles(cavalry, fighting) :- act(_, ambush).
handles((guard; solo), any).
% Morale, cover, weapons and what a unit has done earlier in the turn change no Close Combat DR.
ignores(
    (dm; fanatic; encircled; entrenched; assault_moving; dashing; hazardous; on_bridge; prep_fired; first_fired;
     final_fired; opportunity_fire; bounding_fired; intensive_fired; moved; spent; seen; bore_sighted; acquired_once;
     acquired_twice; ss; nkvd; usmc; free_french; ethiopian; broken_morale; self_rally; underlined_morale; lesser;
     better; full_squad; smoke; assault_fire; spraying_fire; elr; san; no_quarter; ammunition_shortage; no_kindling;
     no_bore_sighting; ec; wind), fighting
).
ignores(Weapon, fighting) :- job(fighting), weapon(_, _, Weapon).
ignores(weapon(Key), fighting) :- job(fighting), has_detail(_, weapon(Key)).
% Nor do a vehicle's other figures.
ignores((mp_unknown; turret_turned; slow_turret; no_turret), fighting).
ignores(Key, fighting) :- job(fighting), has_detail(Unit, Key), vehicle(Unit), Key != towing.
% The Japanese and Chinese fight by Chapter G.
ignores(Nation, fighting) :- job(fighting), nation(_, Nation), Nation != japanese, Nation != chinese.
% Nor does the weather. Night bears on Ambush, which Chapter E's rules refuse.
ignores(
    (night; extreme_winter; mud; snow; ground_snow; deep_snow; falling_snow; drifts; fog; mist; rain; heavy_rain;
     overcast; heavy_winds; gusts; dust; ice; heat_haze; sun_blindness; sewers; cellars; rooftops; fog_level;
     fog_density; nvr), fighting
).
% These bear only on Close Combat, concealment, Searching, smoke grenades and assault weapons.
ignores((stealthy; lax; withdrawing), (sight; cover; moving; firing; setup; morale)).
ignores(assault_engineer, (sight; cover; moving; setup; morale)).
ignores(hand_to_hand_allowed, any).

word(unknown_stack; unknown_vehicle; unknown_counter).
%! What {Site} holds is not fully stated.
not_covered(all, "a statement of what is there") :-
    cc_scene(Site), cc_present(Unit, Site), unit(Unit, (unknown_stack; unknown_vehicle)).
%! What {Hex} holds is not fully stated.
not_covered(all, "a statement of what is there") :- cc_scene(loc(Hex, _)), counter(_, unknown_counter, loc(Hex, _)).
%! There is no rule here for Close Combat where there are Riders or Passengers, such as {Unit}.
not_covered(all, "A11.611") :- cc_scene(Site), cc_present(Unit, Site), state(Unit, (riders; passengers)).
%! There is no rule here for Close Combat by or against Cavalry, such as {Unit}.
not_covered(all, "A11.71") :- cc_party(Unit), unit(Unit, cavalry).
%! {Unit} is a Dummy, and is removed before Close Combat. Take it off first, with "now {Unit} eliminated".
not_covered(all, "A11.19") :- state(Unit, dummy), act(_, (cc; ambush)), cc_scene(Site), cc_present(Unit, Site).
