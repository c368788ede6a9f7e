#include "server/ops/admin/AdminClient.hpp"

#include "common/io/process/System.hpp"
#include "common/io/sockets/LocalSocket.hpp"
#include "server/ops/admin/AdminOutput.hpp"
#include "server/storage/Database.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace mazerace::server::admin {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxAnswerBytes = 64U << 20U;
constexpr Duration answerPatience = 10s;
constexpr Duration slowPatience = 10min; ///< For what goes through every map, replay or rating.
constexpr Duration healthPatience = 3s;

Result<io::LocalStream> deliver(const fs::path& dataFolder, const AdminRequest& request) {
    Result<std::optional<io::LocalStream>> stream = io::LocalStream::connect(dataFolder / socketFileName);
    if (!stream) {
        return tl::make_unexpected(stream.error());
    }
    std::optional<io::LocalStream>& connected = *stream;
    if (!connected) {
        return failure(fmt::format("no server is running in {}; name its data folder with --data-dir or --config",
                                   dataFolder.string()));
    }
    // A server that refuses the request may close early, and then its answer says why.
    static_cast<void>(connected->writeLine(encode(request), io::now() + healthPatience));
    return std::move(*connected);
}

Result<Json> parseAnswer(const std::string& line) {
    Json answer = Json::parse(line, nullptr, false);
    if (!answer.is_object()) {
        return failure("the server's answer is not a JSON object");
    }
    if (answer.contains("error")) {
        return failure(answer.value("error", ""));
    }
    return answer;
}

Result<Json> awaitAnswer(io::LocalStream& stream, Time deadline) {
    return stream.readLine(maxAnswerBytes, deadline)
        .map_error([](const Error& error) { return Error{"the server gave no answer: " + error.message}; })
        .and_then(parseAnswer);
}

std::string styled(const std::string& command, const Json& answer, Style style) {
    return style == Style::JsonLines ? toLine(answer) + '\n' : putInWords(command, answer);
}

} // namespace

Result<> ask(const fs::path& dataFolder, const AdminRequest& request, Style style, const Printer& print) {
    const auto show = [&](const Json& answer) { print(styled(request.command, answer, style)); };
    const bool slow = request.command == "reload" || request.command == "forget" || request.command == "season";
    return deliver(dataFolder, request).and_then([&](io::LocalStream stream) {
        Result<> shown = awaitAnswer(stream, io::now() + (slow ? slowPatience : answerPatience)).map(show);
        if (!shown || !request.wait) {
            return shown;
        }
        return stream.readLine(maxAnswerBytes, Time::max())
            .map_error(
                [](const Error&) { return Error{"the server ended without saying that it had stopped cleanly"}; })
            .and_then(parseAnswer)
            .map(show);
    });
}

Result<> backUp(const fs::path& dataFolder, const fs::path& to, Style style, const Printer& print) {
    const fs::path path = fs::absolute(to);
    return storage::Database::openToRead(dataFolder)
        .and_then([&](const storage::Database& database) { return database.backUp(path); })
        .map([&] { print(styled("backup", {{"path", path.string()}, {"bytes", fs::file_size(path)}}, style)); });
}

Result<> checkHealth(const fs::path& dataFolder) {
    return deliver(dataFolder, {.command = "status"})
        .and_then([](io::LocalStream stream) { return awaitAnswer(stream, io::now() + healthPatience); })
        .and_then([](const Json& status) {
            return status.value("healthy", false) ? Result<>{} : failure("the server's ticks have stalled");
        });
}

} // namespace mazerace::server::admin
