% E1.4: Cloaking. A Cloaked unit is stated as itself, with the status `cloaked`.

clause("E1.4", "A Cloaked unit is a concealed one, with some benefits of its own.").
clause("E1.42", "A Cloaking counter has 6 MF, which only the road bonus and skiing downhill add to.").
clause("E1.421", "A Cloaking counter pays the costs of daytime.").

handles(cloaked, any).
%! E1.4: {Unit} is Cloaked, and so concealed.
state(Unit, concealed) :- state(Unit, cloaked).

%! {Unit} is Cloaked, and has 6 MF.
allotment_says("E1.42", Unit, basic, 12) :- state(Unit, cloaked), allotment_asked(Unit).
%! Neither a leader nor Double Time adds to the MF of a Cloaking counter.
allotment_says("E1.42", Unit, (leader; double_time), 0) :- state(Unit, cloaked), allotment_asked(Unit).
%! A Cloaking counter pays nothing for the dark.
cost_says("E1.421", Step, surcharge(night), 0) :- state(Unit, cloaked), mover(Unit), gropes(Step, _, _).

overrides(allotment, "E1.42", ("A4.11"; "A4.12"; "A4.5"; "A19.3")).
overrides(cost, "E1.421", "E1.51").

%! {Unit} is Cloaked, which only Infantry can be, and only at night.
not_covered(all, "E1.41") :- state(Unit, cloaked), involved(Unit), not condition(night).
%! {Unit} is Cloaked, which only Infantry can be, and only at night.
not_covered(all, "E1.41") :- state(Unit, cloaked), involved(Unit), not infantry(Unit).
%! There is no rule here for setting up {Unit} under a Cloaking counter.
not_covered(all, "E1.411") :- state(Unit, cloaked), setup_asked(Unit).
%! There is no rule here for a stack of which {Unit} is Cloaked and {Other} is not.
not_covered(all, "E1.422") :- state(Unit, cloaked), mover(Unit), mover(Other), not state(Other, cloaked).
%! There is no rule here for what {Unit} can carry or fire as it is Cloaked.
not_covered(all, "E1.42") :- state(Unit, cloaked), involved(Unit), weapon(Unit, _, (mmg; hmg; light_mortar; ahkio)).
%! There is no rule here for a Cloaked unit that is overloaded or wounded, as {Unit} is.
not_covered(all, "E1.42") :- state(Unit, cloaked), mover(Unit), allotment(Unit, Total), allowance(Unit, Left), Left < Total.
%! There is no rule here for a Cloaked unit that is overloaded or wounded, as {Unit} is.
not_covered(all, "E1.42") :- state(Unit, cloaked), mover(Unit), state(Unit, wounded).
%! {Unit} is Cloaked, so fire at it is halved as at any concealed unit.
halves_says("E1.4", (Attempt, Source), concealed, 1) :- state(Unit, cloaked), at_unit(Attempt, Unit), halves_asked((Attempt, Source)).
overrides(halves, "B30.7", "E1.4").

clause("E1.43", "Cloaking is lost for good by attacking, or by whatever would cost concealment.").

%! {Unit} loses its Cloaking by attacking.
next_says("E1.43", state(Unit, State), Value) :-
    state(Unit, cloaked), primary(Attempt), actor(Attempt, Unit), (State, Value) = (cloaked, none; concealed, yes).
%! {Unit} loses its Cloaking with its concealment.
next_says("E1.43", state(Unit, cloaked), none) :- state(Unit, cloaked), next_says(_, state(Unit, concealed), none).

overrides(next, "A12.14", "E1.43").

%! A Sniper's attack would take the Cloaking from its target, which is not applied.
left_out(all, "E1.72") :- present(cloaked), primary(_), now(san(_), _).
