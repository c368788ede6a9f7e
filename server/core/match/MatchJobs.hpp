// A match's slow work, handed to other threads ahead of time: the next floor, and the rules' own task.
#pragma once

#include "common/replay/StreamWriter.hpp"
#include "server/core/BackgroundJob.hpp"

namespace mazerace::server {

/// What is slow to work out for a floor, besides its world.
struct PreparedFloor {
    Visibility vision;
    std::vector<replay::EncodedEntry> scenery;
};

class MatchJobs {
public:
    explicit MatchJobs(protocol::MatchId match) : m_match(match) {}

    /// Starts what the world has asked for. False while its next floor is late, and it must not step.
    bool prepareStep(World& world, bool streaming, const Offload& offload);

    /// For the floor that the world has just entered. If that was never handed off, it is prepared now.
    PreparedFloor takeFloor(const World& world, bool streaming);
    void cancelFloor() { m_floorJob.reset(); }

private:
    void prepareTask(World& world, const Offload& offload);

    protocol::MatchId m_match;
    std::optional<BackgroundJob<PreparedFloor>> m_floorJob;
    std::shared_ptr<DeferredTask<std::any>> m_task; ///< The one that was last handed off.
    std::optional<BackgroundJob<bool>> m_taskJob;
};

} // namespace mazerace::server
