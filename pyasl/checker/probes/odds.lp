% A permission to attack a counter is idle if no roll can ever eliminate it.
_offered(Attempt, Clause, Method, Kind) :-
    attack(Attempt), attempt(Attempt, Method), aim(Attempt, Counter), counter(Counter, Kind, _),
    permit__stands(Clause, Attempt, _, allowed).

_event(offers(Clause, Method, Kind)) :- _offered(Attempt, Clause, Method, Kind), not doubt(_).
_event(succeeds(Clause, Method, Kind)) :- _offered(Attempt, Clause, Method, Kind), kills(Attempt, _).
