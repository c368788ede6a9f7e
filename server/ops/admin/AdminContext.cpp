#include "server/ops/admin/AdminContext.hpp"

#include "common/io/process/System.hpp"

#include <fmt/core.h>

namespace mazerace::server::admin {

Result<> AdminContext::onTick(const std::function<void(Server&)>& job) const {
    return host.call(job) ? Result<>{} : failure("the server is stalled or stopping, so nothing was done");
}

void AdminContext::log(const AdminRequest& request, const char* event, const std::string& action,
                       LogLine::Fields fields) const {
    const std::string who = request.sender ? fmt::format("\"{}\"", request.sender->name) : "an admin";
    fields.insert(fields.end(), {{"text", request.text}, {"by", request.sender ? request.sender->identity : ""}});
    surroundings.log(
        LogLine::info(event, fmt::format("{} {}{}{}", who, action, request.text.empty() ? "" : ": ", request.text),
                      std::move(fields)));
}

Result<> AdminContext::repairDatabase() {
    return database.repair().map([&](const std::optional<std::string>& done) {
        if (done) {
            surroundings.log(LogLine::warning("storage_repaired", *done));
        }
    });
}

Result<> AdminContext::record(const AdminRequest& request, const storage::NamedPlayer& target,
                              std::optional<std::int64_t> until) {
    const std::int64_t now = io::unixTime();
    const AdminRequest::Sender by = request.sender.value_or(AdminRequest::Sender{});
    const storage::NumberedNote act = acts.next(
        community::Act{now, request.command, by.identity, by.name, target.key, target.name, request.text, until});
    const auto add = [&](storage::Database& stores) { return stores.moderation().add({&act, 1}, now); };
    Result<> recorded = repairDatabase().and_then([&] { return database.write(add); });
    if (!recorded) {
        acts = {}; // The next act may overtake this one.
        if (host.keep(act)) {
            return {};
        }
        surroundings.log(LogLine::error("act_not_recorded", fmt::format("{} is missing from the history: {}",
                                                                        request.command, recorded.error().message)));
    }
    return recorded;
}

} // namespace mazerace::server::admin
