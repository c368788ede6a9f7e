#include "server/ops/admin/CupCommands.hpp"

#include "common/base/Text.hpp"
#include "common/io/process/System.hpp"
#include "server/ops/CupJson.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace mazerace::server::admin {

namespace {

Result<community::Cup> cupAfter(const AdminContext& context, const std::function<Result<>(CupDirector&)>& change) {
    const auto job = [&](Server& server) {
        return change(server.cups()).and_then([&]() -> Result<community::Cup> {
            const community::Cup* cup = server.cups().cup();
            return cup != nullptr ? Result<community::Cup>(*cup)
                                  : failure("this server has had no cup; open one with cup open");
        });
    };
    return context.ask(job).and_then([](auto outcome) { return outcome; });
}

Result<Json> changeCup(AdminContext& context, const AdminRequest& request,
                       const std::function<Result<>(CupDirector&)>& change) {
    return cupAfter(context, change).map([&](const community::Cup& cup) {
        context.log(request, "admin_ran_cup", fmt::format("gave {} for \"{}\"", request.command, cup.rules.name),
                    {{"cup", cup.id}, {"command", request.command}});
        static_cast<void>(context.record(request, {{}, cup.rules.name}));
        return cupJson(cup);
    });
}

} // namespace

Result<Json> showCup(AdminContext& context, const AdminRequest& /*request*/) {
    return cupAfter(context, [](CupDirector&) { return Result<>{}; }).map(cupJson);
}

Result<Json> openCup(AdminContext& context, const AdminRequest& request) {
    if (request.target != cleanText(request.target, protocol::maxServerNameCharacters)) {
        return failure(fmt::format("a cup's name has at most {} characters", protocol::maxServerNameCharacters));
    }
    return changeCup(context, request, [&](CupDirector& cups) {
        auto [rules, schedule, signUpSeconds] = cups.planFor(request.target);
        if (!request.mode.empty() && request.mode != rules.match.mode) {
            rules.match = {.mode = request.mode, .floors = traitsOf(request.mode).usualFloors};
        }
        rules.match.floors = request.floors.value_or(rules.match.floors);
        rules.heatSize = request.heatSize.value_or(rules.heatSize);
        rules.advance = request.advance.value_or(std::clamp(rules.heatSize / 2, 1, rules.advance));
        rules.checkInSeconds = request.checkInSeconds.value_or(rules.checkInSeconds);
        return cups.open(std::move(rules), io::unixTime() + request.seconds.value_or(signUpSeconds));
    });
}

Result<Json> startCup(AdminContext& context, const AdminRequest& request) {
    return changeCup(context, request, &CupDirector::hurry);
}

Result<Json> cancelCup(AdminContext& context, const AdminRequest& request) {
    const std::string who = request.sender ? "a moderator" : "the host";
    return changeCup(context, request, [&](CupDirector& cups) {
        return cups.cancel(request.text.empty() ? who + " called it off" : request.text);
    });
}

} // namespace mazerace::server::admin
