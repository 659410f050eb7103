clause("C9.2", "A mortar of 60mm or less is a support weapon. It has no Covered Arc, any MMC fires it with no penalty, and a leader can direct it. A lone SMC loses its rate of fire.").
