#include "server/router/PortMapper.hpp"

#include "common/io/process/System.hpp"
#include "server/router/Forwarder.hpp"
#include "server/router/MapperQueue.hpp"
#include "server/router/UpnpPinhole.hpp"

#include <future>
#include <thread>

namespace mazerace::server {
namespace {

/// How long a round may take before the router counts as silent. The round still runs to its end.
constexpr Duration firstPatience = 2800ms;
constexpr Duration laterPatience = 20s;

constexpr Duration shortestPause = 1s;
constexpr Duration firstRetry = 2s;

/// Each thread has a share, since one may still be waiting for a router while the program exits.
std::shared_ptr<MapperQueue> mapperQueue() {
    static const auto queue = std::make_shared<MapperQueue>();
    return queue;
}

} // namespace

class PortMapper::Job {
public:
    Job(std::uint16_t port, std::function<void(const RouterStatus&)> onChange)
        : m_port(port),
          m_place(m_queue->join(port, m_stop.get_token())),
          m_forwarder(port),
          m_onChange(std::move(onChange)) {}

    void stop() {
        const std::scoped_lock lock(m_mutex);
        m_onChange = nullptr;
        m_stop.request_stop();
    }

    void run() {
        while (!m_stop.stop_requested()) {
            const Duration pause = askOnce();
            std::unique_lock lock(m_mutex);
            m_never.wait_for(lock, m_stop.get_token(), pause, [] { return false; });
        }
        const std::future<void> closing = std::async(std::launch::async, [&] { m_pinhole.remove(); });
        m_forwarder.remove();
        closing.wait();
        m_queue->leave(m_place);
    }

private:
    template <typename Work>
    auto inTurn(Work work) {
        return std::async(std::launch::async, [this, work] {
            m_queue->awaitTurn(m_place);
            return m_stop.stop_requested() ? decltype(work()){} : work();
        });
    }

    /// Making, renewing and mending a mapping are all the same round. It gives the time until the next.
    Duration askOnce() {
        Time deadline = io::now() + (m_status.state == RouterState::Asking ? firstPatience : laterPatience);
        const std::optional<Address> ipv6 = publicIpv6(m_port);
        const std::stop_token stop = m_stop.get_token();
        const std::shared_future<Forwarding> forwarding = inTurn([&] { return m_forwarder.renew(stop); });
        const std::shared_future<bool> pinhole = inTurn([&] { return m_pinhole.renew(ipv6, stop); });

        const auto done = [&](const auto& part) { return part.wait_until(deadline) == std::future_status::ready; };
        for (; !done(forwarding) || !done(pinhole); deadline = io::now() + laterPatience) {
            report(done(forwarding) ? forwarding.get() : Forwarding{}, ipv6, done(pinhole) && pinhole.get());
        }
        const Forwarding& outcome = forwarding.get();
        report(outcome, ipv6, pinhole.get());

        const bool open = outcome.state == RouterState::Open;
        const Duration pause = std::clamp<Duration>(open ? outcome.lease / 2 : m_retry, shortestPause, wantedLease / 2);
        m_retry = open ? firstRetry : 2 * pause;
        return pause;
    }

    void report(const Forwarding& outcome, const std::optional<Address>& ipv6, bool ipv6Open) {
        RouterStatus status{outcome.state, outcome.outside, ipv6, ipv6Open, outcome.detail};
        if (outcome.state == RouterState::NoAnswer && io::now() < m_leaseEnd) {
            // A lost answer takes no mapping away.
            status = {m_status.state, m_status.outside, ipv6, ipv6Open, m_status.detail};
        } else {
            m_leaseEnd = io::now() + outcome.lease;
        }
        const std::scoped_lock lock(m_mutex);
        if (status != m_status && m_onChange) {
            m_status = status;
            m_onChange(status);
        }
    }

    std::uint16_t m_port;
    std::stop_source m_stop;
    std::shared_ptr<MapperQueue> m_queue = mapperQueue();
    MapperQueue::Place m_place;
    Forwarder m_forwarder;
    UpnpPinhole m_pinhole;
    RouterStatus m_status;
    Time m_leaseEnd;
    Duration m_retry = firstRetry;

    std::mutex m_mutex; ///< Guards m_onChange, and is held while that runs.
    std::condition_variable_any m_never;
    std::function<void(const RouterStatus&)> m_onChange;
};

PortMapper::PortMapper(std::uint16_t port, std::function<void(const RouterStatus&)> onChange)
    : m_job(std::make_shared<Job>(port, std::move(onChange))) {
    std::thread([job = m_job] { job->run(); }).detach();
}

PortMapper::~PortMapper() {
    m_job->stop();
}

void PortMapper::awaitRemovals(Duration patience) {
    mapperQueue()->awaitStopped(patience);
}

} // namespace mazerace::server
