#include "server/ops/web/RoutePictureCache.hpp"

#include "common/io/process/System.hpp"
#include "server/pictures/RoutePicture.hpp"

namespace mazerace::server::web {
namespace {

RoutePictureCache::Picture paint(const RoutePictureCache::Subject& subject, const std::string& content) {
    const auto unreadableReplay = tl::make_unexpected(RoutePictureCache::Fault::UnreadableReplay);
    try {
        const Result<replay::Replay> recording = replay::Replay::read(asBytes(content));
        if (!recording) {
            return unreadableReplay;
        }
        if (subject.floor > std::ssize(recording->floors())) {
            return tl::make_unexpected(RoutePictureCache::Fault::NoSuchFloor);
        }
        Result<std::string> png =
            pictures::routePicture(*recording, recording->timeline(static_cast<std::size_t>(subject.floor - 1)));
        return png ? RoutePictureCache::Picture(std::move(*png)) : unreadableReplay;
    } catch (const std::exception&) { // No picture is worth the matches that are running.
        return unreadableReplay;
    }
}

} // namespace

RoutePictureCache::RoutePictureCache() : m_thread([this](const std::stop_token& stop) { work(stop); }) {}

std::optional<RoutePictureCache::Picture> RoutePictureCache::collect(const Subject& subject) {
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find(m_kept, subject, &Kept::subject);
    if (found == m_kept.end()) {
        return std::nullopt;
    }
    m_kept.splice(m_kept.begin(), m_kept, found);
    return found->picture;
}

bool RoutePictureCache::knows(const Subject& subject) const {
    const std::scoped_lock lock(m_mutex);
    return std::ranges::count(m_orders, subject, &Order::subject) +
               std::ranges::count(m_kept, subject, &Kept::subject) >
           0;
}

bool RoutePictureCache::isFull() const {
    const std::scoped_lock lock(m_mutex);
    std::size_t bytes = 0;
    for (const Order& order : m_orders) {
        bytes += order.replay.size();
    }
    return m_orders.size() >= maxOrders || bytes >= maxOrderedBytes;
}

void RoutePictureCache::order(const Subject& subject, std::string replay) {
    const std::scoped_lock lock(m_mutex);
    m_orders.push_back({subject, std::move(replay)});
    m_ordered.notify_one();
}

void RoutePictureCache::work(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    while (m_ordered.wait(lock, stop, [this] { return !m_orders.empty(); }) && !stop.stop_requested()) {
        const Order& order = m_orders.front(); // A deque that grows moves nothing.
        const Time began = io::now();
        lock.unlock();
        Picture picture = paint(order.subject, order.replay);
        lock.lock();
        keep({order.subject, std::move(picture)});
        m_orders.pop_front();
        m_ordered.wait_for(lock, stop, io::now() - began, [] { return false; });
    }
}

void RoutePictureCache::keep(Kept kept) {
    m_kept.push_front(std::move(kept));
    std::size_t count = 0;
    std::size_t bytes = 0;
    std::erase_if(m_kept, [&](const Kept& each) {
        bytes += each.picture ? each.picture->size() : 0;
        ++count;
        return count > 1 && (count > maxKeptPictures || bytes > maxKeptBytes);
    });
}

} // namespace mazerace::server::web
