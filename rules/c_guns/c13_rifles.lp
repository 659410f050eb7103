% C13.2: anti-tank rifles. a09_armor.lp has their To Hit numbers.

clause("C13.2", "An ATR has to hit a vehicle, on the black numbers unless it is captured, and then rolls on the AP table.").
clause("C13.21", "Any unbroken Infantry can fire an ATR, as one of its support weapons.").
clause("C13.22", "An ATR reaches 12 hexes, and range changes its TK# as it does for the smallest Guns.").
clause("C13.24", "Against Personnel an ATR is 1 FP of small arms, with no Long Range and no Residual FP.").
clause("C13.25", "A leader or hero helps an ATR to hit, or on the IFT, but not to kill.").
clause("C13.26", "An ATR breaks down and is repaired as any support weapon is.").

handles(atr, firing).

at_a_vehicle(Attempt) :- with(Attempt, atr), at_vehicle(Attempt), not incidental(Attempt).
at_a_vehicle(Attempt) :- with(Attempt, atr), aimed_first(Unit), vehicle(Unit).
in_a_group(Attempt) :- with(Attempt, atr), with(Attempt, Other), Other != atr, not shell_kind(Other).
as_ordnance(Attempt) :- at_a_vehicle(Attempt), not in_a_group(Attempt).
means(Attempt, small_arms) :- with(Attempt, atr), attempt(Attempt, fire), not as_ordnance(Attempt).

marksman(Attempt, Unit, Number) :- wields(Attempt, Unit, Number, atr).
%! {Unit} can fire the ATR by itself.
permit_says("C13.21", Attempt, hands, allowed) :- marksman(Attempt, Unit, _), personnel(Unit).
%! An ATR reaches only 12 hexes.
permit_says("C13.22", Attempt, range, barred) :- marksman(Attempt, Unit, _), fire_range(Attempt, Unit, Range), Range > 12.
%! The leader helps the ATR to hit, and not to kill.
permit_says("C13.25", Attempt, leadership, allowed) :- marksman(Attempt, _, _), as_ordnance(Attempt), directed(Attempt).
%! C13.26: The ATR of {Unit} breaks down as any support weapon does.
cites(atr(Unit)) :- marksman(_, Unit, Number), jams(Unit, Number).

ammunition(Attempt, ap) :- marksman(Attempt, _, _), as_ordnance(Attempt).
russian_make(Unit, Number) :- marksman(_, Unit, Number), detail(Unit, weapon(Number, made_by), russian).
russian_make(Unit, Number) :- marksman(_, Unit, Number), nation(Unit, russian), not detail(Unit, weapon(Number, made_by), _).
%! The Russian ATR has a Basic TK# of 6.
basic_kill_says("C7.31", Attempt, 6) :- marksman(Attempt, Unit, Number), as_ordnance(Attempt), russian_make(Unit, Number).
basic_kill_says("C7.31", Attempt, 5) :- as_ordnance(Attempt), small_bore(Attempt).
%! assume: The ATR of {Unit} is not a 20mm one, and so has a Basic TK# of 5. State a 20mm one as a Gun.
small_bore(Attempt) :- marksman(Attempt, Unit, Number), not russian_make(Unit, Number), not large_bore(Attempt).
rifle_maker(Attempt, Nation) :- marksman(Attempt, Unit, Number), detail(Unit, weapon(Number, made_by), Nation).
rifle_maker(Attempt, Nation) :- marksman(Attempt, Unit, Number), nation(Unit, Nation), not detail(Unit, weapon(Number, made_by), _).
%! assume: The {Nation:title} ATR is that nation's 20L one. If not, say whose it is, as in "made by british".
large_bore(Attempt) :- rifle_maker(Attempt, Nation), Nation = (finnish; japanese; italian).
%! This 20L ATR has a Basic TK# of 6.
basic_kill_says("C7.31", Attempt, 6) :- large_bore(Attempt), as_ordnance(Attempt).
%! An ATR has a Final TK# of 7 against what has no armor.
soft_kill_says("C7.311", Attempt, 7) :- marksman(Attempt, _, _), as_ordnance(Attempt).
collateral_column(Attempt, 1) :- marksman(Attempt, _, _), befalls(Attempt, _, _).

%! C13.24: The ATR of {Unit} has 1 FP as small arms.
source(Attempt, (Unit, Number), 1, 12) :- marksman(Attempt, Unit, Number), gunner(Attempt, Unit), ready(Attempt, Unit, Number).
kept_back(Attempt, Unit, Number) :- phase(movement), marksman(Attempt, Unit, Number), primary(Attempt).
%! The ATR leaves no Residual FP, which the figure given for that does not allow for.
left_out(all, "C13.24") :- in_a_group(Attempt), first_firing(Attempt), attack(Attempt), not underway, not to_be_rolled.

at_a_gun(Attempt) :- with(Attempt, atr), aim(Attempt, Piece), manned_weapon(Piece).
%! There is no rule here for an ATR's attempt to hit a Gun.
not_covered(Attempt, "C13.23") :- at_a_gun(Attempt), with(Attempt, infantry_target_type).
%! Only a 20mm ATR can use the Infantry Target Type against Personnel.
permit_says("C13.24", Attempt, ammunition, barred) :- with(Attempt, atr), with(Attempt, infantry_target_type), not at_a_gun(Attempt), not large_bore(Attempt).
%! There is no rule here for a 20L ATR on the Infantry Target Type.
not_covered(Attempt, "C13.24") :- large_bore(Attempt), with(Attempt, infantry_target_type).
%! A LATW cannot use the Area Target Type.
permit_says("C13.1", Attempt, ammunition, barred) :- with(Attempt, atr), with(Attempt, area_target_type).

%! The MA of {Unit} is an ATR, and there is no rule here for its fire, or for the 1 FP that it can add. Name the machine guns to fire them alone.
not_covered(Attempt, "C13.24") :- rated(Unit, main_armament, atr), attempt(Attempt, fire), actor(Attempt, Unit), not with(Attempt, _).
%! The MA of {Unit} is an ATR, and there is no rule here for its fire.
not_covered(Attempt, "C13.24") :- rated(Unit, main_armament, atr), actor(Attempt, Unit), with(Attempt, atr).
built_in(Attempt, atr) :- rated(Unit, main_armament, atr), actor(Attempt, Unit), with(Attempt, atr).
