# The targets `maps` and `assets` lay out share/mazerace-server and share/mazerace where the programs look.

if(WIN32)
    set(MAZERACE_SHARE "${PROJECT_BINARY_DIR}/bin/share")
else()
    set(MAZERACE_SHARE "${PROJECT_BINARY_DIR}/share")
endif()

function(mazerace_stage_asset source name)
    set(staged "${MAZERACE_SHARE}/${name}")
    add_custom_command(OUTPUT "${staged}" DEPENDS "${source}" COMMENT "Staging ${name}"
        COMMAND "${CMAKE_COMMAND}" -E copy "${source}" "${staged}" VERBATIM)
    set(staged_assets ${staged_assets} "${staged}" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE asset_names CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_SOURCE_DIR}/assets/*")
foreach(name IN LISTS asset_names)
    if(name MATCHES "^maps/")
        mazerace_stage_asset("${PROJECT_SOURCE_DIR}/assets/${name}" "mazerace-server/${name}")
    elseif(name MATCHES "\\.png$") # For the browser viewer.
        mazerace_stage_asset("${PROJECT_SOURCE_DIR}/assets/${name}" "mazerace-server/art/${name}")
    endif()
endforeach()
file(GLOB scenario_names CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/examples" "${PROJECT_SOURCE_DIR}/examples/scenarios/*")
foreach(name IN LISTS scenario_names)
    mazerace_stage_asset("${PROJECT_SOURCE_DIR}/examples/${name}" "mazerace-server/${name}")
endforeach()
add_custom_target(maps ALL DEPENDS ${staged_assets})

if(NOT MAZERACE_DESKTOP)
    return()
endif()

# Newer packages of Vollkorn have no SemiBold.
find_file(MAZERACE_FONT NAMES Vollkorn-SemiBold.ttf Vollkorn-Bold.ttf
    PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/Library/Fonts" NO_CMAKE_FIND_ROOT_PATH
    PATH_SUFFIXES truetype/vollkorn vollkorn TTF truetype
    DOC "The game's font")
if(NOT MAZERACE_FONT)
    message(FATAL_ERROR "The font Vollkorn is missing: install fonts-vollkorn, or set MAZERACE_FONT to the file.")
endif()

set(staged_assets "")
foreach(name IN LISTS asset_names)
    mazerace_stage_asset("${PROJECT_SOURCE_DIR}/assets/${name}" "mazerace/${name}")
endforeach()
mazerace_stage_asset("${MAZERACE_FONT}" mazerace/fonts/Vollkorn-SemiBold.ttf)

add_custom_target(assets ALL DEPENDS ${staged_assets})
