#include "client/ui/Screen.hpp"

namespace mazerace::client {

std::string_view nameOf(Screen screen) {
    switch (screen) {
    case Screen::Welcome:
        return "welcome";
    case Screen::Title:
        return "title";
    case Screen::Saves:
        return "saves";
    case Screen::Solo:
        return "solo";
    case Screen::Maps:
        return "maps";
    case Screen::Join:
        return "join";
    case Screen::Replays:
        return "replays";
    case Screen::Ghosts:
        return "ghosts";
    case Screen::Bests:
        return "bests";
    case Screen::Records:
        return "records";
    case Screen::Settings:
        return "settings";
    case Screen::Keys:
        return "keys";
    case Screen::Buttons:
        return "buttons";
    case Screen::Keyboard:
        return "keyboard";
    case Screen::Connecting:
        return "connecting";
    case Screen::Password:
        return "password";
    case Screen::KeyChanged:
        return "key-changed";
    case Screen::Rooms:
        return "rooms";
    case Screen::Lobby:
        return "lobby";
    case Screen::Daily:
        return "daily";
    case Screen::Race:
        return "race";
    case Screen::Watch:
        return "watch";
    case Screen::FloorResults:
        return "floor-results";
    case Screen::Ending:
        return "ending";
    case Screen::Podium:
        return "podium";
    case Screen::TutorialEnd:
        return "tutorial-end";
    case Screen::Pause:
        return "pause";
    case Screen::EndGame:
        return "end-game";
    case Screen::EndMatch:
        return "end-match";
    case Screen::Restart:
        return "restart";
    case Screen::Invite:
        return "invite";
    case Screen::Player:
        return "player";
    case Screen::Players:
        return "players";
    case Screen::Report:
        return "report";
    case Screen::Moderation:
        return "moderation";
    case Screen::Ban:
        return "ban";
    case Screen::News:
        return "news";
    case Screen::Cup:
        return "cup";
    case Screen::OpenCup:
        return "open-cup";
    case Screen::CancelCup:
        return "cancel-cup";
    case Screen::HeatWait:
        return "heat-wait";
    case Screen::Reconnecting:
        return "reconnecting";
    case Screen::Restarting:
        return "restarting";
    case Screen::CastersOnly:
        return "casters-only";
    case Screen::Failed:
        return "failed";
    case Screen::None:
        break;
    }
    return "";
}

} // namespace mazerace::client
