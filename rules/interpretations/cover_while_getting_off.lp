interpretation(
    "cover-while-getting-off",
    "Those who come off an AFV that has moved have its +1 TEM only in the phase in which they do so.",
    "D9.3 makes its exception for units that are getting off, and does not say that it lasts, as D9.31 does for Armored Assault."
).

%! {Unit} came off {Vehicle} in an earlier phase, so the exception for getting off is over.
cover_says("D9.3", Shot, hull(Vehicle), none) :- got_off_earlier(Unit, Vehicle), shot(Shot, Unit).
