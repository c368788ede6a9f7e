#include "client/bot/scenario/ScenarioRun.hpp"

#include "client/bot/BotGroup.hpp"
#include "client/bot/scenario/EventFields.hpp"
#include "common/io/process/System.hpp"

#include <fmt/core.h>

namespace mazerace::client {
namespace {

using Kind = ScenarioStep::Kind;
using StepResult = tl::expected<void, StepFailure>;

constexpr std::size_t maxEventsOfBot = 100'000;
constexpr std::size_t mostEventsShown = 8;

tl::unexpected<StepFailure> stepFailed(std::string message, std::vector<std::string> came = {}) {
    return tl::make_unexpected(StepFailure{std::move(message), std::move(came)});
}

/// Whether the step, if it passes, accounts for a bot's being turned away or lost.
bool expectsTrouble(const ScenarioStep& step) {
    return step.kind == Kind::Expect && (step.fields["event"] == "refused" || step.fields.contains("reason"));
}

/// One named bot, through all its crashes and returns.
struct Participant {
    BotSetup setup;
    NetworkBot* bot = nullptr; ///< The newest.
    bool standing = false;
    bool cut = false;
    std::vector<Json> events;
    std::size_t passed = 0;         ///< An expectation looks only at the events after these.
    std::set<std::size_t> troubles; ///< The disconnections among them that it did not choose, and no step has expected.
    Json options = Json::object();  ///< Those that it has set, and that the room does not show yet.

    const std::string& name() const { return setup.client.hello.name; }

    void onEvent(const Json& event) {
        if (event["event"] == "disconnected" && event["reason"] != "left" && event["reason"] != "crashed") {
            troubles.insert(events.size());
        }
        if (event["event"] == "declined" || fits(event, options)) {
            options = Json::object();
        }
        events.push_back(event);
    }

    /// The index of the first that fits from there on, or else their number.
    std::size_t find(const Json& wanted, std::size_t from) const {
        const auto found = std::ranges::find_if(std::span(events).subspan(from),
                                                [&](const Json& event) { return fits(event, wanted); });
        return static_cast<std::size_t>(std::to_address(found) - events.data());
    }

    std::vector<std::string> whatCame(const Json& wanted) const {
        std::vector<std::string> lines;
        if (const std::size_t early = find(wanted, 0); early < passed) {
            lines.push_back("before what an earlier step expected: " + asLine(events[early]));
        }
        const auto sameKind = [&](const Json& event) { return event["event"] == wanted["event"]; };
        std::vector<Json> unread(events.begin() + static_cast<std::ptrdiff_t>(passed), events.end());
        if (unread.size() > mostEventsShown && std::ranges::any_of(unread, sameKind)) {
            std::erase_if(unread, std::not_fn(sameKind));
        }
        for (const Json& event : std::span(unread).last(std::min(unread.size(), mostEventsShown))) {
            lines.push_back("came: " + asLine(event));
        }
        if (unread.empty()) {
            lines.emplace_back("came: nothing");
        }
        if (!bot->done()) {
            lines.push_back(fmt::format("{} was last {}", name(), bot->whereabouts()));
        }
        return lines;
    }

    /// A silent server is trouble, unless the script itself has cut the link.
    void leave() const {
        if (bot != nullptr && cut) {
            bot->crash();
        } else if (bot != nullptr) {
            bot->stop();
        }
    }

    StepResult checkNoTrouble() const {
        if (troubles.empty()) {
            return {};
        }
        const Json& event = events[*troubles.begin()];
        return stepFailed(
            fmt::format("{} was disconnected, which no step expected: {}", name(), event["text"].get<std::string>()),
            bot->report().fault ? bot->report().fault->errorTail : std::vector<std::string>());
    }

    StepResult checkRunning() const {
        return bot->done()
                   ? checkNoTrouble().and_then([&]() -> StepResult { return stepFailed(name() + " is not connected"); })
                   : StepResult();
    }
};

BotSetup withFields(BotSetup setup, const Json& fields) {
    const auto duration = [](double ms) { return Duration(std::llround(ms * 1000)); };
    if (fields.contains("skill")) {
        setup.skill =
            std::ranges::find(bots::skillNames, fields["skill"].get<std::string>(), &bots::SkillName::name)->skill;
        setup.program.reset();
    }
    net::Faults& faults = setup.faults;
    faults.delay = fields.contains("latency") ? duration(fields["latency"]) / 2 : faults.delay;
    faults.jitter = fields.contains("jitter") ? duration(fields["jitter"]) : faults.jitter;
    faults.loss = fields.value("loss", faults.loss * 100) / 100;
    return setup;
}

class ScenarioRun {
public:
    ScenarioRun(const Scenario& scenario, const BotOptions& options, const Destination& destination, BotGroup& group)
        : m_scenario(&scenario), m_group(&group), m_participants(scenario.bots.size()) {
        // A room of its own, so that the script's bots lead it.
        const std::string room = "test-" + toHex(io::entropy()).substr(0, 8);
        for (std::size_t index = 0; Participant & each : m_participants) {
            const Scenario::Bot& bot = scenario.bots[index];
            each.setup = withFields(options.setupOf(index++, bot.name, destination), bot.fields);
            each.setup.client.hello.ready = false;
            each.setup.client.hello.room = options.hello.room.empty() ? room : options.hello.room;
            each.setup.onEvent = [&each, print = each.setup.onEvent](const Json& event) {
                each.onEvent(event);
                if (print) {
                    print(event);
                }
            };
        }
    }

    ScenarioReport play() {
        ScenarioReport report{m_scenario};
        StepResult result;
        for (auto step = m_scenario->steps.begin(); result && step != m_scenario->steps.end(); ++step) {
            m_stepBegan = io::now();
            result = take(*step).map([&] { report.stepSeconds.push_back(toSeconds(io::now() - m_stepBegan)); });
        }
        result = result.and_then([&] { return finish(); });
        report.failure = result ? std::nullopt : std::optional(result.error());
        std::ranges::for_each(m_group->bots(), &NetworkBot::stop);
        report.seconds = toSeconds(io::now() - m_began);
        return report;
    }

private:
    StepResult runUntil(const std::function<bool()>& done) {
        const auto flooded = [&] {
            return std::ranges::any_of(m_participants,
                                       [](const Participant& each) { return each.events.size() > maxEventsOfBot; });
        };
        if (const Result<> ran = m_group->runUntil([&] { return flooded() || done(); }); !ran) {
            return stepFailed(ran.error().message);
        }
        return flooded() ? stepFailed(fmt::format("a bot had more than {} events", maxEventsOfBot)) : StepResult();
    }

    std::optional<Tick> newestTick() const {
        std::optional<Tick> newest;
        for (NetworkBot& bot : m_group->bots()) {
            if (!bot.done() && bot.client().match() != nullptr) {
                newest = std::max(newest.value_or(0), bot.client().match()->snapshotTick());
            }
        }
        return newest;
    }

    /// By the match's own clock, which may be short of the server's speed. It stands still if no bot hears of it.
    StepResult wait(double seconds) {
        return runUntil([&, from = newestTick()] {
            const std::optional<Tick> tick = newestTick();
            const double real = toSeconds(io::now() - m_stepBegan);
            const bool sameMatch = from && tick && *tick >= *from;
            return (sameMatch ? std::max(real, toSeconds(ticksToDuration(*tick - *from))) : real * m_group->speed()) >=
                   seconds;
        });
    }

    StepResult take(const ScenarioStep& step) {
        if (step.kind == Kind::Wait) {
            return wait(step.seconds);
        }
        if (step.kind == Kind::At) {
            return runUntil([&] { return toSeconds(io::now() - m_began) >= step.seconds; });
        }
        StepResult result;
        for (auto bot = step.bots.begin(); result && bot != step.bots.end(); ++bot) {
            Participant& who = m_participants[*bot];
            if (step.kind == Kind::Expect) {
                result = expect(who, step);
            } else if (step.kind == Kind::ExpectNone) {
                result = expectNone(who, step);
            } else if (step.kind == Kind::Join || step.kind == Kind::Spectate) {
                result = join(who, step).and_then(
                    [&] { return troubleComesNext(step, *bot) ? StepResult() : who.checkNoTrouble(); });
            } else {
                result = who.checkRunning().map([&] { act(who, step); });
            }
        }
        return result;
    }

    bool troubleComesNext(const ScenarioStep& after, std::size_t bot) const {
        const auto next = std::ranges::find_if(m_scenario->steps, [&](const ScenarioStep& step) {
            return step.line > after.line && std::ranges::count(step.bots, bot) > 0;
        });
        return next != m_scenario->steps.end() && expectsTrouble(*next);
    }

    /// Waits until it is in or out, so that the order of the steps is the order of joining.
    StepResult join(Participant& who, const ScenarioStep& step) {
        if (who.bot != nullptr && !who.bot->done()) {
            return stepFailed(who.name() + " is connected already");
        }
        BotSetup setup = who.setup;
        protocol::Hello& hello = setup.client.hello;
        hello.spectate = step.kind == Kind::Spectate;
        hello.password = step.fields.value("password", hello.password);
        hello.casterToken = step.fields.value("caster_token", hello.casterToken);
        const Result<NetworkBot*> bot = m_group->add(setup);
        if (!bot) {
            return stepFailed(bot.error().message);
        }
        who.bot = *bot;
        who.bot->standStill(who.standing);
        who.cut = false;
        who.passed = who.events.size();
        return runUntil([&] { return who.events.size() > who.passed; });
    }

    static void act(Participant& who, const ScenarioStep& step) {
        NetworkBot& bot = *who.bot;
        if (step.kind == Kind::Ready || step.kind == Kind::Unready) {
            bot.client().setReady(step.kind == Kind::Ready);
        } else if (step.kind == Kind::Say) {
            bot.client().request(protocol::Say{step.fields["text"]});
        } else if (step.kind == Kind::Set) {
            who.options.update(step.fields);
            Json options = optionsAsJson(bot.client().room().options);
            options.update(who.options);
            bot.client().request(optionsFromJson(options));
        } else if (step.kind == Kind::Stand || step.kind == Kind::Race) {
            who.standing = step.kind == Kind::Stand;
            bot.standStill(who.standing);
        } else if (step.kind == Kind::Cut || step.kind == Kind::Mend) {
            who.cut = step.kind == Kind::Cut;
            bot.setFaults(who.cut ? net::Faults{.loss = 1} : who.setup.faults);
        } else if (step.kind == Kind::Crash) {
            bot.crash();
        } else {
            who.leave();
        }
        bot.update(); // What was asked for leaves before a next step can cut it off.
    }

    static std::string describeExpectation(const Participant& who, const ScenarioStep& step) {
        return fmt::format("{} expected {}{} within {} s", who.name(), step.kind == Kind::ExpectNone ? "no " : "",
                           describeWanted(step.fields), step.seconds);
    }

    /// The index of the event that the step describes, or else the number of events once it is `tooLate`.
    tl::expected<std::size_t, StepFailure> listen(Participant& who, const ScenarioStep& step,
                                                  const std::function<bool()>& tooLate) {
        std::size_t next = who.passed;
        const StepResult ran = runUntil([&] {
            next = who.find(step.fields, next);
            return next < who.events.size() || who.bot->done() || tooLate();
        });
        if (!ran) {
            return stepFailed(describeExpectation(who, step) + ", but the run ended: " + ran.error().message,
                              who.whatCame(step.fields));
        }
        return next;
    }

    StepResult expect(Participant& who, const ScenarioStep& step) {
        const auto tooLate = [&] { return toSeconds(io::now() - m_stepBegan) >= step.seconds; };
        return listen(who, step, tooLate).and_then([&](std::size_t found) -> StepResult {
            if (found == who.events.size()) {
                return stepFailed(describeExpectation(who, step), who.whatCame(step.fields));
            }
            who.passed = found + 1;
            if (expectsTrouble(step)) {
                who.troubles.erase(step.fields["event"] == "refused" ? found + 1 : found);
            }
            return {};
        });
    }

    /// A dead link brings no events either, so the server must be heard from once the time is up.
    StepResult expectNone(Participant& who, const ScenarioStep& step) {
        const ServerConnection& link = who.bot->client().link();
        const auto lost = [&] { return link.state() != ServerConnection::State::Joined; };
        const auto tooLate = [&] { return lost() || toSeconds(link.stats().lastHeard - m_stepBegan) > step.seconds; };
        return listen(who, step, tooLate).and_then([&](std::size_t found) -> StepResult {
            if (found < who.events.size()) {
                return stepFailed(describeExpectation(who, step), {"came: " + asLine(who.events[found])});
            }
            return who.checkRunning().and_then([&] {
                return lost() ? stepFailed(who.name() + " lost the connection, and so could not tell") : StepResult();
            });
        });
    }

    /// Trouble that no step expected fails the scenario, and so does a seed that the server did not keep to.
    StepResult finish() {
        StepResult result = runUntil([&] {
            return std::ranges::none_of(m_group->bots(), [](const NetworkBot& bot) {
                return !bot.done() && bot.report().seedCheck == SeedCheck::Pending;
            });
        });
        for (const Participant& each : m_participants) {
            each.leave();
            result = result.and_then([&] { return each.checkNoTrouble(); });
        }
        return result;
    }

    const Scenario* m_scenario;
    BotGroup* m_group;
    std::vector<Participant> m_participants;
    Time m_began = io::now();
    Time m_stepBegan;
};

} // namespace

std::vector<ScenarioReport> allFailed(const std::vector<Scenario>& scenarios, const std::string& problem) {
    std::vector<ScenarioReport> reports;
    reports.reserve(scenarios.size());
    for (const Scenario& scenario : scenarios) {
        reports.push_back({.scenario = &scenario, .failure = StepFailure{problem}});
    }
    return reports;
}

std::vector<ScenarioReport> runScenarios(const std::vector<Scenario>& scenarios, const BotOptions& options,
                                         io::EventLoop& loop, const std::function<void(const ScenarioReport&)>& onEnd) {
    const Time start = io::now();
    const Result<Destination> destination = DestinationLookup(*options.server).wait();
    if (!destination) {
        return allFailed(scenarios, destination.error().message);
    }
    std::vector<ScenarioReport> reports;
    for (const Scenario& scenario : scenarios) {
        BotGroup group(loop, start, options.timeout);
        onEnd(reports.emplace_back(ScenarioRun(scenario, options, *destination, group).play()));
    }
    return reports;
}

} // namespace mazerace::client
