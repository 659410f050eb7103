% A permission to attack a counter is idle if no Final DR can ever be a KIA.
_offered(Attempt, Clause, Method, Kind) :-
    attack(Attempt), attempt(Attempt, Method), aim(Attempt, Counter), counter(Counter, Kind, _),
    permit__stands(Clause, Attempt, _, allowed).

_event(offers(Clause, Method, Kind)) :- _offered(Attempt, Clause, Method, Kind).
_event(succeeds(Clause, Method, Kind)) :- _offered(Attempt, Clause, Method, Kind), reading(Attempt, _, _, _, kia(_)).
