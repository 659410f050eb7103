"""The consistency checker: a search of small situations for one where the rules disagree or say nothing."""
