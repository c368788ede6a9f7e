// What all pages have in common. Their links are relative, so that they work under a proxy's sub-path.
#pragma once

#include "server/ops/web/Html.hpp"
#include "server/ops/web/Router.hpp"

namespace mazerace::server::web {

struct PageFrame {
    std::string root; ///< From the page to the front page: empty, or "../".
    std::string title;
    std::string description; ///< For a chat program's preview, like the next.
    std::string picture;
    Html head;
    Html body;
};

HttpResponse pageOf(const PageFrame& frame, int status = 200);

/// A page, if the request is for one, and otherwise JSON. The cause begins in lower case, and has no full stop.
HttpResponse refusalFor(const HttpRequest& request, int status, const std::string& cause);

} // namespace mazerace::server::web
