// The routes by which a room is watched. None of them waits for the database.
#pragma once

#include "server/ops/web/PasswordGate.hpp"
#include "server/ops/web/viewer/LiveViewers.hpp"
#include "server/ops/web/viewer/ViewerArt.hpp"

namespace mazerace::server::web {

class LiveRoutes {
public:
    LiveRoutes(Host& host, ViewerArt& art, PasswordGate& gate)
        : m_host(host), m_art(art), m_gate(gate), m_viewers(host, m_grounds) {}

    /// They refer to this, and have yet to be guarded.
    std::vector<HttpRoute> routes();

    int viewerCount() const { return m_viewers.count(); }

private:
    HttpResponse page(const HttpRequest& request);
    HttpResponse stream(const HttpRequest& request);

    const Host& m_host;
    ViewerArt& m_art;
    PasswordGate& m_gate;
    RequestLimiter m_codes{100, 5}; ///< Of streams that are asked for by a code, so that nobody can search for one.
    LiveGrounds m_grounds;
    LiveViewers m_viewers;
};

} // namespace mazerace::server::web
