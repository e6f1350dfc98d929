#!/usr/bin/env bash
# The cache, the game and its add-ons lie where Windows keeps them.
# shellcheck source=tests/windows/common.bash
source "$(dirname "$0")/common.bash"

write_map a.map
program=$(windows_path "$UNPACKED/terrac.exe")

# write_game FOLDER
write_game() {
    mkdir -p "$1/data"
    touch "$1/data/_main.cfg" "$1/data/achievements.cfg"
}

testing 'the cache is under %LOCALAPPDATA%'
launch XDG_CACHE_HOME= "LOCALAPPDATA=$(windows_path 'Иван/Local')" "$program" render a.map -o a.png
expect_at_most 1 "$(find Иван/Local/terrac -type f | wc -l)"

testing 'the games of the installer, and of Steam in a library on another drive'
write_game 'Files/Battle for Wesnoth 1.18.4'
write_game 'Иван/Local/Programs/Battle for Wesnoth 1.18.5'
write_game 'Игры/steamapps/common/wesnoth'
mkdir -p Steam/steamapps
library=$(windows_path Игры) files=$(windows_path Files)
printf '"libraryfolders"\r\n{\r\n"1"\r\n{\r\n"path" "%s"\r\n}\r\n}\r\n' "${library//\\/\\\\}" >Steam/steamapps/libraryfolders.vdf
wine reg add 'HKCU\Software\Valve\Steam' /f /v SteamPath /d "z:$PWD/steam" >/dev/null
launch "ProgramFiles=$files" "ProgramW6432=$files" "LOCALAPPDATA=$(windows_path Иван/Local)" "$program" list games >found
wine reg delete 'HKCU\Software\Valve' /f >/dev/null
expect_in found "Z:$PWD/Files/Battle for Wesnoth 1.18.4"
expect_in found "Z:$PWD/Иван/Local/Programs/Battle for Wesnoth 1.18.5"
expect_in found "Z:$PWD/Игры/steamapps/common/wesnoth"

testing "the player's add-ons, in Documents that OneDrive has moved"
write_addon 'Иван/OneDrive/Документы/My Games/Wesnoth1.18/data/add-ons/Pond' 00ff00
key='HKCU\Software\Microsoft\Windows\CurrentVersion\Explorer\User Shell Folders'
wine reg add "$key" /f /v Personal /t REG_EXPAND_SZ /d '%USERPROFILE%\OneDrive\Документы' >/dev/null
launch "USERPROFILE=$(windows_path Иван)" "$program" render --bare --addon Pond a.map -o a.png
expect_equal "$(colour_at a.png 60 60)" 00ff00
