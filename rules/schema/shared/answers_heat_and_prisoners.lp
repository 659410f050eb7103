% What the publisher's answers on A13 to A20 share with their chapter.

% a14_snipers.lp. attack_roll(Attempt, Slot) can activate a Sniper, unless it is an idle_roll(Attempt).
% For each of the equally near Locations that sniper_compares(Location): the TEM of its ground, and its SMOKE.
shared(attack_roll/2; idle_roll/1; sniper_compares/1; sniper_ground/2; sniper_smoke/2; outside_first/1).

% a15_berserk.lp, a15_charge.lp, a22_molotovs.lp, a11_results.lp
shared(rages_at_armor/2; last_seen/2; dropped_by/2; lucky_reaction/1).

% a19_substitution.lp. low_elr(Unit, Rating): it has underlined morale, and fails by more than its side's ELR only.
shared(low_elr/2; bound_by_ob/2).

% a26_victory_points.lp
shared(freed_crew/1).
