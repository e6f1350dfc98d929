<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by terrac compile. To change it, compile again. -->
<terrac-tables version="1">
 <roots>
  <root path="images">
   <file path="terrain/a.png" crc="1371075516"/>
   <file path="terrain/b.png" crc="14210300"/>
   <file path="terrain/b2.png" crc="4291415159"/>
   <file path="terrain/edge-n.png" crc="2031428606"/>
   <file path="terrain/edge-s.png" crc="982570851"/>
  </root>
 </roots>
 <definitions>
  <type code="Ww" id="a">
   <call macro="GROUND" file="rules.cfg" line="23"/>
   <source file="rules.cfg" line="2"/>
  </type>
  <type code="Gg" id="b">
   <call macro="GROUND" file="rules.cfg" line="24"/>
   <source file="rules.cfg" line="2"/>
  </type>
  <time id="night" red="-20"/>
 </definitions>
 <art>
  <choices name="a.png~CS(-40,-40,0):[100,200]" variations=";2;3">
   <choice>
    <frame path="terrain/a.png~CS(-40,-40,0)"/>
    <frame path="terrain/a.png~CS(-40,-40,0)" ms="200"/>
   </choice>
  </choices>
  <choices name="a@V.png" variations=";2;3" missing="terrain/a2.png">
   <choice>
    <frame path="terrain/a.png"/>
   </choice>
  </choices>
  <choices name="b@V.png" variations=";2;3" missing="terrain/b3.png">
   <choice>
    <frame path="terrain/b.png"/>
   </choice>
   <choice>
    <frame path="terrain/b2.png"/>
   </choice>
  </choices>
  <choices name="edge-n.png">
   <choice>
    <frame path="terrain/edge-n.png"/>
   </choice>
  </choices>
  <choices name="edge-s.png">
   <choice>
    <frame path="terrain/edge-s.png"/>
   </choice>
  </choices>
 </art>
 <rules tags="3">
  <tag built-in="1">
   <dropped name="off-map/alpha.png" missing="terrain/off-map/alpha.png">
    <tile x="0" y="0" type="_off^_usr" no="base" set="base"/>
   </dropped>
  </tag>
  <tag>
   <call macro="GROUND" file="rules.cfg" line="23"/>
   <source file="rules.cfg" line="6"/>
   <rule hash="870068047">
    <tile x="0" y="0" type="Ww" no="base" set="base">
     <image layer="-1000">
      <variant name="a.png~CS(-40,-40,0):[100,200]" variations=";2;3" times="night"/>
      <variant name="a@V.png" variations=";2;3"/>
     </image>
    </tile>
   </rule>
  </tag>
  <tag>
   <call macro="GROUND" file="rules.cfg" line="24"/>
   <source file="rules.cfg" line="6"/>
   <rule hash="865873743">
    <tile x="0" y="0" type="Gg" no="base" set="base">
     <image layer="-1000">
      <variant name="a.png~CS(-40,-40,0):[100,200]" variations=";2;3" times="night"/>
      <variant name="b@V.png" variations=";2;3"/>
     </image>
    </tile>
   </rule>
  </tag>
  <tag probability="90">
   <source file="rules.cfg" line="31"/>
   <rule hash="3897499317">
    <tile x="0" y="0" type="Gg" no="edge-s" set="edge-s"/>
    <tile x="0" y="1" type="Ww" no="edge-n" set="edge-n">
     <image>
      <variant name="edge-n.png"/>
     </image>
    </tile>
   </rule>
   <dropped rotation="1" name="edge-ne.png" missing="terrain/edge-ne.png">
    <tile x="1" y="0" no="edge-sw" set="edge-sw"/>
    <tile x="0" y="1" no="edge-ne" set="edge-ne"/>
   </dropped>
   <dropped rotation="2" name="edge-se.png" missing="terrain/edge-se.png">
    <tile x="1" y="0" no="edge-nw" set="edge-nw"/>
    <tile x="0" y="0" no="edge-se" set="edge-se"/>
   </dropped>
   <rule rotation="3" hash="3897499493">
    <tile x="0" y="1" type="Gg" no="edge-n" set="edge-n"/>
    <tile x="0" y="0" type="Ww" no="edge-s" set="edge-s">
     <image>
      <variant name="edge-s.png"/>
     </image>
    </tile>
   </rule>
   <dropped rotation="4" name="edge-sw.png" missing="terrain/edge-sw.png">
    <tile x="0" y="1" no="edge-ne" set="edge-ne"/>
    <tile x="1" y="0" no="edge-sw" set="edge-sw"/>
   </dropped>
   <dropped rotation="5" name="edge-nw.png" missing="terrain/edge-nw.png">
    <tile x="0" y="0" no="edge-se" set="edge-se"/>
    <tile x="1" y="0" no="edge-nw" set="edge-nw"/>
   </dropped>
  </tag>
 </rules>
 <notes/>
 <checksum value="3730840379"/>
</terrac-tables>
