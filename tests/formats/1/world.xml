<?xml version="1.0" encoding="UTF-8"?>
<feature-map version="1" width="16" height="14" seed="3" rainfall="normal" shape="island" climate="0" latitudes="-90..90" coastal-mountains="false" players="0">
 <hex x="0" y="0" height="291" latitude="90" plate="2" ground="ocean" code="Wog"/>
 <hex x="1" y="0" height="300" latitude="90" plate="2" ground="ocean" feature="ice" melts="1" code="Ai"/>
 <hex x="2" y="0" height="300" latitude="90" plate="2" ground="ocean" feature="ice" melts="never" code="Ai"/>
 <hex x="3" y="0" height="300" latitude="90" plate="2" ground="ocean" feature="ice" melts="7" code="Ai"/>
 <hex x="4" y="0" height="300" latitude="90" plate="2" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="5" y="0" height="300" latitude="90" plate="2" ground="ocean" code="Wog"/>
 <hex x="6" y="0" height="300" latitude="90" plate="2" ground="ocean" code="Wog"/>
 <hex x="7" y="0" height="300" latitude="90" plate="2" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="8" y="0" height="288" latitude="90" plate="2" ground="ocean" feature="ice" melts="7" code="Ai"/>
 <hex x="9" y="0" height="182" latitude="90" plate="2" ground="ocean" feature="ice" melts="never" code="Ai"/>
 <hex x="10" y="0" height="99" latitude="90" plate="2" ground="ocean" feature="ice" melts="7" code="Ai"/>
 <hex x="11" y="0" height="37" latitude="90" plate="2" ground="ocean" feature="ice" melts="4" code="Ai"/>
 <hex x="12" y="0" height="146" latitude="90" plate="2" ground="ocean" code="Wog"/>
 <hex x="13" y="0" height="161" latitude="90" plate="2" ground="ocean" feature="ice" melts="4" code="Ai"/>
 <hex x="14" y="0" height="73" latitude="90" plate="2" ground="ocean" feature="ice" melts="never" code="Ai"/>
 <hex x="15" y="0" height="69" latitude="90" plate="2" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="0" y="1" height="300" latitude="76" plate="2" ground="ocean" code="Wog"/>
 <hex x="1" y="1" height="251" latitude="76" plate="2" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="2" y="1" height="265" latitude="76" plate="2" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="3" y="1" height="300" latitude="76" plate="2" ground="ocean" feature="ice" melts="1" code="Ai"/>
 <hex x="4" y="1" height="300" latitude="76" plate="2" ground="ocean" code="Wog"/>
 <hex x="5" y="1" height="300" latitude="76" plate="2" ground="ocean" feature="ice" melts="1" code="Ai"/>
 <hex x="6" y="1" height="300" latitude="76" plate="2" ground="ocean" code="Wog"/>
 <hex x="7" y="1" height="300" latitude="76" plate="2" ground="ocean" code="Wog"/>
 <hex x="8" y="1" height="300" latitude="76" plate="2" ground="ocean" code="Wog"/>
 <hex x="9" y="1" height="300" latitude="76" plate="2" ground="ocean" feature="ice" melts="2" code="Ai"/>
 <hex x="10" y="1" height="294" latitude="76" plate="2" ground="ocean" feature="ice" melts="2" code="Ai"/>
 <hex x="11" y="1" height="86" latitude="76" plate="2" ground="ocean" feature="ice" melts="5" code="Ai"/>
 <hex x="12" y="1" height="140" latitude="76" plate="2" ground="ocean" feature="ice" melts="2" code="Ai"/>
 <hex x="13" y="1" height="87" latitude="76" plate="2" ground="ocean" code="Wog"/>
 <hex x="14" y="1" height="40" latitude="76" plate="2" ground="ocean" feature="ice" melts="7" code="Ai"/>
 <hex x="15" y="1" height="95" latitude="76" plate="2" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="0" y="2" height="300" latitude="62" plate="1" ground="ocean" feature="ice" melts="2" code="Ai"/>
 <hex x="1" y="2" height="300" latitude="62" plate="2" ground="ocean" feature="ice" melts="5" code="Ai"/>
 <hex x="2" y="2" height="415" latitude="62" plate="1" ground="ocean" code="Wo"/>
 <hex x="3" y="2" height="880" latitude="62" plate="2" ground="coast" feature="reef" code="Wwr"/>
 <hex x="4" y="2" height="727" latitude="62" plate="1" ground="coast" code="Ww"/>
 <hex x="5" y="2" height="719" latitude="62" plate="2" ground="coast" code="Ww"/>
 <hex x="6" y="2" height="917" latitude="62" plate="1" ground="tundra" relief="flat" feature="forest" code="Gd^Fpa"/>
 <hex x="7" y="2" height="935" latitude="62" plate="2" ground="tundra" relief="flat" feature="forest" code="Gd^Fpa"/>
 <hex x="8" y="2" height="768" latitude="62" plate="2" ground="coast" code="Ww"/>
 <hex x="9" y="2" height="553" latitude="62" plate="2" ground="coast" code="Ww"/>
 <hex x="10" y="2" height="358" latitude="62" plate="2" ground="ocean" code="Wo"/>
 <hex x="11" y="2" height="247" latitude="62" plate="2" ground="ocean" code="Wog"/>
 <hex x="12" y="2" height="303" latitude="62" plate="2" ground="ocean" feature="ice" melts="1" code="Ai"/>
 <hex x="13" y="2" height="227" latitude="62" plate="2" ground="ocean" feature="ice" melts="1" code="Ai"/>
 <hex x="14" y="2" height="200" latitude="62" plate="2" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="15" y="2" height="200" latitude="62" plate="2" ground="ocean" feature="ice" melts="1" code="Ai"/>
 <hex x="0" y="3" height="300" latitude="48" plate="1" ground="ocean" code="Wog"/>
 <hex x="1" y="3" height="300" latitude="48" plate="1" ground="ocean" feature="ice" melts="4" code="Ai"/>
 <hex x="2" y="3" height="652" latitude="48" plate="1" ground="coast" code="Ww"/>
 <hex x="3" y="3" height="1092" latitude="48" plate="1" ground="grassland" relief="flat" code="Gg"/>
 <hex x="4" y="3" height="943" latitude="48" plate="1" ground="grassland" relief="flat" code="Gg"/>
 <hex x="5" y="3" height="1049" latitude="48" plate="1" ground="grassland" relief="flat" code="Gg"/>
 <hex x="6" y="3" height="1575" latitude="48" plate="1" ground="grassland" relief="flat" code="Gg"/>
 <hex x="7" y="3" height="1474" latitude="48" plate="1" ground="grassland" relief="flat" code="Gg"/>
 <hex x="8" y="3" height="999" latitude="48" plate="1" ground="river" rivers="1" code="Ww"/>
 <hex x="9" y="3" height="641" latitude="48" plate="2" ground="coast" code="Ww"/>
 <hex x="10" y="3" height="127" latitude="48" plate="2" ground="ocean" code="Wog"/>
 <hex x="11" y="3" height="105" latitude="48" plate="2" ground="ocean" code="Wog"/>
 <hex x="12" y="3" height="341" latitude="48" plate="2" ground="ocean" code="Wo"/>
 <hex x="13" y="3" height="293" latitude="48" plate="2" ground="ocean" code="Wog"/>
 <hex x="14" y="3" height="212" latitude="48" plate="2" ground="ocean" code="Wog"/>
 <hex x="15" y="3" height="147" latitude="48" plate="2" ground="ocean" feature="ice" melts="2" code="Ai"/>
 <hex x="0" y="4" height="300" latitude="35" plate="1" ground="ocean" code="Wog"/>
 <hex x="1" y="4" height="300" latitude="35" plate="1" ground="ocean" code="Wog"/>
 <hex x="2" y="4" height="836" latitude="35" plate="1" ground="coast" code="Ww"/>
 <hex x="3" y="4" height="1858" latitude="35" plate="1" ground="desert" relief="hills" code="Hd"/>
 <hex x="4" y="4" height="1848" latitude="35" plate="1" ground="plains" relief="hills" code="Hhd"/>
 <hex x="5" y="4" height="1340" latitude="35" plate="1" ground="grassland" relief="flat" feature="town" code="Gg^Vh"/>
 <hex x="6" y="4" height="1380" latitude="35" plate="1" ground="plains" relief="flat" feature="town" code="Gs^Vh"/>
 <hex x="7" y="4" height="1359" latitude="35" plate="1" ground="plains" relief="flat" feature="forest" code="Gs^Fp"/>
 <hex x="8" y="4" height="1317" latitude="35" plate="1" ground="river" rivers="1" code="Ww"/>
 <hex x="9" y="4" height="1262" latitude="35" plate="1" ground="plains" relief="flat" feature="town" code="Gs^Vh"/>
 <hex x="10" y="4" height="725" latitude="35" plate="1" ground="coast" code="Ww"/>
 <hex x="11" y="4" height="108" latitude="35" plate="6" ground="ocean" code="Wog"/>
 <hex x="12" y="4" height="405" latitude="35" plate="6" ground="ocean" code="Wo"/>
 <hex x="13" y="4" height="284" latitude="35" plate="6" ground="ocean" code="Wog"/>
 <hex x="14" y="4" height="114" latitude="35" plate="6" ground="ocean" code="Wog"/>
 <hex x="15" y="4" height="0" latitude="35" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="5" height="300" latitude="21" plate="1" ground="ocean" code="Wog"/>
 <hex x="1" y="5" height="300" latitude="21" plate="1" ground="ocean" code="Wog"/>
 <hex x="2" y="5" height="392" latitude="21" plate="1" ground="ocean" code="Wo"/>
 <hex x="3" y="5" height="1251" latitude="21" plate="1" ground="plains" relief="flat" code="Gs"/>
 <hex x="4" y="5" height="1893" latitude="21" plate="1" ground="grassland" relief="hills" code="Hh"/>
 <hex x="5" y="5" height="1857" latitude="21" plate="1" ground="grassland" relief="hills" code="Hh"/>
 <hex x="6" y="5" height="1671" latitude="21" plate="1" ground="grassland" relief="hills" feature="forest" code="Hh^Fds"/>
 <hex x="7" y="5" height="1698" latitude="21" plate="1" ground="river" rivers="1" code="Ww"/>
 <hex x="8" y="5" height="1492" latitude="21" plate="1" ground="plains" relief="flat" code="Gs"/>
 <hex x="9" y="5" height="1333" latitude="21" plate="1" ground="plains" relief="flat" code="Gs"/>
 <hex x="10" y="5" height="1166" latitude="21" plate="6" ground="plains" relief="flat" feature="forest" code="Gs^Fp"/>
 <hex x="11" y="5" height="568" latitude="21" plate="6" ground="coast" code="Ww"/>
 <hex x="12" y="5" height="488" latitude="21" plate="6" ground="ocean" code="Wo"/>
 <hex x="13" y="5" height="349" latitude="21" plate="6" ground="ocean" code="Wo"/>
 <hex x="14" y="5" height="300" latitude="21" plate="5" ground="ocean" code="Wog"/>
 <hex x="15" y="5" height="300" latitude="21" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="6" height="300" latitude="7" plate="4" ground="ocean" code="Wog"/>
 <hex x="1" y="6" height="300" latitude="7" plate="1" ground="ocean" code="Wog"/>
 <hex x="2" y="6" height="129" latitude="7" plate="1" ground="ocean" code="Wog"/>
 <hex x="3" y="6" height="416" latitude="7" plate="1" ground="ocean" code="Wo"/>
 <hex x="4" y="6" height="902" latitude="7" plate="1" ground="plains" relief="flat" feature="rainforest" code="Gs^Ftr"/>
 <hex x="5" y="6" height="1905" latitude="7" plate="1" ground="grassland" relief="mountain" code="Mm"/>
 <hex x="6" y="6" height="1365" latitude="7" plate="1" ground="grassland" relief="flat" feature="forest" code="Gg^Fds"/>
 <hex x="7" y="6" height="1772" latitude="7" plate="1" ground="grassland" relief="hills" code="Hh"/>
 <hex x="8" y="6" height="1621" latitude="7" plate="1" ground="plains" relief="hills" feature="rainforest" code="Hhd^Ftr"/>
 <hex x="9" y="6" height="1432" latitude="7" plate="1" ground="grassland" relief="flat" feature="town" code="Gg^Vh"/>
 <hex x="10" y="6" height="1181" latitude="7" plate="6" ground="grassland" relief="flat" feature="forest" code="Gg^Fds"/>
 <hex x="11" y="6" height="1282" latitude="7" plate="6" ground="grassland" relief="flat" code="Gg"/>
 <hex x="12" y="6" height="1397" latitude="7" plate="6" ground="grassland" relief="flat" feature="marsh" code="Ss"/>
 <hex x="13" y="6" height="954" latitude="7" plate="6" ground="grassland" relief="flat" feature="forest" code="Gg^Fds"/>
 <hex x="14" y="6" height="300" latitude="7" plate="5" ground="ocean" code="Wog"/>
 <hex x="15" y="6" height="300" latitude="7" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="7" height="300" latitude="7" plate="4" ground="ocean" code="Wog"/>
 <hex x="1" y="7" height="300" latitude="7" plate="4" ground="ocean" code="Wog"/>
 <hex x="2" y="7" height="283" latitude="7" plate="4" ground="ocean" code="Wog"/>
 <hex x="3" y="7" height="596" latitude="7" plate="1" ground="coast" code="Ww"/>
 <hex x="4" y="7" height="1138" latitude="7" plate="3" ground="plains" relief="flat" code="Gs"/>
 <hex x="5" y="7" height="1944" latitude="7" plate="1" ground="plains" relief="mountain" code="Md"/>
 <hex x="6" y="7" height="1489" latitude="7" plate="3" ground="plains" relief="flat" feature="rainforest" code="Gs^Ftr"/>
 <hex x="7" y="7" height="1474" latitude="7" plate="1" ground="grassland" relief="flat" feature="forest" code="Gg^Fds"/>
 <hex x="8" y="7" height="1384" latitude="7" plate="3" ground="river" rivers="0" code="Ww"/>
 <hex x="9" y="7" height="1231" latitude="7" plate="3" ground="plains" relief="flat" feature="rainforest" code="Gs^Ftr"/>
 <hex x="10" y="7" height="984" latitude="7" plate="6" ground="grassland" relief="flat" feature="forest" code="Gg^Fds"/>
 <hex x="11" y="7" height="1305" latitude="7" plate="6" ground="grassland" relief="flat" feature="town" code="Gg^Vh"/>
 <hex x="12" y="7" height="1623" latitude="7" plate="6" ground="plains" relief="hills" feature="rainforest" code="Hhd^Ftr"/>
 <hex x="13" y="7" height="952" latitude="7" plate="5" ground="grassland" relief="flat" code="Gg"/>
 <hex x="14" y="7" height="300" latitude="7" plate="5" ground="ocean" code="Wog"/>
 <hex x="15" y="7" height="300" latitude="7" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="8" height="300" latitude="21" plate="4" ground="ocean" code="Wog"/>
 <hex x="1" y="8" height="300" latitude="21" plate="4" ground="ocean" code="Wog"/>
 <hex x="2" y="8" height="510" latitude="21" plate="4" ground="coast" code="Ww"/>
 <hex x="3" y="8" height="1054" latitude="21" plate="3" ground="grassland" relief="flat" code="Gg"/>
 <hex x="4" y="8" height="1953" latitude="21" plate="4" ground="plains" relief="mountain" code="Md"/>
 <hex x="5" y="8" height="2098" latitude="21" plate="3" ground="desert" relief="mountain" code="Ms"/>
 <hex x="6" y="8" height="1703" latitude="21" plate="3" ground="desert" relief="hills" feature="fissure" code="Qlf"/>
 <hex x="7" y="8" height="1180" latitude="21" plate="3" ground="river" rivers="0" code="Ww"/>
 <hex x="8" y="8" height="903" latitude="21" plate="3" ground="plains" relief="flat" feature="forest" code="Gs^Fp"/>
 <hex x="9" y="8" height="907" latitude="21" plate="6" ground="plains" relief="flat" code="Gs"/>
 <hex x="10" y="8" height="1187" latitude="21" plate="6" ground="plains" relief="flat" code="Gs"/>
 <hex x="11" y="8" height="1725" latitude="21" plate="6" ground="plains" relief="hills" feature="forest" code="Hhd^Fp"/>
 <hex x="12" y="8" height="1923" latitude="21" plate="0" ground="plains" relief="mountain" code="Md"/>
 <hex x="13" y="8" height="902" latitude="21" plate="5" ground="plains" relief="flat" code="Gs"/>
 <hex x="14" y="8" height="300" latitude="21" plate="5" ground="ocean" code="Wog"/>
 <hex x="15" y="8" height="300" latitude="21" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="9" height="300" latitude="35" plate="4" ground="ocean" code="Wog"/>
 <hex x="1" y="9" height="300" latitude="35" plate="4" ground="ocean" code="Wog"/>
 <hex x="2" y="9" height="729" latitude="35" plate="4" ground="coast" code="Ww"/>
 <hex x="3" y="9" height="1442" latitude="35" plate="4" ground="grassland" relief="flat" feature="town" code="Gg^Vh"/>
 <hex x="4" y="9" height="1911" latitude="35" plate="4" ground="grassland" relief="mountain" code="Mm"/>
 <hex x="5" y="9" height="1915" latitude="35" plate="4" ground="plains" relief="mountain" code="Md"/>
 <hex x="6" y="9" height="1810" latitude="35" plate="3" ground="desert" relief="hills" code="Hd"/>
 <hex x="7" y="9" height="1180" latitude="35" plate="3" ground="river" rivers="0" code="Ww"/>
 <hex x="8" y="9" height="1257" latitude="35" plate="0" ground="plains" relief="flat" feature="forest" code="Gs^Fp"/>
 <hex x="9" y="9" height="1416" latitude="35" plate="0" ground="river" rivers="2" code="Ww"/>
 <hex x="10" y="9" height="1416" latitude="35" plate="0" ground="river" rivers="2" code="Ww"/>
 <hex x="11" y="9" height="1845" latitude="35" plate="0" ground="grassland" relief="hills" code="Hh"/>
 <hex x="12" y="9" height="2019" latitude="35" plate="0" ground="grassland" relief="hills" feature="forest" code="Hh^Fds"/>
 <hex x="13" y="9" height="935" latitude="35" plate="5" ground="grassland" relief="flat" code="Gg"/>
 <hex x="14" y="9" height="300" latitude="35" plate="5" ground="ocean" code="Wog"/>
 <hex x="15" y="9" height="300" latitude="35" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="10" height="300" latitude="48" plate="4" ground="ocean" code="Wog"/>
 <hex x="1" y="10" height="300" latitude="48" plate="4" ground="ocean" code="Wog"/>
 <hex x="2" y="10" height="931" latitude="48" plate="4" ground="grassland" relief="flat" code="Gg"/>
 <hex x="3" y="10" height="1530" latitude="48" plate="4" ground="grassland" relief="flat" feature="marsh" code="Ss"/>
 <hex x="4" y="10" height="1483" latitude="48" plate="4" ground="grassland" relief="flat" code="Gg"/>
 <hex x="5" y="10" height="1556" latitude="48" plate="4" ground="grassland" relief="flat" code="Gg"/>
 <hex x="6" y="10" height="1064" latitude="48" plate="4" ground="grassland" relief="flat" feature="forest" code="Gg^Fds"/>
 <hex x="7" y="10" height="1035" latitude="48" plate="3" ground="river" rivers="0" code="Ww"/>
 <hex x="8" y="10" height="1402" latitude="48" plate="0" ground="grassland" relief="flat" feature="forest" code="Gg^Fds"/>
 <hex x="9" y="10" height="1824" latitude="48" plate="0" ground="grassland" relief="hills" code="Hh"/>
 <hex x="10" y="10" height="1009" latitude="48" plate="0" ground="river" rivers="2" code="Ww"/>
 <hex x="11" y="10" height="925" latitude="48" plate="0" ground="tundra" relief="flat" code="Gd"/>
 <hex x="12" y="10" height="1787" latitude="48" plate="0" ground="tundra" relief="hills" code="Hhd"/>
 <hex x="13" y="10" height="887" latitude="48" plate="0" ground="coast" code="Ww"/>
 <hex x="14" y="10" height="300" latitude="48" plate="5" ground="ocean" code="Wog"/>
 <hex x="15" y="10" height="300" latitude="48" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="11" height="300" latitude="62" plate="4" ground="ocean" code="Wog"/>
 <hex x="1" y="11" height="300" latitude="62" plate="4" ground="ocean" code="Wog"/>
 <hex x="2" y="11" height="762" latitude="62" plate="4" ground="coast" feature="reef" code="Wwr"/>
 <hex x="3" y="11" height="774" latitude="62" plate="4" ground="coast" code="Ww"/>
 <hex x="4" y="11" height="783" latitude="62" plate="4" ground="coast" code="Ww"/>
 <hex x="5" y="11" height="810" latitude="62" plate="4" ground="coast" code="Ww"/>
 <hex x="6" y="11" height="711" latitude="62" plate="4" ground="coast" code="Ww"/>
 <hex x="7" y="11" height="549" latitude="62" plate="4" ground="coast" code="Ww"/>
 <hex x="8" y="11" height="678" latitude="62" plate="0" ground="coast" code="Ww"/>
 <hex x="9" y="11" height="934" latitude="62" plate="0" ground="tundra" relief="flat" feature="forest" code="Gd^Fpa"/>
 <hex x="10" y="11" height="464" latitude="62" plate="0" ground="ocean" code="Wo"/>
 <hex x="11" y="11" height="422" latitude="62" plate="0" ground="ocean" code="Wo"/>
 <hex x="12" y="11" height="429" latitude="62" plate="0" ground="ocean" code="Wo"/>
 <hex x="13" y="11" height="607" latitude="62" plate="0" ground="coast" code="Ww"/>
 <hex x="14" y="11" height="300" latitude="62" plate="0" ground="ocean" code="Wog"/>
 <hex x="15" y="11" height="300" latitude="62" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="12" height="300" latitude="76" plate="4" ground="ocean" code="Wog"/>
 <hex x="1" y="12" height="300" latitude="76" plate="4" ground="ocean" code="Wog"/>
 <hex x="2" y="12" height="300" latitude="76" plate="4" ground="ocean" code="Wog"/>
 <hex x="3" y="12" height="300" latitude="76" plate="4" ground="ocean" code="Wog"/>
 <hex x="4" y="12" height="300" latitude="76" plate="4" ground="ocean" code="Wog"/>
 <hex x="5" y="12" height="300" latitude="76" plate="4" ground="ocean" code="Wog"/>
 <hex x="6" y="12" height="300" latitude="76" plate="4" ground="ocean" feature="ice" melts="2" code="Ai"/>
 <hex x="7" y="12" height="300" latitude="76" plate="4" ground="ocean" feature="ice" melts="6" code="Ai"/>
 <hex x="8" y="12" height="300" latitude="76" plate="0" ground="ocean" feature="ice" melts="5" code="Ai"/>
 <hex x="9" y="12" height="300" latitude="76" plate="0" ground="ocean" code="Wog"/>
 <hex x="10" y="12" height="300" latitude="76" plate="0" ground="ocean" code="Wog"/>
 <hex x="11" y="12" height="300" latitude="76" plate="0" ground="ocean" code="Wog"/>
 <hex x="12" y="12" height="286" latitude="76" plate="0" ground="ocean" code="Wog"/>
 <hex x="13" y="12" height="300" latitude="76" plate="0" ground="ocean" code="Wog"/>
 <hex x="14" y="12" height="300" latitude="76" plate="0" ground="ocean" code="Wog"/>
 <hex x="15" y="12" height="300" latitude="76" plate="5" ground="ocean" code="Wog"/>
 <hex x="0" y="13" height="300" latitude="90" plate="4" ground="ocean" code="Wog"/>
 <hex x="1" y="13" height="300" latitude="90" plate="4" ground="ocean" code="Wog"/>
 <hex x="2" y="13" height="300" latitude="90" plate="4" ground="ocean" code="Wog"/>
 <hex x="3" y="13" height="300" latitude="90" plate="4" ground="ocean" code="Wog"/>
 <hex x="4" y="13" height="300" latitude="90" plate="4" ground="ocean" code="Wog"/>
 <hex x="5" y="13" height="300" latitude="90" plate="4" ground="ocean" code="Wog"/>
 <hex x="6" y="13" height="300" latitude="90" plate="4" ground="ocean" feature="ice" melts="never" code="Ai"/>
 <hex x="7" y="13" height="300" latitude="90" plate="4" ground="ocean" feature="ice" melts="7" code="Ai"/>
 <hex x="8" y="13" height="300" latitude="90" plate="4" ground="ocean" feature="ice" melts="2" code="Ai"/>
 <hex x="9" y="13" height="300" latitude="90" plate="0" ground="ocean" feature="ice" melts="4" code="Ai"/>
 <hex x="10" y="13" height="300" latitude="90" plate="0" ground="ocean" code="Wog"/>
 <hex x="11" y="13" height="300" latitude="90" plate="0" ground="ocean" code="Wog"/>
 <hex x="12" y="13" height="300" latitude="90" plate="0" ground="ocean" code="Wog"/>
 <hex x="13" y="13" height="300" latitude="90" plate="0" ground="ocean" code="Wog"/>
 <hex x="14" y="13" height="282" latitude="90" plate="0" ground="ocean" code="Wog"/>
 <hex x="15" y="13" height="300" latitude="90" plate="5" ground="ocean" code="Wog"/>
 <river id="0" end="sea" course="8,7 7,8 7,9 7,10"/>
 <river id="1" end="sea" course="7,5 8,4 8,3"/>
 <river id="2" end="sea" course="9,9 10,9 10,10"/>
</feature-map>
