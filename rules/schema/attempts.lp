% What the rules for fire, demolition and Clearance are given, and the tree of rolls that they give back.
% Several attempts can be in one grounding, each as attempt(N).

#defined attempt/2.             % Attempt, Method: fire, oba, place, throw, set, blowback or clear
#defined actor/2.               % Attempt, Unit
#defined aim/2.                 % Attempt, Piece: its target, a unit or a counter
#defined with/2.                % Attempt, Weapon or ammunition, if the player named one
#defined shell/2.               % Attempt, Calibre: of OBA
#defined fire_line/3.           % Attempt, Unit, Line: from an actor to the target, or to a hex of it
#defined in_arc/3.              % Hex, Other, Vertex: the arc that points from Hex at that vertex takes in Other
#defined volunteers/1.          % Attempt: actors who are unable to take part are left out, and do not spoil it
#defined incidental/1.          % Attempt: its target is only caught in an attack on another

#defined struck/1.              % Location: of the target that the attack was aimed at
#defined aimed_first/1.         % Unit: in an incidental attempt, the unit that the attack was aimed at
#defined defender/2.            % Unit, Position: in the question's list of firers
#defined arrived/1.             % Unit: a mover, which has just come to where it is
#defined set_out/2.             % Unit, Hex: where its move began
#defined set_off/1.             % Unit: a mover, where it starts
#defined walks/4.               % Number, Location, Side or none, Halves: a link of the movers' path, and its cost
#defined walks_with/2.          % Number, Word: a manner typed after that step, or terrain_cost
#defined walks_as/2.            % Number, Pose: of a vehicle, after that link
#defined at_stop/2.             % Unit, Number: a mover, or a copy of one, at that step
#defined to_be_rolled/0.        % the attempt is asked about for a `do`
#defined seeking_ways/0.        % `ways to remove` wants its list of attempts
#defined hunted/1.              % Unit: `ways to kill` wants its list of attacks on it
#defined batched/0.             % there are several shots in the grounding
#defined snap/1.                % Attempt
#defined named_at/3.            % Attempt, Unit, Position
#defined across/2.              % Attempt, Side: where the player wants the trail break

% pyasl/game/dice.py counts the dice down this tree. It knows nothing of what a Stage is.
%   opens(Attempt, Stage)
%   calls(Attempt, Stage, Slot, Dice)       a roll of `two` dice, `one` or a `pair`. Those that share a Slot share it
%   optional(Attempt, Stage)                `do` may stop here if no roll is given
%   leads(Attempt, Stage, Roll, Next)       Roll is dr(Total, Doubles), with Doubles yes or no, die(Face), or for
%                                           a pair dice(Coloured, White)
%   marks(Attempt, Stage, Mark)             the chance of each Mark is reported; the chance of `success` is the odds
%   reached(Attempt, Stage), threw(Attempt, Stage, Roll)      in a `do`, the way that the rolls go
%   figure(Attempt, Name, Value)            the other fields of the answer

shared(refusal/1; contributes/5; preliminary/1).

word(fire; oba; place; throw; set; blowback; clear; one; two; success; hit; critical; casualty; improbable).
word(small_arms; scw; ordinary; twice; to_hit; effect; confirm; morale; missed; removed; standing; dud; failed; passed).
word(drm; kill; need; firepower; column; to_hit_number; range; weapon; target; group; friend; aim; ammunition).
word(inherent; long_range; area_fire; leadership; hindrance; ffmo; ffnam; hazardous; payload; basic; barrel; calibre).
word(short; normal; long; very_long; black; red; ptc; final; original; thrown; malfunctioned; firing; arc; backblast).
word(point_blank; buttoned_up; own_hex; crews; dozers; labor; fast; slow; fixed; attempt; together; apart; steady).
