#include "server/tool/ReplayCommand.hpp"

#include "common/cli/Flags.hpp"
#include "common/io/files/Files.hpp"
#include "common/replay/ReplayCompression.hpp"
#include "server/pictures/RoutePicture.hpp"
#include "server/tool/Output.hpp"
#include "server/tool/ReplayReports.hpp"

#include <fmt/core.h>

namespace mazerace::tool {
namespace {

int statusOf(const Result<>& written, int status = cli::exitSuccess) {
    return written ? status : cli::complain(program, written.error().message, cli::exitFailure);
}

int refuse(const std::string& cause) {
    return cli::complain(program, cause, cli::exitBadInput);
}

} // namespace

ReplayCommand::ReplayCommand(cli::CommandLine& line)
    : m_line(line.command("replay", "Describes, verifies or draws a recorded match", examples)),
      m_info(m_line.command("info", "Prints what a replay holds", examples)),
      m_verify(
          m_line.command("verify", "Plays its inputs again, and exits 1 at the first tick that differs", examples)),
      m_render(m_line.command("render", "Draws a floor's mazes with everyone's route", examples)) {
    for (cli::CommandLine* command : {&m_info, &m_verify, &m_render}) {
        command->argument("FILE", cli::path(m_file), "The replay");
    }
    for (cli::CommandLine* command : {&m_info, &m_verify}) {
        command->flag("--json", m_json, "Prints one JSON object");
    }
    m_render.option("--out PICTURE.png", cli::path(m_out), "Where to write the picture");
    m_render.option("--floor N", cli::integer(m_floor, 1, maxFloors), "Which floor (default 1)");
}

int ReplayCommand::run() const {
    if (!m_info.chosen() && !m_verify.chosen() && !m_render.chosen()) {
        return refuse("replay needs a command: info, verify or render (see --help)");
    }
    if (m_file.empty()) {
        return refuse("name the replay FILE (see --help)");
    }
    if (m_render.chosen() && m_out.empty()) {
        return refuse("render needs --out PICTURE.png (see --help)");
    }
    // Not by its size on the disk, since it may be a pipe.
    std::size_t bytes = 0;
    const auto recording = io::readFile(m_file, replay::maxFileBytes).and_then([&](const std::string& content) {
        bytes = content.size();
        return replay::Replay::read(asBytes(content)).map_error([&](const Error& error) {
            return Error{fmt::format("cannot read {}: {}", m_file, error.message)};
        });
    });
    if (!recording) {
        return refuse(recording.error().message);
    }
    if (m_info.chosen()) {
        return statusOf(print(m_json ? infoAsJson(*recording, bytes) : infoAsText(*recording, bytes)));
    }
    return m_verify.chosen() ? verify(*recording) : render(*recording);
}

int ReplayCommand::verify(const replay::Replay& replay) const {
    const replay::Verdict verdict = replay::verify(replay);
    return statusOf(print(m_json ? verdictAsJson(replay, verdict) : verdictAsText(replay, verdict)),
                    verdict.kind == replay::Verdict::Kind::Verified ? cli::exitSuccess : cli::exitFailure);
}

int ReplayCommand::render(const replay::Replay& replay) const {
    if (m_floor > std::ssize(replay.floors())) {
        return refuse(fmt::format("--floor {}: this replay ends on floor {}", m_floor, replay.floors().size()));
    }
    std::error_code notThere;
    if (std::filesystem::equivalent(m_file, m_out, notThere)) {
        return refuse("--out names the replay itself");
    }
    const bool toStdout = m_out == "/dev/stdout" || std::filesystem::equivalent("/dev/stdout", m_out, notThere);
    const replay::FloorTimeline timeline = replay.timeline(static_cast<std::size_t>(m_floor - 1));
    return statusOf(pictures::routePicture(replay, timeline)
                        .and_then([&](const std::string& png) { return io::writeFile(m_out, png); })
                        .and_then([&] { return print(toStdout ? "" : legendAsText(timeline)); }));
}

} // namespace mazerace::tool
