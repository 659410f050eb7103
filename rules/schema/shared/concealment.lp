% What the rules for concealment and SMOKE share.

% a12_loss.lp
% betrays(Unit, Cause)          in any act: afterward, it loses its "?" if a Good Order enemy sees it. Cause is
%                               action (within 16 hexes), or shock (at any range)
% conspicuous(Verb)             it is such an action for its doers. discreet(Verb): it is not, or its own rules say when
shared(betrays/2; conspicuous/1; discreet/1; covert/1; unmasked/1).
% unhidden(Unit): if hidden, it is put on the map concealed. unseeing(Unit): it neither denies nor takes away a "?".
shared(unhidden/1; unseeing/1).

% a12_gain.lp. Derive fieldcraft_asked(Unit) to get fieldcraft(Unit, Drm): -1 if it is Stealthy, +1 if it is Lax.
shared(fieldcraft_asked/1; fieldcraft/2; in_concealment_terrain/1; terrain_asked_for/1).

% frames/on_the_spot.lp
shared(on_the_spot/4; dr_within/2).

% a12_first_fire.lp
shared(caught_out/2).

% Read from other files.
shared(in_the_open/1; bocage/1; behind_bocage/1; abreast/2; struck_by/3; owner_camp/2).
