// The screens that the interface can show.
#pragma once

#include <string_view>

namespace mazerace::client {

enum class Screen {
    None, ///< Before the first frame.
    Welcome,
    Title,
    Saves,
    Solo,
    Maps,
    Join,
    Replays,
    Ghosts,
    Bests,
    Records,
    Settings,
    Keys,
    Buttons,
    Keyboard,
    Connecting,
    Password,
    KeyChanged,
    Rooms,
    Lobby,
    Daily,
    Race,
    Watch,
    FloorResults,
    Ending,
    Podium,
    TutorialEnd,
    Pause,
    EndGame,
    EndMatch,
    Restart,
    Invite,
    Players,
    Player,
    Report,
    Moderation,
    Ban,
    News,
    Cup,
    OpenCup,
    CancelCup,
    HeatWait,
    Reconnecting,
    Restarting,
    CastersOnly,
    Failed,
};

/// As --json prints it.
std::string_view nameOf(Screen screen);

} // namespace mazerace::client
