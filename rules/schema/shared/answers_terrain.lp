% What the answers on Chapter B share with the chapters' files.

shared(at_wire/2).
shared(free_of_rivals/1; from_within/2; hard_ground/1; known_by_rule/1; push_cost/2; pushed_past_trees/1;
    rammed_down/2; rams_fort/1; spire_height/2; untimely_claim/2).
