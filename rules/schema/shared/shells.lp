% What the rules for hits on vehicles share, under the file that describes each predicate.

% frames/notes.lp
shared(minds_note/2).
