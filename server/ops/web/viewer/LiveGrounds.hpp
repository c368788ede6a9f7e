// The grounds of the floors that are being shown live. Each has a name too long to guess, which is told only in its
// clips. So whoever can fetch a ground's pages has been allowed to see that floor.
#pragma once

#include "server/ops/web/AnswerCache.hpp"
#include "server/ops/web/ByteMeter.hpp"
#include "server/viewer/Ground.hpp"

namespace mazerace::server::web {

class LiveGrounds {
public:
    static constexpr std::int64_t bytesPerSecond = 128 * 1024 * 1024;

    /// From any thread. Gives its URL, under /viewer/, which works for as long as someone else keeps the ground.
    std::string publish(const std::shared_ptr<const viewer::Ground>& ground);

    /// It refers to this, and is for the thread that takes requests.
    HttpRoute route();

private:
    HttpResponse page(const HttpRequest& request);
    std::shared_ptr<const viewer::Ground> find(const std::string& name);

    std::mutex m_mutex; ///< Guards the grounds.
    std::map<std::string, std::weak_ptr<const viewer::Ground>> m_grounds;
    RequestLimiter m_orders{200, 20};
    ByteMeter m_meter{bytesPerSecond};
    AnswerCache m_painter;
};

} // namespace mazerace::server::web
