% Rout: what pyasl/questions/rout/ measures, and what the files on rout share. One unit routs in a solve.

% measure(rout, chart(Unit)) gives these. measure(rout, view(Unit, Place)) adds the lines to a Place.
#defined rout_charted/0.
#defined rout_place/1.          % Location: the unit might get there
#defined rout_step/4.           % From, To, Cost, Manner: a step of the movement frame, in half MF
#defined rout_unsure_step/4.    % From, To, Least, Clause: one that has no rule here
#defined rout_range/3.          % Location, Enemy, Range
#defined rout_viewed/1.         % Location: its lines have been measured
#defined rout_note/2.           % Location, Note: what rout_remark/2 said of it. Or unsure(Clause), if that was in doubt

% The solves that make the notes. See a10_rout_ground.lp.
#defined rout_for/1.            % Unit: the one that routs
#defined rout_site/1.           % Location: its terrain is to be noted
#defined rout_ghost/1.          % Unit: it stands in for the one that routs, at some point of the way
shared(rout_remark/2; rout_heeds/1; rout_mf/2; measure/2).

% a10_interdiction.lp. Derive rout_watched(Unit), and give it sightline/3 from each rout_within/2, to get the rest.
shared(rout_watched/1; rout_foe/2; rout_within/2; rout_exposed/2; rout_unsure/3; rout_interdicts/3).
shared(in_the_open/1; crest_in_line/3).

% a10_rout.lp
shared(router/1; rout_judged/1; rout_must/1; rout_may/1; rout_pressed/2; rout_captor/2; rout_spared/0; rout_no_quarter/1).
shared(rout_fate/2; rout_gives_up/1; rout_threat/1; rout_takes_prisoners/1).

% a10_rout_ways.lp. A Node is node(Location, Memory, Spent, Dug, Goal).
shared(rout_sought/0; rout_root/1; rout_move/4; rout_ends/1; rout_target/1; rout_crawl/1; rout_escapes/1; rout_yields/1).
shared(rout_bit/2; rout_sees/2; rout_nears/3; rout_brushes/3; rout_cost/3; rout_cornered/1; rout_goes/4; rout_fatal/1).
shared(rout_exposes/3; rout_aimless/0; rout_in_doubt/1; rout_reached/1; rout_price/6; rout_may_crawl/1; rout_afloat/1).
% rout_gain(From, To, Halves): the MF that a step gains, by the note downhill(To, Halves) on From.
% rout_outlay(Unit, Halves): what it has spent in this phase before setting out.
shared(rout_gain/3; rout_outlay/2).

% a10_rout_path.lp
shared(rout_gained/1; rout_falls_short/2).
shared(rout_leg/3; rout_taken/3; rout_escort/1; rout_crawling/0; rout_halted/1; rout_beyond_three/1).

% d06_rout.lp. rout_mounted(Unit): a Passenger, or a vehicle whose crew is broken.
shared(rout_mounted/1).

% a08_intruders.lp
shared(incurs_fire/2).

% a04_possession.lp
shared(passes_on/2).

word(downhill; haven; craters; dugout; trenches; wet; hazard; free; arrived; bare; covered; anyhow; over; by_road; vertex; crawl; stay).
word(must; may; targets; fate; surrenders; eliminated; ends; crawls; path; interdicted; cost; rout; low_crawl; taking_cover).

% b34_towers.lp
shared(tower/3).

% frames/action.lp. inquiry(Act): its answer says for itself whether the unit may, and has no `legal`.
shared(inquiry/1).
