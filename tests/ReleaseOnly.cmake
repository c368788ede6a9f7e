# The C++ tests that CI does not run again under the sanitizers. CTest reads this file.
set_tests_properties(
    # Long series, of what shorter tests also run.
    "maze:A cavern is roomy and whole and can be walked by its tiles alone"
    "maze:A million random moves never end in a wall or pass through one or gain speed"
    "maze:A spelunker maze fills a pyramid with tunnels of the width asked for"
    "maze:An arcade maze is mirrored and has a den and tunnels and no wide or dead or long corridor"
    "sim:Over a thousand seeds every maze is connected and stocked and a real body can reach it all"
    "bots:Bots finish floors from their views alone and never stick and skill tells"
    "bots:Feet get to every place that a body can however tight the rubble"
    "spelunk:Bots of one skill do not fly as one flock"
    "scenario:At 150 ms with jitter and loss and duplicates under one snapshot in a hundred corrects"
    "scenario:Eight clients play five floors on a clean link with no correction"
    PROPERTIES LABELS release-only)
