% What the rules for hits on vehicles share, under the file that describes each predicate.

% frames/notes.lp
shared(minds_note/2).

% c03_area_hull_down.lp. shells_turret(Attempt): a Gun's HE on the Area Target Type, at a target that is hull down.
shared(shells_turret/1).

% d05_collateral.lp. air_burst_on(Attempt, Vehicle): it is open-topped, under Air Bursts.
shared(air_burst_on/2).

% interpretations/red_crew_survival_burns_under_any_attack.lp. brews_up(Unit): it burns on a Final DR that is 1 higher.
shared(brews_up/1).
