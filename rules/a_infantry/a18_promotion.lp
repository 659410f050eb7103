% A18: Field Promotion. The act is promote(Unit, Morale, Drm): the unit's Morale Level when it rolled the 2, and the
% drm for its being broken or for the odds of its attack.

clause("A18.11", "The first MMC to try to rally in its own Rally Phase may Self-Rally, if it is not Disrupted and has no Good Order leader. An Original 2 rallies it, and may create a leader.").
clause("A18.2", "A created leader is an 8-1 on a Final dr of 1 or less, an 8-0 on 2 or 3, a 7-0 on 4 or 5, and a 6+1 on 6. The drm are for nation, morale, being broken and long odds. Finns and Japanese create none.").

%! A18.11: {Unit} would be the first MMC to try in its own Rally Phase, so it may Self-Rally.
promotable(Unit) :- leaderless(Unit), mmc(Unit), phasing(Unit), camp(Unit, Camp), not now(mmc_rally(Camp), yes).
%! assume: No phase is stated, so {Unit} is the first MMC to try to rally in its own Rally Phase.
taken_as_first(Unit) :- leaderless(Unit), mmc(Unit), not playing.
%! A18.11: The first MMC to try in its own Rally Phase may Self-Rally.
promotable(Unit) :- taken_as_first(Unit).
rally_way(Unit, self) :- promotable(Unit).

%! A18.11: {Unit} has rolled an Original 2, so a leader may be created.
due((2, 0), promote(Unit, Morale, 1)) :- rally_try(Unit, self, 2), promotable(Unit), morale_level(Unit, Morale).

barren(Unit) :- doing(promote, Unit, _, _), nation(Unit, (finnish; japanese)).
%! A18.2: {Unit} is of a nation that creates no leaders.
cites(Unit) :- barren(Unit).
promoting(Unit) :- doing(promote, Unit, _, _), unit(Unit, _), not barren(Unit).

rolls(creation(Unit), one) :- promoting(Unit).
dispensable(creation(Unit)) :- promoting(Unit), may_skip.
%! say: Leader Creation by {Unit}
called(creation(Unit)) :- promoting(Unit).
%! {Unit} may create a leader, but the dr for that is not given.
left_out(all, "A18.2") :- promoting(Unit), unrolled(creation(Unit)).

% creation_drm(Unit)
topic(creation_drm, additive).
creation_drm_asked(Unit) :- promoting(Unit), rolled(creation(Unit), _).
regular(Unit, Morale) :- creation_drm_asked(Unit), doing(promote, Unit, Morale, _), not state(Unit, nkvd).
word(nation; cause).

%! Being broken, or the odds of the attack, gives {Drm:+}.
creation_drm_says("A18.2", Unit, cause, Drm) :- creation_drm_asked(Unit), doing(promote, Unit, _, Drm), Drm != 0.
%! {Unit} is {Nation:title}: {Drm:+}.
creation_drm_says("A18.2", Unit, nation, Drm) :-
    regular(Unit, _), nation(Unit, Nation), not as_british(Unit),
    (Nation, Drm) = ((american; german), -1; (russian; italian), 1).
%! {Unit} counts as British: -1.
creation_drm_says("A18.2", Unit, nation, -1) :- regular(Unit, _), as_british(Unit).
%! {Unit} had a morale of {Morale}: -1.
creation_drm_says("A18.2", Unit, morale, -1) :- regular(Unit, Morale), Morale >= 8.
%! {Unit} had a morale of {Morale}: +1.
creation_drm_says("A18.2", Unit, morale, 1) :- regular(Unit, Morale), Morale <= 6.
%! {Unit} is a Fanatic NKVD unit: -1.
creation_drm_says("A18.2", Unit, fanatic, -1) :- creation_drm_asked(Unit), state(Unit, nkvd), state(Unit, fanatic).

%! The drm for the nation of {Unit} is not known.
not_covered(deed, "A18.2") :- creation_drm_asked(Unit), of_no_listed_nation(Unit).

creation(Unit, Face, Face + Drm) :- creation_drm(Unit, Drm), rolled(creation(Unit), Face).
% creation_row(Kind, Lowest, Highest, Figures). The NKVD create Commissars (A25.25).
creation_row(leader, -9, 1, (8, -1); leader, 2, 3, (8, 0); leader, 4, 5, (7, 0); leader, 6, 6, (6, 1);
             commissar, -9, 1, (10, 0); commissar, 2, 3, (9, 0); commissar, 4, 5, (8, 1)).
breeds(Unit, commissar) :- promoting(Unit), state(Unit, nkvd).
breeds(Unit, leader) :- promoting(Unit), not state(Unit, nkvd).

%! A18.2: The Leader Creation dr is {Face}, a Final {Final}: {Unit} creates a {Kind}.
sires(Unit, Kind, Kind, Figures) :-
    creation(Unit, Face, Final), breeds(Unit, Kind), creation_row(Kind, Lowest, Highest, Figures), Lowest <= Final <= Highest.
news((1, Unit)) :- promoting(Unit), sires(Unit, _, _, _).
%! A18.2: The Leader Creation dr is {Face}, a Final {Final}, so {Unit} creates no leader.
news((1, Unit)) :- creation(Unit, Face, Final), not sires(Unit, _, _, _).
