<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="72" tileheight="72" tilecount="2" columns="0">
 <tile id="0">
  <properties>
   <property name="terrain" value="Gg"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="Ww"/>
  </properties>
 </tile>
</tileset>
