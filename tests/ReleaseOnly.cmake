# The C++ tests that CI does not run again under the sanitizers. CTest reads this file.
set_tests_properties(
    # Long series, of what shorter tests also run.
    "common-maze:A cavern is roomy and whole and can be walked by its tiles alone"
    "common-maze:A million random moves never end in a wall or pass through one or gain speed"
    "common-maze:A spelunker maze fills a pyramid with tunnels of the width asked for"
    "common-maze:An arcade maze is mirrored and has a den and tunnels and no wide or dead or long corridor"
    "common-modes-race:Over a thousand seeds every maze is connected and stocked and a real body can reach it all"
    "common-bots:Bots finish floors from their views alone and never stick and skill tells"
    "common-bots:A route follower gets to every place that a body can however tight the rubble"
    "scenario:Bots of one skill do not fly as one flock"
    "scenario:At 150 ms with jitter and loss and duplicates under one snapshot in a hundred corrects"
    "scenario:Eight clients play five floors on a clean link with no correction"
    PROPERTIES LABELS release-only)
