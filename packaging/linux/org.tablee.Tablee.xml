<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tablee-game">
    <comment>Tablée saved game</comment>
    <comment xml:lang="fr">partie de Tablée</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.tablee.Tablee"/>
    <glob pattern="*.tablee"/>
  </mime-type>
</mime-info>
