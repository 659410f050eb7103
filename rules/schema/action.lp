% Actions: what the rules are given for a verb, and what they give back. See docs/writing-rules.md.

% A verb that is asked about, or is about to be done. Act is act(N).
#defined act/2.                 % Act, Verb
#defined doer/2.                % Act, Unit
#defined given/4.               % Act, Role, Position, Value: Role is unit, at, to, in, by, using, number, manner, ...
#defined fell/2.                % Unit, Event: it has left the map. Only a verb in posthumous/1 may name such a unit

% topic lawful(Act)             whether it may be done. Derive lawful_asked(Act) if the answer has `legal`
% verdict(Act)                  under `%! say:`, the verdict. <odds> stands for that field of the answer
% field(Act, Name, Value)       a field of the answer. Name may be of(Unit, Name), for answer["units"][unit][name]
% indexed(Act, Table, Key, Name, Order, Value)  answer[table][key][name], with no proof, after field(Act, Table, table).
%   Order is 0 for its value, and more for the items of one that is `list`
% listed(Act, Name, Order, Value)   an item of a list. field(Act, Name, list) makes it empty if there is none
% tabled(Act, Name, Column, Value)  a row of a list, with the clauses and reasons in its proof
%   A Value is a number; yes, no or none; a word; a piece or place; halves(N); sixteenths(N); dashed(4, 6, 7);
%   fraction(8, 11); rating(8, -1); word(Word), even for "none"; ift(Result); whereabouts(Piece); or chance(Mark), from the tree of
%   rolls that opens(Act, Stage) starts: see attempts.lp. under(Value) and over(Value) put < or > before one.
shared(verdict/1; field/3; listed/4; tabled/4; indexed/6; posthumous/1; ruled_verb/1; deed_phrase/1).

% What is to be measured. The solve is made again with it, for a question as for an act.
% survey(Subject)               the map and pieces in and around a hex, place or piece; or `everyone`, every piece
% look(From, To)                the lines between two pieces or Locations
% stage(Attempt, Method, Target)    an attempt of attempts.lp, on a piece or Location
% stage_with(Attempt, Key, Value)   its actor(Position), using, shell, origin, point(N) and across(N)
% measure(Instrument, Subject)  what one of INSTRUMENTS in pyasl/game/survey.py gives: see shared/rout.lp
#defined sightline/3.           % From, To, Line
#defined present/1.             % Word: some piece, anywhere, is of this kind or has this status
shared(survey/1; look/2; stage/3; stage_with/3).

% One act of a `do`. The first is doing(Verb), and has the question's facts too. A due check(Unit, 1) is
% doing(check, Unit, 1). Every act has doer/2 and given/4, and the hexes around the places and pieces that it names.
#defined underway/0.
#defined declared/1.            % Verb: of the `do` line
#defined doing/1.
#defined doing/2.
#defined doing/3.
#defined doing/4.
#defined doing/5.
#defined doing/6.
#defined doing/7.
#defined supposed/2.            % Fact, Option: an earlier act has taken this for something unstated

% rolls(Slot, Dice)             a roll of `two` dice or `one` is needed. Ask for one at a time
% called(Slot)                  under `%! say:`, what it is for. Write the body as `not not rolls(Slot, _)`
% dispensable(Slot)             the act can go on without it
% common(Slot)                  the acts that are due after this one, from the same cause, read the same roll
% minds_doubles(Slot), minds_color(Slot)    the act reads doubles/1 or colored/2
%   An act reads rolled(Slot, Total), and so does every act that follows from it: give each use a Slot of its own.
#defined thrown/3.              % Slot, Number, Total: Number is the roll's place in the line
#defined thrown_color/2.        % Number, Face: if the player gave the two dice apart
#defined unrolled/1.            % Slot: it is dispensable, and no roll is given
#defined dice_left/0.           % the line has rolls that nothing has taken
#defined drs_left/1.            % Count: how many of those are single dice
#defined seeded/0.              % rolls that the line lacks are made for the player
shared(rolls/2; called/1; dispensable/1; common/1; minds_doubles/1; minds_color/1; rolled/2; doubles/1; colored/2).

% topic next(Key, Value)        what changes. `none` takes a key away. The keys:
%   of a Piece    at(P), kind(P), nation(P), figures(P), mp(P), facing(P), bypassing(P), at_vertex(P), side(P),
%                 portage(P), labor(P), labor_at(P), stated_advantage(P), state(P, Word), weapon(P, Number),
%                 detail(P, Key), gone(P). A new piece is new(unit or counter, Tag); name(P) is (Parent, Word)
%   of the map    rubble(Location), terrain(Hex), bridge(Hex), uncovered(Hex); and condition(Word)
%   any other     is read back as now(Key, Value). during(Key) lasts until the end of the `do`
% due(Order, Act)               to be done next, lowest Order first, each with all that follows from it
% alongside(Order, Act)         the same, but ruled on the situation as this act saw it
% news(Order)                   its first reason, a clause or a `%! say:`, is a sentence of the verdict
% headline(Word)                under `%! say:`, the start of the verdict
% outcome(Name, Value)          a field of the answer; or with item(Name), an item of a list
% cites(Anything)               its reasons join the proof
% cause(Anything)               its reasons are told with the event, in later rulings
% doubt(deed)                   the act has no sure result. not_covered(deed, Clause) derives it
shared(due/2; alongside/2; news/1; headline/1; outcome/2; cites/1; cause/1; newsworthy/1; halted/1).

% left_out(Part, Clause), under `%! text`: a rule that is not applied. It cannot change the answer, only what follows.
shared(left_out/2).

% The sequence of play: see a_infantry/a03_sequence.lp.
% declarable(Unit, Verb): `ask options` offers it whenever it offers the unit a move.
shared(declarable/2).
shared(playing/0; phase/1; phasing/1; waiting_turn/1; timing/4; offered/1; ending/1; beginning/1; turn_passes/0).
shared(phrase/2; stays_on/2; range/3; ranged/2).

word(counter; deed; everyone; list; unit; at; to; in; by; using; number; manner; side; origin; shell; gone; result; reveals).
shared(provisional/0).
