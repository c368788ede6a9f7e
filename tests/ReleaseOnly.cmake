# The C++ tests that CI does not run again under the sanitizers. CTest reads this file.
set_tests_properties(
    # Long series, of what shorter tests also run.
    "common-maze:A cavern is roomy and whole and can be walked by its tiles alone"
    "common-maze:A million random moves never end in a wall or pass through one or gain speed"
    "common-maze:A spelunker maze fills a pyramid with tunnels of the width asked for"
    "common-maze:An arcade maze is mirrored and has a den and tunnels and no wide or dead or long corridor"
    "common-maze:Cavern's options do what they say and it is about as long a walk as backtracker"
    "common-maze:Spelunker's bias and branching do what they say"
    "common-modes-expedition:Experts reach the ending in nine games of ten, and those replays verify"
    "common-bots:In every mode nothing in the dark sways easy or normal, though it sways an expert"
    "common-modes-race:Over a thousand seeds every maze is connected and stocked and a real body can reach it all"
    "common-bots:Bots finish floors from their views alone and never stick and skill tells"
    "common-bots:A route follower gets to every place that a body can however tight the rubble"
    "scenario:Bots of one skill do not fly as one flock"
    "scenario:At 150 ms with jitter and loss and duplicates under one snapshot in a hundred corrects"
    "scenario:Eight clients play five floors on a clean link with no correction"
    "scenario:At 400 ms and a quarter lost the match ends with the same results everywhere"
    "scenario:Experts get out on nine seeds of ten with enemies and on all without, and those replays verify"
    "scenario:The same route finishes within two ticks at 0 ms and at 200 ms"
    "scenario:The dark holds in all that racers, players who are out, latecomers, spectators and browsers receive"
    PROPERTIES LABELS release-only)
