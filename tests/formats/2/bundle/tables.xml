<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by terrac compile. To change it, compile again. -->
<terrac-tables version="2" release="1.18">
 <roots>
  <root path="images">
   <file path="terrain/flag.png" crc="4101637998"/>
   <file path="terrain/wide.png" crc="725842384"/>
  </root>
 </roots>
 <definitions>
  <time id="night" red="-20"/>
  <colours name="sea" range="1" side="1" list="004080,FFFFFF,000000,0000FF"/>
 </definitions>
 <art>
  <choices name="flag.png~TC(1,FF00FF)~O(0.5)">
   <choice>
    <frame path="terrain/flag.png~TC(1,FF00FF)~O(0.5)"/>
   </choice>
  </choices>
  <choices name="wide.png">
   <choice>
    <frame path="terrain/wide.png"/>
   </choice>
  </choices>
 </art>
 <rules tags="2">
  <tag built-in="1">
   <dropped name="off-map/alpha.png" missing="terrain/off-map/alpha.png">
    <tile x="0" y="0" type="_off^_usr" no="base" set="base"/>
   </dropped>
  </tag>
  <tag>
   <source file="rules.cfg" line="12"/>
   <rule hash="4077185576">
    <tile x="0" y="0" type="Ww">
     <image>
      <variant name="flag.png~TC(1,FF00FF)~O(0.5)"/>
     </image>
    </tile>
   </rule>
  </tag>
  <tag>
   <source file="rules.cfg" line="21"/>
   <rule hash="3951843853">
    <tile x="0" y="0" type="Gg">
     <image>
      <variant name="wide.png"/>
     </image>
    </tile>
   </rule>
  </tag>
 </rules>
 <notes/>
 <checksum value="654872040"/>
</terrac-tables>
