// Keeps a UDP port open on the home router, by NAT-PMP or UPnP, for as long as it lives. All of the talking is done on
// threads of its own, so neither making nor destroying one waits for the network.
#pragma once

#include "common/base/Time.hpp"
#include "server/router/RouterStatus.hpp"

#include <cstdint>
#include <functional>
#include <memory>

namespace mazerace::server {

class PortMapper {
public:
    /// The status starts as Asking. `onChange` gets each later one, the first within 3 s, on the mapper's thread and
    /// never after the destructor has returned. It must be quick, and must not destroy the mapper.
    /// A mapper starts work only when the earlier ones for its port have gone, and have removed their mappings.
    explicit PortMapper(std::uint16_t port, std::function<void(const RouterStatus&)> onChange);

    /// The mapping is removed in the background.
    ~PortMapper();
    PortMapper(const PortMapper&) = delete;
    PortMapper& operator=(const PortMapper&) = delete;

    /// Waits for the removals of the mappers that have been destroyed. A program calls it once before it exits.
    static void awaitRemovals(Duration patience);

private:
    class Job;
    std::shared_ptr<Job> m_job; ///< Shared with the thread, which outlives the mapper.
};

} // namespace mazerace::server
