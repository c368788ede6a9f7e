// The protocol's version, and the most that any message may hold. docs/contributors/protocol.md lists these.
#pragma once

#include "common/sim/entities/Fields.hpp"

#include <cstddef>

namespace mazerace::protocol {

constexpr int oldestVersion = 1;
constexpr int newestVersion = 1;

constexpr std::size_t maxNameCharacters = 24; ///< Players, rooms and modes.
constexpr std::size_t maxServerNameCharacters = 48;
constexpr std::size_t maxChatCharacters = 200;
constexpr std::size_t maxReasonCharacters = 200;
constexpr std::size_t maxNoticeCharacters = 300; ///< So that the server can quote a whole reason.
constexpr std::size_t maxPasswordBytes = 128;

constexpr int maxKnownModes = 32;
constexpr int maxMovementVersions = 32;
constexpr int maxListedRooms = 200;
constexpr int maxListedMaps = 64;
constexpr int maxRecordRows = 128; ///< In each list of a Records or a Receipt.
constexpr std::size_t maxFeatCharacters = 48;
constexpr int maxAwards = 8;
constexpr int choosableLiveries = 8;
constexpr int maxGeneratorSettings = 32;
constexpr int maxLobbyMazeCells = 31; ///< A host may choose more than a player may.

constexpr int maxSpeed = 20;
constexpr int maxInviteAddresses = 8;
constexpr std::size_t maxUrlCharacters = 256;
constexpr std::size_t maxAddressCharacters = 261;
constexpr int maxEveningCount = 999'999; ///< Of points, wins and matches.
constexpr int maxCupEntrants = 128;
constexpr int maxCommandSeconds = 3650 * 24 * 60 * 60;
constexpr int maxAnswerLines = 64;
constexpr std::size_t maxAnswerLineCharacters = 400;

constexpr Tick maxInputsPerBatch = 96;
constexpr Tick maxInputLead = 120; ///< How far ahead of the server an input may be stamped.

constexpr std::size_t maxSnapshotBytes = 1100;
constexpr Tick maxBaselineAge = 180;
constexpr std::size_t maxSnapshotEvents = 16;
constexpr int maxThings = 1024;
constexpr int maxPaintTiles = 256; ///< In one message.

// The spectator stream.
constexpr Tick frameTicks = 3;
constexpr std::size_t maxStreamEntryBytes = 192 * 1024;
constexpr std::size_t maxUnpackedStreamPacketBytes = 240 * 1024;
constexpr int maxStripTiles = 4096;
constexpr int maxFloorTiles = 1280 * 1024; ///< In all of a floor's mazes.
constexpr int maxFrameEvents = 512;
constexpr int maxProps = 2048;
constexpr Tick maxFloorTicks = 1 << 18; ///< More than the longest time limit, with its countdown and its reveal.

/// How long the server keeps a lost racer's place.
constexpr Duration rejoinTime = 60s;

} // namespace mazerace::protocol
