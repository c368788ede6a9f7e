#include "server/ops/web/viewer/LiveGrounds.hpp"

#include "common/base/Text.hpp"
#include "server/ops/web/viewer/GroundPages.hpp"

namespace mazerace::server::web {

std::string LiveGrounds::publish(const std::shared_ptr<const viewer::Ground>& ground) {
    const Digest random = io::entropy();
    const std::string name = toHex(ByteView(random).first(16));
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_grounds, [](const auto& entry) { return entry.second.expired(); });
    m_grounds.emplace(name, ground);
    return "ground/" + name;
}

std::shared_ptr<const viewer::Ground> LiveGrounds::find(const std::string& name) {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_grounds.find(name);
    return found != m_grounds.end() ? found->second.lock() : nullptr;
}

HttpRoute LiveGrounds::route() {
    return {.pattern = std::string(R"(/viewer/ground/(\w{32}))") + groundPagePattern,
            .answer = std::bind_front(&LiveGrounds::page, this),
            .forCrowds = true};
}

HttpResponse LiveGrounds::page(const HttpRequest& request) {
    if (m_meter.tooFast()) {
        return waitOr("too much is being downloaded");
    }
    if (std::optional<HttpResponse> painted = m_painter.collect(request.path)) {
        return m_meter.metered(std::move(*painted));
    }
    const std::shared_ptr<const viewer::Ground> ground = find(request.captures.at(0));
    if (!ground) {
        return refusal(404, "no such floor is being shown");
    }
    if (!m_painter.knows(request.path) && !m_painter.isFull() && m_orders.allows(request.from, io::now())) {
        m_painter.order(request.path,
                        [ground, page = groundPageOf(request)] { return groundAnswer(ground->png(page)); });
    }
    return waitOr("the ground is still being painted");
}

} // namespace mazerace::server::web
