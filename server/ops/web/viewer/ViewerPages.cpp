#include "server/ops/web/viewer/ViewerPages.hpp"

#include "common/base/Text.hpp"
#include "common/io/process/System.hpp"
#include "server/core/rooms/RoomDirectory.hpp"
#include "server/ops/web/PageFiles.hpp"
#include "server/ops/web/PageFrame.hpp"
#include "server/ops/web/StatusPanels.hpp"

namespace mazerace::server::web {
namespace {

/// Preloaded, or each would be found only once the one that imports it had come.
constexpr std::array viewerModules{"camera.js", "dom.js",    "effects.js",  "ground.js", "labels.js",
                                   "light.js",  "live.js",   "messages.js", "panel.js",  "picture.js",
                                   "replay.js", "routes.js", "server.js",   "sprites.js"};

constexpr Markup viewerMarkup = R"(<main id="viewer" {0}>
<header class="bar">
<a class="home" href="{1}"><img src="../{2}" alt="Mazerace" width="134" height="22"></a>
<h1><bdi>{3}</bdi></h1>{6}
<span id="watching"></span><span id="badge"></span>
</header>
<div id="stage">
<canvas id="picture" role="img" aria-label="The maze, with its racers"></canvas>
<p id="caption" hidden></p><p id="countdown" aria-hidden="true"></p>
<p id="status" role="status">Connecting…<noscript> This page needs JavaScript.</noscript></p>
<ol id="news" aria-live="polite" aria-label="Events"></ol>
</div>
<div class="controls">{4}
<div class="cameras" role="group" aria-label="Camera">
<button type="button" data-camera="director" aria-keyshortcuts="1">Director</button>
<button type="button" data-camera="floor" aria-keyshortcuts="2">Whole floor</button>
<button type="button" data-camera="follow" aria-keyshortcuts="3">Follow</button>
</div>
</div>
<div id="side">
<aside id="panel" class="card" aria-label="Standings" hidden>
<header><h2 id="title"></h2><b id="clock"></b><p id="subtitle"></p></header>
<table><thead id="headings"></thead><tbody id="rows"></tbody></table>
<p id="note" class="note"></p>
</aside>{5}
</div>
</main>)";

constexpr Markup playbackMarkup = R"(
<div class="timeline"><div id="marks"></div><input id="seek" type="range" min="0" max="0" step="1" aria-label="Seconds played"></div>
<button id="play" type="button" aria-keyshortcuts="Space">Pause</button>
<output id="time" aria-live="off"></output>
<select id="speed" aria-label="Speed"><option value="0.25">¼×</option><option value="0.5">½×</option>
<option value="1" selected>1×</option><option value="2">2×</option><option value="4">4×</option><option value="8">8×</option></select>
<button id="share" type="button">Link to now</button>
<input id="link" readonly hidden aria-label="The link to this moment">)";

Html viewerHead(bool scripts) {
    Html head(R"(<link rel="stylesheet" href="../{}">)", urlOfPageFile("viewer.css"));
    if (scripts) {
        head += Html("\n<script type=\"module\" src=\"../{}\"></script>", urlOfPageFile("viewer.js"));
        for (const char* name : viewerModules) {
            head += Html("\n<link rel=\"modulepreload\" href=\"../{}\">", urlOfPageFile(name));
        }
    }
    return head;
}

Html viewerOf(const HttpRequest& request, const Html& source, const std::string& heading, const Html& controls,
              const Html& results, const Html& link = {}) {
    return Html(viewerMarkup, source, withParameter("../", "secret", request.secret), urlOfPageFile("logo.svg"),
                heading, controls, results, link);
}

const char* bodyClassOf(const HttpRequest& request) {
    return request.parameters.contains("overlay") ? "overlay" : "viewing";
}

std::string headlineOf(const storage::StoredMatch& match) {
    const std::string name = fmt::format("{} no. {}", capitalised(match.mode), match.id);
    const bool won = match.ending == replay::nameOf(replay::Ending::Finished) && match.players.size() > 1 &&
                     match.players[1].place > 1;
    return won ? fmt::format("{}, won by {}", name, match.players.front().name) : name;
}

std::string placingsOf(const storage::StoredMatch& match) {
    constexpr std::size_t mostNamed = 4;
    std::string text;
    for (const storage::StoredMatch::Player& player :
         std::span(match.players).first(std::min(mostNamed, match.players.size()))) {
        text += fmt::format("{}{}. {} ({})", text.empty() ? "" : " · ", player.place, player.name,
                            counted(player.points, "point"));
    }
    return text;
}

} // namespace

bool mayBePrivate(const ServerStatus& status, const std::string& room) {
    return isCode(room) && std::ranges::none_of(status.rooms, [&](const ServerStatus::Room& listed) {
               return foldCase(listed.name) == foldCase(room);
           });
}

HttpResponse watchPage(const HttpRequest& request, const ServerStatus& status, const std::string& room) {
    const bool isPrivate = mayBePrivate(status, room);
    const std::string heading = isPrivate ? "A private room" : room;
    const auto listed =
        std::ranges::find(status.rooms, foldCase(room), [](const auto& each) { return foldCase(each.name); });
    const std::string replays =
        withParameter("../", isPrivate ? "code" : "room", listed != status.rooms.end() ? listed->name : room);
    const Html link(R"(<a id="replays" href="{}">Replays</a>)", withParameter(replays, "secret", request.secret));
    const std::string stream =
        withParameter(withParameter("live", "room", room), "caster", request.parameter("caster"));
    const Html source(R"(data-live="{}" data-query="{}")", stream, withParameter("", "secret", request.secret));
    return pageOf({.root = "../",
                   .title = fmt::format("{} on {}", heading, status.name),
                   .description = "Watch a maze race in the dark, in your browser.",
                   .head = viewerHead(true),
                   .body = Html(R"(<body class="{}">{}</body>)", bodyClassOf(request),
                                viewerOf(request, source, heading, {}, {}, link))});
}

HttpResponse replayPage(const HttpRequest& request, const ServerStatus& status, const storage::StoredMatch& match,
                        const std::string& code) {
    const std::string query = withParameter(withParameter("", "code", code), "secret", request.secret);
    const auto picture = [&](int floor) {
        return fmt::format("viewer/matches/{}/floors/{}/routes.png{}", match.id, floor, query);
    };
    const bool recorded = !match.replayName.empty();
    Html cards = resultsCard(match, io::unixTime(),
                             recorded ? fmt::format("../viewer/matches/{}/replay{}", match.id, query) : "");
    for (int floor = 1; recorded && floor <= match.floorsPlayed; ++floor) {
        cards += Html(
            R"(<a class="routes" href="../{0}"><img src="../{0}" loading="lazy" alt="Floor {1}, with each racer’s route"></a>)",
            picture(floor), floor);
    }
    const std::string headline = headlineOf(match);
    const Html player =
        recorded
            ? viewerOf(request, Html(R"(data-match="matches/{}" data-query="{}")", match.id, query), headline,
                       Html(playbackMarkup), cards)
            : Html(
                  R"(<header class="banner"><h1><bdi>{}</bdi></h1><p>This match’s replay is not kept.</p></header><main>{}</main>)",
                  headline, cards);
    const std::string site = status.publicUrl.empty() ? "../" : status.publicUrl;
    const bool pictured = recorded && match.floorsPlayed > 0;
    return pageOf({.root = "../",
                   .title = headline,
                   .description = placingsOf(match),
                   .picture = pictured ? site + picture(1) : "",
                   .head = viewerHead(recorded),
                   .body = Html(R"(<body class="{}">{}</body>)", bodyClassOf(request), player)});
}

} // namespace mazerace::server::web
