% What is printed on a unit's counter, from the tables in rules/charts/counters. Rules read rated/3, never these.
% docs/language.md lists the keys.

#defined printed/3.         % Unit, Key, Value: every counter that the unit could be has it
#defined usually/3.         % Unit, Key, Value: they differ, and the ordinary one has it
#defined printed_during/5.  % Unit, Key, Value, First, Last: it holds in these months, each written as 194406

% rated(Unit, Key, Value): the figure that is stated, or else the printed one.
shared(rated/3).
% burden(Unit, Points): the PP that it carries, stated or not. See a04_allowance.lp.
shared(burden/2).

word(class; broken_morale; smoke; assault_fire; spraying_fire; underlined_morale; self_rally; full_squad; lesser; better).
word(elite; first_line; second_line; partisan; fanatic).
word(firepower; calibre; range; min_range; pp; rof; breakdown; repair).
word(armor; turret_armor; unarmored_side; rear; turret_rear; side_and_rear; mg; ife; low_ammo; red_mp; amphibious_mp).
word(size; very_small; small; average; large; very_large; ground_pressure; low; normal; high).
word(turret; fast; slow; restricted_slow; one_man; gun_mount; bow; side; fires_ap; fires_he; intensive_fire).
word(main_armament; secondary_armament; bmg; cmg; aamg; heavy_mg; atr; flamethrower).
word(crew_survival; red_crew_survival; passenger_survival_only; radioless; passenger_capacity; towing_number; dates; notes).
word(gun_type; anti_tank; artillery; anti_aircraft; recoilless; anti_tank_rifle; gunshield; manhandling).
word(circled_manhandling; quick_set_up; limbered_fire; mobility; nm; rfnm).
word(carrying; ap; he; apcr; apds; heat; canister; wp; discharger; pot; nahverteidigungswaffe).
