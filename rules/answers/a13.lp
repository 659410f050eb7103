% The publisher's answers on Cavalry.

clause("Q&A on A13.36 (bypass)", "Cavalry can declare a Gallop while it is in woods, but not while it is in Bypass.").

%! {Unit} is in Bypass, where it cannot declare a Gallop.
lawful_says("Q&A on A13.36 (bypass)", Act, (Unit, terrain), barred) :-
    act(Act, (gallop; charge; human_wave)), doer(Act, Unit), unit(Unit, cavalry), bypassing(Unit, _),
    not state(Unit, gallop).

clause("Q&A on A13.5 (critical)", "The -2 against Cavalry applies to the effect of a Critical Hit.").

%! The target is Cavalry, so a Critical Hit has {Drm:+}.
critical_drm_says("Q&A on A13.5 (critical)", Attempt, cavalry, Drm) :-
    at_unit(Attempt, Unit), unit(Unit, cavalry), critical(Attempt, yes), exposure_part(Attempt, cavalry, Drm).

clause("Q&A on A13.511 (half-squad)", "Casualty Reduction eliminates a Horse counter that is smaller than a squad's.").

%! Q&A on A13.511 (half-squad): The horses of {Unit} are a half-squad's, so Casualty Reduction eliminates them.
due(1, unhorse(Unit)) :- doing(horses_hit, Unit, halved), on_foot_as(Unit, (half_squad; crew)).
