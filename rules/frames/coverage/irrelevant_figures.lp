% The words of rules/words/printed.toml that cannot change a job's answers: see unread_words.lp.

% A formation or class only picks the unit's counter, whose figures the rules read from rated/3.
ignores((ss; usmc; free_french; nkvd; eritrean; ethiopian; first_line; second_line), (sight; cover; moving; firing; setup)).

% A figure that is stated changes no LOS or TEM, and no place to set up.
ignores(Key, (sight; cover; setup)) :- has_detail(_, Key), of_fire(Key).
ignores(Key, (sight; cover; setup)) :- has_detail(_, Key), Key = (red_mp; radioless; turret).

% of_fire(Key): it bears on fire, or on some action that has no job yet, and not on moving.
ignores(Key, moving) :- has_detail(_, Key), of_fire(Key).
of_fire(
    assault_fire; spraying_fire; underlined_morale; half_squad; full_squad; lesser; better; range; min_range; ife;
    crew_survival; intensive_fire; breakdown; gun_type; apcr_depletion; apds_depletion; heat_depletion; ap_depletion;
    he_depletion; weapon((firepower; range; min_range; breakdown; rof; spraying_fire))
).
of_fire(Key) :- has_detail(_, Key), of_other_actions(Key).

% These are for placing SMOKE, rallying, repairing, towing and pushing, or ammunition that has to be asked for.
ignores(Key, firing) :- has_detail(_, Key), of_other_actions(Key).
of_other_actions(
    smoke; self_rally; weapon(repair); passenger_capacity; towing_number; manhandling; canister_depletion;
    smoke_depletion; wp_depletion; smoke_discharger; smoke_mortar; smoke_pot; nahverteidigungswaffe
).
% A turret of any kind turns at the same cost (D3.12).
ignores(turret, moving).
% These are for moving.
ignores((red_mp; radioless; weapon(pp)), firing).
ignores(weapon(pp), (sight; cover; setup)).
