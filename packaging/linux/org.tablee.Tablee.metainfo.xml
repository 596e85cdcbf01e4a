<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tablee.Tablee</id>
  <name>Tablée</name>
  <summary>Play four French table games against bots or friends</summary>
  <summary xml:lang="fr">Quatre jeux de société, contre des robots ou entre amis</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Play Et Toque!, Pîc Assiettes, TOC and Boursicocotte by drag and drop, against bots that cannot cheat or with
      friends, at one computer or over a network. Each table teaches its game, and says why whenever a move is not allowed.</p>
    <p xml:lang="fr">Jouez à Et Toque!, Pîc Assiettes, au TOC et à Boursicocotte en glissant les pièces, contre des robots
      qui ne peuvent pas tricher ou entre amis. Chaque table enseigne son jeu, et explique tout coup refusé.</p>
    <p>It needs no account, and speaks French and English. This is an unofficial edition.</p>
    <p xml:lang="fr">Sans compte, en français et en anglais. Cette édition n’est pas officielle.</p>
  </description>
  <launchable type="desktop-id">org.tablee.Tablee.desktop</launchable>
  <provides>
    <binary>tablee</binary>
    <mediatype>application/x-tablee-game</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="drugs-alcohol">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
