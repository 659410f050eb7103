% A word that no rule has taken up makes the question not covered. Each word must be declared for each job (job/1):
%   handles(Word, Job)    beside the rule that reads it
%   ignores(Word, Job)    if it cannot change that job's answers, with a comment that says why
% The job `any` stands for all of them, and so also for those that are added later.

word(any; weapon).

taken_up(Word, Job) :- handles(Word, Job).
taken_up(Word, Job) :- ignores(Word, Job).

% Exploring is moving by every way there is.
checked(Job) :- job(Job), Job != exploring.

% described(Unit, Word): its line has that word. A weapon's own figure is weapon(Key).
described(Unit, Word) :- examined(Unit), unit(Unit, Word).
described(Unit, Word) :- examined(Unit), state(Unit, Word).
described(Unit, Word) :- examined(Unit), nation(Unit, Word).
described(Unit, Word) :- examined(Unit), weapon(Unit, _, Word).
described(Unit, Word) :- examined(Unit), has_detail(Unit, Word).

% unread(Unit, Word): some job of the question has not taken it up.
examined(Unit) :- involved(Unit).
examined(Unit) :- asks(ways_to_remove), actor(_, Unit).
unread(Unit, Word) :- described(Unit, Word), checked(Job), not taken_up(Word, Job), not taken_up(Word, any).
% Its model was named, and no MP allotment is known for it.
unread(Unit, mp_unknown) :- examined(Unit), job(moving), vehicle(Unit), not mp(Unit, _).
unruled_about(Unit, Word) :- involved(Unit), unread(Unit, Word).

% What matters only in a target is ignored in a firer.
unruled_about(Unit, Word) :- at_unit(_, Unit), has_detail(Unit, Word), protects(Word), not handles(Word, firing).
unruled_about(Unit, Word) :- at_unit(_, Unit), state(Unit, Word), protects(Word), not handles(Word, firing).
protects(armor; turret_armor; size; seen; broken_morale; gunshield).

% Only a machine gun's firepower and range are read.
unruled_about(Unit, weapon(Key)) :-
    wields(_, Unit, Number, Kind), not mg_kind(Kind), detail(Unit, weapon(Number, Key), _), Key = (firepower; range),
    not vehicle(Unit), (Kind, Key) != (light_mortar, range).

in_force(Word) :- condition(Word).
in_force(Word) :- has_setting(Word).
unruled_word(Word) :- in_force(Word), checked(Job), not taken_up(Word, Job), not taken_up(Word, any).
% They add ways to go, and change none of the others.
unruled_word(Word) :- condition(Word), Word = (sewers; cellars), job(exploring), not handles(Word, exploring).

% What the question itself asks for is never irrelevant. A weapon that is carried is checked when it is wielded.
unruled_word(Word) :- leg_manner(_, Word), not handles(Word, moving).
fired(Word) :- with(_, Word).
fired(Word) :- using(Word).
unruled_word(Word) :- fired(Word), not_carried(Word), not handles(Word, firing).

lacking(Word) :- unruled_word(Word).

%! There is no rule here for {Word}.
not_covered(all, Clause) :- unruled_word(Word), missing_rule(Word, Clause).

%! {Unit} is Japanese, and there is no rule here for how it takes losses.
not_covered(Attempt, "G1.1") :- at_unit(Attempt, Unit), personnel(Unit), nation(Unit, japanese).
