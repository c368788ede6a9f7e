#include "server/core/match/MatchJobs.hpp"

namespace mazerace::server {
namespace {

PreparedFloor prepareFloor(const World& floor, protocol::MatchId match, bool streaming) {
    PreparedFloor prepared{.scenery =
                               streaming ? replay::sceneryOf(floor, match) : std::vector<replay::EncodedEntry>{}};
    prepared.vision.update(floor);
    return prepared;
}

} // namespace

bool MatchJobs::prepareStep(World& world, bool streaming, const Offload& offload) {
    std::shared_ptr<DeferredTask<World>>& next = world.nextFloor;
    // A caller with no offload cannot wait: a job reports only between two ticks.
    if (!offload && next && m_floorJob && !m_floorJob->done()) {
        m_floorJob.reset();
        next = next->fresh();
    }
    if (next && !m_floorJob) {
        m_floorJob.emplace(
            offload, [next, match = m_match, streaming] { return prepareFloor(next->result(), match, streaming); });
    }
    prepareTask(world, offload);
    return !next || next->dueAt() > world.tick + 1 || m_floorJob->done();
}

/// A task is short, and a match must not wait behind another room's floor. So one that is late is done again, in the
/// step, on a copy that no other thread has.
void MatchJobs::prepareTask(World& world, const Offload& offload) {
    const std::shared_ptr<DeferredTask<std::any>> task = world.task;
    if (!task) {
        return;
    }
    if (std::exchange(m_task, task) != task) {
        m_taskJob.emplace(offload, [task] { return task->result().has_value(); });
    }
    if (task->dueAt() <= world.tick + 1 && !m_taskJob->done()) {
        m_taskJob.reset();
        world.task = task->fresh();
        m_task = nullptr;
    }
}

PreparedFloor MatchJobs::takeFloor(const World& world, bool streaming) {
    return m_floorJob ? std::exchange(m_floorJob, std::nullopt)->take() : prepareFloor(world, m_match, streaming);
}

} // namespace mazerace::server
