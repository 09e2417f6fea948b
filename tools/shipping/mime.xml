<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rummy-game">
    <comment>Rummy game</comment>
    <sub-class-of type="application/json"/>
    <icon name="rummy-table"/>
    <glob pattern="*.rummy"/>
  </mime-type>
</mime-info>
