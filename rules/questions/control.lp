% ask control: who Controls a Location, its hex and its building. a26_control.lp says how each is gained.

ruled_verb(control).
word(location_control; hex_control; building_control; nobody; unstated).
handles(kindled, any).

asked_of(Act, Location) :- act(Act, control), doer(Act, Unit), at(Unit, Location).
control_site(Hex) :- asked_of(_, loc(Hex, _)).
part(location_control, Location) :- asked_of(_, Location).
part(hex_control, Hex) :- asked_of(_, loc(Hex, _)).
part(building_control, structure(Hex)) :- asked_of(_, loc(Hex, _)), building(Hex), not terrain(Hex, lumberyard).

% What one side has been shown must not turn on what the other's "?" hid.
umpire :- act(_, control), not viewed_by(_).
%! Concealed or hidden enemies may prevent this Control, or hold it themselves, and need not say so until the game ends.
left_out(all, "A26.15") :- act(_, control), viewed_by(_).

% standing(Place, Rank, Side): the lowest Rank holds.
standing(Place, 0, Camp) :- part(_, Place), forfeited(Place, Camp).
standing(Place, 1, Camp) :- part(_, Place), gains_control(Place, Camp).
standing(Place, 2, Camp) :- part(_, Place), lent_control(Place, Camp).
standing(Place, 3, Camp) :- part(_, Place), control_on_record(Place, Camp), umpire.
%! assume: It is in no set-up area that is stated, and no side has gained it since.
unclaimed(Place) :- part(_, Place), control_kept, umpire.
standing(Place, 4, nobody) :- unclaimed(Place).
standing(Place, 5, unstated) :- part(_, Place).
controller(Place, Side) :- standing(Place, Rank, Side), Rank = #min { Each : Each = 0..5, not not standing(Place, Each, _) }.

field(Act, Name, Side) :- act(Act, control), part(Name, Place), controller(Place, Side).
%! B23.211: {Hex} is a lumberyard, which is no building for Victory Conditions.
field(Act, hex_control, Side) :- terrain(Hex, lumberyard), asked_of(Act, loc(Hex, _)), controller(Hex, Side).
%! say: Control of {Location}: the Location, <location_control>; the hex, <hex_control>.
verdict(Act) :- asked_of(Act, Location), not part(building_control, _).
%! say: Control of {Location}: the Location, <location_control>; the hex, <hex_control>; the building, <building_control>.
verdict(Act) :- asked_of(Act, Location), part(building_control, _).

%! No unit gains Control of {Location} now, so it stays with whoever had it. Say who, with a line such as "russian controls all".
not_covered(all, "a statement of who had Control") :- asked_of(_, Location), controller(Place, unstated) : part(_, Place).
%! There is no rule here for Control of the Blockhouse's hex.
not_covered(all, "R5.1") :- asked_of(_, loc(Hex, _)), counter(_, blockhouse, loc(Hex, _)).
%! No nation is stated for {Unit}, so its side is not known.
not_covered(all, "a statement of its nation") :- near(Hex), in_hex(Unit, Hex), camp(Unit, unnamed).
%! What {Hex} holds is not fully stated.
not_covered(all, "a statement of what is there") :- near(Hex), in_hex(Unit, Hex), unit(Unit, (unknown_stack; unknown_vehicle)).
near(Hex) :- asked_of(_, loc(Hex, _)).
near(Part) :- act(_, control), in_structure(_, Part).

% Fire.

clause("A26.16", "A side forfeits to its enemy each Location, hex and building that holds Fire which it Kindled.").
clause("A26.161", "A Flame that started by accident does not affect Control.").
clause("A26.162", "A chain of Fire that both sides Kindled counts as an accident. One that only one side Kindled any part of is all that side's.").

burns(Counter, Hex) :- act(_, control), counter(Counter, (flame; blaze), loc(Hex, _)).
% chain(Hex, Far): burning hexes link the two.
chain(Hex, Hex) :- near(Hex), burns(_, Hex).
chain(Hex, Next) :- chain(Hex, Far), neighbor(Far, _, Next), burns(_, Next).
survey(Far) :- chain(_, Far).
arson(Hex, Camp) :- chain(Hex, Far), burns(Counter, Far), counter_state(Counter, kindled), owner_camp(Counter, Camp).
by_both(Hex) :- arson(Hex, axis), arson(Hex, allies).
culprit(Hex, Camp) :- arson(Hex, Camp), not by_both(Hex).
%! A26.162: The Fire in {Hex} has joined one that was Kindled, and so counts as Kindled too.
culprit(Hex, Camp) :- culprit(Hex, Camp), burns(Counter, Hex), not counter_state(Counter, kindled).
ablaze(Hex, (Hex; loc(Hex, Floor))) :- near(Hex), counter(_, (flame; blaze), loc(Hex, Floor)).
ablaze(Hex, structure(Own)) :- in_structure(Own, Hex), burns(_, Hex).
%! A26.16: The {Camp} side Kindled the Fire in {Hex}, and so forfeits Control.
forfeited(Place, Other) :- ablaze(Hex, Place), culprit(Hex, Camp), (Camp, Other) = (axis, allies; allies, axis).

%! A26.162: Both sides Kindled the Fire in {Hex}, so it counts as an accident.
accident(Hex) :- by_both(Hex).
%! assume: The Fire in {Hex} started by accident. If not, state it as in "german flame in G7, kindled".
accident(Hex) :- chain(Hex, Hex), not arson(Hex, _).
%! A26.161: The Flame in {Hex} is an accident, and does not affect Control.
field(Act, Name, Side) :- field(Act, Name, Side), act(Act, control), accident(Hex).
%! The Blaze in {Hex} may leave Locations that nobody can enter, and there is no rule here for who Controls those.
not_covered(all, "A26.161") :- near(Hex), counter(_, blaze, loc(Hex, _)), part(_, Place), not forfeited(Place, _), cut_off(Place, Hex).
cut_off(Place, Hex) :- near(Hex), part(_, Place), not gains_control(Place, _).
%! The Fire in {Hex} started in play, and whether it was Kindled is not recorded. Restate it, as in "german flame in G7, kindled".
not_covered(all, "A26.16") :- chain(_, Hex), burns(Counter, Hex), since(kind(Counter), _), not counter_state(Counter, kindled).
%! The side that Kindled the Fire in {Hex} is not stated.
not_covered(all, "A26.16") :- chain(_, Hex), burns(Counter, Hex), counter_state(Counter, kindled), not counter_nation(Counter, _).
%! A Kindled Blaze that cuts this place off from the enemy would forfeit it too, which is not checked.
left_out(all, "A26.16") :- act(_, control), present(kindled), present(blaze).
