#include "common/base/Text.hpp"
#include "common/protocol/Messages.hpp"
#include "common/protocol/detail/MessageFieldCodec.hpp"

namespace mazerace::protocol {
namespace detail {

void describe(MessageCodec& io, KnownMode& mode) {
    io.text(1, mode.name);
    io.number(2, mode.movementVersions, bounds::count, "movement version");
    io.visitor().require(mode.movementVersions.size() <= maxMovementVersions, "number of movement versions");
}

void describe(MessageCodec& io, Hello& hello) {
    io.number(1, hello.oldestProtocol, bounds::count, "protocol version");
    io.number(2, hello.newestProtocol, bounds::count, "protocol version");
    io.rows(3, hello.modes, maxKnownModes, "number of modes");
    io.text(4, hello.name);
    io.bytes(5, hello.password);
    io.text(6, hello.room);
    io.flag(7, hello.ready);
    io.flag(8, hello.browse);
    io.number(9, hello.livery, anyTotal, "livery");
    io.flag(10, hello.bot);
    io.flag(11, hello.spectate);
    io.bytes(12, hello.casterToken);
    io.flag(13, hello.privateRoom);
    io.visitor().require(hello.password.size() <= maxPasswordBytes, "password length");
    io.visitor().require(hello.casterToken.size() <= maxPasswordBytes, "token length");
    // A later client may offer more liveries. Then any will do.
    hello.livery = hello.livery < choosableLiveries ? hello.livery : std::nullopt;
}

void describe(MessageCodec& io, SetReady& request) {
    io.flag(1, request.ready);
}

void describe(MessageCodec& io, Say& say) {
    io.text(1, say.text, maxChatCharacters);
}

void describe(MessageCodec& io, JoinRoom& request) {
    io.text(1, request.room);
    io.flag(2, request.spectate);
}

void describe(MessageCodec& io, CreateRoom& request) {
    io.text(1, request.name);
    io.flag(2, request.isPrivate);
}

void describe(MessageCodec& io, AskRecords& request) {
    io.text(1, request.mode);
}

void describe(MessageCodec& io, GoOn& request) {
    io.number(1, request.match, anyMatch, "match");
    io.number(2, request.floor, bounds::count, "floor");
}

void describe(MessageCodec& io, RemovePlayer& request) {
    io.text(1, request.name);
}

void describe(MessageCodec& io, PassCrown& request) {
    io.text(1, request.name);
}

void describe(MessageCodec& io, LockRoom& request) {
    io.flag(1, request.locked);
}

void describe(MessageCodec& io, Command& command) {
    io.text(1, command.name);
    io.text(2, command.target, maxServerNameCharacters);
    io.text(3, command.text, maxReasonCharacters);
    io.number(4, command.seconds, {0, maxCommandSeconds}, "duration");
    io.flag(5, command.byAddress);
}

void describe(MessageCodec& io, VoteToRemove& vote) {
    io.text(1, vote.name);
}

void describe(MessageCodec& io, CupSignUp& request) {
    io.flag(1, request.entered);
}

void describe(MessageCodec& /*io*/, EndMatch& /*request*/) {}
void describe(MessageCodec& /*io*/, ListRooms& /*request*/) {}
void describe(MessageCodec& /*io*/, LeaveRoom& /*request*/) {}
void describe(MessageCodec& /*io*/, PlayDaily& /*request*/) {}

void describe(MessageCodec& io, Request& request) {
    describeCase<Hello>(io, wire::Request::kHello, request);
    describeCase<SetReady>(io, wire::Request::kSetReady, request);
    describeCase<Say>(io, wire::Request::kSay, request);
    describeCase<ListRooms>(io, wire::Request::kListRooms, request);
    describeCase<JoinRoom>(io, wire::Request::kJoinRoom, request);
    describeCase<CreateRoom>(io, wire::Request::kCreateRoom, request);
    describeCase<LeaveRoom>(io, wire::Request::kLeaveRoom, request);
    describeCase<RoomOptions>(io, wire::Request::kSetOptions, request);
    describeCase<AskRecords>(io, wire::Request::kAskRecords, request);
    describeCase<GoOn>(io, wire::Request::kGoOn, request);
    describeCase<PlayDaily>(io, wire::Request::kPlayDaily, request);
    describeCase<RemovePlayer>(io, wire::Request::kRemovePlayer, request);
    describeCase<PassCrown>(io, wire::Request::kPassCrown, request);
    describeCase<LockRoom>(io, wire::Request::kLockRoom, request);
    describeCase<EndMatch>(io, wire::Request::kEndMatch, request);
    describeCase<Command>(io, wire::Request::kCommand, request);
    describeCase<VoteToRemove>(io, wire::Request::kVoteToRemove, request);
    describeCase<CupSignUp>(io, wire::Request::kCupSignUp, request);
}

} // namespace detail

using namespace detail;

std::vector<KnownMode> knownModes() {
    std::vector<KnownMode> known;
    for (const Mode* mode : modes()) {
        known.push_back({std::string(mode->name()), {mode->traits().movementVersion}});
    }
    return known;
}

Bytes encode(const Request& request) {
    wire::Request out;
    writeMessage(out, request);
    return serialise(out);
}

Result<Request> decodeRequest(ByteView bytes) {
    wire::Request in;
    LimitChecker check;
    check.parse(in, bytes);
    return check.finish(readMessage<Request>(in, check));
}

Bytes encode(const InputBatch& batch) {
    auto& out = recycled<wire::InputBatch>();
    out.set_match(batch.match);
    if (batch.viewTick) {
        out.set_view_tick(natural(*batch.viewTick));
    }
    out.set_last_tick(natural(batch.lastTick));
    const bool anyHands = std::ranges::any_of(batch.inputs, [](Input input) { return input.hands != Hands{}; });
    for (auto run = batch.inputs.begin(); run != batch.inputs.end();) {
        const auto end = std::find_if(run, batch.inputs.end(), [&](Input input) { return input != *run; });
        out.add_runs(static_cast<int>(end - run));
        out.add_runs(run->x);
        out.add_runs(run->y);
        if (anyHands) {
            out.add_hands(run->hands.code());
        }
        run = end;
    }
    return serialise(out);
}

Result<InputBatch> decodeInputBatch(ByteView bytes) {
    auto& in = recycled<wire::InputBatch>();
    LimitChecker check;
    check.parse(in, bytes);
    InputBatch batch{.match = in.match(), .lastTick = check.upTo(in.last_tick(), maxTick, "tick")};
    if (in.has_view_tick()) {
        batch.viewTick = check.upTo(in.view_tick(), maxTick, "tick");
    }
    check.require(in.runs_size() % 3 == 0 && (in.hands().empty() || in.hands_size() == in.runs_size() / 3),
                  "list of inputs");
    batch.inputs.reserve(maxInputsPerBatch);
    for (int at = 0; at < in.runs_size() && check.passed(); at += 3) {
        const int room = maxInputsPerBatch - static_cast<int>(batch.inputs.size());
        const auto count = static_cast<std::size_t>(check.between(in.runs(at), 1, room, "number of inputs"));
        Input input = Input::clamped(in.runs(at + 1), in.runs(at + 2));
        input.hands = Hands::from(in.hands().empty() ? 0 : in.hands(at / 3));
        batch.inputs.insert(batch.inputs.end(), count, input);
    }
    return check.finish(std::move(batch));
}

} // namespace mazerace::protocol
