interpretation(
    "a-stack-is-a-location",
    "All who work on a roadblock from one Location are one stack, with one DR and one Labor counter.",
    "B29.5 gives separate stacks separate DRs without saying what a stack is. B24.7 otherwise pools every attempt, so the exception is kept to the one case that B24.76 creates: units on opposite sides."
).

pools(Attempt, Location) :- crowded_task(Attempt, Location).
