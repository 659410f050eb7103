% What the answers on Chapter C share with the chapters' files.

shared(starts_unharmed/1; unfired_mount/2; turns_for_a_mount/1; floors_ignored/1; stick_bomb/1; belly_as_turret/1).
shared(under_its_belly/1; arc_set_by_main/1; lost_rate_here/1; bored_at_bypass/3; centre_unseen/2; marked_down/3).
shared(acquired_with_stack/2; joins_acquired/3; no_crew_to_dig/2; passengers_lost/1; spotted_by/3; acquired_through/2).
shared(has_a_mortar/1; hook_taken/1; blast_behind/2; blast_enters/2; pinned_in_the_act/1; size_drm/2).
