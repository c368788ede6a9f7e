#include "common/base/Text.hpp"
#include "common/protocol/Messages.hpp"
#include "common/protocol/detail/Wire.hpp"

namespace mazerace::protocol {
namespace {

using namespace detail;

void write(wire::Request& /*out*/, const Unknown& /*unknown*/) {}

void write(wire::Request& out, const Hello& hello) {
    wire::Hello& body = *out.mutable_hello();
    body.set_oldest_protocol(natural(hello.oldestProtocol));
    body.set_newest_protocol(natural(hello.newestProtocol));
    for (const KnownMode& known : hello.modes) {
        wire::Hello::Mode& mode = *body.add_modes();
        mode.set_name(known.name);
        for (const int version : known.movementVersions) {
            mode.add_movement_versions(natural(version));
        }
    }
    body.set_name(hello.name);
    body.set_password(hello.password);
    body.set_room(hello.room);
    body.set_ready(hello.ready);
    body.set_browse(hello.browse);
    body.set_bot(hello.bot);
    body.set_spectate(hello.spectate);
    body.set_caster_token(hello.casterToken);
    if (hello.livery) {
        body.set_livery(natural(*hello.livery));
    }
}

Hello read(const wire::Hello& body, Checker& check) {
    Hello hello{.oldestProtocol = check.upTo(body.oldest_protocol(), maxCount, "protocol version"),
                .newestProtocol = check.upTo(body.newest_protocol(), maxCount, "protocol version"),
                .modes = {},
                .name = cleanText(body.name(), maxNameCharacters),
                .password = body.password(),
                .room = cleanText(body.room(), maxNameCharacters),
                .ready = body.ready(),
                .browse = body.browse(),
                .bot = body.bot(),
                .spectate = body.spectate(),
                .casterToken = body.caster_token()};
    // A later client may offer more liveries. Then any will do.
    if (body.has_livery() && body.livery() < choosableLiveries) {
        hello.livery = static_cast<int>(body.livery());
    }
    check.require(hello.password.size() <= maxPasswordBytes, "password length");
    check.require(hello.casterToken.size() <= maxPasswordBytes, "token length");
    check.upTo(body.modes_size(), maxKnownModes, "number of modes");
    for (const wire::Hello::Mode& mode : body.modes()) {
        KnownMode& known = hello.modes.emplace_back(KnownMode{cleanText(mode.name(), maxNameCharacters)});
        check.upTo(mode.movement_versions_size(), maxMovementVersions, "number of movement versions");
        for (const std::uint32_t version : mode.movement_versions()) {
            known.movementVersions.push_back(check.upTo(version, maxCount, "movement version"));
        }
    }
    return hello;
}

void write(wire::Request& out, const SetReady& request) {
    out.mutable_set_ready()->set_ready(request.ready);
}

void write(wire::Request& out, const Say& say) {
    out.mutable_say()->set_text(say.text);
}

void write(wire::Request& out, const ListRooms& /*request*/) {
    out.mutable_list_rooms();
}

void write(wire::Request& out, const JoinRoom& request) {
    out.mutable_join_room()->set_room(request.room);
    out.mutable_join_room()->set_spectate(request.spectate);
}

void write(wire::Request& out, const CreateRoom& request) {
    out.mutable_create_room()->set_name(request.name);
    out.mutable_create_room()->set_private_(request.isPrivate);
}

void write(wire::Request& out, const LeaveRoom& /*request*/) {
    out.mutable_leave_room();
}

void write(wire::Request& out, const RoomOptions& options) {
    writeOptions(*out.mutable_set_options(), options);
}

void write(wire::Request& out, const AskRecords& request) {
    out.mutable_ask_records()->set_mode(request.mode);
}

Request read(const wire::Request& in, Checker& check) {
    switch (in.body_case()) {
    case wire::Request::kHello:
        return read(in.hello(), check);
    case wire::Request::kSetReady:
        return SetReady{in.set_ready().ready()};
    case wire::Request::kSay:
        return Say{cleanText(in.say().text(), maxChatCharacters)};
    case wire::Request::kListRooms:
        return ListRooms{};
    case wire::Request::kJoinRoom:
        return JoinRoom{cleanText(in.join_room().room(), maxNameCharacters), in.join_room().spectate()};
    case wire::Request::kCreateRoom:
        return CreateRoom{cleanText(in.create_room().name(), maxNameCharacters), in.create_room().private_()};
    case wire::Request::kLeaveRoom:
        return LeaveRoom{};
    case wire::Request::kSetOptions:
        return readOptions(in.set_options(), check);
    case wire::Request::kAskRecords:
        return AskRecords{cleanText(in.ask_records().mode(), maxNameCharacters)};
    case wire::Request::BODY_NOT_SET:
        break;
    }
    return Unknown{};
}

} // namespace

std::vector<KnownMode> knownModes() {
    std::vector<KnownMode> known;
    for (const Mode* mode : modes()) {
        known.push_back({std::string(mode->name()), {mode->traits().movementVersion}});
    }
    return known;
}

Bytes encode(const Request& request) {
    wire::Request out;
    std::visit([&](const auto& body) { write(out, body); }, request);
    return serialise(out);
}

Result<Request> decodeRequest(ByteView bytes) {
    wire::Request in;
    Checker check;
    check.parse(in, bytes);
    return check.finish(read(in, check));
}

Bytes encode(const InputBatch& batch) {
    auto& out = recycled<wire::InputBatch>();
    out.set_match(batch.match);
    if (batch.viewTick) {
        out.set_view_tick(natural(*batch.viewTick));
    }
    out.set_last_tick(natural(batch.lastTick));
    const bool armed = std::ranges::any_of(batch.inputs, [](Input input) { return input.hands != Hands{}; });
    for (auto run = batch.inputs.begin(); run != batch.inputs.end();) {
        const auto end = std::find_if(run, batch.inputs.end(), [&](Input input) { return input != *run; });
        out.add_runs(static_cast<int>(end - run));
        out.add_runs(run->x);
        out.add_runs(run->y);
        if (armed) {
            out.add_hands(run->hands.code());
        }
        run = end;
    }
    return serialise(out);
}

Result<InputBatch> decodeInputBatch(ByteView bytes) {
    auto& in = recycled<wire::InputBatch>();
    Checker check;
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
