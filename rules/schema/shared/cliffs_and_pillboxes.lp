% Stacking on a cliff (B11.43), and the occupants of a pillbox that has fired (B30.7).

shared(up_the_face/2; other_rung/2; given_away/1; blind_side/1).
