% An attack with no firer, such as that of Residual FP or a minefield.
%
% Make the act assail(Source, Points, Location) due. Source is any term of your own. Then, from doing(assail, Source, _, _):
%   assailed(Unit)                    each unit that it attacks. They share one DR, on the column that Points reaches
%   assailant(Name)                   what to call it, a word
%   takes_cover(Source)               if TEM applies, but for that of hexsides. The Shot is unaimed(Unit)
%   catches_moving(Source)            if FFMO, FFNAM and Hazardous Movement apply
%   drm_says(Clause, unaimed(Unit), Key, Drm)     its own DRM
%   withheld_from(unaimed(Unit))      to spare a unit after all. This may read drm/2
% Each is an attempt, unaimed(Unit), of attempts.lp. Its DR is rolled(unaimed, Total), and the act `suffer` follows.
% The DR can be left out if no phase is stated or the line has no rolls left, and then left_out/2 cites rule_for(Name, _).

word(unaimed).

attempt(unaimed(Unit), unaimed) :- doing(assail, _, _, _), assailed(Unit).
aim(unaimed(Unit), Unit) :- attempt(unaimed(Unit), unaimed).
incidental(Attempt) :- attempt(Attempt, unaimed).
struck(Location) :- doing(assail, _, _, Location).

strikes(Attempt, ordinary, 16 * Points) :- doing(assail, _, Points, _), attempt(Attempt, unaimed), attack(Attempt).

blow(unaimed(Unit), unaimed(Unit)) :- doing(assail, Source, _, _), takes_cover(Source), assailed(Unit).
direct(unaimed(Unit), Unit) :- doing(assail, Source, _, _), takes_cover(Source), assailed(Unit).
unexposed(Attempt) :- doing(assail, Source, _, _), attempt(Attempt, unaimed), not catches_moving(Source).
on_the_move(unaimed(Unit), Unit) :- doing(assail, Source, _, _), catches_moving(Source), assailed(Unit), infantry(Unit), not conveyed(Unit, _).

dispensable(unaimed) :- doing(assail, _, _, _), not playing.
dispensable(unaimed) :- doing(assail, _, _, _), not dice_left.
%! say: the attack by the {Name} in {Location}
called(unaimed) :- doing(assail, _, _, Location), assailant(Name).
%! No DR is given for the attack by the {Name} in {Location}, so it is not made.
left_out(all, Clause) :- doing(assail, _, _, Location), unrolled(unaimed), assailant(Name), rule_for(Name, Clause).
%! say: The attack by the {Name} in {Location} is still due.
news((0, 0)) :- doing(assail, _, _, Location), unrolled(unaimed), assailant(Name).

due((3, 0), suffer(Hex, First)) :-
    doing(assail, _, _, loc(Hex, _)), rolled(unaimed, _), First = #min { Unit : assailed(Unit) }.

%! say: The {Name} in {Location} attacks.
news((0, 0)) :- doing(assail, _, _, Location), rolled(unaimed, _), assailant(Name).

% If it stops any of a moving stack, all of them stop, and the player says whether the rest go on.
next_says(map, during(under_attack), yes) :- doing(assail, _, _, _), rolled(unaimed, _).
cut_short :- doing(step, _, _, _, _, _), now(during(under_attack), yes), doer(_, Unit), state(Unit, (pinned; broken)).
cut_short :- doing(step, _, _, _, _, _), now(during(under_attack), yes), doer(_, Unit), not unit(Unit, _).
halted(Unit) :- cut_short, doer(_, Unit).
next_says(map, during(halted(Unit)), yes) :- cut_short, doer(_, Unit).
outcome(success, no; stop, had_to_stop) :- cut_short.
word(under_attack; stop; had_to_stop).
