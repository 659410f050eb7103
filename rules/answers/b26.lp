% The publisher's answers on entrenchments and mines.

clause("Q&A on B27.52 (tem)", "A vehicle in a trench cannot take the trench's TEM against Direct Fire.").

%! {Unit} cannot choose the trench's TEM against Direct Fire.
cover_says("Q&A on B27.52 (tem)", Line, foxhole, none) :- dug_in(Unit), vehicle(Unit), direct(Line, Unit).
overrides(cover, "Q&A on B27.52 (tem)", "B27.52").

clause("Q&A on B27.52 (motion)", "A vehicle in a trench cannot make a Motion attempt.").

%! {Unit} is in a trench, so it cannot try for Motion.
may_says("Q&A on B27.52 (motion)", (Unit, motion_attempt), entrenched, barred) :-
    dug_in(Unit), vehicle(Unit), may_asked((Unit, motion_attempt)).

clause("Q&A on B27.56 (cost)", "Infantry pays 2 MF to go into an A-T ditch from its own hex, whatever the terrain.").

%! Q&A on B27.56 (cost): The terrain of {Location} adds nothing to the ditch's 2 MF.
passage_cost(Location, 4) :- counter(_, anti_tank_ditch, Location).

clause("Q&A on B28.45 (known)", "Known minefields need a special rule.").

%! Known minefields take a special rule.
setup_says("Q&A on B28.45 (known)", Counter, state, allowed) :- known_by_rule(Counter).
