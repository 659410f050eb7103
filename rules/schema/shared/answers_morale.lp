% What the publisher's answers on A10 to A12 tell the chapters' rules.

shared(judged_as_he_was/1; escort_overladen/1; escort_lame/1; breaks_beside_captor/1).
shared(lacks_ccv/1; too_late_for_hand_to_hand/1; passive_prisoner/1).
shared(hinders_though_hidden/1).
