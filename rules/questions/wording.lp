% How a verdict names an action that has no sentence of its own: "A cannot ...".

deed_phrase(Text) :- act(_, Verb), phrase(Verb, Text), not own_phrase(Verb, _).

phrase(recuperate, "recover from Shock"; scrounge, "scrounge"; climb, "Climb"; sewer_move, "go by the sewers";
       tunnel_move, "go through the tunnel"; breach_wall, "Breach the wall"; refuse, "refuse the surrender";
       reveal, "drop concealment"; unhide, "come out of hiding"; get_on, "get on"; get_off, "get off"; load, "load";
       unload, "unload"; start, "start"; delay, "delay"; esb, "try for ESB"; unbog, "try Bog Removal";
       platoon, "form a platoon"; go_alone, "move alone"; repair, "try a repair"; destroy, "destroy the weapon";
       go_beneath, "go beneath"; come_out, "come out"; claim_wall_advantage, "claim Wall Advantage";
       forfeit_wall_advantage, "forfeit Wall Advantage"; take_crest, "take Crest status";
       leave_crest, "leave Crest status"; keep_dm, "keep DM"; voluntary_break, "break voluntarily";
       sniper_check, "make a Sniper Check"; pivot, "pivot"; infantry_overrun, "make an Infantry OVR";
       charge, "Charge"; duel, "declare a Gun Duel"; traverse, "turn"; push, "push the Gun"; withdraw, "withdraw";
       entrench, "entrench"; unhook, "unhook"; kindle, "Kindle"; deploy, "Deploy";
       recombine, "Recombine"; mc, "take a MC"; tc, "take a Task Check"; rally, "rally"; rout, "rout"; dash, "Dash";
       overrun, "Overrun"; starshell, "fire a Starshell"; put_on_skis, "put on skis"; take_off_skis, "take off skis").

% These share one phrase in the sequence of play, and a verdict tells them apart.
own_phrase(radio_contact, "try for Radio Contact"; battery_access, "draw for Battery Access";
           artillery_request, "place an AR"; correct_oba, "Correct the round"; convert_oba, "Convert the round";
           leave_oba, "leave the round where it is"; cancel_oba, "Cancel the round").
deed_phrase(Text) :- act(_, Verb), own_phrase(Verb, Text).

% How a verdict says that it is done: "A stops". An attempt is made whether or not it succeeds, and handling has the
% weapon for its object. Those who act severally each have a place of their own.
deed_done(Text, Sort) :- act(_, Verb), done_phrase(Sort, Verb, Text).
deed_done(Text, plain) :- act(_, Verb), deed_phrase(Text), not done_phrase(_, Verb, _).
word(plain; attempt; handling; severally).

done_phrase(plain, stop, "stop"; plain, stay_in_motion, "stay in Motion"; plain, double_time, "declare Double Time";
            plain, gallop, "declare a Gallop"; plain, assault_move, "declare Assault Movement";
            plain, limber, "be limbered"; plain, unlimber, "be unlimbered";
            plain, overspend, "overspend"; plain, end_impulse, "end the Impulse"; severally, impulse, "move an Impulse";
            plain, lower_screens, "lower its screens"; plain, withdraw, "declare a withdrawal"; plain, recrew, "become the crew";
            attempt, seize, "attempt a capture").
done_phrase(handling, Verb, Text) :- act(Act, Verb), given(Act, using, _, _), (Verb, Text) = (drop, "drop"; destroy, "destroy"; transfer, "transfer").
done_phrase(plain, Verb, Text) :-
    act(Act, Verb), not given(Act, using, _, _), doer(Act, Unit), personnel(Unit),
    (Verb, Text) = (drop, "drop a weapon"; transfer, "transfer a weapon").
done_phrase(plain, Verb, Text) :-
    act(Act, Verb), not given(Act, using, _, _), doer(Act, Unit), not personnel(Unit),
    (Verb, Text) = (drop, "be abandoned"; transfer, "be transferred").
done_phrase(plain, Verb, Text) :-
    act(Act, Verb), doer(Act, Unit), manned_weapon(Unit), not helped(Act),
    (Verb, Text) = (push, "be pushed"; tow, "be hooked up"; unhook, "be unhooked").
helped(Act) :- act(Act, _), doer(Act, Unit), not manned_weapon(Unit).
done_phrase(attempt, Verb, Text) :- phrase(Verb, Text),
    Verb = (esb; unbog; repair; atmm; tank_flip; maneuver; motion_attempt; sniper_check; infantry_overrun).
done_phrase(attempt, recover, "attempt Recovery").
