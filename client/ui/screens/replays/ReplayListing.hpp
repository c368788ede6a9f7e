// The player's own replays, as far as they have been read.
#pragma once

#include "common/protocol/Messages.hpp"

#include <map>
#include <memory>

namespace mazerace::client {

/// What a replay holds.
struct ReplaySummary {
    struct Runner {
        protocol::Racer who;
        Seat seat = 0;
        std::optional<Standing> standing; ///< Empty if no floor had ended with it in the match.
    };

    std::string problem; ///< Why it cannot be played, in which case there is nothing more.
    std::string mode;
    int floors = 0;
    Tick ticks = 0;
    bool finished = false;       ///< The match ran to its end.
    std::vector<Runner> runners; ///< Best first.
    std::string notRaceableBecause;
};

struct ReplayListing {
    struct File {
        std::string name;      ///< As on the disk, so it need not be UTF-8.
        std::int64_t date = 0; ///< Unix time: when it was recorded, or if it does not say, when it was written.
        bool holdsBest = false;
    };

    struct Best {
        std::string mode;
        Feat feat;
        std::string file;
        Seat seat = 0;
        std::optional<std::int64_t> date; ///< Empty if the file has gone.
    };

    std::string folder;
    std::vector<File> files; ///< Newest first.
    std::vector<Best> bests;
    std::string problem; ///< Why files may be missing.
};

struct LoadedReplays {
    std::shared_ptr<const ReplayListing> listing; ///< Null until the folder has been read.

    /// By name: of the files that were asked about last, those that have been read.
    std::map<std::string, std::shared_ptr<const ReplaySummary>> summaries;
};

} // namespace mazerace::client
