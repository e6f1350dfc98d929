<?xml version="1.0" encoding="UTF-8"?>
<feature-map version="2" width="22" height="18" seed="3" rainfall="normal" shape="island" climate="0" latitudes="-90..90" coastal-mountains="false" players="2" fair="true">
 <hex x="0" y="0" height="291" latitude="90" plate="2" ground="ocean" code="Wog"/>
 <hex x="1" y="0" height="300" latitude="90" plate="2" ground="ocean" feature="ice" melts="7" code="Ai"/>
 <hex x="2" y="0" height="300" latitude="90" plate="2" ground="ocean" feature="ice" melts="never" code="Ai"/>
 <hex x="3" y="0" height="300" latitude="90" plate="2" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="4" y="0" height="300" latitude="90" plate="2" ground="ocean" feature="ice" melts="4" code="Ai"/>
 <hex x="5" y="0" height="300" latitude="90" plate="2" ground="ocean" code="Wog"/>
 <hex x="6" y="0" height="300" latitude="90" plate="2" ground="ocean" feature="ice" melts="1" code="Ai"/>
 <hex x="7" y="0" height="300" latitude="90" plate="2" ground="ocean" code="Wog"/>
 <hex x="8" y="0" height="300" latitude="90" plate="2" ground="ocean" feature="ice" melts="1" code="Ai"/>
 <hex x="9" y="0" height="300" latitude="90" plate="2" ground="ocean" feature="ice" melts="never" code="Ai"/>
 <hex x="10" y="0" height="300" latitude="90" plate="2" ground="ocean" feature="ice" melts="7" code="Ai"/>
 <hex x="11" y="0" height="300" latitude="90" plate="2" ground="ocean" feature="ice" melts="never" code="Ai"/>
 <hex x="12" y="0" height="239" latitude="90" plate="2" ground="ocean" feature="ice" melts="3" code="Ai"/>
 <hex x="13" y="0" height="133" latitude="90" plate="2" ground="ocean" code="Wog"/>
 <hex x="14" y="0" height="44" latitude="90" plate="2" ground="ocean" feature="ice" melts="never" code="Ai"/>
 <hex x="15" y="0" height="0" latitude="90" plate="2" ground="ocean" feature="ice" melts="7" code="Ai"/>
 <hex x="16" y="0" height="58" latitude="90" plate="2" ground="ocean" code="Wog"/>
 <hex x="17" y="0" height="120" latitude="90" plate="2" ground="ocean" code="Wog"/>
 <hex x="18" y="0" height="125" latitude="90" plate="2" ground="ocean" code="Wog"/>
 <hex x="19" y="0" height="68" latitude="90" plate="2" ground="ocean" code="Wog"/>
 <hex x="20" y="0" height="37" latitude="90" plate="2" ground="ocean" code="Wog"/>
 <hex x="21" y="0" height="117" latitude="90" plate="2" ground="ocean" code="Wog"/>
 <hex x="0" y="1" height="300" latitude="79" plate="2" ground="ocean" code="Wog"/>
 <hex x="1" y="1" height="300" latitude="79" plate="2" ground="ocean" feature="ice" melts="7" code="Ai"/>
 <hex x="2" y="1" height="292" latitude="79" plate="2" ground="ocean" feature="ice" melts="7" code="Ai"/>
 <hex x="3" y="1" height="300" latitude="79" plate="2" ground="ocean" feature="ice" melts="5" code="Ai"/>
 <hex x="4" y="1" height="300" latitude="79" plate="2" ground="ocean" feature="ice" melts="3" code="Ai"/>
 <hex x="5" y="1" height="300" latitude="79" plate="2" ground="ocean" feature="ice" melts="3" code="Ai"/>
 <hex x="6" y="1" height="300" latitude="79" plate="2" ground="ocean" code="Wog"/>
 <hex x="7" y="1" height="300" latitude="79" plate="2" ground="ocean" code="Wog"/>
 <hex x="8" y="1" height="300" latitude="79" plate="2" ground="ocean" code="Wog"/>
 <hex x="9" y="1" height="300" latitude="79" plate="2" ground="ocean" code="Wog"/>
 <hex x="10" y="1" height="300" latitude="79" plate="2" ground="ocean" code="Wog"/>
 <hex x="11" y="1" height="300" latitude="79" plate="2" ground="ocean" feature="ice" melts="7" code="Ai"/>
 <hex x="12" y="1" height="300" latitude="79" plate="2" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="13" y="1" height="179" latitude="79" plate="2" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="14" y="1" height="47" latitude="79" plate="2" ground="ocean" feature="ice" melts="5" code="Ai"/>
 <hex x="15" y="1" height="0" latitude="79" plate="2" ground="ocean" feature="ice" melts="3" code="Ai"/>
 <hex x="16" y="1" height="0" latitude="79" plate="2" ground="ocean" feature="ice" melts="1" code="Ai"/>
 <hex x="17" y="1" height="29" latitude="79" plate="2" ground="ocean" code="Wog"/>
 <hex x="18" y="1" height="41" latitude="79" plate="2" ground="ocean" code="Wog"/>
 <hex x="19" y="1" height="23" latitude="79" plate="2" ground="ocean" code="Wog"/>
 <hex x="20" y="1" height="34" latitude="79" plate="2" ground="ocean" code="Wog"/>
 <hex x="21" y="1" height="143" latitude="79" plate="2" ground="ocean" code="Wog"/>
 <hex x="0" y="2" height="300" latitude="69" plate="2" ground="ocean" feature="ice" melts="3" code="Ai"/>
 <hex x="1" y="2" height="300" latitude="69" plate="2" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="2" y="2" height="297" latitude="69" plate="2" ground="ocean" code="Wog"/>
 <hex x="3" y="2" height="429" latitude="69" plate="2" ground="ocean" feature="ice" melts="1" code="Ai"/>
 <hex x="4" y="2" height="774" latitude="69" plate="2" ground="coast" code="Ww"/>
 <hex x="5" y="2" height="738" latitude="69" plate="2" ground="coast" code="Ww"/>
 <hex x="6" y="2" height="636" latitude="69" plate="2" ground="coast" code="Ww"/>
 <hex x="7" y="2" height="668" latitude="69" plate="2" ground="coast" code="Ww"/>
 <hex x="8" y="2" height="867" latitude="69" plate="2" ground="coast" code="Ww"/>
 <hex x="9" y="2" height="918" latitude="69" plate="2" ground="snow" relief="flat" code="Aa"/>
 <hex x="10" y="2" height="895" latitude="69" plate="2" ground="coast" code="Ww"/>
 <hex x="11" y="2" height="863" latitude="69" plate="2" ground="coast" code="Ww"/>
 <hex x="12" y="2" height="725" latitude="69" plate="2" ground="coast" feature="ice" melts="5" code="Ai"/>
 <hex x="13" y="2" height="334" latitude="69" plate="2" ground="ocean" code="Wo"/>
 <hex x="14" y="2" height="208" latitude="69" plate="2" ground="ocean" feature="ice" melts="3" code="Ai"/>
 <hex x="15" y="2" height="94" latitude="69" plate="2" ground="ocean" code="Wog"/>
 <hex x="16" y="2" height="158" latitude="69" plate="2" ground="ocean" code="Wog"/>
 <hex x="17" y="2" height="140" latitude="69" plate="2" ground="ocean" code="Wog"/>
 <hex x="18" y="2" height="123" latitude="69" plate="2" ground="ocean" code="Wog"/>
 <hex x="19" y="2" height="112" latitude="69" plate="2" ground="ocean" code="Wog"/>
 <hex x="20" y="2" height="157" latitude="69" plate="2" ground="ocean" code="Wog"/>
 <hex x="21" y="2" height="210" latitude="69" plate="2" ground="ocean" code="Wog"/>
 <hex x="0" y="3" height="300" latitude="58" plate="1" ground="ocean" code="Wog"/>
 <hex x="1" y="3" height="300" latitude="58" plate="1" ground="ocean" feature="ice" melts="2" code="Ai"/>
 <hex x="2" y="3" height="334" latitude="58" plate="1" ground="ocean" feature="ice" melts="1" code="Ai"/>
 <hex x="3" y="3" height="660" latitude="58" plate="1" ground="coast" code="Ww"/>
 <hex x="4" y="3" height="1165" latitude="58" plate="1" ground="grassland" relief="flat" code="Gg"/>
 <hex x="5" y="3" height="928" latitude="58" plate="1" ground="grassland" relief="flat" code="Gg"/>
 <hex x="6" y="3" height="826" latitude="58" plate="1" ground="coast" code="Ww"/>
 <hex x="7" y="3" height="891" latitude="58" plate="1" ground="coast" code="Ww"/>
 <hex x="8" y="3" height="1247" latitude="58" plate="1" ground="tundra" relief="flat" feature="castle" code="Ch"/>
 <hex x="9" y="3" height="1537" latitude="58" plate="2" ground="tundra" relief="flat" feature="castle" code="Ch"/>
 <hex x="10" y="3" height="1380" latitude="58" plate="1" ground="tundra" relief="flat" feature="castle" code="Ch"/>
 <hex x="11" y="3" height="925" latitude="58" plate="2" ground="tundra" relief="flat" code="Gd"/>
 <hex x="12" y="3" height="757" latitude="58" plate="2" ground="coast" code="Ww"/>
 <hex x="13" y="3" height="292" latitude="58" plate="2" ground="ocean" feature="ice" melts="4" code="Ai"/>
 <hex x="14" y="3" height="180" latitude="58" plate="2" ground="ocean" code="Wog"/>
 <hex x="15" y="3" height="119" latitude="58" plate="2" ground="ocean" code="Wog"/>
 <hex x="16" y="3" height="214" latitude="58" plate="2" ground="ocean" code="Wog"/>
 <hex x="17" y="3" height="263" latitude="58" plate="2" ground="ocean" code="Wog"/>
 <hex x="18" y="3" height="284" latitude="58" plate="2" ground="ocean" code="Wog"/>
 <hex x="19" y="3" height="212" latitude="58" plate="2" ground="ocean" code="Wog"/>
 <hex x="20" y="3" height="245" latitude="58" plate="2" ground="ocean" code="Wog"/>
 <hex x="21" y="3" height="296" latitude="58" plate="2" ground="ocean" code="Wog"/>
 <hex x="0" y="4" height="300" latitude="48" plate="1" ground="ocean" code="Wog"/>
 <hex x="1" y="4" height="300" latitude="48" plate="1" ground="ocean" code="Wog"/>
 <hex x="2" y="4" height="511" latitude="48" plate="1" ground="coast" code="Ww"/>
 <hex x="3" y="4" height="884" latitude="48" plate="1" ground="coast" code="Ww"/>
 <hex x="4" y="4" height="1465" latitude="48" plate="1" ground="grassland" relief="flat" feature="marsh" code="Ss"/>
 <hex x="5" y="4" height="1308" latitude="48" plate="1" ground="grassland" relief="flat" feature="town" code="Gg^Vh"/>
 <hex x="6" y="4" height="1093" latitude="48" plate="1" ground="river" rivers="4" feature="ford" code="Wwf"/>
 <hex x="7" y="4" height="1149" latitude="48" plate="1" ground="grassland" relief="flat" feature="lane" code="Rb"/>
 <hex x="8" y="4" height="1382" latitude="48" plate="1" ground="grassland" relief="flat" feature="castle" code="Ch"/>
 <hex x="9" y="4" height="1569" latitude="48" plate="1" ground="grassland" relief="flat" feature="castle" player="2" code="Kh"/>
 <hex x="10" y="4" height="1414" latitude="48" plate="1" ground="grassland" relief="flat" feature="castle" code="Ch"/>
 <hex x="11" y="4" height="1000" latitude="48" plate="1" ground="grassland" relief="flat" feature="floodplain" floodplains="1" code="Gg^Gvs"/>
 <hex x="12" y="4" height="815" latitude="48" plate="1" ground="coast" code="Ww"/>
 <hex x="13" y="4" height="201" latitude="48" plate="2" ground="ocean" code="Wog"/>
 <hex x="14" y="4" height="43" latitude="48" plate="2" ground="ocean" code="Wog"/>
 <hex x="15" y="4" height="35" latitude="48" plate="2" ground="ocean" code="Wog"/>
 <hex x="16" y="4" height="203" latitude="48" plate="6" ground="ocean" code="Wog"/>
 <hex x="17" y="4" height="288" latitude="48" plate="2" ground="ocean" code="Wog"/>
 <hex x="18" y="4" height="315" latitude="48" plate="2" ground="ocean" code="Wo"/>
 <hex x="19" y="4" height="220" latitude="48" plate="2" ground="ocean" code="Wog"/>
 <hex x="20" y="4" height="195" latitude="48" plate="2" ground="ocean" code="Wog"/>
 <hex x="21" y="4" height="252" latitude="48" plate="2" ground="ocean" code="Wog"/>
 <hex x="0" y="5" height="300" latitude="37" plate="1" ground="ocean" code="Wog"/>
 <hex x="1" y="5" height="300" latitude="37" plate="1" ground="ocean" code="Wog"/>
 <hex x="2" y="5" height="757" latitude="37" plate="1" ground="coast" code="Ww"/>
 <hex x="3" y="5" height="1159" latitude="37" plate="1" ground="desert" relief="flat" code="Dd"/>
 <hex x="4" y="5" height="1810" latitude="37" plate="1" ground="desert" relief="hills" feature="lane" code="Rb"/>
 <hex x="5" y="5" height="1833" latitude="37" plate="1" ground="plains" relief="hills" feature="lane" code="Rb"/>
 <hex x="6" y="5" height="1748" latitude="37" plate="1" ground="grassland" relief="hills" feature="forest" code="Hh^Fds"/>
 <hex x="7" y="5" height="1353" latitude="37" plate="1" ground="river" rivers="4" code="Ww"/>
 <hex x="8" y="5" height="1263" latitude="37" plate="1" ground="grassland" relief="flat" code="Gg"/>
 <hex x="9" y="5" height="1451" latitude="37" plate="1" ground="grassland" relief="flat" feature="castle" code="Ch"/>
 <hex x="10" y="5" height="1404" latitude="37" plate="1" ground="grassland" relief="flat" feature="floodplain" floodplains="1" code="Gg^Gvs"/>
 <hex x="11" y="5" height="1205" latitude="37" plate="1" ground="river" rivers="1" feature="bridge" code="Ww^Bw\"/>
 <hex x="12" y="5" height="1340" latitude="37" plate="1" ground="plains" relief="flat" feature="road" code="Rr"/>
 <hex x="13" y="5" height="901" latitude="37" plate="1" ground="plains" relief="flat" code="Gs"/>
 <hex x="14" y="5" height="515" latitude="37" plate="1" ground="coast" feature="reef" code="Wwr"/>
 <hex x="15" y="5" height="64" latitude="37" plate="2" ground="ocean" code="Wog"/>
 <hex x="16" y="5" height="270" latitude="37" plate="6" ground="ocean" code="Wog"/>
 <hex x="17" y="5" height="359" latitude="37" plate="6" ground="ocean" code="Wo"/>
 <hex x="18" y="5" height="327" latitude="37" plate="6" ground="ocean" code="Wo"/>
 <hex x="19" y="5" height="182" latitude="37" plate="6" ground="ocean" code="Wog"/>
 <hex x="20" y="5" height="58" latitude="37" plate="5" ground="ocean" code="Wog"/>
 <hex x="21" y="5" height="40" latitude="37" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="6" height="300" latitude="26" plate="1" ground="ocean" code="Wog"/>
 <hex x="1" y="6" height="300" latitude="26" plate="1" ground="ocean" code="Wog"/>
 <hex x="2" y="6" height="578" latitude="26" plate="1" ground="coast" code="Ww"/>
 <hex x="3" y="6" height="1303" latitude="26" plate="1" ground="desert" relief="flat" feature="oasis" code="Dd^Do"/>
 <hex x="4" y="6" height="2034" latitude="26" plate="1" ground="plains" relief="hills" feature="lane" code="Rb"/>
 <hex x="5" y="6" height="2048" latitude="26" plate="1" ground="plains" relief="mountain" code="Md"/>
 <hex x="6" y="6" height="1988" latitude="26" plate="1" ground="grassland" relief="mountain" code="Mm"/>
 <hex x="7" y="6" height="1919" latitude="26" plate="1" ground="river" rivers="4" code="Ww"/>
 <hex x="8" y="6" height="1678" latitude="26" plate="1" ground="grassland" relief="hills" feature="forest" code="Hh^Fds"/>
 <hex x="9" y="6" height="1447" latitude="26" plate="1" ground="plains" relief="flat" feature="lane" code="Rb"/>
 <hex x="10" y="6" height="1344" latitude="26" plate="1" ground="river" rivers="1" code="Ww"/>
 <hex x="11" y="6" height="1327" latitude="26" plate="1" ground="river" rivers="1" code="Ww"/>
 <hex x="12" y="6" height="1478" latitude="26" plate="1" ground="plains" relief="flat" feature="floodplain" floodplains="1" code="Gs^Gvs"/>
 <hex x="13" y="6" height="1089" latitude="26" plate="1" ground="desert" relief="flat" feature="road" code="Rr"/>
 <hex x="14" y="6" height="577" latitude="26" plate="6" ground="coast" code="Ww"/>
 <hex x="15" y="6" height="0" latitude="26" plate="6" ground="ocean" code="Wog"/>
 <hex x="16" y="6" height="166" latitude="26" plate="6" ground="ocean" code="Wog"/>
 <hex x="17" y="6" height="315" latitude="26" plate="6" ground="ocean" code="Wo"/>
 <hex x="18" y="6" height="345" latitude="26" plate="6" ground="ocean" code="Wo"/>
 <hex x="19" y="6" height="161" latitude="26" plate="5" ground="ocean" code="Wog"/>
 <hex x="20" y="6" height="97" latitude="26" plate="5" ground="ocean" code="Wog"/>
 <hex x="21" y="6" height="149" latitude="26" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="7" height="300" latitude="16" plate="1" ground="ocean" code="Wog"/>
 <hex x="1" y="7" height="300" latitude="16" plate="1" ground="ocean" code="Wog"/>
 <hex x="2" y="7" height="365" latitude="16" plate="1" ground="ocean" code="Wo"/>
 <hex x="3" y="7" height="578" latitude="16" plate="1" ground="coast" code="Ww"/>
 <hex x="4" y="7" height="1195" latitude="16" plate="1" ground="plains" relief="flat" feature="town" code="Gs^Vh"/>
 <hex x="5" y="7" height="1913" latitude="16" plate="1" ground="grassland" relief="hills" code="Hh"/>
 <hex x="6" y="7" height="1566" latitude="16" plate="1" ground="grassland" relief="flat" feature="fissure" code="Qlf"/>
 <hex x="7" y="7" height="1834" latitude="16" plate="1" ground="plains" relief="hills" feature="rainforest" code="Hhd^Ftr"/>
 <hex x="8" y="7" height="1442" latitude="16" plate="1" ground="grassland" relief="flat" feature="town" code="Gg^Vh"/>
 <hex x="9" y="7" height="1404" latitude="16" plate="1" ground="river" rivers="1" feature="ford" code="Wwf"/>
 <hex x="10" y="7" height="1341" latitude="16" plate="1" ground="grassland" relief="flat" feature="floodplain" floodplains="1" code="Gg^Gvs"/>
 <hex x="11" y="7" height="1363" latitude="16" plate="1" ground="grassland" relief="flat" feature="floodplain" floodplains="1" code="Gg^Gvs"/>
 <hex x="12" y="7" height="1393" latitude="16" plate="1" ground="plains" relief="flat" feature="rainforest" code="Gs^Ftr"/>
 <hex x="13" y="7" height="1489" latitude="16" plate="1" ground="plains" relief="flat" feature="road" code="Rr"/>
 <hex x="14" y="7" height="1241" latitude="16" plate="6" ground="river" rivers="2" code="Ww"/>
 <hex x="15" y="7" height="696" latitude="16" plate="6" ground="coast" code="Ww"/>
 <hex x="16" y="7" height="786" latitude="16" plate="6" ground="coast" code="Ww"/>
 <hex x="17" y="7" height="715" latitude="16" plate="6" ground="coast" code="Ww"/>
 <hex x="18" y="7" height="857" latitude="16" plate="5" ground="coast" code="Ww"/>
 <hex x="19" y="7" height="478" latitude="16" plate="5" ground="ocean" code="Wo"/>
 <hex x="20" y="7" height="300" latitude="16" plate="5" ground="ocean" code="Wog"/>
 <hex x="21" y="7" height="300" latitude="16" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="8" height="300" latitude="5" plate="4" ground="ocean" code="Wog"/>
 <hex x="1" y="8" height="300" latitude="5" plate="4" ground="ocean" code="Wog"/>
 <hex x="2" y="8" height="267" latitude="5" plate="4" ground="ocean" code="Wog"/>
 <hex x="3" y="8" height="158" latitude="5" plate="1" ground="ocean" code="Wog"/>
 <hex x="4" y="8" height="426" latitude="5" plate="1" ground="ocean" code="Wo"/>
 <hex x="5" y="8" height="794" latitude="5" plate="1" ground="coast" code="Ww"/>
 <hex x="6" y="8" height="886" latitude="5" plate="1" ground="coast" code="Ww"/>
 <hex x="7" y="8" height="1862" latitude="5" plate="1" ground="grassland" relief="hills" feature="lane" code="Rb"/>
 <hex x="8" y="8" height="1296" latitude="5" plate="1" ground="river" rivers="0" code="Ww"/>
 <hex x="9" y="8" height="1313" latitude="5" plate="1" ground="grassland" relief="flat" feature="marsh" code="Ss"/>
 <hex x="10" y="8" height="1533" latitude="5" plate="1" ground="plains" relief="flat" feature="rainforest" code="Gs^Ftr"/>
 <hex x="11" y="8" height="1551" latitude="5" plate="1" ground="plains" relief="flat" feature="rainforest" code="Gs^Ftr"/>
 <hex x="12" y="8" height="1588" latitude="5" plate="6" ground="plains" relief="flat" feature="rainforest" code="Gs^Ftr"/>
 <hex x="13" y="8" height="1655" latitude="5" plate="6" ground="grassland" relief="hills" feature="road" code="Rr"/>
 <hex x="14" y="8" height="1541" latitude="5" plate="6" ground="river" rivers="2" code="Ww"/>
 <hex x="15" y="8" height="1612" latitude="5" plate="6" ground="plains" relief="hills" feature="rainforest" code="Hhd^Ftr"/>
 <hex x="16" y="8" height="1681" latitude="5" plate="6" ground="grassland" relief="hills" code="Hh"/>
 <hex x="17" y="8" height="1334" latitude="5" plate="6" ground="grassland" relief="flat" code="Gg"/>
 <hex x="18" y="8" height="1445" latitude="5" plate="5" ground="plains" relief="flat" feature="rainforest" code="Gs^Ftr"/>
 <hex x="19" y="8" height="963" latitude="5" plate="5" ground="grassland" relief="flat" feature="forest" code="Gg^Fds"/>
 <hex x="20" y="8" height="300" latitude="5" plate="5" ground="ocean" code="Wog"/>
 <hex x="21" y="8" height="300" latitude="5" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="9" height="300" latitude="5" plate="4" ground="ocean" code="Wog"/>
 <hex x="1" y="9" height="300" latitude="5" plate="4" ground="ocean" code="Wog"/>
 <hex x="2" y="9" height="136" latitude="5" plate="4" ground="ocean" code="Wog"/>
 <hex x="3" y="9" height="23" latitude="5" plate="1" ground="ocean" code="Wog"/>
 <hex x="4" y="9" height="260" latitude="5" plate="3" ground="ocean" code="Wog"/>
 <hex x="5" y="9" height="776" latitude="5" plate="3" ground="coast" code="Ww"/>
 <hex x="6" y="9" height="1562" latitude="5" plate="3" ground="plains" relief="flat" feature="rainforest" code="Gs^Ftr"/>
 <hex x="7" y="9" height="1517" latitude="5" plate="3" ground="plains" relief="flat" feature="lane" code="Rb"/>
 <hex x="8" y="9" height="1219" latitude="5" plate="3" ground="grassland" relief="flat" feature="floodplain" floodplains="0" code="Gg^Gvs"/>
 <hex x="9" y="9" height="1149" latitude="5" plate="1" ground="river" rivers="0" code="Ww"/>
 <hex x="10" y="9" height="1465" latitude="5" plate="3" ground="grassland" relief="flat" feature="floodplain" floodplains="0" code="Gg^Gvs"/>
 <hex x="11" y="9" height="1713" latitude="5" plate="3" ground="plains" relief="hills" feature="rainforest" code="Hhd^Ftr"/>
 <hex x="12" y="9" height="1744" latitude="5" plate="6" ground="grassland" relief="hills" code="Hh"/>
 <hex x="13" y="9" height="1551" latitude="5" plate="6" ground="grassland" relief="flat" feature="road" code="Rr"/>
 <hex x="14" y="9" height="1579" latitude="5" plate="6" ground="river" rivers="2" code="Ww"/>
 <hex x="15" y="9" height="1991" latitude="5" plate="6" ground="grassland" relief="mountain" code="Mm"/>
 <hex x="16" y="9" height="2014" latitude="5" plate="6" ground="grassland" relief="mountain" code="Mm"/>
 <hex x="17" y="9" height="2033" latitude="5" plate="6" ground="grassland" relief="mountain" code="Mm"/>
 <hex x="18" y="9" height="2050" latitude="5" plate="0" ground="grassland" relief="hills" feature="town" code="Hh^Vh"/>
 <hex x="19" y="9" height="1380" latitude="5" plate="5" ground="grassland" relief="flat" code="Gg"/>
 <hex x="20" y="9" height="300" latitude="5" plate="5" ground="ocean" code="Wog"/>
 <hex x="21" y="9" height="300" latitude="5" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="10" height="300" latitude="16" plate="4" ground="ocean" code="Wog"/>
 <hex x="1" y="10" height="300" latitude="16" plate="4" ground="ocean" code="Wog"/>
 <hex x="2" y="10" height="314" latitude="16" plate="4" ground="ocean" code="Wo"/>
 <hex x="3" y="10" height="223" latitude="16" plate="4" ground="ocean" code="Wog"/>
 <hex x="4" y="10" height="461" latitude="16" plate="4" ground="ocean" code="Wo"/>
 <hex x="5" y="10" height="912" latitude="16" plate="3" ground="plains" relief="flat" feature="forest" code="Gs^Fp"/>
 <hex x="6" y="10" height="1701" latitude="16" plate="3" ground="desert" relief="hills" feature="town" code="Hd^Vda"/>
 <hex x="7" y="10" height="1607" latitude="16" plate="3" ground="desert" relief="hills" feature="lane" code="Rb"/>
 <hex x="8" y="10" height="1536" latitude="16" plate="3" ground="desert" relief="flat" feature="floodplain" floodplains="0" code="Dd^Gvs"/>
 <hex x="9" y="10" height="1149" latitude="16" plate="3" ground="river" rivers="0" code="Ww"/>
 <hex x="10" y="10" height="1062" latitude="16" plate="3" ground="river" rivers="0" code="Ww"/>
 <hex x="11" y="10" height="1175" latitude="16" plate="3" ground="grassland" relief="flat" feature="floodplain" floodplains="0" code="Gg^Gvs"/>
 <hex x="12" y="10" height="1145" latitude="16" plate="6" ground="plains" relief="flat" feature="town" code="Gs^Vh"/>
 <hex x="13" y="10" height="999" latitude="16" plate="6" ground="grassland" relief="flat" feature="road" code="Rr"/>
 <hex x="14" y="10" height="1154" latitude="16" plate="6" ground="plains" relief="flat" feature="rainforest" code="Gs^Ftr"/>
 <hex x="15" y="10" height="1638" latitude="16" plate="6" ground="river" rivers="2" code="Ww"/>
 <hex x="16" y="10" height="1873" latitude="16" plate="0" ground="river" rivers="2" code="Ww"/>
 <hex x="17" y="10" height="1930" latitude="16" plate="0" ground="grassland" relief="mountain" feature="rock" code="Mm^Dr"/>
 <hex x="18" y="10" height="1800" latitude="16" plate="5" ground="grassland" relief="hills" feature="lane" code="Rb"/>
 <hex x="19" y="10" height="898" latitude="16" plate="5" ground="coast" code="Ww"/>
 <hex x="20" y="10" height="300" latitude="16" plate="5" ground="ocean" code="Wog"/>
 <hex x="21" y="10" height="300" latitude="16" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="11" height="300" latitude="26" plate="4" ground="ocean" code="Wog"/>
 <hex x="1" y="11" height="300" latitude="26" plate="4" ground="ocean" code="Wog"/>
 <hex x="2" y="11" height="539" latitude="26" plate="4" ground="coast" feature="reef" code="Wwr"/>
 <hex x="3" y="11" height="634" latitude="26" plate="4" ground="coast" code="Ww"/>
 <hex x="4" y="11" height="856" latitude="26" plate="4" ground="coast" code="Ww"/>
 <hex x="5" y="11" height="1430" latitude="26" plate="4" ground="plains" relief="flat" feature="forest" code="Gs^Fp"/>
 <hex x="6" y="11" height="1849" latitude="26" plate="4" ground="river" rivers="3" code="Ww"/>
 <hex x="7" y="11" height="1861" latitude="26" plate="3" ground="desert" relief="hills" code="Hd"/>
 <hex x="8" y="11" height="1903" latitude="26" plate="3" ground="desert" relief="mountain" code="Mdd"/>
 <hex x="9" y="11" height="1345" latitude="26" plate="3" ground="desert" relief="flat" feature="floodplain" floodplains="0" code="Dd^Gvs"/>
 <hex x="10" y="11" height="992" latitude="26" plate="3" ground="river" rivers="0" code="Ww"/>
 <hex x="11" y="11" height="916" latitude="26" plate="3" ground="desert" relief="flat" feature="floodplain" floodplains="0" code="Dd^Gvs"/>
 <hex x="12" y="11" height="938" latitude="26" plate="3" ground="plains" relief="flat" feature="floodplain" floodplains="5" code="Gs^Gvs"/>
 <hex x="13" y="11" height="947" latitude="26" plate="6" ground="plains" relief="flat" feature="road" code="Rr"/>
 <hex x="14" y="11" height="1259" latitude="26" plate="0" ground="grassland" relief="flat" feature="road" code="Rr"/>
 <hex x="15" y="11" height="1672" latitude="26" plate="0" ground="grassland" relief="hills" code="Hh"/>
 <hex x="16" y="11" height="1858" latitude="26" plate="0" ground="grassland" relief="hills" feature="castle" code="Ch"/>
 <hex x="17" y="11" height="1919" latitude="26" plate="0" ground="plains" relief="mountain" code="Md"/>
 <hex x="18" y="11" height="1248" latitude="26" plate="5" ground="plains" relief="flat" feature="lane" code="Rb"/>
 <hex x="19" y="11" height="652" latitude="26" plate="5" ground="coast" code="Ww"/>
 <hex x="20" y="11" height="300" latitude="26" plate="5" ground="ocean" code="Wog"/>
 <hex x="21" y="11" height="300" latitude="26" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="12" height="300" latitude="37" plate="4" ground="ocean" code="Wog"/>
 <hex x="1" y="12" height="300" latitude="37" plate="4" ground="ocean" code="Wog"/>
 <hex x="2" y="12" height="515" latitude="37" plate="4" ground="coast" code="Ww"/>
 <hex x="3" y="12" height="880" latitude="37" plate="4" ground="coast" code="Ww"/>
 <hex x="4" y="12" height="1507" latitude="37" plate="4" ground="grassland" relief="flat" code="Gg"/>
 <hex x="5" y="12" height="1849" latitude="37" plate="4" ground="river" rivers="3" code="Ww"/>
 <hex x="6" y="12" height="1960" latitude="37" plate="4" ground="plains" relief="mountain" code="Md"/>
 <hex x="7" y="12" height="1985" latitude="37" plate="4" ground="river" rivers="3" code="Ww"/>
 <hex x="8" y="12" height="1989" latitude="37" plate="4" ground="plains" relief="mountain" code="Md"/>
 <hex x="9" y="12" height="1344" latitude="37" plate="3" ground="plains" relief="flat" feature="floodplain" floodplains="0" code="Gs^Gvs"/>
 <hex x="10" y="12" height="992" latitude="37" plate="3" ground="river" rivers="0" code="Ww"/>
 <hex x="11" y="12" height="1111" latitude="37" plate="3" ground="plains" relief="flat" feature="floodplain" floodplains="0" code="Gs^Gvs"/>
 <hex x="12" y="12" height="1139" latitude="37" plate="0" ground="grassland" relief="flat" feature="floodplain" floodplains="5" code="Gg^Gvs"/>
 <hex x="13" y="12" height="1230" latitude="37" plate="0" ground="river" rivers="5" code="Ww"/>
 <hex x="14" y="12" height="1230" latitude="37" plate="0" ground="river" rivers="5" code="Ww"/>
 <hex x="15" y="12" height="1578" latitude="37" plate="0" ground="grassland" relief="flat" feature="castle" code="Ch"/>
 <hex x="16" y="12" height="1868" latitude="37" plate="0" ground="grassland" relief="hills" feature="castle" player="1" code="Kh"/>
 <hex x="17" y="12" height="1940" latitude="37" plate="0" ground="grassland" relief="hills" feature="castle" code="Ch"/>
 <hex x="18" y="12" height="1418" latitude="37" plate="5" ground="grassland" relief="flat" feature="lane" code="Rb"/>
 <hex x="19" y="12" height="408" latitude="37" plate="5" ground="ocean" code="Wo"/>
 <hex x="20" y="12" height="300" latitude="37" plate="5" ground="ocean" code="Wog"/>
 <hex x="21" y="12" height="300" latitude="37" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="13" height="300" latitude="48" plate="4" ground="ocean" code="Wog"/>
 <hex x="1" y="13" height="300" latitude="48" plate="4" ground="ocean" code="Wog"/>
 <hex x="2" y="13" height="853" latitude="48" plate="4" ground="coast" code="Ww"/>
 <hex x="3" y="13" height="1728" latitude="48" plate="4" ground="grassland" relief="hills" code="Hh"/>
 <hex x="4" y="13" height="2010" latitude="48" plate="4" ground="grassland" relief="mountain" code="Mm"/>
 <hex x="5" y="13" height="2105" latitude="48" plate="4" ground="grassland" relief="mountain" code="Ms"/>
 <hex x="6" y="13" height="2101" latitude="48" plate="4" ground="grassland" relief="mountain" code="Ms"/>
 <hex x="7" y="13" height="2058" latitude="48" plate="4" ground="grassland" relief="mountain" code="Mm"/>
 <hex x="8" y="13" height="1935" latitude="48" plate="4" ground="grassland" relief="hills" code="Hh"/>
 <hex x="9" y="13" height="1360" latitude="48" plate="4" ground="grassland" relief="flat" feature="floodplain" floodplains="0" code="Gg^Gvs"/>
 <hex x="10" y="13" height="992" latitude="48" plate="0" ground="river" rivers="0" code="Ww"/>
 <hex x="11" y="13" height="1370" latitude="48" plate="0" ground="grassland" relief="flat" feature="floodplain" floodplains="0" code="Gg^Gvs"/>
 <hex x="12" y="13" height="1550" latitude="48" plate="0" ground="grassland" relief="flat" feature="marsh" code="Ss"/>
 <hex x="13" y="13" height="1392" latitude="48" plate="0" ground="grassland" relief="flat" feature="floodplain" floodplains="5" code="Gg^Gvs"/>
 <hex x="14" y="13" height="946" latitude="48" plate="0" ground="river" rivers="5" feature="bridge" code="Ww^Bw/"/>
 <hex x="15" y="13" height="1066" latitude="48" plate="0" ground="tundra" relief="flat" feature="castle" code="Ch"/>
 <hex x="16" y="13" height="1594" latitude="48" plate="0" ground="tundra" relief="flat" feature="castle" code="Ch"/>
 <hex x="17" y="13" height="1958" latitude="48" plate="0" ground="tundra" relief="hills" feature="castle" code="Ch"/>
 <hex x="18" y="13" height="1493" latitude="48" plate="0" ground="grassland" relief="flat" feature="lane" code="Rb"/>
 <hex x="19" y="13" height="391" latitude="48" plate="5" ground="ocean" code="Wo"/>
 <hex x="20" y="13" height="257" latitude="48" plate="5" ground="ocean" code="Wog"/>
 <hex x="21" y="13" height="300" latitude="48" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="14" height="300" latitude="58" plate="4" ground="ocean" code="Wog"/>
 <hex x="1" y="14" height="300" latitude="58" plate="4" ground="ocean" code="Wog"/>
 <hex x="2" y="14" height="859" latitude="58" plate="4" ground="coast" code="Ww"/>
 <hex x="3" y="14" height="1927" latitude="58" plate="4" ground="tundra" relief="hills" feature="forest" code="Hhd^Fpa"/>
 <hex x="4" y="14" height="1826" latitude="58" plate="4" ground="tundra" relief="hills" code="Hhd"/>
 <hex x="5" y="14" height="1664" latitude="58" plate="4" ground="grassland" relief="hills" code="Hh"/>
 <hex x="6" y="14" height="1714" latitude="58" plate="4" ground="grassland" relief="hills" code="Hh"/>
 <hex x="7" y="14" height="1040" latitude="58" plate="4" ground="grassland" relief="flat" code="Gg"/>
 <hex x="8" y="14" height="884" latitude="58" plate="4" ground="coast" code="Ww"/>
 <hex x="9" y="14" height="925" latitude="58" plate="4" ground="river" rivers="0" code="Ww"/>
 <hex x="10" y="14" height="901" latitude="58" plate="4" ground="tundra" relief="flat" code="Gd"/>
 <hex x="11" y="14" height="1640" latitude="58" plate="0" ground="tundra" relief="hills" code="Hhd"/>
 <hex x="12" y="14" height="1687" latitude="58" plate="0" ground="tundra" relief="hills" feature="town" code="Hhd^Vha"/>
 <hex x="13" y="14" height="1253" latitude="58" plate="0" ground="tundra" relief="flat" feature="lane" code="Rb"/>
 <hex x="14" y="14" height="724" latitude="58" plate="0" ground="coast" code="Ww"/>
 <hex x="15" y="14" height="845" latitude="58" plate="0" ground="coast" code="Ww"/>
 <hex x="16" y="14" height="1069" latitude="58" plate="0" ground="tundra" relief="flat" code="Gd"/>
 <hex x="17" y="14" height="1902" latitude="58" plate="0" ground="snow" relief="hills" code="Ha"/>
 <hex x="18" y="14" height="1569" latitude="58" plate="0" ground="tundra" relief="flat" feature="town" code="Gd^Vha"/>
 <hex x="19" y="14" height="549" latitude="58" plate="5" ground="coast" code="Ww"/>
 <hex x="20" y="14" height="300" latitude="58" plate="5" ground="ocean" code="Wog"/>
 <hex x="21" y="14" height="300" latitude="58" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="15" height="300" latitude="69" plate="4" ground="ocean" code="Wog"/>
 <hex x="1" y="15" height="300" latitude="69" plate="4" ground="ocean" code="Wog"/>
 <hex x="2" y="15" height="690" latitude="69" plate="4" ground="coast" feature="reef" code="Wwr"/>
 <hex x="3" y="15" height="753" latitude="69" plate="4" ground="coast" code="Ww"/>
 <hex x="4" y="15" height="630" latitude="69" plate="4" ground="coast" feature="ice" melts="3" code="Ai"/>
 <hex x="5" y="15" height="620" latitude="69" plate="4" ground="coast" feature="ice" melts="3" code="Ai"/>
 <hex x="6" y="15" height="435" latitude="69" plate="4" ground="ocean" code="Wo"/>
 <hex x="7" y="15" height="663" latitude="69" plate="4" ground="coast" code="Ww"/>
 <hex x="8" y="15" height="647" latitude="69" plate="4" ground="coast" feature="ice" melts="5" code="Ai"/>
 <hex x="9" y="15" height="684" latitude="69" plate="4" ground="coast" code="Ww"/>
 <hex x="10" y="15" height="353" latitude="69" plate="4" ground="ocean" code="Wo"/>
 <hex x="11" y="15" height="594" latitude="69" plate="0" ground="coast" code="Ww"/>
 <hex x="12" y="15" height="782" latitude="69" plate="0" ground="coast" code="Ww"/>
 <hex x="13" y="15" height="766" latitude="69" plate="0" ground="coast" code="Ww"/>
 <hex x="14" y="15" height="456" latitude="69" plate="0" ground="ocean" feature="ice" melts="1" code="Ai"/>
 <hex x="15" y="15" height="440" latitude="69" plate="0" ground="ocean" code="Wo"/>
 <hex x="16" y="15" height="411" latitude="69" plate="0" ground="ocean" code="Wo"/>
 <hex x="17" y="15" height="746" latitude="69" plate="0" ground="coast" code="Ww"/>
 <hex x="18" y="15" height="631" latitude="69" plate="0" ground="coast" code="Ww"/>
 <hex x="19" y="15" height="594" latitude="69" plate="0" ground="coast" code="Ww"/>
 <hex x="20" y="15" height="300" latitude="69" plate="5" ground="ocean" code="Wog"/>
 <hex x="21" y="15" height="300" latitude="69" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="16" height="300" latitude="79" plate="4" ground="ocean" feature="ice" melts="7" code="Ai"/>
 <hex x="1" y="16" height="300" latitude="79" plate="4" ground="ocean" feature="ice" melts="5" code="Ai"/>
 <hex x="2" y="16" height="300" latitude="79" plate="4" ground="ocean" feature="ice" melts="3" code="Ai"/>
 <hex x="3" y="16" height="177" latitude="79" plate="4" ground="ocean" feature="ice" melts="2" code="Ai"/>
 <hex x="4" y="16" height="5" latitude="79" plate="4" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="5" y="16" height="5" latitude="79" plate="4" ground="ocean" feature="ice" melts="5" code="Ai"/>
 <hex x="6" y="16" height="21" latitude="79" plate="4" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="7" y="16" height="256" latitude="79" plate="4" ground="ocean" feature="ice" melts="5" code="Ai"/>
 <hex x="8" y="16" height="221" latitude="79" plate="4" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="9" y="16" height="286" latitude="79" plate="4" ground="ocean" feature="ice" melts="4" code="Ai"/>
 <hex x="10" y="16" height="25" latitude="79" plate="4" ground="ocean" code="Wog"/>
 <hex x="11" y="16" height="265" latitude="79" plate="0" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="12" y="16" height="300" latitude="79" plate="0" ground="ocean" feature="ice" melts="5" code="Ai"/>
 <hex x="13" y="16" height="300" latitude="79" plate="0" ground="ocean" feature="ice" melts="3" code="Ai"/>
 <hex x="14" y="16" height="270" latitude="79" plate="0" ground="ocean" code="Wog"/>
 <hex x="15" y="16" height="254" latitude="79" plate="0" ground="ocean" code="Wog"/>
 <hex x="16" y="16" height="255" latitude="79" plate="0" ground="ocean" code="Wog"/>
 <hex x="17" y="16" height="300" latitude="79" plate="0" ground="ocean" code="Wog"/>
 <hex x="18" y="16" height="300" latitude="79" plate="0" ground="ocean" code="Wog"/>
 <hex x="19" y="16" height="300" latitude="79" plate="0" ground="ocean" code="Wog"/>
 <hex x="20" y="16" height="300" latitude="79" plate="0" ground="ocean" code="Wog"/>
 <hex x="21" y="16" height="300" latitude="79" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="17" height="300" latitude="90" plate="4" ground="ocean" feature="ice" melts="never" code="Ai"/>
 <hex x="1" y="17" height="300" latitude="90" plate="4" ground="ocean" code="Wog"/>
 <hex x="2" y="17" height="300" latitude="90" plate="4" ground="ocean" feature="ice" melts="3" code="Ai"/>
 <hex x="3" y="17" height="300" latitude="90" plate="4" ground="ocean" feature="ice" melts="4" code="Ai"/>
 <hex x="4" y="17" height="174" latitude="90" plate="4" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="5" y="17" height="47" latitude="90" plate="4" ground="ocean" feature="ice" melts="never" code="Ai"/>
 <hex x="6" y="17" height="0" latitude="90" plate="4" ground="ocean" feature="ice" melts="never" code="Ai"/>
 <hex x="7" y="17" height="0" latitude="90" plate="4" ground="ocean" feature="ice" melts="7" code="Ai"/>
 <hex x="8" y="17" height="92" latitude="90" plate="4" ground="ocean" code="Wog"/>
 <hex x="9" y="17" height="192" latitude="90" plate="4" ground="ocean" feature="ice" melts="7" code="Ai"/>
 <hex x="10" y="17" height="228" latitude="90" plate="4" ground="ocean" feature="ice" melts="never" code="Ai"/>
 <hex x="11" y="17" height="300" latitude="90" plate="0" ground="ocean" feature="ice" melts="7" code="Ai"/>
 <hex x="12" y="17" height="263" latitude="90" plate="0" ground="ocean" code="Wog"/>
 <hex x="13" y="17" height="260" latitude="90" plate="0" ground="ocean" feature="ice" melts="3" code="Ai"/>
 <hex x="14" y="17" height="298" latitude="90" plate="0" ground="ocean" code="Wog"/>
 <hex x="15" y="17" height="300" latitude="90" plate="0" ground="ocean" code="Wog"/>
 <hex x="16" y="17" height="300" latitude="90" plate="0" ground="ocean" code="Wog"/>
 <hex x="17" y="17" height="300" latitude="90" plate="0" ground="ocean" code="Wog"/>
 <hex x="18" y="17" height="253" latitude="90" plate="0" ground="ocean" code="Wog"/>
 <hex x="19" y="17" height="251" latitude="90" plate="0" ground="ocean" code="Wog"/>
 <hex x="20" y="17" height="265" latitude="90" plate="0" ground="ocean" code="Wog"/>
 <hex x="21" y="17" height="300" latitude="90" plate="5" ground="ocean" code="Wog"/>
 <river id="0" end="sea" course="8,8 9,9 9,10 10,10 10,11 10,12 10,13 9,14"/>
 <river id="1" end="sea" course="9,7 10,6 11,6 11,5"/>
 <river id="2" end="sea" course="16,10 15,10 14,9 14,8 14,7"/>
 <river id="3" end="sea" course="7,12 6,11 5,12"/>
 <river id="4" end="sea" course="7,6 7,5 6,4"/>
 <river id="5" end="sea" course="13,12 14,12 14,13"/>
</feature-map>
