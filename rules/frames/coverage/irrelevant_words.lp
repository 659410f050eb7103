% The words that cannot change a job's answers: see unread_words.lp. Fire needs sight too, and cover if it is at a unit.

% Units.

% A LOS runs between Locations, whoever stands in them and whatever they are doing.
ignores(
    (commissar; unknown_stack; unknown_vehicle; assault_moving; double_time; gallop; cx; pinned; broken; concealed; ce;
     open_topped; inexperienced; conscript; green; elite; commando; unarmed; hazardous; malfunctioned; bore_sighted;
     acquired_once; acquired_twice; berserk; wounded; ti; melee; immobilized; bogged; mired; towing; riders; passengers;
     fanatic; disrupted; dm; encircled; stunned; shocked; abandoned; captured; prisoner; skis; mp_unknown;
     turret_turned; unknown_status; heroic; prep_fired; first_fired; final_fired; opportunity_fire; slow_turret;
     no_turret; emplaced; gunshield; ambushing; spent; seen; broken_morale; armor; turret_armor; turret_facing; mg; rof;
     size; ground_pressure), sight
).

% Quality, morale, fatigue, equipment and what a unit has fired change neither its TEM nor its claim to a wall.
ignores(
    (double_time; gallop; cx; concealed; inexperienced; conscript; green; elite; commando; hazardous; malfunctioned;
     bore_sighted; acquired_once; acquired_twice; berserk; wounded; immobilized; bogged; mired; towing; fanatic;
     disrupted; dm; encircled; stunned; shocked; captured; skis; mp_unknown; turret_turned; heroic; prep_fired;
     first_fired; final_fired; opportunity_fire; slow_turret; no_turret; ambushing; seen; broken_morale; armor;
     turret_armor; turret_facing; rof; size; ground_pressure), cover
).

% These bear on fire and morale, and not on where a unit can go.
ignores(
    (elite; commando; hazardous; malfunctioned; bore_sighted; acquired_once; acquired_twice; fanatic; dm; turret_turned;
     heroic; gunshield; ambushing; seen; broken_morale; armor; turret_armor; turret_facing; mg; rof; size), moving
).
% A concealed unit pays what any other does.
ignores(concealed, moving).

% These bear on moving or rallying. A vehicle that cannot move is simply one that is stopped.
ignores((gallop; dm; immobilized; bogged; mired; mp_unknown; ground_pressure), firing).
% These are a target's, and unread_words.lp checks them there.
ignores((armor; turret_armor; size; seen; broken_morale; gunshield), firing).

% Where a unit may be placed does not turn on its morale, its equipment or what it has done.
ignores(
    (assault_moving; double_time; gallop; cx; pinned; broken; concealed; ce; open_topped; inexperienced; conscript;
     green; elite; commando; unarmed; hazardous; malfunctioned; bore_sighted; acquired_once; acquired_twice; berserk;
     wounded; ti; melee; immobilized; bogged; mired; towing; riders; passengers; fanatic; disrupted; dm; encircled;
     stunned; shocked; abandoned; captured; prisoner; skis; mp_unknown; turret_turned; heroic; prep_fired; first_fired;
     final_fired; opportunity_fire; moved; slow_turret; no_turret; gunshield; ambushing; spent; seen; broken_morale;
     armor; turret_armor; turret_facing; mg; rof; ground_pressure), setup
).

% Carrying a weapon changes none of these, and a move says what it assumes of the load. Using one needs handles/2.
ignores(Weapon, (sight; cover; moving; setup; firing)) :- ordinary_weapon(Weapon), weapon(_, _, Weapon).
ordinary_weapon(
    dc; flamethrower; bazooka; bazooka_43; bazooka_44; bazooka_45; psk; piat; panzerfaust; lmg; mmg; hmg; atr; mol; radio;
    pfk; mol_projector;
    phone; light_mortar
).

% A nation gives a unit its side. Apart from those that a rule for fire names, these have nothing else of their own here.
ignores(Nation, (sight; cover; moving; setup; firing)) :- ordinary_nation(Nation), nation(_, Nation).
ordinary_nation(
    german; italian; japanese; finnish; hungarian; romanian; bulgarian; slovakian; croatian; axis_minor; axis; american;
    british; russian; french; canadian; australian; new_zealand; indian; gurkha; chinese; polish; belgian; dutch;
    norwegian; danish; greek; yugoslav; partisan; allied_minor; allied
).

% Conditions.

% They hide nothing, and do nothing to a shot.
ignores((overcast; wind; gusts; sewers; cellars), (sight; firing)).
% Ice matters to a shot only through the LOS.
ignores(ice, firing).
% What is in the air leaves the ground as it is.
ignores(
    (falling_snow; fog; mist; overcast; wind; gusts; dust; heat_haze; sun_blindness; sewers; cellars),
    (cover; moving; terrain; setup)
).
% They change what it costs to move, and not what a hex is or the cover that it gives.
ignores((night; ground_snow; drifts; rain; heavy_rain; heavy_winds; ice; extreme_winter), (cover; terrain; setup)).
ignores(mud, (terrain; setup)).

% Settings.

% The number of the turn, and who opened it, bear only on the sequence of play.
ignores((turn; first), (sight; cover; moving; firing; terrain; setup)).
% The map is the same in every phase.
ignores((attacker; phase), (sight; cover; terrain; setup)).
% They bear on what follows an attack.
ignores((elr; san), (sight; cover; moving; terrain; setup)).
% It bears on routing and Close Combat.
ignores(no_quarter, (sight; cover; moving; firing; terrain; setup)).
% They bear on what is seen.
ignores((nvr; fog_level; fog_density), (cover; moving; terrain; setup)).
