// One thing that the player did, whichever device it came from. The menus know of nothing closer to the hardware.
#pragma once

#include "client/look/Maths.hpp"

#include <deque>
#include <functional>
#include <optional>
#include <string>

namespace mazerace::client {

enum class Device { Keyboard, Mouse, Gamepad };

struct Command {
    enum class Kind {
        Other, ///< A key or button with no fixed meaning. It may still be bound to something, or type something.
        Up,
        Down,
        Left,
        Right,
        Next,
        Previous,
        Confirm,
        Back,
        Backspace,
        Delete,
        Home,
        End,
        SelectAll,
        Copy,
        Point,
        Click,
        ScrollUp,
        ScrollDown,
        Fullscreen,
        NetworkPanel,
    };

    Kind kind = Kind::Other;
    Device device = Device::Keyboard;
    std::string key;        ///< Its name in the settings file, if it has one.
    std::string text;       ///< What it types or pastes.
    Float2 pointer;         ///< For the mouse, in the window's pixels.
    bool fromStick = false; ///< A direction from a gamepad's stick, and not from its d-pad.
    bool shifted = false;
    bool repeated = false; ///< Its key is being held down.
    std::string button;    ///< A gamepad's, by its name in the settings file.
    bool pasted = false;
};

/// Hands out one command a frame, so that each meets the screen that the one before it led to.
class CommandQueue {
public:
    void push(Command command) {
        constexpr std::size_t mostWaiting = 512;
        if (!m_waiting.empty() && m_waiting.back().kind == Command::Kind::Point &&
            command.kind == Command::Kind::Point) {
            m_waiting.back() = std::move(command);
        } else if (m_waiting.size() < mostWaiting) {
            m_waiting.push_back(std::move(command));
        }
    }

    /// Drops commands until one is `wanted`, so that keys held in a race never make Esc wait its turn.
    void skipUntil(const std::function<bool(const Command&)>& wanted) {
        m_waiting.erase(m_waiting.begin(), std::ranges::find_if(m_waiting, wanted));
    }

    /// While `typing`, a run of text comes out as one command, so that no typist can outrun a slow screen.
    std::optional<Command> take(bool typing) {
        if (m_waiting.empty()) {
            return std::nullopt;
        }
        Command command = std::move(m_waiting.front());
        m_waiting.pop_front();
        while (typing && !command.text.empty() && !m_waiting.empty() && !m_waiting.front().text.empty()) {
            command.text += m_waiting.front().text;
            m_waiting.pop_front();
        }
        return command;
    }

private:
    std::deque<Command> m_waiting;
};

} // namespace mazerace::client
