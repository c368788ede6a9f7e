// Lists the player's replays on a thread of its own, so that no frame waits for the disk. Only the files that are asked
// about are read in full. For as long as it exists, it notices files that come, go or change.
#pragma once

#include "client/ui/screens/replays/ReplayListing.hpp"

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

namespace mazerace::client {

class ReplayLibrary {
public:
    static constexpr std::size_t maxFiles = 100'000;

    ReplayLibrary();

    /// The files that are in sight, in place of those that were.
    void want(std::vector<std::string> names);
    LoadedReplays view() const;

private:
    struct Known {
        std::uintmax_t bytes = 0;
        std::filesystem::file_time_type written;
        std::int64_t date = 0;
    };

    void work(const std::stop_token& stop);
    ReplayListing scan(const std::stop_token& stop);
    Known inspect(const std::filesystem::directory_entry& entry);
    const std::string* firstUnread() const;

    std::map<std::string, Known> m_known; ///< The thread's alone.

    mutable std::mutex m_mutex; ///< Guards the next three, and is never held while the disk works.
    std::vector<std::string> m_wanted;
    std::shared_ptr<const ReplayListing> m_listing;
    std::map<std::string, std::shared_ptr<const ReplaySummary>> m_summaries;
    std::condition_variable_any m_asked;
    std::jthread m_thread;
};

} // namespace mazerace::client
