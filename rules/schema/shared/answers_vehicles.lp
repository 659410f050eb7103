% What the publisher's answers on Chapters D and E share with the chapters' files.

% drawn_by_horse(Unit)          it is a wagon or sledge
% radio_chill(Unit, Drop)       what Extreme Winter takes off the B# of his radio
% own_pyre(Counter)             the burning wreck of the vehicle whose Overrun this is
% feels_the_cold(Unit)          the date of Extreme Winter matters to this question
% ski_drop(Left, Hex, Levels)   the Crest Lines that a Skier crosses downhill, on its way into a Depression
shared(drawn_by_horse/1; radio_chill/2; own_pyre/1; feels_the_cold/1; ski_drop/3).
% ski_descent(Left, Hex)        a leg of a Skier's path that ends lower
shared(ski_descent/2).
