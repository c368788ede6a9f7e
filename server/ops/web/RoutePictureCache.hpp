// Draws route pictures on a thread of its own, one at a time, and keeps those that were asked for last. It rests for as
// long as it has worked, so it never takes more than half of a core from the ticks.
#pragma once

#include "common/base/Result.hpp"

#include <condition_variable>
#include <deque>
#include <list>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace mazerace::server::web {

class RoutePictureCache {
public:
    static constexpr std::size_t maxOrders = 32;
    static constexpr std::size_t maxOrderedBytes = 32 * 1024 * 1024; ///< Of their replays. One more may pass it.
    static constexpr std::size_t maxKeptPictures = 256;
    static constexpr std::size_t maxKeptBytes = 16 * 1024 * 1024;

    struct Subject {
        std::string replayName;
        int floor = 1;
        std::vector<std::string> names; ///< The racers', so that it is drawn again once one has been forgotten.

        friend bool operator==(const Subject&, const Subject&) = default;
    };

    enum class Fault { UnreadableReplay, NoSuchFloor };
    using Picture = tl::expected<std::string, Fault>;

    RoutePictureCache();

    /// Empty unless it has been drawn, and is still kept.
    std::optional<Picture> collect(const Subject& subject);

    /// Whether it is waiting, being drawn, or kept.
    bool knows(const Subject& subject) const;

    /// Whether too many are waiting for another to be ordered.
    bool isFull() const;
    void order(const Subject& subject, std::string replay);

private:
    struct Order {
        Subject subject;
        std::string replay;
    };

    struct Kept {
        Subject subject;
        Picture picture;
    };

    void work(const std::stop_token& stop);
    void keep(Kept kept);

    mutable std::mutex m_mutex;
    std::condition_variable_any m_ordered;
    std::deque<Order> m_orders; ///< The first is being drawn.
    std::list<Kept> m_kept;     ///< The last to be asked for comes first.
    std::jthread m_thread;
};

} // namespace mazerace::server::web
