% The publisher's answers on Disruption, ELR and Inexperienced Personnel.

clause("Q&A on A19.12 (rout)", "A Disrupted unit that has to rout does so like any other, and need not stop in the first cover.").

%! {Unit} is Disrupted, but once it has to rout it goes on like any other.
lawful_says("Q&A on A19.12 (rout)", Act, disrupted, allowed) :-
    state(Unit, disrupted), act(Act, rout), router(Unit), rout_must(Unit), given(Act, to, 2, _).

clause("Q&A on A19.12 (no quarter)", "A Disrupted unit that faces No Quarter routs like any other, in the Rout Phase, even from an enemy in its Location. It still cannot Low Crawl, except at night.").

%! {Unit} faces No Quarter, so although it is Disrupted it routs away from {Foe}.
may_says("Q&A on A19.12 (no quarter)", (Unit, rout), disrupted, allowed) :-
    state(Unit, disrupted), may_asked((Unit, rout)), rout_no_quarter(Unit), rout_pressed(Unit, Foe).
%! {Unit} is Disrupted, so it cannot Low Crawl even though it faces No Quarter.
lawful_says("Q&A on A19.12 (no quarter)", Act, crawl, barred) :-
    state(Unit, disrupted), act(Act, rout), router(Unit), rout_crawling, rout_no_quarter(Unit), not condition(night).
%! Q&A on A19.12 (no quarter): {Unit} faces No Quarter, so it neither surrenders to {Foe} nor is eliminated now.
cites(Unit) :-
    doing(overawe, Location), state(Unit, disrupted), at(Unit, Location), rout_no_quarter(Unit), at(Foe, Location),
    enemies(Unit, Foe).

clause("Q&A on A19.12 (fanatic)", "A Disrupted unit that becomes Fanatic is no longer Disrupted.").

due((9, Unit), take_heart(Unit)) :- state(Unit, disrupted), doing(rout_into, _, _, _), rout_goes_to(Unit, _).
%! {Unit} is now Fanatic, and so no longer Disrupted.
next_says("Q&A on A19.12 (fanatic)", state(Unit, disrupted), none) :-
    doing(take_heart, Unit), state(Unit, disrupted), state(Unit, fanatic).
next_says(map, state(Unit, broken), yes) :- doing(take_heart, Unit), state(Unit, disrupted), state(Unit, fanatic).
newsworthy(state(Unit, disrupted)) :- doing(take_heart, Unit).
%! {Unit} is Fanatic, so it is not Disrupted. State it as "broken".
not_covered((Unit, Verb), "A19.12") :-
    state(Unit, disrupted), state(Unit, fanatic), may_asked((Unit, Verb)), Verb = (rally; rout), not underway.

clause("Q&A on A19.13 (engineers)", "Assault Engineer status gives no underlined morale, and is ordinarily lost when the unit is Replaced or Battle Hardened.").

%! assume: The special rule that makes {Unit} an Assault Engineer does so for its old type of unit only.
retyped(Unit) :- state(Unit, assault_engineer), regraded(Unit).
%! {Unit} is no longer an Assault Engineer.
next_says("Q&A on A19.13 (engineers)", state(Unit, assault_engineer), none) :- retyped(Unit).
newsworthy(state(Unit, assault_engineer)) :- retyped(Unit).

clause("Q&A on A19.132 (order of battle)", "If every MMC in an order of battle has underlined morale, as Partisans do, its ELR applies to them even when it is under 5. A squad that fails by more becomes two broken half-squads.").

handles(ob, any).
word(mixed; underlined; order_of_battle).

stated_ob(Unit, Kind) :- low_elr(Unit, _), nation(Unit, Nation), now(ob(Nation), Kind).
survey(everyone) :- low_elr(Unit, _), not stated_ob(Unit, _).
seen_mixed(Unit) :-
    low_elr(Unit, _), nation(Unit, Nation), nation(Other, Nation), unit(Other, (squad; half_squad)),
    rated(Other, class, _), not rated(Other, underlined_morale, yes).
open_ob(Unit) :- low_elr(Unit, _), not stated_ob(Unit, _), not seen_mixed(Unit), not nation(Unit, partisan).
%! its order of battle also has MMC without underlined morale ("{Nation} ob mixed")
unknown(order_of_battle, mixed) :- open_ob(Unit), nation(Unit, Nation).
%! every MMC in its order of battle has underlined morale ("{Nation} ob underlined")
unknown(order_of_battle, underlined) :- open_ob(Unit), nation(Unit, Nation).

all_underlined(Unit) :- stated_ob(Unit, underlined).
all_underlined(Unit) :- open_ob(Unit), supposing(order_of_battle, underlined).
all_underlined(Unit) :- low_elr(Unit, _), nation(Unit, partisan), now(elr(partisan), _), not stated_ob(Unit, _).
%! Q&A on A19.132 (order of battle): Every MMC with {Unit} has underlined morale, so their ELR of {Rating} applies.
bound_by_ob(Unit, Rating) :- all_underlined(Unit), low_elr(Unit, Rating).

clause("Q&A on A19.3 (leader)", "Any unbroken leader who is stacked with a Green MMC spares it every penalty of Inexperience, even if he takes no part or is not in Good Order.").

%! {Unit} is Green, but is stacked with an unbroken leader, so its CCV is not lowered.
ccv_says("Q&A on A19.3 (leader)", Unit, raw, 0) :- steadied(Unit), ccv_asked(Unit), not inexperienced(Unit).
