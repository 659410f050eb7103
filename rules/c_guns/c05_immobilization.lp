% C5.7 to C5.72: Deliberate Immobilization. The +5 of Case G is with the other To Hit DRM.

handles(immobilize, firing).

at_the_tracks(Attempt) :- in_manner(Attempt, immobilize), not incidental(Attempt).

clause("C5.71", "Deliberate Immobilization takes Direct Fire ordnance within six hexes, with a Basic TK# over the AFV's lowest hull Armor Factor. The target cannot be hull down or already immobilized.").
clause("C5.72", "A Deliberate Immobilization that hits the hull immobilizes, with no To Kill DR. Any other hit does nothing.").

%! Deliberate Immobilization can be tried only against an AFV.
permit_says("C5.71", Attempt, aim, barred) :- at_the_tracks(Attempt), not afv(Unit) : at_unit(Attempt, Unit).
%! Deliberate Immobilization takes ordnance that fires directly, and not on the Area Target Type.
permit_says("C5.71", Attempt, weapon, barred) :- at_the_tracks(Attempt), area_type(Attempt).
%! Deliberate Immobilization cannot be tried with small arms, a machine gun or a flamethrower.
permit_says("C5.71", Attempt, weapon, barred) :- at_the_tracks(Attempt), ammunition(Attempt, (mg; flame)).
%! Deliberate Immobilization cannot be tried with small arms, a machine gun or a flamethrower.
permit_says("C5.71", Attempt, weapon, barred) :- at_the_tracks(Attempt), means(Attempt, (small_arms; flamethrower)).
%! Range {Range} is more than the six hexes that Deliberate Immobilization allows.
permit_says("C5.71", Attempt, range, barred) :- at_the_tracks(Attempt), fire_range(Attempt, _, Range), Range > 6.
%! {Unit} is immobilized already.
permit_says("C5.71", Attempt, aim, barred) :- at_the_tracks(Attempt), at_unit(Attempt, Unit), state(Unit, immobilized).
%! The target is hull down, so its tracks cannot be hit.
permit_says("C5.71", Attempt, aim, barred) :- at_the_tracks(Attempt), turret_only(Attempt).

thinnest(Attempt, Least) :-
    at_the_tracks(Attempt), at_unit(Attempt, Unit), rated(Unit, armor, (Front, Side)),
    Least = #min { Front; Side : Side != none; 0 : Side = none }.
%! The Basic TK#, {Number}, is not more than the lowest hull Armor Factor, {Least}.
permit_says("C5.71", Attempt, armor, barred) :- thinnest(Attempt, Least), basic_kill(Attempt, Number), Number <= Least.
%! The Basic TK#, {Number}, is more than the lowest hull Armor Factor, {Least}.
permit_says("C5.71", Attempt, armor, allowed) :- thinnest(Attempt, Least), basic_kill(Attempt, Number), Number > Least.

%! C5.72: A hull hit immobilizes it, with no To Kill DR.
figure(Attempt, aim, immobilize) :- at_the_tracks(Attempt), attack(Attempt).
%! A Deliberate Immobilization is never a Critical Hit.
critical_says("C5.72", Attempt, no) :- at_the_tracks(Attempt), critical_asked(Attempt).
overrides(critical, "C5.72", "C3.7").
word(immobilize).
