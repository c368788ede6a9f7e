// Any bytes as a scenario's file. It is refused in one line, or else it can be run and reported.
#include "client/bot/scenario/Scenario.hpp"
#include "common/io/files/TextFile.hpp"
#include "tests/fuzz/FuzzInput.hpp"

namespace mazerace::test {
namespace {

void checkScenario(const client::Scenario& scenario) {
    for (const client::Scenario::Bot& bot : scenario.bots) {
        requireOneLine(bot.name);
        requireOneLine(bot.fields.dump()); // It throws at text that is not UTF-8.
    }
    for (const client::ScenarioStep& step : scenario.steps) {
        require(std::ranges::all_of(step.bots, [&](std::size_t bot) { return bot < scenario.bots.size(); }),
                "a step's bots exist");
        require(step.seconds >= 0 && step.seconds <= 86'400, "no step waits for ever");
        requireOneLine(step.source);
        requireOneLine(client::Json{step.source, step.fields}.dump());
    }
}

} // namespace
} // namespace mazerace::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace mazerace;
    const auto scenario = io::decodeText(std::string(asText({data, size}))).and_then([](const std::string& text) {
        return client::parseScenario(text, "fuzz.scenario");
    });
    if (scenario) {
        test::checkScenario(*scenario);
    } else {
        test::requireOneLine(scenario.error().message);
    }
    return 0;
}
