// The game's sound. Show it every frame: it works out the effects and the tune from what the modes declare.
// Where there is no sound device it opens all the same, and is silent.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "common/base/Result.hpp"

#include <filesystem>
#include <memory>
#include <optional>

namespace mazerace::client {

/// Each from 0 to 1.
struct Volumes {
    float master = 0.8F;
    float music = 0.6F;
    float effects = 1;
};

enum class MenuSound { Move, Accept, Back, Error, Chat, Joined };

class Audio {
public:
    /// `assets` holds the folders `sounds` and `music`. It fails, naming the file, if one is missing or unreadable.
    /// Call it before starting other threads: it mutes standard error while the drivers look for a device.
    static Result<std::unique_ptr<Audio>> open(const std::filesystem::path& assets);

    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    void setVolumes(const Volumes& volumes);

    /// `frame` is null in the title menus.
    void update(const ClientFrame* frame, float elapsedSeconds);

    void play(MenuSound sound);

    /// Names, once, an effect whose file has turned out to be damaged past its start. That effect stays silent.
    std::optional<Error> takeFault();

private:
    struct Parts;

    explicit Audio(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace mazerace::client
