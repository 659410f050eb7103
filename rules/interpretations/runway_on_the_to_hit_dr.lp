interpretation(
    "runway-on-the-to-hit-dr",
    "On the Infantry Target Type a runway's -1 goes on the To Hit DR, like any other TEM.",
    "B7.3 gives it against fire that is resolved on the IFT, but calls it a TEM, and C6.8 puts TEM on the To Hit DR. C3.71 lists it beside FFMO and FFNAM, which go there too."
).

drm_says("runway-on-the-to-hit-dr", Attempt, runway, none) :-
    to_hit_asked(Attempt), not area_type(Attempt), blow(Attempt, Shot), tem_part(Shot, runway, _).
