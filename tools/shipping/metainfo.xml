<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.rummy_table.rummy</id>
  <name>Rummy</name>
  <summary>Meld, lay off and go out first</summary>
  <!-- AppStream accepts only a description that catalogues may copy. This covers this file alone. -->
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>LicenseRef-none-given</project_license>
  <description>
    <p>
      Play Rummy, Gin, Rummy 500, Rommé and Kalooki against computer players that never see your
      cards, or with friends at one screen. The game is saved after every move.
    </p>
    <p>Hints, a review of each hand and puzzles teach you to play better.</p>
  </description>
  <launchable type="desktop-id">rummy-table.desktop</launchable>
  <categories>
    <category>Game</category>
    <category>CardGame</category>
  </categories>
  <provides>
    <binary>rummy</binary>
    <mediatype>application/x-rummy-game</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
