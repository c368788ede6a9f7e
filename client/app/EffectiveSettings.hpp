// The settings in force: those of the file, with this run's flags laid over them. What a flag set is never saved.
#pragma once

#include "client/app/GameOptions.hpp"
#include "client/profile/Settings.hpp"
#include "client/ui/input/Bindings.hpp"
#include "common/io/process/System.hpp"

namespace mazerace::client {

class EffectiveSettings {
public:
    explicit EffectiveSettings(const GameOptions& options)
        : m_nameFlag(options.name), m_fullscreenFlag(options.fullscreen) {
        const Result<std::filesystem::path> folder = io::configHome();
        LoadedSettings loaded =
            folder ? loadSettings(*folder) : LoadedSettings{{.name = io::userName()}, folder.error().message};
        m_warning = loaded.warning ? loaded.warning : unusableBinding(loaded.settings);
        m_firstLaunch = loaded.firstLaunch && !m_nameFlag;
        m_saved = std::move(loaded.settings);
        m_live = m_saved;
        m_live.name = m_nameFlag.value_or(m_live.name);
        m_live.fullscreen = m_live.fullscreen || m_fullscreenFlag;
    }

    Settings& settings() { return m_live; }

    /// Why the file, or a part of it, was not used.
    const std::optional<std::string>& warning() const { return m_warning; }

    /// The player has yet to say who they are.
    bool firstLaunch() const { return m_firstLaunch; }
    /// They have, so the next save writes the file even if they took the defaults.
    void endFirstLaunch() {
        m_firstLaunch = false;
        m_saved.name.clear();
    }

    /// Writes nothing if the player has changed nothing. A failure is reported once, and not again for the same values.
    Result<> save() {
        Settings chosen = m_live;
        chosen.name = chosen.name == m_nameFlag ? m_saved.name : chosen.name;
        chosen.fullscreen = chosen.fullscreen && m_fullscreenFlag ? m_saved.fullscreen : chosen.fullscreen;
        if (chosen == m_saved) {
            return {};
        }
        m_saved = std::move(chosen);
        return io::configHome().and_then([&](const auto& folder) { return saveSettings(folder, m_saved); });
    }

private:
    std::optional<std::string> m_nameFlag;
    bool m_fullscreenFlag;
    bool m_firstLaunch = false;
    Settings m_saved;
    Settings m_live;
    std::optional<std::string> m_warning;
};

} // namespace mazerace::client
