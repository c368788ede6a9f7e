#include "client/app/Options.hpp"
#include "client/app/RemoteSession.hpp"
#include "client/app/Reporter.hpp"
#include "client/app/SoloSession.hpp"
#include "client/profile/Identity.hpp"
#include "client/ui/Display.hpp"
#include "common/cli/CommandLine.hpp"
#include "common/io/System.hpp"

namespace mazerace::client {
namespace {

int play(Display& display, Session& session, bool json) {
    Reporter reporter;
    Time last = io::now();
    for (Controls controls = display.poll(); !controls.quit; controls = display.poll()) {
        session.withClient([&](Client& client, Time now) {
            if (controls.toggleReady) {
                client.setReady(!client.ready());
            }
            if (controls.acceptKey) {
                client.acceptKey(now);
            }
        });
        const Frame frame = session.advance(Input::keys(controls.moveX, controls.moveY), controls.paused);
        if (frame.status == Status::Failed) {
            return cli::complain(program, frame.problem, cli::exitFailure);
        }
        const Time now = io::now();
        display.draw(frame, static_cast<float>(toSeconds(now - std::exchange(last, now))));
        if (json) {
            reporter.report(display.activity(), &frame);
        }
    }
    return cli::exitSuccess;
}

int run(int argc, const char* const* argv) {
    Options options;
    if (const std::optional<int> status = parseFlags(argc, argv, options)) {
        return *status;
    }
    if (!io::hasDisplay()) {
        return cli::complain(program, "there is no display to open a window on", cli::exitFailure);
    }
    const std::filesystem::path assets = options.assets.empty()
                                             ? io::executablePath().parent_path().parent_path() / "share" / "mazerace"
                                             : std::filesystem::path(options.assets);
    const auto display = Display::open({options.width, options.height, options.fullscreen, assets});
    if (!display) {
        return cli::complain(program, display.error().message, cli::exitFailure);
    }
    const protocol::Hello hello{.name = options.name.value_or(io::userName()),
                                .password = options.password,
                                .room = options.room,
                                .ready = options.ready || !options.server};
    if (!options.server) {
        SoloSession session({.room = {.match = options.match, .fillTo = 4}}, hello, options.faults);
        return play(**display, session, options.json);
    }
    const Result<net::KeyPair> identity = io::dataHome().and_then(loadIdentity);
    Result<KnownServers> known = io::dataHome().and_then(KnownServers::load);
    if (!identity || !known) {
        return cli::complain(program, (identity ? known.error() : identity.error()).message, cli::exitBadInput);
    }
    const auto readyAgain = options.ready ? std::optional<Duration>(8s) : std::nullopt;
    RemoteSession session({*options.server, *identity, hello, readyAgain, options.faults}, &*known);
    return play(**display, session, options.json);
}

} // namespace
} // namespace mazerace::client

int main(int argc, char** argv) {
    using namespace mazerace;
    return cli::guard(client::program, [&] { return client::run(argc, argv); });
}
