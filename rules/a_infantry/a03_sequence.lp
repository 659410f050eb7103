% A3: the sequence of play. Who may use which verb in each phase, and what the end of a phase takes away.

clause("A3.1", "In the Rally Phase both sides may rally and repair. A unit tries only one kind of action in it.").
clause("A3.2", "In the Prep Fire Phase the ATTACKER may fire, name Opportunity Firers or start labor tasks.").
clause("A3.3", "In the Movement Phase the ATTACKER may move units that did not fire, wait to fire or work in the Prep Fire Phase. The DEFENDER may First Fire at them.").
clause("A3.4", "In the Defensive Fire Phase the DEFENDER may fire. First Fire and Final Fire markers come off at its end.").
clause("A3.5", "In the Advancing Fire Phase the ATTACKER may fire units that did not Prep Fire, at half strength. Prep Fire and Opportunity Fire markers come off at its end.").
clause("A3.6", "In the Rout Phase broken units of both sides may rout, the ATTACKER's first.").
clause("A3.7", "In the Advance Phase the ATTACKER's Infantry may move one hex, or one Location within a hex.").
clause("A3.8", "In the Close Combat Phase enemies that share a Location fight. Pin and TI markers come off at its end.").
clause("A3.9", "After the Close Combat Phase the DEFENDER becomes the ATTACKER. Two Player Turns make a Game Turn.").

% phase_row(Phase, Clause, Next)
phase_row(rally,          "A3.1", prep_fire;
          prep_fire,      "A3.2", movement;
          movement,       "A3.3", defensive_fire;
          defensive_fire, "A3.4", advancing_fire;
          advancing_fire, "A3.5", rout;
          rout,           "A3.6", advance;
          advance,        "A3.7", close_combat;
          close_combat,   "A3.8", rally).
word(rally; prep_fire; defensive_fire; advancing_fire; rout; close_combat; attacker; defender; either; first; allied).

% timing(Verb, Phase, Side, Who): Side is attacker, defender or either, and Who is any or vehicle.
timing(move, movement, attacker, any).
timing(advance, advance, attacker, any).
timing((fire; throw), (prep_fire; advancing_fire), attacker, any).
timing((fire; throw), (movement; defensive_fire), defender, any).
timing(fire, movement, attacker, vehicle).
timing((place; set), movement, attacker, any).
timing(rally, rally, either, any).
timing(rout, rout, either, any).
timing(cc, close_combat, either, any).
word(vehicle).

handles((phase; attacker; first; turn), any).
handles((prep_fired; opportunity_fire), moving).

playing :- now(phase, _).
phase(Phase) :- now(phase, Phase).

% Whose Player Turn it is.

side_of(Nation, axis) :- now((attacker; defender; first), Nation), axis_nation(Nation).
side_of(Nation, allies) :- now((attacker; defender; first), Nation), not axis_nation(Nation).
attacking(Camp) :- now(attacker, Nation), side_of(Nation, Camp).
attacking(Camp) :- supposing(attacker, Camp).
%! the {Camp} side is the ATTACKER
unknown(attacker, Camp) :- playing, not now(attacker, _), may_asked(_), Camp = (axis; allies).

phasing(Unit) :- playing, camp(Unit, Camp), attacking(Camp), not stand_in(Unit).
waiting_turn(Unit) :- playing, camp(Unit, Camp), attacking(Other), opposed(Camp, Other), not stand_in(Unit).

in_turn(Unit, Verb) :- may_asked((Unit, Verb)), phase(Phase), timing(Verb, Phase, Side, Who), on_side(Unit, Side), is_a(Unit, Who).
on_side(Unit, attacker) :- phasing(Unit).
on_side(Unit, defender) :- waiting_turn(Unit).
on_side(Unit, either) :- may_asked((Unit, _)).
is_a(Unit, any) :- may_asked((Unit, _)).
is_a(Unit, vehicle) :- may_asked((Unit, _)), vehicle(Unit).
is_a(Unit, vehicle) :- may_asked((Unit, fire)), fires_as_vehicle(Unit).

%! [aside] It is the {Phase:title} Phase, in which {Unit} may {Deed}.
may_says(Clause, (Unit, Verb), phase, allowed) :-
    in_turn(Unit, Verb), phase(Phase), phase_row(Phase, Clause, _), phrased(Verb, Deed).
%! It is the {Phase:title} Phase, in which {Unit}, of the {Side:upper}, cannot {Deed}.
may_says(Clause, (Unit, Verb), phase, barred) :-
    may_asked((Unit, Verb)), timing(Verb, _, _, _), phase(Phase), phase_row(Phase, Clause, _), not in_turn(Unit, Verb),
    on_side(Unit, Side), Side != either, phrased(Verb, Deed).

% phrase(Verb, Text): how a verb reads in a sentence, if not as it is typed.
phrase(opportunity, "declare Opportunity Fire"; cc, "fight in Close Combat"; throw, "throw a DC"; place, "place a DC";
       set, "set a DC").
phrased(Verb, Text) :- phrase(Verb, Text).
phrased(Verb, Verb) :- timing(Verb, _, _, _), not phrase(Verb, _).

%! {Unit} has fired in the Prep Fire Phase, so it cannot move.
may_says("A3.3", (Unit, Verb), fired, barred) :- may_asked((Unit, Verb)), in_the_move(Verb), state(Unit, prep_fired).
%! {Unit} is waiting to use Opportunity Fire, so it cannot move.
may_says("A3.3", (Unit, Verb), fired, barred) :- may_asked((Unit, Verb)), in_the_move(Verb), state(Unit, opportunity_fire).
in_the_move(move; place; set).
word(fired).

% With no phase, each question is asked afresh.

next_says(map, detail(Unit, acted), Verb) :- doing(Verb), timing(Verb, _, _, _), doer(_, Unit), not playing.
%! assume: {Unit} has acted already, on {Event}. No phase is stated, so this is taken to be a new turn.
afresh(Unit) :- may_asked((Unit, _)), detail(Unit, acted, _), since(detail(Unit, acted), Event), not playing, not underway.
may_says(map, (Unit, Verb), turn, allowed) :- may_asked((Unit, Verb)), afresh(Unit).

% The frames of movement and attack ask, and hear the answer.

may_asked((Unit, move)) :- mover(Unit), asks((move; moves; turn; scale)), not underway.
may_asked((Unit, advance)) :- mover(Unit), asks(advance), not underway, not act(_, withdraw).
may_asked((Unit, Verb)) :- attempt(Attempt, Verb), actor(Attempt, Unit), timing(Verb, _, _, _), not underway.

entry_says(map, Step, (Unit, Key), Verdict) :- mover(Unit), may_part((Unit, move), Key, Verdict), attempt(Step).
turning_says(map, Unit, Key, Verdict) :- turning_asked(Unit), may_part((Unit, move), Key, Verdict).
advance_says(map, Location, (Unit, Key), Verdict) :- advance_to(Location), may_part((Unit, advance), Key, Verdict).
permit_says(map, Attempt, (Unit, Key), Verdict) :-
    attempt(Attempt, Verb), actor(Attempt, Unit), may_part((Unit, Verb), Key, Verdict).

% do next phase. It is three acts: end_phase(Phase), turn_phase(Phase), and begin_phase(Next).

ruled_verb(next_phase).
lawful_asked(Act) :- act(Act, next_phase).
%! No phase is stated, so there is none to end. Start with lines such as "attacker german" and "phase rally".
not_covered(all, "a phase and an attacker") :- act(_, (next_phase; phase)), not playing.
%! No ATTACKER is stated. Add a line such as "attacker german".
not_covered(all, "a phase and an attacker") :- act(_, (next_phase; phase)), playing, not now(attacker, _).

%! say: LEGAL: the {Phase:title} Phase can end, and the {Next:title} Phase follows.
verdict(Act) :- act(Act, next_phase), phase(Phase), phase_row(Phase, _, Next).

due(1, end_phase(Phase); 2, turn_phase(Phase); 3, begin_phase(Next)) :- doing(next_phase), phase(Phase), phase_row(Phase, _, Next).
survey(everyone) :- doing((end_phase; turn_phase; begin_phase), _).
ending(Phase) :- doing(end_phase, Phase).
beginning(Phase) :- doing(begin_phase, Phase).
turn_passes :- doing(turn_phase, close_combat).

%! [decides] The {Phase:title} Phase ends, and the {Next:title} Phase follows.
next_says(Clause, phase, Next) :- doing(turn_phase, Phase), phase_row(Phase, Clause, Next).

% The other side goes by the nation that last attacked for it, or else by its first unit's.
rival(Nation) :- turn_passes, now(defender, Nation), side_of(Nation, Camp), not attacking(Camp).
named_rival(Nation) :- turn_passes, not rival(_), now(first, Nation), side_of(Nation, Camp), not attacking(Camp).
fielded_rival(Nation) :-
    turn_passes, not rival(_), not named_rival(_), nation(First, Nation),
    First = #min { Unit : waiting_turn(Unit), nation(Unit, _) }.
successor(Nation) :- rival(Nation).
successor(Nation) :- named_rival(Nation).
successor(Nation) :- fielded_rival(Nation).
successor(Nation) :-
    turn_passes, not rival(_), not named_rival(_), not fielded_rival(_), attacking(Camp),
    (Camp, Nation) = (axis, allied; allies, axis).

%! The Player Turn ends, and the {Nation:title} side becomes the ATTACKER.
next_says("A3.9", attacker, Nation) :- successor(Nation).
next_says(map, defender, Nation) :- turn_passes, now(attacker, Nation).
next_says(map, first, Nation) :- turn_passes, now(attacker, Nation), not now(first, _).

game_turn(Number) :- now(turn, Number).
game_turn(1) :- playing, not now(turn, _).
%! Both sides have had their Player Turn, so Game Turn {Next} begins.
next_says("A3.9", turn, Next) :-
    turn_passes, now(first, Nation), side_of(Nation, Camp), not attacking(Camp), game_turn(Number), Next = Number + 1.

%! {Unit} loses its {Marker} marker as the phase ends.
next_says(Clause, state(Unit, Marker), none) :-
    ending(Phase), comes_off(Phase, Marker), phase_row(Phase, Clause, _), state(Unit, Marker), not stays_on(Unit, Marker).
comes_off(defensive_fire, (first_fired; final_fired)).
comes_off(advancing_fire, (prep_fired; opportunity_fire)).
comes_off(close_combat, (pinned; ti)).

% ask phase, and where a new phase leaves the game.

ruled_verb(phase).
standing_at(turn, Number; attacker, Nation; phase, Phase) :- game_turn(Number), now(attacker, Nation), phase(Phase).
field(Act, Name, Value) :- act(Act, phase), standing_at(Name, Value).
outcome(Name, Value) :- beginning(_), standing_at(Name, Value).

%! say: Turn {Number}: the {Phase:title} Phase of the {Nation:title} Player Turn.
verdict(Act) :- act(Act, phase), game_turn(Number), now(attacker, Nation), phase(Phase).
%! say: Turn {Number}: the {Phase:title} Phase of the {Nation:title} Player Turn begins.
headline(phase) :- beginning(Phase), game_turn(Number), now(attacker, Nation).
